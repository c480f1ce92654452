"""The case and the way in which the LCD is shown, without a window."""

from itertools import combinations

from psion_port.hosts.case import layout
from psion_port.hosts.shared import shades
from psion_port.hosts.shared.controls import Controls
from psion_port.hosts.shared.display import Display
from psion_port.machine.keys import Key
from psion_port.shell.settings import Settings
from tests.rig import Rig, yahtzee


def typed_on_the_case(names):
    shell, posted = Rig().shell, []
    shell.post = lambda event, age=0: posted.append(event)
    controls = Controls(shell)
    areas = {"lcd": layout.LCD} | {cap.name: cap.area for cap in layout.CAPS}
    for name in names.split():
        controls.point(*areas[name].centre(0, 0)[:2])
        controls.lift()
    return posted


def test_there_are_58_keys_and_8_buttons_and_each_can_be_hit():
    assert (len(layout.KEYS), len(layout.BUTTONS)) == (58, 8)
    assert all(layout.cap_at(*cap.area.centre(0, 0)[:2]) is cap for cap in layout.CAPS)
    for one, other in combinations(layout.CAPS, 2):
        assert not one.area.has(other.area.x, other.area.y)


def test_modifiers_latch_for_one_key():
    chords = [key.chord for key in typed_on_the_case("psion n n control menu menu psion psion x psion up")]
    assert chords == ["psion-n", "n", "control-menu", "menu", "x", "psion-up"]


def test_a_tap_on_the_lcd_lets_a_latched_key_go():
    assert typed_on_the_case("psion lcd 1")[1:] == [Key("1", "1")]


def test_shift_psion_and_caps_type_their_legends():
    keys = typed_on_the_case("shift a a shift 3 psion 6 space psion diamond b 1 psion diamond b")
    assert "".join(key.text for key in keys) == "Aa£@ B1b"


def test_a_frame_in_which_nothing_changed_draws_nothing():
    rig = yahtzee()
    display = Display(rig.shell)
    assert layout.CASE in display.update(rig.shell.step(0), set())
    assert [display.update(rig.shell.step(1 / 60), set()) for _ in range(90)] == [[]] * 90
    assert [box.width < 40 for box in display.update(False, {"q"})] == [True]


def test_sixteen_steps_of_contrast_all_differ_and_can_be_read():
    assert shades.lcd_colours(Settings()) == [0xBEDCBE, 0x99AA88, 0x4C5544]
    steps = [shades.lcd_colours(Settings(step, high)) for step in range(16) for high in (False, True)]
    assert len(set(map(tuple, steps))) == 32
    assert all((paper >> 8 & 255) - (black >> 8 & 255) >= 40 for paper, _, black in steps)


def test_the_fade_and_the_shades_change_what_is_shown_but_not_what_is_drawn():
    rig, plain = yahtzee(), yahtzee()
    rig.shell.change_settings(fade=True, high_contrast=True, contrast=3)
    display = Display(rig.shell)
    display.update(True, set())
    assert rig.press("1").pixels() == plain.press("1").pixels()
    display.update(True, set())

    def colour_of_first_die():
        return display.palette()[display.picture.image.pget(layout.LCD.x + 28, layout.LCD.y + 122)]

    paper, _, black = shades.lcd_colours(rig.shell.settings)
    assert paper > colour_of_first_die() > black
    rig.wait(0.2)
    assert colour_of_first_die() == black
