"""The question that comes when start options would replace a game in progress."""

from psion_port.apps.shared import standings
from psion_port.games.game import AnyGame
from psion_port.machine.keys import Key
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action
from psion_port.ui.dialog import Dialog
from psion_port.ui.rows import Text


class ReplaceQuestion(Dialog):
    def __init__(self, game: AnyGame, replace: Action, carry_on: Action) -> None:
        scores = standings.lead(game) if len(game.players) > 1 else f"You have {game.scores[0]:,}"
        rows = [Text(f"{scores}."), Text("Abandon it, and start a new game?")]
        buttons = [Button("n", "No", carry_on, id="no"), Button("y", "Yes", replace, id="yes")]
        super().__init__("replace", "A game is in progress", rows, buttons, cancel=carry_on)

    def press(self, key: Key) -> None:
        """Enter is No, since it may come in a run that was meant for the opening screens."""
        super().press(Key("n") if key.chord == "enter" else key)
