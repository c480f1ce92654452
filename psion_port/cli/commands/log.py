"""Lists the log of finished games, oldest first, or switches it on or off for every game."""

import csv
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from psion_port.cli import listing
from psion_port.cli.errors import Failure, WrongCall, complain
from psion_port.cli.options import add_data_dir, drive_for
from psion_port.files.savefile import change_file
from psion_port.games import kinds
from psion_port.games.codec import RecordError
from psion_port.games.record import Record
from psion_port.games.review import review_game
from psion_port.games.slices import finish
from psion_port.games.solution import SolutionError
from psion_port.machine.drive import Drive
from psion_port.shell import settings

_FORMATS = ("text", "json", "csv", "excel")
_COLUMNS = ("game", "date", "rules", "marks", "name", "score", "lost", "record")
# A spreadsheet takes a cell that starts with one of these for a formula.
_FORMULA_STARTS = ("=", "+", "-", "@")


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=kinds.NAMES, help="list only this game's")
    parser.add_argument("--format", choices=_FORMATS, help="text if not given; excel is the CSV, for Excel")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the list to a file, in UTF-8")
    switch = parser.add_mutually_exclusive_group()
    switch.add_argument("--on", dest="on", action="store_const", const=True, help="keep every finished game")
    switch.add_argument("--off", dest="on", action="store_const", const=False, help="add no more games")
    add_data_dir(parser)


def run(options: Namespace) -> None:
    drive = drive_for(options)
    if options.on is not None:
        if options.game or options.format or options.out:
            raise WrongCall("--on and --off are for every game, and take no game, --format or --out")
        _switch(drive, options.on)
        return
    listed = _read(drive, [options.game] if options.game else kinds.NAMES)
    if options.out:
        try:
            with options.out.open("w", encoding="utf-8") as file:
                _write(file, listed, options.format)
        except OSError as error:
            raise Failure(f"cannot write {options.out}: {error.strerror}") from error
    else:
        if options.format == "excel":
            sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        _write(sys.stdout, listed, options.format)
    if not listed and options.format in (None, "text"):
        saved = settings.FORMAT.peek(drive)
        complain("no game is logged" + ("" if saved.log else ": the log is off, and --on switches it on"))


def _switch(drive: Drive, on: bool) -> None:
    def switched(saved: settings.Settings) -> settings.Settings:
        return saved._replace(log=on, log_chosen=True)

    if trouble := change_file(drive, settings.FORMAT, complain, switched):
        raise Failure(f"cannot switch the log: {trouble}")
    print("The log is on" if on else "The log is off, and keeps the games that it has")


def _read(drive: Drive, names: Iterable[str]) -> list[dict[str, Any]]:
    from psion_port.apps.farkle import solution_files
    from psion_port.log.book import read_book

    # A game that is not yet judged is judged here. A solution that is of no use leaves it an estimate.
    solution_files.adopt_all(drive)
    listed = []
    for entry in sorted(entry for kind in names for entry in finish(read_book(drive, kind, complain))):
        if not entry.judged:
            with suppress(RecordError, SolutionError):
                game = Record.from_text(entry.record).game
                entry = entry.judged_by(finish(review_game(kinds.kind_of(game), game)))
        listed.append(listing.fields(entry, entry.day))
    return listed


def _write(out: TextIO, listed: Iterable[dict[str, Any]], form: str | None) -> None:
    if form in ("csv", "excel"):
        # Without a byte-order mark, Excel reads a CSV in the system's old code page.
        out.write("\N{BYTE ORDER MARK}" if form == "excel" else "")
        _write_csv(out, listed)
    elif form == "json":
        out.writelines(f"{json.dumps(game)}\n" for game in listed)
    else:
        out.writelines(f"{listing.line(game)}  {game['record']}\n" for game in listed)


def _write_csv(out: TextIO, listed: Iterable[dict[str, Any]]) -> None:
    """Writes a row for each player of each game."""
    writer = csv.DictWriter(out, _COLUMNS, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for game in listed:
        for player in game["players"]:
            name = ("'" if player["name"].startswith(_FORMULA_STARTS) else "") + player["name"]
            marks = " ".join(game["marks"] + ["left"] * player["left"])
            writer.writerow(game | player | {"marks": marks, "name": name})
