"""Between a game in play and its record, which is also how most games are saved."""

from dataclasses import replace

from psion_port.apps.shared.saved import MARKS, Play
from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.kind import GameKind
from psion_port.games.record import Record
from psion_port.games.seats import NAME_LENGTH


def text_of(play: Play[G]) -> str:
    """Returns a game's record as text, or nothing if there is no game or it has no record."""
    try:
        return play.record().to_text() if play.game else ""
    except RecordError:
        return ""


def read_play(reader: BitReader, kind: GameKind[G, M, R]) -> Play[G]:
    if not (text := reader.text()):
        return Play()
    try:
        record = Record.from_text(text)
    except RecordError as error:
        raise Damaged from error
    if not kind.owns(record.game):
        raise Damaged
    return Play(record.game, frozenset(record.labels).intersection(MARKS), level=record.level)


def write_tally_and_redo(writer: BitWriter, play: Play[G]) -> None:
    writer.number(8, len(play.earlier_wins))
    for name, wins in play.earlier_wins:
        writer.name(NAME_LENGTH, name)
        writer.number(16, wins)
    writer.text(text_of(Play(play.furthest)))


def read_tally_and_redo(reader: BitReader, kind: GameKind[G, M, R], play: Play[G]) -> Play[G]:
    """Returns a play with the two things that are saved beside its record."""
    wins = tuple((reader.name(NAME_LENGTH), reader.number(16)) for _ in range(reader.number(8)))
    return replace(play, earlier_wins=wins, furthest=read_play(reader, kind).game)


def with_replaced(play: Play[G], replaced: Play[G]) -> Play[G]:
    """Joins the two games that a file holds: the one in play, and the one that it took the place of."""
    if replaced.game is None:
        return play
    require(play.game)
    return replace(play, replaced=replaced)
