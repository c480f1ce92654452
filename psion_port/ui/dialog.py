"""A Psion dialog: a title, rows and buttons in a bevelled frame."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from psion_port.games import Refused
from psion_port.machine.canvas import Canvas
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import frames
from psion_port.ui.commands import Action, PadButton, arrows, nothing, psion_legend
from psion_port.ui.fields import Choice, DigitField, Field, TextField
from psion_port.ui.font import CENTRE, LEFT, SWISS13, sentence, write
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.layer import Layer
from psion_port.ui.picklist import PickList
from psion_port.ui.rows import ROW_INSET, Row, Rule, Text

_FIRST_ROW = 27
_FRAME_HEIGHT = 34
_BUTTONS_HEIGHT = 45
_BUTTON_SIZE = 70, 19
_ICON_WIDTH = 58


class Button(NamedTuple):
    key: str
    label: str
    action: Action = nothing


class Dialog(Layer):
    """A button closes it, unless the action raises Refused. Without an Esc button, Esc calls `cancel`."""

    def __init__(
        self,
        name: str,
        title: str,
        rows: Sequence[Row],
        buttons: Sequence[Button] = (),
        *,
        cancel: Action = nothing,
        icon: Canvas | None = None,
        # Buttons that there is no room to draw. The dialog's own text tells of them.
        shortcuts: Sequence[Button] = (),
    ) -> None:
        self.name, self.title, self.rows = name, title, rows
        self._buttons, self._shortcuts, self._icon = buttons, shortcuts, icon
        self._actions = {"esc": cancel} if buttons else {"esc": cancel, "enter": cancel}
        self._actions |= {button.key: button.action for button in (*buttons, *shortcuts)}
        self._fields = [row for row in rows if isinstance(row, Field)]
        self._field: Field | None = None
        self._list: PickList | None = None
        for field in self._fields:
            field.line_up(max(SWISS13.width(other.prompt) for other in self._fields))
        if self._fields:
            self.go_to(self._fields[0])
        self.area = self._measure()

    def go_to(self, field: Field) -> None:
        self._field = field
        for other in self._fields:
            other.focused = other is field
        self.takes_text = isinstance(field, TextField)
        self.takes_digits = isinstance(field, DigitField)
        if isinstance(field, TextField):
            field.selected = True

    def press(self, key: Key) -> None:
        if self._open_list:
            self._open_list.press(key)
        elif self._field and self._press_in_field(self._field, key):
            return
        elif key.chord in self._actions and not key.repeat:
            self.close()
            try:
                self._actions[key.chord]()
            except Refused:
                self.closed = False
                raise
        elif key.chord == "enter":
            raise Refused("Press " + " or ".join(button.key.upper() for button in reversed(self._buttons)))

    @property
    def words(self) -> str:
        # The field that has the focus is said apart.
        fields = [field.spelled for field in self._fields if field is not self._field]
        return " ".join(_sentences([self.title, *(row.words for row in self.rows), *fields]))

    @property
    def key_words(self) -> str:
        keys = [f"{psion_legend(key)}: {label}." for key, label, _ in (*self._shortcuts, *self._buttons)]
        return " ".join(keys if self._buttons or self._fields else [*keys, "Esc closes."])

    @property
    def moment(self) -> object:
        return self._open_list

    @property
    def focus(self) -> str | None:
        if self._open_list:
            return self._open_list.focus
        return self._field.spelled if self._field else None

    def pad(self) -> list[PadButton]:
        if self._open_list:
            return self._open_list.pad()
        ways = ["up", "down"] if len(self._fields) > 1 else []
        if isinstance(self._field, Choice):
            ways += ["left", "right"]
        close = [] if self._buttons or self._fields else [Button("esc", "Close")]
        *others, last = [*self._shortcuts, *self._buttons, *close]
        buttons = [PadButton(button.label, "action", Key.from_chord(button.key)) for button in others]
        return [*arrows(*ways), *buttons, PadButton(last.label, "main", Key(last.key))]

    def draw(self, lcd: Lcd) -> None:
        frames.DIALOG.draw(lcd, self.area)
        inside = self.area.inset(ROW_INSET)
        write(lcd, self.title, Rect(inside.x, inside.y + 9, inside.width, SWISS13.height), align=CENTRE)
        Rule().draw(lcd, inside.moved(0, _FIRST_ROW - Rule.height))
        if not self._buttons:
            lcd.on_click(SCREEN, Key("esc"))
        self._draw_buttons(lcd, inside)
        if self._icon:
            beside, inside = inside.split(_ICON_WIDTH)
            lcd.stamp(self._icon, beside.x + 2, beside.y + _FIRST_ROW + 6)
        y = inside.y + _FIRST_ROW
        for row in self.rows:
            area = Rect(inside.x, y, inside.width, row.height)
            if isinstance(row, Field):
                lcd.on_click(area, partial(self.go_to, row))
            row.draw(lcd, area)
            y = area.bottom
        if self._open_list:
            lcd.hotspots.clear()
            self._open_list.draw(lcd)

    @property
    def _open_list(self) -> PickList | None:
        return self._list if self._list and not self._list.closed else None

    def _press_in_field(self, field: Field, key: Key) -> bool:
        if key.chord == "tab" and isinstance(field, Choice):
            self._list = PickList(field)
        elif key.chord in ("up", "down", "tab"):
            step = -1 if key.name == "up" else 1
            self.go_to(self._fields[(self._fields.index(field) + step) % len(self._fields)])
        else:
            return field.press(key)
        return True

    def _measure(self) -> Rect:
        slot = max([_BUTTON_SIZE[0], *(SWISS13.width(button.label) for button in self._buttons)]) + 12
        rows_width = max(row.width for row in self.rows) + (_ICON_WIDTH if self._icon else 0)
        width = max(SWISS13.width(self.title), rows_width, slot * len(self._buttons))
        height = sum(row.height for row in self.rows) + (_BUTTONS_HEIGHT if self._buttons else 0)
        return SCREEN.centre(width + 2 * ROW_INSET, height + _FRAME_HEIGHT)

    def _draw_buttons(self, lcd: Lcd, inside: Rect) -> None:
        for place, button in enumerate(self._buttons):
            width = inside.width // len(self._buttons)
            slot = Rect(inside.x + place * width, inside.bottom - 30, width, _BUTTON_SIZE[1])
            face = slot.centre(*_BUTTON_SIZE)
            write(lcd, button.label, Rect(slot.x, slot.y - 17, width, SWISS13.height), align=CENTRE)
            frames.BUTTON.draw(lcd, face)
            write(lcd, button.key.capitalize(), face.inset(2, 3), align=CENTRE)
            lcd.on_click(Rect(slot.x, slot.y - 17, width, slot.height + 17), Key(button.key))


def _sentences(lines: Sequence[str]) -> list[str]:
    """Each line gets a full stop, unless it has its own or runs on into the next."""
    lines = [line for line in lines if line]
    return [line if after[:1].islower() else sentence(line) for line, after in pairwise([*lines, ""])]


def shortcut_hints(shortcuts: Sequence[Button]) -> Hints:
    """The last row of a dialog that Enter closes, which tells of its shortcuts."""
    hints = (Hint(f"{psion_legend(key)} {label}", key, label) for key, label, _ in shortcuts)
    return Hints(Hint("Enter closes", "enter", "Close"), *hints)


def notice(name: str, title: str, *lines: str, icon: Canvas | None = None) -> Dialog:
    """Something to read, which Enter or Esc dismisses."""
    return Dialog(
        name,
        title,
        [Text(line, LEFT if icon else CENTRE) for line in lines],
        [Button("enter", "Continue")],
        icon=icon,
    )


def question(title: str, lines: Sequence[str], yes: Action) -> Dialog:
    return Dialog("confirm", title, list(map(Text, lines)), [Button("n", "No"), Button("y", "Yes", yes)])


def form(
    name: str,
    title: str,
    rows: Sequence[Row],
    accept: Action,
    cancel: Action = nothing,
    labels: tuple[str, str] = ("Cancel", "Confirm"),
    shortcuts: Sequence[Button] = (),
) -> Dialog:
    """A form draws no buttons. The labels name Esc and Enter for the pad, a mouse and a screen reader."""
    ends = Button("esc", labels[0], cancel), Button("enter", labels[1], accept)
    return Dialog(name, title, rows, shortcuts=[*shortcuts, *ends])
