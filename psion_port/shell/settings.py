"""The settings of the machine itself, and their file."""

from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat
from psion_port.files.offers import Offer, field_offers
from psion_port.machine.buzzer import OFF, QUIET, VOLUMES

CONTRAST_STEPS = 16
NORMAL_CONTRAST = 8
STATUS_WIDTHS = (64, 32, 0)
_LOG_CHOSEN = (False, True, None)


class Settings(NamedTuple):
    contrast: int = NORMAL_CONTRAST
    high_contrast: bool = False
    fade: bool = False
    key_clicks: int = OFF
    beeps: int = QUIET
    # An index into STATUS_WIDTHS.
    status_window: int = 0
    case: bool = True
    # The programs that are off the System screen.
    removed: frozenset[str] = frozenset()
    # Yahtzee was last played at the table, not alone.
    at_table: bool = False
    # Finished games go into the log.
    log: bool = False
    # The player has switched the log on or off. It is None where an earlier version saved "off", which may
    # have been a choice or just the default.
    log_chosen: bool | None = False


def _write(writer: BitWriter, settings: Settings) -> None:
    writer.number(8, settings.contrast, settings.high_contrast, settings.fade)
    writer.number(8, settings.key_clicks, settings.beeps, settings.status_window, settings.case)
    writer.number(8, settings.at_table, settings.log)
    writer.text(" ".join(sorted(settings.removed)))
    writer.number(8, _LOG_CHOSEN.index(settings.log_chosen))


def _read_1(reader: BitReader) -> Settings:
    return Settings(
        contrast=reader.choice(8, range(CONTRAST_STEPS)),
        high_contrast=reader.switch(),
        fade=reader.switch(),
        key_clicks=reader.choice(8, range(len(VOLUMES))),
        beeps=reader.choice(8, range(len(VOLUMES))),
        status_window=reader.choice(8, range(len(STATUS_WIDTHS))),
        case=reader.switch(),
    )


def _read_2(reader: BitReader) -> Settings:
    settings = _read_1(reader)._replace(at_table=reader.switch(), log=reader.switch())
    return settings._replace(removed=frozenset(reader.text().split()), log_chosen=settings.log or None)


def _read_3(reader: BitReader) -> Settings:
    return _read_2(reader)._replace(log_chosen=reader.choice(8, _LOG_CHOSEN))


def _offers(here: Settings, arriving: Settings) -> list[Offer[Settings]]:
    """Returns what a zip's settings could change. It never offers to remove a program."""
    words = {"removed": "", "at_table": "open Yahtzee at the table", "log": "log", "log_chosen": ""}
    if not arriving.log and not arriving.log_chosen:
        # A log that has not come on yet must not switch this one off.
        words["log"] = ""
    return field_offers(here, arriving, "settings", words)


FORMAT = BitFormat(
    name="system.ini",
    magic=b"Ps",
    most_bytes=256,
    blank=Settings(),
    write=_write,
    readers=(_read_1, _read_2, _read_3),
    offers=_offers,
)
