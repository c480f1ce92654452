"""Farkle's rule sets: what a throw scores, and which of its dice may be set aside."""

from functools import lru_cache
from itertools import compress, product
from typing import NamedTuple

from psion_port.games.game import Kept, places_of
from psion_port.machine.dice import Dice

DICE = 6
LIMITS = (2000, 4000, 6000, 8000, 10000)
PLAYER_COUNTS = range(2, 10)
# Every score is a multiple of this.
STEP = 50


class Rules(NamedTuple):
    name: str
    # What a first pass needs.
    opening: int
    # By face from 1: what one die scores, and what three alike do.
    singles: tuple[int, ...]
    triples: tuple[int, ...]
    # For four, five and six alike. Without these, such dice score as triples and singles.
    big_sets: tuple[int, ...] = ()
    # Patterns of all six dice. 0 is no pattern.
    straight: int = 0
    three_pairs: int = 0
    four_and_pair: int = 0
    two_triples: int = 0
    # When a player banks the limit, each other player has one last turn.
    last_round: bool = False

    def points(self, dice: Dice) -> int:
        return _scoring(self, tuple(sorted(dice)))[0]

    def point_dice(self, dice: Dice) -> Kept:
        """The dice that score. Where only some of a face do, they are the leftmost."""
        scoring = _scoring(self, tuple(sorted(dice)))[1]
        return tuple(dice[:place].count(face) < scoring.count(face) for place, face in enumerate(dice))

    def all_score(self, dice: Dice) -> bool:
        return len(_scoring(self, tuple(sorted(dice)))[1]) == len(dice)

    def legal_keeps(self, dice: Dice) -> list[Kept]:
        """One way to set aside each choice of faces in which every die scores, most dice first."""
        point_dice = self.point_dice(dice)
        scoring = faces_of(dice, point_dice)
        choices: list[Dice] = [()]
        for face in sorted(set(scoring)):
            counts = range(scoring.count(face), -1, -1)
            choices = [faces + (face,) * count for faces in choices for count in counts]
        legal = sorted((faces for faces in choices if faces and self.all_score(faces)), key=len, reverse=True)
        return [places_of(faces, dice, point_dice) for faces in legal]

    def picked(self, dice: Dice, kept: Kept, place: int) -> Kept:
        """What is set aside once a point die is returned or taken back, with the fewest that must follow."""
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
RULE_SETS = {rules.name: rules for rules in (ORIGINAL, BOXED)}


def faces_of(dice: Dice, kept: Kept) -> Dice:
    return tuple(compress(dice, kept))


def dice_left(thrown: int, kept: int) -> int:
    """How many dice the next throw has. Once all have scored, all six are thrown again."""
    return thrown - kept or DICE


@lru_cache(1024)
def _scoring(rules: Rules, dice: Dice) -> tuple[int, Dice]:
    """The points of some sorted dice, and those of them that score."""
    counts = {face: dice.count(face) for face in dice}
    patterns: dict[tuple[int, ...], int] = {
        (1,) * DICE: rules.straight,
        (2, 2, 2): rules.three_pairs,
        (2, 4): rules.four_and_pair,
        (3, 3): rules.two_triples,
    }
    if pattern := patterns.get(tuple(sorted(counts.values()))):
        return pattern, dice
    points, scoring = 0, list[int]()
    for face, count in counts.items():
        single, (triples, odd) = rules.singles[face - 1], divmod(count, 3)
        if count > 3 and rules.big_sets:
            points += rules.big_sets[count - 4]
            scoring += [face] * count
        else:
            points += triples * rules.triples[face - 1] + odd * single
            scoring += [face] * (count if single else count - odd)
    return points, tuple(scoring)
