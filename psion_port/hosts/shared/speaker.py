"""Plays the buzzer through one of Pyxel's channels."""

import math

import pyxel

from psion_port.machine.buzzer import LOUD, Buzzer, Tune

_CHANNEL = 0


def to_mml(tune: Tune, volume: int) -> str:
    """A square wave. At this tempo a whole note is a second, and each pitch is given in cents from A."""
    notes = (f"Y{round(1200 * math.log2(note.hertz / 440))} A32" + "&32" * (note.ticks - 1) for note in tune)
    return f"T240 Q100 @1 O4 V{96 if volume == LOUD else 28} " + " ".join(notes)


def sound(buzzer: Buzzer) -> None:
    if request := buzzer.take():
        pyxel.stop(_CHANNEL)
        if request[0]:
            pyxel.play(_CHANNEL, to_mml(*request))
