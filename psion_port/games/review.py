"""Judges a whole game against the coach."""

from dataclasses import dataclass
from typing import Generic

from psion_port.games.game import G, M, R
from psion_port.games.kind import Decision, GameKind, Values
from psion_port.games.slices import Slices


@dataclass(frozen=True)
class Review(Generic[G, M]):
    """A review is a judged game. For each seat, the result is start - lost + given + luck."""

    decisions: list[Decision[G, M]]
    # Each seat's value at the start of every turn of the game, and at the end.
    curve: list[Values]
    # What each seat lost by its own choices.
    lost: Values
    # What each seat gained by the others' choices, which is never anything in Yahtzee.
    given: Values
    estimate: bool

    @property
    def start(self) -> Values:
        return self.curve[0]

    @property
    def result(self) -> Values:
        return self.curve[-1]


def review_game(kind: GameKind[G, M, R], game: G) -> Slices[Review[G, M]]:
    """Reviews a game as far as it has gone."""
    decisions: list[Decision[G, M]] = []
    curve: list[Values] = []
    seats = range(len(game.players))
    lost, given = [0.0] * len(seats), [0.0] * len(seats)
    for before, move in kind.moves_made(game):
        yield from kind.think(before)
        if values := kind.values_between_turns(before):
            curve.append(values)
        yield
        decision = kind.judge(before, move)
        lost[decision.seat] += decision.cost
        if decision.cost:
            at_best = kind.outlook(before, decision.value)
            as_played = kind.outlook(before, decision.value - decision.cost)
            for seat in seats:
                if seat != decision.seat:
                    given[seat] += as_played[seat] - at_best[seat]
        if kind.is_choice(before):
            decisions.append(decision)
        yield
    if not game.wanted:
        yield from kind.think(game)
    if values := kind.values_between_turns(game):
        curve.append(values)
    if not (game.over or game.wanted):
        value = max(value for _, value in kind.rank(game))
        if (now := kind.outlook(game, value)) != curve[-1]:
            curve.append(now)
    return Review(decisions, curve, tuple(lost), tuple(given), kind.is_estimate(game))
