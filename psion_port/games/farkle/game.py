"""A game of Farkle as a value. Each move makes a new one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, NamedTuple

from psion_port.games import Refused
from psion_port.games.farkle.rules import DICE, ORIGINAL, Rules, dice_left, faces_of
from psion_port.games.game import (
    Chosen,
    History,
    Kept,
    Thrown,
    extended,
    places_of,
    require_faces,
    require_typed,
    rethrown,
)
from psion_port.games.seats import Player
from psion_port.machine.dice import BLANK, Dice, Throw, blanks


class Verb(StrEnum):
    ROLL = "roll"
    PASS = "pass"


class Move(NamedTuple):
    """A move is the faces to set aside, ascending, and what to do then. A turn's first roll keeps none."""

    action: Verb = Verb.ROLL
    keep: Dice = ()

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.keep))} {self.action}" if self.keep else str(self.action)


class Bank(NamedTuple):
    turn: int
    points: int


@dataclass(frozen=True)
class Game:
    """`start` begins a game. One that is built from its fields is a bare position, with no history."""

    kind: ClassVar[str] = "farkle"

    players: tuple[Player, ...]
    limit: int
    scores: tuple[int, ...]
    # Turns finished so far, by all players.
    turns: int = 0
    # The last throw. It stays up after a farkle or a pass, with nothing kept.
    dice: Dice = ()
    kept: Kept = ()
    # Points from this turn's earlier throws. After a farkle, the points that it lost.
    carried: int = 0
    banks: tuple[Bank, ...] = ()
    rules: Rules = ORIGINAL
    # The seat that began the last round, by banking the limit.
    closer: int | None = None
    history: History[Move] = field(default=None, compare=False, repr=False)
    # Its people throw real dice, so a throw may have blanks that are still to be typed.
    real: bool = False

    @classmethod
    def start(cls, players: tuple[Player, ...], limit: int, rules: Rules = ORIGINAL) -> Game:
        return cls(players, limit, (0,) * len(players), rules=rules, history=())

    @property
    def begun(self) -> bool:
        return bool(self.dice)

    @property
    def over(self) -> bool:
        if self.rules.last_round:
            return self.closer == self.turns % len(self.players)
        return max(self.scores) >= self.limit

    @property
    def leader(self) -> int:
        """Returns the seat with the best score. Of equal scores past the limit, the first reached leads."""
        seats = [(seat + (self.closer or 0)) % len(self.players) for seat in range(len(self.players))]
        return max(seats, key=self.scores.__getitem__)

    @property
    def winner(self) -> int | None:
        return self.leader if self.over else None

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.leader,) if self.over else ()

    @property
    def last_round(self) -> bool:
        return self.closer is not None and not self.over

    @property
    def to_beat(self) -> int | None:
        """Returns the best score during the last round, and None before it."""
        return max(self.scores) if self.last_round else None

    @property
    def current(self) -> int:
        """Returns the seat to move, or the winner's."""
        return self.leader if self.over else self.turns % len(self.players)

    @property
    def previous(self) -> int:
        return (self.turns - 1) % len(self.players)

    @property
    def player(self) -> Player:
        return self.players[self.current]

    @property
    def score(self) -> int:
        return self.scores[self.current]

    @property
    def thrown(self) -> bool:
        """Says whether the turn is under way, with point dice set aside."""
        return any(self.kept)

    @property
    def wanted(self) -> int:
        return self.dice.count(BLANK)

    @property
    def typed(self) -> Dice:
        return tuple(filter(None, self.dice))

    @property
    def farkled(self) -> bool:
        return bool(self.dice) and not self.wanted and not self.rules.points(self.dice)

    @property
    def kept_faces(self) -> Dice:
        return tuple(sorted(faces_of(self.dice, self.kept)))

    @property
    def roll_points(self) -> int:
        return self.rules.points(self.kept_faces)

    @property
    def at_stake(self) -> int:
        return self.carried + self.roll_points if self.thrown or self.wanted else 0

    @property
    def left(self) -> int:
        if self.wanted:
            return len(self.dice)
        return dice_left(len(self.dice), sum(self.kept)) if self.thrown else DICE

    @property
    def may_bank(self) -> bool:
        return self.thrown and (self.score > 0 or self.at_stake >= self.rules.opening)

    @property
    def wins_by_passing(self) -> bool:
        """Says whether a pass would end the game, with this player the winner."""
        if not self.may_bank:
            return False
        if not self.rules.last_round:
            return self.score + self.at_stake >= self.limit
        last_to_play = self.closer == (self.turns + 1) % len(self.players)
        return last_to_play and self.score + self.at_stake > max(self.scores)

    def places_of(self, faces: Dice) -> Kept:
        """Returns which dice show these faces. Of equal dice, those already set aside come first."""
        return places_of(faces, self.dice, self.kept)

    def keep(self, kept: Kept) -> Game:
        self.require_throw()
        if not any(kept):
            raise Refused("One point die must stay")
        spare = any(chosen > scores for chosen, scores in zip(kept, self._point_dice, strict=True))
        if spare or not self.rules.all_score(faces_of(self.dice, kept)):
            raise Refused("Every die that stays must score")
        return self if kept == self.kept else replace(self, kept=kept)

    def pick(self, place: int) -> Game:
        """Returns a point die to be thrown again, or takes it back."""
        self.require_throw()
        if place >= len(self.dice):
            raise Refused(f"There is no die {place + 1} in this throw")
        if not self._point_dice[place]:
            raise Refused(f"Die {place + 1} is not a point die")
        return self.keep(self.rules.picked(self.dice, self.kept, place))

    def play(self, move: Move, throw: Throw) -> Game:
        require_faces(move.keep, self.dice)
        game = self.keep(self.places_of(move.keep)) if self.thrown else self
        return game.bank() if move.action == Verb.PASS else game.roll(throw)

    def roll(self, throw: Throw) -> Game:
        self._require_play()
        dice = throw(self.left)
        history = extended(self.history, self._chosen(Verb.ROLL), Thrown(self.current, dice))
        return self._showing(dice, self.at_stake, history)

    def with_real_dice(self, real: bool = True) -> Game:
        return replace(self, real=real)

    def with_typed(self, faces: Dice) -> Game:
        dice = faces + blanks(len(self.dice) - len(faces))
        return self._showing(dice, self.carried, rethrown(self.history, dice))

    def unthrown(self) -> Game:
        return replace(self, turns=self.turns - 1 if self.farkled else self.turns).with_typed(())

    def bank(self) -> Game:
        self.require_throw()
        if not self.may_bank:
            raise Refused(f"A first pass needs {self.rules.opening} points")
        seat, score = self.current, self.score + self.at_stake
        closes = self.rules.last_round and self.closer is None and score >= self.limit
        return replace(
            self,
            scores=(*self.scores[:seat], score, *self.scores[seat + 1 :]),
            turns=self.turns + 1,
            kept=(False,) * len(self.dice),
            carried=0,
            banks=(*self.banks, Bank(self.turns, self.at_stake)),
            closer=seat if closes else self.closer,
            history=extended(self.history, self._chosen(Verb.PASS)),
        )

    def require_throw(self) -> None:
        self._require_play()
        if not self.thrown:
            raise Refused("Roll the dice first")

    @property
    def _point_dice(self) -> Kept:
        return self.rules.point_dice(self.dice)

    def _showing(self, dice: Dice, carried: int, history: History[Move]) -> Game:
        """Returns the game after a throw. Its point dice are set aside, and with none the turn is over."""
        typing = BLANK in dice
        kept = (False,) * len(dice) if typing else self.rules.point_dice(dice)
        turns = self.turns if typing or any(kept) else self.turns + 1
        return replace(self, turns=turns, dice=dice, kept=kept, carried=carried, history=history)

    def _chosen(self, action: Verb) -> Chosen[Move]:
        return Chosen(self.kept, Move(action, self.kept_faces))

    def _require_play(self) -> None:
        if self.over:
            raise Refused("The game is over")
        require_typed(self.wanted)
