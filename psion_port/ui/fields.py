"""The rows of a dialog that can be edited: a choice and a line of text."""

from abc import abstractmethod
from collections.abc import Sequence

from psion_port.games import Refused
from psion_port.machine import charset
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import RIGHT, SWISS13, write
from psion_port.ui.rows import Row, highlight_area, text_room

_PROMPT_X = 4
_VALUE_GAP = 17
_POINTER_WIDTH = 12
_WIDEST_LETTER = 12


class Field(Row):
    # The dialog keeps this up to date.
    focused = False

    def __init__(self, prompt: str, value_width: int) -> None:
        self.prompt, self._value_width = prompt, value_width
        self.line_up(SWISS13.width(self.prompt))

    def line_up(self, longest_prompt: int) -> None:
        self._value_x = _PROMPT_X + longest_prompt + _VALUE_GAP
        self.width = self._value_x + self._value_width

    def draw(self, lcd: Lcd, area: Rect) -> None:
        prompt, value = text_room(area).split(self._value_x)
        shade = PAPER if self.focused else BLACK
        if self.focused:
            block = Rect(area.x - 1, area.y, _PROMPT_X + SWISS13.width(self.prompt) + 2, 0)
            lcd.rounded(highlight_area(block), 1, BLACK)
        lcd.fill(Rect(area.x, area.y + 4, 2, 3), shade)
        write(lcd, self.prompt, prompt.split(_PROMPT_X)[1], shade=shade)
        self._draw_value(lcd, value)

    @property
    @abstractmethod
    def value(self) -> str: ...

    @property
    def spelled(self) -> str:
        return f"{self.prompt}: {self.value or 'empty'}"

    @abstractmethod
    def press(self, key: Key) -> bool:
        """Whether the field used the key."""

    @abstractmethod
    def _draw_value(self, lcd: Lcd, area: Rect) -> None: ...


class Choice(Field):
    def __init__(self, prompt: str, options: Sequence[str], index: int) -> None:
        super().__init__(prompt, max(map(SWISS13.width, options)) + _POINTER_WIDTH + 2)
        self.options, self.index = options, int(index)

    @property
    def value(self) -> str:
        return self.options[self.index]

    def press(self, key: Key) -> bool:
        count = len(self.options)
        if key.chord in ("left", "right"):
            self.index = (self.index + (1 if key.name == "right" else -1)) % count
        elif len(key.chord) == 1:
            self.index = next_match(self.options, self.index, key.name)
        else:
            return False
        return True

    def _draw_value(self, lcd: Lcd, area: Rect) -> None:
        text = self.value
        write(lcd, text, area)
        if self.focused:
            before = Rect(area.x - _POINTER_WIDTH - 2, area.y, _POINTER_WIDTH, area.height)
            write(lcd, "◀", before, align=RIGHT)
            write(lcd, "▶", area.split(SWISS13.width(text) + 2)[1])
            lcd.on_click(before, Key("left"))
            lcd.on_click(area, Key("right"))


class TextField(Field):
    def __init__(self, prompt: str, text: str, length: int) -> None:
        super().__init__(prompt, length * _WIDEST_LETTER + 2)
        self.text, self._length = text, length
        self._cursor = len(text)
        self.selected = True

    @property
    def value(self) -> str:
        return charset.fit_name(self.text, self._length)

    def press(self, key: Key) -> bool:
        moves = {"left": self._cursor - 1, "right": self._cursor + 1, "home": 0, "end": len(self.text)}
        if key.text:
            self._type(key.text)
        elif key.name == "delete":
            self._replace(max(self._cursor - 1, 0), "")
        elif key.name in moves:
            self._cursor = min(max(moves[key.name], 0), len(self.text))
        else:
            return False
        self.selected = False
        return True

    def _type(self, character: str) -> None:
        letters = charset.nearest(character)
        if not letters:
            raise Refused("The Psion does not have that character")
        if not self.selected and len(self.text + letters) > self._length:
            raise Refused(f"No more than {self._length} characters")
        self._replace(self._cursor, letters[: self._length])

    def _replace(self, start: int, letters: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[self._cursor :])
        self.text, self._cursor = before + letters + after, len(before + letters)

    def _draw_value(self, lcd: Lcd, area: Rect) -> None:
        lcd.across(area.x, area.bottom, self._value_width, GREY)
        inverted = self.focused and self.selected and bool(self.text)
        if inverted:
            lcd.fill(highlight_area(Rect(area.x - 1, area.y, SWISS13.width(self.text) + 1, 0)), BLACK)
        write(lcd, self.text, area, shade=PAPER if inverted else BLACK)
        if self.focused and lcd.flash():
            x = area.x + SWISS13.width(self.text[: self._cursor]) + (1 if inverted else -1)
            lcd.fill(highlight_area(Rect(x, area.y, 2, 0)), BLACK)


class DigitField(TextField):
    """A phone offers its number pad for this. Whoever reads the value still has to check it."""


def next_match(labels: Sequence[str], index: int, letter: str) -> int:
    """The next label that starts with the letter, going round. The same index if none does."""
    later = (step % len(labels) for step in range(index + 1, index + len(labels)))
    return next((other for other in later if labels[other].lower().startswith(letter)), index)
