"""All that Farkle remembers, and the bytes of farkle.ini that hold it."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from psion_port.apps.shared import arrivals, recording
from psion_port.apps.shared import saved as shared
from psion_port.apps.shared.saved import OWNER_LENGTH, Play, read_marks, write_marks
from psion_port.apps.shared.seating import Seating, read_names, write_names
from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.files.format import BitFormat
from psion_port.games.farkle import house, rules
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import Rules
from psion_port.games.game import Turn
from psion_port.games.seats import NAME_LENGTH, Level, Player
from psion_port.machine.dice import FACES

# A game with no record is saved as a position, which no real game has so many turns of.
_MOST_TURNS = 100_000


class Saved(NamedTuple):
    sound: bool = True
    coach: bool = False
    tutor: bool = False
    owner: str = ""
    seating: Seating = Seating(limit=rules.LIMITS[-1])
    play: Play[Game] = Play()
    # These are for the next house game. One in progress has its own.
    house_rules: House = House()

    @property
    def level(self) -> Level:
        return self.seating.level

    @property
    def names_given(self) -> list[str]:
        return [self.owner, *self.seating.names, *self.play.names]


def _write(writer: BitWriter, saved: Saved) -> None:
    names, level, rule_set, limit = saved.seating
    writer.number(8, saved.sound, saved.coach, level, rules.ALL_LIMITS.index(limit))
    writer.name(OWNER_LENGTH, saved.owner)
    write_names(writer, names)
    writer.number(8, saved.tutor, KIND.rule_names.index(rule_set))
    for play in (saved.play, saved.play.replaced or Play()):
        _write_play(writer, play)
        recording.write_tally_and_redo(writer, play)
    house.write(writer, saved.house_rules)


def _read_choices(reader: BitReader) -> Saved:
    sound, coach = reader.switch(), reader.switch()
    level, limit = reader.choice(8, list(Level)), reader.choice(8, rules.ALL_LIMITS)
    owner, names = reader.name(OWNER_LENGTH), read_names(reader, rules.PLAYER_COUNTS)
    return Saved(sound, coach, owner=owner, seating=Seating(names, level, limit=limit))


def _read_1(reader: BitReader) -> Saved:
    saved, seats = _read_choices(reader), reader.number(8)
    return saved._replace(play=Play(_read_position(reader, seats, rules.ORIGINAL))) if seats else saved


def _read_with_games(reader: BitReader, read_play: Callable[[], Play[Game]]) -> Saved:
    saved, tutor = _read_choices(reader), reader.switch()
    seating = saved.seating._replace(rules=reader.choice(8, KIND.rule_names))
    return saved._replace(
        tutor=tutor, seating=seating, play=recording.with_replaced(read_play(), read_play())
    )


def _read_2(reader: BitReader) -> Saved:
    return _read_with_games(reader, lambda: _read_play(reader, _read_house_number))


def _read_3(reader: BitReader) -> Saved:
    return _read_2(reader)._replace(house_rules=_read_house_number(reader))


def _read_4(reader: BitReader) -> Saved:
    def read_play() -> Play[Game]:
        return recording.read_tally_and_redo(reader, KIND, _read_play(reader, house.read))

    return _read_with_games(reader, read_play)._replace(house_rules=house.read(reader))


def _read_house_number(reader: BitReader) -> House:
    return house.from_number(reader.number(house.NUMBER_BITS))


def _write_play(writer: BitWriter, play: Play[Game]) -> None:
    """Writes a game as its record or, if it has none (as when version 1 saved it), as its position."""
    text = recording.text_of(play)
    if text or play.game is None:
        writer.number(8, 0)
        writer.text(text)
        return
    writer.number(8, len(play.game.players))
    writer.number(5, KIND.rule_names.index(play.game.rules.name))
    write_marks(writer, play.marks)
    if play.game.rules.house:
        house.write(writer, play.game.rules.house)
    _write_position(writer, play.game)


def _read_play(reader: BitReader, read_house: Callable[[BitReader], House]) -> Play[Game]:
    if not (seats := reader.number(8)):
        return recording.read_play(reader, KIND)
    rule_set, marks = rules.RULE_SETS[reader.choice(5, KIND.rule_names)], read_marks(reader)
    if rule_set.house:
        rule_set = rules.house_rules(read_house(reader))
    return Play(_read_position(reader, seats, rule_set), marks)


def _write_position(writer: BitWriter, game: Game) -> None:
    for player in game.players:
        writer.name(NAME_LENGTH, player.name)
        writer.number(8, player.computer)
    writer.number(8, rules.ALL_LIMITS.index(game.limit), len(game.dice))
    for face, kept in zip(game.dice, game.kept, strict=True):
        writer.number(4, kept, face)
    banks = [(place, turn.points) for place, turn in enumerate(game.sheet) if turn.points]
    writer.number(32, len(game.sheet), game.carried)
    writer.number(16, len(banks))
    for bank in banks:
        writer.number(32, *bank)


def _read_position(reader: BitReader, seats: int, rule_set: Rules) -> Game:
    require(seats in rules.PLAYER_COUNTS)
    players = tuple(Player(reader.name(NAME_LENGTH), reader.switch()) for _ in range(seats))
    limit = reader.choice(8, rules.ALL_LIMITS)
    throw = [(reader.choice(4, (False, True)), reader.number(4)) for _ in range(reader.number(8))]
    turns, carried = reader.numbers(32, 2)
    banks = [(reader.number(32), reader.number(32)) for _ in range(reader.number(16))]
    require(limit in rule_set.limits and turns <= _MOST_TURNS)
    require(all(player.name for player in players) and carried % rules.STEP == 0)
    require(all(earlier < later for earlier, later in pairwise([*(place for place, _ in banks), turns])))
    dice, kept = tuple(face for _, face in throw), tuple(mark for mark, _ in throw)
    sheet, (round_, to_move) = _sheet_of(dict(banks), turns, seats, rule_set), divmod(turns, seats)
    game = Game(players, limit, (), to_move, dice, kept, carried, sheet, rule_set, round=round_).rescored()
    if game.closer is not None:
        last_turn = game.closing_round * seats + game.closer + (seats if rule_set.last_round else 1)
        require(turns <= last_turn)
    _check_throw(game)
    return game


def _sheet_of(banks: dict[int, int], turns: int, seats: int, rule_set: Rules) -> tuple[Turn, ...]:
    """Returns a sheet from the points of the turns that were banked. All other turns were farkles."""
    scores = [0] * seats
    for place, points in banks.items():
        require(points and points % rules.STEP == 0 and points >= rule_set.least_pass(scores[place % seats]))
        scores[place % seats] += points
    return tuple(Turn(*divmod(place, seats), banks.get(place, 0)) for place in range(turns))


def _check_throw(game: Game) -> None:
    require(len(game.dice) <= rules.DICE and all(face in FACES for face in game.dice))
    if game.thrown:
        choices = [
            tuple(sorted(rules.faces_of(game.dice, kept))) for kept in game.rules.legal_keeps(game.dice)
        ]
        require(not game.over and game.kept_faces in choices)
    elif game.dice and not game.farkled:
        require(game.sheet and game.sheet[-1].points)
    else:
        require(game.dice or not game.sheet)


FORMAT = BitFormat(
    name="farkle.ini",
    magic=b"Fk",
    most_bytes=131072,
    blank=Saved(),
    write=_write,
    readers=(_read_1, _read_2, _read_3, _read_4),
    merge=shared.merge,
    game=shared.game_under_way,
    offers=arrivals.offers,
)
