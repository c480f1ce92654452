"""Drive M: as a zip. Unzipped, it is a folder for `--data-dir`, and such a folder zipped can be loaded."""

import io
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from psion_port.files.bits import Damaged
from psion_port.files.format import Format, NewerFormat
from psion_port.games import Refused
from psion_port.machine.drive import Drive, MemoryDrive, NotAFile

# This is more than any browser's storage holds. It limits the zip, and what it unpacks to.
MOST_BYTES = 8_000_000

_TOO_LARGE = f"That zip is too large: saves take less than {MOST_BYTES // 1_000_000} MB."
_EARLIEST_ZIP_TIME, _LATEST_ZIP_TIME = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)


class Arrival(NamedTuple):
    """An arrival is one file from a zip."""

    form: Format[Any]
    value: Any
    # Only a part of the file could be read.
    salvaged: bool = False


def copy_of(drive: Drive) -> MemoryDrive:
    copy = MemoryDrive()
    for name, size in drive.sizes().items():
        with suppress(NotAFile):
            copy.write(name, drive.read(name, size) or b"")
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


def unpack(data: bytes, format_of: Callable[[str], Format[Any] | None]) -> list[Arrival]:
    """Returns the saves in a zip, and passes over other files. It refuses an unreadable save."""
    if len(data) > MOST_BYTES:
        raise Refused(_TOO_LARGE)
    files, size = {}, 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                form = format_of(PurePosixPath(entry.filename.replace("\\", "/")).name.lower())
                if form is None:
                    continue
                if form.name in files:
                    raise Refused("That zip has more than one set of saves.")
                size += entry.file_size
                if size > MOST_BYTES:
                    raise Refused(_TOO_LARGE)
                with archive.open(entry) as file:
                    files[form.name] = form, file.read(form.most_bytes + 1)
    except Refused:
        raise
    except Exception as error:  # zipfile and its decompressors have many kinds for bad data.
        raise Refused("That file is not a zip, or it is damaged.") from error
    if not files:
        raise Refused("That zip has no saves of this game.")
    return [_decode(*file) for file in files.values()]


def _decode(form: Format[Any], data: bytes) -> Arrival:
    try:
        return Arrival(form, form.decode(data))
    except Damaged as error:
        part = form.blank if form.dispensable else form.salvage(form.blank, data)
        if part is None:
            raise Refused(f"{form.name} in that zip is damaged.") from error
        return Arrival(form, part, salvaged=True)
    except NewerFormat as error:
        raise Refused(f"{form.name} in that zip is from a newer version.") from error
