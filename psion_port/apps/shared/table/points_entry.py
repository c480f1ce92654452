"""The screen on which a turn's points are typed, to call the turn or to correct it."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, Protocol

from psion_port.apps.shared import face_keys
from psion_port.apps.shared.commands import UNDO
from psion_port.apps.shared.table import keypad, panel
from psion_port.apps.shared.table.grid import Grid, place_beyond
from psion_port.apps.shared.table.panel import Panel
from psion_port.apps.shared.table.score_sheet import Entry, Line, ScoreSheet
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.games.history import Called, Change, Corrected
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import PadButton
from psion_port.ui.font import sentence
from psion_port.ui.hints import Hint
from psion_port.ui.layer import Layer
from psion_port.ui.readout import Readout

_LONGEST = len("-10000")
_CANCEL = Hint("Esc Cancel", "esc", "Cancel")
_OTHER_TURNS = Hint("← Earlier", "left", "Earlier"), Hint("→ Later", "right", "Later")


def correction_of(game: G, place: int) -> Entry:
    _, seat, points, box = game.sheet[place]
    return Entry(seat, box, place, str(points), selected=True)


class Keeper(Protocol[G]):
    """This is what an entry asks of the scorekeeper."""

    sheet: ScoreSheet[G]

    def change(self, change: Change, game: G | None = None) -> None: ...

    def correct(self, place: int) -> None: ...


class Meant(NamedTuple, Generic[G]):
    """These are the points that were meant, where their first digits were taken for a throw."""

    # The game before that throw.
    game: G
    points: int


class PointsEntry(Layer, Generic[G]):
    name = "points"
    opaque = True
    key_words = "Enter accepts, and Esc cancels."

    def __init__(
        self, keeper: Keeper[G], game: G, entry: Entry, meant: Callable[[str], Meant[G] | None] | None = None
    ) -> None:
        self._keeper, self._sheet, self._game, self._entry = keeper, keeper.sheet, game, entry
        self._meant = meant or (lambda _: None)
        self._refusal = ""

    @property
    def words(self) -> str:
        return f"{self._title}. {self._prompt}"

    @property
    def focus(self) -> str:
        return f"{self._whose}: {self._entry.text or 'empty'}"

    @property
    def takes_digits(self) -> bool:
        return True

    def claims(self, key: Key) -> bool:
        return len(key.chord) == 1

    def press(self, key: Key) -> None:
        entry, chord, self._refusal = self._entry, key.chord, ""
        if typed := keypad.typed_by(key):
            self._type(typed)
        elif chord == "delete" and entry.text:
            self._entry = entry._replace(text=entry.text[:-1], selected=False)
        elif key.repeat and chord not in ("up", "down", "left", "right"):
            return
        elif chord in ("esc", "delete", *UNDO.chords):
            self.close()
        # P passes in Farkle, so it comes naturally after a turn's points.
        elif chord in ("enter", "p"):
            self._accept(entry.text)
        elif len(chord) == 1 and chord in self._sheet.box_keys:
            self._entry = self._sheet.in_box(self._game, entry, self._sheet.box_keys.index(chord))
        elif entry.place is not None:
            self._go_to_neighbour(entry.place, chord)

    def pad(self) -> list[PadButton]:
        cancel = PadButton("Cancel", "global", Key("esc"), id="cancel")
        if few := self._sheet.few_points(self._game, self._entry):
            return [*(PadButton(str(each), "item", partial(self._accept, str(each))) for each in few), cancel]
        return [
            *keypad.buttons(keypad.DIGITS if self._sheet.box_keys else keypad.WITH_HUNDREDS),
            PadButton("Erase", "key", face_keys.ERASE.key, id=face_keys.ERASE.id),
            PadButton("Enter", "key", Key("enter"), id="enter"),
            cancel,
        ]

    def enlarged(self) -> Readout:
        typed = "" if self._sheet.few_points(self._game, self._entry) else f": {self._entry.text}"
        return self._grid.enlarged(f"{self._whose}{typed}\n{self._refusal or self._touch_prompt}")

    def draw(self, lcd: Lcd) -> None:
        correcting = self._entry.place is not None
        hints = [*(_OTHER_TURNS if correcting else ()), _CANCEL]
        aside = self._sheet.which_turn(self._game, self._entry)
        name = self._game.players[self._entry.seat].name
        prompt = self._refusal or (self._touch_prompt if lcd.touch else self._prompt)
        shown = Panel(name, aside[0].upper() + aside[1:], prompt, hints, keypad=True, entry=self._entry)
        panel.draw(lcd, self._grid, shown)

    @property
    def _grid(self) -> Grid[G]:
        return Grid(self._sheet, self._game, self._entry, self._choose_cell)

    @property
    def _whose(self) -> str:
        name = self._game.players[self._entry.seat].name
        return f"{name}, {self._sheet.which_turn(self._game, self._entry)}"

    @property
    def _title(self) -> str:
        return "Call a turn" if self._entry.place is None else "Correct a turn"

    @property
    def _prompt(self) -> str:
        return self._prompt_with("A letter changes the box.")

    @property
    def _touch_prompt(self) -> str:
        return self._prompt_with("Touch a free box to move it.")

    def _prompt_with(self, moving: str) -> str:
        if meant := self._meant(self._entry.text):
            return f"With the digits before, {meant.game.player.name} scores {meant.points:,}."
        if self._entry.place is None:
            return self._sheet.guidance(self._game, self._entry)
        return f"Give the right points. {moving}" if self._sheet.box_keys else "Type the right points."

    def _type(self, typed: str) -> None:
        text = "" if self._entry.selected else self._entry.text
        if typed == keypad.MINUS:
            text = text[1:] if text.startswith(typed) else typed + text
        elif len(text + typed) > _LONGEST:
            raise Refused("That is too many digits")
        else:
            text += typed
        self._entry = self._entry._replace(text=text, selected=False)

    def _accept(self, text: str) -> None:
        _, box, place, *_ = self._entry
        try:
            if not text.strip(keypad.MINUS):
                raise Refused("Type the points first")
            if meant := self._meant(text):
                self._keeper.change(Called(meant.points), meant.game)
            elif place is None:
                self._keeper.change(Called(int(text), box))
            elif (int(text), box) != self._game.sheet[place][2:]:
                self._keeper.change(Corrected(place, int(text), box))
        except Refused as refusal:
            self._entry, self._refusal = self._entry._replace(selected=True), sentence(str(refusal))
            raise
        self.close()

    def _go_to_neighbour(self, place: int, way: str) -> None:
        """Left and Right go through the turns in the order of play, and Up and Down through one player's."""
        step = {"left": -1, "up": -1, "right": 1, "down": 1}.get(way, 0)
        other: int | None = place + step
        if way in ("up", "down"):
            line = self._sheet.line_of(self._game, self._entry) or 0
            other = place_beyond(self._grid.lines, line, self._entry.seat, step)
        if step and other is not None and 0 <= other < len(self._game.sheet):
            self._go_to(other)

    def _go_to(self, place: int) -> None:
        """Goes to another turn, having made any correction that was typed for this one."""
        here, text = self._entry.place, self._entry.text
        if here is None or not text or self._entry == correction_of(self._game, here):
            self._entry, self._meant = correction_of(self._game, place), lambda _: None
        else:
            self._accept(text)
            self._keeper.correct(place)

    def _choose_cell(self, line: Line, seat: int) -> None:
        place, self._refusal = line.cells[seat].place, ""
        if place is not None:
            self._go_to(place)
        elif line.box is not None and seat == self._entry.seat:
            self._entry = self._sheet.in_box(self._game, self._entry, line.box)
