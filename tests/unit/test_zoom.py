"""The window's own enlarging, beside Pillow's."""

import pytest
from PIL import Image, ImageChops, ImageStat

from psion_port.hosts.case import layout
from psion_port.hosts.desktop import zoom
from psion_port.hosts.shared.display import Display
from tests.pictures import picture_of
from tests.rig import yahtzee


class Enlarged:
    def __init__(self, rig, size):
        self.display, self.zoom = Display(rig.shell), zoom.Zoom(layout.CASE, size)
        self.screen = bytearray(size[0] * size[1])
        self.update(True)

    def update(self, lcd_changed, keys_down=()):
        for area in self.display.update(lcd_changed, set(keys_down)):
            self.zoom.paint(self.display.picture, area, memoryview(self.screen))
        return self

    def picture(self):
        image = Image.frombytes("P", self.zoom.size, bytes(self.screen))
        image.putpalette(b"".join(colour.to_bytes(3) for colour in zoom.with_mixes(self.display.palette())))
        return image.convert("RGB")


@pytest.mark.parametrize("view", [layout.CASE, layout.LCD])
@pytest.mark.parametrize(
    "screen", [(1280, 720), (1280, 800), (1366, 768), (1440, 900), (1920, 1080), (1080, 1920)]
)
def test_the_window_fills_most_of_a_screen(view, screen):
    width, height = zoom.size_for(view, screen)
    assert 0.85 <= max(width / screen[0], height / screen[1]) <= 0.915


def test_a_whole_scale_has_no_mixed_pixel():
    enlarged = Enlarged(yahtzee(), (1080, 808))
    assert enlarged.picture() == picture_of(enlarged.display).resize((1080, 808), Image.NEAREST)


def test_any_other_scale_is_like_enlarging_by_a_whole_number_and_shrinking_smoothly():
    enlarged = Enlarged(yahtzee(), (900, 674))
    plain = picture_of(enlarged.display)
    exact = plain.resize((2700, 2020), Image.NEAREST).crop((0, 0, 2700, 2019)).reduce(3)

    def error(picture):
        return max(ImageStat.Stat(ImageChops.difference(picture.crop((0, 0, 900, 673)), exact)).mean)

    assert error(enlarged.picture()) < error(plain.resize((900, 673), Image.NEAREST)) / 5


@pytest.mark.parametrize("fade", [False, True])
def test_painting_what_changed_gives_the_same_as_painting_all(fade):
    rig = yahtzee()
    rig.shell.change_settings(fade=fade)
    enlarged = Enlarged(rig, (915, 684)).update(False, ["q", "enter"])
    rig.press("m")
    enlarged.update(True)
    rig.wait(1)
    enlarged.update(False)
    rig.shell.change_settings(fade=False)
    assert enlarged.screen == Enlarged(rig, (915, 684)).screen
