"""Farkle's part of a record: its rules, its limit, and its throws and choices."""

from functools import lru_cache, partial

from psion_port.files.bits import BitReader, BitWriter
from psion_port.games.codec import Field, kept_field, read_listed, read_throw, throw_field, write_fields
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import LIMITS, RULE_SETS
from psion_port.games.game import Chosen, Thrown
from psion_port.games.seats import Player

_ACTIONS = (Verb.ROLL, Verb.PASS)


def write(writer: BitWriter, game: Game) -> None:
    writer.number(4, list(RULE_SETS).index(game.rules.name), LIMITS.index(game.limit))
    steps = [_step_field(step) for step in game.history or ()]
    write_fields(writer, [*steps, kept_field(game.kept if game.thrown else ())])


def read(reader: BitReader, players: tuple[Player, ...], moves: int) -> Game:
    rules = read_listed(reader, list(RULE_SETS.values()))
    game = Game.start(players, read_listed(reader, LIMITS), rules)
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
def _step_field(step: Thrown | Chosen[Move]) -> Field:
    if isinstance(step, Thrown):
        return throw_field(step.dice)
    if not any(step.kept):
        # The first roll of a turn is no choice, and takes no room.
        return Field()
    return kept_field(step.kept).then(1, _ACTIONS.index(step.move.action))
