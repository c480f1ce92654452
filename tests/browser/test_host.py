"""The page's side in Python: keys and addresses. These need no browser."""

import pytest

from psion_port.hosts.page.keys import translate
from psion_port.hosts.page.window import start_for
from psion_port.machine.keys import Key
from psion_port.shell.events import Start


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


def test_addresses():
    assert start_for("Farkle") == Start("farkle")
    assert start_for("daily") == Start("yahtzee", "daily")
    assert start_for("review=aB%7E-_").record == "aB~-_"
    assert [start_for(address) for address in ("", "review", "nonsense")] == [None] * 3
