"""The standings of a table, with the chart of its race."""

import math
from collections.abc import Sequence

from psion_port.apps.shared import race
from psion_port.apps.shared.commands import button_for
from psion_port.apps.yahtzee.commands import ALL_CARDS
from psion_port.games.yahtzee import calls
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.rules import Card
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action
from psion_port.ui.dialog import Dialog
from psion_port.ui.rows import Row


def standings(game: Game, buttons: Sequence[Button], show_cards: Action, tip: Sequence[Row]) -> Dialog:
    totals = _totals_by_turn(game)
    turns = max(game.rules.turns(card.boxes) for card in game.cards)
    lines = [[(turn / turns, total) for turn, total in enumerate(line)] for line in totals]
    top = max(math.ceil(max(game.scores) / 100) * 100, 100)
    cards = button_for(ALL_CARDS.doing(show_cards), "Cards")._replace(stays_open=True)
    return race.dialog(game, lines, top, [cards, *buttons], tip)


def _totals_by_turn(game: Game) -> list[list[int]]:
    """Returns, for each seat, its total at the start and after each of its turns."""
    totals = [[0] for _ in game.players]
    cards = [Card() for _ in game.players]
    for _, seat, points, box in game.sheet:
        assert box is not None
        cards[seat] = calls.with_points(game.rules, cards[seat], box, points)
        totals[seat].append(game.rules.total(cards[seat]))
    return totals
