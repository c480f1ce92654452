"""Makes the reference screenshots and the README's pictures from the real program: `make pictures`."""

from pathlib import Path

from PIL import Image

from psion_port.hosts.case import layout
from psion_port.hosts.headless import script
from psion_port.hosts.shared import shades
from psion_port.hosts.shared.controls import Controls
from psion_port.hosts.shared.display import Display
from tests.rig import Rig, registered_drive
from tests.scenes import SCENES

REFERENCE = Path(__file__).parent / "reference"
DOCS = Path(__file__).parent.parent / "docs" / "pictures"
SHOWN_IN_DOCS = (
    "study-move",
    "study-progress",
    "yahtzee-play",
    "yahtzee-coach",
    "table-play",
    "farkle-race",
    "sheet-farkle",
)

_FILM_DICE = "35326 313 4 14562 3 66251 111623 64"
_FILM_KEYS = "enter enter 1 3 enter 2 5 enter h diamond 2 3 4 5 enter j system psion-f enter enter enter p"
_FILM_STEP = 0.06


def in_colour(pixels, colours=shades.ORIGINAL, size=(480, 160)):
    picture = Image.frombytes("P", size, pixels)
    picture.putpalette(b"".join(colour.to_bytes(3) for colour in colours))
    return picture.convert("RGB")


def picture_of(display):
    return in_colour(bytes(display.picture.pixels()), display.palette(), layout.CASE[2:])


def case_picture(rig, keys_down=()):
    display = Display(rig.shell)
    display.update(True, set(keys_down))
    return picture_of(display)


def film():
    """Frames of play, through the same controls and display as the window's."""
    drive = registered_drive()
    Rig("farkle", drive=drive).press("enter enter A d a enter B o b enter enter")
    rig = Rig(dice=_FILM_DICE, drive=drive)
    controls, display = Controls(rig.shell), Display(rig.shell)
    for word in _FILM_KEYS.split():
        for step in range(9 if word.isdigit() else 22):
            if step == 6:
                controls.press(script.parse_key(word), word)
            if step == 8:
                controls.release(word)
            display.update(rig.shell.step(_FILM_STEP), controls.take_keys_down())
            yield picture_of(display)


def save(picture, path, scale=1):
    path.parent.mkdir(exist_ok=True)
    larger = picture.resize((picture.width * scale, picture.height * scale), Image.NEAREST)
    larger.convert("P", palette=Image.ADAPTIVE, colors=len(picture.getcolors())).save(path, optimize=True)


def main():
    for name, scene in SCENES.items():
        save(in_colour(scene().pixels()), REFERENCE / f"{name}.png")
    save(case_picture(SCENES["system"](), ["psion", "enter", "word"]), REFERENCE / "case.png")
    for name in SHOWN_IN_DOCS:
        save(in_colour(SCENES[name]().pixels()), DOCS / f"{name}.png", 2)
    first, *rest = film()
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=1000 * _FILM_STEP, loop=0)


if __name__ == "__main__":
    main()
