"""What of a score matters to the race. The solver and the coach both index a solution by this.

Once a player has opened, only the distance to the limit matters, so all limits share those positions.
"""

from psion_port.games.farkle import rules

OPENED = range(max(rules.LIMITS) // rules.STEP - 1)
POSITIONS = range(len(OPENED) + len(rules.LIMITS))


def position_of(score: int, limit: int) -> int:
    """A bank always leads to a lower position. An opened one is its distance less one."""
    if score:
        return (limit - score - 1) // rules.STEP
    return len(OPENED) + rules.LIMITS.index(limit)


def distance(position: int) -> int:
    """The steps still needed to win."""
    return position + 1 if position in OPENED else rules.LIMITS[position - len(OPENED)] // rules.STEP
