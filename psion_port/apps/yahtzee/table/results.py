"""The race between a table's players, for the chart of its results."""

import math

from psion_port.apps.shared.table.race import Race
from psion_port.games.yahtzee import calls
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.rules import Card


def race(game: Game) -> Race:
    turns = max(game.rules.turns(card.boxes) for card in game.cards)
    lines = [[(turn / turns, total) for turn, total in enumerate(line)] for line in _totals_by_turn(game)]
    return Race(lines, max(math.ceil(max(game.scores) / 100) * 100, 100))


def _totals_by_turn(game: Game) -> list[list[int]]:
    """Returns, for each seat, its total at the start and after each of its turns."""
    totals = [[0] for _ in game.players]
    cards = [Card() for _ in game.players]
    for _, seat, points, box in game.sheet:
        assert box is not None
        cards[seat] = calls.with_points(game.rules, cards[seat], box, points)
        totals[seat].append(game.rules.total(cards[seat]))
    return totals
