"""Works out what rolling on is worth at each stake of one turn, given what each way to end it is worth."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import gt, itemgetter

from psion_port.games.farkle.rules import DICE
from psion_port.games.farkle.throws import ThrowKind, greedy
from psion_port.games.slices import Slices, finish

_STAKES_PER_SLICE = 10
# Nearly every kind of throw scores no more steps than this.
_USUAL_REACH = 30


class Turn:
    """Stakes are in steps. Banking is taken to be best from `horizon` up, and the work goes down from it."""

    def __init__(
        self, kinds: tuple[ThrowKind, ...], farkle: float, banking: Callable[[int], float], horizon: int
    ) -> None:
        self._kinds, self._farkle, self._horizon = kinds, farkle, horizon
        self.banking = cache(banking)
        self._throws, self._usually_greedy, self._greedy, self._longest = _arrangements(kinds)
        # The lowest stake yet at which one more step is worse, as it can be before a last round.
        self._dip = horizon + self._longest
        # Both run down through the stakes, with an entry for each number of dice left.
        self._rolling: list[list[float]] = []
        self._best: list[float] = []
        for stake in reversed(range(horizon, horizon + self._longest)):
            self._best += [self.banking(stake)] * DICE

    def risk(self, left: int) -> float:
        return self._throws[left - 1].risk

    def rolling(self, stake: int, left: int) -> float:
        if stake >= self._horizon:
            return Turn(self._kinds, self._farkle, self.banking, stake + 1).rolling(stake, left)
        finish(self.work_down_to(stake))
        return self._rolling[self._horizon - 1 - stake][left - 1]

    def work_down_to(self, stake: int) -> Slices[None]:
        """Works out every stake down to this one. The turn keeps its progress, so this may be dropped."""
        while (next_stake := self._horizon - 1 - len(self._rolling)) >= stake:
            self._work_out(next_stake)
            if next_stake % _STAKES_PER_SLICE == 0:
                yield

    def _work_out(self, stake: int) -> None:
        # With no dip in a throw's reach, its poorer keeps can be left out, which halves the work.
        by_dice = self._throws
        if self._dip >= stake + self._longest:
            by_dice = self._greedy
        elif self._dip >= stake + _USUAL_REACH:
            by_dice = self._usually_greedy
        rolling = [throws.mean(self._best, self._farkle) for throws in by_dice]
        banking = self.banking(stake)
        best = [worth if worth > banking else banking for worth in rolling]
        if max(best) > self._best[-1] or any(map(gt, best, self._best[-DICE:])):
            self._dip = stake
        self._rolling.append(rolling)
        self._best += best


@dataclass
class _Throws:
    """These are the kinds of throw of some number of dice, each as its chance and then its choices.

    A choice is a place in a turn's best worths, counted back from their end.
    """

    risk: float = 0.0
    with_one: list[tuple[float, int]] = field(default_factory=list)
    with_three: list[tuple[float, int, int, int]] = field(default_factory=list)
    with_more: list[tuple[float, Callable[[list[float]], tuple[float, ...]]]] = field(default_factory=list)

    def add(self, kind: ThrowKind) -> None:
        places = [left - 1 - steps * DICE for left, steps in kind.choices]
        if not places:
            self.risk = kind.chance
        elif len(places) == 1:
            self.with_one.append((kind.chance, places[0]))
        elif len(places) <= 3:
            self.with_three.append((kind.chance, places[0], places[1], places[-1]))
        else:
            self.with_more.append((kind.chance, itemgetter(*places)))

    def mean(self, best: list[float], farkle: float) -> float:
        # These loops are nearly all of an answer's time, and max() is slow for so few choices.
        mean = self.risk * farkle
        for chance, only in self.with_one:
            mean += chance * best[only]
        for chance, a, b, c in self.with_three:
            better = best[a] if best[a] > best[b] else best[b]
            mean += chance * (better if better > best[c] else best[c])
        for chance, worths in self.with_more:
            mean += chance * max(worths(best))
        return mean


@lru_cache(2)
def _arrangements(kinds: tuple[ThrowKind, ...]) -> tuple[list[_Throws], list[_Throws], list[_Throws], int]:
    """Returns the throws with all their keeps, with fewer, and with fewest, and then the longest reach."""
    longest = max(map(_reach, kinds))
    return _arranged(kinds, 0), _arranged(kinds, _USUAL_REACH), _arranged(kinds, longest), longest


def _arranged(kinds: tuple[ThrowKind, ...], greedy_reach: int) -> list[_Throws]:
    """Returns the throws by dice less one. Those within this reach lose their poorer keeps."""
    near = tuple(kind for kind in kinds if _reach(kind) <= greedy_reach)
    far = tuple(kind for kind in kinds if _reach(kind) > greedy_reach)
    by_dice = [_Throws() for _ in range(DICE)]
    for kind in greedy(near) + far:
        by_dice[kind.dice - 1].add(kind)
    return by_dice


def _reach(kind: ThrowKind) -> int:
    """Returns the most steps that a kind of throw can score."""
    return max((choice.steps for choice in kind.choices), default=0)
