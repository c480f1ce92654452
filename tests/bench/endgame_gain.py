"""`python -m tests.bench.endgame_gain` measures how much Perfect gains by playing a table's endgame to win.

Its opponent plays for the mean until the game's very last turn. Each of that player's moves gives up a known
chance of winning, so their sum is a far steadier measure than a count of wins.
"""

from argparse import ArgumentParser
from math import sqrt
from statistics import fmean, stdev

from psion_port.games.seats import unnamed_players
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.rules import RULE_SETS
from psion_port.machine.dice import DiceCup


def given_up(rules, seed):
    """Returns the chance of winning that one seat gives up by playing for the mean, against Perfect."""
    throw, seat, total = DiceCup(seed).throw, seed % 2, 0.0
    game = Game.start(throw, unnamed_players(2), rules)
    while not game.over:
        move = best = coach.rank(game)[0].move
        very_last = sum(card.boxes.count(None) for card in game.cards) == 1
        if game.current == seat and not very_last and (chances := coach.win_chances(game)):
            move = coach.rank_by_points(game)[0].move
            total += chances[best] - chances[move]
        game = game.play(move, throw)
    return total


def main():
    parser = ArgumentParser(prog="python -m tests.bench.endgame_gain", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    games = parser.parse_args().games
    for rules in RULE_SETS.values():
        gains = [100 * given_up(rules, seed) for seed in range(games)]
        print(
            f"{rules.name}: {fmean(gains):.2f} +/- {1.96 * stdev(gains) / sqrt(games):.2f} % of games",
            flush=True,
        )


if __name__ == "__main__":
    main()
