"""What keys do in menus, dialogs, lists and text fields, as measured on the real machine."""

import pytest

from psion_port.hosts.headless.script import parse_key
from psion_port.machine.keys import Key
from psion_port.ui.dialog import Dialog
from psion_port.ui.editor import LineEditor
from psion_port.ui.fields import Choice, TextField
from psion_port.ui.menu import Menu
from tests import specimens
from tests.rig import Rig

OPTIONS = ["Do", "Ee", "Fo", "Doo"]


def after(layer, keys):
    for word in keys.split():
        layer.press(parse_key(word))
    return layer


def settings():
    return Dialog("test", "Test", [Choice(prompt, OPTIONS, 1) for prompt in "ABC"])


@pytest.mark.parametrize(
    ("keys", "focus"),
    [
        ("up", "A: f"),
        ("page-down", "A: f"),
        ("down page-up", "A: d"),
        ("down left", "C: l"),
        ("end", "C: l"),
        ("right down home", "A: d"),
        ("down home", "A: e"),
        ("j", "B: j"),
    ],
)
def test_a_menu_goes_round_and_home_and_end_choose_a_card(keys, focus):
    items = {"A": "def", "B": "hij", "C": "lot"}
    cards = [specimens.card(title, [{"key": key, "label": key} for key in items[title]]) for title in items]
    assert after(Menu(cards), keys).focus.startswith(focus)


@pytest.mark.parametrize(
    ("keys", "focus"),
    [
        ("up", "C: Ee"),
        ("page-down", "C: Ee"),
        ("down page-up", "A: Ee"),
        ("home", "A: Do"),
        ("end", "A: Doo"),
        ("end right", "A: Do"),
        ("d", "A: Doo"),
        ("d d", "A: Do"),
    ],
)
def test_the_page_keys_choose_a_row_and_home_and_end_a_value(keys, focus):
    assert after(settings(), keys).focus == focus


@pytest.mark.parametrize(
    ("keys", "focus"),
    [
        ("right", "Fo"),
        ("left left", "Do"),
        ("down down down", "Doo"),
        ("page-down", "Doo"),
        ("end", "Ee"),
        ("down enter", "A: Fo"),
        ("down esc", "A: Ee"),
    ],
)
def test_a_list_stops_at_its_ends(keys, focus):
    assert after(settings(), f"tab {keys}").focus == focus


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "[Hello]"),
        ("left", "[]Hello"),
        ("right", "Hello[]"),
        ("delete", "[]"),
        ("shift-left", "[Hell]o"),
        ("right shift-left shift-left x", "Helx[]"),
        ("home shift-right shift-right delete", "[]llo"),
        ("home right shift-end", "H[ello]"),
        ("home right shift-delete", "H[]llo"),
        ("end left psion-delete", "[]o"),
    ],
)
def test_a_text_is_selected_with_shift_and_erased_either_way(keys, shown):
    editor = after(LineEditor("Hello", 10), keys)
    text, (start, end) = editor.text, editor.selection
    assert f"{text[:start]}[{text[start:end]}]{text[end:]}" == shown


def test_a_field_is_selected_when_first_entered_and_keeps_its_cursor_afterwards():
    dialog = Dialog("test", "Test", [TextField(prompt, "Hello", 10) for prompt in "AB"])
    after(dialog, "home right down x up y")
    assert [field.value for field in dialog.fields] == ["Hyello", "x"]


def test_psion_and_shift_with_an_arrow_select_to_the_end():
    rig = Rig("farkle").press("enter enter home right psion-shift-right x")
    assert rig.focus == "Name: Px"


def test_a_letter_made_with_altgr_is_typed_though_its_key_is_a_commands():
    rig = Rig("farkle").press("enter enter").post(Key(",", "ç", psion=True))
    assert (rig.focus, rig.shell.settings.contrast) == ("Name: ç", 8)
    assert rig.press("psion-,").shell.settings.contrast == 7
