"""A game's way to Study: keeping the log in step with it, reviewing it, and copying its link."""

from collections.abc import Callable
from typing import Any

from psion_port.apps.shared import commands, links
from psion_port.apps.shared.saved import Play
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.games import Refused
from psion_port.games.codec import RecordError
from psion_port.games.record import Record
from psion_port.games.slices import Slices
from psion_port.log import updates
from psion_port.log.updates import Update
from psion_port.shell.events import Start
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Command


class StudyLink:
    def __init__(self, stage: Stage, program: str, saved: SavedGame[Any]) -> None:
        self._stage, self._program, self._saved = stage, program, saved
        self._updates = stage.shell.saves.open(updates.FORMATS[program])
        self.every_move = commands.EVERY_MOVE.doing(lambda: self._open_study(self._record.to_text()))

    def commands(self, result_line: Callable[[], str] = str) -> list[Command]:
        """Returns the commands that lead to Study. The result line is copied with a link."""
        return [
            self.every_move,
            commands.COPY_LINK.doing(lambda: self.copy_link(result_line())),
            Command("open-study", "Open Study", self._open_study, ("psion-w",)),
        ]

    @property
    def lacks_record(self) -> bool:
        """Says whether the game to review, or else the one in play, was resumed without its moves."""
        game = (self._saved.play.finished or self._saved.play).game
        return game is not None and game.history is None

    def copy_link(self, result_line: str) -> None:
        links.copy(self._stage, self._record, result_line)

    def update_log(self, before: Play[Any]) -> None:
        """Has the log follow a move, an undo or a correction. It is not for a turn to another game.

        A game that is in the log is kept true even if the log has been switched off since.
        """
        shell, play = self._stage.shell, self._saved.play
        was_over = before.game is not None and before.game.over
        if not (was_over or (self._saved.over and shell.settings.log)):
            return
        try:
            wanted = play.record().to_text() if self._saved.over else ""
            update = Update(shell.front[1], before.record().to_text(), was_over, wanted)
        except RecordError as error:
            shell.notices.warn(f"{error}, so the log cannot take it")
            return
        if not was_over:
            day = updates.day_of(play.record(), shell.machine.clock.today())
            update = update._replace(stamp=updates.new_stamp(), day=day)
        self._updates.value = updates.with_update(self._updates.value, update)
        self._start_catching_up()

    def mend_log(self) -> None:
        """Finishes what a kill or a failed write left undone. Call it before a start changes the game."""
        app = self._stage.shell.front[1]
        self._updates.value = updates.agreeing_with(self._updates.value, app, self._saved.play.game)
        self._stage.jobs.cancel(self)
        if self._updates.value:
            self._start_catching_up()

    @property
    def _record(self) -> Record:
        if (play := self._saved.play.finished) is None:
            raise Refused("That comes when the game is over")
        return play.record()

    def _start_catching_up(self) -> None:
        self._stage.jobs.start(self, self._catch_up(), unseen=True)

    def _catch_up(self) -> Slices[None]:
        # The log's code loads only when there is something to log, which keeps start-up short.
        from psion_port.log.logger import Logger

        stage = self._stage
        logger = Logger(self._program, stage.machine.drive, stage.shell.saves, stage.notices.warn)
        yield from logger.catch_up()

    def _open_study(self, record: str = "") -> None:
        self._stage.shell.open(Start(self._program, "study", record=record))
