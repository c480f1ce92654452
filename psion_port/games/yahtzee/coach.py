"""The moves that give the best mean score. The table values each card; one turn is worked out from it."""

from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from psion_port.games import solution
from psion_port.games.solution import Solution
from psion_port.games.yahtzee import rules, states
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.games.yahtzee.layout import NAME, UNITS_PER_POINT, hands_by_points, units_to_come
from psion_port.games.yahtzee.rules import Card, Rules
from psion_port.games.yahtzee.states import State
from psion_port.machine.dice import FACES

# Scaled by this, every mean in a turn is a whole number, so equally good moves tie exactly.
WHOLE = float(len(FACES) ** (rules.DICE * (rules.ROLLS - 1)))


class Option(NamedTuple):
    move: Move
    # The mean final score, with the points already on the card.
    expected: float


def expected_final(rule_set: Rules, card: Card) -> float:
    """Before the turn's first roll."""
    if card.full:
        return float(rule_set.total(card))
    to_come = units_to_come(solution.load(NAME, rule_set), states.state_of(card.boxes))
    return rule_set.total(card) + to_come / UNITS_PER_POINT


def rank(game: Game) -> list[Option]:
    """Every legal move, best first. Ties go to scoring, then to keeping more dice."""
    if game.over:
        return []
    table, state = solution.load(NAME, game.rules), states.state_of(game.boxes)
    hand, rolls = tuple(sorted(game.hand.dice)), game.hand.rolls
    scoring = _scoring_worths(table, state)
    outcomes = ((box, game.rules.points(box, hand)) for box in rules.BOXES)
    worths = {Move(box): scoring[box, points] for box, points in outcomes if (box, points) in scoring}
    if rolls < rules.ROLLS:
        keeping, number = _keeping_worths(table, state, rules.ROLLS - rolls), all_keeps().number
        for size in reversed(range(rules.DICE)):
            worths |= {Move(keep=keep): keeping[number[keep]] for keep in combinations(hand, size)}
    total = game.total
    return [
        Option(move, total + worth / WHOLE / UNITS_PER_POINT)
        for move, worth in sorted(worths.items(), key=lambda entry: -entry[1])
    ]


# The caches hold a few turns, so that an undo finds its turn again.
@lru_cache(4)
def _scoring_worths(table: Solution, state: State) -> dict[tuple[int, int], float]:
    """By box and points, for all that this card allows."""
    worths = {}
    for box, possible in enumerate(hands_by_points(table)):
        for points in possible:
            if scored := states.after_scoring(state, box, points):
                gain, after = scored
                worths[box, points] = (gain * UNITS_PER_POINT + units_to_come(table, after)) * WHOLE
    return worths


@lru_cache(8)
def _keeping_worths(table: Solution, state: State, rolls_left: int) -> list[float]:
    """By keep: the mean worth of rolling the other dice. For a whole hand, its worth once rolled."""
    keeps = all_keeps()
    if rolls_left == 1:
        worths = _best_boxes(table, state)
    else:
        worths = _best_keeps(_keeping_worths(table, state, rolls_left - 1))[: keeps.hands]
    for one, two, three, four, five, six in keeps.larger:
        total = worths[one] + worths[two] + worths[three] + worths[four] + worths[five] + worths[six]
        worths.append(total / len(FACES))
    return worths


def _best_boxes(table: Solution, state: State) -> list[float]:
    """For each hand, the worth of its best box."""
    scoring, hands = _scoring_worths(table, state), hands_by_points(table)
    # No hand does worse than the cheapest zero, which spares a visit to most pairs of box and hand.
    floor = max(scoring.get((box, 0), -inf) for box in rules.BOXES)
    best = [floor] * all_keeps().hands
    for (box, points), worth in scoring.items():
        if worth > floor:
            for hand in hands[box][points]:
                if worth > best[hand]:
                    best[hand] = worth
    return best


def _best_keeps(worths: list[float]) -> list[float]:
    """For each keep, the worth of the best one within it. Keeping a whole hand stands for scoring it."""
    best, smaller = worths.copy(), all_keeps().smaller
    for keep in reversed(range(len(smaller))):
        for fewer in smaller[keep]:
            if best[fewer] > best[keep]:
                best[keep] = best[fewer]
    return best
