"""No press acts on what its player has had no time to see.

The second half of a double press is an echo, if the first half brought up something new. So is a press in a
steady run that was hurrying COMPUTER, once COMPUTER has finished. And any press that comes just as COMPUTER
finishes by itself was meant for what was on the screen before.
"""

import math

from psion_port.machine.keys import Key
from psion_port.shell.events import Click, Press, Tap

DOUBLE_SECONDS = 0.3
RUN_SECONDS = 0.9
# How far a mouse or a finger may stray between the two halves.
_CLICK_PIXELS, _TAP_PIXELS = 12, 44


class Echoes:
    def __init__(self) -> None:
        self._first: Press = Key("")
        self._until = 0.0
        self._handed_over = -math.inf
        self.in_a_run = False

    def note_handover(self, now: float) -> None:
        self._handed_over = now

    def is_early(self, now: float) -> bool:
        return now < self._handed_over + DOUBLE_SECONDS

    def note(self, press: Press, now: float, brought_up: bool, hurried: bool) -> None:
        self._first, self.in_a_run = press, hurried
        self._until = now + (RUN_SECONDS if hurried else DOUBLE_SECONDS if brought_up else 0)

    def is_echo(self, press: Press, now: float, would_hurry: bool) -> bool:
        if now >= self._until or not _alike(press, self._first) or (self.in_a_run and would_hurry):
            return False
        if self.in_a_run:
            self._until = now + RUN_SECONDS
        return True


def _alike(one: Press, other: Press) -> bool:
    if isinstance(one, Key) and isinstance(other, Key):
        return one.chord == other.chord
    if isinstance(one, Click) and isinstance(other, Click):
        return math.dist(one, other) <= _CLICK_PIXELS
    if isinstance(one, Tap) and isinstance(other, Tap):
        return math.dist((one.x, one.y), (other.x, other.y)) <= _TAP_PIXELS
    return False
