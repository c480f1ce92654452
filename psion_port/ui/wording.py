"""Help is written for the Psion's keys. This rewords it for a player who has the touch pad, or a terminal."""

import re
from collections.abc import Callable, Iterable

from psion_port.ui.commands import Command
from psion_port.ui.font import PSION
from psion_port.ui.help import Topic
from psion_port.ui.rows import Row

_HOT_KEY = re.compile(f"{PSION}\\S")


class Wording(str):
    """A wording is a paragraph about keys or the picture, with other words for those who lack them.

    Other words that are not given are the same, and empty ones leave the paragraph out.
    """

    touch: str
    typed: str

    def __new__(cls, keys: str, *, touch: str | None = None, typed: str | None = None) -> "Wording":
        wording = super().__new__(cls, keys)
        wording.touch = keys if touch is None else touch
        wording.typed = keys if typed is None else typed
        return wording


def for_touch(topics: Iterable[Topic], commands: Iterable[Command]) -> list[Topic]:
    """Returns the topics in the pad's words. A hot key in any paragraph becomes its command in the menu."""
    names = {command.legend: f"Menu > {command.label}" for command in commands if command.chords}
    return _reworded(topics, lambda wording: wording.touch, names)


def for_typing(topics: Iterable[Topic], commands: Iterable[Command]) -> list[Topic]:
    """Returns the topics in a terminal's words. A hot key in any paragraph becomes the word to type."""
    names = {
        each.legend: f'"{each.label.lower().removesuffix(" on/off")}"' for each in commands if each.chords
    }
    return _reworded(topics, lambda wording: wording.typed, names)


def _reworded(
    topics: Iterable[Topic], choose: Callable[[Wording], str], names: dict[str, str]
) -> list[Topic]:
    def reword(part: str | Row) -> str | Row:
        if isinstance(part, Row):
            return part
        text = choose(part) if isinstance(part, Wording) else part
        return _HOT_KEY.sub(lambda key: names.get(key[0], key[0]), text)

    reworded = (Topic(topic.title, list(filter(None, map(reword, topic.parts)))) for topic in topics)
    return [topic for topic in reworded if topic.parts]
