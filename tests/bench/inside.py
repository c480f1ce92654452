"""Measurements made inside a running window, on the desktop or in the page."""

import gc
import time
from collections import defaultdict
from statistics import median

from psion_port.games import seats, solution
from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle import computer
from psion_port.games.farkle.game import Game as Farkle
from psion_port.games.yahtzee import coach as yahtzee_coach
from psion_port.games.yahtzee.game import Game as Yahtzee
from psion_port.machine.dice import DiceCup
from psion_port.shell.events import Start
from psion_port.ui.font import Font
from tests.rig import farkle, registered_drive
from tests.scenes import SCENES


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def slowest_redraws(window):
    """Times from a blank LCD to Pyxel's screen: as a repeat, and with every string to be set anew."""
    rigs = {name: scene() for name, scene in SCENES.items()}
    again, anew = defaultdict(list), defaultdict(list)

    def redraw(rig):
        window.machine.lcd = rig.machine.lcd
        rig.shell.redraw()
        window.copy_to_screen(window.display.update(True, set()))

    # Round by round, so that a busy moment on the machine cannot decide one screen's median.
    for _ in range(9):
        for name, rig in rigs.items():
            # A player has one machine. A collection through the others would stall a screen.
            gc.freeze()
            Font.set_line.cache_clear()
            Font.width.cache_clear()
            anew[name].append(milliseconds(redraw, rig))
            again[name].append(milliseconds(redraw, rig))
    slowest = (max((median(times), name) for name, times in each.items()) for each in (again, anew))
    return [f"{time:.2f} ms ({name})" for time, name in slowest]


def answer_times(play, rules):
    """Plays the same games three times from an unread solution, and takes each position's median."""
    runs = [solution.load.cache_clear() or play(rules) for _ in range(3)]
    first, *rest = map(median, zip(*runs, strict=True))
    return f"median {median(rest):.1f} ms, worst of {len(rest)} {max(rest):.1f} ms, first {first:.1f} ms"


def yahtzee_answers(rules, games=12):
    """The first answer of each turn, which does all of that turn's work. The very first reads the file."""
    throw, times = DiceCup(1).throw, []
    for _ in range(games):
        game = Yahtzee.start(throw, rules=rules)
        while not game.over:
            times.append(milliseconds(yahtzee_coach.rank, game))
            box = next(move.box for move, _ in yahtzee_coach.rank(game) if move.box is not None)
            game = game.score(box, throw)
    return times


def farkle_answers(rules, games=4):
    throw, times = DiceCup(1).throw, []
    for _ in range(games):
        game = Farkle.start(seats.seat("AB"), 10000, rules)
        while game.winner is None:
            if not game.thrown:
                times.append(milliseconds(farkle_coach.advise, game))
            game = game.play(computer.decide(game, seats.Level.PERFECT), throw)
    return times


def coached_games():
    """Plays for ever on one machine, Yahtzee and Farkle in turn, and yields after each game."""
    rig = farkle(players="computer,computer", limit=2000, drive=registered_drive(), level="perfect")
    rig.press("esc diamond").post(Start("yahtzee")).press("enter diamond")
    while True:
        rig.post(Start("yahtzee", rules="original")).play_yahtzee_to_the_end()
        assert rig.press("enter esc psion-v esc").game["over"]
        yield
        assert rig.post(Start("farkle", limit=2000)).press("esc").game["winner"] is not None
        yield
