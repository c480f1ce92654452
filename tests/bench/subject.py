"""The process that is measured: `subject.py TASK empty`, or `subject.py TASK` and psion-port's arguments.

It wraps Pyxel's loop to report from within, and imports nothing else before the first frame.
"""

import os
import sys

import pyxel

task, *sys.argv[1:] = sys.argv[1:]
run = pyxel.run


def report(*words):
    print(*words, flush=True)


def first_frame(update):
    yield
    report("drawn")
    while True:
        yield


def memory(update):
    from tests.bench import inside

    games = inside.coached_games()
    for played in range(1, 101):
        next(games)
        yield
        if played in (2, 20, 100):
            report(played)
            input()


def lag(update):
    """Counts the frames from each key to a change in the LCD's pixels."""

    def lcd():
        return bytes(pyxel.screen.data_ptr())

    yield
    report("drawn")
    while True:
        before = lcd()
        yield
        if pyxel.input_keys:
            frames = 0
            while lcd() == before:
                frames += 1
                yield
            report(frames)


def redraws(update):
    from tests.bench import inside

    report("{}, or with text set anew {}".format(*inside.slowest_redraws(update.__self__)))
    yield


def run_with_task(update, draw):
    steps = globals()[task](update)

    def frame():
        update()
        if next(steps, "done"):
            os._exit(0)

    run(frame, draw)


pyxel.run = run_with_task
if sys.argv[1] == "empty":
    pyxel.init(540, 404, fps=60, capture_sec=0)
    pyxel.run(lambda: None, lambda: None)
else:
    from psion_port.cli.main import main

    main()
