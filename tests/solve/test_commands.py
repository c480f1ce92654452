"""The commands that remake the tables and simulate games."""

from pathlib import Path

import pytest

from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle.game import Game, Player
from psion_port.games.yahtzee import coach as yahtzee_coach
from psion_port.games.yahtzee.rules import EMPTY
from psion_port.solve import simulate
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.remake import remake_tables
from psion_port.solve.yahtzee import solver as yahtzee


def test_remade_tables_serve_the_coaches(
    table_folder: Path,
    yahtzee_to_come: Floats,
    farkle_wins: Floats,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> None:
    monkeypatch.setattr(yahtzee, "solve", lambda **_: yahtzee_to_come)
    monkeypatch.setattr(farkle, "solve", lambda **_: farkle_wins)
    for path in table_folder.iterdir():
        path.unlink()
    remake_tables(table_folder)
    assert {path.name for path in table_folder.iterdir()} == {"yahtzee.bin", "farkle.bin", "mean_turn.py"}
    assert {"536,448", "248.7122", "470.23416", "0.559095"} <= set(capsys.readouterr().out.split())
    assert yahtzee_coach.expected_final(EMPTY) == pytest.approx(248.7122, abs=0.02)
    start = Game((Player("A"), Player("B")), 2000)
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
