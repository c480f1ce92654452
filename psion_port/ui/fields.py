"""The rows of a dialog that can be edited: a choice and a line of text."""

from abc import abstractmethod
from collections.abc import Sequence

from psion_port.games import Refused
from psion_port.machine import charset
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import symbols
from psion_port.ui.editor import LineEditor
from psion_port.ui.font import SWISS13, write
from psion_port.ui.lists import next_match, stepped_across
from psion_port.ui.rows import Row, highlight_area, text_room

# The bullet stands in a gutter before the prompt.
GUTTER = 3
PROMPT_GAP = 16
_ARROW_ROOM = 10
_WIDEST_LETTER = 11
_CURSOR_WIDTH = 2


class Field(Row):
    # The dialog keeps these up to date. A field is covered while another window lies over its dialog.
    focused = covered = False
    # Where the column of values starts in the row.
    value_x = 0

    def __init__(self, prompt: str, value_width: int, options: Sequence[str], id: str) -> None:
        self.prompt, self.value_width = prompt, value_width
        # Tab opens a list of these.
        self.options = options
        # It stays when the prompt is reworded.
        self.id = id

    def draw(self, lcd: Lcd, area: Rect) -> None:
        prompt, value = text_room(area).split(self.value_x)
        shade = PAPER if self.focused else BLACK
        if self.focused:
            lcd.rounded(highlight_area(Rect(area.x - 2, area.y, SWISS13.width(self.prompt) + 6, 0)), 1, BLACK)
        lcd.fill(Rect(area.x - 1, area.y + 4, 2, 3), shade)
        write(lcd, self.prompt, prompt.split(GUTTER)[1], shade=shade)
        self._draw_value(lcd, value)

    @property
    @abstractmethod
    def value(self) -> str: ...

    @abstractmethod
    def set(self, value: str) -> None:
        """Gives the field a value without keys. One that it cannot hold is refused, and changes nothing."""

    @property
    def index_in_list(self) -> int:
        """Returns the place of the option on which the list opens."""
        return self.options.index(self.value) if self.value in self.options else 0

    def pick(self, index: int) -> None:
        self.set(self.options[index])

    @property
    def spelled(self) -> str:
        return f"{self.prompt}: {self.value or 'empty'}"

    @abstractmethod
    def press(self, key: Key) -> bool:
        """Returns whether the field used the key."""

    @abstractmethod
    def _draw_value(self, lcd: Lcd, area: Rect) -> None: ...


class Choice(Field):
    def __init__(
        self, prompt: str, options: Sequence[str], index: int, *, id: str = "", option_ids: Sequence[str] = ()
    ) -> None:
        super().__init__(prompt, max(map(SWISS13.width, options)) + _ARROW_ROOM, options, id)
        self.index = int(index)
        self.option_ids = option_ids or [option.lower() for option in options]

    @property
    def value(self) -> str:
        return self.options[self.index]

    def set(self, value: str) -> None:
        """Chooses the option with these words or this id, whatever its case, spaces and commas."""
        for index, names in enumerate(zip(self.options, self.option_ids, strict=True)):
            if _plain(value) in map(_plain, names):
                self.index = index
                return
        raise Refused(f"{self.prompt} can be {' or '.join(self.options)}")

    @property
    def index_in_list(self) -> int:
        return self.index

    def pick(self, index: int) -> None:
        self.index = index

    def press(self, key: Key) -> bool:
        if (index := stepped_across(self.index, len(self.options), key)) is not None:
            self.index = index
        elif len(key.chord) == 1:
            self.index = next_match(self.options, self.index, key.name)
        else:
            return False
        return True

    def _draw_value(self, lcd: Lcd, area: Rect) -> None:
        text = self.value
        write(lcd, text, area)
        if self.focused:
            before = Rect(area.x - _ARROW_ROOM - 4, area.y, _ARROW_ROOM + 4, area.height)
            symbols.LEFT_ARROW.draw(lcd, area.x - _ARROW_ROOM, area.y + 2)
            symbols.RIGHT_ARROW.draw(lcd, area.x + SWISS13.width(text) + 2, area.y + 2)
            lcd.on_click(before, Key("left"))
            lcd.on_click(area, Key("right"))


class TextField(Field):
    """A text field holds a line of text. Its offers are texts that can be picked instead of typed."""

    def __init__(
        self, prompt: str, text: str, length: int, *, offers: Sequence[str] = (), id: str = ""
    ) -> None:
        super().__init__(prompt, length * _WIDEST_LETTER + _ARROW_ROOM * bool(offers), offers, id)
        self._editor, self._first_text = LineEditor(text, length), text

    @property
    def has_typed_text(self) -> bool:
        return self.text not in ("", self._first_text, *self.options)

    @property
    def text(self) -> str:
        """Returns the text just as it was typed."""
        return self._editor.text

    @property
    def value(self) -> str:
        return charset.fit_name(self.text, self._editor.length)

    def set(self, value: str) -> None:
        self._editor.set(value)

    @property
    def is_at_start_of_word(self) -> bool:
        return not self.text[: self._editor.selection[0]][-1:].isalpha()

    def select_all(self) -> None:
        self._editor.select_all()

    def press(self, key: Key) -> bool:
        return self._editor.press(key)

    def _draw_value(self, lcd: Lcd, area: Rect) -> None:
        if self.options:
            area, arrow = area.split(self.value_width - _ARROW_ROOM)
            symbols.OPEN_LIST.draw(lcd, arrow.x + 1, arrow.y + 4)
        editing = self.focused and not self.covered
        cursor = self._editor.cursor if editing else 0
        # A text of unusually wide letters scrolls, so that the cursor stays in view.
        first, last = 0, len(self.text)
        while SWISS13.width(self.text[first:cursor]) > area.width:
            first += 1
        while SWISS13.width(self.text[first:last]) > area.width:
            last -= 1

        def x_of(place: int) -> int:
            return area.x + SWISS13.width(self.text[first : min(place, last)])

        write(lcd, self.text[first:last], area)
        if editing:
            left, right = map(x_of, self._editor.selection)
            lcd.invert(highlight_area(Rect(left, area.y, right - left, 0)))
            if lcd.flash():
                lcd.invert(highlight_area(Rect(x_of(cursor), area.y, _CURSOR_WIDTH, 0)))


class DigitField(TextField):
    """A phone offers its number pad for this. Whoever reads the value still has to check it."""


def _plain(option: str) -> str:
    return option.casefold().replace(",", "").replace(" ", "")
