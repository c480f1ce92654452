"""The words of `text` that every game has: keeping dice by their faces, and giving a real throw."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple

from psion_port.apps.shared import dice_lines
from psion_port.apps.shared.dice_lines import DiceLine, Tray
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.machine.dice import FACES, Dice
from psion_port.shell.typed_words import TypedWords, names_of, plain
from psion_port.ui.commands import Action, Command

_KEEP_HELP = (
    'Name dice by their faces: "keep 334", "keep 3s", "keep none", "reroll 1 5" or "roll all but the 3s".'
)
_SHEETS_HELP = '"open" tells what the dice would score. "card", "card NAME" and "scores" print those.'
_FACES = "[0-9]+(?: [0-9]+)*"


class Turn(NamedTuple, Generic[G]):
    """A turn is the position that words act on, with the means that its screen has of changing it."""

    game: G
    # This takes the position with other dice set aside.
    set_aside: Callable[[G], None] | None = None
    # While digits are faces, this takes those of a real throw.
    type_faces: Callable[[Dice], None] | None = None
    # This returns the position that such faces would make, where a move may follow them on their line.
    after_faces: Callable[[Dice], G] | None = None


class GameWords(TypedWords, ABC, Generic[G]):
    """Each line is tried on the game's value first, so one that is refused has changed nothing."""

    nicknames: Sequence[tuple[str, str]] = (
        ("review( game)?", "summary"),
        ("review( game)?|every move", "review moves"),
        ("next", "next move"),
        ("next", "next drill"),
        ("next", "next page"),
        ("mistake", "next mistake"),
        ("hand|points", "points in hand"),
    )
    # A throw alone on its line, and a throw with the move that follows it.
    throw_examples: str

    def __init__(self, commands: Callable[[], Sequence[Command]], turn: Turn[G] | None) -> None:
        """The commands are asked for as they are needed, since they change with the dice."""
        self._commands, self._turn = commands, turn

    # What each game supplies.

    @abstractmethod
    def tray(self, game: G) -> Tray: ...

    @abstractmethod
    def keeping(self, game: G, faces: Dice) -> G:
        """Returns the game with just these faces set aside, or refuses them."""

    @abstractmethod
    def check_move(self, game: G, line: DiceLine) -> None:
        """Refuses the roll or the pass that a line ends with, if the game would."""

    def is_move(self, line: str) -> bool:
        return dice_lines.is_about_dice(line)

    def plan_move(self, line: str, game: G) -> Action:
        """Returns the action that makes a line's move in this position, or refuses the line."""
        set_aside = self._turn and self._turn.set_aside
        if not set_aside:
            raise Refused("There are no dice to keep now")
        asked = dice_lines.parse(line, self.tray(game))
        if asked.keep is not None:
            game = self.keeping(game, asked.keep)
        if asked.then:
            self._command(asked.then)
            self.check_move(game, asked)

        def move() -> None:
            set_aside(game)
            if asked.then:
                self._command(asked.then).run()

        return move

    # What the terminal asks.

    def read(self, line: str) -> Action | None:
        phrase = plain(line)
        if self._turn is None:
            return None
        if self._turn.type_faces and (throw := self._read_throw(phrase)):
            return throw
        # A command such as "keep die 3" only looks like a line about faces.
        is_command = " " in phrase and any(phrase in names_of(each) for each in self._commands())
        if self.is_move(line) and not (is_command and dice_lines.is_about_dice(line)):
            return partial(self._move, self._turn, line)
        return None

    def help(self) -> list[str]:
        if self._turn is None:
            return []
        faces = [self._faces_help] if self._turn.type_faces else []
        keeping = [_KEEP_HELP] if self._turn.set_aside else []
        return [*faces, *keeping, _SHEETS_HELP]

    def first_words(self) -> list[str]:
        return ["keep", "reroll"] if self.in_play else []

    def advice_on(self, phrase: str) -> str:
        if self._turn and self._turn.type_faces and re.search("[1-6]", phrase):
            return self._faces_help
        if self.in_play and phrase.replace(" ", "").isdecimal():
            return f'To keep the dice with those faces, type "keep {phrase}". To throw again, type "roll".'
        return ""

    @property
    def in_play(self) -> bool:
        return bool(self._turn and self._turn.set_aside and not self._turn.game.over)

    def put_dice_back(self) -> None:
        if self._turn and self._turn.set_aside:
            self._turn.set_aside(self._turn.game)

    @property
    def _faces_help(self) -> str:
        return f"Type the faces that you threw, as in {self.throw_examples}."

    def _command(self, id: str) -> Command:
        for command in self._commands():
            if command.id == id:
                return command
        raise Refused(f'There is no "{id}" here. Type "help" for the words.')

    def _move(self, turn: Turn[G], line: str) -> None:
        if turn.type_faces and dice_lines.is_about_dice(line) and re.search("[1-6]", line):
            raise Refused(self._faces_help)
        self.plan_move(line, turn.game)()

    def _read_throw(self, phrase: str) -> Action | None:
        """Reads faces, with any move after them. In "66612 3 of a kind", the 3 belongs to the move."""
        words = phrase.split()
        for count in range(len(words), 0, -1):
            faces = re.fullmatch(_FACES, " ".join(words[:count]))
            move = " ".join(words[count:])
            if faces and (not move or self.is_move(move)):
                return partial(self._throw, faces[0].replace(" ", ""), move)
        return None

    def _throw(self, digits: str, move: str) -> None:
        turn, faces = self._turn, tuple(map(int, digits))
        assert turn and turn.type_faces
        if not set(faces) <= set(FACES):
            raise Refused("A die shows 1 to 6")
        if not move:
            turn.type_faces(faces)
            return
        if not turn.after_faces:
            raise Refused("Type the faces on a line of their own")
        game = turn.after_faces(faces)
        if game.wanted:
            raise Refused(f"That throw lacks {game.wanted} of its faces")
        make_move = self.plan_move(move, game)
        turn.type_faces(faces)
        make_move()
