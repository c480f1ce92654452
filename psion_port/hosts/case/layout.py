"""Where the LCD, the hinge buttons and the 58 keys are, and what each key types."""

from typing import NamedTuple

from psion_port.machine.geometry import Rect
from psion_port.machine.keys import OTHER_PROGRAMS
from psion_port.machine.lcd import HEIGHT, WIDTH

# 540 columns is the most that gives 2x on a phone 1080 pixels wide.
CASE = Rect(0, 0, 540, 404)
LCD = Rect(30, 31, WIDTH, HEIGHT)
HINGE = Rect(58, 207, 424, 31)

KEY_GAP = 7
_KEY_PITCH, _KEY_HEIGHT, _KEYS_LEFT = 38, 24, 18
_ROW_TOPS = (250, 278, 306, 340, 374)

SHIFTED = dict(zip("1234567890+-*/,.", '!"£$%^&?()=_:;<>', strict=True))
WITH_PSION = dict(zip("234567890", "#\\~'@{}[]", strict=True))

# Each row's keys. A number after a colon is a width in key pitches, and a number alone is a gap.
_ROWS = (
    "esc 1 2 3 4 5 6 7 8 9 0 + delete:1.45",
    "tab:1.45 q w e r t y u i o p - enter",
    "control:1.7 a s d f g h j k l * /",
    "shift:2.2 z x c v b n m , . up shift:1.25",
    ":0.45 psion:1.75 menu diamond space:5 help left down right",
)


class Cap(NamedTuple):
    """A cap is a key or a hinge button."""

    name: str
    area: Rect
    # Enter goes on into the row below.
    foot: Rect | None = None

    def text(self, psion: bool, shift: bool, caps_lock: bool) -> str:
        if psion:
            return WITH_PSION.get(self.name, "")
        if len(self.name) > 1:
            return " " if self.name == "space" else ""
        if self.name.isalpha():
            return self.name.upper() if shift or caps_lock else self.name
        return SHIFTED[self.name] if shift else self.name


def _lay_out_keys() -> list[Cap]:
    keys = []
    for top, row in zip(_ROW_TOPS, _ROWS, strict=True):
        x = _KEYS_LEFT
        for entry in row.split():
            name, _, pitches = entry.partition(":")
            width = round(float(pitches or 1) * _KEY_PITCH)
            area = Rect(x, top, width - KEY_GAP, _KEY_HEIGHT)
            if name == "enter":
                keys.append(
                    Cap(name, area, Rect(x + 10, top, area.width - 10, _ROW_TOPS[2] - top + _KEY_HEIGHT))
                )
            elif name:
                keys.append(Cap(name, area))
            x += width
    return keys


KEYS = _lay_out_keys()
BUTTONS = [
    Cap(name, Rect(HINGE.x + 8 + 52 * place, HINGE.y + 2, 44, HINGE.height - 4))
    for place, name in enumerate(("system", *OTHER_PROGRAMS))
]
CAPS = KEYS + BUTTONS


def cap_at(x: int, y: int) -> Cap | None:
    """Returns the key at a place, or the one beside it for a finger that lands between keys."""
    areas = ((cap, area) for cap in CAPS for area in (cap.area, cap.foot) if area)
    return next((cap for cap, area in areas if area.inset(-4, -2).has(x, y)), None)
