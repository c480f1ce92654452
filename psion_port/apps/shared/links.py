"""Hands a game's link to the page, which knows its own address. Elsewhere it shows the game's record."""

from textwrap import wrap

from psion_port.games.record import Record
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.shell.stage import Stage
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import CENTRE, MONO8, SWISS11, write
from psion_port.ui.rows import Paragraph, Picture, Row, Rule, Text

_LINE_LENGTH, _MOST_LINES = 52, 6
_WIDTH, _PITCH = 430, 10


def copy(stage: Stage, record: Record | None, line: str = "") -> None:
    """Copies a line and a link. Only the page can tell whether the clipboard took them, so it says that."""
    text = record.to_text() if record else ""
    if stage.shell.copy:
        stage.shell.copy(line, text)
        return
    rows: list[Row] = [Paragraph(line, _WIDTH, CENTRE, SWISS11)] if line else []
    if text:
        advice = Text("psion-port review takes this. The web page copies a link.", font=SWISS11)
        rows += [_record_row(text), Rule(), advice]
    stage.show(Dialog("record", "This game's record" if text else "This game's result", rows))


def _record_row(text: str) -> Row:
    """Returns the record as a picture, whose words are the whole of it however little fits."""
    lines = wrap(text, _LINE_LENGTH, break_on_hyphens=False)
    if len(lines) > _MOST_LINES:
        lines = ["It is too long for this screen.", "psion-port log and psion-port text give it whole."]

    def paint(lcd: Lcd, area: Rect) -> None:
        for place, each in enumerate(lines):
            write(lcd, each, area.row(place, _PITCH), MONO8)

    return Picture(max(map(MONO8.width, lines)), len(lines) * _PITCH + 2, paint, text)
