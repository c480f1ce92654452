"""Finds the move that gives the best chance of winning.

It is exact for two players under rules that have been solved, and an estimate otherwise.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from math import inf, pow
from typing import NamedTuple

from psion_port.games import sheet
from psion_port.games.farkle import choosing, layout, positions, solutions
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE, STEP, Rules, dice_left, faces_of
from psion_port.games.farkle.throws import ThrowKind, kinds_of_throw
from psion_port.games.farkle.turn import Turn
from psion_port.games.slices import Slices, finish
from psion_port.games.solution import Solution

# The trend of the odds at low scores is measured between this score and twice it.
_LOW = 500
# A lower score than minus this is as hopeless, and its odds could overflow.
_DEEPEST_DEBT = 50_000


class Option(NamedTuple):
    move: Move
    # The chance that the player to move then wins.
    win: float


class BestMove(NamedTuple):
    move: Move
    # The chance of a farkle on the throw that the move makes, or that a pass turns down.
    risk: float
    # The chance of the player to move, or None if the advice is an estimate.
    win: float | None


def is_estimate(game: Game) -> bool:
    scores = [game.scores[seat] for seat in sheet.playing(game)]
    return len(scores) > 2 or min(scores) < 0 or not solutions.is_exact(game.rules)


def rank(game: Game) -> list[Option]:
    """Returns every legal move, best first. It does not matter which point dice are set aside now."""
    if game.over:
        return []
    return [Option(move, win) for move, win in choosing.ranked(game, _turn(_Race.of(game)))]


def advise(game: Game) -> BestMove:
    """Returns the best move in a game that is not over."""
    move, win = rank(game)[0]
    keep, scoring = move.keep, faces_of(game.dice, game.rules.point_dice(game.dice))
    # PASS banks the richest part of what is set aside, so the player sees every point die still aside.
    if move.action == Verb.PASS and keep == game.rules.richest(tuple(sorted(scoring))):
        keep = scoring
    left = dice_left(len(game.dice), len(keep)) if game.thrown else DICE
    return BestMove(move, _turn(_Race.of(game)).risk(left), None if is_estimate(game) else win)


def think(game: Game) -> Slices[None]:
    """Does the heavy work of `rank` and `advise` in short slices. It may be dropped at any point."""
    if game.over:
        return
    race = _Race.of(game)
    yield
    yield from race.kinds()
    yield
    for rival in race.rivals:
        race.odds_on(rival, race.score)
        yield
    turn = _turn(race)
    yield
    yield from turn.work_down_to(game.carried // STEP if game.thrown else 0)


def outlook(game: Game, win: float) -> tuple[float, ...]:
    """Returns each seat's chance, given that of the player to move. Rivals share the rest by their odds."""
    race, weights = _Race.of(game), [0.0] * len(game.players)
    for seat in game.still_to_play:
        weights[seat] = race.odds_on(game.scores[seat], game.to_beat or game.score)
    if game.last_round:
        weights[game.leader] = 1.0
    rest = (1 - win) / sum(weights)
    return tuple(win if seat == game.current else rest * weight for seat, weight in enumerate(weights))


class _Race(NamedTuple):
    """A race holds all that a turn depends on.

    The odds against the player are the sum of each rival's odds in a race of two.
    That is exact for one rival and an estimate for more.
    """

    solution: Solution
    rules: Rules
    limit: int
    score: int
    least_pass: int
    # The scores of those who will have another turn.
    rivals: tuple[int, ...]
    to_beat: int | None

    @classmethod
    def of(cls, game: Game) -> "_Race":
        rivals = tuple(sorted((game.scores[seat] for seat in game.still_to_play), reverse=True))
        to_beat = choosing.target(game)
        return cls(
            solutions.solution_for(game.rules),
            game.rules,
            game.limit,
            game.score,
            game.least_pass,
            rivals,
            to_beat,
        )

    def kinds(self) -> Slices[tuple[ThrowKind, ...]]:
        """Returns the kinds of throw under the true rules, even if the solution is borrowed."""
        if solutions.is_shipped(self.rules):
            return layout.kinds(self.solution)
        return (yield from kinds_of_throw(self.rules))

    def odds_on(self, rival: int, score: int) -> float:
        """Returns the odds on a rival with one score, who plays next, against the player with another."""
        if score >= self.limit or self.to_beat is not None:
            needed = max(score - rival + STEP, STEP, self.rules.least_pass(rival))
            return layout.chase_odds(self.solution, needed // STEP) if self.rules.last_round else 0.0
        # No solution has a score below 0, so the trend of the odds at low scores is carried on downwards.
        if score < 0:
            trend = self.odds_on(rival, _LOW) / self.odds_on(rival, 2 * _LOW)
            return self.odds_on(rival, 0) * pow(trend, min(-score, _DEEPEST_DEBT) / _LOW)
        if rival < 0:
            trend = self.odds_on(_LOW, score) / self.odds_on(2 * _LOW, score)
            return self.odds_on(0, score) * pow(trend, min(-rival, _DEEPEST_DEBT) / _LOW)
        odds = layout.odds(self.solution, positions.position_of(rival, self.limit))
        return odds[positions.position_of(score, self.limit)]

    def ending_on(self, score: int) -> float:
        """Returns the player's chance, once the turn has ended on this score."""
        if self.to_beat is not None and score <= self.to_beat:
            return 0.0
        return 1 / (1 + sum(self.odds_on(rival, score) for rival in self.rivals))

    def banking(self) -> Callable[[int], float]:
        """Returns the function from a stake, in steps, to the player's chance once it is banked."""
        # Most stakes of most turns end short of the limit, or win. Their chances are listed all at once.
        listed: list[float] = []
        if self.to_beat is None and 0 <= self.score < self.limit and min(self.rivals) >= 0:
            rows = (
                layout.odds(self.solution, positions.position_of(each, self.limit)) for each in self.rivals
            )
            # Each step of a stake lowers the position by one, from that of the first.
            ahead = (row[: positions.position_of(self.score + STEP, self.limit) + 1] for row in rows)
            by_position = [1 / (1 + odds) for odds in map(sum, zip(*ahead, strict=True))]
            listed = [self.ending_on(self.score), *reversed(by_position)]
        least, wins_at_limit = self.least_pass // STEP, bool(listed) and not self.rules.last_round

        def chance(stake: int) -> float:
            if stake < least:
                return -inf
            if stake < len(listed):
                return listed[stake]
            return 1.0 if wins_at_limit else self.ending_on(self.score + stake * STEP)

        return chance


@lru_cache(4)
def _turn(race: _Race) -> Turn:
    kinds, farkle, banking = finish(race.kinds()), race.ending_on(race.score), race.banking()
    least_risk = min(kind.chance for kind in kinds if not kind.choices)
    # Past the limit, banking is surely best once it leaves less to lose than the safest roll's farkle would.
    safe = 1 - least_risk * (1 - farkle)
    distance = (max(race.limit, race.to_beat or 0) - race.score) // STEP
    beyond = range(distance, distance + layout.LONGEST_CHASE)
    return Turn(kinds, farkle, banking, distance + bisect_left(beyond, safe, key=banking))
