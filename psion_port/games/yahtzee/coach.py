"""The moves that give the best mean score. The solution values each card; one turn is worked out from it."""

from typing import NamedTuple

from psion_port.games.slices import Slices, finish, remembered
from psion_port.games.solution import Solution, load
from psion_port.games.yahtzee import states, turn
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.games.yahtzee.layout import HAND_POINTS_BLOCK, points_to_come
from psion_port.games.yahtzee.rules import Boxes, Card, Rules


class Option(NamedTuple):
    move: Move
    # The mean final score, with the points already on the card.
    expected: float


def expected_final(rules: Rules, card: Card) -> float:
    """Before the turn's first roll."""
    if card.full:
        return float(rules.total(card))
    state = states.state_of(rules, card.boxes)
    return rules.total(card) + points_to_come(load(Game.kind, rules), rules, state)


def rank(game: Game) -> list[Option]:
    """Every legal move, best first. Ties go to scoring, then to keeping more dice."""
    if game.over:
        return []
    worths = finish(_turn(load(Game.kind, game.rules), game.rules, game.boxes)).ranked(game.hand)
    total = game.total
    return [Option(move, total + worth) for move, worth in worths]


def think(game: Game) -> Slices[None]:
    """Does the heavy work of `rank` in short slices. It may be dropped at any point."""
    if not game.over:
        yield from _turn(load(Game.kind, game.rules), game.rules, game.boxes)


# Enough turns for an undo to find its own again.
@remembered(4)
def _turn(solution: Solution, rules: Rules, boxes: Boxes) -> Slices[turn.Turn]:
    state = states.state_of(rules, boxes)

    def worth(box: int, points: int, extra: int) -> float:
        gain, after = states.after_scoring(rules, state, box, points)
        return gain + extra + points_to_come(solution, rules, after)

    # For the first turn of all, reading the file and numbering the keeps are a slice each.
    yield
    all_keeps()
    yield
    return (yield from turn.work_out(rules, boxes, worth, solution.row(HAND_POINTS_BLOCK, 0)))
