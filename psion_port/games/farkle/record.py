"""Farkle's part of a record: its rules, its limit, and its throws and choices."""

from functools import lru_cache, partial

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games.codec import BitField, kept_field, read_listed, read_throw, throw_field, write_fields
from psion_port.games.farkle import house
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import ALL_LIMITS, LIMITS, RULE_SETS, house_rules
from psion_port.games.game import Chosen, Thrown
from psion_port.games.seats import Player

_ACTIONS = (Verb.ROLL, Verb.PASS)


def oldest_version(game: Game) -> int:
    """Returns the first version of the record that had this game's rules and limit."""
    return 2 if game.rules.house or game.limit not in LIMITS else 1


def write(writer: BitWriter, game: Game) -> None:
    writer.number(4, list(RULE_SETS).index(game.rules.name), ALL_LIMITS.index(game.limit))
    if game.rules.house:
        writer.number(house.NUMBER_BITS, house.to_number(game.rules.house))
    steps = [_step_field(step) for step in game.history or ()]
    write_fields(writer, [*steps, kept_field(game.kept if game.thrown else ())])


def read(reader: BitReader, players: tuple[Player, ...], moves: int) -> Game:
    rules, limit = read_listed(reader, list(RULE_SETS.values())), read_listed(reader, ALL_LIMITS)
    if rules.house:
        rules = house_rules(house.from_number(reader.number(house.NUMBER_BITS)))
    require(limit in rules.limits)
    game = Game.start(players, limit, rules)
    throw = partial(read_throw, reader)
    for _ in range(moves):
        action = Verb.ROLL
        if game.thrown:
            game = game.keep(reader.flags(len(game.dice)))
            action = reader.choice(1, _ACTIONS)
        game = game.bank() if action == Verb.PASS else game.roll(throw)
    return game.keep(reader.flags(len(game.dice))) if game.thrown else game


# A game in progress is written again after every move.
@lru_cache(4096)
def _step_field(step: Thrown | Chosen[Move]) -> BitField:
    if isinstance(step, Thrown):
        return throw_field(step.dice)
    if not any(step.kept):
        # The first roll of a turn is no choice, and takes no room.
        return BitField()
    return kept_field(step.kept).then(1, _ACTIONS.index(step.move.action))
