"""What the Farkle screen shows, and the words at its foot."""

from typing import NamedTuple

from psion_port.apps.farkle import moves, words
from psion_port.apps.farkle.commands import RACE_CHART
from psion_port.apps.shared.coaching import Verdict
from psion_port.apps.shared.commands import NEW_GAME, REMATCH
from psion_port.games.farkle.coach import BestMove
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.reason import Reason, percent
from psion_port.machine.dice import count_of_dice
from psion_port.ui.dice import Tumble
from psion_port.ui.font import as_dice

_OR_POINTS = "Or type the whole turn's points."
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Scene(NamedTuple):
    game: Game | None
    registered: bool = True
    # The game as it would be, while SUBTRACT is open.
    draft: Game | None = None
    coached: bool = False
    advice: BestMove | None = None
    # While dice tumble, `game` is still the one before the throw.
    tumble: Tumble | None = None
    reason: Reason | None = None
    verdict: Verdict | None = None
    # Something to point out about this throw.
    note: str = ""
    # The name and level of the computer to move, and what it means to do, once it knows.
    computer: str = ""
    intention: Move | None = None
    # Digits are the faces of real dice now.
    typing: bool = False

    @property
    def remark(self) -> bool:
        """Says whether the status panel has a note or a verdict, which nothing must cover."""
        return bool(self.note or self.verdict)


class Status(NamedTuple):
    """The status is the words at the foot of the screen."""

    # While the coach or the tutor speaks there is one line, with the lead and the reason under it.
    lines: tuple[str, ...] = ()
    # This goes at the far end of the first line.
    aside: str = ""
    reason: Reason | None = None
    # These go just before the reason, and in small type after it.
    lead: str = ""
    footnote: str = ""


def status(scene: Scene, touch: bool) -> Status:
    game, verdict = scene.game, scene.verdict
    if game is None or scene.tumble:
        return Status()
    first = _first_line(game, scene, touch)
    if scene.typing and not verdict:
        if game.wanted:
            return Status((first, words.MAY_BE_POINTS if game.typed else _OR_POINTS))
        return Status((first, scene.note or "Type the six faces, or the turn's points and Enter."))
    has_a_move_to_make = not (game.over or scene.computer or scene.typing)
    # Before a turn's first throw there is nothing to advise, so a verdict or a note has the room.
    coach_has_the_room = game.thrown or not (verdict or scene.note)
    if scene.coached and has_a_move_to_make and coach_has_the_room:
        if scene.advice is None:
            return Status((first,), lead="◆ Thinking…")
        lead = _picking_line(scene.draft, scene.advice, touch) if scene.draft else "◆"
        footnote = verdict.in_brief if verdict and not scene.draft else ""
        return Status((first,), _odds(scene.advice), scene.reason, lead, footnote)
    if verdict:
        headline = f"Tutor: {verdict.headline}"
        lead = f"{'Better with' if verdict.better else 'You had'} {as_dice(verdict.dice)}:"
        if scene.note:
            return Status((first,), scene.note, verdict.reason, f"{headline} {lead}")
        return Status((first,), headline, verdict.reason, lead)
    if scene.draft and game.real and not touch:
        return Status((first, "Enter finishes. If that digit was a slip, Delete erases it."))
    if game.over:
        keys = f"{REMATCH.legend} is a rematch, {NEW_GAME.legend} a new game, {RACE_CHART.legend} the race."
        return Status((first, scene.note or ("Touch here for a rematch." if touch else keys)))
    # With no note, a computer's busy message takes the second line.
    return Status((first, scene.note) if scene.note or scene.computer else (first,))


def _first_line(game: Game, scene: Scene, touch: bool) -> str:
    if game.over:
        return words.last_turn(game)
    return _computer_line(game, scene) if scene.computer else _prompt(game, scene, touch)


def _odds(advice: BestMove) -> str:
    """Returns the figures for the dice that the coach would keep."""
    risk = f"Risk {advice.risk:.0%}"
    # It is the coach's move that is the estimate. The risk is always exact.
    return f"An estimate. {risk}." if advice.win is None else f"{risk}, win {percent(advice.win, 1)}."


def _computer_line(game: Game, scene: Scene) -> str:
    if not game.thrown:
        return words.last_turn(game)
    if scene.intention is None:
        return f"{scene.computer} is thinking."
    action, keep = scene.intention
    return f"{scene.computer} keeps {as_dice(keep)} and {'passes' if action == Verb.PASS else 'rolls'}."


def _prompt(game: Game, scene: Scene, touch: bool) -> str:
    if scene.draft:
        now = f"Now {scene.draft.at_stake:,}, {count_of_dice(scene.draft.left)} to roll"
        if game.real and not touch:
            return f"Subtracting: 1-6 pick dice. {now}."
        return f"Touch dice to pick them. {now}." if touch else f"Keys 1-6 pick dice. {now}. Esc cancels."
    if not game.thrown:
        return words.last_turn(game)
    if scene.advice and (picks := _needs_picks(game, scene.advice)):
        if touch:
            return f"First touch {_places(picks)}, and then Finished."
        taking = any(not game.kept[die] for die in picks)
        return f"{'Take back' if taking else 'Subtract'} first: pick {_places(picks)}, then Enter."
    return words.prompt(game)


def _picking_line(draft: Game, advice: BestMove, touch: bool) -> str:
    if picks := _needs_picks(draft, advice):
        return f"◆ Pick {_places(picks)}."
    return f"◆ That is it: {'Finished' if touch else 'Enter'}, then {advice.move.action}."


def _needs_picks(game: Game, advice: BestMove) -> tuple[int, ...]:
    """Returns the dice to pick, in order, before the key of the coach's move."""
    return moves.picks_for(game, advice.move)


def _places(picks: tuple[int, ...]) -> str:
    """Names dice by their places, in words that cannot be taken for faces."""
    *others, last = (_ORDINALS[die] for die in picks)
    if len(others) > 1:
        return ", ".join([*others, last])
    return f"the {others[0]} and {last} dice" if others else f"the {last} die"
