"""A game of Yahtzee for one to six, as a value. Each move makes a new one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import ClassVar, NamedTuple

from psion_port.games import Refused, sheet
from psion_port.games.game import Kept, Turn, extended, places_of, require_faces, require_typed
from psion_port.games.history import Called, Change, Chosen, Corrected, Finished, History, Skipped, Thrown
from psion_port.games.seats import Player
from psion_port.games.yahtzee import calls
from psion_port.games.yahtzee.rules import BOX_KEYS, DICE, ORIGINAL, PLAYER_COUNTS, ROLLS, Boxes, Card, Rules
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


NOT_THROWN = Hand(blanks(DICE))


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
    history: History[Game] | None = field(default=None, compare=False, repr=False)
    undone: bool = field(default=False, compare=False)
    # Its people throw real dice, so a throw may have blanks that are still to be typed.
    real: bool = False
    # The cards tell all that these two do, except in what order it happened.
    sheet: tuple[Turn, ...] = field(default=(), compare=False)
    round: int = field(default=0, compare=False)
    leavers: frozenset[int] = frozenset()
    finished: bool = False
    # Two games that have had different changes must differ, or a save would keep the wrong record.
    changes: int = 0

    @classmethod
    def start(cls, throw: Throw, players: tuple[Player, ...] = SOLO, rules: Rules = ORIGINAL) -> Game:
        waiting = cls(NOT_THROWN, (Card(),) * len(players), None, players, rules, history=History())
        return waiting.with_typed(throw(DICE))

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
        return min(self._turns_taken(self.current) + 1, self.turns)

    @property
    def begun(self) -> bool:
        return self.undone or self.hand.rolls > 1 or any(card != Card() for card in self.cards)

    @cached_property
    def over(self) -> bool:
        return self.finished or all(self.cards[seat].full for seat in sheet.playing(self))

    @property
    def winners(self) -> tuple[int, ...]:
        return sheet.best_seats(self) if self.over else ()

    @property
    def someone_is_behind(self) -> bool:
        """Says whether a latecomer, or a player who was skipped, has turns to make up."""
        unfinished = (seat for seat in sheet.playing(self) if not self.cards[seat].full)
        return any(self._turns_taken(seat) < self.round + (seat < self.current) for seat in unfinished)

    @property
    def wanted(self) -> int:
        return 0 if self.over else self.hand.dice.count(BLANK)

    @property
    def typed(self) -> Dice:
        dice, held, _ = self.hand
        return tuple(face for face, kept in zip(dice, held, strict=True) if self.wanted and face and not kept)

    @property
    def hints(self) -> list[int]:
        return [] if BLANK in self.hand.dice else self.rules.hints(self.boxes, self.hand.dice)

    @property
    def open_boxes(self) -> list[int]:
        """Returns the boxes that may take the hand."""
        return [] if self.over or self.wanted else self.rules.open_boxes(self.boxes, self.hand.dice)

    @property
    def may_call(self) -> bool:
        """Says whether a box would start a call, since a person has typed none of the faces wanted."""
        return self.real and self.wanted > 0 and not (self.typed or self.player.computer)

    def gain(self, box: int) -> int:
        """Returns what scoring the hand in this box would add. It refuses a box that may not take it."""
        self._require_play()
        return self.rules.gain(self.boxes, box, self.hand.dice)

    def with_real_dice(self, real: bool = True) -> Game:
        return replace(self, real=real)

    def with_typed(self, faces: Dice) -> Game:
        thrown = faces + blanks(self.hand.held.count(False) - len(faces))
        hand = self.hand.with_thrown(thrown)
        if BLANK in thrown:
            return self if hand == self.hand else replace(self, hand=hand)
        return replace(self, hand=hand, history=extended(self.with_typed(()), Thrown(self.current, thrown)))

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
        hand = Hand(dice, held, rolls + 1).with_thrown(blanks(DICE))
        history = extended(self, Chosen(held, Move(keep=self.hand.kept)))
        # Alone, a player may undo until the next scoring. At a table, the next player's move settles it.
        undoable = self.undoable if len(self.players) == 1 else None
        waiting = replace(self, hand=hand, undoable=undoable, history=history)
        return waiting.with_typed(throw(held.count(False)))

    def score(self, box: int, throw: Throw) -> Game:
        self._require_play()
        points = self.gain(box) + self.rules.extra(self.boxes, self.hand.dice)
        game = replace(
            self._with_turn(box, points), history=extended(self, Chosen(self.hand.held, Move(box)))
        )
        if game.over:
            return replace(game, undoable=None)
        undoable = None if self.player.computer else Scoring(box, self.hand, self.current)
        return replace(game._next_turn(), undoable=undoable).with_typed(throw(DICE))

    def undo(self) -> Game:
        """Takes back the last scoring, as the original does. Real dice have `games/undo.py` instead."""
        if self.over:
            raise Refused("No undo once the game is over")
        if self.undoable is None:
            settled = len(self.players) > 1 and any(card != Card() for card in self.cards)
            raise Refused("No undo once the next player has moved" if settled else "Nothing to undo")
        for before, step in self.history.backwards() if self.history else ():
            if isinstance(step, Chosen) and step.move.box is not None:
                return replace(before, undoable=None, undone=True)
        box, hand, seat = self.undoable
        cards = self._with_card(seat, self.rules.unscored(self.cards[seat], box, hand.dice))
        return Game(hand, cards, None, self.players, self.rules, seat, undone=True)

    def changed(self, change: Change) -> Game:
        sheet.require_allowed(self, change, PLAYER_COUNTS[-1])
        before = self.with_typed(()) if self.wanted else self
        game = before._after(change)
        if game.over and not self.over:
            game = replace(game, hand=NOT_THROWN)
        elif not game.over and (self.over or isinstance(change, Called) or not game._has_turns(game.current)):
            game = game._next_turn()
        return replace(game, undoable=None, changes=self.changes + 1, history=extended(before, change))

    def _after(self, change: Change) -> Game:
        match change:
            case Called(points, box):
                return self._with_turn(calls.require_possible(self.rules, self.card, box, points), points)
            case Corrected(place):
                turns, seat = sheet.corrected(self, change), self.sheet[place].seat
                card = calls.card_of(self.rules, [turn for turn in turns if turn.seat == seat])
                return replace(self, sheet=turns, cards=self._with_card(seat, card))
            case Skipped():
                if (game := self._passed_on()).current == self.current:
                    raise Refused("Nobody else has a turn to take")
                return game
            case Finished():
                return replace(self, finished=True)
        players, leavers = sheet.reseated(self, change)
        cards = self.cards + (Card(),) * (len(players) - len(self.cards))
        return replace(self, players=players, leavers=leavers, cards=cards)

    def _with_turn(self, box: int, points: int) -> Game:
        cards = self._with_card(self.current, calls.with_points(self.rules, self.card, box, points))
        return replace(self, cards=cards, sheet=(*self.sheet, Turn(self.round, self.current, points, box)))

    def _next_turn(self) -> Game:
        """Returns the game with the next turn's dice blank. A player who is behind goes again."""
        if self._has_turns(self.current) and self._turns_taken(self.current) <= self.round:
            return replace(self, hand=NOT_THROWN)
        return self._passed_on()

    def _passed_on(self) -> Game:
        round_, seat = next(
            turn for turn in sheet.seats_after(self, self.current) if self._has_turns(turn[1])
        )
        return replace(self, hand=NOT_THROWN, current=seat, round=round_)

    def _has_turns(self, seat: int) -> bool:
        return seat not in self.leavers and not self.cards[seat].full

    def _turns_taken(self, seat: int) -> int:
        boxes = self.cards[seat].boxes
        return self.rules.turns(boxes) - boxes.count(None)

    def _with_card(self, seat: int, card: Card) -> tuple[Card, ...]:
        return (*self.cards[:seat], card, *self.cards[seat + 1 :])

    def _require_play(self) -> None:
        if self.over:
            raise Refused("The game is over")
        require_typed(self.wanted)
