"""The score sheet, opened to be read. At a table it leads to every change that can be made."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from psion_port.apps.shared import standings
from psion_port.apps.shared.table import panel
from psion_port.apps.shared.table.grid import Grid
from psion_port.apps.shared.table.panel import Panel
from psion_port.apps.shared.table.score_sheet import Line, ScoreSheet
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.games.sheet import places_of_turns
from psion_port.machine.canvas import GREY
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui.commands import Command, PadButton, find
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.layer import Layer
from psion_port.ui.sheet import Sheet

_CLOSE = Hint("Esc Close", "esc", "Close")
_SCROLLING = {"up": 1, "down": -1, "page-up": 8, "page-down": -8}


def short_label(command: Command) -> str:
    return command.label.split()[0]


def title_of(game: G) -> str:
    if not game.over:
        return f"{game.player.name} to play"
    return f"{game.players[game.winners[0]].name} wins" if len(game.winners) == 1 else "A tie"


class SheetScreen(Layer, Generic[G]):
    """Any key that has no meaning here closes it."""

    opaque = True

    def __init__(
        self,
        sheet: ScoreSheet[G],
        game: G,
        commands: Sequence[Command] = (),
        # This takes the place of a turn to correct, where turns can be corrected.
        correct: Callable[[int], None] | None = None,
    ) -> None:
        self.name, self._sheet, self._game, self._commands = sheet.name, sheet, game, commands
        self._correct = correct if game.sheet else None
        self._scrolled_back = 0

    @property
    def words(self) -> str:
        return self._sheet.words(self._game)

    @property
    def key_words(self) -> str:
        return "A player's number or an arrow corrects a turn." if self._correct else "Any key closes this."

    def press(self, key: Key) -> None:
        chord, game = key.chord, self._game
        hidden = len(self._grid.lines) - self._grid.lines_that_fit(panel.GRID)
        if command := find(self._commands, key):
            command.run()
        elif self._correct and chord in ("up", "down", "left", "right") and not key.wheel:
            self._correct(len(game.sheet) - 1)
        elif self._correct and chord in [str(seat + 1) for seat in range(len(game.players))]:
            if not (places := places_of_turns(game, int(chord) - 1)):
                raise Refused(f"{game.players[int(chord) - 1].name} has not had a turn yet")
            self._correct(places[-1])
        elif chord in _SCROLLING and (hidden > 0 or key.wheel):
            self._scrolled_back = max(min(self._scrolled_back + _SCROLLING[chord], hidden), 0)
        else:
            self.close()

    def pad(self) -> list[PadButton]:
        own = [
            PadButton(short_label(each), "global" if each.id == "undo" else "action", each.run, id=each.id)
            for each in self._commands
        ]
        return [*own, PadButton("Close", "global" if own else "main", Key("esc"))]

    def enlarged(self) -> Sheet:
        touch = "\nTouch a turn to correct it." if self._correct else ""
        return self._grid.enlarged(f"{standings.lead(self._game)}.{touch}")

    def draw(self, lcd: Lcd) -> None:
        game = self._game
        if not self._commands:
            lcd.clear(GREY)
            self._grid.draw(lcd, SCREEN.inset(1), scrolled_back=self._scrolled_back)
            lcd.on_click(SCREEN, Key("esc"))
            return
        prompt = f"{standings.lead(game)}."
        if self._correct:
            by_keys = "To correct a turn, press its player's number, or an arrow."
            prompt = "Touch a turn to correct it." if lcd.touch else by_keys
        hints = [*(hint_for(each, short_label(each)) for each in self._commands), _CLOSE]
        shown = Panel(title_of(game), "Game over" if game.over else self._sheet.progress(game), prompt, hints)
        panel.draw(lcd, self._grid, shown, bool(self._correct) and not lcd.touch, self._scrolled_back)

    def draw_covered(self, lcd: Lcd) -> None:
        self.draw(lcd)

    @property
    def _grid(self) -> Grid[G]:
        return Grid(self._sheet, self._game, choose=self._correct and partial(_correct_cell, self._correct))


def _correct_cell(correct: Callable[[int], None], line: Line, seat: int) -> None:
    if (place := line.cells[seat].place) is not None:
        correct(place)
