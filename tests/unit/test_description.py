"""A screen whose description is refused is still told, drawn and left."""

from psion_port.apps import system
from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import MemoryDrive
from psion_port.machine.machine import Machine
from psion_port.shell.app import App
from psion_port.shell.events import Start, Tap
from psion_port.shell.programs import AppEntry, Program
from psion_port.shell.shell import Shell


def refuse(*_):
    raise Refused("Still at work")


class Stubborn(App):
    title = "Stubborn"
    help_topics = draw_screen = situation = readouts = report = pad = after_action = refuse
    focus = property(refuse)

    def declare_cards(self):
        return []


def test_a_refusal_while_describing_reaches_no_host():
    stubborn = Program("farkle", (AppEntry("farkle", f"{__name__}:Stubborn"),))
    shell = Shell(Machine(MemoryDrive(), DiceCup(1)), [system.PROGRAM, stubborn], Start("farkle"))
    shell.step(0)
    line = script.report(shell)
    assert "Still at work" in line["text"] and "Still at work." in line["events"]
    assert (line["game"], line["focus"], shell.readouts) == (None, None, [])
    shell.post(Tap(shell.pad[0].name))
    shell.step(1)
    assert script.report(shell)["app"] == "system"
