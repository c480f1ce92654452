"""The simulation's released name. It runs tests/bench/simulate.py, which only a checkout has."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    script = Path(__file__).resolve().parents[2] / "tests" / "bench" / "simulate.py"
    if not script.exists():
        sys.exit("The simulation comes with the source: in a checkout, run python -m tests.bench.simulate")
    runpy.run_path(str(script), run_name="__main__")
