"""A coach's or COMPUTER's answer, worked out a little at a time so that no frame waits for all of it."""

import time
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

_SECONDS_A_FRAME = 0.006


class Thought(Generic[T]):
    """`slices` does the heavy work, after which `conclude` is quick."""

    def __init__(self, slices: Iterator[None], conclude: Callable[[], T]) -> None:
        self._slices, self._conclude = slices, conclude
        self.answer: T | None = None

    def go_on(self) -> bool:
        """Says whether there is an answer now."""
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        for _ in self._slices:
            if time.perf_counter() > deadline:
                return False
        self.finish()
        return True

    def finish(self) -> T:
        if self.answer is None:
            self.answer = self._conclude()
        return self.answer
