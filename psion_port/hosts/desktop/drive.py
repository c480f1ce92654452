"""Drive M: as a folder on the host."""

import errno
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from psion_port.machine.drive import Drive, NotAFile

T = TypeVar("T")

_FOLDER = "OPD"
_PARTIAL = ".partial"
_POLL_SECONDS = 0.002
_SHARING_SECONDS = 0.25
_REASONS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "access to the saved files is denied",
    errno.EPERM: "access to the saved files is denied",
    errno.ETIMEDOUT: "another window has locked the saved files",
}


def default_folder() -> Path:
    try:
        return Path(os.environ.get("PSION_PORT_DATA") or Path.home() / ".pyxel" / "psion-port")
    except RuntimeError as error:
        raise OSError(
            "there is no home folder for the saved files: set PSION_PORT_DATA to a folder"
        ) from error


class FolderDrive(Drive):
    def __init__(self, root: Path) -> None:
        # Absolute, because Pyxel changes the working directory.
        self._root = Path(os.path.expanduser(root)).absolute()
        if os.path.isdir(self._root):
            self._sweep()

    def read(self, name: str, most: int) -> bytes | None:
        path = self._find(name)
        try:
            path.lstat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        # Opening a pipe would wait for ever.
        if not path.is_file():
            raise NotAFile(name)
        with _once_free(lambda: path.open("rb")) as file:
            return file.read(most)

    def write(self, name: str, data: bytes) -> None:
        # A link stays a link: it is the file behind it that is replaced.
        path = Path(os.path.realpath(self._find(name)))
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(path.name + _PARTIAL)
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _once_free(lambda: partial.replace(path))
        except OSError:
            partial.unlink(missing_ok=True)
            raise

    def rename(self, name: str, new_name: str) -> None:
        path = self._find(name)
        path.rename(path.with_name(new_name))

    def delete(self, name: str) -> None:
        self._find(name).unlink(missing_ok=True)

    def sizes(self) -> dict[str, int]:
        paths = [path for folder in self._folders() if folder.is_dir() for path in folder.iterdir()]
        return {path.name.lower(): path.stat().st_size for path in sorted(paths) if path.is_file()}

    def exists(self, name: str) -> bool:
        return os.path.lexists(self._find(name))

    def explain(self, error: OSError) -> str:
        return _REASONS.get(error.errno or 0, "the folder of saved files cannot be used")

    @contextmanager
    def locked(self, patience: float) -> Iterator[None]:
        with ExitStack() as stack:
            try:
                self._root.mkdir(parents=True, exist_ok=True)
                stack.enter_context(_lock(self._root, patience))
            except TimeoutError:
                raise
            except OSError:
                # Some file systems have no locks, and a write reports its own failure.
                pass
            yield

    def _folders(self) -> list[Path]:
        return _matches(self._root, _FOLDER) or [self._root / _FOLDER]

    def _find(self, name: str) -> Path:
        """Ignores letter case, as the Psion does, so that a drive copied from DOS or Windows works."""
        folders = self._folders()
        return next((path for folder in folders for path in _matches(folder, name)), folders[0] / name)

    def _sweep(self) -> None:
        """Removes what a kill in mid-write left behind. Under the lock, no other window is writing."""
        with suppress(OSError), self.locked(patience=0):
            for path in (path for folder in self._folders() for path in folder.iterdir()):
                if path.name.endswith(_PARTIAL):
                    path.unlink(missing_ok=True)
                elif path.is_symlink():
                    Path(os.path.realpath(path) + _PARTIAL).unlink(missing_ok=True)


def _matches(folder: Path, name: str) -> list[Path]:
    """Returns the entries that have this name in any letter case, an exact match first."""
    try:
        entries = [entry for entry in os.listdir(folder) if entry.lower() == name.lower()]
    except OSError:
        return []
    return [folder / entry for entry in sorted(entries, key=lambda entry: (entry != name, entry))]


@contextmanager
def _lock(root: Path, patience: float) -> Iterator[None]:
    """Leaves no file on the drive, and the system releases it if the process is killed."""
    if sys.platform == "win32":
        import msvcrt
        import tempfile

        # Windows cannot lock a folder.
        name = f"psion-port-{zlib.crc32(os.fsencode(root.resolve())):08x}.lock"
        with open(Path(tempfile.gettempdir(), name), "ab") as file:
            # Windows says that access is denied, and Wine gives no reason at all.
            _wait_for_lock(lambda: msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1), OSError, patience)
            try:
                yield
            finally:
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        folder = os.open(root, os.O_RDONLY)
        try:
            _wait_for_lock(
                lambda: fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB), BlockingIOError, patience
            )
            yield
        finally:
            os.close(folder)


def _wait_for_lock(take: Callable[[], None], busy: type[OSError], patience: float) -> None:
    try:
        _keep_trying(take, busy, patience)
    except busy as error:
        raise TimeoutError(errno.ETIMEDOUT, "The drive is locked") from error


def _once_free(action: Callable[[], T]) -> T:
    """Retries, since Windows will not replace a file as it is read, nor open it as it is replaced."""
    return _keep_trying(action, PermissionError, _SHARING_SECONDS) if sys.platform == "win32" else action()


def _keep_trying(action: Callable[[], T], busy: type[OSError], patience: float) -> T:
    deadline = time.monotonic() + patience
    while True:
        try:
            return action()
        except busy:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_POLL_SECONDS)
