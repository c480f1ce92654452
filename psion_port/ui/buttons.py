"""A dialog's buttons. Each shows its key on its face, under a label that says what the key does."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.machine.canvas import PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import HEIGHT, Lcd
from psion_port.ui import frames
from psion_port.ui.commands import Action, nothing
from psion_port.ui.font import CENTRE, SWISS11, SWISS13, write
from psion_port.ui.rows import Row

_ROW_HEIGHT, _LABEL_Y, _FACE_Y = 45, 5, 22
# The face with its shadow is two pixels wider than the narrowest slot.
_FACE_WIDTH, _FACE_HEIGHT, _NARROWEST_SLOT = 70, 19, 68
_SLOT_GAP = 7
_SMALL_WIDTH, _SMALL_HEIGHT = 62, 16


class Button(NamedTuple):
    key: str
    label: str
    action: Action = nothing
    # It shows something over the dialog, which is still there afterwards.
    stays_open: bool = False
    # It stays when the label or the key is changed.
    id: str = ""


class OfferLine(Row):
    """This line tells of a key that closes its dialog and does something else. A click does the same."""

    height = SWISS11.height + 2

    def __init__(self, text: str, button: Button) -> None:
        self._text, self.button, self.width = text, button, SWISS11.width(text)

    def draw(self, lcd: Lcd, area: Rect) -> None:
        write(lcd, self._text, area, SWISS11, CENTRE)
        lcd.on_click(area, Key.from_chord(self.button.key))


class ButtonRow(Row):
    """Each button has a slot as wide as its label. Spare width is shared out around the slots."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        self._buttons = buttons
        self._slots = [max(SWISS13.width(button.label), _NARROWEST_SLOT) for button in buttons]
        self.width = sum(self._slots) + _SLOT_GAP * (len(buttons) - 1)
        self.height = _ROW_HEIGHT if buttons else 0

    def draw(self, lcd: Lcd, area: Rect) -> None:
        spare = (area.width - self.width) // (len(self._buttons) + 1)
        x = area.x + spare
        for button, width in zip(self._buttons, self._slots, strict=True):
            slot = Rect(x, area.y + _LABEL_Y, width, SWISS13.height)
            write(lcd, button.label, slot.centre(SWISS13.width(button.label), slot.height))
            face = Rect(x + (width - _NARROWEST_SLOT) // 2, area.y + _FACE_Y, _FACE_WIDTH, _FACE_HEIGHT)
            frames.BUTTON.draw(lcd, face)
            legend = button.key.capitalize()
            write(lcd, legend, face.with_width(_FACE_WIDTH - 1).centre(SWISS13.width(legend), SWISS13.height))
            lcd.on_click(Rect(x, slot.y, width + 2, face.bottom - slot.y), Key(button.key))
            x += width + _SLOT_GAP + spare


def draw_for_mouse(lcd: Lcd, form: Rect, buttons: Sequence[Button]) -> None:
    """Draws small buttons under a form. The machine had no mouse, so its forms have none of their own."""
    pitch = _SMALL_WIDTH + 4
    strip = form.centre(pitch * len(buttons), 0)
    y = min(form.bottom + 1, HEIGHT - _SMALL_HEIGHT)
    for place, button in enumerate(buttons):
        face = Rect(strip.x + 2 + place * pitch, y, _SMALL_WIDTH, _SMALL_HEIGHT)
        lcd.rounded(face.inset(-1, -1), 2, PAPER)
        frames.BUTTON.draw(lcd, face)
        write(lcd, button.label, face.inset(2, 2), SWISS11, CENTRE)
        lcd.on_click(face, Key(button.key))
