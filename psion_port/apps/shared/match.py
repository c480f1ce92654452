"""A game in play, with all that follows it from move to move."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from psion_port.apps.shared.adviser import Adviser
from psion_port.apps.shared.coaching import A, Coaching
from psion_port.apps.shared.computer import Computer
from psion_port.apps.shared.saved import Play
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.tumbler import Tumbler
from psion_port.games import Refused
from psion_port.games.game import G, M, with_machine_throw
from psion_port.games.kind import GameKind
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Action, PadButton
from psion_port.ui.dialog import question
from psion_port.ui.layer import Layer

OVERTAKEN = "Another window has played on: this is the game now"
# A history with fewer steps is far from filling a record, so its record need not be measured.
_LONG_HISTORY = 1000


class AppActions(NamedTuple, Generic[G, M]):
    """These are what a match asks of its app."""

    make: Callable[[M], None]
    # This takes the play as it was before a change.
    update_log: Callable[[Play[G]], None]
    clear_board: Action
    end_game: Action


class Match(Generic[G, M, A]):
    """A board and the parts of a table work with the match, and know no app."""

    def __init__(
        self,
        stage: Stage,
        kind: GameKind[G, M, Any],
        saved: SavedGame[G],
        coaching: Coaching[G, M, A],
        app: AppActions[G, M],
    ) -> None:
        self.stage, self.kind, self.saved, self.make, self._app = stage, kind, saved, app.make, app
        self.tumbler = Tumbler(stage)
        self.adviser = Adviser(stage, saved, self.tumbler, coaching)
        self.computer = Computer(stage, kind, saved, self.tumbler, app.make)
        # The key in hand was meant for a position that another window has since played on from.
        self.overtaken = False
        self._layers: list[Layer] = []

    def advance(self, game: G, **changes: Any) -> None:
        """Puts the game's next position in play, with any other changes, and keeps the log in step."""
        before, steps = self.saved.play, len(game.history or ())
        grows = steps > max(len(self.saved.game.history or ()), _LONG_HISTORY)
        if (
            grows
            and game.finished == self.saved.game.finished
            and replace(before, game=game).record().is_full
        ):
            raise Refused("This game is too long to save another move. Finish it, from the Table menu")
        self.saved.change_play(game=game, **changes)
        self._app.update_log(before)

    def with_machine_throw(self, game: G) -> G:
        return with_machine_throw(game, self.stage.machine.cup.throw)

    def end_if_over(self, linger: bool = False) -> None:
        """Shows the results of a game that has just ended, perhaps after a look at its last move."""
        if self.saved.over and linger:
            self.computer.linger(self._app.end_game)
        elif self.saved.over:
            self._app.end_game()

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

    def show(self, layer: Layer) -> None:
        """Shows a layer about the game as it stands, which closes if another position takes its place."""
        self._layers = [*(each for each in self._layers if not each.closed), layer]
        self.stage.show(layer)

    def ask(self, title: str, line: str, yes: Action) -> None:
        self.show(question(title, [line], yes))

    def ask_to_abandon(self, at_stake: bool, then: Action) -> None:
        if at_stake:
            self.ask("New game", "Abandon the game in progress?", then)
        else:
            then()

    def button_when_over(self, label: str, group: str) -> Callable[[], PadButton | None]:
        """Returns the `button` of a command that is on the pad only once the game is over."""
        return lambda: PadButton(label, group) if self.saved.over else None

    def forget_position(self) -> None:
        """Drops all that belonged to the game as it stood, now that another position has taken its place."""
        self.tumbler.cancel()
        self.computer.forget_position()
        self.adviser.forget_verdict()
        self.stage.renew()
        self._app.clear_board()
        for layer in self._layers:
            layer.close()
