"""Drive M: in a browser's local storage, with each file's bytes in Base64."""

import binascii
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from psion_port.machine.drive import Blocked, Drive, NotAFile

_PREFIX = "psion-port:OPD/"
_PROBE = "psion-port-probe"


class BrowserDrive(Drive):
    def __init__(self, window: Any) -> None:
        self._window = window

    def read(self, name: str, most: int) -> bytes | None:
        text = self._get(name)
        if text is None:
            return None
        try:
            return binascii.a2b_base64(text[: (most + 2) // 3 * 4], strict_mode=True)[:most]
        except ValueError as error:
            raise NotAFile(name) from error

    def write(self, name: str, data: bytes) -> None:
        with self._storage() as storage:
            storage.setItem(_PREFIX + name, binascii.b2a_base64(data, newline=False).decode())

    def rename(self, name: str, new_name: str) -> None:
        text = self._get(name)
        with self._storage() as storage:
            storage.setItem(_PREFIX + new_name, text)
            storage.removeItem(_PREFIX + name)

    def delete(self, name: str) -> None:
        with self._storage() as storage:
            storage.removeItem(_PREFIX + name)

    def names(self) -> list[str]:
        with self._storage() as storage:
            keys = [storage.key(place) for place in range(storage.length)]
        return sorted(key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX))

    def sizes(self) -> dict[str, int]:
        return {name: len((self._get(name) or "").rstrip("=")) * 3 // 4 for name in self.names()}

    def require_room(self, size: int) -> None:
        """Browsers tell what is free only by refusing it."""
        with self._storage() as storage:
            # An empty array is stored as its commas, far sooner than Python could pass so long a string.
            storage.setItem(_PROBE, self._window.Array.new(size * 4 // 3))
            storage.removeItem(_PROBE)

    def explain(self, error: OSError) -> str:
        if isinstance(error, Blocked):
            return "this browser blocks storage"
        return "this browser's storage is full"

    def _get(self, name: str) -> str | None:
        with self._storage() as storage:
            text = storage.getItem(_PREFIX + name)
        # JavaScript's null is None in some versions of Pyodide, and an object of its own in others.
        return text if isinstance(text, str) else None

    @contextmanager
    def _storage(self) -> Iterator[Any]:
        """Yields the storage. A blocked one throws as soon as it is named, and a full one when written."""
        try:
            yield self._window.localStorage
        except Exception as error:
            raise (OSError if "Quota" in str(error) else Blocked)(str(error)) from error
