"""All that the table remembers, and the bytes of yahtzee.tbl that hold it."""

from typing import NamedTuple

from psion_port.apps.shared import arrivals, recording
from psion_port.apps.shared import saved as shared
from psion_port.apps.shared.saved import Play
from psion_port.apps.shared.seating import Seating, read_names, write_names
from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat
from psion_port.games.seats import Level
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import PLAYER_COUNTS


class Saved(NamedTuple):
    coach: bool = False
    tutor: bool = False
    seating: Seating = Seating()
    play: Play[Game] = Play()

    @property
    def level(self) -> Level:
        return self.seating.level

    @property
    def names_given(self) -> list[str]:
        return [*self.seating.names, *self.play.names]


def _write(writer: BitWriter, saved: Saved) -> None:
    names, level, rules, _ = saved.seating
    writer.number(8, saved.coach, saved.tutor, level, KIND.rule_names.index(rules))
    write_names(writer, names)
    for play in (saved.play, saved.play.replaced or Play()):
        writer.text(recording.text_of(play))
    for play in (saved.play, saved.play.replaced or Play()):
        recording.write_tally_and_redo(writer, play)


def _read_1(reader: BitReader) -> Saved:
    coach, tutor = reader.switch(), reader.switch()
    level, rules = reader.choice(8, list(Level)), reader.choice(8, KIND.rule_names)
    seating = Seating(read_names(reader, PLAYER_COUNTS), level, rules)
    play, replaced = recording.read_play(reader, KIND), recording.read_play(reader, KIND)
    return Saved(coach, tutor, seating, recording.with_replaced(play, replaced))


def _read_3(reader: BitReader) -> Saved:
    saved = _read_1(reader)
    play = recording.read_tally_and_redo(reader, KIND, saved.play)
    replaced = recording.read_tally_and_redo(reader, KIND, play.replaced or Play())
    return saved._replace(play=recording.with_replaced(play, replaced))


FORMAT = BitFormat(
    name="yahtzee.tbl",
    magic=b"Yt",
    most_bytes=131072,
    blank=Saved(),
    write=_write,
    # Version 2 has the same layout, but may hold records of version 2.
    readers=(_read_1, _read_1, _read_3),
    merge=shared.merge,
    game=shared.game_under_way,
    offers=lambda here, arriving: arrivals.offers(here, arriving, "table game"),
)
