"""Farkle's part of a record: its rules, its limit, and its choices."""

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games.codec import BitField, kept_field, read_listed
from psion_port.games.farkle import house
from psion_port.games.farkle.game import Game, Verb
from psion_port.games.farkle.rules import ALL_LIMITS, LIMITS, RULE_SETS, house_rules
from psion_port.games.history import Chosen
from psion_port.games.steps import Outline, read_steps, write_steps
from psion_port.machine.dice import blanks

_ACTIONS = (Verb.ROLL, Verb.PASS)
# From this version, house rules are stored as words and not as a number.
_HOUSE_IN_WORDS = 3


def oldest_version(game: Game) -> int:
    """Returns the first version of the record that had this game's rules and limit."""
    if game.rules.house and not house.fits_number(game.rules.house):
        return _HOUSE_IN_WORDS
    return 2 if game.rules.house or game.limit not in LIMITS else 1


def write(writer: BitWriter, game: Game, version: int) -> None:
    writer.number(4, list(RULE_SETS).index(game.rules.name), ALL_LIMITS.index(game.limit))
    if game.rules.house and version >= _HOUSE_IN_WORDS:
        house.write(writer, game.rules.house)
    elif game.rules.house:
        writer.number(house.NUMBER_BITS, house.to_number(game.rules.house))
    write_steps(writer, game.history, version, _choice_field)
    kept_field(game.kept if game.thrown else ()).write(writer)


def read(reader: BitReader, outline: Outline) -> Game:
    rules, limit = read_listed(reader, list(RULE_SETS.values())), read_listed(reader, ALL_LIMITS)
    if rules.house and outline.version >= _HOUSE_IN_WORDS:
        rules = house_rules(house.read(reader))
    elif rules.house:
        rules = house_rules(house.from_number(reader.number(house.NUMBER_BITS)))
    require(limit in rules.limits and outline.day is None)
    start = Game.start(outline.players, limit, rules).with_real_dice(outline.real)
    game = read_steps(reader, start, outline, _choose)
    return game.keep(reader.flags(len(game.dice))) if game.thrown else game


def _choice_field(step: Chosen) -> BitField:
    if not any(step.kept):
        # The first roll of a turn is no choice, and takes no room.
        return BitField()
    return kept_field(step.kept).then(1, _ACTIONS.index(step.move.action))


def _choose(reader: BitReader, game: Game) -> Game:
    if not game.thrown:
        return game.roll(blanks)
    game = game.keep(reader.flags(len(game.dice)))
    return game.bank() if reader.choice(1, _ACTIONS) == Verb.PASS else game.roll(blanks)
