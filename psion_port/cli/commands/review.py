"""Judges every decision of a game against the coach."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date

from psion_port.cli import listing
from psion_port.cli.errors import Failure, WrongCall, complain
from psion_port.cli.options import add_data_dir, drive_for
from psion_port.games import review
from psion_port.games.farkle import game as farkle
from psion_port.games.record import Record, RecordError
from psion_port.games.review import Decision, Move
from psion_port.games.slices import finish
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee.rules import BOX_NAMES
from psion_port.machine.drive import Drive


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a game's record from the log, or its whole link")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    add_data_dir(parser)


def run(options: Namespace) -> None:
    text = options.record.rpartition("#review=")[2].strip()
    try:
        record = Record.from_text(text)
        judged = finish(review.review(record.game))
    except RecordError as error:
        raise WrongCall(error) from error
    except SolutionError as error:
        raise Failure(error) from error
    game = record.game
    players = zip((player.name for player in game.players), game.scores, judged.lost, strict=True)
    day = _day_logged(drive_for(options), game.kind, text) or record.daily
    fields = listing.fields(game.kind, day, game.rules.name, record.marks, players, text)
    if options.format == "json":
        decisions = [_fields(decision) for decision in judged.decisions]
        print(json.dumps({**fields, "estimate": judged.estimate, "decisions": decisions}))
        return
    print(listing.line(fields))
    if judged.estimate:
        print("With three or more players, the costs are estimates.")
    for decision in judged.decisions:
        print(_line(decision))


def _day_logged(drive: Drive, kind: str, text: str) -> date | None:
    """A record holds no date but a daily game's."""
    from psion_port.apps.shared.log.book import read_book

    entries = finish(read_book(drive, kind, complain))
    return next((entry.day for entry in entries if entry.record == text), None)


def _fields(decision: Decision) -> dict[str, object]:
    from psion_port.apps.farkle import words

    def written(move: Move) -> object:
        return words.fields(move) if isinstance(move, farkle.Move) else str(move)

    _, move, better, cost, _ = decision
    return {
        "player": decision.seat,
        "move": written(move),
        "better": written(better),
        "cost": listing.rounded(cost),
    }


def _line(decision: Decision) -> str:
    before, move, better, cost, _ = decision
    if isinstance(before, farkle.Game):
        place, dice = f"turn {before.turns // len(before.players) + 1}", before.dice
    else:
        place, dice = f"turn {before.turn} roll {before.hand.rolls}", before.hand.dice
    verdict = f"cost {listing.cost(before.kind, cost)}, better: {_words(better)}" if cost else "best"
    name = before.player.name.ljust(max(len(player.name) for player in before.players))
    return f"{name}  {place:<14}  {''.join(map(str, dice)):<6}  {_words(move):<16}  {verdict}"


def _words(move: Move) -> str:
    if isinstance(move, farkle.Move) or move.box is None:
        return str(move) if move.keep else "keep none"
    return BOX_NAMES[move.box]
