"""The dialogs that compare the players of either game: the chart of the race, and the faces thrown."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from psion_port.apps.shared import standings
from psion_port.apps.shared.commands import NEW_GAME, REMATCH, UNDO
from psion_port.files.offers import counted
from psion_port.games import Refused
from psion_port.games.game import AnyGame, face_counts
from psion_port.machine.canvas import GREY
from psion_port.machine.dice import FACES
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.buttons import Button
from psion_port.ui.chart import Chart
from psion_port.ui.commands import PadButton, psion_legend
from psion_port.ui.dialog import Dialog, shortcut_hints
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, as_dice, write
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.rows import Picture, Row, Rule

_LEADER_WIDTH = 14
_NAME_WIDTH, _COUNT_WIDTH = 130, 40
# The chart and the rows under it share this height.
_ROOM = 117
# These buttons start another game, and go on a row of their own.
_ONWARD = REMATCH.id, NEW_GAME.id


class Race(NamedTuple):
    # Each player's points over the game. A point is how far along it is, from 0 to 1, and the score then.
    lines: Sequence[Sequence[tuple[float, float]]]
    # The highest score on the scale.
    top: int


class _Results(Dialog):
    def pad(self) -> list[PadButton]:
        """Undo stays where it is in play, so that a second tap is a second undo."""
        return [each._replace(group="global") if each.id == UNDO.id else each for each in super().pad()]


def dialog(
    game: AnyGame, race: Race, wins: Sequence[int], buttons: Sequence[Button], tip: Sequence[Row]
) -> Dialog:
    """Returns the results, with each seat's wins since the set-up if those are given."""
    onward = [button for button in buttons if button.id in _ONWARD]
    below: list[Row] = [shortcut_hints(onward or buttons)]
    if onward:
        looks = (
            Hint(f"{psion_legend(key)} {label}", key, label) for key, label, *_ in buttons[: -len(onward)]
        )
        # The labels of seven players need the tip's room.
        below[:0] = [*(tip if len(game.players) < 7 else ()), Hints(*looks)]
    title = f"{standings.lead(game)}!" if game.over else "The race so far"
    tally = [f"{game.players[seat].name} {wins[seat]}" for seat in standings.order(game) if wins]
    words = standings.spelled(game) + f" Games won: {', '.join(tally)}." * bool(wins)
    height = _ROOM - sum(row.height for row in below)
    chart = Picture(440, height, partial(_draw_race, game, race, wins), words)
    return _Results("race", title, [chart, Rule(), *below], shortcuts=buttons)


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


def _draw_race(game: AnyGame, race: Race, wins: Sequence[int], lcd: Lcd, area: Rect) -> None:
    seats = len(game.players)
    font = SWISS11 if seats < 7 else SWISS8
    pitch = min(SWISS11.height, area.height // seats)
    names = [standings.name_of(game, seat) for seat in range(seats)]
    scores = [f"{score:,}" for score in game.scores]
    tally = [counted(count, "win") for count in wins]
    label_width = max(font.width(f"{name}   {score}") for name, score in zip(names, scores, strict=True))
    tally_width = max((font.width(each) + 10 for each in tally), default=0)
    picture, column = area.split(-label_width - tally_width - _LEADER_WIDTH)
    chart = Chart(lcd, picture, range(0, race.top + 1, race.top // 4))
    y = area.y - pitch
    for place, seat in enumerate(standings.order(game)):
        # A penalty can take a score under the foot of the scale.
        line = [(along, max(score, 0)) for along, score in race.lines[seat]]
        chart.draw_line(line, heavy=place == 0)
        # Each label stands by the end of its line, as near as the other labels allow.
        along, end = line[-1][0], chart.y_of(line[-1][1])
        y = min(max(end - 4, y + pitch), area.bottom - (seats - place) * pitch)
        lcd.line(chart.x_of(along) + 2, end, picture.right, end, GREY)
        lcd.line(picture.right + 1, end, column.x + _LEADER_WIDTH - 3, y + 4, GREY)
        row = Rect(column.x + _LEADER_WIDTH, y, label_width, pitch)
        write(lcd, names[seat], row, font)
        write(lcd, scores[seat], row, font, RIGHT)
        if tally:
            write(lcd, tally[seat], row.moved(label_width + 10, 0).with_width(tally_width), font)
