"""What a key and an undo cost in a short and a very long game of Farkle with real dice."""

import time
from dataclasses import replace
from statistics import median

from psion_port.apps.farkle import save
from psion_port.machine.dice import blanks
from psion_port.machine.keys import Key
from tests.rig import Rig, farkle, registered_drive

_THROWS = 400, 4000
_RUNS = 15
# Each turn sets a 1 aside and then farkles, so the game never ends.
_TURN = (1, 2, 2, 3, 3, 4), (2, 2, 3, 3, 4)


def _after_throws(count):
    drive = farkle(drive=registered_drive(), real_dice=True).drive
    saved = save.FORMAT.peek(drive)
    game = saved.play.game
    for faces in _TURN * (count // len(_TURN)):
        game = game.roll(blanks).with_typed(faces)
    drive.write(save.FORMAT.name, save.FORMAT.encode(saved._replace(play=replace(saved.play, game=game))))
    return Rig("farkle", drive=drive).dismiss()


def _processor_milliseconds(rig, chord):
    """Times the frame that obeys a key, saves the game and draws it."""
    before = rig.drive.files[save.FORMAT.name]
    rig.wait(1)
    rig.shell.post(Key.from_chord(chord))
    start = time.thread_time()
    rig.shell.step(0)
    taken = time.thread_time() - start
    assert rig.drive.files[save.FORMAT.name] != before
    return 1000 * taken


def _throw_and_undo(rig):
    """Times the last face of a throw, and the undo that takes the throw back."""
    *faces, last = map(str, _TURN[0])
    rig.press(" ".join(faces))
    return _processor_milliseconds(rig, last), _processor_milliseconds(rig, "psion-u")


def main():
    rigs = [_after_throws(count) for count in _THROWS]
    runs = [[_throw_and_undo(rig) for rig in rigs] for _ in range(_RUNS)]
    for count, times in zip(_THROWS, zip(*runs, strict=True), strict=True):
        key, undo = map(median, zip(*times, strict=True))
        print(f"Real-dice Farkle at {count:,} throws: key {key:.1f} ms, undo {undo:.1f} ms", flush=True)
