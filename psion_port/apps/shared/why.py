"""The coach's reason on the screen: its words wherever a move is shown, and its figures on one key."""

from collections.abc import Sequence

from psion_port.games.reason import Habit, Reason
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import LEFT, RIGHT, SWISS8, SWISS11, SWISS13, spoken, write, write_to_fit
from psion_port.ui.readout import Readout, ReadoutNote
from psion_port.ui.rows import Paragraph, Picture, Row, Text

WHY = Command("why", "Why: the figures", chords=("w",))
_DIALOG_WIDTH = 446
_LABEL_WIDTH, _ROW_HEIGHT = 130, 12
# The space between a reason's last word and whatever shares its line.
_GAP = 6


def height(reason: Reason, width: int) -> int:
    """Returns the room that a reason needs in order to be easy to read."""
    return len(SWISS11.wrap(reason.sentence, width)) * SWISS11.height


def draw(lcd: Lcd, reason: Reason, area: Rect, shade: int = BLACK, lead: str = "") -> Rect:
    """Draws a reason in the largest type that fits, after any lead and before its key.

    Returns the room that is left for small type at the foot of the area.
    """
    for font in (SWISS13, SWISS11, SWISS8):
        # The small face has no dice.
        lines = font.wrap(f"{spoken(lead) if font is SWISS8 else lead} {reason.sentence}", area.width)
        if len(lines) * font.height <= area.height:
            break
    for place, line in enumerate(lines):
        write(lcd, line, area.row(place, font.height), font, shade=shade)
    lcd.on_click(area, WHY.key)
    lcd.reason = reason.sentence
    spare = Rect(area.x, area.bottom - SWISS8.height - 1, area.width, SWISS8.height + 1)
    if area.y + len(lines) * font.height > spare.y:
        spare = spare.split(min(font.width(lines[-1]) + _GAP, spare.width - 1))[1]
    return spare if lcd.touch else _draw_key(lcd, spare, shade)


def _draw_key(lcd: Lcd, row: Rect, shade: int) -> Rect:
    """Draws the key for the figures at the end of a row, if it fits, and returns the rest of the row."""
    for hint in (f"{WHY.legend} Figures", WHY.legend):
        if SWISS8.width(hint) + 3 <= row.width:
            rest, cap = row.split(-SWISS8.width(hint) - 3)
            lcd.rounded(cap, 1, shade)
            write(lcd, hint, cap.split(2)[1], SWISS8, shade=PAPER if shade == BLACK else BLACK)
            return rest.with_width(max(rest.width - _GAP, 0))
    return row


def dialog(
    title: str, reason: Reason, habit: Habit | None = None, shortcuts: Sequence[Button] = ()
) -> Dialog:
    """Returns the dialog of a reason's figures, with the habit behind the move if that was a mistake."""
    rows = [Paragraph(reason.sentence, _DIALOG_WIDTH, LEFT, SWISS11), _figures(reason)]
    notes = [ReadoutNote("why", reason.sentence)]
    if habit:
        words = f"Habit: {habit.name}. {reason.rule_of_thumb}".rstrip()
        notes.append(ReadoutNote("habit", words))
        line = Text(words, LEFT, SWISS8)
        line.height += 2
        rows.append(line)
    figures = Dialog("why", title, rows, shortcuts=shortcuts)
    figures.readout = Readout(title, ["Figure", *reason.moves], reason.figures, notes)
    return figures


def _figures(reason: Reason) -> Row:
    lines = [("", *reason.moves), *reason.figures]

    def paint(lcd: Lcd, area: Rect) -> None:
        lcd.fill(area.row(0, _ROW_HEIGHT).inset(-2), GREY)
        for place, (label, *cells) in enumerate(lines):
            name, rest = area.row(place, _ROW_HEIGHT).split(_LABEL_WIDTH)
            write(lcd, label, name, SWISS11)
            for column, cell in enumerate(cells):
                room = rest.with_width(rest.width // 2).moved(column * rest.width // 2, 0)
                write_to_fit(lcd, cell, room, (SWISS11, SWISS8), RIGHT)

    told = []
    for column, move in enumerate(reason.moves, 1):
        figures = (f"{row[0].lower()} {row[column]}" for row in reason.figures if row[column] != "-")
        told.append(f"{move}: {', '.join(figures)}")
    return Picture(_DIALOG_WIDTH, len(lines) * _ROW_HEIGHT + 2, paint, ". ".join(told))
