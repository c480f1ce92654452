"""One logged game: its record, and enough figures that progress and drills need not replay it."""

from __future__ import annotations

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from datetime import date
from typing import NamedTuple

from psion_port.games.game import G, M
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.review import Review, is_all_judged, is_cut_short
from psion_port.games.seats import Level

# What choices cost is stored as a whole number of these parts of a point, or of a win.
COST_UNITS = 1_000_000
_MOST_LOST_UNITS = 0xFFFF_FFFF
_DRILLS_A_PERSON = 3


class PlayerResult(NamedTuple):
    """A result is how one player did in a logged game."""

    name: str
    computer: bool
    won: bool
    bonus: bool
    score: int
    # What their choices cost, in COST_UNITS.
    lost_units: int = 0
    left: bool = False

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
    # These tell what sort of game it was, such as "coach", "daily" or "real".
    labels: tuple[str, ...]
    level: Level
    # Until a game is judged, no player has lost anything and there are no mistakes.
    judged: bool
    players: tuple[PlayerResult, ...]
    # These are the people's costliest decisions, worst first, each as the length of the history before it.
    mistakes: tuple[int, ...]
    # The record's bytes, of which its text is the base 64.
    raw_record: bytes
    # No turn was called or corrected, so what each player lost is their loss for the whole game.
    all_judged: bool = True
    # The game ended before its rules would have ended it.
    cut_short: bool = False

    @classmethod
    def of(cls, record: Record, day: date, stamp: int) -> Entry:
        game, kind = record.game, kind_of(record.game)
        players = tuple(
            PlayerResult(
                name,
                computer,
                won=seat in game.winners,
                bonus=kind.earned_bonus(game, seat),
                score=game.scores[seat],
                left=seat in game.leavers,
            )
            for seat, (name, computer) in enumerate(game.players)
        )
        return cls(
            stamp=stamp,
            day=day,
            kind=kind.name,
            rules=game.rules.name,
            labels=tuple(record.labels),
            level=record.level,
            judged=False,
            players=players,
            mistakes=(),
            raw_record=raw_record(record),
            all_judged=is_all_judged(game),
            cut_short=is_cut_short(game),
        )

    @property
    def key(self) -> tuple[int, bytes]:
        return self.stamp, self.raw_record

    @property
    def record(self) -> str:
        return urlsafe_b64encode(self.raw_record).decode().rstrip("=")

    @property
    def has_loss(self) -> bool:
        """Says whether it is known what each player's choices cost in the game."""
        return self.judged and self.all_judged

    def judged_by(self, review: Review[G, M]) -> Entry:
        """Returns the entry with each player's loss, and each person's worst mistakes for drills."""
        players = tuple(
            player._replace(lost_units=min(round(lost * COST_UNITS), _MOST_LOST_UNITS))
            for player, lost in zip(self.players, review.lost, strict=True)
        )
        taken: Counter[int] = Counter()
        worst = []
        for decision in sorted(review.decisions, key=lambda decision: -decision.gravity):
            before = decision.before
            costly = decision.gravity >= 1
            if costly and not before.player.computer and taken[decision.seat] < _DRILLS_A_PERSON:
                taken[decision.seat] += 1
                worst.append(len(before.history or ()))
        return self._replace(judged=True, players=players, mistakes=tuple(worst))


def raw_record(record: Record) -> bytes:
    return urlsafe_b64decode(record.to_text() + "==")
