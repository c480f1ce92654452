"""The format of a solution, and what happens when one cannot be read."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from psion_port.games import solution
from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle import computer
from psion_port.games.farkle.game import Game
from psion_port.games.seats import Level, seat
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import coach as yahtzee_coach
from psion_port.games.yahtzee.game import Game as Yahtzee
from psion_port.games.yahtzee.game import Hand
from psion_port.games.yahtzee.rules import BOXED, FULL_HOUSE, ORIGINAL, Card
from psion_port.solve import Integers, packing
from psion_port.solve.simulate import yahtzee_score

FARKLE = Game.start(seat("AB"), 2000).roll(lambda _: (1, 1, 2, 3, 4, 6))
QUESTIONS: dict[str, Callable[[], object]] = {
    "expected_final": lambda: yahtzee_coach.expected_final(ORIGINAL, Card()),
    "rank": lambda: yahtzee_coach.rank(Yahtzee(Hand((1, 2, 3, 3, 6)))),
    "advise": lambda: farkle_coach.advise(FARKLE),
    "think": lambda: list(farkle_coach.think(FARKLE)),
    "perfect": lambda: computer.decide(FARKLE, Level.PERFECT),
}
DAMAGES: dict[str, Callable[[bytes], bytes]] = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[:-1],
    "lengthened": lambda content: content + b"\0",
    "one bit flipped": lambda content: content[:9000] + bytes([content[9000] ^ 1]) + content[9001:],
    "zeroed": lambda content: bytes(len(content)),
}
each_question = pytest.mark.parametrize("ask", QUESTIONS.values(), ids=list(QUESTIONS))


@given(st.lists(arrays(int, array_shapes(min_dims=2, max_dims=2), elements=st.integers(-99_999, 99_999))))
@settings(deadline=None)
def test_a_solution_reads_back_as_it_was_packed(blocks: list[Integers]) -> None:
    packed = solution.Solution(packing.pack(ORIGINAL, blocks)[solution.CHECKSUMS.size :])
    for number, block in enumerate(blocks):
        assert np.array_equal([packed.row(number, row) for row in range(len(block))], block)


@each_question
def test_a_missing_solution_is_reported_and_found_again(
    solution_folder: Path, ask: Callable[[], object]
) -> None:
    answer = ask()
    solution.load.cache_clear()
    away = solution_folder.rename(solution_folder.with_name("away"))
    with pytest.raises(SolutionError, match="missing"):
        ask()
    away.rename(solution_folder)
    assert ask() == answer


@each_question
@pytest.mark.parametrize("damage", DAMAGES.values(), ids=list(DAMAGES))
def test_a_damaged_solution_is_reported(
    solution_folder: Path, ask: Callable[[], object], damage: Callable[[bytes], bytes]
) -> None:
    for path in solution_folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(SolutionError, match="damaged"):
        ask()


def test_the_other_games_solution_is_refused(solution_folder: Path) -> None:
    (solution_folder / "farkle-original.bin").replace(solution_folder / "yahtzee-original.bin")
    with pytest.raises(SolutionError, match="other rules"):
        yahtzee_coach.expected_final(ORIGINAL, Card())


@pytest.mark.parametrize("level", [Level.EASY, Level.GOOD])
def test_the_lower_levels_need_no_solution(solution_folder: Path, level: Level) -> None:
    solution_folder.rename(solution_folder.with_name("away"))
    assert computer.decide(FARKLE, level).action == "roll"
    assert yahtzee_score(ORIGINAL, level, seed=1) > 100


def test_changed_rules_play_uncoached_and_the_coach_says_why_it_cannot():
    rules = ORIGINAL._replace(full_house=30)
    game = Yahtzee.start(lambda _: (3, 3, 3, 5, 5), rules=rules)
    assert game.score(FULL_HOUSE, lambda _: (1, 2, 3, 4, 5)).total == 30
    assert yahtzee_score(rules, Level.GOOD, seed=1) > 100
    with pytest.raises(SolutionError, match="for other rules"):
        yahtzee_coach.rank(game)


def test_only_the_solution_in_use_is_read(solution_folder):
    for path in list(solution_folder.iterdir()):
        if path.name != "yahtzee-boxed.bin":
            path.unlink()
    assert yahtzee_score(BOXED, Level.PERFECT, seed=1) > 100


def test_importing_the_coaches_reads_no_solution_and_needs_no_numpy() -> None:
    script = """
import sys
from psion_port.games import solution
import psion_port.games.farkle.computer, psion_port.games.yahtzee.coach
assert not solution.load.cache_info().misses and not {"numpy", "pyxel"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=solution.FOLDER.parents[1])


def test_the_solutions_leave_room_in_the_cart() -> None:
    assert sum(path.stat().st_size for path in solution.FOLDER.iterdir()) < 600_000
