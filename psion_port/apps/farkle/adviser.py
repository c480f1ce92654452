"""Gets the coach's advice a little at a time, so that no frame waits for all of it."""

from collections.abc import Iterator
from itertools import islice

from psion_port.games.farkle import coach
from psion_port.games.farkle.game import Game

# Few enough that a frame stays short in a browser.
_SLICES_A_FRAME = 2


class Adviser:
    def __init__(self, game: Game | None) -> None:
        self.game = game
        self.advice: coach.Advice | None = None
        self._work: Iterator[None] | None = coach.think(game) if game else None

    @property
    def thinking(self) -> bool:
        return self._work is not None

    def think(self, to_the_end: bool) -> bool:
        """Says whether this finished the work. A SolutionError ends it, with no advice."""
        work, self._work = self._work, None
        if work is None or self.game is None:
            return False
        slices = None if to_the_end else _SLICES_A_FRAME
        if sum(1 for _ in islice(work, slices)) == slices:
            self._work = work
            return False
        self.advice = coach.advise(self.game)
        return True
