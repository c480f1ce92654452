from pathlib import Path

from psion_port.apps import PROGRAMS
from psion_port.shell.programs import formats

FORMATS = {form.name: form for form in formats(PROGRAMS)}
YAHTZEE, FARKLE, SYSTEM = (FORMATS[name] for name in ("yahtzee.ini", "farkle.ini", "system.ini"))


def _samples(folder):
    """Files as an earlier version wrote them. They are never remade, and must always open."""
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


VERSION_1 = _samples(Path(__file__).parent.parent / "released" / "version-1")
