"""The page's side in Python: keys and addresses. These need no browser."""

import pytest

from psion_port.apps import PROGRAMS
from psion_port.hosts.headless import script
from psion_port.hosts.page import address
from psion_port.hosts.page.drive import BrowserDrive
from psion_port.hosts.page.keys import translate
from psion_port.machine.keys import Key
from psion_port.shell.events import Start
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, table


@pytest.mark.parametrize(
    ("event", "key"),
    [
        (("N", "KeyN", 78, False, False), Key("n", "N")),
        (("n", "KeyN", 78, True, False), Key("n", psion=True)),
        (("Dead", "KeyN", 229, True, False), Key("n", psion=True)),
        (("ø", "KeyO", 79, True, False), Key("o", "ø", psion=True)),
        (("≤", "Comma", 188, True, False), Key(",", "≤", psion=True)),
        ((",", "KeyM", 188, True, False), Key(",", psion=True)),
        ((".", "Comma", 190, True, False), Key(".", psion=True)),
        (("∞", "KeyM", 188, True, False), Key(",", "∞", psion=True)),
        (("@", "KeyL", 76, True, False), Key("l", "@", psion=True)),
        (("a", "KeyQ", 65, False, False), Key("a", "a")),
        (("é", "Digit2", 50, False, False), Key("2", "é")),
        (("End", "Numpad1", 35, False, False), Key("1", "1")),
        (("ф", "KeyA", 65, False, False), Key("a", "ф")),
        (("F9", "F9", 120, False, True), Key("menu", control=True)),
        (("CapsLock", "CapsLock", 20, False, False), None),
    ],
)
def test_browser_keys_on_any_layout(event, key):
    assert translate(*event) == key


def go(rig, text, revisited=False):
    address.follow(rig.shell, text, revisited)
    script.settle(rig.shell)
    return rig


def test_every_app_has_an_address_that_leads_back_to_it():
    rig, written = Rig(), {}
    for program in PROGRAMS:
        for entry in program.entries:
            rig.post(Start(program.name, entry.name))
            written[address.address_of(rig.shell)] = rig.shell.front
    assert written.keys() >= {"", "yahtzee", "yahtzee-table", "daily", "farkle", "farkle-study"}
    for text, app in written.items():
        assert go(Rig(drive=rig.drive), text.upper(), revisited=True).shell.front == app


def test_a_link_to_yahtzee_resumes_the_table_but_back_finds_the_solo_game():
    drive = table().drive
    assert go(Rig(drive=drive), "yahtzee").shell.front == ("yahtzee", "table")
    assert go(Rig(drive=drive), "yahtzee", revisited=True).shell.front == ("yahtzee", "yahtzee")


def test_an_address_that_means_nothing_changes_nothing():
    rig = farkle()
    assert [address.address_of(go(rig, text).shell) for text in ("review", "nonsense")] == ["farkle"] * 2


def finished_farkle():
    return farkle("111111", limit=2000).press("enter p esc psion-e")


def test_a_review_has_the_address_of_its_link():
    link = address.address_of(finished_farkle().shell)
    assert link.startswith("review=A")
    rig = go(Rig(), link)
    assert (rig.shell.front, address.address_of(rig.shell)) == (("farkle", "study"), link)
    assert address.address_of(rig.press("esc").shell) == "farkle-study"


@pytest.mark.parametrize("kind", ["name", "link"])
def test_an_address_asks_before_it_opens_a_program_that_was_removed(kind):
    text = "farkle" if kind == "name" else address.address_of(finished_farkle().shell)
    rig = Rig().press("right psion-/ y")
    assert go(rig, text).says("Install Farkle?")
    assert (rig.press("n").shell.front[0], rig.shell.settings.removed) == ("system", {"farkle"})
    assert (go(rig, text).press("y").shell.front[0], rig.shell.settings.removed) == ("farkle", set())


def test_blocked_storage_is_told_of_once():
    class Blocked:
        @property
        def localStorage(self):
            raise RuntimeError("SecurityError")

    rig = Rig(drive=BrowserDrive(Blocked()), dice=GOOD_HANDS)
    heard = rig.shell.take_events()
    for key in f"enter enter enter {ALL_BOXES} enter enter enter psion-w psion-l y d system psion-f".split():
        heard += rig.press(key).shell.take_events()
    assert len([sentence for sentence in heard if "blocks storage" in sentence]) == 1
