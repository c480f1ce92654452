"""Judges moves and whole games, of either kind, against the coach.

A value is a mean final score in Yahtzee, and a chance of winning in Farkle.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psion_port.games import Refused
from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle import game as farkle
from psion_port.games.game import Chosen, Thrown, weigh
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import coach as yahtzee_coach
from psion_port.games.yahtzee import game as yahtzee

Game = yahtzee.Game | farkle.Game
Move = yahtzee.Move | farkle.Move
# One for each seat.
Values = tuple[float, ...]

# A choice that costs this much is worth a drill.
COSTLY = {yahtzee.Game.kind: 2.0, farkle.Game.kind: 0.01}


class Decision(NamedTuple):
    before: Game
    move: Move
    # The coach's move, which may be the one that was made.
    better: Move
    cost: float
    # The position's value to its player, which the better move would have kept.
    value: float

    @property
    def seat(self) -> int:
        return self.before.current


class Review(NamedTuple):
    """For each seat, start - lost + given + luck = result."""

    decisions: list[Decision]
    # Each seat's value at the start of every turn of the game, and at the end.
    curve: list[Values]
    # To the seat's own choices.
    lost: Values
    # By the other seats' choices, which is never anything in Yahtzee.
    given: Values
    luck: Values
    estimate: bool

    @property
    def start(self) -> Values:
        return self.curve[0]

    @property
    def result(self) -> Values:
        return self.curve[-1]


def think(game: Game) -> Slices[None]:
    """Does the heavy work of `rank` and `judge`."""
    return yahtzee_coach.think(game) if isinstance(game, yahtzee.Game) else farkle_coach.think(game)


def rank(game: Game) -> Sequence[tuple[Move, float]]:
    """Every legal move with its value, best first."""
    return yahtzee_coach.rank(game) if isinstance(game, yahtzee.Game) else farkle_coach.rank(game)


def is_estimate(game: Game) -> bool:
    return isinstance(game, farkle.Game) and len(game.players) > 2


def judge(before: Game, move: Move) -> Decision:
    """For a legal move."""
    options = rank(before)
    return Decision(before, move, *weigh(options, move), options[0][1])


def moves_made(game: Game) -> Iterator[tuple[Game, Move]]:
    """Each move, with the game as it stood before it."""
    if game.history is None:
        raise Refused("This game was not recorded from its start")
    throws = (step.dice for step in game.history if isinstance(step, Thrown))
    if isinstance(game, yahtzee.Game):
        before: Game = yahtzee.Game.start(lambda _: next(throws), game.players, game.rules)
    else:
        before = farkle.Game.start(game.players, game.limit, game.rules)
    for step in game.history:
        if isinstance(step, Chosen):
            yield before, step.move
            ready = before if _must_roll(before) else before.keep(step.kept)
            before = ready.play(step.move, lambda _: next(throws))


def review(game: Game) -> Slices[Review]:
    """A game that is not over is reviewed as far as it has gone."""
    decisions, curve = list[Decision](), list[Values]()
    seats = range(len(game.players))
    lost, given, luck = ([0.0 for _ in seats] for _ in range(3))
    # The values that the last choice left, before the dice had their say.
    chosen: Values = ()

    def arrive(position: Game) -> Slices[Values]:
        yield from think(position)
        values = _values(position)
        if position.over or _begins_turn(position):
            curve.append(_by_cards(position) if isinstance(position, yahtzee.Game) else values)
        for seat in seats:
            luck[seat] += values[seat] - (chosen or curve[0])[seat]
        yield
        return values

    for before, move in moves_made(game):
        values = yield from arrive(before)
        decision = judge(before, move)
        chosen = _outlook(before, decision.value - decision.cost)
        lost[decision.seat] += decision.cost
        for seat in seats:
            if seat != decision.seat:
                given[seat] += chosen[seat] - values[seat]
        if not _must_roll(before):
            decisions.append(decision)
        yield
    values = yield from arrive(game)
    if values != curve[-1]:
        curve.append(values)
    return Review(decisions, curve, tuple(lost), tuple(given), tuple(luck), is_estimate(game))


def _values(game: Game) -> Values:
    if not game.over:
        return _outlook(game, rank(game)[0][1])
    if isinstance(game, yahtzee.Game):
        return game.scores
    return tuple(float(seat == game.winner) for seat in range(len(game.players)))


def _outlook(game: Game, value: float) -> Values:
    """Each seat's value, given that of the player to move."""
    if isinstance(game, farkle.Game):
        return farkle_coach.outlook(game, value)
    return tuple(value if seat == game.current else each for seat, each in enumerate(_by_cards(game)))


def _by_cards(game: yahtzee.Game) -> Values:
    """The values without regard to the dice, which are already thrown when a turn begins."""
    return tuple(yahtzee_coach.expected_final(game.rules, card) for card in game.cards)


def _begins_turn(game: Game) -> bool:
    return game.hand.rolls == 1 if isinstance(game, yahtzee.Game) else not game.thrown


def _must_roll(game: Game) -> bool:
    return isinstance(game, farkle.Game) and not game.thrown
