"""All that the Yahtzee screen shows."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.apps.shared.coaching import Verdict
from psion_port.games.game import Kept
from psion_port.games.kind import Advice
from psion_port.games.yahtzee.game import NONE_HELD, Game, Move
from psion_port.ui.dice import Tumble
from psion_port.ui.hints import Hint


class Scene(NamedTuple):
    game: Game
    # The boxes to point at.
    pointers: Sequence[int] = ()
    coached: bool = False
    # The move to mark on the card and the dice.
    advised: Move | None = None
    # None while the coach has nothing to say.
    advice: Advice[Move] | None = None
    verdict: Verdict | None = None
    # The name and level of the computer to move, and what it means to do.
    computer: tuple[str, str] | None = None
    level: str = ""
    tumble: Tumble | None = None
    # A small line under the roll count.
    caption: str = ""
    # This takes the place of the points in hand.
    news: str = ""
    # Two things to do once the game is over. The first is on the button too.
    next_steps: Sequence[Hint] = ()
    # The way to a game against COMPUTER, for someone who plays alone.
    opponent: Hint | None = None

    @property
    def advised_dice(self) -> Kept:
        return self.game.hand.places_of(self.advised.keep) if self.advised else NONE_HELD

    @property
    def advised_box(self) -> int | None:
        return self.advised.box if self.advised else None
