"""What a game's choices cost against perfect play, kept as running totals small enough for yahtzee.ini."""

from __future__ import annotations

from typing import NamedTuple

from psion_port.games.kind import Values
from psion_port.games.review import Review, review_game
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import BOXES, YAHTZEE, Card
from psion_port.machine.dice import Dice

# Costs are whole numbers of this fraction of a point.
COST_UNITS = 64
# The file holds this much at most, in all and for one choice.
MOST_LOST, MOST_AT_ONCE = 0xFFFF, 0x1FFF
LISTED = 3
# The turn order has room for twelve boxes and this many entries for the Yahtzee box.
LOGGED_YAHTZEES = 14


class SavedMistake(NamedTuple):
    turn: int
    dice: Dice
    rolls: int
    made: Move
    better: Move
    cost: int


class RunningCosts(NamedTuple):
    # This is the box scored in each turn. The chart is worked out again from this.
    order: tuple[int, ...] = ()
    # These are the cost and the worst of the choices that no undo can reach.
    settled_cost: int = 0
    settled_worst: tuple[SavedMistake, ...] = ()
    # These are from the last scoring and the rolls after it, which an undo takes back.
    recent: tuple[SavedMistake, ...] = ()
    # It is False once a choice has been made without the coach's data.
    complete: bool = True

    @property
    def cost(self) -> int:
        return self.settled_cost + sum(mistake.cost for mistake in self.recent)

    @property
    def worst(self) -> tuple[SavedMistake, ...]:
        return tuple(sorted(self.settled_worst + self.recent, key=lambda mistake: -mistake.cost)[:LISTED])

    def after_move(self, before: Game, move: Move) -> RunningCosts:
        turn = len(self.order) + 1
        if move.box is None:
            return self._judged(before, move, turn)
        order = (*self.order, move.box) if self.order.count(move.box) < LOGGED_YAHTZEES else self.order
        return self.settled()._replace(order=order)._judged(before, move, turn)

    def settled(self) -> RunningCosts:
        """Returns the same costs, with none left that an undo would take back."""
        return RunningCosts(self.order, min(self.cost, MOST_LOST), self.worst, (), self.complete)

    def after_undo(self, restored: Game) -> RunningCosts:
        return self._replace(order=self.order[: len(turns_of(restored))], recent=())

    def _judged(self, before: Game, move: Move, turn: int) -> RunningCosts:
        dice, _, rolls = before.hand
        try:
            decision = KIND.judge(before, move)
        except SolutionError:
            return self._replace(complete=False)
        cost = round(decision.cost * COST_UNITS)
        if not cost:
            return self
        mistake = SavedMistake(
            turn, tuple(sorted(dice)), rolls, move, decision.better, min(cost, MOST_AT_ONCE)
        )
        return self._replace(recent=(*self.recent, mistake))


def turns_of(game: Game) -> list[int]:
    """Returns the entries that the turn order of this game has, sorted."""
    repeats = min((game.boxes[YAHTZEE] or 0) // game.rules.yahtzee, LOGGED_YAHTZEES) - 1
    return sorted([box for box in BOXES if game.boxes[box] is not None] + [YAHTZEE] * repeats)


def review(costs: RunningCosts, game: Game) -> Slices[Review[Game, Move]]:
    """Reviews a finished game as Study does.

    Without a history only its worst moves can be judged again, and its loss is the rounded running total.
    """
    if game.history is not None:
        return (yield from review_game(KIND, game))
    cards, decisions = _cards_by_turn(costs, game), []
    for mistake in sorted(costs.worst):
        card = cards[min(mistake.turn, len(cards)) - 1]
        before = Game(Hand(mistake.dice, rolls=mistake.rolls), (card,))
        yield from KIND.think(before)
        if mistake.made in dict(KIND.rank(before)):
            decisions.append(KIND.judge(before, mistake.made))
    curve: list[Values] = [(coach.expected_final(game.rules, card),) for card in cards]
    return Review(decisions, curve, lost=(costs.cost / COST_UNITS,), given=(0,), estimate=False)


def _cards_by_turn(costs: RunningCosts, game: Game) -> list[Card]:
    """Returns the card as it was at the start and after each turn."""
    cards = [Card()]
    for turn, box in enumerate(costs.order):
        last_visit = box not in costs.order[turn + 1 :]
        points = game.boxes[box] if last_visit else (cards[-1].boxes[box] or 0) + game.rules.yahtzee
        cards.append(cards[-1].with_box(box, points))
    return cards
