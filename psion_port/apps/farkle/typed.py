"""Farkle's words in `text`."""

import re
from collections import Counter
from functools import partial
from itertools import compress

from psion_port.apps.shared.dice_lines import DiceLine, Tray
from psion_port.apps.shared.sheet_words import SheetWords
from psion_port.apps.shared.typed import GameWords
from psion_port.games import Refused
from psion_port.games.farkle import passing
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE, STEP
from psion_port.games.history import Called, Corrected
from psion_port.machine.dice import Dice, blanks, spell
from psion_port.ui.commands import Action

_POINTS = "(?P<sign>[-−–+] ?|minus )?(?P<digits>[0-9]{1,2} [0-9]{3}|[0-9]+)(?: points)?"
_NOTHING = "farkled?|bust|zero"


class FarkleSheetWords(SheetWords[Game]):
    call_examples = '"850", "0" for a farkle, or "-500" for a penalty'
    correction_examples = '"correct {0} 2 850" for the second turn, or "correct {0} 850" for the last'

    def read_call(self, phrase: str) -> Action | None:
        # Before a throw there is nothing to pass with, so "bank 850" can only be a call.
        verbs = "scored?|scores|call" if self.game.thrown else "scored?|scores|call|banks?|pass"
        figure = re.sub(f"^(?:{verbs}) ", "", phrase)
        # No die shows 0, so "550 pass" is no throw.
        figure = re.sub("^([0-9]*0) (?:pass|bank)$", r"\1", figure)
        points = _points(figure)
        if points is None or (figure == phrase and self._could_be_faces(figure)):
            return None
        return partial(self.change, Called(points)) if self.game.real or phrase[-1].isdecimal() else None

    def correction(self, seat: int, phrase: str) -> Corrected | None:
        words = phrase.split()
        for count in reversed(range(len(words))):
            points = _points(" ".join(words[count:]))
            which = re.sub("(?:^| )to$", "", " ".join(words[:count]))
            # In "correct Ann 2", the 2 is a turn and the points are missing.
            if points is None or (not which and 0 < points < STEP):
                continue
            if (place := self.place_of(seat, which)) is not None:
                return Corrected(place, points)
        return None

    def _could_be_faces(self, figure: str) -> bool:
        """Says whether digits are meant as dice. Every score has a 0, but "825" is a slip for a score."""
        digits = figure.replace(" ", "")
        if not digits.isdecimal() or "0" in digits:
            return False
        return max(digits) <= "6" or len(digits) not in (3, 4) or len(digits) == self.game.wanted


class FarkleWords(GameWords[Game]):
    sheet_words = FarkleSheetWords
    throw_examples = '"111234" or "111234 pass"'

    def tray(self, game: Game) -> Tray:
        return Tray(game.dice, _point_faces(game), game.kept_faces, DICE)

    def keeping(self, game: Game, faces: Dice) -> Game:
        idle = tuple((Counter(faces) - Counter(_point_faces(game))).elements())
        if idle or (faces and not game.rules.all_score(faces)):
            reason = f"Every die that stays must score, and {spell(idle or faces)} would not"
            raise Refused(f'{reason}. Type "open" for what you may keep.')
        return game.keep(game.places_of(faces))

    def check_move(self, game: Game, line: DiceLine) -> None:
        move = passing.move(game) if line.then == Verb.PASS else Move(Verb.ROLL, game.kept_faces)
        after = game.play(move, blanks)
        banked = sum(after.scores) - sum(game.scores)
        if line.points not in (None, banked):
            raise Refused(f'That would bank {banked:,}, not {line.points:,}. Type just "pass".')


def _points(words: str) -> int | None:
    if re.fullmatch(_NOTHING, words):
        return 0
    figure = re.fullmatch(_POINTS, words)
    if not figure:
        return None
    points = int(figure["digits"].replace(" ", ""))
    return -points if figure["sign"] and figure["sign"][0] != "+" else points


def _point_faces(game: Game) -> Dice:
    return tuple(compress(game.dice, game.rules.point_dice(game.dice))) if game.thrown else ()
