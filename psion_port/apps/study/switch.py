"""Switching the log on, which offers the game just finished as its first entry."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from psion_port.apps.shared import standings
from psion_port.apps.shared.game_app import GameApp
from psion_port.games.record import Record, RecordError
from psion_port.ui.dialog import Button, Dialog, question
from psion_port.ui.rows import Text

if TYPE_CHECKING:
    from psion_port.apps.study.app import Study

_ABOUT = (
    "It keeps every game that you finish, in both programs,",
    "for reviews, drills and a chart of your progress.",
)
# How far back a game that is still on its table may have been logged.
_LOOKED_BACK = 200


def ask(study: Study) -> None:
    study.show(question("Switch the log on?", _ABOUT, partial(toggle, study)))


def toggle(study: Study) -> None:
    on = not study.shell.settings.log
    study.shell.change_settings(log=on)
    study.notices.inform("Log on" if on else "Log off: its games are kept")
    if on:
        _offer(study, _finished(study))


def _finished(study: Study) -> list[Record]:
    """Of the apps that are running or, if those have no finished game, of the rest."""
    shell, running, others = study.shell, list[Record](), list[Record]()
    for entry in study.programs[study.kind].entries:
        app = entry.load()
        if issubclass(app, GameApp) and (
            record := app.finished_record(shell.saves.open(app.formats[0]).value)
        ):
            (running if (study.kind, entry.name) in shell.running else others).append(record)
    return running or others


def _offer(study: Study, records: list[Record]) -> None:
    if not records:
        return
    record, offer_rest = records[0], partial(_offer, study, records[1:])
    try:
        text = record.to_text()
    except RecordError:
        study.notices.inform("Log on. The last game was not recorded, so the next is its first")
        text = ""
    if not text or any(entry.record == text for entry in study.book.latest(_LOOKED_BACK)):
        offer_rest()
        return

    def add() -> None:
        study.logger.add(record)
        study.tidying.start(study.logger.tidy())
        offer_rest()

    game = record.game
    line = standings.lead(game) if len(game.players) > 1 else f"You scored {game.scores[0]} points"
    buttons = [Button("n", "No", offer_rest), Button("y", "Yes", add)]
    study.show(Dialog("confirm", "Log the game just finished?", [Text(line)], buttons))
