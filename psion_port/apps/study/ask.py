"""Ask the coach: the dice of a real table are typed in, and the moves are ranked at once."""

from abc import abstractmethod
from functools import partial
from typing import ClassVar, Generic

from psion_port.apps.study import panels
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import Screen, fixed_button
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.kind import Counsel
from psion_port.games.slices import Slices
from psion_port.machine.dice import FACES, Dice, spell
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import dice, frames
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.sheet import Sheet

_FACE_PITCH = 19
_ERASE = Command("erase-a-die", "Erase a die", chords=("delete",), rule_above=True)
_PLAY_BEST = Command("play-the-best-move", "Play the best move", chords=("enter",))


class Ask(Screen, Generic[G, M, R]):
    name = "ask"
    most_dice: ClassVar[int]
    # The first tells how to type in all but the dice.
    hints: ClassVar[tuple[Hint, ...]]

    def __init__(self, desk: Desk[G, M, R]) -> None:
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        self.dice: Dice = ()
        self._game: G | None = None
        self._counsel: Counsel[M] | None = None
        # This says why there are no moves to show.
        self._lack = ""

    @abstractmethod
    def position(self) -> G:
        """Returns the typed position. It refuses one that is unfinished or impossible, with the reason."""

    @abstractmethod
    def sketch(self) -> G:
        """Returns a game that shows what has been typed so far."""

    @abstractmethod
    def follow(self, game: G, move: M) -> None:
        """Goes on to the next throw, as if this move had been made."""

    @abstractmethod
    def table_cards(self) -> list[MenuCard]: ...

    def update(self) -> None:
        try:
            game, self._lack = self.position(), ""
        except Refused as refusal:
            game, self._lack = None, f"{refusal}."
        if game != self._game:
            self._game, self._counsel = game, None

    def work(self) -> Slices[None] | None:
        return self._rank(self._game) if self._game and not self._counsel else None

    def cards(self) -> list[MenuCard]:
        faces = [
            Command(
                f"a-{face}",
                f"A {face}",
                partial(self._type, face),
                (str(face),),
                "Type a die",
                button=partial(PadButton, f"Type {face}", "die", face=face),
            )
            for face in FACES
        ]
        erase = _ERASE.doing(self._erase, fixed_button("Erase", "global"))
        onward = _PLAY_BEST.doing(self._follow)
        figures = panels.why_command(self.desk.stage.show, self._counsel)
        return [MenuCard("Dice", [*faces, erase, onward, figures]), *self.table_cards()]

    def press_unbound(self, key: Key) -> None:
        """A terminal types several faces at once. They add to an unfinished throw if they fit in it."""
        if not key.text.isdecimal():
            return
        faces = tuple(map(int, key.text))
        if len(faces) > self.most_dice or not set(faces) <= set(FACES):
            raise Refused(f"A throw is up to {self.most_dice} dice, each 1 to 6")
        adds = not self._counsel and len(self.dice + faces) <= self.most_dice
        self.dice = self.dice + faces if adds else faces
        self.desk.changed()

    def pad(self) -> list[PadButton]:
        return [PadButton("Play best", "main", Key("enter"), enabled=bool(self._counsel))]

    def situation(self) -> list[str]:
        if not (self._game and self._counsel):
            return [f"Dice: {spell(self.dice) or 'none'}.", self._lack]
        return [
            *self.subject.situation(self._game),
            *panels.tell_moves(self.subject, self._game, self._counsel),
        ]

    def sheets(self) -> list[Sheet]:
        return self.subject.sheets(self.sketch())

    def draw(self, lcd: Lcd) -> None:
        subject, area = self.subject, self.subject.aside_area
        if self._game and self._counsel:
            best = self._counsel.best
            subject.draw_position(lcd, subject.with_dice_of(self._game, best), best)
            panels.draw_moves(lcd, subject, self._game, "Coach", self._counsel)
        else:
            subject.draw_position(lcd, self.sketch())
            panels.draw_note(lcd, subject.moves_area, "Ask the coach", self._lack)
        # A click on a die would type the number of its place.
        lcd.hotspots[:] = [(place, action) for place, action in lcd.hotspots if not _is_digit(action)]
        frames.PANEL.draw(lcd, area)
        pitch = (area.height - 4) // 3
        rows = area.inset(3, 2)
        self._draw_faces(lcd, rows.row(0, pitch).moved(0, 1))
        panels.draw_hints(lcd, self.hints, rows.row(1, pitch).moved(0, 2))
        panels.draw_hints(lcd, [hint_for(_PLAY_BEST, "Play the best"), panels.BACK_HINT], rows.row(2, pitch))

    def _draw_faces(self, lcd: Lcd, row: Rect) -> None:
        for place, face in enumerate(FACES):
            cell = Rect(row.x + place * _FACE_PITCH, row.y, _FACE_PITCH, row.height)
            dice.draw_small(lcd, (face,), *cell.centre(13, 13)[:2])
            lcd.on_click(cell, Key(str(face)))
        panels.draw_hints(lcd, [hint_for(_ERASE, "Erase")], row.split(len(FACES) * _FACE_PITCH)[1])

    def _rank(self, game: G) -> Slices[None]:
        self._counsel = yield from self.kind.counsel(game)

    def _type(self, face: int) -> None:
        """Adds a face to the throw. One die too many starts a new throw."""
        self.dice = (*self.dice, face) if len(self.dice) < self.most_dice else (face,)
        self.desk.changed()

    def _erase(self) -> None:
        self.dice = self.dice[:-1]
        self.desk.changed()

    def _follow(self) -> None:
        if not (self._game and self._counsel):
            raise Refused(self._lack.rstrip(".") or "The coach is still thinking")
        self.follow(self._game, self._counsel.best)
        self.desk.changed()


def number(text: str, what: str) -> int:
    """Returns a typed number, where nothing typed is 0."""
    digits = text.replace(",", "") or "0"
    if not (digits.isascii() and digits.isdigit()):
        raise Refused(f"{what} must be a whole number")
    return int(digits)


def _is_digit(action: object) -> bool:
    return isinstance(action, Key) and action.name.isdigit()
