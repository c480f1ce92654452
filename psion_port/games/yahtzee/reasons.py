"""Chooses the move to weigh against the coach's, and gathers their figures. `reason_words` has the words."""

from psion_port.games.reason import Reason, percent, rule_against
from psion_port.games.seats import Level
from psion_port.games.slices import Slices, remembered
from psion_port.games.yahtzee import coach, computer, goals, habits, plans, reason_words
from psion_port.games.yahtzee.game import NONE_HELD, Game, Move
from psion_port.games.yahtzee.reason_words import HAIR, Side
from psion_port.games.yahtzee.rules import BOX_NAMES, ROLLS

_PART_LABELS = ("This turn", "The bonus", "Later turns")


def explain(game: Game, made: Move | None = None) -> Slices[Reason]:
    """Returns the reason for the best move of a game that is not over."""
    yield from coach.think(game)
    # Marking a die changes the game, and must not start the work again.
    return (yield from _explained(game.keep(NONE_HELD), made))


@remembered(2)
def _explained(game: Game, made: Move | None) -> Slices[Reason]:
    yield from coach.think(game)
    means, wins = dict(coach.rank(game)), coach.win_chances(game)
    best, *others = means
    tempting = made if made in others else _tempting(game, means, wins)
    sides = []
    # With no tempting move, the figures are those of the runner-up.
    for move in [best, tempting] if tempting else [best, *others[:1]]:
        yield
        goal = goals.goal_of(game, move.keep) if move.box is None else None
        yield
        sides.append(Side(move, means[move], wins[move] if wins else None, plans.parts(game, move), goal))
    yield
    worths = wins or means
    is_mistake = made is not None and worths[made] < worths[best]
    return Reason(
        reason_words.reason(game, sides[0], sides[1] if tempting else None, other_was_made=made in others),
        tuple(_name(game, side.move) for side in sides),
        _figures(game, sides),
        rule_against(habits.HABITS, game, made, best) if is_mistake else "",
    )


def _tempting(game: Game, means: dict[Move, float], wins: dict[Move, float] | None) -> Move | None:
    """Returns the move that a player would be likeliest to make instead of the best, if there is one."""
    best, *others = means
    if not others:
        return None
    richest = max(means, key=means.__getitem__)
    if wins and wins[richest] < wins[best]:
        return richest
    points = 0 if best.box is None else game.gain(best.box)
    for move in others:
        if move.box in game.rules.fixed_points and move.box is not None and game.gain(move.box) > points:
            return move
    if means[best] - means[others[0]] < HAIR:
        return others[0]
    if best.box is not None and game.hand.rolls < ROLLS and len(set(game.hand.dice)) > 1:
        return next(move for move in others if move.box is None)
    obvious = computer.decide(game, Level.EASY)
    # Easy keeps its highest die even from four in a row, which nobody else would.
    if obvious != best and not (len(obvious.keep) == 1 and len(best.keep) > 2):
        return obvious
    return others[0] if best.box is not None and not points else None


def _name(game: Game, move: Move) -> str:
    if move.box is not None:
        return f"{game.gain(move.box)} in {BOX_NAMES[move.box]}"
    return f"Keep {'-'.join(map(str, move.keep))}" if move.keep else "Roll all five"


def _figures(game: Game, sides: list[Side]) -> tuple[tuple[str, ...], ...]:
    rows = [("On the card", *(f"{game.total:.1f}" for _ in sides))]
    columns = [_tenths_that_add_up(side.parts, side.expected - game.total) for side in sides]
    rows += zip(_PART_LABELS, *columns, strict=True)
    rows.append(("Expected score", *(f"{side.expected:.1f}" for side in sides)))
    if sides[0].win is not None:
        rows.append(("Chance of winning", *(percent(side.win or 0, 2) for side in sides)))
    return tuple(rows)


def _tenths_that_add_up(parts: plans.Parts, total: float) -> list[str]:
    """Rounds the parts. The largest takes up the error, so that they add up to the rounded total."""
    rounded = [round(part, 1) for part in parts]
    rounded[parts.index(max(parts))] += round(total, 1) - sum(rounded)
    return [f"{abs(part):.1f}" for part in rounded]
