"""Arranges the kinds of throw so that their mean worth is quick to sum, without keeps that cannot be best."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from operator import itemgetter

from psion_port.games.farkle.rules import DICE
from psion_port.games.farkle.throws import KeepOutcome, ThrowKind, greedy

# Nearly every kind of throw scores no more steps than this.
_USUAL_REACH = 30


@dataclass
class Throws:
    """These are the kinds of throw of some number of dice, each as its chance and then its choices.

    A choice is a place in a turn's best worths, which start one step above the stake that is thrown for.
    """

    risk: float = 0.0
    with_one: list[tuple[float, int]] = field(default_factory=list)
    with_two: list[tuple[float, int, int]] = field(default_factory=list)
    with_three: list[tuple[float, int, int, int]] = field(default_factory=list)
    with_four: list[tuple[float, int, int, int, int]] = field(default_factory=list)
    with_more: list[tuple[float, Callable[[list[float]], tuple[float, ...]]]] = field(default_factory=list)

    def add(self, kind: ThrowKind) -> None:
        places = [(steps - 1) * DICE + left - 1 for left, steps in kind.choices]
        if not places:
            self.risk = kind.chance
        elif len(places) == 1:
            self.with_one.append((kind.chance, places[0]))
        elif len(places) == 2:
            self.with_two.append((kind.chance, places[0], places[1]))
        elif len(places) == 3:
            self.with_three.append((kind.chance, places[0], places[1], places[2]))
        elif len(places) == 4:
            self.with_four.append((kind.chance, places[0], places[1], places[2], places[3]))
        else:
            self.with_more.append((kind.chance, itemgetter(*places)))

    def mean(self, best: list[float], farkle: float) -> float:
        # These loops are most of an answer's time, and max() is slow for so few choices.
        mean = self.risk * farkle
        for chance, only in self.with_one:
            mean += chance * best[only]
        for chance, a, b in self.with_two:
            mean += chance * (best[a] if best[a] > best[b] else best[b])
        for chance, a, b, c in self.with_three:
            better = best[a] if best[a] > best[b] else best[b]
            mean += chance * (better if better > best[c] else best[c])
        for chance, a, b, c, d in self.with_four:
            better = best[a] if best[a] > best[b] else best[b]
            other = best[c] if best[c] > best[d] else best[d]
            mean += chance * (better if better > other else other)
        for chance, worths in self.with_more:
            mean += chance * max(worths(best))
        return mean


class ThrowTables:
    """Each table has the throws of one to six dice. A dip is a stake at which one more step is worse."""

    def __init__(self, kinds: tuple[ThrowKind, ...]) -> None:
        self._kinds = kinds
        self.reach = max(map(_reach, kinds))
        self.whole = _table(kinds)
        self.far_from_dips = cache(self._far_from_dips)

    def near_a_dip(self, steps_away: int) -> list[Throws]:
        """Returns a table in which every throw that can pass the dip has all its keeps."""
        return self._whole_for_long_throws if steps_away >= _USUAL_REACH else self.whole

    @cached_property
    def _whole_for_long_throws(self) -> list[Throws]:
        short = tuple(kind for kind in self._kinds if _reach(kind) <= _USUAL_REACH)
        return _table((*greedy(short), *(kind for kind in self._kinds if _reach(kind) > _USUAL_REACH)))

    def _far_from_dips(self, fewest_rolled: int) -> list[Throws]:
        """Returns a table with only the richest keep for each number of dice left.

        A keep that leaves fewer than `fewest_rolled` dice is banked, so all such keeps count as leaving one.
        """
        kinds = []
        for dice, choices, ways in self._kinds:
            keeps = (KeepOutcome(left if left >= fewest_rolled else 1, steps) for left, steps in choices)
            kinds.append(ThrowKind(dice, tuple(sorted(keeps)), ways))
        return _table(greedy(tuple(kinds)))


@lru_cache(2)
def tables_of(kinds: tuple[ThrowKind, ...]) -> ThrowTables:
    return ThrowTables(kinds)


def _table(kinds: Iterable[ThrowKind]) -> list[Throws]:
    by_dice = [Throws() for _ in range(DICE)]
    for kind in kinds:
        by_dice[kind.dice - 1].add(kind)
    return by_dice


def _reach(kind: ThrowKind) -> int:
    """Returns the most steps that a kind of throw can score."""
    return max((choice.steps for choice in kind.choices), default=0)
