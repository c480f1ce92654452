"""What the machine does differently for a player with only a touch screen."""

import re

import pytest

from psion_port.apps import PROGRAMS
from psion_port.hosts.headless import script
from psion_port.machine.keys import RETRACT, Key
from psion_port.shell.events import Start, Tap
from tests.rig import Rig, farkle

APPS = [(program.name, entry.name) for program in PROGRAMS for entry in program.entries]
KEYS = re.compile(r"Psion-|\b(Enter|Esc|Tab|Space|Del|Delete|Shift|Alt|F\d+|[Pp]ress|keys?)\b|\bW shows")


def help_pages(rig):
    """Returns the words of each page of help, by its title."""
    pages = {}
    for button in rig.press("help").shell.pad[:-1]:
        pages[button.label] = " ".join(rig.post(Tap(button.name)).shell.take_events())
        rig.press("esc")
    return pages


@pytest.mark.parametrize("app", APPS, ids="-".join)
def test_help_on_a_phone_names_buttons_and_menu_items_but_no_key(app):
    rig = Rig().post(Start(*app))
    rig.shell.touch, rig.shell.case_shown, rig.shell.notices.name_keys = True, False, False
    pages = help_pages(rig)
    assert len(pages) > 2 and "Keys" not in pages
    in_menu = [command.label for command in rig.shell.app.commands] + ["System screen", "Control"]
    for title, words in pages.items():
        words = words.removeprefix(f"{title}.").replace("the case, whose keys", "")
        assert not KEYS.search(words), words
        for named in words.split("Menu > ")[1:]:
            assert named.startswith(tuple(in_menu)), named


def test_a_tablet_that_shows_the_case_has_help_for_its_keys():
    rig = farkle()
    rig.shell.touch = True
    assert "Psion-T" in help_pages(rig)["COMPUTER and the coach"]


@pytest.mark.parametrize(
    ("typed", "taken_back", "corrected", "name"),
    [
        ("Mary elizabeth", 9, "Elizabeth", "Mary Elizabe"),
        ("Al Strauß", 6, "Strauss", "Al Strauss"),
        ("Al 🎲bo", 3, "Bo", "Al Bo"),
        ("zoe", 3, "Zoë", "Zoë"),
    ],
)
def test_autocorrect_takes_back_only_what_its_word_put_in_the_field(typed, taken_back, corrected, name):
    rig = farkle().press("psion-n enter")
    keys = [
        *(Key("", each) for each in typed),
        *[RETRACT] * taken_back,
        *(Key("", each) for each in corrected),
    ]
    for key in keys:
        rig.shell.post(key)
    script.settle(rig.shell)
    assert rig.shell.focus == f"Name: {name}"


def test_farkle_names_no_key_while_dice_are_subtracted():
    rig = farkle("162635")
    rig.shell.touch = True
    for keys in ("diamond enter", "s", "2 4"):
        assert not any(KEYS.search(text) for text in rig.press(keys).text if " " in text)
