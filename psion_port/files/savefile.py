"""A saved file that loses nothing: it is set aside if damaged, and merged if another window wrote."""

from collections.abc import Callable
from typing import Generic, TypeVar

from psion_port.files.bits import Damaged
from psion_port.files.format import EVERYTHING_NEW, Format, NewerFormat
from psion_port.machine.drive import Blocked, Drive, NotAFile

T = TypeVar("T")

LOCK_SECONDS = 1.0


class SaveFile(Generic[T]):
    """The owner of an open file changes its `value`, and then calls `sync`."""

    def __init__(self, drive: Drive, form: Format[T], warn: Callable[[str], None]) -> None:
        self._drive, self._format, self._warn = drive, form, warn
        self.value = form.blank
        # This says why the last `sync` failed, if it did.
        self.trouble = ""
        self._drive_is_blocked = False
        # This is what was last seen on the drive.
        self._seen = form.blank
        self._seen_bytes: bytes | None = None

    @property
    def serves_another(self) -> bool:
        return bool(self._format.goes_with)

    @property
    def unsaved(self) -> bool:
        return self.value != self._seen

    @property
    def warning(self) -> str:
        at_stake = EVERYTHING_NEW if self._drive_is_blocked else self._format.at_stake
        return f"Cannot save: {self.trouble}. {at_stake} will be lost when you leave."

    def sync(self, patience: float = LOCK_SECONDS) -> None:
        """Takes in what other windows have saved, and writes this one's changes, if it has any."""
        name = self._format.name
        try:
            # Files are replaced whole, so just reading needs no lock.
            if not self._take_in() or self.unsaved:
                with self._drive.locked(patience):
                    self._write()
            self.trouble = ""
        except NewerFormat:
            self.trouble = f"{name} is from a newer version"
        except OverflowError:
            self.trouble = f"{name} can hold no more"
        except OSError as error:
            self.trouble, self._drive_is_blocked = self._drive.explain(error), isinstance(error, Blocked)

    def copy_to(self, drive: Drive) -> None:
        change_file(drive, self._format, self._warn, lambda _: self.value)

    def _write(self) -> None:
        if not self._take_in():
            self._set_aside()
        if self.unsaved:
            data = self._format.encode(self.value)
            if self._format.spare and len(data) > len(self._seen_bytes or b""):
                self._drive.require_room(len(data) + self._format.spare)
            self._drive.write(self._format.name, data)
            self._seen, self._seen_bytes = self.value, data

    def _take_in(self) -> bool:
        """Merges in what is on the drive, and says whether the file is sound."""
        try:
            data = self._drive.read(self._format.name, self._format.most_bytes + 1)
            if data is None:
                self._forget()
            elif data != self._seen_bytes:
                theirs = self._format.decode(data)
                self.value = self._format.merge(self._seen, self.value, theirs)
                self._seen, self._seen_bytes = theirs, data
        except (Damaged, NotAFile):
            return False
        return True

    def _set_aside(self) -> None:
        """Keeps a damaged file's bytes under another name, and takes in what can still be read of them."""
        name, data = self._format.name, self._read_if_file(self._format.name)
        salvaged = self._format.salvage(self.value, data)
        if salvaged is not None:
            self.value = salvaged
        if salvaged is not None and len(data) <= self._format.most_bytes:
            # A copy leaves the sound part in its place, should the program be killed before it writes again.
            aside = self._name_aside(reusing=data)
            self._drive.require_room(len(data) + self._format.spare)
            self._drive.write(aside, data)
        else:
            aside = self._name_aside()
            self._drive.rename(name, aside)
        self._forget()
        if salvaged is None:
            self._warn(f"Cannot read {name}: set aside as {aside}")
        else:
            self._warn(f"Part of {name} is damaged: the rest is safe, and {aside} is a copy")

    def _name_aside(self, reusing: bytes | None = None) -> str:
        """Returns the first name for a damaged file that is free, or that already holds these bytes."""
        name, number = f"{self._format.name}.bad", 1
        while self._drive.exists(name) and self._read_if_file(name) != reusing:
            number += 1
            name = f"{self._format.name}.bad{number}"
        return name

    def _read_if_file(self, name: str) -> bytes:
        try:
            return self._drive.read(name, self._format.most_bytes + 1) or b""
        except NotAFile:
            return b""

    def _forget(self) -> None:
        """Notes that the file is gone, which makes all that this window has unsaved."""
        self._seen, self._seen_bytes = self._format.blank, None


def change_file(drive: Drive, form: Format[T], warn: Callable[[str], None], change: Callable[[T], T]) -> str:
    """Changes a file that is not open. Returns why the change did not reach the drive, if it did not."""
    file = SaveFile(drive, form, warn)
    file.sync()
    file.value = change(file.value)
    file.sync()
    return file.trouble
