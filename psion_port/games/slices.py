"""Work that is done a short slice at a time, so that no frame waits for all of it."""

from collections.abc import Callable, Generator
from functools import lru_cache, wraps
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
# It yields after each slice, and returns the answer.
Slices = Generator[None, None, T]


def finish(slices: Slices[T]) -> T:
    """Does all the work at once."""
    try:
        while True:
            next(slices)
    except StopIteration as end:
        answer: T = end.value
        return answer


def remembered(most: int) -> Callable[[Callable[P, Slices[T]]], Callable[P, Slices[T]]]:
    """Caches sliced work. A caller may stop part way, and the next one carries on from there."""

    def decorate(work: Callable[P, Slices[T]]) -> Callable[P, Slices[T]]:
        @lru_cache(most)
        def progress(*args: P.args, **kwargs: P.kwargs) -> _Progress[T]:
            return _Progress(lambda: work(*args, **kwargs))

        @wraps(work)
        def resume(*args: P.args, **kwargs: P.kwargs) -> Slices[T]:
            return progress(*args, **kwargs).resume()  # type: ignore[arg-type]

        return resume

    return decorate


class _Progress(Generic[T]):
    def __init__(self, start: Callable[[], Slices[T]]) -> None:
        self._start = start
        self._slices = start()
        self._answer: list[T] = []

    def resume(self) -> Slices[T]:
        while not self._answer:
            try:
                next(self._slices)
            except StopIteration as end:
                self._answer.append(end.value)
            except BaseException:
                # A generator that has raised is spent.
                self._slices = self._start()
                raise
            yield
        return self._answer[0]
