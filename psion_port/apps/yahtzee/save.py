"""All that Yahtzee remembers, and the 141 bytes of yahtzee.ini that hold it."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import NamedTuple

from psion_port.apps.shared.profile import OWNER_LENGTH, merged_owner
from psion_port.apps.yahtzee import review
from psion_port.apps.yahtzee.review import Mistake, Review
from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.files.savefile import Format
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import NONE_HELD, Game, Hand, Move, Scoring
from psion_port.machine.dice import FACES, Dice

NAME_LENGTH = 10
TABLE_SIZE = 5
NO_NAME = "Anonymous"
# The file counts Yahtzees in one byte.
MOST_YAHTZEES = 254


class HighScore(NamedTuple):
    name: str
    points: int
    coached: bool


class Saved(NamedTuple):
    hints: bool = True
    animation: bool = True
    coach: bool = False
    # The coach has been on in this game.
    coached: bool = False
    # The game ended in a high score, which is in the table but has not been given its name.
    unnamed: bool = False
    owner: str = ""
    scores: tuple[HighScore, ...] = ()
    game: Game | None = None
    review: Review = Review()


def ranked(scores: Iterable[HighScore]) -> tuple[HighScore, ...]:
    return tuple(sorted(scores, key=lambda score: -score.points)[:TABLE_SIZE])


def is_high(scores: tuple[HighScore, ...], points: int) -> bool:
    return len(scores) < TABLE_SIZE or points > scores[-1].points


# A box is stored as its place in the list of what it can hold, with 0 for unused.
_SUMS = range(rules.DICE, 6 * rules.DICE + 1)
_HOLDS: list[list[int | None]] = [[None, *range(0, 6 * face, face)] for face in FACES]
_HOLDS += [
    [None, 0, rules.ORIGINAL.fixed_points[box]] if box in rules.ORIGINAL.fixed_points else [None, 0, *_SUMS]
    for box in rules.RIGHT
]
_HOLDS[rules.YAHTZEE] = [
    None,
    *range(0, (MOST_YAHTZEES + 1) * rules.ORIGINAL.yahtzee, rules.ORIGINAL.yahtzee),
]
_HOLDS[rules.CHANCE] = [None, *_SUMS]
_BOX_BITS = [(len(holds) - 1).bit_length() for holds in _HOLDS]
_BEST_TOTAL = rules.ORIGINAL.total(rules.Card(tuple(holds[-1] for holds in _HOLDS)))

_SORTED_HANDS = list(combinations_with_replacement(FACES, rules.DICE))
_ORDER_SLOTS = len(rules.BOXES) - 1 + review.LOGGED_YAHTZEES
_NO_HAND = Hand((0,) * rules.DICE, NONE_HELD, 0)
_NO_SCORE = HighScore("", 0, False)
_FIRST_BOX_MOVE = 32


def _write(writer: BitWriter, saved: Saved) -> None:
    writer.number(1, saved.hints, saved.animation, saved.coach, saved.coached, saved.unnamed)
    writer.number(1, saved.review.complete, 0, 0)
    writer.name(OWNER_LENGTH, saved.owner)
    for score in saved.scores + (_NO_SCORE,) * (TABLE_SIZE - len(saved.scores)):
        writer.name(NAME_LENGTH, score.name)
        writer.number(1, score.coached)
        writer.number(15, score.points)
    _write_game(writer, saved.game or Game(_NO_HAND))
    _write_review(writer, saved.review)


def _read(reader: BitReader) -> Saved:
    hints, animation, coach, coached, unnamed, complete, _, _ = reader.flags(8)
    owner = reader.name(OWNER_LENGTH)
    rows = [(reader.name(NAME_LENGTH), reader.number(1), reader.number(15)) for _ in range(TABLE_SIZE)]
    scores = ranked(HighScore(name, points, bool(mark)) for name, mark, points in rows if name)
    require(all(rules.DICE <= score.points <= _BEST_TOTAL for score in scores))
    game, notes = _read_game(reader), _read_review(reader, complete)
    require(sorted(notes.order) == review.turns_of(game.boxes if game else rules.EMPTY))
    require(not unnamed or (game and game.over))
    if game:
        _check_undo(game, notes)
    return Saved(hints, animation, coach, coached, unnamed, owner, scores, game, notes)


def _merge(base: Saved, mine: Saved, theirs: Saved) -> Saved:
    before, own, other = (Counter(saved.scores) for saved in (base, mine, theirs))
    # Applying this window's changes keeps two equal scores made in two windows, and carries a naming over.
    scores = other + (own - before) - (before - own)
    # Tabs have no lock, so a race may have dropped one of ours. An unnamed one may have been named.
    scores |= Counter(score for score in mine.scores if score.name != NO_NAME)
    return mine._replace(owner=merged_owner(base, mine, theirs), scores=ranked(scores.elements()))


def _write_game(writer: BitWriter, game: Game) -> None:
    for bits, holds, points in zip(_BOX_BITS, _HOLDS, game.boxes, strict=True):
        writer.number(bits, holds.index(points))
    writer.number(1, 0)
    undoable = game.undoable or Scoring(0, _NO_HAND)
    for hand in (game.hand, undoable.hand):
        writer.number(3, *hand.dice)
        writer.number(1, *hand.held)
        writer.number(2, hand.rolls)
    writer.number(4, undoable.box)


def _read_game(reader: BitReader) -> Game | None:
    places = [reader.number(bits) for bits in _BOX_BITS]
    require(all(place < len(holds) for place, holds in zip(places, _HOLDS, strict=True)))
    reader.number(1)
    hand, earlier, box = _read_hand(reader), _read_hand(reader), reader.number(4)
    boxes = tuple(holds[place] for place, holds in zip(places, _HOLDS, strict=True))
    return hand and Game(hand, (rules.Card(boxes),), earlier and Scoring(box, earlier))


def _read_hand(reader: BitReader) -> Hand | None:
    hand = Hand(reader.numbers(3, rules.DICE), reader.flags(rules.DICE), reader.number(2))
    require(not hand.rolls or all(face in FACES for face in hand.dice))
    return hand if hand.rolls else None


def _check_undo(game: Game, notes: Review) -> None:
    """Undoing and scoring again must give this card back, and the review must be able to follow."""
    require(game.over or len(notes.recent) < game.hand.rolls + bool(game.undoable))
    if game.undoable:
        box, hand, _ = game.undoable
        held, scored = game.boxes[box] if box in rules.BOXES else None, hand.dice
        require(held is not None and not game.over)
        points = game.rules.points(box, scored)
        require(held == points or (box == rules.YAHTZEE and points and held))
        before = game.undo()
        require(sorted(notes.after_undo(before).order) == review.turns_of(before.boxes))


def _write_review(writer: BitWriter, notes: Review) -> None:
    writer.number(4, *(box + 1 for box in notes.order), *[0] * (_ORDER_SLOTS - len(notes.order)))
    writer.number(16, notes.settled_cost)
    for mistakes in (notes.settled_worst, notes.recent):
        for turn, dice, rolls, made, better, cost in mistakes:
            writer.number(5, turn)
            writer.number(8, _SORTED_HANDS.index(dice))
            writer.number(2, rolls)
            writer.number(6, _move_number(made, dice), _move_number(better, dice))
            writer.number(13, cost)
        writer.number(40, *[0] * (review.LISTED - len(mistakes)))


def _read_review(reader: BitReader, complete: bool) -> Review:
    order = tuple(entry - 1 for entry in reader.numbers(4, _ORDER_SLOTS) if entry)
    return Review(order, reader.number(16), _read_mistakes(reader), _read_mistakes(reader), complete)


def _read_mistakes(reader: BitReader) -> tuple[Mistake, ...]:
    mistakes = []
    for _ in range(review.LISTED):
        turn, hand, rolls, made, better, cost = map(reader.number, (5, 8, 2, 6, 6, 13))
        if cost:
            require(1 <= turn <= _ORDER_SLOTS and hand < len(_SORTED_HANDS) and rolls)
            dice = _SORTED_HANDS[hand]
            mistakes.append(Mistake(turn, dice, rolls, _move(made, dice), _move(better, dice), cost))
    return tuple(mistakes)


def _move_number(move: Move, dice: Dice) -> int:
    if move.box is not None:
        return _FIRST_BOX_MOVE + move.box
    return sum(
        1 << place for place, face in enumerate(dice) if dice[:place].count(face) < move.keep.count(face)
    )


def _move(number: int, dice: Dice) -> Move:
    if number < _FIRST_BOX_MOVE:
        return Move(keep=tuple(face for place, face in enumerate(dice) if number >> place & 1))
    require(number - _FIRST_BOX_MOVE in rules.BOXES)
    return Move(number - _FIRST_BOX_MOVE)


FORMAT = Format("yahtzee.ini", b"Yz", 1, 141, Saved(), _write, _read, _merge)
