"""The kinds of mistake in Farkle, and the rules that tell which kind a mistake is."""

from psion_port.games.farkle import computer
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.reason import Habit
from psion_port.games.seats import Level
from psion_port.games.slices import Slices

PASSING = Habit(
    "passing-soon", "Passing too soon", "With four or more dice to roll, risk anything under 600."
)
ROLLING = Habit("rolling-long", "Rolling on too long", "With one or two dice to roll, bank 400 or more.")
TOO_MANY = Habit(
    "too-many", "Keeping too many dice", "If only two of six dice score, keep just the better one."
)
TOO_FEW = Habit(
    "too-few", "Keeping too few dice", "Keep every point die when you pass, or when all of them score."
)
RACE = Habit("race", "Ignoring the race", "When 1,500 or more behind, risk up to 500 on three dice.")
HABITS = (PASSING, ROLLING, TOO_MANY, TOO_FEW, RACE)


def habit_of(game: Game, made: Move, better: Move) -> Slices[Habit]:
    """Returns the kind of a mistake, given the coach's move."""
    if made.action != better.action:
        # Good plays for points, whatever the rivals' scores.
        if made == (yield from computer.think(game, Level.GOOD)):
            return RACE
        return PASSING if made.action == Verb.PASS else ROLLING
    # Of two keeps with as many dice, the richer counts as more.
    kept, wanted = ((len(move.keep), game.rules.points(move.keep)) for move in (made, better))
    return TOO_MANY if kept > wanted else TOO_FEW
