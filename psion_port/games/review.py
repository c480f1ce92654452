"""Judges a whole game against the coach."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic

from psion_port.games.game import AnyGame, G, M, R
from psion_port.games.history import Called, Chosen, Corrected, Renamed, Step, Thrown
from psion_port.games.kind import Decision, GameKind, Values
from psion_port.games.kinds import kind_of
from psion_port.games.sheet import playing
from psion_port.games.slices import Slices


@dataclass(frozen=True)
class Review(Generic[G, M]):
    """A review is a judged game. If it has a curve, each seat's result is start - lost + given + luck."""

    decisions: list[Decision[G, M]]
    # Each seat's value at the start of every turn, and at the end. It is empty if more than dice and choices
    # made the result, as when a turn was called or a player left.
    curve: list[Values]
    # What each seat lost by its own choices, in the moves that were judged.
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


def is_all_judged(game: AnyGame) -> bool:
    """Says whether every turn can be judged, so that a review's `lost` is the loss of the whole game."""
    return not any(isinstance(step, Called | Corrected) for step in _changes(game))


def is_cut_short(game: AnyGame) -> bool:
    """Says whether the players ended the game early, or all but one of them left a race."""
    return game.finished or (bool(kind_of(game).limits(game.rules)) and len(playing(game)) == 1)


def judged_moves(kind: GameKind[G, M, R], game: G) -> Iterator[tuple[G, M]]:
    """Yields each move with its position, but none from a corrected turn, which was not played as typed.

    The players have the names that they ended with.
    """
    places = {step.place for step in _changes(game) if isinstance(step, Corrected)}
    corrected = {(place, game.sheet[place].seat) for place in places}
    for before, move in kind.moves_made(game):
        if (len(before.sheet), before.current) not in corrected:
            yield _with_names_of(game, before), move


def review_game(kind: GameKind[G, M, R], game: G) -> Slices[Review[G, M]]:
    """Reviews a game as far as it has gone."""
    decisions: list[Decision[G, M]] = []
    curve: list[Values] = []
    lost, given = [0.0] * len(game.players), [0.0] * len(game.players)
    has_curve = all(isinstance(step, Renamed) for step in _changes(game))
    for before, move in judged_moves(kind, game):
        yield from kind.think(before)
        if has_curve and (values := kind.values_between_turns(before)):
            curve.append(values)
        yield
        decision = kind.judge(before, move)
        lost[decision.seat] += decision.cost
        if decision.cost:
            at_best = kind.outlook(before, decision.value)
            as_played = kind.outlook(before, decision.value - decision.cost)
            for seat in range(len(before.players)):
                if seat != decision.seat:
                    given[seat] += as_played[seat] - at_best[seat]
        if kind.is_choice(before):
            decisions.append(decision)
        yield
    if has_curve:
        yield from _end_curve(kind, game, curve)
    positions = [game] if has_curve else [decision.before for decision in decisions]
    return Review(decisions, curve, tuple(lost), tuple(given), any(map(kind.is_estimate, positions)))


def _end_curve(kind: GameKind[G, M, R], game: G, curve: list[Values]) -> Slices[None]:
    """Adds the values of the game as it now stands."""
    if not game.wanted:
        yield from kind.think(game)
    if values := kind.values_between_turns(game):
        curve.append(values)
    if not (game.over or game.wanted):
        value = max(value for _, value in kind.rank(game))
        if (now := kind.outlook(game, value)) != curve[-1]:
            curve.append(now)


def _with_names_of(game: G, earlier: G) -> G:
    players = game.players[: len(earlier.players)]
    # Every game is a dataclass, which its protocol cannot say.
    return earlier if players == earlier.players else replace(earlier, players=players)  # type: ignore[type-var]


def _changes(game: AnyGame) -> list[Step]:
    if not (game.history and game.history.has_changes):
        return []
    return [step for step in game.history if not isinstance(step, Thrown | Chosen)]
