"""Each name's wins since the set-up, over all its rematches."""

from psion_port.apps.shared.saved import Play, Wins
from psion_port.games.game import G

# The saved file counts this many names, and this many wins for each.
_MOST_NAMES, _MOST_WINS = 0xFF, 0xFFFF


def by_seat(play: Play[G]) -> list[int]:
    """Returns each player's wins, with this game's once it is over."""
    game, earlier = play.game, {name.upper(): wins for name, wins in play.earlier_wins}
    assert game is not None
    return [earlier.get(name, 0) + (seat in game.winners) for seat, name in enumerate(_first_names(game))]


def carried_on(play: Play[G]) -> Wins:
    """Returns the tally that a rematch starts with. Someone who sits a game out keeps their wins."""
    game = play.game
    assert game is not None
    seated = [
        (player.name, min(wins, _MOST_WINS)) for player, wins in zip(game.players, by_seat(play), strict=True)
    ]
    known = {*_first_names(game), *(player.name.upper() for player in game.players)}
    absent = [(name, wins) for name, wins in play.earlier_wins if name.upper() not in known]
    return tuple((name, wins) for name, wins in seated + absent if wins)[:_MOST_NAMES]


def _first_names(game: G) -> list[str]:
    """Returns each seat's name before any renaming, in capitals, since earlier wins are under that name."""
    opening = (game.history and game.history.opening) or game
    return [player.name.upper() for player in (*opening.players, *game.players[len(opening.players) :])]
