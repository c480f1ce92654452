"""Steps back through a game's history, and forward again. Neither replays the game."""

from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.history import Chosen, Thrown
from psion_port.games.kind import GameKind


def taken_back(kind: GameKind[G, M, R], game: G) -> G | None:
    """Returns the game before a person's last throw, move or change, or None if there has been none.

    What COMPUTER did since goes too.
    """
    if game.wanted and game.typed:
        return _before_throw(kind, game.with_typed(()))
    for before, step in game.history.backwards() if game.history else ():
        if not isinstance(step, Thrown | Chosen):
            return before
        if not before.player.computer:
            return _before_throw(kind, before) if isinstance(step, Thrown) else before
    return None


def change_taken_back(game: G) -> G | None:
    """Returns the game before a change that no move has followed, or None if there is no such change."""
    for before, step in game.history.backwards() if game.history else ():
        if not isinstance(step, Thrown):
            return None if isinstance(step, Chosen) else before
    return None


def put_back(kind: GameKind[G, M, R], game: G, furthest: G | None) -> G:
    """Returns the game one undo nearer to the furthest that it had come."""
    if furthest is None:
        raise Refused("Nothing to redo")
    later = furthest
    while (earlier := taken_back(kind, later)) and _progress(earlier) > _progress(game):
        later = earlier
    return later


def _before_throw(kind: GameKind[G, M, R], waiting: G) -> G:
    """Returns a game that waits for faces, or the one before it if that had nothing to do but throw."""
    if waiting.history:
        before, step = waiting.history.last
        if isinstance(step, Chosen) and not kind.is_choice(before):
            return before
    return waiting


def _progress(game: G) -> int:
    return len(game.history or ())
