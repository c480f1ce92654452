"""The throws and choices of the solo game, for which yahtzee.ini has no room.

They go into yahtzee.rec only while the log is on, so that the original makes just its one file. That is
written first and holds the last few positions, so a kill or another window cannot put the two out of step.
"""

from dataclasses import replace

from psion_port.apps.shared import recording
from psion_port.apps.shared.record_list import Records, opened, record_list
from psion_port.apps.shared.saved import UNDO
from psion_port.apps.yahtzee import save
from psion_port.apps.yahtzee.save import SoloPlay
from psion_port.files.bits import BitReader
from psion_port.files.saves import Saves
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND

_POSITIONS = 6


def recall(saves: Saves) -> None:
    """Gives their histories back to the games that were read from yahtzee.ini, where the journal has them."""
    file = saves.open(save.FORMAT)
    play = file.value.play
    if any(each and each.game and each.game.history is None for each in (play, play.replaced)):
        file.value = file.value._replace(play=_with_history(play, saves.open(FORMAT).value))


def keep(saves: Saves) -> None:
    """Notes the game whose card yahtzee.ini holds, if it has a history."""
    play = saves.open(save.FORMAT).value.play
    if text := recording.text_of(play.replaced or play):
        file = saves.open(FORMAT)
        if text not in file.value[:1]:
            file.value = (text, *(other for other in file.value if other != text))[:_POSITIONS]


def _with_history(play: SoloPlay, journal: Records, is_replaced: bool = False) -> SoloPlay:
    if play.replaced:
        play = replace(play, replaced=_with_history(play.replaced, journal, is_replaced=True))
    game = play.game
    if game is None or game.history is not None:
        return play
    if not game.begun:
        dealt = Game.start(lambda _: game.hand.dice).keep(game.hand.held)
        # After an undo of its first scoring, only the mark tells it from a new game.
        return replace(play, game=replace(dealt, undone=UNDO in play.marks))
    for record in filter(None, map(opened, journal)):
        if not KIND.owns(recorded := record.game):
            continue
        # The file has no room for what a replaced game could undo.
        if game == (replace(recorded, undoable=None) if is_replaced else recorded):
            return replace(play, game=recorded)
    return play


def _read_1(reader: BitReader) -> Records:
    text = reader.text()
    return (text,) if text else ()


FORMAT = record_list(
    "yahtzee.rec",
    b"Yr",
    goes_with=save.FORMAT.name,
    most=_POSITIONS,
    most_bytes=32768,
    older_readers=[_read_1],
)
