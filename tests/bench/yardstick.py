"""`python -m tests.bench.yardstick` measures what Easy and Good lose to their choices in a game.

Progress draws these figures on its chart. Farkle's are kept in `games/farkle/yardstick.py`.
"""

from argparse import ArgumentParser
from math import sqrt
from statistics import fmean, stdev

from psion_port.games import kinds
from psion_port.games.habits import mistakes
from psion_port.games.seats import Level, unnamed_players
from psion_port.games.slices import finish
from psion_port.machine.dice import DiceCup


def lost(kind, rules, limit, level, seed):
    """Returns what a level loses in one game at the smallest table, where any rival is Good."""
    throw, players = DiceCup(seed).throw, unnamed_players(kind.player_counts[0])
    game, seat = kind.start(players, rules, limit, throw), seed % len(players)
    while not game.over:
        move = finish(kind.computer_move(game, level if game.current == seat else Level.GOOD))
        game = kind.play(game, move, throw)
    return sum(mistake.cost for mistake in finish(mistakes(kind, game, seat)))


def main():
    parser = ArgumentParser(prog="python -m tests.bench.yardstick", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    games = parser.parse_args().games
    for kind in map(kinds.named, kinds.NAMES):
        for rules in kind.rule_sets.values():
            for limit in kind.limits(rules) or [0]:
                figures = []
                for level in (Level.EASY, Level.GOOD):
                    losses = [lost(kind, rules, limit, level, seed) for seed in range(games)]
                    figures.append(
                        f"{level.name} {fmean(losses):.3f} +/- {2 * stdev(losses) / sqrt(games):.3f}"
                    )
                print(kind.name, rules.name, limit or "", *figures, flush=True)


if __name__ == "__main__":
    main()
