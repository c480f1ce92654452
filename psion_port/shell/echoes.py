"""No press acts on what its player has had no time to see.

The second half of a double press is an echo, if the first half brought up something new. So is a press in a
steady run that was hurrying COMPUTER, once COMPUTER has finished. And any press that comes just as COMPUTER
finishes by itself was meant for what was on the screen before.

Presses are timed by when they were made, which on a busy machine is well before they are obeyed.
"""

import math

from psion_port.machine.keys import Key
from psion_port.shell.events import Click, Press, Tap

DOUBLE_SECONDS = 0.3
# Dice take longer to read than a dialog does, and a throw cannot be taken back.
THROW_SECONDS = 0.5
RUN_SECONDS = 0.9
# How far a mouse or a finger may stray between the two halves.
_CLICK_PIXELS, _TAP_PIXELS = 12, 44


class Echoes:
    def __init__(self) -> None:
        self._first: Press = Key("")
        self._until = -math.inf
        self._handed_over = -math.inf
        self.in_a_run = False

    def note_handover(self, now: float) -> None:
        self._handed_over = now

    def is_early(self, made_at: float) -> bool:
        return made_at < self._handed_over + DOUBLE_SECONDS

    def note(self, press: Press, made_at: float, now: float, seconds: float, hurried: bool) -> None:
        """Notes a press that has just been obeyed, whose like is to be dropped for so many seconds."""
        self._first, self.in_a_run = press, hurried
        seconds = RUN_SECONDS if hurried else seconds
        # However long after the first it came, a press that was made before now has not seen its outcome.
        self._until = max(made_at + seconds, now) if seconds else -math.inf

    def is_echo(self, press: Press, made_at: float, would_hurry: bool) -> bool:
        if made_at >= self._until or not _alike(press, self._first) or (self.in_a_run and would_hurry):
            return False
        if self.in_a_run:
            self._until = made_at + RUN_SECONDS
        return True


def _alike(one: Press, other: Press) -> bool:
    if isinstance(one, Key) and isinstance(other, Key):
        return one.chord == other.chord
    if isinstance(one, Click) and isinstance(other, Click):
        return math.dist(one, other) <= _CLICK_PIXELS
    if isinstance(one, Tap) and isinstance(other, Tap):
        return math.dist((one.x, one.y), (other.x, other.y)) <= _TAP_PIXELS
    return False
