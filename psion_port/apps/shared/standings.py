"""Who is ahead, in either game."""

from psion_port.games.game import AnyGame
from psion_port.ui.sheet import Sheet


def order(game: AnyGame) -> list[int]:
    """Returns the seats, best first."""
    return sorted(range(len(game.players)), key=lambda seat: (seat not in game.winners, -game.scores[seat]))


def leaders(game: AnyGame) -> tuple[int, ...]:
    return game.winners or tuple(seat for seat, score in enumerate(game.scores) if score == max(game.scores))


def lead(game: AnyGame) -> str:
    seats = leaders(game)
    best = f"{game.scores[seats[0]]:,}"
    if len(game.players) == 1:
        return f"{game.player.name} has {best}"
    if len(seats) == 1 and game.over and game.scores.count(game.scores[seats[0]]) > 1:
        return f"{game.players[seats[0]].name} wins with {best}, tied but there first"
    if len(seats) == 1:
        return f"{game.players[seats[0]].name} {'wins' if game.over else 'leads'} with {best}"
    if len(seats) == len(game.players) and not game.over:
        return f"All level at {best}"
    names = (
        " and ".join(game.players[seat].name for seat in seats)
        if len(seats) == 2
        else f"{len(seats)} players"
    )
    return f"{names} {'tie' if game.over else 'lead'} with {best}"


def spelled(game: AnyGame) -> str:
    return ", ".join(f"{game.players[seat].name}: {game.scores[seat]:,}" for seat in order(game)) + "."


def report(game: AnyGame) -> list[dict[str, object]]:
    """Returns the `players` field of `script`."""
    players = zip(game.players, game.scores, strict=True)
    return [{"name": player.name, "score": score} for player, score in players]


def sheet(game: AnyGame) -> Sheet:
    rows = [[game.players[seat].name, f"{game.scores[seat]:,}"] for seat in order(game)]
    return Sheet("Scores", ["Player", "Score"], rows)
