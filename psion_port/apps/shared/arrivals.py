"""What a game's file from a zip has to offer: its game, its options and its registration."""

from collections.abc import Callable
from typing import Any

from psion_port.apps.shared import recording
from psion_port.apps.shared.saved import Play, S, owner_of
from psion_port.files.offers import Offer, field_offers
from psion_port.games.game import AnyGame
from psion_port.games.kinds import kind_of

# These fields are not options, or have a better name.
_FIELD_WORDS = {"play": "", "owner": "", "scores": "", "names": "players", "limit": "points to win"}


def offers(here: S, arriving: S, title: str = "game") -> list[Offer[S]]:
    found: list[Offer[S]] = game_offers(
        here.play, arriving.play, title, lambda saved: saved._replace(play=arriving.play)
    )
    found += field_offers(here, arriving, f"{title} options", _FIELD_WORDS)
    if (owner := owner_of(arriving)) and not owner_of(here):
        found.append(Offer(lambda saved: saved._replace(owner=owner), f"the registration of {owner}"))
    return found


def game_offers(mine: Play[Any], theirs: Play[Any], title: str, take: Callable[[S], S]) -> list[Offer[S]]:
    """Offers the zip's game if it differs from the one here in any way."""
    if theirs.game is None or _identity(theirs) == _identity(mine):
        return []
    harmless = not (mine.game and mine.game.begun) and not _kept_beside(mine)
    return [Offer(take, describe(theirs), describe(mine), title, harmless)]


def describe(play: Play[Any]) -> str:
    """Returns a few short lines by which a player can tell one game from another."""
    game = play.game
    if game is None:
        return ""
    kind, scores = kind_of(game), [_score_line(game, seat) for seat in range(len(game.players))]
    if game.over:
        return "\n".join(["finished early" if game.finished else "finished", *scores])
    lines = [kind.spell_place(game) if game.begun else "no move yet", *scores]
    if faces := [str(face) for face in kind.turn_and_dice(game)[1] if face]:
        lines.append(f"dice {' '.join(faces)}")
    return "\n".join(lines if game.begun else lines + _kept_beside(play))


def _score_line(game: AnyGame, seat: int) -> str:
    if len(game.players) == 1:
        return f"score {game.scores[seat]:,}"
    to_move = seat == game.current and not game.over
    note = " (left)" if seat in game.leavers else " (to play)" if to_move else ""
    return f"{game.players[seat].name}: {game.scores[seat]:,}{note}"


def _kept_beside(play: Play[Any]) -> list[str]:
    """Returns what would be lost with a game, even if it has no move."""
    things = {
        "an unfinished game for Undo to bring back": play.replaced and play.replaced.under_way,
        "moves to redo": play.furthest,
        "wins from earlier games": play.earlier_wins,
    }
    return [f"with {words}" for words, is_there in things.items() if is_there]


def _identity(play: Play[Any]) -> object:
    """Returns a game's record, and its position for a file that keeps only that."""
    return recording.text_of(play), play.game
