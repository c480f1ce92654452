from pathlib import Path

from psion_port.apps.farkle import save as farkle_save
from psion_port.apps.yahtzee import save as yahtzee_save
from psion_port.shell import settings

FORMATS = {form.name: form for form in (yahtzee_save.FORMAT, farkle_save.FORMAT, settings.FORMAT)}
RELEASED = Path(__file__).parent.parent / "released"
# Files that format version 1 wrote. They are never remade, and must always open.
VERSION_1 = {name: (RELEASED / "version-1" / name).read_bytes() for name in FORMATS}
