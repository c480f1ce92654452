"""The dialogs that change who plays in a game that is under way."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from psion_port.apps.shared import people
from psion_port.apps.shared.match import Match
from psion_port.games import Refused, seats, sheet
from psion_port.games.game import G
from psion_port.games.history import Added, Change, Removed, Renamed
from psion_port.ui.commands import Action, nothing
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice, TextField
from psion_port.ui.font import SWISS11
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.rows import Row, Rule, Text


class SeatChanges(Generic[G]):
    def __init__(
        self,
        match: Match[G, Any, Any],
        change: Callable[[Change], None],
        # Takes the names at the table. Calls its first action if computers may play, and its second if not.
        check_computer: Callable[[Sequence[str], Action, Action], None],
    ) -> None:
        self._match, self._saved = match, match.saved
        self._change, self._check_computer = change, check_computer

    def add(self, name: str) -> None:
        """Seats a latecomer. A computer gets a number that nobody at the table has had."""
        names = [player.name for player in self._saved.game.players]
        if not seats.is_computer(name):
            self._change(Added(seats.Player(name)))
            return
        player = seats.seat([*names, name] if name.upper() == seats.COMPUTER else [name])[-1]
        self._check_computer(names, partial(self._change, Added(player)), nothing)

    def ask_to_add(self) -> None:
        game = self._game_in_play()
        present = [game.players[seat].name for seat in sheet.playing(game)]
        offers = people.names_to_offer(self._match.stage.shell, taken=present)
        name = TextField("Name", "", seats.NAME_LENGTH, offers=offers, id="name")
        rows = [name, Rule(), people.offers_hints(self._match.stage.shell, offers, _ends("Add")[0])]
        self._match.show(
            form("add", "Add a player", rows, lambda: self.add(_typed(name)), labels=("Cancel", "Add"))
        )

    def ask_to_remove(self) -> None:
        game = self._game_in_play()
        playing = sheet.playing(game)
        who = self._choice(playing)
        note = Text("Their scores stay, but they cannot win.", font=SWISS11)
        self._show(
            "remove",
            "Remove a player",
            [who, note],
            lambda: self._change(Removed(playing[who.index])),
            "Remove",
        )

    def ask_to_rename(self) -> None:
        game = self._saved.game
        if not (persons := [seat for seat, player in enumerate(game.players) if not player.computer]):
            raise Refused(f"{seats.COMPUTER} keeps its name")
        who = self._choice(persons)

        def ask_name() -> None:
            seat = persons[who.index]
            old = game.players[seat].name
            name = TextField("New name", old, seats.NAME_LENGTH, id="name")
            self._show(
                "rename", f"Rename {old}", [name], lambda: self._change(Renamed(seat, _typed(name))), "Rename"
            )

        self._show("rename", "Rename a player", [who], ask_name, "Next")

    def _game_in_play(self) -> G:
        if self._saved.game.over:
            raise Refused("The game is over")
        return self._saved.game

    def _choice(self, among: Sequence[int]) -> Choice:
        game = self._saved.game
        chosen = among.index(game.current) if game.current in among else 0
        return Choice("Player", [game.players[seat].name for seat in among], chosen, id="player")

    def _show(self, name: str, title: str, rows: Sequence[Row], accept: Action, label: str) -> None:
        rows = [*rows, Rule(), Hints(*_ends(label))]
        self._match.show(form(name, title, rows, accept, labels=("Cancel", label)))


def _ends(label: str) -> tuple[Hint, Hint]:
    return Hint(f"Enter {label}", "enter", label), Hint("Esc Cancel", "esc", "Cancel")


def _typed(name: TextField) -> str:
    if not name.value:
        raise Refused("Type a name first")
    return name.value
