"""An app's timers, and the long work that it does a little of in each frame."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple, TypeVar

from psion_port.games.slices import Slices
from psion_port.machine.clock import NEVER, Clock

T = TypeVar("T")

# The share of a frame that work may take, and the smaller share for work that runs while dice tumble.
FRAME_SHARE, SMALL_FRAME_SHARE = 0.008, 0.005
# Work of up to a second, which the player can only wait for, takes most of each frame.
LARGE_FRAME_SHARE = 0.014


class _Timer(NamedTuple):
    when: float
    then: Callable[[], None]


class _Work(NamedTuple):
    # Its last slice hands the answer over.
    slices: Iterator[None]
    unseen: bool
    seconds: float


class Jobs:
    """Each job has an owner, such as a screen or the coach, and each owner has at most one job.

    `owner in jobs` says whether that job is still to end. Whatever shows "Busy" should ask that and keep
    no flag of its own, so that it cannot be left waiting for a job that was cancelled or that failed.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timers: dict[Hashable, _Timer] = {}
        self._work: dict[Hashable, _Work] = {}

    def __contains__(self, owner: Hashable) -> bool:
        return owner in self._timers or owner in self._work

    def start(
        self,
        owner: Hashable,
        work: Slices[T],
        then: Callable[[T], None] = lambda answer: None,
        *,
        unseen: bool = False,
        seconds: float = FRAME_SHARE,
    ) -> None:
        """Starts work in place of the owner's last job, and gives its answer to `then`.

        Work is done in the order of starting. Unseen work waits for all other, and its end redraws nothing.
        Work that raises is dropped.
        """

        def slices() -> Iterator[None]:
            answer = yield from work
            self.cancel(owner)
            then(answer)

        self.cancel(owner)
        self._work[owner] = _Work(slices(), unseen, seconds)

    def at(self, owner: Hashable, when: float, then: Callable[[], None]) -> None:
        """Sets a timer by the machine's clock, in place of the owner's last job."""
        self.cancel(owner)
        self._timers[owner] = _Timer(when, then)

    def cancel(self, owner: Hashable) -> None:
        self._timers.pop(owner, None)
        self._work.pop(owner, None)

    def advance(self, owner: Hashable) -> None:
        """Gives the owner's work its share of this frame now, so that a quick answer shows at once."""
        if owner in self._work:
            self._work_on(owner, self._work[owner].seconds)

    def finish(self, owner: Hashable) -> None:
        """Ends the owner's job now: does all the rest of its work, or rings its timer."""
        if owner in self._timers:
            self._timers.pop(owner).then()
        elif owner in self._work:
            self._work_on(owner, math.inf)

    @property
    def due(self) -> float:
        """Returns when `run` next has something to do."""
        return 0 if self._work else min((timer.when for timer in self._timers.values()), default=NEVER)

    def run(self) -> bool:
        """Rings one timer that is due, or else does a frame's work. Returns whether to redraw the screen."""
        ringing = [owner for owner, timer in self._timers.items() if timer.when <= self._clock.now]
        if ringing:
            self.finish(min(ringing, key=lambda owner: self._timers[owner].when))
            return True
        if not self._work:
            return False
        owner, work = min(self._work.items(), key=lambda job: job[1].unseen)
        return self._work_on(owner, work.seconds) and not work.unseen

    def _work_on(self, owner: Hashable, seconds: float) -> bool:
        """Returns whether the work has ended."""
        work, deadline = self._work[owner], time.perf_counter() + seconds
        try:
            for _ in work.slices:
                if self._work.get(owner) is not work or time.perf_counter() >= deadline:
                    return False
        except BaseException:
            if self._work.get(owner) is work:
                self.cancel(owner)
            raise
        return True
