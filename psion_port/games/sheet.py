"""The score sheet's turns, and the rules of a table that are the same in every game."""

from collections.abc import Iterator
from typing import assert_never

from psion_port.games import Refused
from psion_port.games.game import AnyGame, Turn
from psion_port.games.history import Added, Called, Change, Corrected, Finished, Removed, Renamed, Skipped
from psion_port.games.seats import Player, is_computer


def playing(game: AnyGame) -> list[int]:
    """Returns the seats of those who have not left."""
    return [seat for seat in range(len(game.players)) if seat not in game.leavers]


def places_of_turns(game: AnyGame, seat: int) -> list[int]:
    """Returns where a player's turns are on the sheet, in order."""
    return [place for place, turn in enumerate(game.sheet) if turn.seat == seat]


def was_last_turn_called(game: AnyGame) -> bool | None:
    """Says whether a person's last finished turn was called, or returns None if there has been none."""
    turns = len(game.sheet)
    for before, step in game.history.backwards() if game.history else ():
        if len(before.sheet) < turns and not before.player.computer:
            return isinstance(step, Called)
        turns = len(before.sheet)
    return None


def best_seats(game: AnyGame) -> tuple[int, ...]:
    """Returns the seats that have the highest total, among those who have not left."""
    best = max(game.scores[seat] for seat in playing(game))
    return tuple(seat for seat in playing(game) if game.scores[seat] == best)


def seats_after(game: AnyGame, seat: int) -> Iterator[tuple[int, int]]:
    """Yields the round and the seat of each turn that follows this seat's, for once around the table."""
    count = len(game.players)
    for later in range(seat + 1, seat + count + 1):
        if later % count not in game.leavers:
            yield game.round + later // count, later % count


def corrected(game: AnyGame, change: Corrected) -> tuple[Turn, ...]:
    """Returns the sheet with one turn corrected."""
    turn = game.sheet[change.place]._replace(points=change.points, box=change.box)
    return (*game.sheet[: change.place], turn, *game.sheet[change.place + 1 :])


def reseated(game: AnyGame, change: Added | Removed | Renamed) -> tuple[tuple[Player, ...], frozenset[int]]:
    """Returns the players and the leavers after a change of seats. A seat keeps its number for good."""
    players = game.players
    match change:
        case Added(player):
            seat = seat_of(game, player.name)
            return ((*players, player), game.leavers) if seat is None else (players, game.leavers - {seat})
        case Removed(seat):
            return players, game.leavers | {seat}
        case Renamed(seat, name):
            return (*players[:seat], players[seat]._replace(name=name), *players[seat + 1 :]), game.leavers


def seat_of(game: AnyGame, name: str) -> int | None:
    """Returns the seat of the player with this name, in any case."""
    names = [player.name.upper() for player in game.players]
    return names.index(name.upper()) if name.upper() in names else None


def require_allowed(game: AnyGame, change: Change, most_seats: int) -> None:
    """Refuses a change that no game allows as things stand. Each game then checks the points."""
    if game.history is None:
        raise Refused("This game has no record, so it cannot be changed")
    if isinstance(change, Called | Corrected | Skipped) and not game.real:
        raise Refused("That is for a game with real dice")
    if game.over and not isinstance(change, Corrected | Renamed):
        raise Refused("The game is over")
    match change:
        case Called() | Skipped() if game.player.computer:
            raise Refused(f"It is {game.player.name}'s turn")
        case Corrected(place) if not 0 <= place < len(game.sheet):
            raise Refused("That turn has not been played")
        case Corrected(points=points) if corrected(game, change) == game.sheet:
            raise Refused(f"That turn already has {points:,}")
        case Removed(seat) | Renamed(seat) if not 0 <= seat < len(game.players):
            raise Refused("There is no such player")
        case Finished() if not game.sheet:
            raise Refused("No turn has been played yet")
        case Added(player):
            _require_room(game, player, most_seats)
        case Removed(seat) if seat in game.leavers:
            raise Refused(f"{game.players[seat].name} has already left")
        case Removed() if len(playing(game)) == 1:
            raise Refused("The last player cannot leave")
        case Renamed(seat, name):
            _require_free_name(game, seat, name)
        case Called() | Corrected() | Removed() | Skipped() | Finished():
            pass
        case _:
            assert_never(change)


def _require_room(game: AnyGame, player: Player, most_seats: int) -> None:
    seat = seat_of(game, player.name)
    if seat is not None and seat not in game.leavers:
        raise Refused(f"{game.players[seat].name} is already playing")
    if seat is None and len(game.players) == most_seats:
        raise Refused(f"The sheet has room for only {most_seats} players")


def _require_free_name(game: AnyGame, seat: int, name: str) -> None:
    if game.players[seat].computer:
        raise Refused("COMPUTER keeps its name")
    if is_computer(name):
        raise Refused("That name is the machine's")
    if seat_of(game, name) not in (None, seat):
        raise Refused(f"There is already a {name}")
