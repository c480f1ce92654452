"""Every legal move of Farkle, with the keys that make it."""

from collections import deque
from contextlib import suppress
from functools import lru_cache

from psion_port.apps.shared.board import KeyedMove
from psion_port.games import Refused
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.machine.dice import Dice


def legal(game: Game, subtracting: bool = False) -> list[KeyedMove[Move]]:
    """Returns the moves. While SUBTRACT is open, the game is the one that it shows."""
    if not game.thrown:
        return [KeyedMove(Move(), ["enter"], None)]
    moves = []
    for faces, picks in picks_for_each_keep(game).items():
        after = game.keep(game.places_of(faces))
        keys = [str(die + 1) for die in picks] + ["enter"] * bool(picks or subtracting)
        moves.append(KeyedMove(Move(Verb.ROLL, faces), [*keys, "enter"], after.roll_points))
        if after.may_bank:
            moves.append(KeyedMove(Move(Verb.PASS, faces), [*keys, "p"], after.roll_points))
    return moves


@lru_cache(maxsize=4)
def picks_for_each_keep(game: Game) -> dict[Dice, tuple[int, ...]]:
    """Returns the fewest dice to pick, in order, for each set of faces that may stay.

    It searches, since one pick may take other dice with it, and one point die must stay at every step.
    """
    picks: dict[Dice, tuple[int, ...]] = {game.kept_faces: ()}
    seen, waiting = {game.kept}, deque([(game, picks[game.kept_faces])])
    while waiting:
        before, so_far = waiting.popleft()
        for die in range(len(game.dice)):
            with suppress(Refused):
                after = before.pick(die)
                if after.kept not in seen:
                    seen.add(after.kept)
                    picks.setdefault(after.kept_faces, (*so_far, die))
                    waiting.append((after, (*so_far, die)))
    return picks
