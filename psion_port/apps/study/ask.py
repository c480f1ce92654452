"""Ask the coach: the dice of a real table are typed in, and the moves are ranked at once."""

from abc import abstractmethod
from typing import ClassVar, Generic

from psion_port.apps.shared import face_keys
from psion_port.apps.shared.typed import Target
from psion_port.apps.study import panels
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import Screen
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.kind import Advice
from psion_port.games.slices import Slices
from psion_port.machine.dice import Dice, blanks, spell
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.font import spoken
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.readout import Readout

_PLAY_BEST = Command("play-the-best-move", "Play the best move", chords=("enter",))


class Ask(Screen, Generic[G, M, R]):
    """This screen holds a game that waits for its throw. Its moves are made by the game's own rules."""

    name = "ask"
    takes_faces = True
    most_dice: ClassVar[int]
    # These tell how to type in all but the dice.
    hints: ClassVar[tuple[Hint, ...]]

    def __init__(self, desk: Desk[G, M, R], waiting: G) -> None:
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        self.waiting = waiting
        self.typed: Dice = ()
        self._game: G | None = None
        self._advice: Advice[M] | None = None
        # This says why there are no moves to show.
        self._lack = ""

    @abstractmethod
    def sketch(self) -> G:
        """Returns the game with what has been typed so far."""

    @abstractmethod
    def position(self) -> G:
        """Returns the game to advise on. It refuses one that is unfinished or impossible, with the reason."""

    @abstractmethod
    def type_another_throw(self, faces: Dice) -> None:
        """Takes faces for which the throw has no room."""

    @abstractmethod
    def wait_after(self, played: G) -> None:
        """Waits for the player's next throw, in a game in which a move has just been made."""

    @abstractmethod
    def table_cards(self) -> list[MenuCard]: ...

    def erase(self) -> None:
        self.typed = self.typed[:-1]

    def go_on(self) -> None:
        """Plays the best move."""
        if not (self._game and self._advice):
            raise Refused(self._lack.rstrip(".") or "The coach is still thinking")
        self.desk.notices.say(f"Played: {self.subject.describe(self._advice.best, self._game)}.")
        self.play(self._game, self._advice.best)

    def play(self, game: G, move: M) -> None:
        played, self.typed = self.kind.play(game, move, blanks), ()
        self.wait_after(played)

    def update(self) -> None:
        try:
            game, self._lack = self.position(), ""
        except Refused as refusal:
            game, self._lack = None, f"{refusal}."
        if game != self._game:
            self._game, self._advice = game, None

    def work(self) -> Slices[None] | None:
        return self._rank(self._game) if self._game and not self._advice else None

    def cards(self) -> list[MenuCard]:
        def erase() -> None:
            self.erase()
            self.desk.changed()

        def go_on() -> None:
            self.go_on()
            self.desk.changed()

        faces = [
            self._with_advice(each) for each in face_keys.commands(lambda face: self._type((face,)), erase)
        ]
        figures = panels.why_command(self.desk.stage.show, self._advice)
        return [MenuCard("Dice", [*faces, _PLAY_BEST.doing(go_on), figures]), *self.table_cards()]

    def press_unbound(self, key: Key) -> None:
        if faces := face_keys.faces_in(key):
            self._type(faces)

    def pad(self) -> list[PadButton]:
        best = self._game and self._advice and spoken(self.subject.describe(self._advice.best, self._game))
        return [PadButton("Play best", "main", _PLAY_BEST.key, value=best or "", enabled=bool(best))]

    def situation(self) -> list[str]:
        if not (self._game and self._advice):
            _, dice = self.kind.turn_and_dice(self.sketch())
            shown = spell(filter(None, dice))
            return [f"Dice: {shown}." if shown else f"{self._heading}. Dice: none.", self._lack]
        return [
            *self.subject.situation(self._game),
            *panels.tell_moves(self.subject, self._game, self._advice),
        ]

    def target(self) -> Target[G]:
        return Target(self.sketch(), type_faces=self._type)

    def readouts(self) -> list[Readout]:
        return self.subject.readouts(self.sketch())

    def draw(self, lcd: Lcd) -> None:
        subject, area = self.subject, self.subject.aside_area
        if self._game and self._advice:
            best = self._advice.best
            subject.draw_position(lcd, subject.with_dice_of(self._game, best), best)
            panels.draw_moves(lcd, subject, self._game, self._heading, self._advice)
        else:
            subject.draw_position(lcd, self.sketch())
            panels.draw_note(lcd, subject, f"Ask the coach: {self._heading.lower()}", self._lack)
            # A phone repeats this in large type, where the reason will be.
            lcd.reason = self._lack
        pitch = (area.height - 4) // 3
        rows = area.inset(3, 2)
        faces, erase = rows.row(0, pitch).moved(0, 1).split(face_keys.WIDTH)
        face_keys.draw(lcd, faces)
        panels.draw_hints(lcd, [hint_for(face_keys.ERASE, "Erase")], erase)
        panels.draw_hints(lcd, self.hints, rows.row(1, pitch).moved(0, 2))
        panels.draw_hints(lcd, [hint_for(_PLAY_BEST, "Play the best"), panels.BACK_HINT], rows.row(2, pitch))

    @property
    def best(self) -> M | None:
        return self._advice.best if self._advice else None

    def _with_advice(self, face_key: Command) -> Command:
        """Marks a face's button if the best move keeps that face."""

        def button() -> PadButton | None:
            plain = face_key.button()
            return plain and plain._replace(advised=self.best is not None and plain.face in self.best.keep)

        return face_key._replace(button=button)

    @property
    def _heading(self) -> str:
        return f"{self.desk.rules.name.capitalize()} rules"

    def _rank(self, game: G) -> Slices[None]:
        self._advice = yield from self.kind.advise(game)

    def _type(self, faces: Dice) -> None:
        """Takes one face from a key, or a whole line of them from a terminal."""
        if len(faces) > self.most_dice:
            raise Refused(f"A throw is up to {self.most_dice} dice, each 1 to 6")
        has_room = len(self.typed + faces) <= self.waiting.wanted
        if has_room and (len(faces) == 1 or self.sketch().wanted):
            self.typed += faces
        else:
            self.type_another_throw(faces)
        self.desk.changed()


def number(text: str, what: str) -> int:
    """Returns a typed number, where nothing typed is 0."""
    digits = text.replace(",", "") or "0"
    if not (digits.isascii() and digits.isdigit()):
        raise Refused(f"{what} must be a whole number")
    return int(digits)
