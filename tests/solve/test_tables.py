"""The table format, and what happens when a table cannot be read."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from psion_port.games import solution as tables
from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle import computer
from psion_port.games.farkle.game import Game, Player
from psion_port.games.solution import TableError
from psion_port.games.yahtzee import coach as yahtzee_coach
from psion_port.games.yahtzee.rules import EMPTY
from psion_port.solve import packing
from psion_port.solve.arrays import Integers

FARKLE = Game((Player("A"), Player("B")), 2000).roll(lambda _: (1, 1, 2, 3, 4, 6))
QUESTIONS: dict[str, Callable[[], object]] = {
    "expected_final": lambda: yahtzee_coach.expected_final(EMPTY),
    "rank": lambda: yahtzee_coach.rank(EMPTY, (1, 2, 3, 3, 6), 1),
    "advise": lambda: farkle_coach.advise(FARKLE),
    "think": lambda: list(farkle_coach.think(FARKLE)),
    "perfect": lambda: computer.decide(FARKLE, computer.Level.PERFECT),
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
def test_a_table_reads_back_as_it_was_packed(blocks: list[Integers]) -> None:
    table = tables.Table(packing.pack("any", blocks)[tables.CHECKSUM.size :])
    for number, block in enumerate(blocks):
        assert np.array_equal([table.row(number, row) for row in range(len(block))], block)


@each_question
def test_a_missing_table_is_reported_and_found_again(table_folder: Path, ask: Callable[[], object]) -> None:
    answer = ask()
    tables.use_folder(table_folder / "later")
    with pytest.raises(TableError, match="missing"):
        ask()
    (table_folder / "later").symlink_to(table_folder)
    assert ask() == answer


@each_question
@pytest.mark.parametrize("damage", DAMAGES.values(), ids=list(DAMAGES))
def test_a_damaged_table_is_reported(
    table_folder: Path, ask: Callable[[], object], damage: Callable[[bytes], bytes]
) -> None:
    for path in table_folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(TableError, match="damaged"):
        ask()


def test_the_other_games_table_is_refused(table_folder: Path) -> None:
    (table_folder / "farkle.bin").replace(table_folder / "yahtzee.bin")
    with pytest.raises(TableError, match="damaged"):
        yahtzee_coach.expected_final(EMPTY)


@pytest.mark.parametrize("level", [computer.Level.EASY, computer.Level.GOOD])
def test_the_lower_levels_need_no_table(table_folder: Path, level: computer.Level) -> None:
    tables.use_folder(table_folder / "nowhere")
    assert computer.decide(FARKLE, level)[1] == "roll"


def test_importing_the_coaches_reads_no_table_and_needs_no_numpy() -> None:
    script = """
import sys
from psion_port.games import solution as tables
import psion_port.games.farkle.computer, psion_port.games.yahtzee.coach
assert not tables.load.cache_info().misses and not {"numpy", "pyxel"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tables.SHIPPED.parents[1])


def test_the_tables_leave_room_in_the_cart() -> None:
    assert sum(path.stat().st_size for path in tables.SHIPPED.iterdir()) < 300_000
