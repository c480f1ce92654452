"""Solutions that several tests share, made once."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest

from psion_port.games import solution as tables
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.yahtzee import solver as yahtzee


@pytest.fixture(scope="session")
def yahtzee_to_come() -> Floats:
    return yahtzee.solve()


@pytest.fixture(scope="session")
def farkle_wins() -> Floats:
    """Limits up to 4,000. The rest would take too long, and are checked by their equations."""
    return farkle.solve(4000)


@pytest.fixture
def table_folder(tmp_path: Path) -> Iterator[Path]:
    """A copy of the shipped tables that the coaches read, for a test to damage."""
    folder = shutil.copytree(tables.SHIPPED, tmp_path / "tables")
    tables.use_folder(folder)
    yield folder
    tables.use_folder()
