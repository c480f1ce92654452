"""The commands that remake the tables and simulate games."""

from pathlib import Path

import pytest

from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle.game import Game
from psion_port.games.seats import seat
from psion_port.games.yahtzee import coach as yahtzee_coach
from psion_port.games.yahtzee.rules import ORIGINAL, Card
from psion_port.solve import simulate
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.remake import remake_tables
from psion_port.solve.yahtzee import solver as yahtzee


def test_remade_tables_serve_the_coaches(
    solution_folder: Path,
    yahtzee_to_come: Floats,
    farkle_wins: Floats,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> None:
    solve = yahtzee.solve
    monkeypatch.setattr(
        yahtzee, "solve", lambda rules, **_: yahtzee_to_come if rules.repeats else solve(rules)
    )
    monkeypatch.setattr(farkle, "solve", lambda **_: farkle_wins)
    for path in solution_folder.iterdir():
        path.unlink()
    remake_tables(solution_folder)
    assert {path.name for path in solution_folder.iterdir()} == {
        "yahtzee-original.bin",
        "farkle-original.bin",
        "mean_turn.py",
    }
    assert {"536,448", "248.7122", "245.8708", "470.23416", "0.559095"} <= set(
        capsys.readouterr().out.split()
    )
    assert yahtzee_coach.expected_final(ORIGINAL, Card()) == pytest.approx(248.7122, abs=0.02)
    start = Game.start(seat("AB"), 2000)
    assert farkle_coach.advise(start).win == pytest.approx(0.559095, abs=0.0002)


def test_a_simulation_repeats_itself(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr("sys.argv", ["simulate", "--games", "2", "--crowd-games", "2", "--limit", "2000"])
    simulate.main()
    report = capsys.readouterr().out
    simulate.main()
    assert capsys.readouterr().out == report
    assert "PERFECT against 8 EASY" in report
