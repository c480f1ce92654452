"""A game's way to Study: logging it, reviewing it, and copying its link."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from psion_port.apps.shared import commands, links
from psion_port.games import Refused
from psion_port.games.record import Record
from psion_port.shell.events import Start
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Command

if TYPE_CHECKING:
    from psion_port.log.logger import Logger


class StudyLink:
    def __init__(self, stage: Stage, program: str, finished_record: Callable[[], Record | None]) -> None:
        self._stage, self._program, self._finished_record = stage, program, finished_record
        self.every_move = commands.EVERY_MOVE.doing(lambda: self._open_study(self._record.to_text()))

    def commands(self, result_line: Callable[[], str] = str) -> list[Command]:
        """Returns the commands that lead to Study. The result line is copied with a link."""
        return [
            self.every_move,
            commands.COPY_LINK.doing(lambda: self.copy_link(result_line())),
            Command("log-and-drills", "Open Study", self._open_study, ("psion-w",)),
        ]

    def copy_link(self, result_line: str) -> None:
        links.copy(self._stage, self._record, result_line)

    def log_finished_game(self) -> None:
        if self._stage.shell.settings.log:
            self._logger.add(self._record)
            self.tidy_log()

    def withdraw_finished_game(self) -> None:
        """Takes the game out of the log, even if the log has been switched off since it went in."""
        self._stage.jobs.cancel(self)
        self._logger.withdraw(self._record)
        self.tidy_log()

    def tidy_log(self) -> None:
        """Has the log judge its new games, and any that a kill left unjudged."""
        if self._stage.shell.settings.log:
            self._stage.jobs.start(self, self._logger.tidy(), unseen=True)

    @property
    def _record(self) -> Record:
        if (record := self._finished_record()) is None:
            raise Refused("That comes when the game is over")
        return record

    @cached_property
    def _logger(self) -> "Logger":
        # Its code loads only once the log is on, which keeps start-up short.
        from psion_port.log.logger import Logger

        stage = self._stage
        return Logger(self._program, stage.machine, stage.shell.saves, stage.notices.warn)

    def _open_study(self, record: str = "") -> None:
        self._stage.shell.open(Start(self._program, "study", record=record))
