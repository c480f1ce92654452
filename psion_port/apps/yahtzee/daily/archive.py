"""The record of every try that has counted, so that its result can always be shown and copied again."""

from datetime import date

from psion_port.apps.shared.record_list import opened, record_list
from psion_port.apps.yahtzee.daily import save
from psion_port.apps.yahtzee.daily.save import DailyPlay, Saved
from psion_port.files.saves import Saves
from psion_port.games.record import daily_date
from psion_port.games.yahtzee.kind import KIND

# This is over twenty years of games.
FORMAT = record_list("yahtzee.res", b"Ys", goes_with=save.FORMAT.name, most=8000, most_bytes=2_500_000)


def keep(saves: Saves, saved: Saved) -> None:
    """Adds the finished tries that yahtzee.day still holds."""
    texts = [play.record().to_text() for play in saved.plays if play.counts and play.finished]
    if texts:
        file = saves.open(FORMAT)
        file.value = (*(text for text in texts if text not in file.value), *file.value)


def find(saves: Saves, saved: Saved, day: date) -> DailyPlay | None:
    """Returns the try that counted on a date, or None if there was none or it has no record."""
    score = dict(saved.scores).get(day)
    if score is None:
        return None
    texts = (text for text in saves.open(FORMAT).value if daily_date(text) == day)
    for record in filter(None, map(opened, texts)):
        if KIND.owns(record.game) and record.game.over and record.game.total == score:
            return DailyPlay(record.game, day=day, counts=True)
    return None
