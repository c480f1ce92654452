"""Every screen and dialog, by name."""

from functools import partial

from psion_port.machine.drive import MemoryDrive
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, yahtzee

WIDEST_NAMES = ",".join(
    ["WWWWWWWWWWWW", "MMMMMMMMMMMM"] * 2 + ["Bartholomäus", "Zoë", "Æ" * 12, "Ann", "Ann"]
)


def _mid_game():
    return yahtzee("11123 44452 23456 55542 33344 12 ").press("a d j g")


def _finished(drive=None):
    return yahtzee(GOOD_HANDS, drive).press(ALL_BOXES)


def _full_table():
    rig = yahtzee(GOOD_HANDS * 5, registered_drive()).press("diamond")
    for name in ("WWWWWWWWWW", "Zoë", "Lieuwe", "Ada", "Bob"):
        rig.press(ALL_BOXES).type(name).press("enter enter")
        rig.press("diamond" * (name == "Zoë") + " psion-n")
    return rig


def _damaged():
    drive = MemoryDrive()
    drive.files["yahtzee.ini"] = b"[Yahtzee]"
    return Rig("yahtzee", drive=drive)


def _tumbling():
    rig = _mid_game().press("1 2 3")
    rig.device.app.act(rig.device.app._roll)
    rig.device.app.tumble._poses = [(face, 9 * face - 20) for face in range(1, 6)]
    rig.device.redraw()
    return rig


def _computers(players, limit):
    return farkle(players=players, limit=limit, drive=registered_drive(), seed=4)


def _nine_players():
    return farkle("111234 222333 111666 444555 111222".replace(" ", "") * 2, WIDEST_NAMES).press(
        "enter p " * 8
    )


def _help(rig, topic):
    return rig().press("help " + "down " * topic + "enter")


def _menu(rig, card):
    return rig().press("menu " + "right " * card)


SCENES = {
    "system": Rig,
    "system-running": lambda: yahtzee().press("system right control-menu"),
    "system-no-status": lambda: Rig().press("control-menu control-menu word"),
    "system-about": lambda: Rig().press("psion-a"),
    "system-screen": lambda: Rig().press("psion-l"),
    "system-list": lambda: Rig().press("psion-l tab"),
    "system-sound": lambda: Rig().press("psion-s down"),
    "system-off": lambda: Rig().press("psion-1"),
    "yahtzee-about": lambda: Rig("yahtzee"),
    "yahtzee-nag": lambda: Rig("yahtzee").press("enter"),
    "yahtzee-code": lambda: Rig("yahtzee").press("enter r Z o ë"),
    "yahtzee-register": lambda: Rig("yahtzee").press("enter r").type("W" * 16).press("enter 1 enter"),
    "yahtzee-play": lambda: _mid_game().press("1 2 3"),
    "yahtzee-tumble": _tumbling,
    "yahtzee-coach": lambda: _mid_game().press("diamond 1"),
    "yahtzee-coach-keep": lambda: yahtzee("33415").press("diamond 1"),
    "yahtzee-zero": lambda: _mid_game().press("l"),
    "yahtzee-options": lambda: _mid_game().press("psion-o"),
    "yahtzee-new": lambda: _mid_game().press("psion-n"),
    "yahtzee-undo-nag": lambda: _mid_game().press("psion-u"),
    "yahtzee-four-digits": lambda: yahtzee("66666" * 24 + "12346").press("l " * 22 + "f m enter enter enter"),
    "yahtzee-end-nag": _finished,
    "yahtzee-name": lambda: _finished(registered_drive()),
    "yahtzee-finished": lambda: _finished().press("enter enter enter"),
    "yahtzee-scores": lambda: _full_table().press("psion-h"),
    "yahtzee-over": lambda: _full_table().play_yahtzee_to_the_end(),
    "yahtzee-review": lambda: _mid_game().play_yahtzee_to_the_end().press("enter enter enter psion-v"),
    "yahtzee-damaged": _damaged,
    "farkle-about": lambda: Rig("farkle"),
    "farkle-players": lambda: Rig("farkle").press("enter"),
    "farkle-name": lambda: Rig("farkle").press("enter enter"),
    "farkle-nag": lambda: Rig("farkle").press("enter enter").type("computer").press("enter"),
    "farkle-limit": lambda: Rig("farkle").press("enter enter enter enter"),
    "farkle-start": farkle,
    "farkle-play": lambda: farkle("414642").press("enter"),
    "farkle-subtract": lambda: farkle("414642").press("enter s 4"),
    "farkle-farkle": lambda: farkle("414642 3").press("enter enter"),
    "farkle-coach": lambda: farkle("111234 162635", drive=registered_drive()).press(
        "enter p enter diamond 9"
    ),
    "farkle-nine": lambda: _nine_players().press("diamond enter"),
    "farkle-scores": lambda: farkle("111234").press("enter p tab"),
    "farkle-scores-nine": lambda: _nine_players().press("tab"),
    "farkle-quit": lambda: farkle().press("esc"),
    "farkle-level": lambda: farkle().press("psion-l"),
    "farkle-boss": lambda: farkle().press("b"),
    "farkle-race": lambda: _computers("computer,computer", 10000),
    "farkle-race-nine": lambda: _computers(",".join(["computer"] * 9), 4000),
    "farkle-race-wide": lambda: _nine_players().press("psion-v"),
    "farkle-won": lambda: _computers("computer,computer", 2000).press("enter"),
}
for program, rig, cards, topics in (
    ("system", Rig, 3, 4),
    ("yahtzee", yahtzee, 5, 5),
    ("farkle", farkle, 4, 6),
):
    SCENES[f"{program}-help"] = lambda rig=rig: rig().press("help")
    SCENES |= {f"{program}-menu-{card + 1}": partial(_menu, rig, card) for card in range(cards)}
    SCENES |= {f"{program}-help-{topic + 1}": partial(_help, rig, topic) for topic in range(topics)}
