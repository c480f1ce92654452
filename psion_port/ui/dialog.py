"""A Psion dialog: a title, rows and buttons in a bevelled frame."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from psion_port.games import Refused
from psion_port.machine.canvas import Canvas
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, WIDTH, Lcd
from psion_port.ui import frames, letter_strip
from psion_port.ui.buttons import Button, ButtonRow, OfferLine, draw_for_mouse
from psion_port.ui.commands import Action, PadButton, arrows, nothing, psion_legend
from psion_port.ui.fields import GUTTER, PROMPT_GAP, Choice, DigitField, Field, TextField
from psion_port.ui.font import CENTRE, LEFT, SWISS13, Font, sentence, write
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.layer import Layer
from psion_port.ui.lists import stepped
from psion_port.ui.picklist import PickList
from psion_port.ui.rows import ROW_INSET, Row, Rule, Text, centring_room

FIRST_ROW = 27
# What the frame and the title add to the rows.
FRAME_WIDTH, FRAME_HEIGHT = 30, 34
_TITLE_Y = 9
# Fields and buttons may come this much nearer to the frame than text does.
_OVERHANG = 4
_ICON_WIDTH = 58


class Dialog(Layer):
    """A button closes its dialog, unless the action is refused. With no Esc button, Esc calls `cancel`."""

    def __init__(
        self,
        name: str,
        title: str,
        rows: Sequence[Row],
        buttons: Sequence[Button] = (),
        *,
        cancel: Action = nothing,
        icon: Canvas | None = None,
        # Buttons that there is no room to draw. The dialog's own text tells of them. One with no label is
        # just a key.
        shortcuts: Sequence[Button] = (),
    ) -> None:
        self.name, self.title, self.rows = name, title, rows
        self._buttons, self._icon = buttons, icon
        self._shortcuts = [button for button in shortcuts if button.label]
        ways_out = [Button(key, "", cancel) for key in (["esc"] if buttons else ["esc", "enter"])]
        offers = [row.button for row in rows if isinstance(row, OfferLine)]
        self._by_key = {button.key: button for button in (*ways_out, *offers, *buttons, *shortcuts)}
        self.fields = [row for row in rows if isinstance(row, Field)]
        self.focused_field: Field | None = None
        self._list: PickList | None = None
        self._has_mouse = False
        self._button_row = ButtonRow(buttons)
        if self.fields:
            self.go_to(self.fields[0])
        self.area = self._measure()
        # The column of values stands against the right edge, so any spare width comes before it.
        values_x = self.area.width - 2 * ROW_INSET - self._values_width
        for field in self.fields:
            field.value_x = max(values_x, GUTTER + self._prompts_width + PROMPT_GAP)

    def field(self, id: str) -> Field | None:
        return next((field for field in self.fields if field.id == id), None)

    def button(self, id: str) -> Button | None:
        return next((button for button in self._by_key.values() if button.id == id), None)

    def go_to(self, field: Field) -> None:
        self.focused_field = field
        for other in self.fields:
            other.focused = other is field

    def press(self, key: Key) -> None:
        if self._open_list:
            self._open_list.press(key)
        elif self.focused_field and self._press_in_field(self.focused_field, key):
            return
        elif key.chord in self._by_key and not key.repeat:
            button = self._by_key[key.chord]
            self.closed = not button.stays_open
            try:
                button.action()
            except Refused:
                self.closed = False
                raise
        elif key.chord == "enter":
            raise Refused("Press " + " or ".join(button.key.upper() for button in reversed(self._buttons)))

    @property
    def takes_text(self) -> bool:
        return isinstance(self.focused_field, TextField) and not self._open_list

    @property
    def takes_digits(self) -> bool:
        return isinstance(self.focused_field, DigitField)

    @property
    def words(self) -> str:
        # The field that has the focus is said apart.
        fields = [field.spelled for field in self.fields if field is not self.focused_field]
        return " ".join(_sentences([self.title, *(row.words for row in self.rows), *fields]))

    @property
    def key_words(self) -> str:
        keys = [f"{psion_legend(key)}: {label}." for key, label, *_ in (*self._shortcuts, *self._buttons)]
        return " ".join(keys if self._buttons or self.fields else [*keys, "Esc closes."])

    @property
    def inner_layer(self) -> object:
        return self._open_list

    @property
    def focus(self) -> str | None:
        if self._open_list:
            return self._open_list.focus
        return self.focused_field.spelled if self.focused_field else None

    def pad(self) -> list[PadButton]:
        if self._open_list:
            return self._open_list.pad()
        ways = ["up", "down"] if len(self.fields) > 1 else []
        if isinstance(self.focused_field, Choice):
            ways += ["left", "right"]
        offers = [Button("tab", "Choose from a list")] if self._has_offers else []
        close = [] if self._buttons or self.fields else [Button("esc", "Close")]
        lines = [row.button for row in self.rows if isinstance(row, OfferLine)]
        # A line needs no button if another one has its key.
        offers += [button for button in lines if self._by_key[button.key] is button]
        offered = [*offers, *self._shortcuts, *self._buttons, *close]
        *others, last = (
            PadButton(each.label, "action", Key.from_chord(each.key), id=each.id) for each in offered
        )
        return [*arrows(*ways), *others, last._replace(group="main")]

    def draw(self, lcd: Lcd) -> None:
        frames.DIALOG.draw(lcd, self.area)
        self._has_mouse |= lcd.pointed_at and not lcd.touch
        if not self._buttons:
            self._offer_clicks(lcd)
        self._draw_inside(lcd, covered=False)
        if self._open_list:
            self._draw_list(lcd, self._open_list)
        elif self.takes_text and self._has_mouse and not lcd.case_shown:
            letter_strip.draw(lcd, self._type_clicked)

    def draw_covered(self, lcd: Lcd) -> None:
        frames.COVERED_DIALOG.draw(lcd, self.area)
        self._draw_inside(lcd, covered=True)

    def _draw_inside(self, lcd: Lcd, covered: bool) -> None:
        draw_title(lcd, self.area, self.title)
        if self._icon:
            lcd.stamp(self._icon, self.area.x + ROW_INSET + 1, self.area.y + FIRST_ROW + 6)
        for row, area in self._places:
            if isinstance(row, Field):
                row.covered = covered
                lcd.on_click(area, partial(self._click_field, row))
            row.draw(lcd, area)

    def _draw_list(self, lcd: Lcd, open_list: PickList) -> None:
        """Draws the list. A click outside closes it, but one that means Enter goes on with its item."""

        def pick_and_go_on() -> None:
            open_list.press(Key("enter"))
            self.press(Key("enter"))

        ways_on = [area for area, action in lcd.hotspots if action == Key("enter")]
        lcd.on_click(SCREEN, Key("esc"))
        # No click outside throws typed text away.
        if not (isinstance(self.focused_field, TextField) and self.focused_field.has_typed_text):
            for area in ways_on:
                lcd.on_click(area, pick_and_go_on)
        open_list.draw(lcd)

    @property
    def _open_list(self) -> PickList | None:
        return self._list if self._list and not self._list.closed else None

    @property
    def _has_offers(self) -> bool:
        return isinstance(self.focused_field, TextField) and bool(self.focused_field.options)

    def _click_field(self, field: Field) -> None:
        self.go_to(field)
        if isinstance(field, TextField):
            field.select_all()
        if self._has_offers:
            self.press(Key("tab"))

    def _type_clicked(self, key: Key) -> None:
        """Types a key of the letter strip, which has no Shift: a word gets its capital by itself."""
        if isinstance(self.focused_field, TextField) and self.focused_field.is_at_start_of_word:
            key = key._replace(text=key.text.upper())
        self.press(key)

    def _press_in_field(self, field: Field, key: Key) -> bool:
        if key.chord == "tab" and field.options:
            self._list = PickList(field, self._value_area(field))
        elif key.chord in ("up", "down", "page-up", "page-down", "tab"):
            move = Key("down") if key.chord == "tab" else key
            self.go_to(self.fields[stepped(self.fields.index(field), len(self.fields), move)])
        else:
            return field.press(key)
        return True

    @property
    def _prompts_width(self) -> int:
        return max((SWISS13.width(field.prompt) for field in self.fields), default=0)

    @property
    def _values_width(self) -> int:
        return max((field.value_width for field in self.fields), default=0)

    def _measure(self) -> Rect:
        rows_width = max((row.width for row in self.rows), default=0) + (_ICON_WIDTH if self._icon else 0)
        widths = [SWISS13.width(self.title), rows_width, self._button_row.width - _OVERHANG]
        if self.fields:
            fields_width = self._prompts_width + PROMPT_GAP + self._values_width - _OVERHANG
            widths = [GUTTER + max(*widths, fields_width)]
        height = sum(row.height for row in self.rows) + self._button_row.height
        return SCREEN.centre(min(max(widths) + FRAME_WIDTH, WIDTH), height + FRAME_HEIGHT)

    @cached_property
    def _places(self) -> list[tuple[Row, Rect]]:
        """Returns each row with its area, from the top down, and the buttons last."""
        inside = self.area.inset(ROW_INSET)
        beside_icon = inside.split(_ICON_WIDTH)[1] if self._icon else inside
        places, y = [], inside.y + FIRST_ROW
        for row in self.rows:
            places.append((row, Rect(beside_icon.x, y, beside_icon.width, row.height)))
            y += row.height
        return [*places, (self._button_row, Rect(inside.x, y, inside.width, self._button_row.height))]

    def _value_area(self, field: Field) -> Rect:
        return next(area for row, area in self._places if row is field).split(field.value_x)[1]

    def _offer_clicks(self, lcd: Lcd) -> None:
        """Gives a mouse the ways out of a dialog that has no buttons."""
        if not self.fields:
            lcd.on_click(SCREEN, Key("esc"))
            return
        # A click that misses a text field must neither throw its text away nor accept it half typed.
        if not any(isinstance(field, TextField) for field in self.fields):
            # Other steps of the same run may hold typed text.
            lcd.on_click(SCREEN, nothing if self.is_a_step else Key("esc"))
            lcd.on_click(self.area, nothing)
            lcd.on_click(self.area.with_height(FIRST_ROW - Rule.height), Key("enter"))
        if self._has_mouse:
            draw_for_mouse(lcd, self.area, [each for each in self._shortcuts if each.key in ("esc", "enter")])


def draw_title(lcd: Lcd, window: Rect, title: str, font: Font = SWISS13) -> None:
    inside = window.inset(ROW_INSET)
    room = centring_room(Rect(inside.x, inside.y + _TITLE_Y, inside.width, font.height))
    write(lcd, title, room, font, CENTRE)
    Rule().draw(lcd, inside.moved(0, FIRST_ROW - Rule.height))


def _sentences(lines: Sequence[str]) -> list[str]:
    """Gives each line a full stop, unless it has its own or runs on into the next."""
    lines = [line for line in lines if line]
    return [line if after[:1].islower() else sentence(line) for line, after in pairwise([*lines, ""])]


def shortcut_hints(shortcuts: Sequence[Button]) -> Hints:
    """Returns the last row of a dialog that Enter closes, which tells of its shortcuts."""
    hints = (Hint(f"{psion_legend(key)} {label}", key, label) for key, label, *_ in shortcuts)
    return Hints(Hint("Enter closes", "enter", "Close"), *hints)


def notice(name: str, title: str, *lines: str, icon: Canvas | None = None) -> Dialog:
    """Returns a dialog to read, which Enter or Esc dismisses."""
    return Dialog(
        name,
        title,
        [Text(line, LEFT if icon else CENTRE) for line in lines],
        [Button("enter", "Continue")],
        icon=icon,
    )


def question(title: str, lines: Sequence[str], yes: Action) -> Dialog:
    buttons = [Button("n", "No", id="no"), Button("y", "Yes", yes, id="yes")]
    return Dialog("confirm", title, list(map(Text, lines)), buttons)


def form(
    name: str,
    title: str,
    rows: Sequence[Row],
    accept: Action,
    cancel: Action = nothing,
    labels: tuple[str, str] = ("Cancel", "Confirm"),
    shortcuts: Sequence[Button] = (),
) -> Dialog:
    """Returns a dialog that draws no buttons. The labels name Esc and Enter for a pad, a mouse or the ear."""
    ends = Button("esc", labels[0], cancel), Button("enter", labels[1], accept)
    return Dialog(name, title, rows, shortcuts=[*shortcuts, *ends])
