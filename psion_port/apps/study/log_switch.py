"""The log's switch. When the log comes on, it takes any game that has just been finished."""

from contextlib import suppress
from functools import partial

from psion_port.apps.shared.log_start import start_log
from psion_port.apps.study.desk import Desk
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.record import Record
from psion_port.games.seats import Level
from psion_port.games.slices import finish
from psion_port.log.entry import raw_record
from psion_port.machine.keys import Key
from psion_port.ui.commands import Command
from psion_port.ui.hints import hint_for

SWITCH = Command("log", "Log on/off", chords=("psion-l",))
HINT = hint_for(SWITCH, "Log on/off")


def start(desk: Desk[G, M, R]) -> None:
    """Has the log come on by itself, unless the player has switched it off."""
    if start_log(desk.shell):
        _begin(desk)


def command(desk: Desk[G, M, R]) -> Command:
    return SWITCH._replace(run=partial(_switch, desk), is_on=lambda: desk.shell.settings.log)


def keeps_it_on(desk: Desk[G, M, R], key: Key) -> bool:
    """Takes the first press of the switch's key if the log came on by itself, and says whether it did.

    Scripts press that key once in order to have a log, so it must not switch this one off.
    """
    settings = desk.shell.settings
    if key.chord not in SWITCH.chords or not settings.log or settings.log_chosen:
        return False
    desk.shell.change_settings(log_chosen=True)
    desk.notices.inform("The log is on. Press again to switch it off")
    return True


def why_empty(desk: Desk[G, M, R]) -> str:
    """Returns what a screen says in place of an empty log."""
    if desk.log.is_reading:
        return ""
    if not desk.shell.settings.log:
        return "The log is off."
    if _has_unrecorded_game(desk):
        return "Your game in progress has no record. The next will be here."
    return "The next game that you finish will be here."


def _switch(desk: Desk[G, M, R]) -> None:
    desk.shell.change_settings(log=not desk.shell.settings.log, log_chosen=True)
    if not desk.shell.settings.log:
        desk.notices.inform("Log off: its games are kept")
    elif _begin(desk):
        desk.notices.inform("Log on, with the game just finished")
    elif _has_unrecorded_game(desk):
        desk.notices.inform("Log on, from the next game: the one in progress has no record")
    else:
        desk.notices.inform("Log on")


def _begin(desk: Desk[G, M, R]) -> bool:
    """Starts recording, and logs the running apps' finished games. Says whether there were any to log."""
    desk.subject.start_recording(desk.shell.saves)
    added = False
    for app, play in desk.subject.saved_games(desk.shell.saves).items():
        if play.finished and (desk.kind.name, app) in desk.shell.running:
            # A game that has no record cannot be logged.
            with suppress(RecordError):
                if not _is_logged(desk, record := play.finished.record()):
                    desk.log.add(record)
                    added = True
    return added


def _has_unrecorded_game(desk: Desk[G, M, R]) -> bool:
    games = (play.game for play in desk.subject.saved_games(desk.shell.saves).values())
    return any(game and not game.over and game.history is None for game in games)


def _is_logged(desk: Desk[G, M, R], record: Record) -> bool:
    """Looks for the game at every level, since older saves hold the level last chosen, not the one played."""
    forms = {raw_record(record._replace(level=level)) for level in Level}
    if desk.log.is_reading:
        finish(desk.log.read())
    return any(entry.raw_record in forms for entry in desk.log.book)
