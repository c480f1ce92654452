"""A game of Farkle as a value. Each move makes a new one."""

from __future__ import annotations

from typing import NamedTuple

from psion_port.games.farkle import rules
from psion_port.games.farkle.rules import Kept
from psion_port.games.refusal import Refused
from psion_port.machine.dice import Dice, Throw


class Player(NamedTuple):
    name: str
    computer: bool = False
    score: int = 0


class Bank(NamedTuple):
    turn: int
    points: int


class Game(NamedTuple):
    players: tuple[Player, ...]
    limit: int
    # Turns finished so far, by all players.
    turns: int = 0
    # The last throw. It stays up after a farkle or a pass, with nothing kept.
    dice: Dice = ()
    kept: Kept = ()
    # Points from this turn's earlier throws. After a farkle, the points that it lost.
    carried: int = 0
    banks: tuple[Bank, ...] = ()

    @property
    def winner(self) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.score >= self.limit), None)

    @property
    def current(self) -> int:
        """The seat to move, or the winner's."""
        return self.turns % len(self.players) if self.winner is None else self.previous

    @property
    def previous(self) -> int:
        return (self.turns - 1) % len(self.players)

    @property
    def player(self) -> Player:
        return self.players[self.current]

    @property
    def thrown(self) -> bool:
        """Whether the turn is under way, with point dice set aside."""
        return any(self.kept)

    @property
    def farkled(self) -> bool:
        return bool(self.dice) and not rules.points(self.dice)

    @property
    def roll_points(self) -> int:
        return rules.points(rules.faces_of(self.dice, self.kept))

    @property
    def at_stake(self) -> int:
        return self.carried + self.roll_points if self.thrown else 0

    @property
    def left(self) -> int:
        return rules.dice_left(len(self.dice), sum(self.kept)) if self.thrown else rules.DICE

    @property
    def may_bank(self) -> bool:
        return self.thrown and (self.player.score > 0 or self.at_stake >= rules.OPENING)

    def roll(self, throw: Throw) -> Game:
        self._require_play()
        dice = throw(self.left)
        kept = rules.point_dice(dice)
        turns = self.turns if any(kept) else self.turns + 1
        return self._replace(turns=turns, dice=dice, kept=kept, carried=self.at_stake)

    def pick(self, place: int) -> Game:
        """Returns a point die to be thrown again, or takes it back."""
        self.require_throw()
        if place >= len(self.dice):
            raise Refused(f"There is no die {place + 1} in this throw")
        if not rules.point_dice(self.dice)[place]:
            raise Refused(f"Die {place + 1} is not a point die")
        kept = rules.picked(self.dice, self.kept, place)
        if not any(kept):
            raise Refused("One point die must stay")
        return self._replace(kept=kept)

    def bank(self) -> Game:
        self.require_throw()
        if not self.may_bank:
            raise Refused(f"A first pass needs {rules.OPENING} points")
        players = list(self.players)
        players[self.current] = self.player._replace(score=self.player.score + self.at_stake)
        return self._replace(
            players=tuple(players),
            turns=self.turns + 1,
            kept=(False,) * len(self.dice),
            carried=0,
            banks=(*self.banks, Bank(self.turns, self.at_stake)),
        )

    def require_throw(self) -> None:
        self._require_play()
        if not self.thrown:
            raise Refused("Roll the dice first")

    def _require_play(self) -> None:
        if self.winner is not None:
            raise Refused("The game is over")
