"""The part of a table that keeps the score sheet: it calls turns, makes changes, and takes them back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from psion_port.apps.shared import standings
from psion_port.apps.shared.board import Board
from psion_port.apps.shared.match import Match
from psion_port.apps.shared.table import commands
from psion_port.apps.shared.table.points_entry import Meant, PointsEntry, correction_of
from psion_port.apps.shared.table.score_sheet import Entry, ScoreSheet
from psion_port.apps.shared.table.seat_changes import SeatChanges
from psion_port.apps.shared.table.sheet_screen import SheetScreen, WhoseTurn
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.games.history import Added, Called, Change, Corrected, Finished, Removed, Renamed, Skipped
from psion_port.games.undo import put_back
from psion_port.machine.keys import Key
from psion_port.ui.commands import Action, Command, MenuCard, PadButton

_NEED_A_GAME_IN_PLAY = commands.ADD.id, commands.REMOVE.id, commands.SKIP.id, commands.FINISH.id


class Scorekeeper(Generic[G]):
    def __init__(
        self,
        match: Match[G, Any, Any],
        board: Board[G, Any],
        sheet: ScoreSheet[G],
        undo: Command,
        press: Callable[[Key], None],
        check_computer: Callable[[Sequence[str], Action, Action], None],
    ) -> None:
        self._match, self._saved, self._notices = match, match.saved, match.stage.notices
        self._board, self.sheet, self._undo, self._press = board, sheet, undo, press
        self.redo = commands.REDO.doing(self._redo)
        self.seats = SeatChanges(match, self.change, check_computer)

    def card(self) -> MenuCard:
        return MenuCard("Table", [commands.SHEET.doing(self.show_sheet), *self._correcting, *self.changes()])

    def redo_button(self, group: str) -> PadButton:
        enabled = self._saved.play.furthest is not None
        return PadButton("Redo", group, self._redo, enabled=enabled, id=commands.REDO.id)

    def sheet_button(self, group: str) -> PadButton:
        return PadButton(self.sheet.title, group, self.show_sheet, id=commands.SHEET.id)

    def show_sheet(self) -> None:
        game = self._saved.game
        redo = self.redo.doing(self._redo, partial(self.redo_button, "action"))
        offered = [
            *self._correcting,
            self._undo,
            *(redo if each is self.redo else each for each in self.changes()),
        ]
        offered = [each for each in offered if not game.over or each.id not in _NEED_A_GAME_IN_PLAY]
        correct, call = (self.correct, self._press) if game.real else (None, None)
        self._match.show(SheetScreen(self.sheet, game, offered, correct, call))

    def call(self, entry: Entry, meant: Callable[[str], Meant[G] | None] | None = None) -> None:
        """Asks for the points of the turn that is due."""
        self._match.require_seen()
        if self._saved.game.over:
            raise Refused("The game is over")
        self._match.show(PointsEntry(self, self._saved.game, entry, meant))

    def correct_last_turn(self) -> None:
        self.correct(len(self._game_with_turns.sheet) - 1)

    def change(self, change: Change, game: G | None = None) -> None:
        """Makes a change to the game, or to an earlier position of it, and tells of that."""
        match, before = self._match, game or self._saved.game
        match.require_seen()
        after = match.with_machine_throw(before.changed(change))
        if isinstance(change, Called):
            match.advance(after, replaced=None)
            match.forget_position()
            self._board.tell_call(before)
        else:
            match.advance(after)
            match.forget_position()
            self._notices.inform(self._news_of(change, before))
            self._notices.say(*self._board.situation(after) * (not after.over))
        match.end_if_over()

    def changes(self) -> list[Command]:
        changes = [
            commands.ADD.doing(self.seats.ask_to_add),
            commands.REMOVE.doing(self.seats.ask_to_remove),
            commands.RENAME.doing(self.seats.ask_to_rename),
        ]
        finish = commands.FINISH.doing(self._ask_to_finish)
        if not self._saved.has_real_dice:
            return [*changes, finish]
        skip = commands.SKIP.doing(partial(self.change, Skipped()))
        return [*changes, skip, finish, self.redo]

    def correct(self, place: int) -> None:
        self._match.require_seen()
        game = self._saved.game
        self._match.show(PointsEntry(self, game, correction_of(game, place)))

    @property
    def _correcting(self) -> list[Command]:
        def ask() -> None:
            self._match.show(WhoseTurn(self.sheet, self._game_with_turns, self.correct))

        return [commands.CORRECT.doing(ask)] * self._saved.has_real_dice

    @property
    def _game_with_turns(self) -> G:
        if not self._saved.game.sheet:
            raise Refused("No turn has been played yet")
        return self._saved.game

    def _ask_to_finish(self) -> None:
        outcome = standings.lead(self._saved.game.changed(Finished()))
        self._match.ask("Finish the game now?", f"{outcome}.", partial(self.change, Finished()))

    def _redo(self) -> None:
        match, play = self._match, self._saved.play
        match.require_seen()
        before = self._saved.game
        later = put_back(match.kind, before, play.furthest)
        match.advance(later, furthest=None if later is play.furthest else play.furthest)
        match.forget_position()
        self._notices.inform("Put back")
        self._notices.show(f"Put back{turn_between(before, later)}")
        self._notices.say(*self._board.situation(later) * (not later.over))
        match.end_if_over()

    def _news_of(self, change: Change, before: G) -> str:
        game = self._saved.game
        match change:
            case Corrected(place, points):
                entry = correction_of(game, place)
                name = game.players[entry.seat].name
                return f"{name} now has {points:,} in {self.sheet.which_turn(game, entry)}"
            case Added(player):
                return f"{player.name} has joined"
            case Removed(seat):
                return f"{game.players[seat].name} has left"
            case Renamed(seat, name):
                return f"{before.players[seat].name} is now {name}"
            case Skipped():
                return f"{before.player.name} is skipped"
        return "The game is finished"


def turn_between(earlier: G, later: G) -> str:
    """Returns the end of a message about an undo or a redo, which names the turn that it passed over."""
    if len(later.sheet) <= len(earlier.sheet):
        return ""
    _, seat, points, _ = later.sheet[len(earlier.sheet)]
    return f": {later.players[seat].name}'s {points:,}"
