"""The coach's longest waits: the first answer of the hardest endgames. This runs in the page too."""

import time
from statistics import median

from psion_port.games.yahtzee import endgame
from psion_port.machine.keys import Key
from tests.rig import ALL_BOXES, GOOD_HANDS, table

_FRAME = 1 / 60
_RUNS = 3
# The hardest have boxes that take any sum, close scores, and 50 in every Yahtzee box, which may then repeat.
_HARDEST = {"two players": (2, "gm"), "six players": (6, "m")}


def frames(shell):
    """Returns the seconds of work in each frame, until nothing is left to do."""
    times = []
    while not times or shell.busy:
        start = time.perf_counter()
        shell.step(_FRAME)
        times.append(time.perf_counter() - start)
    return times


def waited(times):
    """Returns the seconds that those frames take, at 60 a second at most."""
    return sum(max(seconds, _FRAME) for seconds in times)


def _first_answer(players, left_open, run):
    """Plays up to the endgame, and then switches the coach on. Each run has other scores to work out."""
    hands = dict(zip(ALL_BOXES.split(), GOOD_HANDS.split(), strict=True))
    turns = [(box, seat) for box in hands if box not in left_open for seat in range(players)]
    dice = [f"6666{1 + (seat + run) % 5}" if box == "h" else hands[box] for box, seat in turns]
    rig = table(" ".join(dice), ",".join("ABCDEF"[:players])).press(" ".join(box for box, _ in turns))
    endgame.forget()
    rig.shell.post(Key("diamond"))
    times = frames(rig.shell)
    assert rig.coach["win"] is not None
    return waited(times), max(times)


def endgames():
    lines = []
    for name, (players, left_open) in _HARDEST.items():
        waits, longest = zip(*(_first_answer(players, left_open, run) for run in range(_RUNS)), strict=True)
        lines.append(
            f"Endgame of {name}: {median(waits):.2f} s, longest frame {1000 * median(longest):.0f} ms"
        )
    return "\n".join(lines)


def main():
    print(endgames(), flush=True)
