"""The settings of the machine itself, and their file."""

from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.files.savefile import Format
from psion_port.machine.buzzer import OFF, SOFT, VOLUMES

CONTRAST_STEPS = 16
NORMAL_CONTRAST = 8
STATUS_WIDTHS = (64, 32, 0)


class Settings(NamedTuple):
    contrast: int = NORMAL_CONTRAST
    high_contrast: int = False
    fade: int = False
    key_clicks: int = OFF
    beeps: int = SOFT
    # An index into STATUS_WIDTHS.
    status_window: int = 0
    case: int = True


_CHOICES = Settings(CONTRAST_STEPS, 2, 2, len(VOLUMES), len(VOLUMES), len(STATUS_WIDTHS), 2)


def _write(writer: BitWriter, settings: Settings) -> None:
    writer.number(8, *settings)


def _read(reader: BitReader) -> Settings:
    settings = Settings(*reader.numbers(8, len(_CHOICES)))
    require(all(value < choices for value, choices in zip(settings, _CHOICES, strict=True)))
    return settings


def _merge(base: Settings, mine: Settings, theirs: Settings) -> Settings:
    return Settings(
        *(new if new != old else other for old, new, other in zip(base, mine, theirs, strict=True))
    )


FORMAT = Format("system.ini", b"Ps", 1, 14, Settings(), _write, _read, _merge)
