"""The score sheet as the game's own screen, in place of the dice, while a table is calling its turns."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from psion_port.apps.shared import standings
from psion_port.apps.shared.board import Board
from psion_port.apps.shared.commands import UNDO
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.table import panel
from psion_port.apps.shared.table.commands import CORRECT
from psion_port.apps.shared.table.grid import Grid
from psion_port.apps.shared.table.panel import Panel
from psion_port.apps.shared.table.score_sheet import Entry, Line
from psion_port.apps.shared.table.scorekeeper import Scorekeeper
from psion_port.apps.shared.table.sheet_screen import short_label, title_of
from psion_port.games.game import G
from psion_port.games.sheet import was_last_turn_called
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.hints import MENU_AND_HELP, Hint, hint_for
from psion_port.ui.readout import Readout

_MENDING = hint_for(CORRECT, "Correct"), hint_for(UNDO)


class CallingView(Generic[G]):
    def __init__(
        self, saved: SavedGame[G], board: Board[G, Any], keeper: Scorekeeper[G], press: Callable[[Key], None]
    ) -> None:
        self._saved, self._board, self._keeper, self._press = saved, board, keeper, press
        self._sheet = keeper.sheet

    @property
    def is_shown(self) -> bool:
        """Says whether a person's last turn was called, in this game or else the last, and no dice are up."""
        game, replaced = self._saved.play.game, self._saved.play.replaced
        if game is None or not game.real or self._board.has_dice_to_show(game):
            return False
        called = was_last_turn_called(game)
        if called is None and replaced and replaced.game:
            called = was_last_turn_called(replaced.game)
        return bool(called)

    def draw(self, lcd: Lcd, once_over: Sequence[Hint]) -> None:
        game, sheet = self._saved.game, self._sheet
        if game.over:
            hints = [*_MENDING, *once_over, *MENU_AND_HELP]
            shown = Panel(title_of(game), "Game over", f"{standings.lead(game)}.", hints)
        else:
            changes = (hint_for(each, short_label(each)) for each in self._keeper.changes())
            hints, prompt = [*_MENDING, *changes, *MENU_AND_HELP], sheet.how_to_call[lcd.touch]
            shown = Panel(title_of(game), sheet.progress(game), prompt, hints, keypad=not sheet.box_keys)
        panel.draw(lcd, self._grid, shown)

    def enlarged(self, message: str) -> Readout:
        """Returns the sheet under two lines. While there is a corner message, that is the second."""
        game = self._saved.game
        if game.over:
            return self._grid.enlarged(f"{standings.lead(game)}.\n{message or 'Touch a turn to correct it.'}")
        title = f"{title_of(game)}. {self._sheet.progress(game)}"
        title = f"{game.player.name}: {self._due.text}" if game.typed else title
        note = f"{title}\n{message or self._sheet.how_to_call[True]}"
        return self._grid.enlarged(note, in_play=True)

    @property
    def _due(self) -> Entry:
        """Returns the turn that is due, with any digits that may yet be either faces or points."""
        game = self._saved.game
        return Entry(game.current, text="".join(map(str, game.typed)))

    @property
    def _grid(self) -> Grid[G]:
        game = self._saved.game
        return Grid(self._sheet, game, None if game.over or self._sheet.box_keys else self._due, self._choose)

    def _choose(self, line: Line, seat: int) -> None:
        if (place := line.cells[seat].place) is not None:
            self._keeper.correct(place)
        elif line.box is not None and seat == self._saved.game.current:
            self._press(Key(self._sheet.box_keys[line.box]))
