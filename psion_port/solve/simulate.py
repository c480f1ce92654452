"""`python -m psion_port.solve.simulate` plays seeded games through the real game code."""

from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import sqrt
from statistics import NormalDist, fmean, stdev

from tqdm import tqdm

from psion_port.games.farkle import computer as farkle_computer
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.farkle.game import Game as Farkle
from psion_port.games.seats import COMPUTER, Level, seat
from psion_port.games.yahtzee import computer as yahtzee_computer
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.games.yahtzee.game import Game as Yahtzee
from psion_port.machine.dice import DiceCup

Z_95 = NormalDist().inv_cdf(0.975)
CROWDS = (3, 5, 9)


def yahtzee_score(rules: yahtzee_rules.Rules, level: Level, seed: int) -> int:
    throw = DiceCup(seed).throw
    game = Yahtzee.start(throw, rules=rules)
    while not game.over:
        game = game.play(yahtzee_computer.decide(game, level), throw)
    return game.total


def wins_against(game: Farkle, hero: Level, rival: Level, seed: int) -> bool:
    """Plays a game out. The seed also picks the hero's seat, so a run of seeds takes the seats in turn."""
    throw, heros_seat = DiceCup(seed).throw, seed % len(game.players)
    while not game.over:
        game = game.play(farkle_computer.decide(game, hero if game.current == heros_seat else rival), throw)
    return game.winner == heros_seat


def main(words: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m psion_port.solve.simulate", description=__doc__)
    parser.add_argument("--game", choices=(Yahtzee.kind, Farkle.kind), help="only this one")
    parser.add_argument("--rules", choices=farkle_rules.RULE_SETS, default=farkle_rules.ORIGINAL.name)
    parser.add_argument("--games", type=int, default=10_000, help="for each level, or each pair of levels")
    parser.add_argument("--crowd-games", type=int, default=1_800, help="for each table of three or more")
    parser.add_argument("--limit", type=int, default=4000, choices=farkle_rules.LIMITS)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each next game adds one")
    args = parser.parse_args(words)
    if min(args.games, args.crowd_games) < 2:
        parser.error("a confidence interval needs at least two games")

    def seeds(games: int) -> Iterable[int]:
        return tqdm(range(args.seed, args.seed + games), leave=False)

    def report(hero: Level, rival: Level, players: int, games: int) -> None:
        start = Farkle.start(seat([COMPUTER] * players), args.limit, farkle_rules.RULE_SETS[args.rules])
        rate = _interval([100 * wins_against(start, hero, rival, seed) for seed in seeds(games)])
        print(f"  {hero.name} against {players - 1} {rival.name}: {rate} % of {games:,} games", flush=True)

    print(f"The {args.rules} rules. Each figure comes with its 95% confidence interval.")
    if args.game != Farkle.kind:
        print(f"Yahtzee, the mean of {args.games:,} games:")
        for level in Level:
            scores = [
                yahtzee_score(yahtzee_rules.RULE_SETS[args.rules], level, seed) for seed in seeds(args.games)
            ]
            print(f"  {level.name}: {_interval(scores)}", flush=True)
    if args.game != Yahtzee.kind:
        print(f"Farkle to {args.limit:,}, with the seats taken in turn:", flush=True)
        for weaker, stronger in combinations(Level, 2):
            report(stronger, weaker, 2, args.games)
        for players in CROWDS:
            for rival in (Level.EASY, Level.GOOD):
                report(Level.PERFECT, rival, players, args.crowd_games)


def _interval(samples: Sequence[int]) -> str:
    return f"{fmean(samples):.2f} +/- {Z_95 * stdev(samples) / sqrt(len(samples)):.2f}"


if __name__ == "__main__":
    main()
