"""Switching the log on, which offers the game just finished as its first entry, and what it then promises."""

from functools import partial

from psion_port.apps.shared import standings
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

SWITCH = Command("log", "Log on/off", chords=("psion-l",))

_ABOUT = (
    "It keeps every game that you finish, in both programs,",
    "for reviews, drills and a chart of your progress.",
)


def command(desk: Desk[G, M, R]) -> Command:
    return SWITCH._replace(run=partial(_toggle, desk), is_on=lambda: desk.shell.settings.log)


def ask(desk: Desk[G, M, R]) -> None:
    desk.stage.show(question("Switch the log on?", _ABOUT, partial(_toggle, desk)))


def why_empty(desk: Desk[G, M, R]) -> str:
    """Returns what a screen says in place of an empty log."""
    if desk.log.is_reading:
        return ""
    if not desk.shell.settings.log:
        return "The log is off."
    if _has_unrecorded_game(desk):
        return "Your game in progress has no record. The next will be here."
    return "The next game that you finish will be here."


def _toggle(desk: Desk[G, M, R]) -> None:
    on = not desk.shell.settings.log
    desk.shell.change_settings(log=on)
    if not on:
        desk.notices.inform("Log off: its games are kept")
        return
    desk.subject.start_recording(desk.shell.saves)
    if _has_unrecorded_game(desk):
        desk.notices.inform("Log on, from the next game: the one in progress has no record")
    else:
        desk.notices.inform("Log on")
    _offer(desk, _finished(desk))


def _has_unrecorded_game(desk: Desk[G, M, R]) -> bool:
    games = (play.game for play in desk.subject.saved_games(desk.shell.saves).values())
    return any(game and not game.over and game.history is None for game in games)


def _finished(desk: Desk[G, M, R]) -> list[Record]:
    """Returns the finished games of the apps that are running or, if those have none, of the others."""
    running, others = list[Record](), list[Record]()
    for entry, play in desk.subject.saved_games(desk.shell.saves).items():
        if play.finished:
            is_running = (desk.kind.name, entry) in desk.shell.running
            (running if is_running else others).append(play.finished.record())
    return running or others


def _offer(desk: Desk[G, M, R], records: list[Record]) -> None:
    if not records:
        return
    record, offer_rest = records[0], partial(_offer, desk, records[1:])
    try:
        is_new = not _is_logged(desk, record)
    except RecordError:
        desk.notices.inform("Log on. The last game was not recorded, so the next is its first")
        is_new = False
    if not is_new:
        offer_rest()
        return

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
