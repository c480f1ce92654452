"""`python -m psion_port.solve.simulate` plays seeded games through the real game code."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations
from math import sqrt
from statistics import NormalDist, fmean, stdev

from tqdm import tqdm

from psion_port.games.farkle import computer
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.seats import COMPUTER, Level, seat
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee import game as yahtzee
from psion_port.machine.dice import DiceCup, Throw

Strategy = Callable[[farkle.Game], farkle.Move]

Z_95 = NormalDist().inv_cdf(0.975)
CROWDS = (3, 5, 9)
LEVELS: dict[Level, Strategy] = {level: partial(computer.decide, level=level) for level in Level}


def play_yahtzee(throw: Throw) -> int:
    """The score of a game in which every move is the coach's."""
    game = yahtzee.Game.start(throw)
    while not game.over:
        game = game.play(coach.rank(game)[0].move, throw)
    return game.total


def play_farkle(seats: Sequence[Strategy], limit: int, throw: Throw) -> int:
    """The winner's seat."""
    game = farkle.Game.start(seat([COMPUTER] * len(seats)), limit)
    while (winner := game.winner) is None:
        game = game.play(seats[game.current](game), throw)
    return winner


def wins_against(hero: Strategy, rival: Strategy, players: int, limit: int, seed: int) -> bool:
    """The seed also picks the hero's seat, so that a run of seeds takes the seats in turn."""
    seat = seed % players
    seats = [hero if place == seat else rival for place in range(players)]
    return play_farkle(seats, limit, DiceCup(seed).throw) == seat


def main() -> None:
    parser = ArgumentParser(prog="python -m psion_port.solve.simulate", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for Yahtzee, and for each pair of levels")
    parser.add_argument("--crowd-games", type=int, default=1_800, help="for each table of three or more")
    parser.add_argument("--limit", type=int, default=4000, choices=farkle_rules.LIMITS)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each next game adds one")
    args = parser.parse_args()
    if min(args.games, args.crowd_games) < 2:
        parser.error("a confidence interval needs at least two games")

    def seeds(games: int) -> Iterable[int]:
        return tqdm(range(args.seed, args.seed + games), leave=False)

    def report(hero: Level, rival: Level, players: int, games: int) -> None:
        won = [wins_against(LEVELS[hero], LEVELS[rival], players, args.limit, seed) for seed in seeds(games)]
        rate = _interval([100 * win for win in won])
        print(f"  {hero.name} against {players - 1} {rival.name}: {rate} % of {games:,} games", flush=True)

    print("Each figure comes with its 95% confidence interval.")
    scores = [play_yahtzee(DiceCup(seed).throw) for seed in seeds(args.games)]
    print(f"Yahtzee: the coach's mean in {args.games:,} games is {_interval(scores)}")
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
