"""The standings of a table, with the chart of its race."""

from collections.abc import Sequence

from psion_port.apps.shared import race
from psion_port.games.review import moves_made
from psion_port.games.yahtzee.game import Game, Move
from psion_port.ui.commands import Action
from psion_port.ui.dialog import Button, Dialog


def standings(game: Game, buttons: Sequence[Button], show_cards: Action) -> Dialog:
    totals = _totals_by_turn(game)
    turns = max(game.rules.turns(card.boxes) for card in game.cards)
    lines = [[(turn / turns, total) for turn, total in enumerate(line)] for line in totals]
    top = max(-(-max(game.scores) // 100) * 100, 100)
    return race.dialog(game, lines, top, [Button("tab", "Cards", show_cards), *buttons])


def _totals_by_turn(game: Game) -> list[list[int]]:
    """For each seat, its total at the start and after each of its turns."""
    totals = [[0] for _ in game.players]
    for before, move in moves_made(game):
        assert isinstance(before, Game) and isinstance(move, Move)
        if move.box is not None:
            card = game.rules.scored(before.card, move.box, before.hand.dice)
            totals[before.current].append(game.rules.total(card))
    return totals
