"""Yahtzee's words in `text`: the names that players have for its boxes, and keeping dice by their faces."""

import re
from functools import partial
from typing import NamedTuple

from psion_port.apps.shared.dice_lines import DiceLine, Tray
from psion_port.apps.shared.sheet_words import SheetWords
from psion_port.apps.shared.typed import GameWords
from psion_port.games import Refused
from psion_port.games.history import Called, Corrected
from psion_port.games.sheet import places_of_turns
from psion_port.games.yahtzee import calls, rules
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


class YahtzeeSheetWords(SheetWords[Game]):
    call_examples = '"threes 9", "full house" or "0 in yahtzee"'
    correction_examples = '"correct {0} threes 12", or for another box "correct {0} threes to fours 12"'

    def read_call(self, phrase: str) -> Action | None:
        # Once the dice are known, they say what a box is worth.
        if not (self.game.real and self.game.wanted):
            return None
        # Digits before a box are the throw that scores there, unless there are too few to be one.
        points_first = re.fullmatch("([0-9]{1,3}) (.+)", phrase)
        scoring = read_scoring(phrase)
        if not scoring and points_first and len(points_first[1]) < self.game.wanted:
            scoring = read_scoring(f"{points_first[1]} in {points_first[2]}")
        return partial(self._call, scoring) if scoring else None

    def correction(self, seat: int, phrase: str) -> Corrected | None:
        if scoring := read_scoring(phrase):
            return self._corrected(self._place_of_box(seat, scoring.box), scoring)
        words = phrase.split()
        for count in range(1, len(words)):
            which, rest = " ".join(words[:count]), " ".join(words[count:]).removeprefix("to ")
            scoring, old = read_scoring(rest), read_scoring(which)
            if not (scoring or re.fullmatch("[0-9]+", rest)):
                continue
            place = self._place_of_box(seat, old.box) if old else self.place_of(seat, which)
            if place is not None:
                box = self.game.sheet[place].box
                assert box is not None
                return self._corrected(place, scoring or Scoring(box, int(rest)))
        return None

    def _call(self, scoring: Scoring) -> None:
        self.change(Called(self._points(scoring, self.game.card), scoring.box))

    def _corrected(self, place: int, scoring: Scoring) -> Corrected:
        return Corrected(place, self._points(scoring, rules.Card()), scoring.box)

    def _points(self, scoring: Scoring, card: rules.Card) -> int:
        """Returns the points that were stated, or else the box's one score if it has only one."""
        if scoring.points is not None:
            return scoring.points
        rule_set, name = self.game.rules, rules.BOX_NAMES[scoring.box]
        if not calls.possible_points(rule_set, card, scoring.box):
            raise Refused(f"{name} is already used")
        possible = calls.possible_points(rule_set, rules.Card(), scoring.box)
        if len(possible) > 2:
            example = f"{name.lower()} {possible[len(possible) // 2]}"
            raise Refused(f'Give the points too, as in "{example}"')
        return possible[-1]

    def _place_of_box(self, seat: int, box: int) -> int:
        places = [place for place in places_of_turns(self.game, seat) if self.game.sheet[place].box == box]
        if not places:
            name, box_name = self.game.players[seat].name, rules.BOX_NAMES[box]
            moving = f'"correct {name} last to {box_name.lower()}" and the points'
            raise Refused(f"{name} has nothing in {box_name}. To move a turn there, type {moving}")
        return places[-1]


class YahtzeeWords(GameWords[Game]):
    sheet_words = YahtzeeSheetWords
    nicknames = (*GameWords.nicknames, ("deviation", "left deviation"), ("hint", "hints"))
    throw_examples = '"33415", "33415 keep 33 roll" or "66612 sixes"'

    def tray(self, game: Game) -> Tray:
        keepable = () if game.over or game.wanted else game.hand.dice
        return Tray(game.hand.dice, keepable, game.hand.kept, rules.DICE)

    def keeping(self, game: Game, faces: Dice) -> Game:
        return game.keep(game.hand.places_of(faces))

    def check_move(self, game: Game, line: DiceLine) -> None:
        game.roll(blanks)

    def names_a_score(self, line: str) -> bool:
        return read_scoring(line) is not None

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
