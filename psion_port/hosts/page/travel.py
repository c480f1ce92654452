"""Drive M: as a zip. Unzipped, it is a folder for `--data-dir`, and such a folder zipped can be loaded."""

import io
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from psion_port.apps import PROGRAMS
from psion_port.files.bits import Damaged
from psion_port.files.format import Format, NewerFormat
from psion_port.files.savefile import SaveFile
from psion_port.games import Refused
from psion_port.log import pages
from psion_port.machine.drive import Drive, MemoryDrive, NotAFile
from psion_port.shell.programs import formats

# More than any browser's storage holds. It limits the zip, and what it unpacks to.
MOST_BYTES = 8_000_000

_TOO_LARGE = f"That zip is too large: saves take less than {MOST_BYTES // 1_000_000} MB."


class Arrival(NamedTuple):
    """One file from a zip."""

    form: Format[Any]
    value: Any

    def clashes(self, drive: Drive) -> bool:
        """Whether it and the drive each have a game in progress, and not the same one."""
        here, there = self.form.game(self.form.peek(drive)), self.form.game(self.value)
        return here is not None and there is not None and here != there


def copy_of(drive: Drive) -> MemoryDrive:
    copy = MemoryDrive()
    for name, size in drive.sizes().items():
        with suppress(NotAFile):
            copy.write(name, drive.read(name, size) or b"")
    return copy


def pack(drive: MemoryDrive) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, data in sorted(drive.files.items()):
            entry = zipfile.ZipInfo(f"OPD/{name}", time.localtime()[:6])
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return result.getvalue()


def unpack(data: bytes) -> list[Arrival]:
    """Refuses the whole zip if a save in it cannot be read. Files that are not saves are passed over."""
    if len(data) > MOST_BYTES:
        raise Refused(_TOO_LARGE)
    arrivals = []
    for form, content in _saves_in(data):
        try:
            arrivals.append(Arrival(form, form.decode(content)))
        except Damaged as error:
            raise Refused(f"{form.name} in that zip is damaged.") from error
        except NewerFormat as error:
            raise Refused(f"{form.name} in that zip is from a newer version.") from error
    if not arrivals:
        raise Refused("That zip has no saves of this game.")
    if len({arrival.form.name for arrival in arrivals}) < len(arrivals):
        raise Refused("That zip has more than one set of saves.")
    return arrivals


def load(drive: Drive, arrivals: list[Arrival], replace: bool, warn: Callable[[str], None]) -> None:
    """Merges every file into the drive, or none. `replace` says whose game wins when both have one."""
    before: dict[str, bytes | None] = {}
    for form, value in arrivals:
        file = SaveFile(drive, form, warn)
        file.sync()
        if not file.trouble:
            old = drive.read(form.name, form.most_bytes)
            file.value = form.join(file.value, value, replace)
            file.sync()
        if file.trouble:
            _put_back(drive, before)
            raise Refused(f"Cannot load that zip: {file.trouble}.")
        before[form.name] = old


def _saves_in(data: bytes) -> list[tuple[Format[Any], bytes]]:
    known = {form.name: form for form in formats(PROGRAMS)}
    saves, total = [], 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                name = PurePosixPath(entry.filename.replace("\\", "/")).name.lower()
                if form := known.get(name) or pages.format_of(name):
                    total += entry.file_size
                    if total > MOST_BYTES:
                        raise Refused(_TOO_LARGE)
                    with archive.open(entry) as file:
                        saves.append((form, file.read(form.most_bytes + 1)))
    except Refused:
        raise
    except Exception as error:  # zipfile and its decompressors have many kinds for bad data.
        raise Refused("That file is not a zip, or it is damaged.") from error
    return saves


def _put_back(drive: Drive, files: dict[str, bytes | None]) -> None:
    """Last first, so that each has the room that it had."""
    for name, data in reversed(files.items()):
        if data is None:
            drive.delete(name)
        else:
            drive.write(name, data)
