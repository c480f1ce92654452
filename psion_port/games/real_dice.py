"""Games whose people throw real dice. Each of their throws is made blank, and its faces are then typed."""

from psion_port.games import Refused
from psion_port.games.game import G, M, R, Thrown
from psion_port.games.kind import GameKind
from psion_port.machine.dice import Throw


def thrown_for_computer(game: G, throw: Throw) -> G:
    """Returns the game with its blank throw made by the machine, if that throw is a computer's."""
    return game.with_typed(throw(game.wanted)) if game.wanted and game.player.computer else game


def taken_back(kind: GameKind[G, M, R], game: G) -> G:
    """Returns the game as it was before a person's last throw or move. What COMPUTER did since goes too."""
    if _ends_with_typed_faces(game):
        return game.unthrown()
    for before, move in reversed(list(kind.replay(game))):
        if not before.player.computer:
            return kind.prepared(before, move)
        if _ends_with_typed_faces(before):
            return before.unthrown()
    raise Refused("Nothing to take back")


def _ends_with_typed_faces(game: G) -> bool:
    last = game.history[-1] if game.history else None
    return isinstance(last, Thrown) and any(last.dice) and not game.players[last.seat].computer
