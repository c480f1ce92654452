"""Yahtzee, as shared code sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeGuard

from psion_port.files.bits import BitReader, BitWriter
from psion_port.games.game import AnyGame
from psion_port.games.history import Chosen, Thrown
from psion_port.games.kind import Decision, GameKind, Values
from psion_port.games.reason import Habit, Reason
from psion_port.games.seats import Level, Player, unnamed_players
from psion_port.games.slices import Slices
from psion_port.games.steps import Outline
from psion_port.games.yahtzee import coach, computer, endgame, habits, reasons, record, study
from psion_port.games.yahtzee.game import NONE_HELD, Game, Move
from psion_port.games.yahtzee.rules import BOX_NAMES, PLAYER_COUNTS, ROLLS, RULE_SETS, Rules
from psion_port.machine.dice import Dice, Throw

# The mean points that Easy and Good lose in a game, as docs/perfect-play.md measures them.
_LOST = {"original": (79.0, 30.4), "boxed": (76.1, 32.1)}


class YahtzeeKind(GameKind[Game, Move, Rules]):
    name = Game.kind
    title = "Yahtzee"
    rule_sets = RULE_SETS
    player_counts = PLAYER_COUNTS
    has_bonus = True
    costly = 2.0
    habits = habits.HABITS

    def owns(self, game: AnyGame) -> TypeGuard[Game]:
        return isinstance(game, Game)

    def start(self, players: tuple[Player, ...], rules: Rules, limit: int, throw: Throw) -> Game:
        return Game.start(throw, players, rules)

    def play(self, game: Game, move: Move, throw: Throw) -> Game:
        return game.play(move, throw)

    def prepared(self, game: Game, move: Move) -> Game:
        return game.keep(game.hand.places_of(move.keep)) if move.box is None else game

    def turn_is_new(self, game: Game) -> bool:
        return game.hand.rolls == 1 and not game.hand.kept

    def as_judged(self, before: Game, move: Move) -> Game:
        """Treats a real turn's only typed throw as its last roll, since earlier ones need not be typed."""
        if before.real and move.box is not None and before.hand.rolls == 1 and not before.player.computer:
            return replace(before, hand=before.hand._replace(rolls=ROLLS))
        return before

    def earned_bonus(self, game: Game, seat: int) -> bool:
        return game.rules.bonus(game.cards[seat].boxes) > 0

    def labels(self, game: Game) -> list[str]:
        return ["undo"] if game.undone else []

    def as_thrown(self, game: Game) -> Game:
        roll = _last_roll(game)
        return game.keep(roll.kept if roll else NONE_HELD)

    def think(self, game: Game) -> Slices[None]:
        return coach.think(game)

    def rank(self, game: Game) -> Sequence[tuple[Move, float]]:
        return coach.rank(game)

    def thinks_long(self, game: Game) -> bool:
        return endgame.has_begun(game)

    def win_chances(self, game: Game) -> Mapping[Move, float] | None:
        return coach.win_chances(game)

    def explain(self, game: Game, made: Move | None = None) -> Slices[Reason]:
        return reasons.explain(game, made)

    def habit_of(self, mistake: Decision[Game, Move]) -> Slices[Habit]:
        yield from coach.think(mistake.before)
        return habits.habit_of(mistake.before, mistake.move, mistake.better)

    def yardstick(self, game: Game) -> dict[Level, float]:
        return dict(zip((Level.EASY, Level.GOOD), _LOST.get(game.rules.name, ()), strict=False))

    def outlook(self, game: Game, value: float) -> Values:
        values = list(_values_of_cards(game))
        values[game.current] = value
        return tuple(values)

    def values_between_turns(self, game: Game) -> Values | None:
        return _values_of_cards(game) if game.over or _opens_a_turn(game) else None

    def computer_move(self, game: Game, level: Level) -> Slices[Move]:
        return computer.think(game, level)

    def drill_game(self, rules: Rules, throw: Throw, habit: Habit | None = None) -> Game:
        return Game.start(throw, unnamed_players(2 if habit == habits.RACE else 1), rules)

    def tempting_move(self, game: Game, stopping: bool) -> Slices[Move | None]:
        return study.tempting_move(game, stopping)

    def write_record(self, writer: BitWriter, game: Game, version: int) -> None:
        record.write(writer, game, version)

    def read_record(self, reader: BitReader, outline: Outline) -> Game:
        return record.read(reader, outline)

    def turn_and_dice(self, game: Game) -> tuple[int, Dice]:
        return game.turn, game.hand.dice

    def spell_place(self, game: Game) -> str:
        return f"turn {game.turn} roll {game.hand.rolls}"

    def spell(self, move: Move) -> str:
        if move.box is not None:
            return BOX_NAMES[move.box]
        return str(move) if move.keep else "keep none"

    def move_fields(self, move: Move) -> object:
        return str(move)


def _opens_a_turn(game: Game) -> bool:
    if game.real and game.history:
        # `as_judged` may have changed the count of rolls, which the game before its throw still has.
        throws = (before for before, step in game.history.backwards() if isinstance(step, Thrown))
        game = game if game.wanted else next(throws)
    return game.hand.rolls == 1


def _last_roll(game: Game) -> Chosen | None:
    """Returns the choice that led to this hand, or None on a turn's first roll."""
    steps = game.history.backwards() if game.history and game.hand.rolls > 1 else ()
    return next((step for _, step in steps if isinstance(step, Chosen)), None)


def _values_of_cards(game: Game) -> Values:
    """Returns each seat's value without regard to the dice, which are already thrown when a turn begins."""
    return tuple(coach.expected_final(game.rules, card) for card in game.cards)


KIND = YahtzeeKind()
