"""Every player's card, side by side."""

from psion_port.apps.shared import standings
from psion_port.apps.yahtzee import words
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui.commands import PadButton
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, write, write_to_fit
from psion_port.ui.layer import Layer

_LABEL_WIDTH = 78
_WIDEST_COLUMN = 110
_PITCH, _HEAD, _FOOT = 9, 12, 12
# The left boxes start here, and the right ones after those and the bonus.
_FIRST_ROWS = 0, len(rules.LEFT) + 1


class ScoreCards(Layer):
    name = "cards"
    opaque = True

    def __init__(self, game: Game) -> None:
        self._game, self.sheet = game, words.card_sheet(game, unused="")

    @property
    def words(self) -> str:
        lines = (f"{row[0]}: {', '.join(row[1:])}." for row in words.card_sheet(self._game).rows)
        names = ", ".join(player.name for player in self._game.players)
        return " ".join([f"Cards of {names}.", *lines])

    @property
    def key_words(self) -> str:
        return "Any key closes this."

    def press(self, key: Key) -> None:
        self.close()

    def pad(self) -> list[PadButton]:
        return [PadButton("Close", "main", Key("esc"))]

    def draw(self, lcd: Lcd) -> None:
        game = self._game
        *rows, (_, totals) = words.card_rows(game)
        width = min((SCREEN.width - _LABEL_WIDTH - 4) // len(game.players), _WIDEST_COLUMN)
        sheet = SCREEN.centre(_LABEL_WIDTH + width * len(game.players), _HEAD + len(rows) * _PITCH + _FOOT)
        lcd.clear(GREY)
        lcd.on_click(SCREEN, Key("esc"))
        lcd.fill(sheet, PAPER)
        head, body = sheet.row(0, _HEAD), sheet.moved(0, _HEAD)
        foot = Rect(sheet.x, sheet.bottom - _FOOT, sheet.width, _FOOT)
        lcd.fill(foot, BLACK)
        write(lcd, "Any key closes", head.inset(4), SWISS8)
        write(lcd, "Total", foot.inset(4), SWISS11, shade=PAPER)
        for place, (label, _) in enumerate(rows):
            row = body.row(place, _PITCH)
            lcd.across(row.x, row.y - 1, row.width, BLACK if place in _FIRST_ROWS else GREY)
            write(lcd, label, row.inset(4).with_height(SWISS8.height), SWISS8)
        marked = standings.leaders(game) if game.over else (game.current,)
        for seat, player in enumerate(game.players):
            column = Rect(sheet.x + _LABEL_WIDTH + seat * width, sheet.y, width, sheet.height)
            title, ink = column.row(0, _HEAD), PAPER if seat in marked else BLACK
            if seat in marked:
                lcd.fill(title, BLACK)
            lcd.down(column.x, column.y, column.height)
            write_to_fit(lcd, player.name, title.inset(2), (SWISS11, SWISS8), CENTRE, ink)
            figures = column.inset((width - 30) // 2).moved(0, _HEAD)
            for place, (_, points) in enumerate(rows):
                text = "" if points[seat] is None else str(points[seat])
                write(lcd, text, figures.row(place, _PITCH).with_height(SWISS8.height), SWISS8, RIGHT)
            total = Rect(column.x, foot.y, figures.right - column.x, _FOOT)
            write(lcd, str(totals[seat]), total, SWISS11, RIGHT, PAPER)
        lcd.outline(sheet.inset(-1, -1))
