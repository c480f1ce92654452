"""Between a game in play and its record, which is also how most games are saved."""

from dataclasses import replace

from psion_port.apps.shared.saved import MARKS, Play
from psion_port.files.bits import BitReader, Damaged, require
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.kind import GameKind
from psion_port.games.record import Record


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
    return Play(record.game, frozenset(record.marks).intersection(MARKS), level=record.level)


def with_last(play: Play[G], last: Play[G]) -> Play[G]:
    """Joins the two games that a file holds: the one in play, and the finished one before it."""
    if last.game is None:
        return play
    require(last.game.over and play.game and not play.game.begun)
    return replace(play, last=last)
