"""Yahtzee's part of a record: its rules, its undo, and its choices."""

from dataclasses import replace

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games.codec import BitField, kept_field, read_listed
from psion_port.games.history import Chosen
from psion_port.games.steps import Outline, read_steps, write_steps
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.rules import BOXES, DICE, RULE_SETS
from psion_port.machine.dice import blanks

# None stands for a roll.
_BOXES = (None, *BOXES)


def write(writer: BitWriter, game: Game, version: int) -> None:
    writer.number(4, list(RULE_SETS).index(game.rules.name))
    writer.number(1, game.undone, game.undoable is not None)
    write_steps(writer, game.history, version, _choice_field)
    kept_field(() if game.over else game.hand.held).write(writer)


def read(reader: BitReader, outline: Outline) -> Game:
    rules = read_listed(reader, list(RULE_SETS.values()))
    undone, undoable = reader.flags(2)
    start = Game.start(blanks, outline.players, rules).with_real_dice(outline.real)
    game = read_steps(reader, start, outline, _choose)
    require(outline.day is None or daily.is_game_of(outline.day, game))
    if not game.over:
        game = game.keep(reader.flags(DICE))
    # An undo leaves nothing more to undo, which the moves alone do not tell.
    return replace(game, undone=undone, undoable=game.undoable if undoable else None)


def _choice_field(step: Chosen) -> BitField:
    return kept_field(step.kept).then(4, _BOXES.index(step.move.box))


def _choose(reader: BitReader, game: Game) -> Game:
    game, box = game.keep(reader.flags(DICE)), reader.choice(4, _BOXES)
    return game.roll(blanks) if box is None else game.score(box, blanks)
