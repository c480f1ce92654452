"""Makes the picture of the page on phones, for the README: `make pictures`."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from psion_port.cli.packager.build import build
from tests.browser.chromium import launch, touch_screen
from tests.browser.posed import PosedTab
from tests.pictures import DOCS
from tests.scenes import SCENES

SHOWN = ("yahtzee-play", "farkle-play")
SIDE, END, GAP = 20, 70, 60


def in_a_phone(screen):
    phone = Image.new("RGBA", (screen.width + 2 * SIDE, screen.height + 2 * END))
    ImageDraw.Draw(phone).rounded_rectangle((0, 0, phone.width - 1, phone.height - 1), END, "#121214")
    phone.paste(screen, (SIDE, END))
    return phone


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        tab = PosedTab(launch(playwright).new_context(**touch_screen(393, 660, 2)), build(Path(folder))[1])
        phones = [in_a_phone(Image.open(io.BytesIO(tab.pose(SCENES[name]()).png()))) for name in SHOWN]
    pitch = phones[0].width + GAP
    picture = Image.new("RGBA", (pitch * len(phones) - GAP, phones[0].height))
    for place, phone in enumerate(phones):
        picture.paste(phone, (place * pitch, 0))
    picture.reduce(2).save(DOCS / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
