"""Where a move leads if the rest of its turn is played perfectly, and the three parts of its worth."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from psion_port.games.slices import finish
from psion_port.games.solution import load
from psion_port.games.yahtzee import coach, endgame, keeps, states, turn
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.layout import points_to_come
from psion_port.games.yahtzee.rules import ROLLS
from psion_port.machine.dice import Dice


class Outcome(NamedTuple):
    """An outcome is one way in which the turn may end, with its chance."""

    chance: float
    dice: Dice
    box: int
    points: int
    # What the hand earns outside the boxes.
    extra: int


class Parts(NamedTuple):
    """A move's worth has three parts, which are means that add up to the points still to come."""

    # What this turn puts on the card, without the bonus.
    turn: float
    # The bonus if this turn earns it, or else what the chance of it is worth.
    bonus: float
    # What the card is worth after this turn, with no bonus at stake.
    rest: float


def outcomes(game: Game, move: Move) -> list[Outcome]:
    """Returns how the turn may end after a move, when it is played on as the coach advises."""
    return _outcomes(game, move, endgame.has_begun(game))


@lru_cache(4)
def _outcomes(game: Game, move: Move, for_the_win: bool) -> list[Outcome]:
    rules, boxes = game.rules, game.boxes
    if move.box is not None:
        dice = tuple(sorted(game.hand.dice))
        return [Outcome(1.0, dice, move.box, game.gain(move.box), rules.extra(boxes, dice))]
    by_points = finish(coach.turn_for_points(game))
    by_chance = finish(coach.turn_for_the_win(game)) if for_the_win else None
    hands = keeps.thrown(keeps.certain(move.keep))
    if game.hand.rolls < ROLLS - 1:
        hands = keeps.thrown(keeps.chosen(hands, _last_keeps_in_order(by_points, by_chance)))

    @cache
    def merit(box: int, points: int, extra: int) -> tuple[float, float]:
        chance = round(by_chance.worth(box, points, extra), endgame.PLACES) if by_chance else 0.0
        return chance, by_points.worth(box, points, extra)

    return _scored(game, hands, merit)


def parts(game: Game, move: Move) -> Parts:
    """Returns the parts of a move's mean, which is that of playing on for points."""
    rules, solution = game.rules, load(Game.kind, game.rules)
    state = states.state_of(rules, game.boxes)
    endings: dict[tuple[int, int, int], float] = defaultdict(float)
    for chance, _, box, points, extra in _outcomes(game, move, False):
        endings[box, points, extra] += chance
    now = bonus = rest = 0.0
    for (box, points, extra), chance in endings.items():
        gain, after = states.after_scoring(rules, state, box, points)
        without_bonus = points_to_come(solution, rules, after._replace(subtotal=rules.bonus_needs))
        now += chance * (points + extra)
        bonus += chance * (gain - points + points_to_come(solution, rules, after) - without_bonus)
        rest += chance * without_bonus
    return Parts(now, bonus, rest)


def bonus_is_in_play(game: Game) -> bool:
    """Says whether the bonus is neither earned nor out of reach."""
    state, needs = states.state_of(game.rules, game.boxes), game.rules.bonus_needs
    return state.subtotal != needs and state.subtotal in states.distinct_subtotals(state.left, needs)


def aims(endings: list[Outcome]) -> dict[int, float]:
    """Returns the chance that the turn ends in each box, in the card's order."""
    chances: dict[int, float] = defaultdict(float)
    for outcome in endings:
        chances[outcome.box] += outcome.chance
    return dict(sorted(chances.items()))


def _last_keeps_in_order(by_points: turn.Turn, by_chance: turn.Turn | None) -> list[int]:
    if by_chance is None:
        return keeps.best_first(by_points.keeping[0])
    chances = [round(worth / turn.WHOLE, endgame.PLACES) for worth in by_chance.keeping[0]]
    return keeps.best_first(list(zip(chances, by_points.keeping[0], strict=True)))


def _scored(
    game: Game, hands: list[float], merit: Callable[[int, int, int], tuple[float, float]]
) -> list[Outcome]:
    """Returns each hand that has a chance, in the box of most merit."""
    rules, boxes, all_keeps = game.rules, game.boxes, keeps.all_keeps()
    plain_points = finish(coach.turn_for_points(game)).points
    unused = [box for box, points in enumerate(boxes) if points is None]
    scored = []
    for hand, (chance, dice) in enumerate(zip(hands, all_keeps.dice, strict=False)):
        if not chance:
            continue
        if dice in turn.FIVE_ALIKE:
            extra = rules.extra(boxes, dice)
            ways = [(box, rules.gain(boxes, box, dice), extra) for box in rules.open_boxes(boxes, dice)]
        else:
            ways = [(box, plain_points[box * all_keeps.hands + hand], 0) for box in unused]
        scored.append(Outcome(chance, dice, *max(ways, key=lambda way: merit(*way))))
    return scored
