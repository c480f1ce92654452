"""Drive M: as a zip. Unzipped, it is a folder for `--data-dir`, and such a folder zipped can be loaded."""

import io
import time
import zipfile
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from psion_port.apps import PROGRAMS
from psion_port.apps.farkle import solution_files
from psion_port.files.bits import Damaged
from psion_port.files.format import Format, NewerFormat
from psion_port.games import Refused
from psion_port.hosts.page import own_copies
from psion_port.log import pages
from psion_port.machine.drive import Drive, MemoryDrive, NotAFile
from psion_port.shell.programs import formats_by_program

# This is more than any browser's storage holds. It limits the zip, and what it unpacks to.
MOST_BYTES = 8_000_000

_TOO_LARGE = f"That zip is too large: saves take less than {MOST_BYTES // 1_000_000} MB."
_EARLIEST_ZIP_TIME, _LATEST_ZIP_TIME = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)


class Arrival(NamedTuple):
    """An arrival is one file from a zip."""

    program: str
    form: Format[Any]
    data: bytes
    value: Any
    # Only a part of the file could be read.
    salvaged: bool = False


def copy_of(drive: Drive) -> MemoryDrive:
    copy = MemoryDrive()
    for name, size in drive.sizes().items():
        with suppress(NotAFile):
            copy.write(name, drive.read(name, size) or b"")
    copy.delete(own_copies.FORMAT.name)
    return copy


def pack(drive: MemoryDrive) -> bytes:
    result = io.BytesIO()
    now = min(max(time.localtime()[:6], _EARLIEST_ZIP_TIME), _LATEST_ZIP_TIME)
    with zipfile.ZipFile(result, "w") as archive:
        for name, data in sorted(drive.files.items()):
            entry = zipfile.ZipInfo(f"OPD/{name}", now)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return result.getvalue()


def unpack(data: bytes) -> list[Arrival]:
    """Returns the saves in a zip, and passes over other files. It refuses a zip with an unreadable save."""
    if len(data) > MOST_BYTES:
        raise Refused(_TOO_LARGE)
    arrivals = [_read(*save) for save in _saves_in(data)]
    if not arrivals:
        raise Refused("That zip has no saves of this game.")
    if len({arrival.form.name for arrival in arrivals}) < len(arrivals):
        raise Refused("That zip has more than one set of saves.")
    return arrivals


def _read(program: str, form: Format[Any], data: bytes) -> Arrival:
    try:
        return Arrival(program, form, data, form.decode(data))
    except Damaged as error:
        if form.dispensable:
            return Arrival(program, form, data, form.blank, salvaged=True)
        if (part := form.salvage(form.blank, data)) is None:
            raise Refused(f"{form.name} in that zip is damaged.") from error
        return Arrival(program, form, data, part, salvaged=True)
    except NewerFormat as error:
        raise Refused(f"{form.name} in that zip is from a newer version.") from error


def _saves_in(data: bytes) -> list[tuple[str, Format[Any], bytes]]:
    known = {
        form.name: (program, form)
        for program, forms in formats_by_program(PROGRAMS).items()
        for form in forms
    }
    saves, total = [], 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                name = PurePosixPath(entry.filename.replace("\\", "/")).name.lower()
                if page := pages.format_of(name):
                    known[name] = page.kind, page
                elif solution := solution_files.format_of(name):
                    known[name] = "farkle", solution
                if name not in known:
                    continue
                total += entry.file_size
                if total > MOST_BYTES:
                    raise Refused(_TOO_LARGE)
                program, form = known[name]
                with archive.open(entry) as file:
                    saves.append((program, form, file.read(form.most_bytes + 1)))
    except Refused:
        raise
    except Exception as error:  # zipfile and its decompressors have many kinds for bad data.
        raise Refused("That file is not a zip, or it is damaged.") from error
    return saves
