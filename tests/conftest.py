import pytest
from hypothesis import HealthCheck, settings

from psion_port.cli.packager.build import build

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test may touch the player's own saves."""
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PSION_PORT_DATA", raising=False)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The cart and the page."""
    return build(tmp_path_factory.mktemp("dist"))
