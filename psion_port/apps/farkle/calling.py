"""Tells a turn's points from a throw's faces as they are typed. Every score has a 0, and no die does."""

from functools import partial

from psion_port.apps.farkle import commands, words
from psion_port.apps.shared import face_keys
from psion_port.apps.shared.match import Match
from psion_port.apps.shared.table import keypad
from psion_port.apps.shared.table.points_entry import Meant
from psion_port.apps.shared.table.real_dice import RealDice
from psion_port.apps.shared.table.score_sheet import Entry
from psion_port.apps.shared.table.scorekeeper import Scorekeeper
from psion_port.games.farkle.coach import BestMove
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.rules import STEP
from psion_port.machine.keys import Key
from psion_port.ui.commands import PadButton

# The keys that can only be part of a score.
_NEVER_FACES = ("7", "8", "9", "0", keypad.MINUS)
_LARGEST_LIKELY = 10_000


class Calling:
    def __init__(
        self, match: Match[Game, Move, BestMove], real_dice: RealDice[Game], keeper: Scorekeeper[Game]
    ) -> None:
        self._match, self._real_dice, self._keeper = match, real_dice, keeper
        self.command = commands.CALL.doing(match.guarded(partial(self._open_entry, "")))

    def takes(self, key: Key) -> bool:
        """Opens the entry of points if this key can only be part of a score, and says whether it did."""
        typed = keypad.typed_by(key)
        if is_points := typed in _NEVER_FACES and self._match.saved.has_real_dice:
            self._type(typed)
        return is_points

    def buttons(self) -> list[PadButton]:
        erase = PadButton("Erase", "key", self._real_dice.erase, id=face_keys.ERASE.id)
        return [*keypad.buttons(keypad.WITH_HUNDREDS, lambda legend: partial(self._type, legend)), erase]

    def _type(self, typed: str) -> None:
        if self._real_dice.takes_faces and typed not in (*_NEVER_FACES, "00"):
            self._real_dice.type_faces((int(typed),))
            if self._match.saved.game.typed:
                self._match.stage.notices.say(words.MAY_BE_POINTS)
        else:
            self._open_entry(typed)

    def _open_entry(self, typed: str) -> None:
        """Opens the entry, with any digits before these that were taken for dice."""
        self._match.require_seen()
        game, real_dice = self._match.saved.game, self._real_dice
        earlier = real_dice.extra_digits if typed else ""
        if game.typed:
            earlier = "".join(map(str, game.typed))
            real_dice.drop_throw()
        real_dice.forget_extra_digits()
        self._match.forget_position()
        text = typed + earlier if typed == keypad.MINUS else earlier + typed
        self._keeper.call(Entry(game.current, text=text), self._meant if typed else None)

    def _meant(self, text: str) -> Meant[Game] | None:
        """Returns the score whose first digits made the last throw, if the rest make no sense alone.

        With two dice wanted, 1150 is taken for a throw of 1 1, and then 50.
        """
        throw, game = self._real_dice.last_throw, self._match.saved.game
        if not (throw and text.isdecimal()):
            return None
        waiting, faces = throw
        whole = int("".join(map(str, faces)) + text)
        is_a_score = whole % STEP == 0 and 0 < waiting.carried <= whole < _LARGEST_LIKELY
        # After a farkle, the text could be the next player's turn.
        is_too_small = int(text) < game.at_stake if game.thrown else text != "0" and int(text) <= STEP
        return Meant(waiting, whole) if is_a_score and (is_too_small or text[:-1].startswith("0")) else None
