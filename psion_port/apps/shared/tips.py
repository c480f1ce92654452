"""The line under a newcomer's results that tells of one thing they have not yet tried.

Nothing is saved for it: the log and the high scores already show what has been tried.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from psion_port.apps.shared import commands
from psion_port.apps.shared.saved import COACH, TUTOR, Play
from psion_port.games import kinds
from psion_port.machine.keys import Key
from psion_port.shell.services import Services
from psion_port.shell.typed_words import phrase_for
from psion_port.ui.buttons import Button, OfferLine
from psion_port.ui.commands import Command
from psion_port.ui.rows import Row

# Whoever has finished this many games before is no newcomer.
_FIRST_GAMES = 4


class Tip(NamedTuple):
    thing: str
    # This command leads to it.
    command: Command
    # The label of its button on a phone.
    label: str = "Try it"


REVIEW = Tip("a review of your moves", commands.EVERY_MOVE, "Try a review")
_COMPUTER = Tip("a new game with COMPUTER as a player", commands.NEW_GAME)
_HELPERS = {
    COACH: Tip("a coach who knows the best move", commands.COACH, "Try the coach"),
    TUTOR: Tip("a tutor who judges your moves", commands.TUTOR, "Try the tutor"),
}


def untried_helpers(marks: Collection[str]) -> list[Tip]:
    return [tip for mark, tip in _HELPERS.items() if mark not in marks]


def rows(
    shell: Services, press: Callable[[Key], None], untried: Sequence[Tip], games_before: int
) -> list[Row]:
    """Returns the row for one of these tips, which take turns from game to game, or else no row."""
    if not untried or games_before >= _FIRST_GAMES:
        return []
    thing, command, label = untried[games_before % len(untried)]
    touch = shell.machine.lcd.touch
    text = f"{'Touch here' if touch else 'Press ' + command.legend} to try {thing}"
    line = OfferLine(text, Button(command.chords[0], label, partial(press, command.key), id=command.id))
    if shell.in_words:
        line.words = f'Type "{phrase_for(command.id)}" to try {thing}'
    else:
        line.words = f"You could try {thing}" if touch else text
    return [line]


def rows_at_table(
    shell: Services, press: Callable[[Key], None], play: Play[Any], other_rules: Tip | None = None
) -> list[Row]:
    """Returns the row for a table's finished game. `other_rules` is for those who know only the original."""
    # The log's code loads only once a game is over, which keeps start-up short.
    from psion_port.log import pages

    game, drive = play.game, shell.machine.drive
    if game is None or not game.over or not shell.settings.log:
        return []
    kind = kinds.kind_of(game).name
    if pages.full_pages(drive, kind, warn=lambda _: None):
        return []
    earlier = pages.OPEN_PAGES[kind].peek(drive).entries
    untried = []
    if other_rules and {game.rules.name, *(entry.rules for entry in earlier)} == {"original"}:
        untried.append(other_rules)
    untried += untried_helpers(play.marks.union(*(entry.labels for entry in earlier)))
    computers = [player.computer for each in (game, *earlier) for player in each.players]
    if not any(computers):
        untried.append(_COMPUTER)
    return rows(shell, press, untried, len(earlier))
