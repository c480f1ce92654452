"""Farkle, as shared code sees it."""

from collections.abc import Sequence
from typing import TypeGuard

from psion_port.files.bits import BitReader, BitWriter
from psion_port.games.farkle import coach, computer, habits, house, reasons, record, study, yardstick
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.rules import PLAYER_COUNTS, RULE_SETS, Rules, house_rules
from psion_port.games.game import AnyGame
from psion_port.games.kind import COSTLY_CHANCE, Decision, GameKind, Values
from psion_port.games.reason import Habit, Reason
from psion_port.games.seats import Level, Player, unnamed_players
from psion_port.games.slices import Slices
from psion_port.games.steps import Outline
from psion_port.machine.dice import Dice, Throw

_DRILL_LIMIT = 4000
# This bit of a rules' number says that the rest of it is the number of some house rules.
# House rules that fit no such number have a longer one, whose bytes are their words.
_HOUSE_BIT = 1 << 15


class FarkleKind(GameKind[Game, Move, Rules]):
    name = Game.kind
    title = "Farkle"
    rule_sets = RULE_SETS
    player_counts = PLAYER_COUNTS
    costly = COSTLY_CHANCE
    habits = habits.HABITS
    scale = 100
    unit = "%"

    def limits(self, rules: Rules) -> Sequence[int]:
        return rules.limits

    def limit_of(self, game: Game) -> int:
        return game.limit

    def rules_number(self, rules: Rules) -> int:
        if not rules.house:
            return super().rules_number(rules)
        if house.fits_number(rules.house):
            return _HOUSE_BIT | house.to_number(rules.house)
        return int.from_bytes(house.to_words(rules.house).encode())

    def numbered_rules(self, number: int) -> Rules:
        if number >> house.NUMBER_BITS:
            words = number.to_bytes((number.bit_length() + 7) // 8).decode(errors="replace")
            return house_rules(house.from_words(words))
        if number & _HOUSE_BIT:
            return house_rules(house.from_number(number - _HOUSE_BIT))
        return super().numbered_rules(number)

    def owns(self, game: AnyGame) -> TypeGuard[Game]:
        return isinstance(game, Game)

    def start(self, players: tuple[Player, ...], rules: Rules, limit: int, throw: Throw) -> Game:
        return Game.start(players, limit, rules)

    def play(self, game: Game, move: Move, throw: Throw) -> Game:
        return game.play(move, throw)

    def prepared(self, game: Game, move: Move) -> Game:
        return game.keep(game.places_of(move.keep)) if game.thrown else game

    def turn_is_new(self, game: Game) -> bool:
        return game.begun and not game.thrown

    def is_choice(self, game: Game) -> bool:
        return game.thrown

    def forced_move(self, game: Game) -> Move | None:
        return None if game.thrown else Move()

    def as_thrown(self, game: Game) -> Game:
        return game.keep(game.rules.point_dice(game.dice)) if game.thrown else game

    def think(self, game: Game) -> Slices[None]:
        return coach.think(game)

    def rank(self, game: Game) -> Sequence[tuple[Move, float]]:
        return coach.rank(game)

    def is_estimate(self, game: Game) -> bool:
        return coach.is_estimate(game)

    def explain(self, game: Game, made: Move | None = None) -> Slices[Reason]:
        return reasons.explain(game, made, self.is_estimate(game))

    def habit_of(self, mistake: Decision[Game, Move]) -> Slices[Habit]:
        return habits.habit_of(mistake.before, mistake.move, mistake.better)

    def yardstick(self, game: Game) -> dict[Level, float]:
        lost = yardstick.LOST.get(game.rules.name, {}).get(game.limit)
        return {Level.EASY: lost[0], Level.GOOD: lost[1]} if lost and len(game.players) == 2 else {}

    def outlook(self, game: Game, value: float) -> Values:
        return coach.outlook(game, value)

    def values_between_turns(self, game: Game) -> Values | None:
        if game.over:
            return tuple((seat in game.winners) / len(game.winners) for seat in range(len(game.players)))
        return None if game.thrown or game.wanted else coach.outlook(game, coach.rank(game)[0].win)

    def computer_move(self, game: Game, level: Level) -> Slices[Move]:
        return computer.think(game, level)

    def drill_game(self, rules: Rules, throw: Throw, habit: Habit | None = None) -> Game:
        return Game.start(unnamed_players(2), _DRILL_LIMIT, rules)

    def tempting_move(self, game: Game, stopping: bool) -> Slices[Move | None]:
        return study.tempting_move(game, stopping)

    def record_version(self, game: Game) -> int:
        return record.oldest_version(game)

    def write_record(self, writer: BitWriter, game: Game, version: int) -> None:
        record.write(writer, game, version)

    def read_record(self, reader: BitReader, outline: Outline) -> Game:
        return record.read(reader, outline)

    def turn_and_dice(self, game: Game) -> tuple[int, Dice]:
        return [turn.seat for turn in game.sheet].count(game.current) + 1, game.dice

    def spell(self, move: Move) -> str:
        return str(move)

    def move_fields(self, move: Move) -> object:
        return {"keep": list(move.keep), "move": str(move.action)}


KIND = FarkleKind()
