import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from psion_port.cli.packager.build import build
from psion_port.games.farkle import solutions

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The suite starts hundreds of processes, which would each compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Each core has a test of its own, so further threads would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0")
# A run in a shell's background ignores Ctrl-C, and so would the processes that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """Returns one more than the cores, since a test of a window or a browser mostly waits."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test may touch the player's own saves."""
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PSION_PORT_DATA", raising=False)


@pytest.fixture(autouse=True)
def unsolved_house_rules():
    """No test may find the coach exact because an earlier one solved the same house rules."""
    solutions.forget_adopted()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The cart and the page."""
    return build(tmp_path_factory.mktemp("dist"))
