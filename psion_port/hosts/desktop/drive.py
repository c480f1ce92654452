"""Drive M: as a folder on the host."""

import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from psion_port.machine.drive import Drive

_FOLDER = "OPD"
_PARTIAL = ".partial"


def default_folder() -> Path:
    return Path(os.environ.get("PSION_PORT_DATA") or Path.home() / ".pyxel" / "psion-port")


class FolderDrive(Drive):
    def __init__(self, root: Path) -> None:
        # Absolute, because Pyxel changes the working directory.
        self._root = Path(os.path.expanduser(root)).absolute()
        self._sweep()

    def read(self, name: str, most: int) -> bytes | None:
        path = self._find(name)
        if not self.exists(name):
            return None
        # Opening a pipe would wait for ever.
        if not path.is_file():
            raise OSError(f"{path} is not a file")
        with path.open("rb", buffering=0) as file:
            return file.read(most)

    def write(self, name: str, data: bytes) -> None:
        path = self._find(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(path.name + _PARTIAL)
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError:
            partial.unlink(missing_ok=True)
            raise

    def rename(self, name: str, new_name: str) -> None:
        path = self._find(name)
        path.rename(path.with_name(new_name))

    def exists(self, name: str) -> bool:
        return os.path.lexists(self._find(name))

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as stack:
            # A drive that cannot be locked may still be read, and a write reports its own failure.
            with suppress(OSError):
                self._root.mkdir(parents=True, exist_ok=True)
                stack.enter_context(_lock(self._root))
            yield

    def _folders(self) -> list[Path]:
        return _matches(self._root, _FOLDER) or [self._root / _FOLDER]

    def _find(self, name: str) -> Path:
        """Ignores letter case, as the Psion does, so that a drive copied from DOS or Windows works."""
        folders = self._folders()
        return next((path for folder in folders for path in _matches(folder, name)), folders[0] / name)

    def _sweep(self) -> None:
        """Removes what a kill in mid-write left behind. Under the lock, no other window is writing."""
        with self.locked(), suppress(OSError):
            for folder in self._folders():
                for name in os.listdir(folder):
                    if name.lower().endswith(f".ini{_PARTIAL}"):
                        (folder / name).unlink()


def _matches(folder: Path, name: str) -> list[Path]:
    """The entries with this name in any letter case, an exact match first."""
    try:
        entries = [entry for entry in os.listdir(folder) if entry.lower() == name.lower()]
    except OSError:
        return []
    return [folder / entry for entry in sorted(entries, key=lambda entry: (entry != name, entry))]


@contextmanager
def _lock(root: Path) -> Iterator[None]:
    """Leaves no file on the drive, and the system releases it if the process is killed."""
    if sys.platform == "win32":
        import msvcrt
        import tempfile

        # Windows cannot lock a folder.
        name = f"psion-port-{zlib.crc32(os.fsencode(root.resolve())):08x}.lock"
        with open(Path(tempfile.gettempdir(), name), "ab") as file:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            try:
                yield
            finally:
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        folder = os.open(root, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)
