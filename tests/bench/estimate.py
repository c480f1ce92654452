"""Measures what the coach's estimate gives up under house rules that have not been solved.

Two players follow the estimate through seeded games. The rules are then solved, and each move is judged.
"""

from statistics import fmean, stdev

from psion_port.games.farkle import computer, solutions
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House, to_words
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import house_rules
from psion_port.games.review import review_game
from psion_port.games.seats import Level, unnamed_players
from psion_port.games.slices import finish
from psion_port.games.solution import rules_checksum
from psion_port.machine.dice import DiceCup
from psion_port.solve.farkle import output, solver
from tests.games.playing import seeded_house

_LIMIT = 4000
# Of the rules that have been tried, these cost the estimate most, and a long game costs more.
_WORST, _LONGEST = House(last="no", opening=0, runs="yes", straight=3000, triples=2500), 10_000


def _played(rules, limit, level, seed):
    game, throw = Game.start(unnamed_players(2), limit, rules), DiceCup(seed).throw
    while not game.over:
        game = game.play(computer.decide(game, level), throw)
    return game


def _lost(games):
    """Returns the chance of winning that a player gave up in each game, in percentage points."""
    return [100 * fmean(finish(review_game(KIND, game)).lost) for game in games]


def _mean(figures):
    return f"{fmean(figures):.3f} ± {1.96 * stdev(figures) / len(figures) ** 0.5:.3f}"


def _measure(house, limit, seeds):
    """Returns what the estimate and Good gave up in each game."""
    rules = house_rules(house)
    solutions.forget_adopted()
    played = [[_played(rules, limit, level, seed) for seed in seeds] for level in (Level.PERFECT, Level.GOOD)]
    solutions.adopt(rules_checksum(rules), output.pack(rules, solver.solve(rules, limit)))
    by_estimate, by_good = map(_lost, played)
    print(f"{to_words(house)} to {limit:,}: the estimate gives up {_mean(by_estimate)}", flush=True)
    return by_estimate, by_good


def main(rule_sets=12, games=40):
    by_estimate, by_good = [], []
    for number in range(rule_sets):
        estimate, good = _measure(seeded_house(number), _LIMIT, range(number * games, (number + 1) * games))
        by_estimate += estimate
        by_good += good
    print(
        f"points of winning chance given up in a game: estimate {_mean(by_estimate)}, Good {_mean(by_good)}"
    )
    _measure(_WORST, _LONGEST, range(games))
