"""The format of every file that the machine and its apps keep, by the file's name."""

from psion_port.apps import PROGRAMS
from psion_port.shell import settings

_APPS = [entry.load() for program in PROGRAMS for entry in program.entries]
FORMATS = {form.name: form for form in (settings.FORMAT, *(form for app in _APPS for form in app.formats))}
