"""The score sheet, opened to be read. At a table it leads to every change that can be made."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from psion_port.apps.shared import standings
from psion_port.apps.shared.table import keypad, panel
from psion_port.apps.shared.table.commands import CORRECT
from psion_port.apps.shared.table.grid import Grid
from psion_port.apps.shared.table.panel import Panel
from psion_port.apps.shared.table.score_sheet import Line, ScoreSheet
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.games.sheet import places_of_turns
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import Command, PadButton, find
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.layer import Layer
from psion_port.ui.readout import Readout

_CLOSE = Hint("Esc Close", "esc", "Close")
_SCROLLING = {"up": 1, "down": -1, "page-up": 8, "page-down": -8}


def short_label(command: Command) -> str:
    return command.label.split()[0]


def title_of(game: G) -> str:
    if not game.over:
        return f"{game.player.name} to play"
    if len(game.players) == 1:
        return "Your card"
    return f"{game.players[game.winners[0]].name} wins" if len(game.winners) == 1 else "A tie"


class SheetScreen(Layer, Generic[G]):
    """Any key that has no meaning here closes it."""

    opaque = True

    def __init__(
        self,
        sheet: ScoreSheet[G],
        game: G,
        commands: Sequence[Command] = (),
        # With real dice, this takes the place of a turn to correct.
        correct: Callable[[int], None] | None = None,
        # And this takes a key that starts the next turn, which must not be lost as the sheet closes.
        play_on: Callable[[Key], None] | None = None,
    ) -> None:
        self.name, self._sheet, self._game, self._commands = sheet.name, sheet, game, commands
        self._correct, self._play_on = correct if game.sheet else None, play_on
        self._scrolled_back = 0

    @property
    def words(self) -> str:
        return self._sheet.words(self._game)

    @property
    def key_words(self) -> str:
        return "Esc closes this." if self._correct else "Any key closes this."

    def press(self, key: Key) -> None:
        chord = key.chord
        hidden = len(self._grid.lines) - self._grid.lines_that_fit(panel.GRID)
        if command := find(self._commands, key):
            command.run()
        elif chord in _SCROLLING and (hidden > 0 or key.wheel):
            self._scrolled_back = max(min(self._scrolled_back + _SCROLLING[chord], hidden), 0)
        elif self._correct and chord in ("up", "left"):
            self._correct(len(self._game.sheet) - 1)
        else:
            self.close()
            if self._play_on and (keypad.typed_by(key) or chord in tuple(self._sheet.box_keys)):
                self._play_on(key)

    def pad(self) -> list[PadButton]:
        # A finger corrects a turn by touching it.
        own = [
            (each.button() or PadButton(short_label(each), "action"))._replace(action=each.run, id=each.id)
            for each in self._commands
            if each.id != CORRECT.id
        ]
        return [*own, PadButton("Close", "global" if own else "main", Key("esc"))]

    def enlarged(self) -> Readout:
        touch = "\nTouch a turn to correct it." if self._correct else ""
        return self._grid.enlarged(f"{standings.lead(self._game)}.{touch}")

    def draw(self, lcd: Lcd) -> None:
        game = self._game
        scrolls = len(self._grid.lines) > self._grid.lines_that_fit(panel.GRID) and not lcd.touch
        prompt = f"{standings.lead(game)}." + " ↑ shows earlier rounds." * scrolls
        hints = [*(hint_for(each, short_label(each)) for each in self._commands), _CLOSE]
        aside = "Game over" if game.over else self._sheet.progress(game)
        panel.draw(lcd, self._grid, Panel(title_of(game), aside, prompt, hints), False, self._scrolled_back)

    def draw_covered(self, lcd: Lcd) -> None:
        self.draw(lcd)

    @property
    def _grid(self) -> Grid[G]:
        return Grid(self._sheet, self._game, choose=self._correct and partial(_correct_cell, self._correct))


class WhoseTurn(SheetScreen[G]):
    """Here the players are numbered, and a number goes to that player's last turn, to correct it."""

    words = "Correct a turn."
    key_words = "Press its player's number, or Enter for the last turn."

    def __init__(self, sheet: ScoreSheet[G], game: G, correct: Callable[[int], None]) -> None:
        super().__init__(sheet, game, correct=correct)
        self.name, self._open = "correct", correct

    def press(self, key: Key) -> None:
        game = self._game
        if key.chord in [str(seat + 1) for seat in range(len(game.players))]:
            if not (places := places_of_turns(game, int(key.chord) - 1)):
                raise Refused(f"{game.players[int(key.chord) - 1].name} has not had a turn yet")
            self._open(places[-1])
        elif key.chord in ("enter", "up", "down", "left", "right"):
            self._open(len(game.sheet) - 1)
        elif key.chord == "esc":
            self.close()
        else:
            raise Refused("Press a player's number, or Esc")

    def pad(self) -> list[PadButton]:
        # On a phone's side, the only cells are the LCD's, which are small for a finger.
        players = [
            PadButton(player.name, "item", partial(self._open, places[-1]), value="last turn", id=str(seat))
            for seat, player in enumerate(self._game.players)
            if (places := places_of_turns(self._game, seat))
        ]
        return [*players, PadButton("Close", "global", Key("esc"))]

    def draw(self, lcd: Lcd) -> None:
        prompt = "Touch a turn to correct it." if lcd.touch else self.key_words
        panel.draw(lcd, self._grid, Panel("Correct a turn", "Whose?", prompt, [_CLOSE]), not lcd.touch)


def _correct_cell(correct: Callable[[int], None], line: Line, seat: int) -> None:
    if (place := line.cells[seat].place) is not None:
        correct(place)
