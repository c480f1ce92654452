"""The first page of a review of several players: who won, and everyone's total."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from psion_port.apps.shared import standings
from psion_port.apps.shared.summary import Summary
from psion_port.games.game import G, M
from psion_port.games.review import is_all_judged
from psion_port.machine.canvas import GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, SWISS13, Font, write
from psion_port.ui.readout import Readout

_NAME_WIDTH, _HEADING_HEIGHT, _WIDEST_PITCH = 190, 11, 20


def readout(summary: Summary[G, M]) -> Readout:
    game, kind, rows = summary.game, summary.words.kind, []
    has_loss = is_all_judged(game)
    for seat in standings.order(game):
        own = replace(summary, seat=seat)
        name = game.players[seat].name + " (left)" * (seat in game.leavers)
        if has_loss:
            choices = [str(len(own.mistakes)), kind.figure(summary.review.lost[seat])]
        else:
            choices = [str(own.judged), str(len(own.mistakes)) if own.judged else "-"]
        rows.append([name, f"{game.scores[seat]:,}", *choices])
    lost = "Lost (an estimate)" if summary.review.estimate else "Lost to choices"
    headings = ["Mistakes", lost] if has_loss else ["Moves judged", "Mistakes"]
    return Readout(standings.lead(game), ["Player", "Total", *headings], rows)


def spell(summary: Summary[G, M]) -> list[str]:
    """Returns a sentence for each player's total, and one for what they all lost, if that is known."""
    rows = readout(summary).rows
    sentences = [f"{name}: {total}." for name, total, *_ in rows]
    if is_all_judged(summary.game):
        sentences.append(
            "Lost to choices: " + ", ".join(f"{lost} by {name}" for name, *_, lost in rows) + "."
        )
    return sentences


def draw(lcd: Lcd, area: Rect, summary: Summary[G, M], choose: Callable[[int], None]) -> None:
    """Draws the table. A click on a row gives that player's seat to `choose`."""
    table, game = readout(summary), summary.game
    _draw_row(lcd, area.row(0, _HEADING_HEIGHT), table.headings, SWISS8)
    pitch = min((area.height - _HEADING_HEIGHT) // len(table.rows), _WIDEST_PITCH)
    for place, (seat, cells) in enumerate(zip(standings.order(game), table.rows, strict=True)):
        row = area.moved(0, _HEADING_HEIGHT).row(place, pitch)
        if seat in game.winners:
            lcd.fill(row.inset(-3).moved(0, -1), GREY)
        _draw_row(lcd, row, cells, SWISS13 if pitch > SWISS13.height else SWISS11)
        lcd.on_click(row, partial(choose, seat))


def _draw_row(lcd: Lcd, row: Rect, cells: Sequence[str], font: Font) -> None:
    name, rest = row.split(_NAME_WIDTH)
    write(lcd, cells[0], name, font)
    width = rest.width // len(cells[1:])
    for column, cell in enumerate(cells[1:]):
        write(lcd, cell, rest.with_width(width).moved(column * width, 0), font, RIGHT)
