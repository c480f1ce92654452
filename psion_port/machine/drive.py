"""Drive M:. Every file is in its \\OPD folder, so a name is enough."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext


class NotAFile(OSError):
    """The name belongs to something that holds no bytes to read, such as a folder."""


class Blocked(OSError):
    """The whole drive is out of reach. One warning says so for all its files."""


class Drive(ABC):
    """A drive holds named files. Any of its methods may raise OSError."""

    @abstractmethod
    def read(self, name: str, most: int) -> bytes | None:
        """Returns at most that many bytes from the start of a file, or None if there is no such file."""

    @abstractmethod
    def write(self, name: str, data: bytes) -> None:
        """Replaces a file whole or not at all."""

    @abstractmethod
    def rename(self, name: str, new_name: str) -> None: ...

    @abstractmethod
    def delete(self, name: str) -> None: ...

    @abstractmethod
    def sizes(self) -> dict[str, int]:
        """Returns every file's size in bytes, in the order of their names."""

    def names(self) -> list[str]:
        """Returns the files' names. A drive that lists much faster than it measures overrides this."""
        return list(self.sizes())

    def exists(self, name: str) -> bool:
        try:
            return self.read(name, 0) is not None
        except NotAFile:
            return True

    def require_room(self, size: int) -> None:
        """Raises OSError if a small drive could not take that many more bytes."""
        return

    def explain(self, error: OSError) -> str:
        """Returns why the drive failed, in a player's words."""
        return str(error)

    def locked(self, patience: float) -> AbstractContextManager[None]:
        """Keeps other windows out between a read and the write that depends on it.

        Raises TimeoutError after waiting that many seconds for its turn.
        """
        return nullcontext()


class MemoryDrive(Drive):
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def read(self, name: str, most: int) -> bytes | None:
        return self.files[name][:most] if name in self.files else None

    def write(self, name: str, data: bytes) -> None:
        self.files[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    def delete(self, name: str) -> None:
        self.files.pop(name, None)

    def sizes(self) -> dict[str, int]:
        return {name: len(data) for name, data in sorted(self.files.items())}
