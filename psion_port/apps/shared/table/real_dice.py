"""The part of a table that takes the faces of real dice as they are typed, and erases slips."""

from collections import Counter
from typing import Any, Generic

from psion_port.apps.shared import face_keys
from psion_port.apps.shared.board import Board
from psion_port.apps.shared.match import Match
from psion_port.games import Refused
from psion_port.games.game import G
from psion_port.games.history import Thrown
from psion_port.games.undo import taken_back
from psion_port.machine.dice import Dice, blanks
from psion_port.machine.keys import Key
from psion_port.ui.commands import Command


class RealDice(Generic[G]):
    def __init__(self, match: Match[G, Any, Any], board: Board[G, Any]) -> None:
        self._match, self._kind, self._saved, self._board = match, match.kind, match.saved, board
        # The digits that came after a throw's last face, and the history that ends with that throw.
        self._after_throw: tuple[str, object] = "", None

    @property
    def takes_faces(self) -> bool:
        """Says whether a digit is a face now: a throw is wanted, or there is nothing to do but throw."""
        if not self._is_a_persons_turn:
            return False
        return self._saved.game.wanted > 0 or self._kind.forced_move(self._saved.game) is not None

    @property
    def last_throw(self) -> tuple[G, Dice] | None:
        """Returns the game that waited for faces and the faces, if a person's throw was the last step."""
        history = self._saved.game.history
        if not history or self._saved.game.wanted:
            return None
        waiting, step = history.last
        return (waiting, step.dice) if isinstance(step, Thrown) and not waiting.player.computer else None

    @property
    def extra_digits(self) -> str:
        """Returns the digits since the last face. Each chose a die by its place, but may have been a slip."""
        digits, history = self._after_throw
        return digits if self._saved.play.game and self._saved.game.history is history else ""

    def note_key(self, key: Key) -> None:
        is_typed = not (key.repeat or self._match.stage.machine.lcd.pointed_at)
        if self._is_a_persons_turn and not self.takes_faces and is_typed and key.chord in tuple("123456"):
            self._after_throw = self.extra_digits + key.chord, self._saved.game.history

    def forget_extra_digits(self) -> None:
        self._after_throw = "", None

    def commands(self) -> list[Command]:
        """Returns the commands that type faces while the digits are faces, and the one that erases."""
        *faces, erase = face_keys.commands(lambda face: self.type_faces((face,)), self.erase)
        return [each._replace(button=lambda: None) for each in (*faces * self.takes_faces, erase)]

    def type_faces(self, faces: Dice) -> None:
        self._match.require_seen()
        self.show(self.after_faces(faces))

    def after_faces(self, faces: Dice) -> G:
        """Returns the game as it would be with these faces typed, or refuses them."""
        game = self._saved.game
        if not game.wanted and (roll := self._kind.forced_move(game)) is not None:
            game = self._kind.play(game, roll, blanks)
        thrown = len(game.typed) + game.wanted
        faces = self.without_kept(game, faces)
        # A whole throw, typed as one line, takes the place of any part of it.
        typed = faces if len(faces) == thrown else game.typed + faces
        if len(typed) > thrown or not game.wanted:
            raise Refused(f"That is {len(typed)} faces, for a throw of {thrown}")
        return game.with_typed(typed)

    def without_kept(self, game: G, faces: Dice) -> Dice:
        """Returns just the new faces of a line that gives the whole hand, with the dice that were kept."""
        _, hand = self._kind.turn_and_dice(game.with_typed(()))
        kept, given = Counter(filter(None, hand)), Counter(faces)
        is_whole_hand = kept and len(faces) == len(hand) and kept <= given
        return tuple((given - kept).elements()) if is_whole_hand else faces

    def erase(self) -> None:
        """Erases the extra digits if there are any, and otherwise the last face, even of a whole throw."""
        self._match.require_seen()
        game = self._saved.game
        if self.extra_digits or self._board.as_shown(game) != game:
            self._step_back(self._kind.as_thrown(game))
        elif game.wanted and len(game.typed) > 1:
            self.show(game.with_typed(game.typed[:-1]))
        elif game.wanted and game.typed:
            self.drop_throw()
            self._match.stage.notices.say(*self._board.situation(self._saved.game)[-1:])
        elif self.last_throw:
            waiting, faces = self.last_throw
            self._step_back(waiting.with_typed(faces[:-1]))
        else:
            raise Refused("No face to erase. Undo takes back a throw or a move")

    def drop_throw(self) -> None:
        """Takes back the faces of the throw that is being typed, or has just been."""
        earlier = taken_back(self._kind, self._saved.game)
        assert earlier is not None
        self._match.advance(earlier)

    def show(self, game: G) -> None:
        """Puts the game with its newly typed faces in play."""
        match = self._match
        if game.wanted:
            match.advance(game)
            match.stage.notices.say(face_keys.request(game))
            return
        match.advance(game, replaced=None)
        match.stage.note_throw()
        self._board.tell_typed_throw(game)
        match.end_if_over(linger=self._board.ended_by_a_throw(game))

    @property
    def _is_a_persons_turn(self) -> bool:
        game = self._saved.play.game
        return game is not None and game.real and not game.over and not game.player.computer

    def _step_back(self, game: G) -> None:
        self.forget_extra_digits()
        self._match.advance(game)
        self._match.forget_position()
        self._match.stage.notices.say(*self._board.situation(game)[1:])
