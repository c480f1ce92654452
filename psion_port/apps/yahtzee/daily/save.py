"""All that the daily game remembers, and the bytes of yahtzee.day that hold it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from psion_port.apps.shared import recording
from psion_port.apps.shared import saved as shared
from psion_port.apps.shared.saved import Play
from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.files.format import BitFormat
from psion_port.games.record import Record, RecordError
from psion_port.games.seats import Level
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND

_SHELVED = 8


@dataclass(frozen=True)
class DailyPlay(Play[Game]):
    day: date = date.min
    # The first try on the day itself. Any other is practice.
    counts: bool = False


class Saved(NamedTuple):
    play: DailyPlay = DailyPlay()
    # The other games, as they were left.
    shelf: tuple[DailyPlay, ...] = ()
    # The date and score of each try that counted, oldest first.
    scores: tuple[tuple[date, int], ...] = ()

    @property
    def coach(self) -> bool:
        return False

    @property
    def tutor(self) -> bool:
        return False

    @property
    def level(self) -> Level:
        return Level.EASY

    def turned_to(self, day: date, today: date, again: bool = False) -> "Saved":
        """A date's game resumes, the try that counts first. `again` asks for practice that is not over."""
        plays = self.play, *self.shelf
        kept = {play.counts: play for play in reversed(plays) if play.game and play.day == day}
        counts = not again and (True in kept or (day == today and day not in dict(self.scores)))
        play = kept.get(counts)
        if play is None or (again and play.finished):
            play = DailyPlay(daily.start(day), day=day, counts=counts)
        return self._replace(play=play, shelf=_shelf(play, plays))

    def streak(self, last: date) -> int:
        """The days in a row that were played, up to this one."""
        played, days = dict(self.scores), 0
        while days < last.toordinal() and last - timedelta(days) in played:
            days += 1
        return days


def _shelf(current: DailyPlay, plays: Iterable[DailyPlay]) -> tuple[DailyPlay, ...]:
    """Of each date, one try and one practice. A try that is under way is the last to be dropped."""
    kept: dict[tuple[date, bool], DailyPlay] = {}
    for play in plays:
        if play.game and play.game.begun:
            kept.setdefault((play.day, play.counts), play)
    kept.pop((current.day, current.counts), None)
    return tuple(sorted(kept.values(), key=lambda play: not (play.counts and play.under_way))[:_SHELVED])


def _write(writer: BitWriter, saved: Saved) -> None:
    plays = [play for play in (saved.play, *saved.shelf) if play.game]
    writer.number(8, len(plays))
    for play in plays:
        writer.number(8, play.counts)
        writer.text(recording.record_of(play, daily=play.day).to_text())
    writer.number(16, len(saved.scores))
    for day, score in saved.scores:
        writer.number(24, day.toordinal())
        writer.number(16, score)


def _read_1(reader: BitReader) -> Saved:
    play, *shelf = [_read_play(reader) for _ in range(reader.number(8))] or [DailyPlay()]
    scores = []
    for _ in range(reader.number(16)):
        ordinal, score = reader.number(24), reader.number(16)
        require(1 <= ordinal <= date.max.toordinal())
        scores.append((date.fromordinal(ordinal), score))
    return Saved(play, tuple(shelf), tuple(scores))


def _read_play(reader: BitReader) -> DailyPlay:
    counts = reader.switch()
    try:
        record = Record.from_text(reader.text())
    except RecordError as error:
        raise Damaged from error
    if record.daily is None or not KIND.owns(record.game):
        raise Damaged
    return DailyPlay(record.game, day=record.daily, counts=counts)


def _with_both(chosen: Saved, first: Saved, second: Saved) -> Saved:
    """No date's game or score is lost, and the first's wins where both have one."""
    shelf = _shelf(chosen.play, (first.play, second.play, *first.shelf, *second.shelf))
    return Saved(chosen.play, shelf, tuple(sorted((dict(second.scores) | dict(first.scores)).items())))


def _merge(base: Saved, mine: Saved, theirs: Saved) -> Saved:
    return theirs if mine == base else _with_both(shared.merge(base, mine, theirs), theirs, mine)


def _join(here: Saved, arriving: Saved, may_replace: bool) -> Saved:
    """A date whose try has been finished here gets no other."""
    played, plays = dict(here.scores), (arriving.play, *arriving.shelf)
    play, *shelf = [each for each in plays if not (each.counts and each.day in played)] or [here.play]
    arriving = Saved(play, tuple(shelf), arriving.scores)
    return _with_both(shared.join(here, arriving, may_replace), here, arriving)


FORMAT = BitFormat(
    name="yahtzee.day",
    magic=b"Yd",
    most_bytes=131072,
    blank=Saved(),
    write=_write,
    readers=(_read_1,),
    merge=_merge,
    game=shared.game_under_way,
    join=_join,
)
