"""A game of Farkle as a value. Each move makes a new one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, NamedTuple

from psion_port.games import Refused, sheet
from psion_port.games.farkle.rules import DICE, ORIGINAL, PLAYER_COUNTS, STEP, Rules, dice_left, faces_of
from psion_port.games.game import Kept, Turn, extended, places_of, require_faces, require_typed
from psion_port.games.history import Called, Change, Chosen, Corrected, Finished, History, Skipped, Thrown
from psion_port.games.seats import Player
from psion_port.machine.dice import BLANK, Dice, Throw, blanks

# No turn may be called for more than this, nor a penalty.
MOST_CALLED = 50_000


class Verb(StrEnum):
    ROLL = "roll"
    PASS = "pass"


class Move(NamedTuple):
    """A move is the faces to set aside, ascending, and what to do then. A turn's first roll keeps none."""

    action: Verb = Verb.ROLL
    keep: Dice = ()

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.keep))} {self.action}" if self.keep else str(self.action)


@dataclass(frozen=True)
class Game:
    """`start` begins a game. One that is built from its fields is a bare position, with no history."""

    kind: ClassVar[str] = "farkle"
    players: tuple[Player, ...]
    limit: int
    scores: tuple[int, ...]
    # The seat whose turn it is, or would be if the game went on.
    to_move: int = 0
    # The last throw. It stays up after a farkle or a pass, with nothing kept.
    dice: Dice = ()
    kept: Kept = ()
    # Points from this turn's earlier throws. After a farkle, the points that it lost.
    carried: int = 0
    sheet: tuple[Turn, ...] = field(default=(), hash=False)
    rules: Rules = ORIGINAL
    # The seat that first banked the limit, and the round in which it did.
    closer: int | None = None
    closing_round: int = -1
    round: int = 0
    leavers: frozenset[int] = frozenset()
    finished: bool = False
    # Two games that have had different changes must differ, or a save would keep the wrong record.
    changes: int = 0
    history: History[Game] | None = field(default=None, compare=False, repr=False)
    # Its people throw real dice, so a throw may have blanks that are still to be typed.
    real: bool = False

    @classmethod
    def start(cls, players: tuple[Player, ...], limit: int, rules: Rules = ORIGINAL) -> Game:
        return cls(players, limit, (0,) * len(players), rules=rules, history=History())

    @property
    def begun(self) -> bool:
        return bool(self.dice or self.sheet)

    @property
    def over(self) -> bool:
        if self.finished or len(self.players) - len(self.leavers) == 1:
            return True
        if self.closer is None:
            return False
        return not self.rules.last_round or self._is_too_late(self.round, self.to_move)

    @property
    def leader(self) -> int:
        """Returns the seat that is winning. Of equal scores past the limit, the first reached leads."""
        if self.closer is not None and not self.rules.last_round:
            return self.closer
        return min(sheet.best_seats(self), key=lambda seat: (seat - (self.closer or 0)) % len(self.players))

    @property
    def winner(self) -> int | None:
        return self.leader if self.over else None

    @property
    def winners(self) -> tuple[int, ...]:
        """Returns the winner. Only a game that was finished before anyone reached the limit can be tied."""
        if not self.over:
            return ()
        return sheet.best_seats(self) if self.closer is None else (self.leader,)

    @property
    def last_round(self) -> bool:
        return self.closer is not None and not self.over

    @property
    def to_beat(self) -> int | None:
        """Returns the best score during the last round, and None before it."""
        return self.scores[self.leader] if self.last_round else None

    @property
    def current(self) -> int:
        """Returns the seat to move, or the winner's."""
        return self.leader if self.over else self.to_move

    @property
    def still_to_play(self) -> list[int]:
        """Returns the rivals who will have another turn, in order."""
        later = sheet.seats_after(self, self.to_move)
        return [
            seat for round_, seat in later if seat != self.to_move and not self._is_too_late(round_, seat)
        ]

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
        return tuple(filter(None, self.dice)) if self.wanted else ()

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
    def least_pass(self) -> int:
        """Returns the fewest points that the player to move may bank, or 0 if any will do."""
        return self.rules.least_pass(self._ever_banked)

    @property
    def pass_needs(self) -> str:
        """Says what `least_pass` asks, as in "A first pass needs 500"."""
        return self.rules.pass_needs(self._ever_banked)

    @property
    def may_bank(self) -> bool:
        return self.thrown and self.at_stake >= self.least_pass

    @property
    def wins_by_passing(self) -> bool:
        """Says whether a pass would end the game, with this player the winner."""
        if not self.may_bank:
            return False
        if not self.rules.last_round:
            return self.score + self.at_stake >= self.limit
        last_to_play = self.last_round and not self.still_to_play
        return last_to_play and self.score + self.at_stake > self.scores[self.leader]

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
        history, dice = extended(self, self._chosen(Verb.ROLL)), throw(self.left)
        count = len(dice)
        waiting = replace(
            self, dice=blanks(count), kept=(False,) * count, carried=self.at_stake, history=history
        )
        return waiting.with_typed(dice)

    def with_real_dice(self, real: bool = True) -> Game:
        return replace(self, real=real)

    def with_typed(self, faces: Dice) -> Game:
        """Gives faces to the throw. With its last, the point dice are set aside, or else the turn is over."""
        dice = faces + blanks(len(self.dice) - len(faces))
        if BLANK in dice:
            return self if dice == self.dice else replace(self, dice=dice)
        history = extended(self.with_typed(()), Thrown(self.to_move, dice))
        game = replace(self, dice=dice, kept=self.rules.point_dice(dice), history=history)
        return game if game.thrown else game._with_turn(0)

    def bank(self) -> Game:
        self.require_throw()
        if not self.may_bank:
            raise Refused(f"{self.pass_needs} points")
        history = extended(self, self._chosen(Verb.PASS))
        return replace(
            self._with_turn(self.at_stake), kept=(False,) * len(self.dice), carried=0, history=history
        )

    def changed(self, change: Change) -> Game:
        sheet.require_allowed(self, change, PLAYER_COUNTS[-1])
        before = self.with_typed(()) if self.wanted else self
        game = before._after(change)
        if game.to_move in game.leavers:
            game = game._passed_on()
        # Dice stay on the table only for as long as the turn that threw them goes on.
        same_turn = (game.round, game.to_move) == (self.round, self.to_move) and not game.over
        if not (same_turn and (self.thrown or self.wanted)):
            game = replace(game, dice=(), kept=(), carried=0)
        return replace(game, changes=self.changes + 1, history=extended(before, change))

    def rescored(self) -> Game:
        """Returns the game with its totals and its last round worked out again from the sheet."""
        scores, closer, closing_round = [0] * len(self.players), None, -1
        for round_, seat, points, _ in self.sheet:
            scores[seat] += points
            if closer is None and scores[seat] >= self.limit and seat not in self.leavers:
                closer, closing_round = seat, round_
        return replace(self, scores=tuple(scores), closer=closer, closing_round=closing_round)

    def require_throw(self) -> None:
        self._require_play()
        if not self.thrown:
            raise Refused("Roll the dice first")

    @property
    def _point_dice(self) -> Kept:
        return self.rules.point_dice(self.dice)

    @property
    def _ever_banked(self) -> int:
        """Returns a score that is above 0 if the player to move has opened, even after a penalty."""
        return self.score if self.score > 0 else _banked(self.sheet, self.current)

    def _is_too_late(self, round_: int, seat: int) -> bool:
        """Says whether this turn would come after the last round."""
        return self.closer is not None and (round_, seat) >= (self.closing_round + 1, self.closer)

    def _after(self, change: Change) -> Game:
        match change:
            case Called(box=int()) | Corrected(box=int()):
                raise Refused("Farkle has no categories")
            case Called(points):
                self._require_possible(points, self._ever_banked)
                return self._with_turn(points)
            case Corrected(place, points):
                self._require_possible(points, _banked(self.sheet[:place], self.sheet[place].seat))
                return replace(self, sheet=sheet.corrected(self, change)).rescored()
            case Skipped():
                return self._passed_on()
            case Finished():
                return replace(self, finished=True)
        players, leavers = sheet.reseated(self, change)
        return replace(self, players=players, leavers=leavers).rescored()

    def _require_possible(self, points: int, banked_before: int) -> None:
        if points % STEP:
            raise Refused(f"Points come in steps of {STEP}")
        if abs(points) > MOST_CALLED:
            raise Refused(f"No turn is worth over {MOST_CALLED:,}")
        if 0 < points < self.rules.least_pass(banked_before):
            raise Refused(f"{self.rules.pass_needs(banked_before)} points")

    def _with_turn(self, points: int) -> Game:
        """Returns the game once the player to move has ended a turn with these points."""
        seat, score = self.to_move, self.scores[self.to_move] + points
        closes = self.closer is None and score >= self.limit
        next_round, next_seat = next(sheet.seats_after(self, seat))
        return replace(
            self,
            scores=(*self.scores[:seat], score, *self.scores[seat + 1 :]),
            sheet=(*self.sheet, Turn(self.round, seat, points)),
            closer=seat if closes else self.closer,
            closing_round=self.round if closes else self.closing_round,
            round=next_round,
            to_move=next_seat,
        )

    def _passed_on(self) -> Game:
        next_round, next_seat = next(sheet.seats_after(self, self.to_move))
        return replace(self, round=next_round, to_move=next_seat)

    def _chosen(self, action: Verb) -> Chosen:
        return Chosen(self.kept, Move(action, self.kept_faces))

    def _require_play(self) -> None:
        if self.over:
            raise Refused("The game is over")
        require_typed(self.wanted)


def _banked(turns: tuple[Turn, ...], seat: int) -> int:
    """Returns what a player has banked in these turns, leaving out penalties."""
    return sum(turn.points for turn in turns if turn.points > 0 and turn.seat == seat)
