"""The dialogs that compare the players of either game: the chart of the race, and the faces thrown."""

from collections.abc import Sequence
from functools import partial

from psion_port.apps.shared import standings
from psion_port.games import Refused
from psion_port.games.game import AnyGame, face_counts
from psion_port.machine.canvas import GREY
from psion_port.machine.dice import FACES
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.buttons import Button
from psion_port.ui.chart import Chart
from psion_port.ui.dialog import Dialog, shortcut_hints
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, as_dice, write
from psion_port.ui.rows import Picture, Row, Rule

# A player's points over the game: each is how far along it is, from 0 to 1, and the score then.
Line = Sequence[tuple[float, float]]

_LEADER_WIDTH = 14
_NAME_WIDTH, _COUNT_WIDTH = 130, 40


def dialog(game: AnyGame, lines: Sequence[Line], top: int, buttons: Sequence[Button], tip: Sequence[Row]) -> Dialog:
    # Nine players' labels need all of the chart's height.
    tip = tip if len(game.players) < 9 else ()
    title = f"{standings.lead(game)}!" if game.over else "The race so far"
    chart = Picture(440, 104 - sum(row.height for row in tip), partial(_draw_race, game, lines, top), standings.spelled(game))
    rows = [chart, Rule(), *tip, shortcut_hints(buttons)]
    return Dialog("race", title, rows, shortcuts=buttons)


def faces_thrown(game: AnyGame) -> Dialog:
    if game.history is None:
        raise Refused("This game began before its throws were counted")
    pitch = 13 if len(game.players) < 7 else 11
    width = _NAME_WIDTH + (len(FACES) + 1) * _COUNT_WIDTH
    rows = [Picture(width, pitch, partial(_draw_counts, ["", *(as_dice([face]) for face in FACES), "Dice"]))]
    for player, counts in zip(game.players, face_counts(game), strict=True):
        cells = [player.name, *map(str, counts), str(sum(counts))]
        words = f"{player.name} has thrown " + ", ".join(
            f"{count} {face}s" for face, count in enumerate(counts, 1)
        )
        rows.append(Picture(width, pitch, partial(_draw_counts, cells), words))
    return Dialog("tally", "Faces thrown: fair dice give a sixth of each", rows)


def _draw_counts(cells: Sequence[str], lcd: Lcd, row: Rect) -> None:
    name, rest = row.with_height(SWISS11.height).split(_NAME_WIDTH)
    write(lcd, cells[0], name, SWISS11)
    for place, cell in enumerate(cells[1:]):
        write(lcd, cell, rest.with_width(_COUNT_WIDTH).moved(place * _COUNT_WIDTH, 0), SWISS11, RIGHT)


def _draw_race(game: AnyGame, lines: Sequence[Line], top: int, lcd: Lcd, area: Rect) -> None:
    seats = len(game.players)
    font = SWISS11 if seats < 7 else SWISS8
    labels = [(player.name, f"{score:,}") for player, score in zip(game.players, game.scores, strict=True)]
    label_width = max(font.width("   ".join(label)) for label in labels)
    picture, column = area.split(-label_width - _LEADER_WIDTH)
    chart = Chart(lcd, picture, range(0, top + 1, top // 4))
    y = area.y - SWISS11.height
    for place, seat in enumerate(standings.order(game)):
        chart.draw_line(lines[seat], heavy=place == 0)
        # Each label stands by the end of its line, as near as the other labels allow.
        along, end = lines[seat][-1][0], chart.y_of(game.scores[seat])
        y = min(max(end - 4, y + SWISS11.height), area.bottom - (seats - place) * SWISS11.height)
        lcd.line(chart.x_of(along) + 2, end, picture.right, end, GREY)
        lcd.line(picture.right + 1, end, column.x + _LEADER_WIDTH - 3, y + 4, GREY)
        row = Rect(column.x + _LEADER_WIDTH, y, label_width, SWISS11.height)
        write(lcd, labels[seat][0], row, font)
        write(lcd, labels[seat][1], row, font, RIGHT)
