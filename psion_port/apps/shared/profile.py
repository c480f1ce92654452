"""What both games' saved states have in common."""

from collections.abc import Callable
from typing import Any, Protocol, Self, TypeVar

from psion_port.files.savefile import Format, SaveFile
from psion_port.machine.drive import Drive

OWNER_LENGTH = 16


class Profile(Protocol):
    @property
    def owner(self) -> str:
        """The name that the game is registered to, or nothing."""

    @property
    def coach(self) -> bool: ...

    def _replace(self, *args: Any, **changes: Any) -> Self: ...


State = TypeVar("State", bound=Profile)


def register(drive: Drive, form: Format[State], name: str, warn: Callable[[str], None]) -> bool:
    """Registers a game that is not open, and says whether that reached the drive."""
    file = SaveFile(drive, form, warn)
    file.save(file.load()._replace(owner=name))
    return SaveFile(drive, form, warn).load().owner == name


def merged_owner(base: Profile, mine: Profile, theirs: Profile) -> str:
    return (mine.owner if mine.owner != base.owner else theirs.owner) or mine.owner
