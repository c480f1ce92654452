"""Yahtzee's words in `text`: the names that players have for its boxes, and keeping dice by their faces."""

import re
from functools import partial
from typing import NamedTuple

from psion_port.apps.shared.dice_lines import DiceLine, Tray
from psion_port.apps.shared.typed import GameWords
from psion_port.games import Refused
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game
from psion_port.machine.dice import Dice, blanks
from psion_port.machine.keys import Key
from psion_port.shell.typed_words import plain
from psion_port.ui.commands import Action, find

_ALIKE = " ?(?:of a kind|of kind|kind|oak|alike)"
_STRAIGHT = " ?(?:straight|str|strt|run)"
# These are in the order of the card.
_BOX_PATTERNS = (
    "ones|1s|aces",
    "twos|2s",
    "threes|3s",
    "fours|4s",
    "fives|5s",
    "sixes|6s",
    f"(?:3|three){_ALIKE}|trips",
    f"(?:4|four){_ALIKE}|quads",
    f"(?:sm|sml|small|little|short|low){_STRAIGHT}|small",
    f"(?:lg|lrg|large|big|long|high){_STRAIGHT}|large",
    "full ?house|full|fh",
    f"yahtzee|(?:5|five){_ALIKE}",
    "chance",
)
_POINTS = "[0-9]{1,4}|zero"
_SCORING = (
    "(?:(?:score|take|put|use) )?"
    f"(?:(?:a )?(?P<before>{_POINTS}) (?:in|for|on) |(?P<scratch>scratch|zero) )?"
    f"(?:the |a )?(?P<box>.*?)(?: (?:for )?(?P<after>{_POINTS}))?"
)


class Scoring(NamedTuple):
    box: int
    # The points that the line gives the box, if it gives any.
    points: int | None


def read_scoring(line: str) -> Scoring | None:
    """Returns what a line such as "put 0 in sm straight" or "threes 9" asks for, or None."""
    parts = re.fullmatch(_SCORING, re.sub(r"(?<=\w)-(?=\w)", " ", plain(line)))
    if not parts:
        return None
    stated = [part for part in (parts["before"], parts["after"], parts["scratch"]) if part]
    boxes = [box for box, pattern in enumerate(_BOX_PATTERNS) if re.fullmatch(pattern, parts["box"])]
    if not boxes or len(stated) > 1:
        return None
    if not stated:
        return Scoring(boxes[0], None)
    return Scoring(boxes[0], int(stated[0]) if stated[0].isdecimal() else 0)


class YahtzeeWords(GameWords[Game]):
    nicknames = (*GameWords.nicknames, ("deviation", "left deviation"), ("hint", "hints"))
    throw_examples = '"33415", "33415 keep 33 roll" or "66612 sixes"'

    def tray(self, game: Game) -> Tray:
        keepable = () if game.over or game.wanted else game.hand.dice
        return Tray(game.hand.dice, keepable, game.hand.kept, rules.DICE)

    def keeping(self, game: Game, faces: Dice) -> Game:
        return game.keep(game.hand.places_of(faces))

    def check_move(self, game: Game, line: DiceLine) -> None:
        game.roll(blanks)

    def is_move(self, line: str) -> bool:
        return super().is_move(line) or read_scoring(line) is not None

    def plan_move(self, line: str, game: Game) -> Action:
        scoring = read_scoring(line)
        if scoring is None:
            return super().plan_move(line, game)
        # Ask the coach has no move to make, and fills in any box, even a used one.
        if self.in_play or scoring.points is not None:
            gain = game.gain(scoring.box)
            if scoring.points not in (None, gain):
                raise Refused(f'That would score {gain}, not {scoring.points}. Type "open" for the others.')
        return partial(self._choose_box, scoring.box)

    def _choose_box(self, box: int) -> None:
        command = find(self._commands(), Key(rules.BOX_KEYS[box]))
        if command is None:
            raise Refused("There is no box to score now")
        command.run()
