"""Solves both games under each rule set, and writes the solutions."""

from pathlib import Path
from time import perf_counter

from tqdm import tqdm

from psion_port.games import solution
from psion_port.games.farkle import computer
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.farkle.game import Game as Farkle
from psion_port.games.slices import finish
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.games.yahtzee.game import Game as Yahtzee
from psion_port.solve.farkle import output as farkle_output
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.yahtzee import output as yahtzee_output
from psion_port.solve.yahtzee import solver as yahtzee


def remake_solutions(out: Path | None) -> None:
    """Writes to this folder, or over the shipped files, and prints the check values."""
    folder = out or solution.FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for yahtzee_set in yahtzee_rules.RULE_SETS.values():
        _remake_yahtzee(yahtzee_set, folder / solution.file_name(Yahtzee.kind, yahtzee_set))
    for farkle_set in farkle_rules.RULE_SETS.values():
        _remake_farkle(farkle_set, folder / solution.file_name(Farkle.kind, farkle_set))


def _remake_yahtzee(rules: yahtzee_rules.Rules, path: Path) -> None:
    start = perf_counter()
    with tqdm(desc=path.name, total=yahtzee.STEPS, leave=False) as bar:
        to_come = yahtzee.solve(rules, advance=bar.update)
    _write(path, yahtzee_output.pack(rules, to_come), start)
    print(f"  reachable states: {yahtzee.reachable_states(rules):,}")
    print(f"  mean score: {to_come[0, 0, 0]:.4f}")
    if rules.repeats:
        plain = yahtzee.solve(rules._replace(repeats=False))
        print(f"  mean score without repeats: {plain[0, 0, 0]:.4f}")


def _remake_farkle(rules: farkle_rules.Rules, path: Path) -> None:
    start = perf_counter()
    content, check_values = solve_farkle(rules, path.name)
    _write(path, content, start)
    print(*check_values, sep="\n")


def solve_farkle(rules: farkle_rules.Rules, title: str) -> tuple[bytes, list[str]]:
    """Returns a solution's bytes, and a line for each check value. It shows its progress under the title."""
    with tqdm(desc=title, total=farkle.STEPS, leave=False) as bar:
        wins = farkle.solve(rules, advance=bar.update)
    turn = finish(computer.turn_for_points(rules, least=0))
    lines = [f"  best mean turn: {turn.rolling(0, farkle_rules.DICE):.5f}"]
    for limit in rules.limits:
        lines.append(f"  first player wins to {limit:,}: {farkle.first_player_wins(wins, limit):.6f}")
    return farkle_output.pack(rules, wins), lines


def _write(path: Path, content: bytes, start: float) -> None:
    path.write_bytes(content)
    print(f"Wrote {path} ({len(content):,} bytes, {perf_counter() - start:.1f} s)")
