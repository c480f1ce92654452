"""The log's switch, and the game just finished, which becomes the first entry when the log comes on."""

from contextlib import suppress
from functools import partial

from psion_port.apps.shared import standings
from psion_port.apps.shared.log_start import start_log
from psion_port.apps.study.desk import Desk
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.record import Record
from psion_port.games.seats import Level
from psion_port.games.slices import finish
from psion_port.log.entry import raw_record
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command
from psion_port.ui.dialog import Dialog, question
from psion_port.ui.rows import Text

_SWITCH = Command("log", "Log on/off", chords=("psion-l",))
_ABOUT = (
    "It keeps every game that you finish, in every program,",
    "for reviews, drills and a chart of your progress.",
)


def start(desk: Desk[G, M, R]) -> None:
    """Has the log come on by itself, with any game that has just been finished as its first."""
    if start_log(desk.shell):
        desk.subject.start_recording(desk.shell.saves)
        for record in _unlogged(desk, only_running=True):
            desk.log.add(record)


def commands(desk: Desk[G, M, R]) -> list[Command]:
    """Returns the commands of the switch, of which the last turns it.

    Scripts press Psion-L once to have a log, so that first press keeps on a log that came on by itself.
    """
    settings = desk.shell.settings
    switch = _SWITCH._replace(run=partial(_switch, desk, not settings.log), is_on=lambda: settings.log)
    if settings.log and not settings.log_chosen:
        keep = Command("keep-the-log", "Keep the log", partial(_switch, desk, True), _SWITCH.chords)
        return [keep, switch._replace(chords=("psion-o",))]
    return [switch]


def ask(desk: Desk[G, M, R]) -> None:
    desk.stage.show(question("Switch the log on?", _ABOUT, partial(_switch, desk, True)))


def why_empty(desk: Desk[G, M, R]) -> str:
    """Returns what a screen says in place of an empty log."""
    if desk.log.is_reading:
        return ""
    if not desk.shell.settings.log:
        return "The log is off."
    if _has_unrecorded_game(desk):
        return "Your game in progress has no record. The next will be here."
    return "The next game that you finish will be here."


def _switch(desk: Desk[G, M, R], on: bool) -> None:
    desk.shell.change_settings(log=on, log_chosen=True)
    if not on:
        desk.notices.inform("Log off: its games are kept")
        return
    desk.subject.start_recording(desk.shell.saves)
    if _has_unrecorded_game(desk):
        desk.notices.inform("Log on, from the next game: the one in progress has no record")
    else:
        desk.notices.inform("Log on")
    _offer(desk, _unlogged(desk, only_running=False))


def _has_unrecorded_game(desk: Desk[G, M, R]) -> bool:
    games = (play.game for play in desk.subject.saved_games(desk.shell.saves).values())
    return any(game and not game.over and game.history is None for game in games)


def _unlogged(desk: Desk[G, M, R], only_running: bool) -> list[Record]:
    """Returns the finished games that the log lacks: those of running apps, or failing that of the others."""
    running, others = list[Record](), list[Record]()
    for entry, play in desk.subject.saved_games(desk.shell.saves).items():
        if play.finished:
            is_running = (desk.kind.name, entry) in desk.shell.running
            (running if is_running else others).append(play.finished.record())
    unlogged = []
    for record in running if running or only_running else others:
        # A game that has no record cannot be logged.
        with suppress(RecordError):
            if not _is_logged(desk, record):
                unlogged.append(record)
    return unlogged


def _offer(desk: Desk[G, M, R], records: list[Record]) -> None:
    if not records:
        return
    record, offer_rest = records[0], partial(_offer, desk, records[1:])

    def add() -> None:
        desk.log.add(record)
        offer_rest()

    game = record.game
    line = standings.lead(game) if len(game.players) > 1 else f"You scored {game.scores[0]} points"
    buttons = [Button("n", "No", offer_rest), Button("y", "Yes", add)]
    desk.stage.show(Dialog("confirm", "Log the game just finished?", [Text(line)], buttons))


def _is_logged(desk: Desk[G, M, R], record: Record) -> bool:
    """Looks for the game at every level, since older saves hold the level last chosen, not the one played."""
    forms = {raw_record(record._replace(level=level)) for level in Level}
    if desk.log.is_reading:
        finish(desk.log.read())
    return any(entry.raw_record in forms for entry in desk.log.book)
