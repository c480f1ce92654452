"""The one-note buzzer."""

from typing import NamedTuple

VOLUMES = ("Off", "Quiet", "Loud")
OFF, QUIET, LOUD = range(3)


class Note(NamedTuple):
    divisor: int
    # In 1/32 of a second. With none, the note is a single pulse.
    ticks: int

    @property
    def hertz(self) -> float:
        return 512_000 / self.divisor


Tune = tuple[Note, ...]

KEY_CLICK: Tune = (Note(100, 0),)
BEEP: Tune = (Note(320, 3),)


class Buzzer:
    """The buzzer holds the tune for the host to start. A new one replaces it, and an empty one is silence."""

    def __init__(self) -> None:
        self._next: tuple[Tune, int] | None = None

    def play(self, tune: Tune, volume: int) -> None:
        if volume != OFF:
            self._next = tune, volume

    def hush(self) -> None:
        self._next = (), OFF

    def take(self) -> tuple[Tune, int] | None:
        taken, self._next = self._next, None
        return taken
