"""All that the Yahtzee screen shows."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.games.game import Kept
from psion_port.games.yahtzee.coach import Option
from psion_port.games.yahtzee.game import NONE_HELD, Game
from psion_port.ui.dice import Tumble
from psion_port.ui.hints import Hint


class Scene(NamedTuple):
    game: Game
    # The boxes to point at.
    pointers: Sequence[int] = ()
    coached: bool = False
    # Best first. Empty while the coach has nothing to say.
    advice: Sequence[Option] = ()
    # The tutor's two lines.
    lesson: tuple[str, str] | None = None
    # The name and level of the computer to move, and what it means to do.
    computer: tuple[str, str] | None = None
    level: str = ""
    tumble: Tumble | None = None
    # A small line under the roll count.
    caption: str = ""
    # Two things to do once the game is over. The first is on the button too.
    next_steps: Sequence[Hint] = ()

    @property
    def advised_dice(self) -> Kept:
        return self.game.hand.places_of(self.advice[0].move.keep) if self.advice else NONE_HELD

    @property
    def advised_box(self) -> int | None:
        return self.advice[0].move.box if self.advice else None
