"""The scorekeeper's words in `text`: calling a turn, correcting one, and changing who plays."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic

from psion_port.apps.shared.player_names import nobody_called, readings, seat_named
from psion_port.games import Refused, seats
from psion_port.games.game import G
from psion_port.games.history import Change, Corrected, Removed, Renamed, Skipped
from psion_port.games.sheet import places_of_turns
from psion_port.machine.charset import nearest
from psion_port.shell.typed_words import plain
from psion_port.ui.commands import Action

# A command's own label may be typed before the name, as in "add player Cy". "Player 3" is a name.
_VERB = r"(add|remove|rename|correct|skip):? +(?:(?:a )?player +(?![0-9]))?(.+?)[.!]?"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class SheetWords(ABC, Generic[G]):
    # What to type for a called turn, and for a correction of the player named {0}.
    call_examples: str
    correction_examples: str

    def __init__(self, game: G, change: Callable[[Change], None], add: Callable[[str], None]) -> None:
        self.game, self.change, self._add_player = game, change, add

    @abstractmethod
    def read_call(self, phrase: str) -> Action | None:
        """Returns the action that calls the turn of the player to move, if that is what a phrase does."""

    @abstractmethod
    def correction(self, seat: int, phrase: str) -> Corrected | None:
        """Returns the correction that the words after a player's name give, or None if they give none."""

    def read(self, line: str) -> Action | None:
        if asked := re.fullmatch(_VERB, line, re.IGNORECASE):
            verbs = {"add": self._add, "remove": self._remove, "rename": self._rename}
            verbs |= {"correct": self._correct, "skip": self._skip}
            return partial(verbs[asked[1].lower()], asked[2])
        if plain(line) == "correct":
            raise Refused(f"Say which turn, as in {self.correction_examples.format(self._example_name)}")
        if call := self.read_call(plain(line)):
            return call
        for seat, rest in readings(self.game, line):
            if call := self.read_call(plain(rest)):
                return partial(self._on_turn_of, seat, call)
        return None

    def help(self) -> list[str]:
        name = self._example_name
        seating = f'"add NAME", "remove {name}" and "rename {name} NAME" change who plays.'
        finishing = '"sheet" lists the turns, and "finish" ends the game early.'
        if not self.game.real:
            return [f"{seating} {finishing}"]
        return [
            f"Or give just the turn's points, as in {self.call_examples}.",
            f"Mend an earlier turn with {self.correction_examples.format(name)}.",
            f'{seating} "skip" misses a turn, {finishing} "undo" and "redo" work for all of these.',
        ]

    def place_of(self, seat: int, which: str) -> int | None:
        """Returns the place on the sheet of a turn such as "2", "2nd turn", "round 3" or, unnamed, the last.

        It returns None for words that name no turn, and refuses a turn that has not been played.
        """
        named = re.fullmatch(r"(?:(?:turn )?(\w+)(?: turn)?|round ([0-9]+))?", which)
        if not named:
            return None
        name, places = self.game.players[seat].name, places_of_turns(self.game, seat)
        if named[2]:
            places = [place for place in places if self.game.sheet[place].round + 1 == int(named[2])]
            if not places:
                raise Refused(f"{name} has no turn in round {named[2]}")
            return places[-1]
        number = len(places) if named[1] in (None, "last") else _number(named[1])
        if number is None:
            return None
        if not places:
            raise Refused(f"{name} has not had a turn yet")
        if not 1 <= number <= len(places):
            raise Refused(f"{name} has no turn {number}: the last was turn {len(places)}")
        return places[number - 1]

    @property
    def _example_name(self) -> str:
        players = self.game.players
        return next((player.name for player in players if not player.computer), players[0].name)

    def _on_turn_of(self, seat: int, action: Action) -> None:
        if seat != self.game.current and not self.game.over:
            raise Refused(f"It is {self.game.player.name}'s turn, not {self.game.players[seat].name}'s")
        action()

    def _skip(self, text: str) -> None:
        is_whoever = re.fullmatch("(?:this |the |a )?turn", plain(text))
        seat = self.game.current if is_whoever else seat_named(self.game, text)
        self._on_turn_of(seat, partial(self.change, Skipped()))

    def _add(self, text: str) -> None:
        if re.match(r"[-+]?[0-9][0-9,]*\b", text):
            raise Refused('"add" seats a player, and takes no points. Type "help" for the words')
        self._add_player(_new_name(text))

    def _remove(self, text: str) -> None:
        self.change(Removed(seat_named(self.game, text)))

    def _rename(self, text: str) -> None:
        options = self._readings(text)
        worded = [
            (seat, rest.split(maxsplit=1)[1]) for seat, rest in options if re.match("(?i)(to|as) ", rest)
        ]
        options = worded or options
        if len(options) > 1 or not options[0][1]:
            old = self.game.players[options[-1][0]].name
            raise Refused(f'Give the old name and the new, as in "rename {old} to NAME"')
        seat, name = options[0]
        self.change(Renamed(seat, _new_name(name)))

    def _correct(self, text: str) -> None:
        options = self._readings(text)
        for seat, rest in options:
            if correction := self.correction(seat, plain(rest)):
                self.change(correction)
                return
        examples = self.correction_examples.format(self.game.players[options[-1][0]].name)
        raise Refused(f"Give the turn and its points, as in {examples}")

    def _readings(self, text: str) -> list[tuple[int, str]]:
        if options := readings(self.game, text):
            return options
        raise nobody_called(self.game, text.split()[0])


def _number(word: str) -> int | None:
    if word in _ORDINALS:
        return _ORDINALS.index(word) + 1
    digits = re.fullmatch("([0-9]+)(?:st|nd|rd|th)?", word)
    return int(digits[1]) if digits else None


def _new_name(text: str) -> str:
    """Returns a name as a dialog's field would take it, or refuses it for the same reasons."""
    name = " ".join(text.strip('"“” ').split())
    if not name or re.search("[,;]", name):
        raise Refused("Give one name at a time")
    if not all(map(nearest, name)):
        raise Refused("The Psion does not have all the letters of that name")
    name = "".join(map(nearest, name))
    if len(name) > seats.NAME_LENGTH:
        raise Refused(f"A name has no more than {seats.NAME_LENGTH} characters")
    return name
