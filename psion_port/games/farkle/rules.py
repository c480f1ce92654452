"""What a throw scores, and which of its dice may be set aside."""

from itertools import compress

from psion_port.machine.dice import FACES, Dice

# For each die of a throw, whether it is set aside.
Kept = tuple[bool, ...]

DICE = 6
LIMITS = (2000, 4000, 6000, 8000, 10000)
PLAYER_COUNTS = range(2, 10)
OPENING = 750
# Every score is a multiple of this.
STEP = 50

SINGLE_POINTS = {1: 100, 6: 50}
STRAIGHT_POINTS = 1500


def set_points(face: int) -> int:
    return 1000 if face == 1 else face * 100


def is_straight(dice: Dice) -> bool:
    return len(set(dice)) == DICE


def points(dice: Dice) -> int:
    if is_straight(dice):
        return STRAIGHT_POINTS
    groups = ((face, *divmod(dice.count(face), 3)) for face in FACES)
    return sum(sets * set_points(face) + odd * SINGLE_POINTS.get(face, 0) for face, sets, odd in groups)


def point_dice(dice: Dice) -> Kept:
    """The dice that score. Of four or five alike, the leftmost three make the set."""
    return tuple(
        is_straight(dice) or face in SINGLE_POINTS or dice[:place].count(face) < dice.count(face) // 3 * 3
        for place, face in enumerate(dice)
    )


def faces_of(dice: Dice, kept: Kept) -> Dice:
    return tuple(compress(dice, kept))


def dice_left(thrown: int, kept: int) -> int:
    """How many dice the next throw has. Once all have scored, all six are thrown again."""
    return thrown - kept or DICE


def picked(dice: Dice, kept: Kept, place: int) -> Kept:
    """The dice set aside after a point die is returned or taken back, with those that go with it."""
    face, taking = dice[place], not kept[place]
    if face in SINGLE_POINTS:
        group = [place]
    elif is_straight(dice):
        group = list(range(DICE)) if taking else [place]
    else:
        alike = [other for other, other_face in enumerate(dice) if other_face == face]
        first = alike.index(place) // 3 * 3
        group = alike[first : first + 3]
    kept = tuple(taking if other in group else was for other, was in enumerate(kept))
    if is_straight(dice) and not all(kept):
        return tuple(was and other in SINGLE_POINTS for other, was in zip(dice, kept, strict=True))
    return kept


def legal_keeps(dice: Dice) -> list[Kept]:
    """One way to set aside each choice of faces that SUBTRACT can reach, most dice first."""
    everything = point_dice(dice)
    keeps = [everything] if any(everything) else []
    seen = {tuple(sorted(faces_of(dice, everything))), ()}
    for kept in keeps:
        for place in reversed(list(compress(range(len(dice)), kept))):
            fewer = picked(dice, kept, place)
            faces = tuple(sorted(faces_of(dice, fewer)))
            if faces not in seen:
                seen.add(faces)
                keeps.append(fewer)
    return sorted(keeps, key=sum, reverse=True)
