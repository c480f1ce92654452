"""All that the original Yahtzee remembers, and the 141 bytes of yahtzee.ini that hold it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from psion_port.apps.shared import arrivals
from psion_port.apps.shared import saved as shared
from psion_port.apps.shared.people import NO_NAME
from psion_port.apps.shared.saved import COACH, OWNER_LENGTH, Play, read_marks, write_marks
from psion_port.apps.yahtzee import costs, fields
from psion_port.apps.yahtzee.costs import RunningCosts
from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.files.format import BitFormat
from psion_port.files.offers import Offer
from psion_port.games.seats import Level
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game, Scoring

NAME_LENGTH = 10
LISTED_SCORES = 5
# In place of the box to undo, this says that the hand is a new game's. One more says that it was coached.
_NEW_HAND = 14


class HighScore(NamedTuple):
    name: str
    points: int
    marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class SoloPlay(Play[Game]):
    costs: RunningCosts = field(default_factory=RunningCosts)
    # The game ended in a high score, which is listed but has not been given its name.
    unnamed: bool = False

    def without_undo(self) -> "SoloPlay":
        """Returns the play as the file holds it once it has been replaced."""
        if self.game is None or self.game.over:
            return self
        return replace(self, game=replace(self.game, undoable=None), costs=self.costs.settled())


class Saved(NamedTuple):
    hints: bool = True
    animation: bool = True
    coach: bool = False
    tutor: bool = False
    owner: str = ""
    scores: tuple[HighScore, ...] = ()
    play: SoloPlay = SoloPlay()

    @property
    def level(self) -> Level:
        return Level.EASY

    @property
    def names_given(self) -> list[str]:
        return [self.owner, *(score.name for score in self.scores)]


def ranked(scores: Iterable[HighScore]) -> tuple[HighScore, ...]:
    return tuple(sorted(scores, key=lambda score: -score.points)[:LISTED_SCORES])


def is_high(scores: tuple[HighScore, ...], points: int) -> bool:
    return len(scores) < LISTED_SCORES or points > scores[-1].points


def _write(writer: BitWriter, saved: Saved) -> None:
    # There is room for one card. A new game has an empty one until its first move, so the file then holds
    # the game that it replaced, and the new game's hand takes the place of the hand to undo to.
    play = saved.play.replaced.without_undo() if saved.play.replaced else saved.play
    game = play.game
    undoable = game.undoable if game else None
    if saved.play.replaced and saved.play.game:
        undoable = Scoring(_NEW_HAND + (COACH in saved.play.marks), saved.play.game.hand)
    writer.number(
        1, saved.hints, saved.animation, saved.coach, saved.tutor, play.unnamed, play.costs.complete
    )
    write_marks(writer, play.marks)
    writer.name(OWNER_LENGTH, saved.owner)
    for score in saved.scores + (HighScore("", 0),) * (LISTED_SCORES - len(saved.scores)):
        writer.name(NAME_LENGTH, score.name)
        write_marks(writer, score.marks)
        writer.number(14, score.points)
    fields.write_boxes(writer, game.boxes if game else rules.EMPTY)
    fields.write_hand(writer, game.hand if game else None)
    fields.write_hand(writer, undoable and undoable.hand)
    writer.number(4, undoable.box if undoable else 0)
    fields.write_costs(writer, play.costs)
    writer.number(1, 0)


def _read_1(reader: BitReader) -> Saved:
    hints, animation, coach = reader.flags(3)
    marks = read_marks(reader, 1)
    unnamed, complete = reader.flags(2)
    reader.spare(2)
    owner, scores = reader.name(OWNER_LENGTH), _read_scores(reader, mark_bits=1, points_bits=15)
    boxes = fields.read_boxes(reader)
    reader.spare(1)
    game = _read_game(reader, boxes)
    running = fields.read_costs(reader, complete, fields.read_moves_1)
    return Saved(
        hints, animation, coach, False, owner, scores, _checked(SoloPlay(game, marks, None, running, unnamed))
    )


def _read_2(reader: BitReader) -> Saved:
    hints, animation, coach, tutor, unnamed, complete = reader.flags(6)
    marks = read_marks(reader)
    owner, scores = reader.name(OWNER_LENGTH), _read_scores(reader, mark_bits=3, points_bits=14)
    game = _read_game(reader, fields.read_boxes(reader))
    running = fields.read_costs(reader, complete, fields.read_moves_2)
    reader.spare(1)
    # Version 2 kept only a finished game beside a new one, and gave the new hand box 0.
    dealt = (
        game.undoable if game and game.undoable and (game.over or game.undoable.box >= _NEW_HAND) else None
    )
    if game and dealt:
        require(dealt.hand.rolls == 1 and dealt.box in (0, _NEW_HAND, _NEW_HAND + 1))
        game = Game(game.hand, game.cards)
    play = _checked(SoloPlay(game, marks, None, running, unnamed))
    if dealt:
        play = SoloPlay(Game(dealt.hand), frozenset([COACH] * (dealt.box > _NEW_HAND)), replaced=play)
    return Saved(hints, animation, coach, tutor, owner, scores, play)


def _read_scores(reader: BitReader, mark_bits: int, points_bits: int) -> tuple[HighScore, ...]:
    scores = []
    for _ in range(LISTED_SCORES):
        name, marks, points = (
            reader.name(NAME_LENGTH),
            read_marks(reader, mark_bits),
            reader.number(points_bits),
        )
        require(rules.DICE <= points <= fields.BEST_TOTAL if name else not points)
        if name:
            scores.append(HighScore(name, points, marks))
    require(tuple(scores) == ranked(scores))
    return tuple(scores)


def _read_game(reader: BitReader, boxes: rules.Boxes) -> Game | None:
    hand, earlier, box = fields.read_hand(reader), fields.read_hand(reader), reader.number(4)
    require(hand or boxes == rules.EMPTY)
    return hand and Game(hand, (rules.Card(boxes),), earlier and Scoring(box, earlier))


def _checked(play: SoloPlay) -> SoloPlay:
    """Returns a play that is sound: undoing and scoring again give its card back, and its costs follow."""
    game, running = play.game, play.costs
    require(sorted(running.order) == (costs.turns_of(game) if game else []))
    require(not play.unnamed or (game and game.over))
    require(not game or game.over or len(running.recent) < game.hand.rolls + bool(game.undoable))
    if game and game.undoable:
        box, hand, _ = game.undoable
        require(box in rules.BOXES and not game.over)
        held, points = game.boxes[box], game.rules.points(box, hand.dice)
        require(held == points or (box == rules.YAHTZEE and points and held))
        before = game.undo()
        require(sorted(running.after_undo(before).order) == costs.turns_of(before))
    return play


def _merge(base: Saved, mine: Saved, theirs: Saved) -> Saved:
    before, own, other = (Counter(saved.scores) for saved in (base, mine, theirs))
    # Applying this window's changes keeps two equal scores made in two windows, and carries a naming over.
    scores = other + (own - before) - (before - own)
    # Tabs have no lock, so a race may have dropped one of ours. An unnamed one may have been named.
    scores |= Counter(score for score in mine.scores if score.name != NO_NAME)
    return shared.merge(base, mine, theirs)._replace(scores=ranked(scores.elements()))


def _offers(here: Saved, arriving: Saved) -> list[Offer[Saved]]:
    """Offers a zip's game, options and high scores. Scores that would push ours off the list are a choice."""
    found = arrivals.offers(here, arriving, "solo game")
    only_here, only_there = _without(here.scores, arriving.scores), _without(arriving.scores, here.scores)
    new = []
    for score in only_there:
        # A score is listed before it is named, so one drive may have it with its name and the other without.
        same = next((own for own in only_here if _unnamed(own) == score or own == _unnamed(score)), None)
        if same is None:
            new.append(score)
            continue
        only_here.remove(same)
        if same.name == NO_NAME:
            naming = partial(_with_scores, added=[score], removed=[same])
            found.append(Offer(naming, f"the name {score.name} for your high score of {score.points}"))
    room = LISTED_SCORES - len(here.scores)
    if fitting := new[:room]:
        found.append(Offer(partial(_with_scores, added=fitting), _spell(fitting), title="high scores"))
    full = ranked((*here.scores, *fitting))
    best = ranked((*full, *new[room:]))
    if better := _without(best, full):
        theirs, mine = _spell(better), _spell(_without(full, best))
        found.append(
            Offer(partial(_with_scores, added=better), theirs, mine, "last places in the high scores")
        )
    return found


def _unnamed(score: HighScore) -> HighScore:
    return score._replace(name=NO_NAME)


def _without(scores: Iterable[HighScore], others: Iterable[HighScore]) -> list[HighScore]:
    return list(ranked((Counter(scores) - Counter(others)).elements()))


def _with_scores(saved: Saved, added: Iterable[HighScore], removed: Iterable[HighScore] = ()) -> Saved:
    return saved._replace(scores=ranked((*_without(saved.scores, removed), *added)))


def _spell(scores: Iterable[HighScore]) -> str:
    return "\n".join(f"{score.name} {score.points}" for score in scores)


FORMAT = BitFormat(
    name="yahtzee.ini",
    magic=b"Yz",
    most_bytes=141,
    blank=Saved(),
    write=_write,
    readers=(_read_1, _read_2, _read_2),
    merge=_merge,
    game=shared.game_under_way,
    offers=_offers,
)
