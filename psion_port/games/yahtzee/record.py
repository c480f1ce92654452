"""Yahtzee's part of a record: its rules, its undo, and its throws and choices."""

from dataclasses import replace
from datetime import date
from functools import lru_cache, partial

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games.codec import BitField, kept_field, read_listed, read_throw, throw_field, write_fields
from psion_port.games.game import Chosen, Thrown
from psion_port.games.seats import Player
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import BOXES, DICE, RULE_SETS

# None stands for a roll.
_BOXES = (None, *BOXES)


def write(writer: BitWriter, game: Game) -> None:
    writer.number(4, list(RULE_SETS).index(game.rules.name))
    writer.number(1, game.undone, game.undoable is not None)
    steps = [_step_field(step) for step in game.history or ()]
    write_fields(writer, [*steps, kept_field(() if game.over else game.hand.held)])


def read(reader: BitReader, players: tuple[Player, ...], moves: int, day: date | None) -> Game:
    rules = read_listed(reader, list(RULE_SETS.values()))
    undone, undoable = reader.flags(2)
    throw = partial(read_throw, reader)
    game = Game.start(throw, players, rules)
    require(day is None or game == daily.start(day, players[0]))
    for _ in range(moves):
        before = game.keep(reader.flags(DICE))
        move = Move(reader.choice(4, _BOXES), before.hand.kept)
        game = before.roll(throw) if move.box is None else before.score(move.box, throw)
        require(day is None or game == before.play(move, daily.throw_after(day, before, move)))
    if not game.over:
        game = game.keep(reader.flags(DICE))
    # An undo leaves nothing more to undo, which the moves alone do not tell.
    return replace(game, undone=undone, undoable=game.undoable if undoable else None)


# A game in progress is written again after every move.
@lru_cache(2048)
def _step_field(step: Thrown | Chosen[Move]) -> BitField:
    if isinstance(step, Thrown):
        return throw_field(step.dice)
    return kept_field(step.kept).then(4, _BOXES.index(step.move.box))
