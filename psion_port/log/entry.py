"""One logged game: its record, and enough figures that progress and drills need not replay it."""

from __future__ import annotations

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from datetime import date
from typing import NamedTuple

from psion_port.games.game import G, M
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.review import Review
from psion_port.games.seats import Level

COST_UNITS = 1_000_000
_MOST_LOST_UNITS = 0xFFFF_FFFF
_DRILLS_A_PERSON = 3
_STAMPS = range(1 << 64)
_NANOSECONDS_A_DECADE = 3650 * 86_400 * 10**9


class Seat(NamedTuple):
    name: str
    computer: bool
    won: bool
    bonus: bool
    score: int
    lost_units: int = 0

    @property
    def lost(self) -> float:
        return self.lost_units / COST_UNITS


class Entry(NamedTuple):
    """An entry is one finished game. Entries sort oldest first."""

    # The stamp is the time in nanoseconds. It also tells apart two games that went just the same way.
    stamp: int
    day: date
    kind: str
    rules: str
    marks: tuple[str, ...]
    level: Level
    # Until a game is judged, no seat has lost anything and there are no mistakes.
    judged: bool
    seats: tuple[Seat, ...]
    # These are the people's costliest decisions, worst first, each as the length of the history before it.
    mistakes: tuple[int, ...]
    raw_record: bytes

    @classmethod
    def of(cls, record: Record, day: date) -> Entry:
        game, kind = record.game, kind_of(record.game)
        seats = tuple(
            Seat(name, computer, seat in game.winners, kind.earned_bonus(game, seat), game.scores[seat])
            for seat, (name, computer) in enumerate(game.players)
        )
        return cls(
            stamp=_new_stamp(),
            day=day,
            kind=kind.name,
            rules=game.rules.name,
            marks=tuple(record.marks),
            level=record.level,
            judged=False,
            seats=seats,
            mistakes=(),
            raw_record=raw_record(record),
        )

    @property
    def key(self) -> tuple[int, bytes]:
        return self.stamp, self.raw_record

    @property
    def record(self) -> str:
        return urlsafe_b64encode(self.raw_record).decode().rstrip("=")

    def judged_by(self, review: Review[G, M]) -> Entry:
        seats = tuple(
            seat._replace(lost_units=min(round(lost * COST_UNITS), _MOST_LOST_UNITS))
            for seat, lost in zip(self.seats, review.lost, strict=True)
        )
        taken: Counter[int] = Counter()
        worst = []
        for decision in sorted(review.decisions, key=lambda decision: -decision.gravity):
            before = decision.before
            costly = decision.gravity >= 1
            if costly and not before.player.computer and taken[decision.seat] < _DRILLS_A_PERSON:
                taken[decision.seat] += 1
                worst.append(len(before.history or ()))
        return self._replace(judged=True, seats=seats, mistakes=tuple(worst))


def raw_record(record: Record) -> bytes:
    return urlsafe_b64decode(record.to_text() + "==")


def _new_stamp() -> int:
    """Returns the time. A clock that no stamp can hold is folded into the 1970s, which keeps its order."""
    now = time.time_ns()
    return now if now in _STAMPS else now % _NANOSECONDS_A_DECADE
