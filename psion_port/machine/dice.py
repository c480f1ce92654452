"""Where throws come from."""

from collections import deque
from collections.abc import Callable, Iterable
from random import Random

Dice = tuple[int, ...]
Throw = Callable[[int], Dice]

FACES = range(1, 7)
# The face of a real die that has not yet been typed.
BLANK = 0


class DiceCup:
    """The cup hands out the given faces first, and then a random stream."""

    def __init__(self, seed: int | None = None, faces: Iterable[int] = ()) -> None:
        self._random = Random(seed)
        self._faces = deque(faces)

    def throw(self, count: int) -> Dice:
        return tuple(self._faces.popleft() if self._faces else self._random_face() for _ in range(count))

    def _random_face(self) -> int:
        # Of Random's methods, only random() keeps its sequence from one Python to the next.
        return 1 + int(self._random.random() * 6)


def blanks(count: int) -> Dice:
    """Throws for a person who has real dice."""
    return (BLANK,) * count


def count_of_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def spell(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))
