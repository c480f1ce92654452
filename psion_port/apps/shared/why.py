"""The coach's reason on the screen: its sentence wherever a move is shown, and its figures on one key."""

from collections.abc import Sequence

from psion_port.games.reason import Habit, Reason
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import LEFT, RIGHT, SWISS8, SWISS11, write, write_to_fit
from psion_port.ui.rows import Picture, Row, Text
from psion_port.ui.sheet import Sheet

WHY = Command("why", "Why: the figures", chords=("w",))
PITCH = SWISS8.height + 1
_DIALOG_WIDTH = 446
_LABEL_WIDTH, _ROW_HEIGHT = 130, 12


def height(reason: Reason, width: int) -> int:
    return len(SWISS8.wrap(reason.sentence, width)) * PITCH - 1


def draw(lcd: Lcd, reason: Reason, area: Rect, shade: int = BLACK) -> None:
    """Draws the sentence from the top of an area, and then its key if the last line has room."""
    lines = SWISS8.wrap(reason.sentence, area.width)
    for place, line in enumerate(lines):
        write(lcd, line, area.row(place, PITCH), SWISS8, shade=shade)
    lcd.on_click(area, WHY.key)
    if lcd.touch:
        return
    has_spare_line = (len(lines) + 1) * PITCH - 1 <= area.height
    if has_spare_line:
        last, spare = len(lines), area.width
    else:
        last, spare = len(lines) - 1, area.width - SWISS8.width(lines[-1]) - 8
    hints = f"{WHY.legend} Figures", WHY.legend
    hint = next((hint for hint in hints if SWISS8.width(hint) + 3 <= spare), "")
    if hint:
        cap = area.row(last, PITCH).split(-SWISS8.width(hint) - 3)[1]
        lcd.rounded(cap, 1, shade)
        write(lcd, hint, cap.split(2)[1], SWISS8, shade=PAPER if shade == BLACK else BLACK)


def dialog(
    title: str, reason: Reason, habit: Habit | None = None, shortcuts: Sequence[Button] = ()
) -> Dialog:
    """Returns the dialog of a reason's figures, with the habit behind the move if that was a mistake."""
    rows: list[Row] = [Text(line, LEFT, SWISS11) for line in SWISS11.wrap(reason.sentence, _DIALOG_WIDTH)]
    rows.append(_figures(reason))
    if habit:
        line = Text(f"{habit.name}. {habit.rule_of_thumb}", LEFT, SWISS8)
        line.height += 2
        rows.append(line)
    figures = Dialog("why", title, rows, shortcuts=shortcuts)
    figures.sheet = Sheet(title, ["Figure", *reason.moves], [list(row) for row in reason.figures])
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

    spoken = []
    for column, move in enumerate(reason.moves, 1):
        figures = (f"{row[0].lower()} {row[column]}" for row in reason.figures if row[column] != "-")
        spoken.append(f"{move}: {', '.join(figures)}")
    return Picture(_DIALOG_WIDTH, len(lines) * _ROW_HEIGHT + 2, paint, ". ".join(spoken))
