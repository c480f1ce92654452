"""A row of keys along the top of the screen, on which a mouse types while the case is hidden."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui.font import CENTRE, SWISS11, write

_STRIP = SCREEN.with_height(15)
_NARROWEST_KEY, _MARGINS = 11, 3
_KEYS = {
    **{character.upper(): Key(character, character) for character in f"{ascii_lowercase}{digits}-"},
    " Space ": Key("space", " "),
    "Del": Key("delete"),
}


def draw(lcd: Lcd, press: Callable[[Key], None]) -> None:
    lcd.fill(_STRIP, BLACK)
    lcd.across(_STRIP.x, _STRIP.bottom, _STRIP.width, PAPER)
    widths = [max(SWISS11.width(legend) + _MARGINS, _NARROWEST_KEY) for legend in _KEYS]
    face = _STRIP.centre(sum(widths), _STRIP.height).with_width(0)
    for (legend, key), width in zip(_KEYS.items(), widths, strict=True):
        face = face.moved(face.width, 0).with_width(width)
        write(lcd, legend.strip(), face, SWISS11, CENTRE, PAPER)
        lcd.on_click(face, partial(press, key))
