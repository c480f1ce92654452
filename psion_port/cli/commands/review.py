"""Judges every decision of a game against the coach."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date

from psion_port.cli import listing
from psion_port.cli.errors import Failure, WrongCall, complain
from psion_port.cli.options import add_data_dir, drive_for
from psion_port.games import pasted
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.kind import Decision, GameKind
from psion_port.games.kinds import kind_of
from psion_port.games.review import review_game
from psion_port.games.slices import finish
from psion_port.games.solution import SolutionError
from psion_port.machine.drive import Drive


def declare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "record", nargs="+", metavar="RECORD", help="a game's record from the log, or its whole link"
    )
    parser.add_argument("--format", choices=("text", "json"), default="text")
    add_data_dir(parser)


def run(options: Namespace) -> None:
    from psion_port.apps.farkle import solution_files
    from psion_port.log.entry import Entry

    for trouble in solution_files.adopt_all(drive_for(options)):
        complain(trouble)
    try:
        record = pasted.read(" ".join(options.record))
        kind = kind_of(record.game)
        judged = finish(review_game(kind, record.game))
    except RecordError as error:
        raise WrongCall(error) from error
    except SolutionError as error:
        raise Failure(error) from error
    game, entry = record.game, Entry.of(record, date.min, stamp=0).judged_by(judged)
    fields = listing.fields(entry, _day_logged(drive_for(options), game.kind, entry.record) or record.daily)
    if options.format == "json":
        decisions = [_fields(kind, decision) for decision in judged.decisions]
        print(json.dumps({**fields, "estimate": judged.estimate, "decisions": decisions}))
        return
    print(listing.line(fields))
    if judged.estimate:
        print("The costs are estimates, as they are with three players, a score below 0 or unsolved rules.")
    if not entry.all_judged:
        print("Called and corrected turns are not judged.")
    for decision in judged.decisions:
        print(_line(kind, decision, [player.name for player in game.players]))


def _day_logged(drive: Drive, kind: str, text: str) -> date | None:
    """Returns the day on which this drive's log took the game, since a record does not hold that."""
    from psion_port.log.book import read_book

    entries = finish(read_book(drive, kind, complain))
    return next((entry.day for entry in entries if entry.record == text), None)


def _fields(kind: GameKind[G, M, R], decision: Decision[G, M]) -> dict[str, object]:
    _, reason, habit = finish(kind.judge_with_reason(decision.before, decision.move))
    turn, dice = kind.turn_and_dice(decision.before)
    return {
        "player": decision.seat,
        "move": kind.move_fields(decision.move),
        "better": kind.move_fields(decision.better),
        "cost": listing.rounded(decision.cost),
        "win_cost": decision.win_cost and listing.rounded(decision.win_cost),
        "habit": habit and habit.id,
        "why": reason.sentence,
        "turn": turn,
        "dice": dice,
    }


def _line(kind: GameKind[G, M, R], decision: Decision[G, M], names: list[str]) -> str:
    before = decision.before
    name = names[decision.seat].ljust(max(map(len, names)))
    _, dice = kind.turn_and_dice(before)
    faces = "".join(map(str, dice))
    verdict = "best"
    if decision.is_mistake:
        _, reason, habit = finish(kind.judge_with_reason(before, decision.move))
        verdict = f"cost {kind.cost_figure(decision)}, better: {kind.spell(decision.better)}"
        verdict += f". {habit.name}. {reason.sentence}" if habit else ""
    return f"{name}  {kind.spell_place(before):<14}  {faces:<6}  {kind.spell(decision.move):<16}  {verdict}"
