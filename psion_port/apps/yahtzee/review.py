"""What a game's choices cost against perfect play, kept as running totals small enough for yahtzee.ini."""

from __future__ import annotations

from typing import NamedTuple

from psion_port.games.game import weigh
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import BOXES, YAHTZEE, Card
from psion_port.machine.dice import Dice

# Costs are whole numbers of this fraction of a point.
COST_UNITS = 64
# The most that the file holds, in all and for one choice.
MOST_LOST, MOST_AT_ONCE = 0xFFFF, 0x1FFF
LISTED = 3
# The turn order has room for twelve boxes and this many entries for the Yahtzee box.
LOGGED_YAHTZEES = 14


class Mistake(NamedTuple):
    turn: int
    dice: Dice
    rolls: int
    made: Move
    better: Move
    cost: int


class Review(NamedTuple):
    # The box scored in each turn. The chart is worked out again from this.
    order: tuple[int, ...] = ()
    # The cost and the worst of the choices that no undo can reach.
    settled_cost: int = 0
    settled_worst: tuple[Mistake, ...] = ()
    # The last scoring and the rolls after it, which an undo takes back.
    recent: tuple[Mistake, ...] = ()
    # False once a choice has been made without the coach's data.
    complete: bool = True

    @property
    def cost(self) -> int:
        return self.settled_cost + sum(mistake.cost for mistake in self.recent)

    @property
    def worst(self) -> tuple[Mistake, ...]:
        return tuple(sorted(self.settled_worst + self.recent, key=lambda mistake: -mistake.cost)[:LISTED])

    def after_move(self, before: Game, move: Move) -> Review:
        turn = len(self.order) + 1
        if move.box is None:
            return self._judged(before, move, turn)
        order = (*self.order, move.box) if self.order.count(move.box) < LOGGED_YAHTZEES else self.order
        settled = Review(order, min(self.cost, MOST_LOST), self.worst, (), self.complete)
        return settled._judged(before, move, turn)

    def after_undo(self, restored: Game) -> Review:
        return self._replace(order=self.order[: len(turns_of(restored))], recent=())

    def _judged(self, before: Game, move: Move, turn: int) -> Review:
        dice, _, rolls = before.hand
        try:
            better, points = weigh(coach.rank(before), move)
        except SolutionError:
            return self._replace(complete=False)
        cost = round(points * COST_UNITS)
        if not cost:
            return self
        mistake = Mistake(turn, tuple(sorted(dice)), rolls, move, better, min(cost, MOST_AT_ONCE))
        return self._replace(recent=(*self.recent, mistake))


class Verdict(NamedTuple):
    """In tenths of a point, so that what is shown adds up: par - lost + luck = score."""

    par: int
    lost: int
    luck: int
    score: int


def verdict(review: Review, game: Game) -> Verdict:
    par = round(10 * coach.expected_final(game.rules, Card()))
    lost, score = round(10 * review.cost / COST_UNITS), 10 * game.total
    return Verdict(par, lost, score - par + lost, score)


def turns_of(game: Game) -> list[int]:
    """The entries that the turn order of this game has, sorted."""
    repeats = min((game.boxes[YAHTZEE] or 0) // game.rules.yahtzee, LOGGED_YAHTZEES) - 1
    return sorted([box for box in BOXES if game.boxes[box] is not None] + [YAHTZEE] * repeats)


def expectations(review: Review, game: Game) -> list[float]:
    """The expected final score at the start and after each turn."""
    cards = [Card()]
    for turn, box in enumerate(review.order):
        last_visit = box not in review.order[turn + 1 :]
        points = game.boxes[box] if last_visit else (cards[-1].boxes[box] or 0) + game.rules.yahtzee
        cards.append(cards[-1].with_box(box, points))
    return [coach.expected_final(game.rules, card) for card in cards]
