"""Reads the files in cart/, and fills in their blanks."""

import re
from pathlib import Path

import psion_port

PACKAGE = Path(psion_port.__file__).parent
# A wheel carries cart/ inside the package, and a checkout has it beside it.
_FOLDER = PACKAGE / "cart" if (PACKAGE / "cart").is_dir() else PACKAGE.parent / "cart"


def source(path: str, /, **blanks: str) -> str:
    """Returns the text of a file in cart/, with each `{{name}}` replaced by the text given for that name."""
    text = (_FOLDER / path).read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: blanks[blank[1]], text)
