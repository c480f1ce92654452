"""A game that an early release saved without its moves is offered nothing that needs them."""

from pathlib import Path

from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Start
from tests.rig import Rig

RELEASED = Path(__file__).parents[1] / "released" / "version-1"


def offered(rig):
    return {each.label for each in (*rig.shell.app.commands, *rig.shell.pad)}


def test_a_farkle_game_with_no_record_is_offered_no_review_but_the_next_game_is():
    drive = MemoryDrive()
    for file in RELEASED.rglob("farkle.*"):
        drive.write(file.name, file.read_bytes())
    rig = Rig("farkle", drive=drive).dismiss()
    while not rig.shell.app.saved.over:
        rig.press(rig.shell.app.moves()[-1]["keys"])
    assert rig.dialog == "race" and not offered(rig) & {"Review moves", "Copy link"}
    assert rig.press("esc psion-e").says("not recorded from its start")
    rig.post(Start("farkle", limit=2000))
    while not rig.shell.app.saved.game.sheet:
        rig.press(rig.shell.app.moves()[-1]["keys"])
    assert "Review moves" in offered(rig.press("psion-f y"))
