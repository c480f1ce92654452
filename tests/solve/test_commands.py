"""The commands that remake the solutions and simulate games."""

import subprocess
import sys

import pytest

from psion_port.games import solution
from psion_port.games.farkle import coach
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.rules import BOXED
from psion_port.games.seats import seat
from psion_port.solve import simulate
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.remake import remake_solutions
from psion_port.solve.yahtzee import solver as yahtzee
from tests.solve import solved


def test_remade_solutions_serve_the_coaches(solution_folder, monkeypatch, capsys):
    monkeypatch.setattr(yahtzee, "solve", lambda rules, advance=None: solved.to_come(rules))
    monkeypatch.setattr(farkle, "solve", lambda rules, advance: solved.wins(rules))
    names = {path.name for path in solution.FOLDER.iterdir()}
    for name in names:
        (solution_folder / name).unlink()
    remake_solutions(solution_folder)
    assert {path.name for path in solution_folder.iterdir()} == names
    figures = {
        "536,448",
        "248.7122",
        "245.8708",
        "254.5877",
        "470.23416",
        "542.06324",
        "0.559095",
        "0.555464",
    }
    assert figures <= set(capsys.readouterr().out.split())
    assert coach.advise(Game.start(seat("AB"), 2000, BOXED)).win == pytest.approx(0.555464, abs=4e-5)


def test_a_simulation_repeats_itself(capsys):
    words = ["--games", "2", "--crowd-games", "2", "--limit", "2000", "--rules", "original"]
    simulate.main(words)
    report = capsys.readouterr().out
    simulate.main(words)
    assert capsys.readouterr().out == report
    assert "PERFECT against 8 EASY" in report and "GOOD: " in report


def test_the_simulation_runs_as_a_module():
    command = [sys.executable, "-m", "psion_port.solve.simulate", "--game", "yahtzee", "--games", "2"]
    assert "PERFECT: " in subprocess.run(command, capture_output=True, text=True, check=True).stdout
