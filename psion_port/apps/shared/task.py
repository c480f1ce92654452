"""Long work that an app does a little of in each frame, and that puts its own results where they belong."""

from collections.abc import Iterator

from psion_port.apps.shared.thought import Thought
from psion_port.games.slices import Slices

# More than a coach gets, since no dice tumble meanwhile.
_SECONDS_A_FRAME = 0.008


class Task:
    def __init__(self) -> None:
        self._thought: Thought[bool] | None = None

    @property
    def busy(self) -> bool:
        return self._thought is not None

    def start(self, work: Iterator[None]) -> None:
        """In place of any that is under way."""
        self._thought = Thought(_to_the_end(work))

    def stop(self) -> None:
        self._thought = None

    def go_on(self) -> bool:
        """Says whether the work has just ended. Work that raises is dropped."""
        thought, self._thought = self._thought, None
        if thought is None or thought.go_on(_SECONDS_A_FRAME):
            return thought is not None
        self._thought = thought
        return False


def _to_the_end(work: Iterator[None]) -> Slices[bool]:
    yield from work
    return True
