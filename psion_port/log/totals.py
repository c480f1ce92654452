"""The totals of some logged games. A full page holds its own, so that progress never reads its entries."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from psion_port.games import kinds
from psion_port.games.record import DAILY, PRACTICE, REAL
from psion_port.games.seats import NAME_LENGTH, Level
from psion_port.log.entry import Entry, Seat
from psion_port.log.packing import decode_name, encode_name

# Marked games are counted apart.
UNAIDED, HELPED, REAL_DICE = "unaided", "helped", "real-dice"
SORTS = UNAIDED, DAILY, HELPED, PRACTICE, REAL_DICE
PEOPLE = "people"
RIVALS = (*(level.name.capitalize() for level in Level), PEOPLE)

# The head is the number of games, and of groups.
_HEAD = struct.Struct(">HH")
_GROUP = struct.Struct(f">{NAME_LENGTH}sBB")
# The sums are the last stamp, the games, the points, the best score and the bonuses.
_SUMS = struct.Struct(">QHQIH")
_BY_RIVAL = struct.Struct(f">{len(RIVALS)}H")
_COUNT = struct.Struct(">H")


class Group(NamedTuple):
    name: str
    rules: str
    sort: str


class Tally(NamedTuple):
    last_stamp: int
    games: int
    points: int
    best: int
    bonuses: int
    # These two have a figure for each of RIVALS.
    played: tuple[int, ...]
    won: tuple[int, ...]
    # This is what choices cost in each judged game, oldest first, in COST_UNITS.
    lost: tuple[int, ...]


class Totals(NamedTuple):
    # Every game has its stamp here, oldest first.
    stamps: tuple[int, ...]
    # Computers have no tally.
    tallies: dict[Group, Tally]

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Totals":
        groups: defaultdict[Group, list[Tally]] = defaultdict(list)
        for entry in entries:
            for seat in entry.seats:
                if not seat.computer:
                    groups[group_of(entry, seat)].append(_tally(entry, seat))
        stamps = tuple(entry.stamp for entry in entries)
        return cls(stamps, {group: added(tallies) for group, tallies in groups.items()})

    def pack(self, kind: str) -> bytes:
        rule_names = kinds.named(kind).rule_names
        data = _HEAD.pack(len(self.stamps), len(self.tallies))
        data += struct.pack(f">{len(self.stamps)}Q", *self.stamps)
        for group, tally in self.tallies.items():
            data += _GROUP.pack(
                encode_name(group.name), rule_names.index(group.rules), SORTS.index(group.sort)
            )
            data += _SUMS.pack(tally.last_stamp, tally.games, tally.points, tally.best, tally.bonuses)
            data += _BY_RIVAL.pack(*tally.played) + _BY_RIVAL.pack(*tally.won)
            data += _COUNT.pack(len(tally.lost)) + struct.pack(f">{len(tally.lost)}I", *tally.lost)
        return data

    @classmethod
    def unpack(cls, data: bytes, kind: str) -> "Totals":
        """Raises struct.error or IndexError for bytes that `pack` did not write."""
        rule_names, place = kinds.named(kind).rule_names, 0

        def take(layout: str) -> tuple[int, ...]:
            nonlocal place
            numbers = struct.unpack_from(layout, data, place)
            place += struct.calcsize(layout)
            return numbers

        games, groups = take(_HEAD.format)
        stamps, tallies = take(f">{games}Q"), {}
        for _ in range(groups):
            name, rules, sort = _GROUP.unpack_from(data, place)
            place += _GROUP.size
            last_stamp, count, points, best, bonuses = take(_SUMS.format)
            played, won = take(_BY_RIVAL.format), take(_BY_RIVAL.format)
            (judged,) = take(_COUNT.format)
            group = Group(decode_name(name), rule_names[rules], SORTS[sort])
            tallies[group] = Tally(last_stamp, count, points, best, bonuses, played, won, take(f">{judged}I"))
        return cls(stamps, tallies)


def added(tallies: Iterable[Tally]) -> Tally:
    """Returns the sum of some tallies, which come oldest first."""
    stamps, games, points, bests, bonuses, played, won, lost = zip(*tallies, strict=True)
    return Tally(
        max(stamps),
        sum(games),
        sum(points),
        max(bests),
        sum(bonuses),
        tuple(map(sum, zip(*played, strict=True))),
        tuple(map(sum, zip(*won, strict=True))),
        tuple(chain.from_iterable(lost)),
    )


def group_of(entry: Entry, seat: Seat) -> Group:
    if DAILY in entry.marks:
        return Group(seat.name, entry.rules, PRACTICE if PRACTICE in entry.marks else DAILY)
    if entry.marks == (REAL,):
        return Group(seat.name, entry.rules, REAL_DICE)
    return Group(seat.name, entry.rules, HELPED if entry.marks else UNAIDED)


def _tally(entry: Entry, seat: Seat) -> Tally:
    played, won = [0] * len(RIVALS), [0] * len(RIVALS)
    if len(entry.seats) > 1:
        rival = entry.level if any(other.computer for other in entry.seats) else RIVALS.index(PEOPLE)
        played[rival], won[rival] = 1, seat.won
    lost = (seat.lost_units,) if entry.judged else ()
    return Tally(entry.stamp, 1, seat.score, seat.score, seat.bonus, tuple(played), tuple(won), lost)
