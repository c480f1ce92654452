"""Solutions that several tests share, made once."""

import shutil

import pytest

from psion_port.games import solution
from psion_port.games.yahtzee.rules import ORIGINAL
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.yahtzee import solver as yahtzee


@pytest.fixture(scope="session")
def yahtzee_to_come() -> Floats:
    return yahtzee.solve(ORIGINAL)


@pytest.fixture(scope="session")
def farkle_wins() -> Floats:
    """Limits up to 4,000. The rest would take too long, and are checked by their equations."""
    return farkle.solve(4000)


@pytest.fixture
def solution_folder(tmp_path, monkeypatch):
    """A copy of the shipped solutions that the coaches read, for a test to damage."""
    folder = shutil.copytree(solution.FOLDER, tmp_path / "data")
    monkeypatch.setattr(solution, "FOLDER", folder)
    solution.load.cache_clear()
    yield folder
    solution.load.cache_clear()
