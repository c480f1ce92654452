# title: Psion Port
# author: The psion-port project
# desc: A Psion Series 3a that plays Yahtzee and Farkle
# version: {{version}}
"""The cart's first script. Any Python that can run Pyxel must be able to read it."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

OLDEST_PYTHON = (3, 11)

if TYPE_CHECKING:
    # `pyxel app2exe` bundles what it sees imported from here. The packager writes this list for it.
    import standard_modules  # noqa: F401

if sys.version_info < OLDEST_PYTHON:
    sys.exit(
        "psion-port: this cart needs Python 3.11 or later, and Pyxel is running on " + sys.version.split()[0]
    )

# Out of sight of `app2exe`, which would bundle a part of any installed psion_port in place of the cart's.
import_module("start")
