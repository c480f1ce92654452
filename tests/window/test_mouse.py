"""A real mouse in a window with no case. The same clicks go to a windowless machine, to compare pixels."""

import time

import pytest

from psion_port.hosts.shared import shades
from psion_port.machine.keys import Key
from tests.pictures import in_colour
from tests.rig import Rig
from tests.window.desk import eventually

RIGHT_BUTTON, WHEEL_DOWN = 3, 5


class Mouse:
    def __init__(self, desk, folder):
        self._desk = desk.start("--bare", "--scale", 1, "--seed", 1, "--data-dir", folder)
        self.rig = Rig()
        self.rig.machine.clock.calendar = time.localtime
        self.rig.shell.case_shown = False
        self.rig.shell.redraw()

    def click(self, *texts):
        for text in texts:
            place = self.rig.place_of(text)
            self._desk.click(*place.removeprefix("click:").split(","))
            self.rig.press(place)
            self._compare()
        return self

    def press(self, button, key):
        self._desk.xdotool("click", button)
        self.rig.post(key)
        self._compare()
        return self

    def _compare(self):
        # Shift only hides the pointer. After the pause, the next click is not half of a double one.
        self._desk.xdotool("key", "Shift_L", "sleep", 0.4)
        assert eventually(self._shows_the_same, 30)

    def _shows_the_same(self):
        # The status window's clock may have moved on.
        self.rig.shell.redraw()
        return self._desk.lcd() == in_colour(self.rig.pixels(), shades.lcd_colours(self.rig.shell.settings))


@pytest.fixture
def mouse(desk, tmp_path):
    return Mouse(desk, tmp_path)


def test_the_system_screen_its_menu_and_its_help(mouse):
    mouse.click("Menu", "Control", "Sound", "Cancel", "Memory", "Normal", "Normal", "Help", "Basics")
    top = mouse.rig.text
    assert mouse.press(WHEEL_DOWN, Key("down", wheel=True)).rig.text != top


def test_naming_a_player_the_boss_screen_and_the_right_button(mouse):
    mouse.click("Farkle", "Continue", "Next", "J", "O", "Next", "Next", "Play", "B")
    mouse.click(mouse.rig.text[0])
    assert mouse.rig.says("Jo to play")
    assert mouse.press(RIGHT_BUTTON, Key("menu")).rig.dialog == "menu"
