"""The dialogs that compare the players: the scores and the chart of the race."""

from functools import partial

from psion_port.games.farkle.game import Game
from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.chart import Chart
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import PSION, RIGHT, SWISS8, SWISS11, SWISS13, write
from psion_port.ui.rows import PITCH, Picture, Rule, Text, text_room

_LEADER_WIDTH = 14


class Scores(Dialog):
    takes_every_key = True

    def __init__(self, game: Game) -> None:
        self._game = game
        # Nine rows at the usual pitch would not fit the screen.
        pitch = PITCH if len(game.players) < 9 else 14
        rows = [Picture(340, pitch, partial(self._draw_player, seat)) for seat in range(len(game.players))]
        super().__init__("scores", f"Scores: first to {game.limit:,}", rows)

    def press(self, key: Key) -> None:
        self.close()

    def _draw_player(self, seat: int, lcd: Lcd, row: Rect) -> None:
        player, points = self._game.players[seat], self._game.scores[seat]
        pointer, rest = text_room(row).split(11)
        name, rest = rest.split(148)
        bar, score = rest.split(116)
        if seat == self._game.current:
            write(lcd, "▶", pointer)
        write(lcd, player.name, name)
        write(lcd, f"{points:,}", score, align=RIGHT)
        bar = Rect(bar.x, bar.y + 2, bar.width, 8)
        lcd.fill(bar, GREY)
        lcd.fill(bar._replace(width=bar.width * min(points, self._game.limit) // self._game.limit), BLACK)


def race(game: Game) -> Dialog:
    won = game.winner is not None
    title = f"{game.player.name} wins with {game.score:,}!" if won else "The race so far"
    footer = Text(
        f"Enter closes this. Then {PSION}N starts a new game." if won else "Enter closes this.", font=SWISS11
    )
    footer.height = SWISS13.height
    return Dialog("race", title, [Picture(440, 104, partial(_draw_race, game)), Rule(), footer])


def _draw_race(game: Game, lcd: Lcd, area: Rect) -> None:
    seats = len(game.players)
    font = SWISS11 if seats < 7 else SWISS8
    label_width = max(
        font.width(f"{player.name}   {game.scores[seat]:,}") for seat, player in enumerate(game.players)
    )
    picture, labels = area.split(-label_width - _LEADER_WIDTH)
    chart = Chart(lcd, picture, range(0, game.limit + 1, game.limit // 4))
    rounds = max(-(-game.turns // seats), 1)
    lines = [[(0.0, 0.0)] for _ in game.players]
    for turn, points in game.banks:
        line, start = lines[turn % seats], turn // seats
        line += [(start / rounds, line[-1][1]), ((start + 1) / rounds, line[-1][1] + points)]
    standings = sorted(range(seats), key=lambda seat: -game.scores[seat])
    y = area.y - SWISS11.height
    for place, seat in enumerate(standings):
        player, score = game.players[seat], game.scores[seat]
        chart.draw_line([*lines[seat], (1, score)], heavy=place == 0)
        # Each label stands by the end of its line, as near as the other labels allow.
        end = chart.y_of(score)
        y = min(max(end - 4, y + SWISS11.height), area.bottom - (seats - place) * SWISS11.height)
        lcd.line(picture.right + 1, end, labels.x + _LEADER_WIDTH - 3, y + 4, GREY)
        row = Rect(labels.x + _LEADER_WIDTH, y, label_width, SWISS11.height)
        write(lcd, player.name, row, font)
        write(lcd, f"{score:,}", row, font, RIGHT)
