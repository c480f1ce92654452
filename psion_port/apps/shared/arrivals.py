"""What a game's file from a zip has to offer: its game, its options and its registration."""

from collections.abc import Callable
from typing import Any

from psion_port.apps.shared import recording
from psion_port.apps.shared.saved import Play, S
from psion_port.files.offers import Offer, field_offers
from psion_port.games.kinds import kind_of

# These fields are not options, or have a better name.
_FIELD_WORDS = {"play": "", "owner": "", "scores": "", "names": "players", "limit": "points to win"}


def offers(here: S, arriving: S, title: str = "game") -> list[Offer[S]]:
    found: list[Offer[S]] = game_offers(
        here.play, arriving.play, title, lambda saved: saved._replace(play=arriving.play)
    )
    found += field_offers(here, arriving, f"{title} options", _FIELD_WORDS)
    owner: str = getattr(arriving, "owner", "")
    if owner and not getattr(here, "owner", ""):
        found.append(Offer(lambda saved: saved._replace(owner=owner), f"the registration of {owner}"))
    return found


def game_offers(mine: Play[Any], theirs: Play[Any], title: str, take: Callable[[S], S]) -> list[Offer[S]]:
    """Offers the zip's game if it differs from the one here in any way."""
    if theirs.game is None or _identity(theirs) == _identity(mine):
        return []
    return [Offer(take, describe(theirs), describe(mine), title, not (mine.game and mine.game.begun))]


def describe(play: Play[Any]) -> str:
    """Returns a few short lines by which a player can tell one game from another."""
    game = play.game
    if game is None:
        return ""
    names = [player.name for player in game.players] if len(game.players) > 1 else ["score"]
    scores = "\n".join(f"{name} {score:,}" for name, score in zip(names, game.scores, strict=True))
    if game.over:
        return f"finished\n{scores}"
    kind = kind_of(game)
    lines = [kind.spell_place(game) if game.begun else "no move yet", scores]
    if faces := [str(face) for face in kind.turn_and_dice(game)[1] if face]:
        lines.append(f"dice {' '.join(faces)}")
    return "\n".join(lines)


def _identity(play: Play[Any]) -> object:
    """Returns a game's record, and its position for a file that keeps only that."""
    return recording.text_of(play), play.game
