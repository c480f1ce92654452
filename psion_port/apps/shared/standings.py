"""Who is ahead, in either game."""

from collections.abc import Sequence

from psion_port.games.game import AnyGame
from psion_port.games.sheet import best_seats, playing
from psion_port.ui.readout import Readout


def order(game: AnyGame) -> list[int]:
    """Returns the seats, best first, and any leavers last."""
    seats = range(len(game.players))
    return sorted(
        seats, key=lambda seat: (seat not in game.winners, seat in game.leavers, -game.scores[seat])
    )


def leaders(game: AnyGame) -> tuple[int, ...]:
    return game.winners or best_seats(game)


def name_of(game: AnyGame, seat: int) -> str:
    return game.players[seat].name + " (left)" * (seat in game.leavers)


def lead(game: AnyGame) -> str:
    seats = leaders(game)
    best, scores = f"{game.scores[seats[0]]:,}", [game.scores[seat] for seat in playing(game)]
    if len(game.players) == 1:
        return f"{game.player.name} has {best}"
    if len(seats) == 1 and game.over and scores.count(game.scores[seats[0]]) > 1:
        return f"{game.players[seats[0]].name} wins with {best}, tied but there first"
    if len(seats) == 1 and game.scores[seats[0]] < max(scores):
        return f"{game.players[seats[0]].name} wins with {best}, first to the limit"
    if len(seats) == 1:
        return f"{game.players[seats[0]].name} {'wins' if game.over else 'leads'} with {best}"
    if len(seats) == len(scores) and not game.over:
        return f"All level at {best}"
    names = (
        " and ".join(game.players[seat].name for seat in seats)
        if len(seats) == 2
        else f"{len(seats)} players"
    )
    return f"{names} {'tie' if game.over else 'lead'} with {best}"


def spelled(game: AnyGame) -> str:
    return ", ".join(f"{name_of(game, seat)}: {game.scores[seat]:,}" for seat in order(game)) + "."


def report(game: AnyGame, wins: Sequence[int]) -> list[dict[str, object]]:
    """Returns the `players` field of `script`."""
    return [
        {
            "name": player.name,
            "score": game.scores[seat],
            "turns": [turn.points for turn in game.sheet if turn.seat == seat],
            "left": seat in game.leavers,
            "wins": wins[seat],
        }
        for seat, player in enumerate(game.players)
    ]


def readout(game: AnyGame) -> Readout:
    rows = [[name_of(game, seat), f"{game.scores[seat]:,}"] for seat in order(game)]
    return Readout("Scores", ["Player", "Score"], rows)
