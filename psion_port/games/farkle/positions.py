"""Numbers the scores that matter to a race. The solver and the coach both index a solution by these.

Once a player has opened, only the distance to the limit matters, so all limits share those positions.
After them comes one unopened position for each limit. A bank always leads to a lower position.
"""

from psion_port.games.farkle.rules import ALL_LIMITS, STEP

OPENED = range(max(ALL_LIMITS) // STEP - 1)
POSITIONS = range(len(OPENED) + len(ALL_LIMITS))


def position_of(score: int, limit: int) -> int:
    """Returns the position of a score below the limit. An opened one is its distance less one."""
    if score:
        return (limit - score - 1) // STEP
    return len(OPENED) + ALL_LIMITS.index(limit)


def distance(position: int) -> int:
    """Returns the steps that are still needed to reach the limit."""
    return position + 1 if position in OPENED else ALL_LIMITS[position - len(OPENED)] // STEP
