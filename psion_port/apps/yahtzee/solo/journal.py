"""The throws and choices of the solo game, for which yahtzee.ini has no room.

They are written to yahtzee.rec only while the log is on, so that the original makes just its one file.
"""

from dataclasses import replace

from psion_port.apps.shared import recording
from psion_port.apps.shared.saved import UNDO, Play, gives_way
from psion_port.apps.yahtzee.save import SoloPlay
from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND


def with_history(play: SoloPlay, journal: Play[Game]) -> SoloPlay:
    """Gives its history back to a game that was read from yahtzee.ini."""
    game = play.game
    if game is None or game.history is not None:
        return play
    if not game.begun:
        # After an undo of its first scoring, only the mark tells it from a new game.
        dealt = replace(Game.start(lambda _: game.hand.dice).keep(game.hand.held), undone=UNDO in play.marks)
        return replace(play, game=dealt, last=play.last and with_history(play.last, journal))
    return replace(play, game=journal.game) if journal.game == game else play


def entry(play: SoloPlay) -> Play[Game]:
    """The game that yahtzee.ini holds the card of, if it has a history to keep."""
    kept = play.last or play
    return Play(kept.game, kept.marks) if kept.game and kept.game.history is not None else Play()


def _write(writer: BitWriter, play: Play[Game]) -> None:
    writer.text(recording.text_of(play))


def _read_1(reader: BitReader) -> Play[Game]:
    return recording.read_play(reader, KIND)


def _merge(base: Play[Game], mine: Play[Game], theirs: Play[Game]) -> Play[Game]:
    return theirs if mine == base else mine


def _join(here: Play[Game], arriving: Play[Game], may_replace: bool) -> Play[Game]:
    """It goes the same way as the game in yahtzee.ini."""
    return arriving if gives_way(here, arriving, may_replace) else here


FORMAT = BitFormat(
    name="yahtzee.rec",
    magic=b"Yr",
    most_bytes=32768,
    blank=Play[Game](),
    write=_write,
    readers=(_read_1,),
    merge=_merge,
    join=_join,
)
