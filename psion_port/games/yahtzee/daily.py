"""The daily game: solo Yahtzee under the original rules, with the same dice for everyone on a date."""

from datetime import date

from psion_port.games.history import Thrown
from psion_port.games.seats import Player
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee.game import SOLO, Game, Move
from psion_port.games.yahtzee.rules import ORIGINAL
from psion_port.machine.dice import FACES, Dice, Throw


def start(day: date, player: Player = SOLO[0]) -> Game:
    return Game.start(_throw(day, 1, 1), (player,))


def throw_after(day: date, game: Game, move: Move) -> Throw:
    """Returns the dice that follow a move: `game.play(move, throw_after(day, game, move))`."""
    if move.box is None:
        return _throw(day, game.turn, game.hand.rolls + 1)
    return _throw(day, game.turn + 1, 1)


def is_game_of(day: date, game: Game) -> bool:
    """Says whether a game is a solo one under the original rules, and has had just this date's dice."""
    if game.history is None or game.history.has_changes or game.real:
        return False
    throws = [(before, step.dice) for before, step in game.history.backwards() if isinstance(step, Thrown)]
    fair = all(dice == _throw(day, before.turn, before.hand.rolls)(len(dice)) for before, dice in throws)
    return fair and len(game.players) == 1 and game.rules == ORIGINAL


def par(day: date) -> Slices[int]:
    """Returns what the coach scores with this date's dice, worked out in short slices."""
    game = start(day)
    while not game.over:
        yield from coach.think(game)
        move = coach.rank(game)[0].move
        game = game.play(move, throw_after(day, game, move))
        yield
    return game.total


def _throw(day: date, turn: int, roll: int) -> Throw:
    # Every start of Yahtzee loads this module, and hashlib is slow to load.
    from hashlib import sha256

    def throw(count: int) -> Dice:
        texts = (f"psion-port {day.isoformat()} {turn} {roll} {die}" for die in range(count))
        return tuple(1 + int.from_bytes(sha256(text.encode()).digest()) % len(FACES) for text in texts)

    return throw
