"""A dialog's fields: finding them, setting them without keys, and their offers."""

import pytest

from psion_port.games import Refused
from psion_port.ui.buttons import Button
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice, TextField
from tests.rig import Rig


def showing(*fields, accept=lambda: None):
    rig = Rig()
    rig.shell.app.show(form("test", "Test", fields, accept))
    rig.shell.redraw()
    return rig


def test_a_dialog_finds_its_fields_and_buttons_by_id():
    limit, other = Choice("Points", ["5,000", "10,000"], 0, id="limit"), Button("x", "Other", id="other")
    dialog = form("test", "Test", [limit], print, shortcuts=[other])
    assert (dialog.field("limit"), dialog.button("other")) == (limit, other)
    assert dialog.field("other") is dialog.button("limit") is None


def test_a_field_is_set_without_keys_or_refuses_and_stays_as_it_was():
    limit, name = Choice("Points", ["5,000", "10,000"], 0), TextField("Name", "Ann", 5)
    limit.set("10000")
    name.set("Zoë")
    for field, value, why in (
        (limit, "7", "5,000 or 10,000"),
        (name, "Robert", "than 5"),
        (name, "雪", "have"),
    ):
        with pytest.raises(Refused, match=why):
            field.set(value)
    assert (limit.value, name.value) == ("10,000", "Zoë")


@pytest.mark.parametrize(
    "pick",
    [
        lambda rig: rig.press("tab down enter"),
        lambda rig: rig.click("Player 2").click("Ann"),
        lambda rig: rig.touch("Choose from a list").touch("Ann"),
    ],
)
def test_an_offer_is_picked_by_keys_by_mouse_or_by_touch(pick):
    name = TextField("Name", "Player 2", 10, offers=["COMPUTER", "Ann"])
    rig = pick(showing(name))
    assert (name.value, rig.dialog, rig.shell.takes_text) == ("Ann", "test", True)


def test_a_phones_keyboard_goes_down_while_the_offers_are_open():
    rig = showing(TextField("Name", "", 10, offers=["COMPUTER"])).press("tab")
    assert not rig.shell.takes_text
