"""The totals of some logged games. A full page holds its own, so that progress never reads its entries."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from psion_port.apps.shared.log.entry import DAILY, PRACTICE, Entry, Seat, decode_name, encode_name
from psion_port.apps.shared.seating import RULE_NAMES
from psion_port.games.seats import NAME_LENGTH, Level

# Marked games are counted apart.
UNAIDED, HELPED = "unaided", "helped"
SORTS = UNAIDED, DAILY, HELPED, PRACTICE
RIVALS = (*(level.name.capitalize() for level in Level), "people")

# The games, and the groups.
_HEAD = struct.Struct(">HH")
# The group, then its tally up to the number of its judged games.
_TALLY = struct.Struct(f">{NAME_LENGTH}sBBQHQIH{len(RIVALS)}H{len(RIVALS)}HH")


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
    # For each of RIVALS.
    played: tuple[int, ...]
    won: tuple[int, ...]
    # In each judged game, oldest first, in COST_UNITS.
    lost: tuple[int, ...]


class Summary(NamedTuple):
    # Of every game, oldest first.
    stamps: tuple[int, ...]
    # Of the people alone.
    tallies: dict[Group, Tally]

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Summary":
        groups: defaultdict[Group, list[Tally]] = defaultdict(list)
        for entry in entries:
            for seat in entry.seats:
                if not seat.computer:
                    groups[Group(seat.name, entry.rules, _sort(entry))].append(_tally(entry, seat))
        return cls(
            tuple(entry.stamp for entry in entries), {group: added(each) for group, each in groups.items()}
        )

    def pack(self) -> bytes:
        parts = [
            _HEAD.pack(len(self.stamps), len(self.tallies)),
            struct.pack(f">{len(self.stamps)}Q", *self.stamps),
        ]
        for (name, rules, sort), (*totals, played, won, lost) in self.tallies.items():
            group = encode_name(name), RULE_NAMES.index(rules), SORTS.index(sort)
            parts += [
                _TALLY.pack(*group, *totals, *played, *won, len(lost)),
                struct.pack(f">{len(lost)}I", *lost),
            ]
        return b"".join(parts)

    @classmethod
    def unpack(cls, data: bytes) -> "Summary":
        """Raises struct.error or IndexError for bytes that `pack` did not write."""
        games, groups = _HEAD.unpack_from(data)
        stamps, place = struct.unpack_from(f">{games}Q", data, _HEAD.size), _HEAD.size + 8 * games
        tallies = {}
        for _ in range(groups):
            name, rules, sort, last, count, points, best, bonuses, *results, judged = _TALLY.unpack_from(
                data, place
            )
            lost = struct.unpack_from(f">{judged}I", data, place + _TALLY.size)
            place += _TALLY.size + 4 * judged
            played, won = tuple(results[: len(RIVALS)]), tuple(results[len(RIVALS) :])
            group = Group(decode_name(name), RULE_NAMES[rules], SORTS[sort])
            tallies[group] = Tally(last, count, points, best, bonuses, played, won, lost)
        return cls(stamps, tallies)


def added(tallies: Iterable[Tally]) -> Tally:
    """Oldest first."""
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


def _sort(entry: Entry) -> str:
    if DAILY in entry.marks:
        return PRACTICE if entry.practice else DAILY
    return HELPED if entry.marks else UNAIDED


def _tally(entry: Entry, seat: Seat) -> Tally:
    played, won = [0] * len(RIVALS), [0] * len(RIVALS)
    if len(entry.seats) > 1:
        rival = entry.level if any(other.computer for other in entry.seats) else -1
        played[rival], won[rival] = 1, seat.won
    lost = (seat.lost_units,) if entry.judged else ()
    return Tally(entry.stamp, 1, seat.score, seat.score, seat.bonus, tuple(played), tuple(won), lost)
