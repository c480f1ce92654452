"""A copy of the package, for a test to change as a recipe says."""

import shutil
import subprocess
import sys
from pathlib import Path

import psion_port


def copy_package(folder):
    return shutil.copytree(Path(psion_port.__file__).parent, folder / "psion_port")


def edit(file, old, new):
    source = file.read_text("utf-8")
    assert source.count(old) == 1, old
    file.write_text(source.replace(old, new), "utf-8")


def run_python(package, code):
    """Runs code that finds the copy first, and then the tests' own helpers."""
    root = Path(psion_port.__file__).parent.parent
    prelude = f"import sys; sys.path[:0] = [{str(package.parent)!r}, {str(root)!r}]\n"
    result = subprocess.run([sys.executable, "-c", prelude + code], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout
