"""The moves that give the best mean score or, in a table's endgame, the best chance of winning.

The solution values each card, and one turn is worked out from it.
"""

from typing import NamedTuple

from psion_port.games.slices import Slices, finish, remembered
from psion_port.games.solution import Solution, load
from psion_port.games.yahtzee import endgame, states, turn
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.games.yahtzee.layout import HAND_POINTS_BLOCK, points_to_come
from psion_port.games.yahtzee.rules import Boxes, Card, Rules


class Option(NamedTuple):
    move: Move
    # The mean final score, with the points already on the card.
    expected: float


def expected_final(rules: Rules, card: Card) -> float:
    """Returns the mean final score of a card, before its turn's first roll."""
    if card.full:
        return float(rules.total(card))
    state = states.state_of(rules, card.boxes)
    return rules.total(card) + points_to_come(load(Game.kind, rules), rules, state)


def rank(game: Game) -> list[Option]:
    """Returns every legal move, best first. Ties go to scoring, then to keeping more dice.

    In a table's endgame the best has the best chance of winning, and the mean only parts equal chances.
    """
    options, chances = rank_by_points(game), win_chances(game)
    return sorted(options, key=lambda option: -chances[option.move]) if chances else options


def rank_by_points(game: Game) -> list[Option]:
    """Returns every legal move in order of its mean final score, whatever the other cards hold."""
    if game.over:
        return []
    worths, total = finish(turn_for_points(game)).ranked(game.hand), game.total
    return [Option(move, total + worth) for move, worth in worths]


def win_chances(game: Game) -> dict[Move, float] | None:
    """Returns the chance of winning after each legal move, or None outside a table's endgame."""
    for_the_win = finish(turn_for_the_win(game))
    if for_the_win is None:
        return None
    return {move: round(chance, endgame.PLACES) for move, chance in for_the_win.ranked(game.hand)}


def think(game: Game) -> Slices[None]:
    """Does the heavy work of `rank` in short slices. It may be dropped at any point."""
    if not game.over:
        yield from turn_for_points(game)
        yield from turn_for_the_win(game)


def turn_for_points(game: Game) -> Slices[turn.Turn]:
    return _turn(load(Game.kind, game.rules), game.rules, game.boxes)


def turn_for_the_win(game: Game) -> Slices[turn.Turn | None]:
    if not endgame.has_begun(game):
        return None
    points = load(Game.kind, game.rules).row(HAND_POINTS_BLOCK, 0)
    return (yield from endgame.turn_for_the_win(game, points))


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
