from pathlib import Path

import pytest

from tests.files.formats import FORMATS
from tests.rig import Rig

YAHTZEE, FARKLE, SYSTEM = (FORMATS[name] for name in ("yahtzee.ini", "farkle.ini", "system.ini"))


def _samples(folder):
    """Files as an earlier version wrote them. They are never remade, and must always open."""
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


VERSION_1 = _samples(Path(__file__).parent.parent / "released" / "version-1")
# These are from the second release, in which the three .ini files had their second version.
RELEASE_2 = _samples(Path(__file__).parent.parent / "released" / "version-2")
# These were the newest samples at the third release.
RELEASE_3 = _samples(Path(__file__).parent.parent / "released" / "version-3-samples")
# The newest version of each file. A new version gets a new folder, and the old one joins those above.
SAMPLES = _samples(Path(__file__).parent / "samples")
EVERY_SAMPLE = [
    pytest.param(name, data, id=f"{name} {data[2]}")
    for name, data in dict.fromkeys(
        [*VERSION_1.items(), *RELEASE_2.items(), *RELEASE_3.items(), *SAMPLES.items()]
    )
]
# The files that an app cannot start without reading.
OPENED_AT_ONCE = [*VERSION_1, "yahtzee.tbl"]


def open_owner(name, drive):
    """Starts the app that keeps this file."""
    program, _, extension = name.partition(".")
    return Rig(
        program, drive=drive, entry={"tbl": "table", "day": "daily", "drl": "study"}.get(extension, "")
    )
