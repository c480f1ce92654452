"""The words of `text` that every game has: keeping dice by their faces, and giving a real throw."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple

from psion_port.apps.shared import dice_lines
from psion_port.apps.shared.dice_lines import DiceLine, Tray
from psion_port.apps.shared.sheet_words import SheetWords
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.games.history import Change
from psion_port.machine.dice import FACES, Dice
from psion_port.shell.typed_words import TypedWords, names_of, plain
from psion_port.ui.commands import Action, Command

_KEEP_HELP = (
    'Name dice by their faces: "keep 334", "keep 3s", "keep none", "reroll 1 5" or "roll all but the 3s".'
)
_READOUTS_HELP = '"open" tells what the dice would score. "card", "card NAME" and "scores" print those.'
_FACES = "[0-9]+(?: [0-9]+)*"


class Target(NamedTuple, Generic[G]):
    """A target is the position that typed words act on, with the means that its screen has of changing it."""

    game: G
    # This takes the position with other dice set aside.
    set_aside: Callable[[G], None] | None = None
    # While digits are faces, this takes those of a real throw.
    type_faces: Callable[[Dice], None] | None = None
    # This returns the position that such faces would make, where a move may follow them on their line.
    after_faces: Callable[[Dice], G] | None = None
    # At a table, these change the score sheet and seat a latecomer.
    change: Callable[[Change], None] | None = None
    add_player: Callable[[str], None] | None = None


class GameWords(TypedWords, ABC, Generic[G]):
    """Each line is tried on the game's value first, so one that is refused has changed nothing."""

    nicknames: Sequence[tuple[str, str]] = (
        ("review( game)?", "summary"),
        ("review( game)?|every move", "review moves"),
        ("next", "next move"),
        ("next", "next drill"),
        ("next", "next page"),
        ("mistake", "next mistake"),
        ("tally|wins", "race chart"),
        ("tally|wins", "standings"),
        ("hand|points", "points in hand"),
    )
    # A throw alone on its line, and a throw with the move that follows it.
    throw_examples: str
    sheet_words: type[SheetWords[G]]

    def __init__(self, commands: Callable[[], Sequence[Command]], target: Target[G] | None) -> None:
        """The commands are asked for as they are needed, since they change with the dice."""
        self._commands, self._target = commands, target
        self._sheet: SheetWords[G] | None = None
        if target and target.change and target.add_player:
            self._sheet = self.sheet_words(target.game, target.change, target.add_player)

    # What each game supplies.

    @abstractmethod
    def tray(self, game: G) -> Tray: ...

    @abstractmethod
    def keeping(self, game: G, faces: Dice) -> G:
        """Returns the game with just these faces set aside, or refuses them."""

    @abstractmethod
    def check_move(self, game: G, line: DiceLine) -> None:
        """Refuses the roll or the pass that a line ends with, if the game would."""

    def names_a_score(self, line: str) -> bool:
        """Says whether a line is a move of the game's own, other than keeping, rolling and passing."""
        return False

    def plan_move(self, line: str, game: G) -> Action:
        """Returns the action that makes a line's move in this position, or refuses the line."""
        set_aside = self._target and self._target.set_aside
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
        if self._target is None:
            return None
        is_command = any(phrase in names_of(each) for each in self._commands())
        # A command such as "add player" or "keep die 3" only looks like one of these lines.
        if is_command and phrase not in ("roll", "pass", "correct") and not self.names_a_score(phrase):
            return None
        if self._sheet and (change := self._sheet.read(line)):
            return change
        if self._target.type_faces and (throw := self._read_throw(phrase)):
            return throw
        return partial(self._move, self._target, line) if self._is_move(line) else None

    def help(self) -> list[str]:
        if self._target is None:
            return []
        faces = [self._faces_help] if self._target.type_faces else []
        keeping = [_KEEP_HELP] if self._target.set_aside else []
        return [*keeping, *faces, *(self._sheet.help() if self._sheet else ()), _READOUTS_HELP]

    def first_words(self) -> list[str]:
        return ["keep", "reroll"] if self.in_play else []

    def advice_on(self, phrase: str) -> str:
        if phrase == "why" and self.in_play:
            has_coach = any(command.id == "coach" for command in self._commands())
            return "There is no advice to explain." + ' Type "coach on" for some.' * has_coach
        if self._target and self._target.type_faces and re.search("[1-6]", phrase):
            return self._faces_help
        if self.in_play and phrase.replace(" ", "").isdecimal():
            return f'To keep the dice with those faces, type "keep {phrase}". To throw again, type "roll".'
        return ""

    @property
    def in_play(self) -> bool:
        return bool(self._target and self._target.set_aside and not self._target.game.over)

    def put_dice_back(self) -> None:
        if self._target and self._target.set_aside:
            self._target.set_aside(self._target.game)

    @property
    def _faces_help(self) -> str:
        return f"Type the faces that you threw, as in {self.throw_examples}."

    def _is_move(self, line: str) -> bool:
        return dice_lines.is_about_dice(line) or self.names_a_score(line)

    def _command(self, id: str) -> Command:
        for command in self._commands():
            if command.id == id:
                return command
        raise Refused(f'There is no "{id}" here. Type "help" for the words.')

    def _move(self, target: Target[G], line: str) -> None:
        if target.type_faces and dice_lines.is_about_dice(line) and re.search("[1-6]", line):
            raise Refused(self._faces_help)
        self.plan_move(line, target.game)()

    def _read_throw(self, phrase: str) -> Action | None:
        """Reads faces, with any move after them. In "66612 3 of a kind", the 3 belongs to the move."""
        words = phrase.split()
        for count in range(len(words), 0, -1):
            faces = re.fullmatch(_FACES, " ".join(words[:count]))
            move = " ".join(words[count:])
            if faces and (not move or self._is_move(move)):
                return partial(self._throw, faces[0].replace(" ", ""), move)
        return None

    def _throw(self, digits: str, move: str) -> None:
        target, faces = self._target, tuple(map(int, digits))
        assert target and target.type_faces
        if not set(faces) <= set(FACES):
            raise Refused("A die shows 1 to 6")
        if not move:
            target.type_faces(faces)
            return
        if not target.after_faces:
            raise Refused("Type the faces on a line of their own")
        game = target.after_faces(faces)
        if game.wanted:
            raise Refused(f"That throw lacks {game.wanted} of its faces")
        make_move = self.plan_move(move, game)
        target.type_faces(faces)
        make_move()
