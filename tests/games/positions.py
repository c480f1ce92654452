"""Positions as they come up in play, for the tests of what is said about them."""

from functools import cache
from random import Random

from psion_port.games.seats import Level, unnamed_players
from psion_port.games.slices import finish
from tests.games.playing import cup


@cache
def positions(kind, rules, games, players=None):
    """Returns each decision of some seeded games that Easy and Good play in turn, with the move made."""
    found = []
    for seed in range(games):
        random, throw = Random(seed), cup(seed=seed)
        game = kind.start(unnamed_players(players or kind.player_counts[0]), rules, 4000, throw)
        while not game.over:
            move = finish(kind.computer_move(game, random.choice([Level.EASY, Level.GOOD, Level.GOOD])))
            if kind.is_choice(game):
                found.append((game, move))
            game = kind.play(game, move, throw)
    return found
