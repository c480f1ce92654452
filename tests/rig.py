"""Drives the whole machine in this process, the way `psion-port script` does."""

import json
import time

from psion_port.apps import PROGRAMS
from psion_port.apps.farkle import save as farkle_save
from psion_port.apps.shared import shareware
from psion_port.apps.yahtzee import save as yahtzee_save
from psion_port.hosts.headless import script
from psion_port.machine.clock import Clock
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import MemoryDrive
from psion_port.machine.machine import Machine
from psion_port.shell.events import Start, Tap
from psion_port.shell.shell import Shell

MORNING = time.struct_time((1996, 5, 17, 10, 9, 30, 4, 138, 0))

# One hand for each box from A to M. With the bonus they make 311.
GOOD_HANDS = "11123 22213 33312 44412 55512 66612 55542 66663 12346 23456 33355 44444 13466"
ALL_BOXES = "a b c d e f g h i j k l m"


def registered_drive(name="Ada"):
    drive = MemoryDrive()
    for save in (yahtzee_save, farkle_save):
        shareware.register(drive, save.FORMAT, name, print)
    return drive


class Rig:
    def __init__(self, program="system", dice="", drive=None, seed=1, **options):
        """The options are those of `Start`."""
        self.drive = drive or MemoryDrive()
        cup = DiceCup(seed, map(int, dice.replace(" ", "")))
        self.machine = Machine(self.drive, cup, Clock(lambda: MORNING))
        self.shell = Shell(self.machine, PROGRAMS, Start(program, **{"replaces": True} | options))
        self.shell.reopens_menu = False
        script.settle(self.shell)

    def post(self, event):
        self.shell.take_events()
        self.shell.post(event)
        script.settle(self.shell)
        return self

    def press(self, keys):
        for word in keys.split():
            self.post(script.parse_key(word))
        return self

    def tap(self, keys):
        """Presses keys within one real frame, leaving animations and computers to take their time."""
        if self.shell.notices.linger:
            # Straight after `press`, the same key would be the second half of a double press.
            self.wait(1)
        for word in keys.split():
            self.shell.post(script.parse_key(word))
        self.shell.step(0)
        return self

    def place_of(self, text):
        ink = next(drawn.ink for drawn in reversed(self.machine.lcd.texts) if drawn.text == text)
        return f"click:{ink.x + ink.width // 2},{ink.y + ink.height // 2}"

    def click(self, text):
        return self.press(self.place_of(text))

    def touch(self, label, x=0, y=0):
        """Taps the button of the pad that has this label."""
        (button,) = (each for each in self.shell.pad if each.label == label)
        return self.post(Tap(button.name, x, y))

    def type(self, text):
        return self.press(" ".join("space" if character == " " else character for character in text))

    def dismiss(self):
        while self.dialog in ("about", "nag"):
            self.press("enter")
        return self

    def register(self, name="Ada"):
        """Registers, starting at the dialog that asks for a name."""
        code = shareware.code_for(self.shell.app.title, name)
        return self.type(name).press("enter").type(code).press("enter")

    def play_yahtzee_to_the_end(self):
        for box in ALL_BOXES.split():
            if self.game["boxes"][box] is None:
                self.press(box)
                if self.dialog == "confirm":
                    self.press("y")
        return self

    def wait(self, seconds):
        """Runs real frames, and returns how many of them had a new picture."""
        self.shell.notices.linger = False
        return sum(self.shell.step(1 / 60) for _ in range(round(seconds * 60)))

    def says(self, words):
        return any(words in text for text in self.text)

    def pixels(self):
        return bytes(self.machine.lcd.pixels())

    def field(self, name):
        """Returns a field of the line that `script` would print now."""
        report = script.report(self.shell)
        # Looking must not use the sentences up.
        self.shell.notices.say(*report["events"])
        return json.loads(json.dumps(report[name]))

    app = property(lambda self: self.field("app"))
    dialog = property(lambda self: self.field("dialog"))
    text = property(lambda self: self.field("text"))
    game = property(lambda self: self.field("game"))
    coach = property(lambda self: self.field("coach"))
    tutor = property(lambda self: self.field("tutor"))
    study = property(lambda self: self.field("study"))
    events = property(lambda self: self.field("events"))
    focus = property(lambda self: self.field("focus"))


def yahtzee(dice="", drive=None, seed=1):
    return Rig("yahtzee", dice, drive, seed).dismiss()


def farkle(dice="", players="Ann,Bob", limit=10000, drive=None, seed=1, start=True, **options):
    """Returns a new game. Without `start`, a computer in the first seat moves in its own time."""
    rig = Rig("farkle", dice, drive, seed, players=tuple(players.split(",")), limit=limit, **options)
    if start:
        return rig.press("enter")
    rig.tap("enter").wait(0.5)
    return rig


def table(dice="", players="Ann,Bob", drive=None, seed=1, **options):
    return Rig("yahtzee", dice, drive, seed, players=tuple(players.split(",")), **options).dismiss()
