"""All that a host can ask of the shell."""

from collections.abc import Callable
from typing import NamedTuple

from psion_port.machine.keys import Key


class Click(NamedTuple):
    """The player has clicked or touched the LCD."""

    x: int
    y: int


class Tap(NamedTuple):
    """The player has touched the `PadButton` of this name, at this place in the page's pixels."""

    button: str
    x: int = 0
    y: int = 0
    # A touch on the enlarged readout has a row and a column, in place of a name.
    cell: tuple[int, int] | None = None


class Start(NamedTuple):
    """A start opens a program. Its options go to `launch`, which ignores those that it has no use for."""

    program: str = "system"
    # One of the names under its icon. With none, the program chooses.
    entry: str = ""
    players: tuple[str, ...] = ()
    limit: int = 0
    level: str = ""
    rules: str = ""
    # The date of a daily game, as YYYY-MM-DD.
    date: str = ""
    # A game to review.
    record: str = ""
    # Changes to Farkle's house rules, in the words of `--house`.
    house: str = ""
    # The people at a new game's table throw real dice.
    real_dice: bool = False
    # A new game replaces one in progress without asking, as a program that drives `script` expects.
    replaces: bool = False


class SwitchCase:
    """This event shows or hides the case, whatever is on the screen."""


class DriveChanged:
    """Something else has written to the drive."""


class ZipLoaded:
    """This window has loaded a zip into the drive."""


# In `text`, a line of words leads straight to the action that it names.
Press = Key | Click | Tap | Callable[[], None]
Event = Press | Start | SwitchCase | DriveChanged | ZipLoaded
