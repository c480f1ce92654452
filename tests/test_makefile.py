"""What `make play` does on a fresh clone. `make -n` shows the steps, and takes none."""

import shutil
import subprocess
import sys

import pytest

from tests import needs


@pytest.fixture
def make(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(needs.ROOT / name, tmp_path)
    command = [needs.program("make"), "--no-print-directory"]
    return lambda *words: subprocess.run([*command, *words], cwd=tmp_path, capture_output=True, text=True)


def write_old_python(path):
    """Writes a stand-in for Python 3.9, which runs the code that it is given after -c."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\nexec {sys.executable} -c "import sys; sys.version_info = (3, 9); $2"\n')
    path.chmod(0o755)
    return path


def test_an_old_python_gets_one_line_and_leaves_nothing(make, tmp_path):
    result = make("play", f"PYTHON={write_old_python(tmp_path / 'old')}")
    [line] = (result.stdout + result.stderr).splitlines()
    assert result.returncode and "needs Python 3.11 or later" in line
    assert not (tmp_path / ".venv").exists()


def test_a_venv_that_an_old_python_left_is_made_again(make, tmp_path):
    write_old_python(tmp_path / ".venv/bin/python")
    assert f"{sys.executable} -m venv --clear .venv" in make("-n", "play", f"PYTHON={sys.executable}").stdout


@pytest.mark.parametrize(("words", "wanted"), [("solve --house", True), ("text", False)])
def test_only_solving_installs_numpy(make, words, wanted):
    assert ("[solve]" in make("-n", "play", f"PYTHON={sys.executable}", f"ARGS={words}").stdout) == wanted
