"""Help is written for the Psion's keys. This rewords it for a player who has only the touch pad."""

import re
from collections.abc import Iterable

from psion_port.ui.commands import Command
from psion_port.ui.font import PSION
from psion_port.ui.help import Topic
from psion_port.ui.rows import Row

_HOT_KEY = re.compile(f"{PSION}\\S")


class Wording(str):
    """A wording is a paragraph that names keys, with other words for the touch pad, which may be none."""

    touch: str

    def __new__(cls, keys: str, *, touch: str) -> "Wording":
        wording = super().__new__(cls, keys)
        wording.touch = touch
        return wording


def for_touch(topics: Iterable[Topic], commands: Iterable[Command]) -> list[Topic]:
    """Returns the topics in the pad's words. A hot key in any paragraph becomes its command in the menu."""
    in_menu = {command.legend: f"Menu > {command.label}" for command in commands if command.chords}

    def reword(part: str | Row) -> str | Row:
        if isinstance(part, Row):
            return part
        text = part.touch if isinstance(part, Wording) else part
        return _HOT_KEY.sub(lambda key: in_menu.get(key[0], key[0]), text)

    return [Topic(topic.title, list(filter(None, map(reword, topic.parts)))) for topic in topics]
