"""A game in play, with all that follows it from move to move."""

from collections.abc import Callable
from typing import Any, Generic

from psion_port.apps.shared.adviser import Adviser
from psion_port.apps.shared.coaching import A, Coaching
from psion_port.apps.shared.computer import Computer
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.tumbler import Tumbler
from psion_port.games import Refused
from psion_port.games.game import G, M
from psion_port.games.kind import GameKind
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Action, PadButton
from psion_port.ui.dialog import Dialog, question

OVERTAKEN = "Another window has played on: this is the game now"


class Match(Generic[G, M, A]):
    """A board and the seats work with the match. They ask for a move through `make`, and know no app."""

    def __init__(
        self,
        stage: Stage,
        kind: GameKind[G, M, Any],
        saved: SavedGame[G],
        coaching: Coaching[G, M, A],
        make: Callable[[M], None],
    ) -> None:
        self.stage, self.kind, self.saved, self.make = stage, kind, saved, make
        self.tumbler = Tumbler(stage)
        self.adviser = Adviser(stage, saved, self.tumbler, coaching)
        self.computer = Computer(stage, kind, saved, self.tumbler, make)
        # The key in hand was meant for a position that another window has since played on from.
        self.overtaken = False
        self._question: Dialog | None = None

    def guarded(self, move: Action) -> Action:
        """Returns the action of a command that plays.

        It is refused if its player has not seen the game as it is now, and it only hurries a computer.
        """

        def run() -> None:
            self.require_seen()
            if self.computer.at_work:
                self.computer.step()
            else:
                move()

        return run

    def require_seen(self) -> None:
        if self.overtaken:
            raise Refused(OVERTAKEN)

    def ask(self, title: str, line: str, yes: Action) -> None:
        """Asks a question about the game as it stands, which is withdrawn if another takes its place."""
        self._question = question(title, [line], yes)
        self.stage.show(self._question)

    def ask_to_abandon(self, at_stake: bool, then: Action) -> None:
        if at_stake:
            self.ask("New game", "Abandon the game in progress?", then)
        else:
            then()

    def button_when_over(self, label: str, group: str) -> Callable[[], PadButton | None]:
        """Returns the `button` of a command that is on the pad only once the game is over."""
        return lambda: PadButton(label, group) if self.saved.over else None

    def forget_position(self) -> None:
        self.tumbler.cancel()
        self.computer.forget_position()
        self.adviser.forget_lesson()
        self.stage.renew()
        if self._question:
            self._question.close()
