"""What the Farkle screen shows, and the one or two lines at its foot."""

from typing import NamedTuple

from psion_port.apps.farkle import words
from psion_port.apps.farkle.commands import RACE_CHART
from psion_port.apps.shared.commands import NEW_GAME, REMATCH
from psion_port.games.farkle.coach import Advice
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.ui.dice import Tumble
from psion_port.ui.font import as_dice


class Scene(NamedTuple):
    game: Game | None
    registered: bool = True
    # The game as it would be, while SUBTRACT is open.
    draft: Game | None = None
    coached: bool = False
    advice: Advice | None = None
    # While dice tumble, `game` is still the one before the throw.
    tumble: Tumble | None = None
    lesson: tuple[str, str] | None = None
    # Something to point out about this throw.
    note: str = ""
    # The name and level of the computer to move, and what it means to do, once it knows.
    computer: str = ""
    intention: Move | None = None

    @property
    def remark(self) -> str:
        return self.note or " ".join(self.lesson or ()).rstrip()


def lines(scene: Scene, touch: bool) -> tuple[str, ...]:
    game = scene.game
    if game is None or scene.tumble:
        return ()
    if game.over:
        keys = f"{REMATCH.legend} is a rematch, {NEW_GAME.legend} a new game, {RACE_CHART.legend} the race."
        return words.last_turn(game), scene.remark or ("Touch here for a rematch." if touch else keys)
    if scene.computer:
        # With no remark, the busy message takes the second line.
        return _computer_line(game, scene), scene.remark
    first = _prompt(game, scene)
    if scene.remark and not (scene.coached and game.thrown):
        return first, scene.remark
    if not scene.coached:
        return (first,)
    if scene.advice is None:
        return scene.remark or first, "◆ Thinking…"
    if scene.draft:
        return first, _picking_line(scene.draft, scene.advice)
    if scene.remark and not _needs_picks(game, scene.advice):
        first = scene.remark
    return first, _advice_line(game, scene.advice)


def _computer_line(game: Game, scene: Scene) -> str:
    if not game.thrown:
        return words.last_turn(game)
    if scene.intention is None:
        return f"{scene.computer} is thinking."
    action, keep = scene.intention
    return f"{scene.computer} keeps {as_dice(keep)} and {'passes' if action == Verb.PASS else 'rolls'}."


def _prompt(game: Game, scene: Scene) -> str:
    if scene.draft:
        return f"Pick 1-6. Now {scene.draft.at_stake:,}, {words.dice(scene.draft.left)} to roll. Esc cancels."
    if not game.thrown:
        return words.last_turn(game)
    if scene.advice and (picks := _needs_picks(game, scene.advice)):
        taking = any(not game.kept[die] for die in picks)
        return f"{'Take back' if taking else 'Subtract'} first: pick {_numbers(picks)}, then Enter."
    return words.prompt(game)


def _picking_line(draft: Game, advice: Advice) -> str:
    picks = _needs_picks(draft, advice)
    return (
        f"◆ Pick {_numbers(picks)}, then Enter."
        if picks
        else f"◆ That is it: Enter, then {advice.move.action}."
    )


def _advice_line(game: Game, advice: Advice) -> str:
    """Returns the coach's line, whose figures are for the dice that the coach would keep."""
    advised = game.keep(game.places_of(advice.move.keep)) if game.thrown else game
    risk = f"{advice.risk:.0%}"
    move = f"roll {words.dice(advised.left)}: farkle risk {risk}"
    if advice.move.action == Verb.PASS:
        move = f"pass: a roll risks {risk}"
    if advice.win is None:
        return f"◆ The estimated best is to {move}."
    move = f"Then {move}" if advised != game else move.capitalize()
    return f"◆ {move}.  Win {advice.win:.1%}."


def _needs_picks(game: Game, advice: Advice | None) -> list[int]:
    """Returns the dice to pick, in order, so that the coach's are the ones set aside."""
    picks: list[int] = []
    while advice and game.thrown and game.kept_faces != advice.move.keep and len(picks) < len(game.dice):
        wanted = game.places_of(advice.move.keep)
        wrong = [die for die, kept in enumerate(game.kept) if kept != wanted[die]]
        # Taking back comes first, since one point die must always stay.
        picks.append(min(wrong, key=game.kept.__getitem__))
        game = game.pick(picks[-1])
    return picks


def _numbers(picks: list[int]) -> str:
    *others, last = (str(die + 1) for die in picks)
    return f"{', '.join(others)} and {last}" if others else last
