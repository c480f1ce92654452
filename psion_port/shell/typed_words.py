"""What an app understands in `text`, beyond the names of its commands, buttons and fields."""

import re
from collections.abc import Container, Sequence

from psion_port.ui.commands import Action, Command


def plain(text: str) -> str:
    """Returns a label or a typed line in the form in which the two are compared."""
    words = re.sub(r"[,.:!'’]| on/off$", "", text.lower())
    return " ".join(words.split())


def phrase_for(id: str) -> str:
    return id.replace("-", " ")


def names_of(command: Command) -> tuple[str, str]:
    """Returns a command's id, which the manual may promise, and its label, which the player is told."""
    return phrase_for(command.id), plain(command.label)


class TypedWords:
    """An app makes its words anew for each line, so they fit the screen as it stands. These add nothing."""

    # Each pattern is another way to say a phrase. One pattern may be listed with several.
    nicknames: Sequence[tuple[str, str]] = ()

    def meant_by(self, phrase: str, known: Container[str]) -> str:
        """Returns the known phrase that this is a nickname of, or else this phrase."""
        meant = (name for pattern, name in self.nicknames if name in known and re.fullmatch(pattern, phrase))
        return phrase if phrase in known else next(meant, phrase)

    def read(self, line: str) -> Action | None:
        """Returns the action that a line asks for, or None if the line is none of these words.

        Reading changes nothing. The action is done whole, or raises `Refused` and changes nothing.
        """
        return None

    def help(self) -> list[str]:
        return []

    def first_words(self) -> list[str]:
        """Returns the words that its lines start with, for Tab and for mending a typo."""
        return []

    def advice_on(self, phrase: str) -> str:
        """Returns what to type instead of a phrase that meant nothing, if its purpose is plain."""
        return ""

    @property
    def in_play(self) -> bool:
        """Says whether a move is due, so that the player need not be told how to go on."""
        return False

    def put_dice_back(self) -> None:
        """Sets aside the dice that were set aside when these words were made."""
        return
