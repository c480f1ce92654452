"""An answer that is worked out a little in each frame, so that no frame waits for all of it."""

import math
import time
from typing import Generic, TypeVar

from psion_port.games.slices import Slices

T = TypeVar("T")

_SECONDS_A_FRAME = 0.005


class Thought(Generic[T]):
    def __init__(self, slices: Slices[T]) -> None:
        self._slices = slices
        self.answer: T | None = None

    def go_on(self, seconds: float = _SECONDS_A_FRAME) -> bool:
        """Says whether there is an answer now."""
        deadline = time.perf_counter() + seconds
        while self.answer is None and time.perf_counter() < deadline:
            try:
                next(self._slices)
            except StopIteration as end:
                self.answer = end.value
                break
        return self.answer is not None

    def finish(self) -> None:
        self.go_on(math.inf)
