"""Plays the buzzer through one of Pyxel's channels."""

import math

import pyxel

from psion_port.machine.buzzer import LOUD, QUIET, Buzzer, Note, Tune

_CHANNEL = 0
# With the channel at full gain, these peak at about -24 and -12 dBFS.
_LEVELS = {QUIET: 26, LOUD: 104}


def to_mml(tune: Tune, volume: int) -> str:
    """Returns a tune as a square wave. A whole note is a second, and each pitch is in cents from A."""
    return f"T240 @1 O4 V{_LEVELS[volume]} " + " ".join(map(_note_mml, tune))


def sound(buzzer: Buzzer) -> None:
    if request := buzzer.take():
        pyxel.stop(_CHANNEL)
        if request[0]:
            pyxel.channels[_CHANNEL].gain = 1
            pyxel.play(_CHANNEL, to_mml(*request))


def _note_mml(note: Note) -> str:
    cents_from_a = round(1200 * math.log2(note.hertz / 440))
    if not note.ticks:
        # Pyxel fades a note in over a millisecond, so no shorter pulse would reach its volume.
        return f"Y{cents_from_a} Q20 A192"
    # Pyxel 2.4.0 to 2.4.8 crash on a tie that does not repeat its note's letter.
    return f"Y{cents_from_a} Q100 " + "&".join(["A32"] * note.ticks)
