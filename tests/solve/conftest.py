"""What several tests of the solutions share."""

import shutil

import pytest

from psion_port.games import solution


@pytest.fixture
def solution_folder(tmp_path, monkeypatch):
    """A copy of the shipped solutions that the coaches read, for a test to damage."""
    folder = shutil.copytree(solution.FOLDER, tmp_path / "data")
    monkeypatch.setattr(solution, "FOLDER", folder)
    solution.load.cache_clear()
    yield folder
    solution.load.cache_clear()
