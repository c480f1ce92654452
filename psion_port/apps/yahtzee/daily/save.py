"""All that the daily game remembers, and the bytes of yahtzee.day that hold it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from psion_port.apps.shared import arrivals
from psion_port.apps.shared import saved as shared
from psion_port.apps.shared.saved import Play
from psion_port.files.bits import BitReader, BitWriter, Damaged
from psion_port.files.format import BitFormat
from psion_port.files.offers import Offer, counted, field_offers
from psion_port.games.codec import RecordError
from psion_port.games.record import Record
from psion_port.games.seats import Level
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND

_SHELVED = 8


@dataclass(frozen=True)
class DailyPlay(Play[Game]):
    day: date = date.min
    # The first try on the day itself counts. Any other is practice.
    counts: bool = False

    def record(self) -> Record:
        return super().record()._replace(daily=self.day, practice=not self.counts)


class Saved(NamedTuple):
    play: DailyPlay = DailyPlay()
    # The shelf has the games of other dates, and a date's other try or practice, as they were left.
    shelf: tuple[DailyPlay, ...] = ()
    # These are the date and score of each try that counted, oldest first.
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

    @property
    def names_given(self) -> list[str]:
        return []

    @property
    def plays(self) -> list[DailyPlay]:
        return [play for play in (self.play, *self.shelf) if play.game]

    def kept(self, day: date, counts: bool) -> DailyPlay | None:
        """Returns a date's try or its practice, if that is still here."""
        return next((play for play in self.plays if (play.day, play.counts) == (day, counts)), None)

    def try_under_way(self, day: date) -> DailyPlay | None:
        play = self.kept(day, counts=True)
        return play if play and play.under_way else None

    def is_played(self, day: date) -> bool:
        return day in dict(self.scores)

    def day_to_open(self, today: date) -> date:
        """Returns today, unless midnight has cut into yesterday's try and today's is not begun."""
        yesterday = day_before(today)
        today_is_begun = self.is_played(today) or self.try_under_way(today)
        return yesterday if self.try_under_way(yesterday) and not today_is_begun else today

    def turned_to(self, day: date, today: date) -> "Saved":
        """Shows a date's try if that is here or can still be dealt, and otherwise its practice."""
        if play := self.kept(day, counts=True):
            return self.showing(play)
        if day == today and not self.is_played(day):
            return self.showing(DailyPlay(daily.start(day), day=day, counts=True))
        return self.showing(self.kept(day, counts=False) or DailyPlay(daily.start(day), day=day))

    def practising(self, day: date) -> "Saved":
        """Shows a date's practice, which starts again if it is over."""
        play = self.kept(day, counts=False)
        return self.showing(play if play and not play.finished else DailyPlay(daily.start(day), day=day))

    def showing(self, play: DailyPlay) -> "Saved":
        return self._replace(play=play, shelf=_shelf(play, self.plays))

    def with_scores(self, scores: dict[date, int]) -> "Saved":
        """Adds scores for dates that have none. An unfinished try of such a date becomes practice."""
        saved = self._replace(scores=tuple(sorted((scores | dict(self.scores)).items())))

        def demoted(play: DailyPlay) -> DailyPlay:
            too_late = play.counts and not play.finished and saved.is_played(play.day)
            return replace(play, counts=False) if too_late else play

        play = demoted(self.play)
        return saved._replace(play=play, shelf=_shelf(play, map(demoted, self.shelf)))

    def streak(self, last: date) -> int:
        """Returns the days in a row that were played, up to this one."""
        played, days = dict(self.scores), 0
        while days < last.toordinal() and last - timedelta(days) in played:
            days += 1
        return days


def day_before(day: date) -> date:
    """Returns the day before, or the same day if the calendar has none earlier."""
    return day - timedelta(1) if day > date.min else day


def _shelf(current: DailyPlay, plays: Iterable[DailyPlay]) -> tuple[DailyPlay, ...]:
    """Returns one try and one practice of each date. A try that is under way is the last to be dropped."""
    kept: dict[tuple[date, bool], DailyPlay] = {}
    for play in plays:
        if play.game and play.game.begun:
            kept.setdefault((play.day, play.counts), play)
    kept.pop((current.day, current.counts), None)
    return tuple(sorted(kept.values(), key=lambda play: not (play.counts and play.under_way))[:_SHELVED])


def _write(writer: BitWriter, saved: Saved) -> None:
    writer.number(8, len(saved.plays))
    for play in saved.plays:
        writer.number(8, play.counts)
        writer.text(play.record()._replace(practice=False).to_text())
    writer.number(16, len(saved.scores))
    for day, score in saved.scores:
        writer.number(24, day.toordinal())
        writer.number(16, score)


def _read_1(reader: BitReader) -> Saved:
    play, *shelf = [_read_play(reader) for _ in range(reader.number(8))] or [DailyPlay()]
    scores = tuple((reader.day(), reader.number(16)) for _ in range(reader.number(16)))
    return Saved(play, tuple(shelf), scores)


def _read_play(reader: BitReader) -> DailyPlay:
    counts = reader.switch()
    try:
        record = Record.from_text(reader.text())
    except RecordError as error:
        raise Damaged from error
    if record.daily is None or not KIND.owns(record.game):
        raise Damaged
    return DailyPlay(record.game, day=record.daily, counts=counts)


def _merge(base: Saved, mine: Saved, theirs: Saved) -> Saved:
    """Loses no date's game or score. Where both windows have one, the one on the drive stays."""
    if mine == base:
        return theirs
    merged = shared.merge(base, mine, theirs)
    shelf = _shelf(merged.play, (theirs.play, mine.play, *theirs.shelf, *mine.shelf))
    return merged._replace(shelf=shelf, scores=theirs.scores).with_scores(dict(mine.scores))


def _offers(here: Saved, arriving: Saved) -> list[Offer[Saved]]:
    """Offers a zip's games in progress and results, but no second try for a date that has a result here."""
    found = field_offers(here, arriving, "daily game options", dict.fromkeys(("play", "shelf", "scores"), ""))
    room = _SHELVED - len(here.shelf)
    for play in arriving.plays:
        mine = here.kept(play.day, play.counts)
        if play.under_way and not (play.counts and here.is_played(play.day)) and (mine or room > 0):
            room -= mine is None
            found += arrivals.game_offers(mine or Play(), play, _title(play), partial(_with_play, play=play))
    new = {day: score for day, score in arriving.scores if not here.is_played(day)}
    for day in sorted(new):
        if mine := here.try_under_way(day):
            take = partial(_with_results, scores={day: new[day]}, arriving=arriving)
            theirs = f"finished\nscore {new.pop(day)}\nyours would go on as practice"
            found.append(Offer(take, theirs, arrivals.describe(mine), _title(mine)))
    if new:
        take = partial(_with_results, scores=new, arriving=arriving)
        found.append(Offer(take, f"the daily game's results for {counted(len(new), 'day')}"))
    return found


def _title(play: DailyPlay) -> str:
    return f"{'daily game' if play.counts else 'practice'} of {play.day}"


def _with_play(saved: Saved, play: DailyPlay) -> Saved:
    """Puts a game in the place of its date's try or practice, or else on the shelf if there is room."""
    if saved.play.game is None or (saved.play.day, saved.play.counts) == (play.day, play.counts):
        return saved._replace(play=play)
    if saved.kept(play.day, play.counts):
        return saved._replace(shelf=_shelf(saved.play, (play, *saved.shelf)))
    return saved._replace(shelf=(*saved.shelf, play)[:_SHELVED])


def _with_results(saved: Saved, scores: dict[date, int], arriving: Saved) -> Saved:
    finished = [play for play in arriving.plays if play.counts and play.finished and play.day in scores]
    for play in finished:
        if not saved.try_under_way(play.day):
            saved = _with_play(saved, play)
    return saved.with_scores(scores)


FORMAT = BitFormat(
    name="yahtzee.day",
    magic=b"Yd",
    most_bytes=131072,
    blank=Saved(),
    write=_write,
    readers=(_read_1,),
    merge=_merge,
    game=shared.game_under_way,
    offers=_offers,
)
