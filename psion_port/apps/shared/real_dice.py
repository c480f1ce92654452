"""The part of a game that takes the faces of real dice as they are typed, and takes slips back."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Generic

from psion_port.apps.shared import face_keys
from psion_port.apps.shared.commands import UNDO
from psion_port.apps.shared.match import Match
from psion_port.apps.shared.saved import Play
from psion_port.games import Refused
from psion_port.games.game import G, M
from psion_port.games.undo import taken_back
from psion_port.machine.dice import Dice, blanks
from psion_port.machine.keys import Key
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.help import Topic

_HELP = Topic(
    "Real dice",
    [
        "Throw your own dice and type their faces. The last face makes the throw, and Erase removes one.",
        "Type a turn's first throw straight away. For any other, roll as usual, then type just the new dice.",
        f"{UNDO.legend} takes back the last throw or move, again and again, even once the game is over.",
        "In Yahtzee, a turn's last hand and its category are enough. Then only the category is judged.",
    ],
)


class RealDice(Generic[G, M]):
    def __init__(
        self, match: Match[G, M, Any], land: Callable[[Play[G]], None], go_back: Callable[[G], None]
    ) -> None:
        """`land` is given the play from before a throw's last face, and `go_back` an earlier position."""
        self._match, self._kind, self._saved = match, match.kind, match.saved
        self._land, self._go_back = land, go_back
        self.undo = UNDO.doing(self._take_back, lambda: PadButton("Undo", "action"))

    @property
    def in_use(self) -> bool:
        game = self._saved.play.game
        return game is not None and game.real

    @property
    def takes_faces(self) -> bool:
        """Says whether a digit is a face now: a throw is wanted, or there is nothing to do but throw."""
        game = self._saved.play.game
        if game is None or not game.real or game.over or game.player.computer:
            return False
        return game.wanted > 0 or self._kind.forced_move(game) is not None

    def face_commands(self) -> list[Command]:
        """Returns the commands that type faces, or none while the digits have their usual meaning."""
        if not self.takes_faces:
            return []
        return face_keys.commands(lambda face: self.type_faces((face,)), self._erase, erase_group="action")

    def help_topics(self) -> list[Topic]:
        return [_HELP] if self.in_use else []

    def press_unbound(self, key: Key) -> None:
        if self.takes_faces and (faces := face_keys.faces_in(key)):
            self.type_faces(faces)

    def type_faces(self, faces: Dice) -> None:
        self._match.require_seen()
        self._show(self.after_faces(faces))

    def after_faces(self, faces: Dice) -> G:
        """Returns the game as it would be with these faces typed, or refuses them."""
        game = self._saved.game
        if not game.wanted and (roll := self._kind.forced_move(game)) is not None:
            game = self._kind.play(game, roll, blanks)
        thrown = len(game.typed) + game.wanted
        faces = self._without_kept(game, faces)
        # A whole throw, typed as one line, takes the place of any part of it.
        typed = faces if len(faces) == thrown else game.typed + faces
        if len(typed) > thrown or not game.wanted:
            raise Refused(f"That is {len(typed)} faces, for a throw of {thrown}")
        return game.with_typed(typed)

    def _without_kept(self, game: G, faces: Dice) -> Dice:
        """Returns just the new faces of a line that gives the whole hand, with the dice that were kept."""
        _, hand = self._kind.turn_and_dice(game.with_typed(()))
        kept, given = Counter(filter(None, hand)), Counter(faces)
        is_whole_hand = kept and len(faces) == len(hand) and kept <= given
        return tuple((given - kept).elements()) if is_whole_hand else faces

    def _erase(self) -> None:
        self._match.require_seen()
        game = self._saved.game
        if not (game.wanted and game.typed):
            raise Refused("No face to erase. Undo takes back a throw or a move")
        self._show(game.with_typed(game.typed[:-1]))

    def _show(self, game: G) -> None:
        before = self._saved.play
        self._saved.change_play(game=game, replaced=None if game.begun else self._saved.play.replaced)
        if game.wanted:
            self._match.stage.notices.say(face_keys.request(game))
        else:
            self._land(before)

    def _take_back(self) -> None:
        self._match.require_seen()
        if (earlier := taken_back(self._kind, self._saved.game)) is None:
            raise Refused("Nothing to take back")
        self._go_back(earlier)
