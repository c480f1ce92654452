"""The totals of some logged games. A full page holds its own, so that progress never reads its entries."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from psion_port.games import kinds
from psion_port.games.record import DAILY, PRACTICE, REAL
from psion_port.games.seats import NAME_LENGTH, Level
from psion_port.log.entry import Entry, PlayerResult
from psion_port.log.packing import decode_name, encode_name

# Each sort of game has its own pages of progress. Full pages hold places in SORTS, so add at its end.
UNAIDED, HELPED, REAL_DICE = "unaided", "helped", "real-dice"
CALLED, CUT_SHORT = "called or corrected", "cut-short"
SORTS = UNAIDED, DAILY, HELPED, PRACTICE, REAL_DICE, CALLED, CUT_SHORT
# Only a part of such a game was judged or played, so what choices cost in it is no figure for a game.
WITHOUT_LOSS = CALLED, CUT_SHORT
PEOPLE = "people"
RIVALS = (*(level.name.capitalize() for level in Level), PEOPLE)

# The head is the number of games, and of groups.
_HEAD = struct.Struct(">HH")
_GROUP = struct.Struct(f">{NAME_LENGTH}sBB")
# These are the last stamp, the games, the points, the best score and the bonuses.
_SUMS = struct.Struct(">QHqiH")
_BY_RIVAL = struct.Struct(f">{len(RIVALS)}H")
_COUNT = struct.Struct(">H")


class Group(NamedTuple):
    """A group is one person's games of one sort, under one set of rules."""

    name: str
    rules: str
    sort: str


class Sums(NamedTuple):
    """The sums of a group are all the figures that its page of progress needs."""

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
    # Computers are in no group.
    sums: dict[Group, Sums]

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Totals":
        groups: defaultdict[Group, list[Sums]] = defaultdict(list)
        for entry in entries:
            for player in entry.players:
                if not player.computer:
                    groups[group_of(entry, player)].append(_sums_of(entry, player))
        stamps = tuple(entry.stamp for entry in entries)
        return cls(stamps, {group: added(parts) for group, parts in groups.items()})

    def pack(self, kind: str) -> bytes:
        rule_names = kinds.named(kind).rule_names
        data = _HEAD.pack(len(self.stamps), len(self.sums))
        data += struct.pack(f">{len(self.stamps)}Q", *self.stamps)
        for group, sums in self.sums.items():
            data += _GROUP.pack(
                encode_name(group.name), rule_names.index(group.rules), SORTS.index(group.sort)
            )
            data += _SUMS.pack(sums.last_stamp, sums.games, sums.points, sums.best, sums.bonuses)
            data += _BY_RIVAL.pack(*sums.played) + _BY_RIVAL.pack(*sums.won)
            data += _COUNT.pack(len(sums.lost)) + struct.pack(f">{len(sums.lost)}I", *sums.lost)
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
        stamps, sums = take(f">{games}Q"), {}
        for _ in range(groups):
            name, rules, sort = _GROUP.unpack_from(data, place)
            place += _GROUP.size
            last_stamp, count, points, best, bonuses = take(_SUMS.format)
            played, won = take(_BY_RIVAL.format), take(_BY_RIVAL.format)
            (judged,) = take(_COUNT.format)
            group = Group(decode_name(name), rule_names[rules], SORTS[sort])
            sums[group] = Sums(last_stamp, count, points, best, bonuses, played, won, take(f">{judged}I"))
        return cls(stamps, sums)


def added(parts: Iterable[Sums]) -> Sums:
    """Returns the sums of several runs of games, which come oldest first."""
    stamps, games, points, bests, bonuses, played, won, lost = zip(*parts, strict=True)
    return Sums(
        max(stamps),
        sum(games),
        sum(points),
        max(bests),
        sum(bonuses),
        tuple(map(sum, zip(*played, strict=True))),
        tuple(map(sum, zip(*won, strict=True))),
        tuple(chain.from_iterable(lost)),
    )


def group_of(entry: Entry, player: PlayerResult) -> Group:
    return Group(player.name, entry.rules, _sort_of(entry, player))


def _sort_of(entry: Entry, player: PlayerResult) -> str:
    if DAILY in entry.labels:
        return PRACTICE if PRACTICE in entry.labels else DAILY
    if entry.cut_short or player.left:
        return CUT_SHORT
    if not entry.all_judged:
        return CALLED
    if entry.labels == (REAL,):
        return REAL_DICE
    return HELPED if entry.labels else UNAIDED


def _sums_of(entry: Entry, player: PlayerResult) -> Sums:
    played, won = [0] * len(RIVALS), [0] * len(RIVALS)
    if len(entry.players) > 1:
        rival = entry.level if any(other.computer for other in entry.players) else RIVALS.index(PEOPLE)
        played[rival], won[rival] = 1, player.won
    lost = (player.lost_units,) if entry.judged and _sort_of(entry, player) not in WITHOUT_LOSS else ()
    return Sums(entry.stamp, 1, player.score, player.score, player.bonus, tuple(played), tuple(won), lost)
