"""Every legal move of Farkle, with the keys that make it."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from psion_port.apps.shared.board import KeyedMove
from psion_port.games import Refused
from psion_port.games.farkle import passing
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.machine.dice import Dice

# The places of dice, from 0, in the order in which they are picked.
Picks = tuple[int, ...]


def legal(game: Game, subtracting: bool = False) -> list[KeyedMove[Move]]:
    """Returns the moves. While SUBTRACT is open, the game is the one that it shows."""
    if not game.thrown:
        return [KeyedMove(Move(), ["enter"], None)]
    moves = []
    for faces, picks in _keeps_by_nearness(game):
        after = game.keep(game.places_of(faces))
        keys = [str(die + 1) for die in picks] + ["enter"] * bool(picks or subtracting)
        moves.append(KeyedMove(Move(Verb.ROLL, faces), [*keys, "enter"], after.roll_points))
        # PASS would bank a richer part of any other keep, and that part is listed as a keep of its own.
        if after.may_bank and passing.move(after).keep == faces:
            moves.append(KeyedMove(Move(Verb.PASS, faces), [*keys, "p"], after.roll_points))
    return moves


def picks_for(game: Game, move: Move) -> Picks:
    """Returns the fewest dice to pick, in order, before the key of this move."""
    if not game.thrown or move == passing.move(game):
        return ()
    return picks_to_keep(game, move.keep)


@lru_cache(maxsize=4)
def picks_to_keep(game: Game, faces: Dice) -> Picks:
    """Returns the fewest dice to pick, in order, so that these faces stay."""
    return next(picks for kept, picks in _keeps_by_nearness(game) if kept == faces)


def _keeps_by_nearness(game: Game) -> Iterator[tuple[Dice, Picks]]:
    """Yields each set of faces that may stay, with the fewest picks that lead to it.

    It searches, since one pick may take other dice with it, and one point die must stay at every step.
    """
    waiting: deque[tuple[Game, Picks]] = deque([(game, ())])
    seen = {game.kept_faces}
    yield game.kept_faces, ()
    while waiting:
        before, so_far = waiting.popleft()
        for die in range(len(game.dice)):
            try:
                after = before.pick(die)
            except Refused:
                continue
            if after.kept_faces not in seen:
                seen.add(after.kept_faces)
                waiting.append((after, (*so_far, die)))
                yield after.kept_faces, (*so_far, die)
