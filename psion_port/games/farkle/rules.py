"""Farkle's rule sets: what a throw scores, and which of its dice may be set aside."""

from collections import Counter
from functools import lru_cache
from itertools import compress, product
from typing import NamedTuple

from psion_port.games.farkle.house import House, fits_number, to_words
from psion_port.games.game import Kept, places_of
from psion_port.machine.dice import Dice

DICE = 6
# The original's limits.
LIMITS = (2000, 4000, 6000, 8000, 10000)
# Saves, records and solutions hold a limit's place here, so this may grow only at its end.
ALL_LIMITS = (*LIMITS, 5000)
PLAYER_COUNTS = range(2, 10)
# Every score is a multiple of this.
STEP = 50
RUNS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))
_DOUBLING = (2, 4, 8)


class Rules(NamedTuple):
    name: str
    # What a first pass needs.
    opening: int
    # By face from 1: what one die scores, and what three alike do.
    singles: tuple[int, ...]
    triples: tuple[int, ...]
    # Four, five and six alike score these points, or else these multiples of the three.
    # With neither, such dice score as triples and singles.
    big_sets: tuple[int, ...] = ()
    multiples: tuple[int, ...] = ()
    # Patterns of all six dice. 0 is no pattern.
    straight: int = 0
    three_pairs: int = 0
    four_and_pair: int = 0
    two_triples: int = 0
    # What each of RUNS scores, if they score.
    runs: tuple[int, ...] = ()
    # What every pass needs.
    minimum: int = 0
    # When a player banks the limit, each other player has one last turn.
    last_round: bool = False
    limits: tuple[int, ...] = tuple(sorted(ALL_LIMITS))
    # The choices that these rules were made from, if they are house rules.
    house: House | None = None

    @property
    def doubling(self) -> bool:
        return self.multiples == _DOUBLING

    @property
    def signature(self) -> str:
        """Returns the text whose checksum names these rules' solution. It must never change.

        Rules that older formats can hold have the long spelling under which their solutions were first saved.
        """
        house = self.house
        if house and not fits_number(house):
            return f"house {to_words(house)}"
        chosen = house and (
            f"House(ones={house.ones}, sets={house.sets!r}, straight={house.straight}, pairs={house.pairs}, "
            f"triples={house.triples}, opening={house.opening}, last={house.last!r})"
        )
        return (
            f"Rules(name={self.name!r}, opening={self.opening}, singles={self.singles}, "
            f"triples={self.triples}, big_sets={self.big_sets}, doubling={self.doubling}, "
            f"straight={self.straight}, three_pairs={self.three_pairs}, four_and_pair={self.four_and_pair}, "
            f"two_triples={self.two_triples}, last_round={self.last_round}, limits={self.limits}, "
            f"house={chosen})"
        )

    def least_pass(self, banked: int) -> int:
        """Returns the fewest points for a pass by a player who has banked so many, or 0 if any will do."""
        return self.minimum if banked > 0 else max(self.opening, self.minimum)

    def pass_needs(self, banked: int) -> str:
        """Says what `least_pass` asks, as in "A first pass needs 500"."""
        least = self.least_pass(banked)
        return f"{'Every' if least == self.minimum else 'A first'} pass needs {least}"

    def alike(self, face: int, count: int) -> int:
        """Returns what so many dice of one face score as a single group, or 0 if they are not one."""
        if count == 1:
            return self.singles[face - 1]
        if count == 3:
            return self.triples[face - 1]
        if count > 3 and self.multiples:
            return self.triples[face - 1] * self.multiples[count - 4]
        return self.big_sets[count - 4] if count > 3 and self.big_sets else 0

    def points(self, dice: Dice) -> int:
        """Returns the points of all the dice that can score. Fewer of them may be worth more."""
        return _scoring(self, tuple(sorted(dice)))[0]

    def point_dice(self, dice: Dice) -> Kept:
        """Says which dice score. Where only some of a face do, they are the leftmost."""
        return _point_dice(self, dice)

    def all_score(self, dice: Dice) -> bool:
        return len(_scoring(self, tuple(sorted(dice)))[1]) == len(dice)

    def choices(self, dice: Dice) -> tuple[Dice, ...]:
        """Lists each choice of faces in which every die scores, most dice first. Its faces ascend."""
        return _choices(self, _scoring(self, tuple(sorted(dice)))[1])

    def legal_keeps(self, dice: Dice) -> list[Kept]:
        """Lists one way to set aside each of the `choices`."""
        point_dice = self.point_dice(dice)
        return [places_of(faces, dice, point_dice) for faces in self.choices(dice)]

    def richest(self, faces: Dice) -> Dice:
        """Returns the part of these scoring dice that is worth most. Of equal parts, it is the largest."""
        return _richest(self, faces)

    def picked(self, dice: Dice, kept: Kept, place: int) -> Kept:
        """Returns the keep after one point die changes sides, along with the fewest that must follow it."""
        taking = not kept[place]
        movable = [scores and was != taking for scores, was in zip(self.point_dice(dice), kept, strict=True)]
        sides = [(was, taking) if moves else (was,) for was, moves in zip(kept, movable, strict=True)]
        sides[place] = (taking,)

        def upheaval(after: Kept) -> tuple[int, int]:
            moved = [other for other in range(len(dice)) if after[other] != kept[other]]
            # Six alike part into their left and right threes.
            return len(moved), sum(other // 3 != place // 3 for other in moved)

        return min(
            (after for after in product(*sides) if self.all_score(faces_of(dice, after))), key=upheaval
        )


ORIGINAL = Rules(
    "original",
    opening=750,
    singles=(100, 0, 0, 0, 0, 50),
    triples=(1000, 200, 300, 400, 500, 600),
    straight=1500,
    limits=LIMITS,
)
BOXED = Rules(
    "boxed",
    opening=500,
    singles=(100, 0, 0, 0, 50, 0),
    triples=(300, 200, 300, 400, 500, 600),
    big_sets=(1000, 2000, 3000),
    straight=1500,
    three_pairs=1500,
    four_and_pair=1500,
    two_triples=2500,
    last_round=True,
)


def house_rules(house: House) -> Rules:
    return Rules(
        "house",
        opening=house.opening,
        singles=BOXED.singles,
        triples=(house.ones, *BOXED.triples[1:]),
        big_sets=BOXED.big_sets if house.sets == "fixed" else (),
        multiples={"double": _DOUBLING, "adding": (2, 3, 4)}.get(house.sets, ()),
        straight=house.straight,
        three_pairs=house.pairs,
        four_and_pair=house.pairs,
        two_triples=house.triples,
        runs=(500, 750) if house.runs == "yes" else (),
        minimum=house.minimum,
        last_round=house.last == "yes",
        house=house,
    )


HOUSE = house_rules(House())
# Any house rules go by the name and the place of the default ones.
RULE_SETS = {rules.name: rules for rules in (ORIGINAL, BOXED, HOUSE)}


def faces_of(dice: Dice, kept: Kept) -> Dice:
    return tuple(compress(dice, kept))


def dice_left(thrown: int, kept: int) -> int:
    """Returns how many dice the next throw has. Once all have scored, all six are thrown again."""
    return thrown - kept or DICE


# Replaying a game and then judging it ask several times about each of its throws.
@lru_cache(512)
def _point_dice(rules: Rules, dice: Dice) -> Kept:
    unplaced, marks = list(_scoring(rules, tuple(sorted(dice)))[1]), []
    for face in dice:
        marks.append(face in unplaced)
        if face in unplaced:
            unplaced.remove(face)
    return tuple(marks)


@lru_cache(512)
def _choices(rules: Rules, scoring: Dice) -> tuple[Dice, ...]:
    parts: list[Dice] = [()]
    for face in sorted(set(scoring)):
        counts = range(scoring.count(face), -1, -1)
        parts = [faces + (face,) * count for faces in parts for count in counts]
    return tuple(
        sorted((faces for faces in parts if faces and rules.all_score(faces)), key=len, reverse=True)
    )


@lru_cache(512)
def _richest(rules: Rules, faces: Dice) -> Dice:
    return max(rules.choices(faces), key=rules.points)


@lru_cache(1024)
def _scoring(rules: Rules, dice: Dice) -> tuple[int, Dice]:
    """Returns the points of some sorted dice, and those of them that score.

    Of all the ways to read the dice, it takes the richest of those in which the most dice score.
    """
    readings = [_read_as_groups(rules, dice)]
    patterns: dict[tuple[int, ...], int] = {
        (1,) * DICE: rules.straight,
        (2, 2, 2): rules.three_pairs,
        (2, 4): rules.four_and_pair,
        (3, 3): rules.two_triples,
    }
    if pattern := patterns.get(tuple(sorted(map(dice.count, set(dice))))):
        readings.append((pattern, dice))
    for run, worth in zip(RUNS, rules.runs, strict=False):
        if set(dice).issuperset(run):
            points, scoring = _read_as_groups(rules, tuple((Counter(dice) - Counter(run)).elements()))
            readings.append((worth + points, tuple(sorted(run + scoring))))
    return max(readings, key=lambda reading: (len(reading[1]), reading[0]))


def _read_as_groups(rules: Rules, dice: Dice) -> tuple[int, Dice]:
    """Returns the points and the scoring dice of some sorted dice, when each face is scored by itself."""
    points, scoring = 0, list[int]()
    for face in sorted(set(dice)):
        used, worth = _best_grouping(rules, face, dice.count(face))
        points += worth
        scoring += [face] * used
    return points, tuple(scoring)


@lru_cache(256)
def _best_grouping(rules: Rules, face: int, count: int) -> tuple[int, int]:
    """Returns the most of these equal dice that can score, and the most points that so many make."""
    groupings = [(0, 0)]
    for size in range(1, count + 1):
        if points := rules.alike(face, size):
            used, worth = _best_grouping(rules, face, count - size)
            groupings.append((size + used, points + worth))
    return max(groupings)
