"""Solves both games and writes everything that ships."""

from pathlib import Path
from time import perf_counter

from tqdm import tqdm

from psion_port.games import solution
from psion_port.games.farkle import layout as farkle_layout
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.yahtzee.rules import ORIGINAL
from psion_port.solve.farkle import mean as farkle_mean
from psion_port.solve.farkle import output as farkle_table
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.yahtzee import output as yahtzee_table
from psion_port.solve.yahtzee import solver as yahtzee

MEAN_TURN = Path(farkle_rules.__file__).with_name("mean_turn.py")


def remake_tables(out: Path | None) -> None:
    """Writes to this folder, or over the shipped files, and prints the check values."""
    folder = out or solution.FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    _remake_yahtzee(folder)
    _remake_farkle(folder, out / MEAN_TURN.name if out else MEAN_TURN)


def _remake_yahtzee(folder: Path) -> None:
    start = perf_counter()
    with tqdm(desc="Yahtzee", total=yahtzee.STEPS, leave=False) as bar:
        to_come = yahtzee.solve(ORIGINAL, advance=bar.update)
    _write(
        folder / solution.file_name("yahtzee", farkle_rules.ORIGINAL), yahtzee_table.pack(ORIGINAL, to_come)
    )
    print(f"Yahtzee took {perf_counter() - start:.1f} s")
    print(f"  reachable states: {yahtzee.reachable_states(ORIGINAL):,}")
    print(f"  mean score: {to_come[0, 0, 0]:.4f}")
    start = perf_counter()
    with tqdm(desc="Yahtzee without repeats", total=yahtzee.STEPS, leave=False) as bar:
        plain = yahtzee.solve(ORIGINAL._replace(repeats=False), advance=bar.update)
    print(
        f"  mean score without repeats: {plain[0, 0, 0]:.4f} (a check, {perf_counter() - start:.1f} s more)"
    )


def _remake_farkle(folder: Path, mean_turn: Path) -> None:
    start = perf_counter()
    with tqdm(desc="Farkle", total=farkle.STEPS, leave=False) as bar:
        wins = farkle.solve(advance=bar.update)
    opened, unopened = farkle_mean.solve(), farkle_mean.solve(farkle_rules.ORIGINAL.opening)
    _write(folder / solution.file_name(farkle_layout.NAME, farkle_rules.ORIGINAL), farkle_table.pack(wins))
    _write(mean_turn, farkle_table.mean_turn_module(opened, unopened).encode())
    print(f"Farkle took {perf_counter() - start:.1f} s")
    print(f"  best mean turn: {opened[0, -1]:.5f}")
    for limit in farkle_rules.LIMITS:
        print(f"  first player wins to {limit:,}: {farkle.first_player_wins(wins, limit):.6f}")


def _write(path: Path, content: bytes) -> None:
    path.write_bytes(content)
    print(f"Wrote {path} ({len(content):,} bytes)")
