"""All that Farkle remembers, and the bytes of farkle.ini that hold it."""

from itertools import pairwise
from typing import NamedTuple

from psion_port.apps.shared.profile import OWNER_LENGTH, merged_owner
from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.files.savefile import Format
from psion_port.games.farkle import rules
from psion_port.games.farkle.game import Bank, Game
from psion_port.games.seats import NAME_LENGTH, Level, Player
from psion_port.machine.dice import FACES

# No turn that is really played comes near this, and the screen has no room for more digits.
_MOST_AT_STAKE = 9_000_000


class Saved(NamedTuple):
    sound: bool = True
    coach: bool = False
    level: Level = Level.EASY
    limit: int = rules.LIMITS[-1]
    owner: str = ""
    # As typed for the last game.
    names: tuple[str, ...] = ("Player 1", "Player 2")
    game: Game | None = None


def _write(writer: BitWriter, saved: Saved) -> None:
    writer.number(8, saved.sound, saved.coach, saved.level, rules.LIMITS.index(saved.limit))
    writer.name(OWNER_LENGTH, saved.owner)
    writer.number(8, len(saved.names))
    for name in saved.names:
        writer.name(NAME_LENGTH, name)
    writer.number(8, len(saved.game.players) if saved.game else 0)
    if saved.game:
        _write_game(writer, saved.game)


def _read(reader: BitReader) -> Saved:
    sound, coach, level = reader.numbers(8, 3)
    require(level < len(Level))
    limit, owner = _read_limit(reader), reader.name(OWNER_LENGTH)
    names = tuple(reader.name(NAME_LENGTH) for _ in range(reader.number(8)))
    require(len(names) in rules.PLAYER_COUNTS and all(names))
    seats = reader.number(8)
    game = _read_game(reader, seats) if seats else None
    return Saved(bool(sound), bool(coach), Level(level), limit, owner, names, game)


def _merge(base: Saved, mine: Saved, theirs: Saved) -> Saved:
    return mine._replace(owner=merged_owner(base, mine, theirs))


def _write_game(writer: BitWriter, game: Game) -> None:
    for player in game.players:
        writer.name(NAME_LENGTH, player.name)
        writer.number(8, player.computer)
    writer.number(8, rules.LIMITS.index(game.limit), len(game.dice))
    for face, kept in zip(game.dice, game.kept, strict=True):
        writer.number(4, kept, face)
    writer.number(32, game.turns, game.carried)
    writer.number(16, len(game.banks))
    for bank in game.banks:
        writer.number(32, *bank)


def _read_game(reader: BitReader, seats: int) -> Game:
    require(seats in rules.PLAYER_COUNTS)
    players = [Player(reader.name(NAME_LENGTH), bool(reader.number(8))) for _ in range(seats)]
    limit = _read_limit(reader)
    throw = [reader.numbers(4, 2) for _ in range(reader.number(8))]
    turns, carried = reader.numbers(32, 2)
    banks = tuple(Bank(*reader.numbers(32, 2)) for _ in range(reader.number(16)))
    # The scores are not stored: they are the sums of the banks.
    scores = [0] * seats
    for turn, points in banks:
        score = scores[turn % seats]
        require(_is_points(points) and points >= (rules.STEP if score else rules.ORIGINAL.opening))
        require(score + points < limit or turn == turns - 1)
        scores[turn % seats] += points
    require(all(earlier < later for earlier, later in pairwise([*(bank.turn for bank in banks), turns])))
    dice, kept = tuple(face for _, face in throw), tuple(bool(mark) for mark, _ in throw)
    game = Game(tuple(players), limit, tuple(scores), turns, dice, kept, carried, banks)
    require(all(player.name for player in players) and _is_points(carried) and turns < 1 << 31)
    _check_throw(game)
    return game


def _check_throw(game: Game) -> None:
    require(len(game.dice) <= rules.DICE and all(face in FACES for face in game.dice))
    if game.thrown:
        choices = [sorted(rules.faces_of(game.dice, kept)) for kept in game.rules.legal_keeps(game.dice)]
        require(game.winner is None and sorted(rules.faces_of(game.dice, game.kept)) in choices)
    elif game.dice and not game.farkled:
        require(game.banks and game.banks[-1].turn == game.turns - 1)


def _read_limit(reader: BitReader) -> int:
    index = reader.number(8)
    require(index < len(rules.LIMITS))
    return rules.LIMITS[index]


def _is_points(points: int) -> bool:
    return points % rules.STEP == 0 and points <= _MOST_AT_STAKE


# Nine players who each bank 50 at a time all the way to 10,000 fill 13.7 KB.
FORMAT = Format("farkle.ini", b"Fk", 1, 16384, Saved(), _write, _read, _merge)
