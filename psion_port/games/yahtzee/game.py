"""A game of Yahtzee for one to six, as a value. Each move makes a new one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import ClassVar, NamedTuple

from psion_port.games import Refused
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
from psion_port.games.yahtzee.rules import BOX_KEYS, DICE, ORIGINAL, ROLLS, Boxes, Card, Rules
from psion_port.machine.dice import BLANK, Dice, Throw, blanks

NONE_HELD = (False,) * DICE
SOLO = (Player("Player 1"),)


class Move(NamedTuple):
    """A move is a box to score, or else the faces to keep for another roll, ascending."""

    box: int | None = None
    keep: Dice = ()

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.keep))}".rstrip() if self.box is None else BOX_KEYS[self.box]


class Hand(NamedTuple):
    dice: Dice
    held: Kept = NONE_HELD
    rolls: int = 1

    @property
    def kept(self) -> Dice:
        return tuple(sorted(compress(self.dice, self.held)))

    def with_thrown(self, thrown: Dice) -> Hand:
        """Returns the hand with these faces on the dice that are not held."""
        fresh = iter(thrown)
        dice = tuple(face if held else next(fresh) for face, held in zip(self.dice, self.held, strict=True))
        return self._replace(dice=dice)

    def places_of(self, faces: Dice) -> Kept:
        """Returns which dice show these faces. Of equal dice, those already held come first."""
        return places_of(faces, self.dice, self.held)


class Scoring(NamedTuple):
    box: int
    hand: Hand
    seat: int = 0


@dataclass(frozen=True)
class Game:
    """`start` begins a game. One that is built from its fields is a bare position, with no history."""

    kind: ClassVar[str] = "yahtzee"

    hand: Hand
    cards: tuple[Card, ...] = (Card(),)
    undoable: Scoring | None = None
    players: tuple[Player, ...] = SOLO
    rules: Rules = ORIGINAL
    # The seat to move. At the end, the one that moved last.
    current: int = 0
    history: History[Move] = field(default=None, compare=False, repr=False)
    undone: bool = field(default=False, compare=False)
    # Its people throw real dice, so a throw may have blanks that are still to be typed.
    real: bool = False

    @classmethod
    def start(cls, throw: Throw, players: tuple[Player, ...] = SOLO, rules: Rules = ORIGINAL) -> Game:
        dice = throw(DICE)
        return cls(Hand(dice), (Card(),) * len(players), None, players, rules, history=(Thrown(0, dice),))

    @property
    def player(self) -> Player:
        return self.players[self.current]

    @property
    def card(self) -> Card:
        return self.cards[self.current]

    @property
    def boxes(self) -> Boxes:
        return self.card.boxes

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.rules.total, self.cards))

    @property
    def total(self) -> int:
        return self.scores[self.current]

    @property
    def filled(self) -> int:
        return len(self.boxes) - self.boxes.count(None)

    @property
    def turns(self) -> int:
        """Returns how many turns the player to move has in all, as far as is known."""
        return self.rules.turns(self.boxes)

    @property
    def turn(self) -> int:
        """Returns which turn this is for the player to move, from 1."""
        return min(self.turns - self.boxes.count(None) + 1, self.turns)

    @property
    def begun(self) -> bool:
        return self.undone or self.hand.rolls > 1 or any(card != Card() for card in self.cards)

    @cached_property
    def over(self) -> bool:
        return all(card.full for card in self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if self.over else ()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @property
    def wanted(self) -> int:
        return self.hand.dice.count(BLANK)

    @property
    def typed(self) -> Dice:
        return tuple(
            face for face, held in zip(self.hand.dice, self.hand.held, strict=True) if face and not held
        )

    @property
    def hints(self) -> list[int]:
        return [] if self.wanted else self.rules.hints(self.boxes, self.hand.dice)

    @property
    def open_boxes(self) -> list[int]:
        """Returns the boxes that may take the hand."""
        return [] if self.over or self.wanted else self.rules.open_boxes(self.boxes, self.hand.dice)

    def gain(self, box: int) -> int:
        """Returns what scoring the hand in this box would add. It refuses a box that may not take it."""
        self._require_play()
        return self.rules.gain(self.boxes, box, self.hand.dice)

    def with_real_dice(self, real: bool = True) -> Game:
        return replace(self, real=real)

    def with_typed(self, faces: Dice) -> Game:
        thrown = faces + blanks(self.hand.held.count(False) - len(faces))
        return replace(self, hand=self.hand.with_thrown(thrown), history=rethrown(self.history, thrown))

    def unthrown(self) -> Game:
        # Dice may have been marked since, so the last roll tells which ones stayed.
        roll = self.history[-2] if self.history and self.hand.rolls > 1 else None
        held = roll.kept if isinstance(roll, Chosen) else NONE_HELD
        return replace(self, hand=self.hand._replace(held=held)).with_typed(())

    def keep(self, kept: Kept) -> Game:
        self._require_play()
        return self if kept == self.hand.held else replace(self, hand=self.hand._replace(held=kept))

    def mark(self, die: int) -> Game:
        return self.keep(tuple(held != (place == die) for place, held in enumerate(self.hand.held)))

    def play(self, move: Move, throw: Throw) -> Game:
        if move.box is not None:
            return self.score(move.box, throw)
        require_faces(move.keep, self.hand.dice)
        return self.keep(self.hand.places_of(move.keep)).roll(throw)

    def roll(self, throw: Throw) -> Game:
        self._require_play()
        dice, held, rolls = self.hand
        if rolls == ROLLS:
            raise Refused("No rolls left: choose a category, A to M")
        if all(held):
            raise Refused("All dice are marked: unmark one, or choose a category")
        thrown = throw(held.count(False))
        hand = Hand(dice, held, rolls + 1).with_thrown(thrown)
        history = extended(
            self.history, Chosen(held, Move(keep=self.hand.kept)), Thrown(self.current, thrown)
        )
        # Alone, a player may undo until the next scoring. At a table, the next player's move settles it.
        undoable = self.undoable if len(self.players) == 1 else None
        return replace(self, hand=hand, undoable=undoable, history=history)

    def score(self, box: int, throw: Throw) -> Game:
        self._require_play()
        cards = self._with_card(self.current, self.rules.scored(self.card, box, self.hand.dice))
        history = extended(self.history, Chosen(self.hand.held, Move(box)))
        following = (seat % len(cards) for seat in range(self.current + 1, self.current + len(cards) + 1))
        seat = next((seat for seat in following if not cards[seat].full), None)
        if seat is None:
            return replace(self, cards=cards, undoable=None, history=history)
        dice = throw(DICE)
        undoable = None if self.player.computer else Scoring(box, self.hand, self.current)
        history = extended(history, Thrown(seat, dice))
        return replace(self, hand=Hand(dice), cards=cards, undoable=undoable, current=seat, history=history)

    def undo(self) -> Game:
        if self.over:
            raise Refused("No undo once the game is over")
        if self.undoable is None:
            settled = len(self.players) > 1 and any(card != Card() for card in self.cards)
            raise Refused("No undo once the next player has moved" if settled else "Nothing to undo")
        box, hand, seat = self.undoable
        cards = self._with_card(seat, self.rules.unscored(self.cards[seat], box, hand.dice))
        # The scoring and each roll since are two steps: a choice, and the throw that followed it.
        history = self.history and self.history[: -2 * self.hand.rolls]
        return Game(hand, cards, None, self.players, self.rules, seat, history, undone=True)

    def _with_card(self, seat: int, card: Card) -> tuple[Card, ...]:
        return (*self.cards[:seat], card, *self.cards[seat + 1 :])

    def _require_play(self) -> None:
        if self.over:
            raise Refused("The game is over")
        require_typed(self.wanted)
