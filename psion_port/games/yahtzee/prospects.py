"""A card near the end of a game, cut down to the few ways in which its next turn can end.

The endgame works out thousands of turns, and this is what makes each of them quick.
"""

from functools import cache, cached_property, lru_cache
from itertools import cycle, islice
from operator import itemgetter, mul
from typing import NamedTuple

from psion_port.games.slices import Slices, remembered
from psion_port.games.yahtzee import keeps, states
from psion_port.games.yahtzee.rules import BOXES, DICE, LEFT, ROLLS, YAHTZEE, Boxes, Rules
from psion_port.games.yahtzee.states import State

# Nobody is reckoned to make up a gap that needs more repeat Yahtzees than this. Five in a row come once in
# five million turns.
MOST_REPEATS = 4


class Ending(NamedTuple):
    """A turn ends with a box, the points that go in it, and those earned outside the boxes."""

    box: int
    points: int
    extra: int


class Endings:
    """These are the ways to end a turn with certain boxes open, and which of them each hand allows."""

    def __init__(self, by_hand: list[list[Ending]]) -> None:
        self.all = sorted({ending for endings in by_hand for ending in endings})
        number = {ending: place for place, ending in enumerate(self.all)}
        self._by_hand = [[number[ending] for ending in endings] for endings in by_hand]
        # Each getter picks one ending for every hand. A hand with fewer endings than others repeats its own.
        width = max(2, *map(len, by_hand))
        repeated = [islice(cycle(places), width) for places in self._by_hand]
        self._getters = [itemgetter(*column) for column in zip(*repeated, strict=True)]

    def value(self, worths: list[float]) -> float:
        """Returns what the turn is worth before its first roll, given the worth of each ending."""
        hands = self._hands(worths)
        for _ in range(ROLLS - 1):
            hands = keeps.best_within(keeps.means(hands))
        value: float = sum(map(mul, hands, _first_roll()))
        return value

    def chances(self, worths: list[float]) -> list[float]:
        """Returns the chance of each ending, when the turn is played for these worths."""
        last_keeps = keeps.means(self._hands(worths))
        first_keeps = keeps.means(keeps.best_within(last_keeps))
        hands = _first_roll()
        for keeping in (first_keeps, last_keeps):
            hands = keeps.thrown(keeps.chosen(hands, keeps.best_first(keeping)))
        chances = [0.0] * len(worths)
        for chance, places in zip(hands, self._by_hand, strict=True):
            if chance:
                chances[max(places, key=worths.__getitem__)] += chance
        return chances

    def _hands(self, worths: list[float]) -> list[float]:
        best = self._getters[0](worths)
        for getter in self._getters[1:]:
            best = [one if one > other else other for one, other in zip(best, getter(worths), strict=True)]
        return list(best)


class Prospect:
    """A prospect is what a card can still gain. Cards with the same state share one."""

    def __init__(self, rules: Rules, state: State, endings: Endings | None) -> None:
        self.rules, self.state, self.endings = rules, state, endings
        # For each ending: what it adds to the total, and the prospect after it. A repeat leads back here.
        self.steps: list[tuple[int, Prospect]] = []

    @cached_property
    def most(self) -> int:
        """Returns the most that the card is reckoned able to gain."""
        may_repeat = any(after._repeats for after in self._all_ahead())
        return self.most_without_repeats + may_repeat * MOST_REPEATS * self.rules.yahtzee

    @cached_property
    def most_without_repeats(self) -> int:
        onward = (gain + after.most_without_repeats for gain, after in self.steps if after is not self)
        return max(onward, default=0)

    @property
    def _repeats(self) -> bool:
        return any(after is self for _, after in self.steps)

    def _all_ahead(self) -> set["Prospect"]:
        following = {after for _, after in self.steps} - {self}
        return {self}.union(*(after._all_ahead() for after in following))


def prospect_of(rules: Rules, state: State, known: dict[State, Prospect]) -> Slices[Prospect]:
    """Returns the prospect of a state, adding it and all that follow from it to those known."""
    if state.subtotal not in states.distinct_subtotals(state.left, rules.bonus_needs):
        state = state._replace(subtotal=rules.bonus_needs)
    if state in known:
        return known[state]
    boxes = _bare_boxes(rules, state)
    endings = (yield from _endings(rules, boxes)) if None in boxes else None
    prospect = Prospect(rules, state, endings)
    for box, points, extra in endings.all if endings else ():
        gain, following = states.after_scoring(rules, state, box, points)
        after = prospect if following == state else (yield from prospect_of(rules, following, known))
        prospect.steps.append((gain + extra, after))
    known[state] = prospect
    return prospect


@lru_cache(64)
def _bare_boxes(rules: Rules, state: State) -> Boxes:
    """Returns boxes that take each hand as those of this state do."""
    # The two masks side by side have a bit for each box.
    filled = state.left | (state.right << len(LEFT))
    boxes = [0 if filled & (1 << box) else None for box in BOXES]
    if state.right & states.YAHTZEE_SCORED:
        boxes[YAHTZEE] = rules.yahtzee
    return tuple(boxes)


@remembered(32)
def _endings(rules: Rules, boxes: Boxes) -> Slices[Endings]:
    by_hand, all_keeps = [], keeps.all_keeps()
    unused = [box for box in BOXES if boxes[box] is None]
    for dice in all_keeps.dice[: all_keeps.hands]:
        if dice.count(dice[0]) < DICE:
            by_hand.append([Ending(box, rules.points(box, dice), 0) for box in unused])
        else:
            extra, allowed = rules.extra(boxes, dice), rules.open_boxes(boxes, dice)
            by_hand.append([Ending(box, rules.gain(boxes, box, dice), extra) for box in allowed])
            yield
    return Endings(by_hand)


@cache
def _first_roll() -> list[float]:
    return keeps.thrown(keeps.certain(()))
