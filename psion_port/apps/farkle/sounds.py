"""Farkle's tunes."""

from psion_port.games.farkle.game import Game
from psion_port.machine.buzzer import Note, Tune

_C, _E, _G, _HIGH_C = 978, 777, 653, 489

RATTLE: Tune = tuple(Note(divisor, 1) for divisor in (1900, 2600, 1600, 2300, 1800, 2900))
POINTS: Tune = (Note(_G, 2),)
FARKLE: Tune = (Note(1306, 4), Note(1466, 4), Note(1957, 10))
BANK: Tune = (Note(_C, 2), Note(_E, 2), Note(_G, 4))
WIN: Tune = (Note(_C, 4), Note(_E, 4), Note(_G, 4), Note(_HIGH_C, 8), Note(_G, 4), Note(_HIGH_C, 14))


def after_throw(game: Game) -> Tune:
    return FARKLE if game.farkled else POINTS


def after_bank(game: Game) -> Tune:
    return BANK if game.winner is None else WIN
