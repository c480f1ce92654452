"""Every screen against its reference picture. `make pictures` remakes those: look at them first."""

import re

import pytest
from PIL import Image

from tests.pictures import REFERENCE, case_picture, in_colour
from tests.play import monkey
from tests.scenes import SCENES

HOST_KEYS = re.compile(r"\b(F\d+|Alt|Option|Ctrl|Backspace)\b")


@pytest.mark.parametrize("name", SCENES)
def test_screen(name):
    rig = SCENES[name]()
    monkey.check_text(rig)
    assert in_colour(rig.pixels()) == Image.open(REFERENCE / f"{name}.png").convert("RGB")
    assert not any(map(HOST_KEYS.search, rig.text))
    assert not rig.says("⊔R"), "Pyxel restarts on Alt-R"
    lcd, app = rig.machine.lcd, rig.shell.app
    draws = [app.draw_screen]
    if app.top and name != "system-list":
        draws.append(app.top.draw)
    for draw in draws:
        lcd.clear()
        draw(lcd)
        monkey.check_no_overlap(lcd.texts)


def test_the_case():
    picture = case_picture(SCENES["system"](), ["psion", "enter", "word"])
    assert picture == Image.open(REFERENCE / "case.png").convert("RGB")


@pytest.mark.parametrize(
    "name", ["study", "study-move", "study-log", "study-progress", "study-drill", "study-ask"]
)
def test_the_list_of_keys_fits_on_each_of_studys_screens(name):
    rig = SCENES[name]().press("help end enter")
    assert rig.says("Help: Keys")
    for _ in range(4):
        monkey.check_text(rig)
        rig.press("page-down")
