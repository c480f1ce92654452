"""Farkle's words in `text`."""

from collections import Counter
from itertools import compress

from psion_port.apps.shared.dice_lines import DiceLine, Tray
from psion_port.apps.shared.typed import GameWords
from psion_port.games import Refused
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE
from psion_port.machine.dice import Dice, blanks, spell


class FarkleWords(GameWords[Game]):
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
        after = game.play(Move(Verb(line.then), game.kept_faces), blanks)
        banked = sum(after.scores) - sum(game.scores)
        if line.points not in (None, banked):
            raise Refused(f'That would bank {banked:,}, not {line.points:,}. Type just "pass".')


def _point_faces(game: Game) -> Dice:
    return tuple(compress(game.dice, game.rules.point_dice(game.dice))) if game.thrown else ()
