"""What a game's file from another drive has to offer: its game, its options and its registration."""

from collections.abc import Callable
from itertools import islice

from psion_port.apps.shared.saved import Play, S
from psion_port.files.offers import Offer, field_offers
from psion_port.games.game import AnyGame, G

# These fields are not options, or have a better name.
_FIELD_WORDS = {"play": "", "owner": "", "scores": "", "seating": "players and rules"}
_MOST_NAMES = 4


def offers(
    here: S, arriving: S, what: str = "game", leads_to: Callable[[Play[G], Play[G]], bool] | None = None
) -> list[Offer[S]]:
    """Returns the offers of any game's file. `what` names its game, and `leads_to` tells an earlier state."""
    options = "options" if what == "game" else f"{what} options"
    found = field_offers(here, arriving, options, _FIELD_WORDS)
    if _is_news(here.play, arriving.play, leads_to or history_leads_to):
        loses = f"your {describe(here.play, what)}" if here.play.game else ""
        gains = f"the zip's {describe(arriving.play, what)}"
        found.insert(0, Offer(lambda saved: saved._replace(play=arriving.play), gains, loses))
    owner: str = getattr(arriving, "owner", "")
    if owner and not getattr(here, "owner", ""):
        found.append(Offer(lambda saved: saved._replace(owner=owner), f"the registration of {owner}"))
    return found


def history_leads_to(earlier: Play[G], later: Play[G]) -> bool:
    """Says whether one game is the other, as it is or as it once stood."""
    old, new = earlier.game, later.game
    if old is None or new is None or (old.players, old.rules) != (new.players, new.rules):
        return False
    if old.history is None or new.history is None:
        return old == new
    if old.wanted:
        # A throw that was still being typed leads to any faces, since a face may have been erased.
        return new.real and new.history[: len(old.history) - 1] == old.history[:-1]
    return new.history[: len(old.history)] == old.history


def describe(play: Play[G], what: str) -> str:
    game = play.game
    assert game is not None
    if game.over:
        return f"finished {what} ({_standing(game)})"
    if game.begun:
        return f"{what} in progress ({_standing(game)})"
    names = f" for {_some([player.name for player in game.players])}" if len(game.players) > 1 else ""
    before = f", and the {describe(play.last, what)} before it" if play.last else ""
    return f"new {what}{names}{before}"


def _is_news(here: Play[G], arriving: Play[G], leads_to: Callable[[Play[G], Play[G]], bool]) -> bool:
    if arriving.game is None:
        return False
    if here.game is None:
        return True
    mine = [play for play in (here, here.last) if play]
    if arriving.game.begun:
        return not any(leads_to(arriving, play) for play in mine)
    if arriving.last:
        return not any(leads_to(arriving.last, play) for play in mine)
    # A game with no move is worth having only for the table that it has set up.
    return len(arriving.game.players) > 1 and not any(leads_to(arriving, play) for play in mine)


def _standing(game: AnyGame) -> str:
    if len(game.players) == 1:
        return f"score {game.scores[0]:,}"
    return _some(
        [f"{player.name} {score:,}" for player, score in zip(game.players, game.scores, strict=True)]
    )


def _some(items: list[str]) -> str:
    more = " and others" if len(items) > _MOST_NAMES else ""
    return ", ".join(islice(items, _MOST_NAMES)) + more
