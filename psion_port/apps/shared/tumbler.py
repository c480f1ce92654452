"""Times the tumble of the dice. The throw is already made and saved, and is only waiting to be shown."""

from collections.abc import Sequence

from psion_port.shell.stage import Stage
from psion_port.ui.commands import Action, nothing
from psion_port.ui.dice import Tumble


class Tumbler:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.tumble: Tumble | None = None

    def start(self, moving: Sequence[bool], landed: Action = nothing) -> None:
        stage = self._stage

        def land() -> None:
            self.tumble = None
            landed()

        self.tumble = Tumble(moving, stage.machine.clock.now, seed=stage.screen_serial)
        stage.jobs.at(self, self.tumble.end, land)
        if stage.shell.still:
            self.finish()

    def finish(self) -> None:
        """Lands any dice that are tumbling, now."""
        self._stage.jobs.finish(self)

    def cancel(self) -> None:
        self.tumble = None
        self._stage.jobs.cancel(self)
