"""The page of strategy in each game's help."""

from collections.abc import Sequence

from psion_port.games.reason import Habit
from psion_port.ui.font import LEFT
from psion_port.ui.help import Topic
from psion_port.ui.rows import Text


def rules_of_thumb(habits: Sequence[Habit], aim: str) -> Topic:
    """Returns the rules of thumb that cure some habits, and then a paragraph on what they are for."""
    return Topic("Strategy", [*(Text(habit.rule_of_thumb, LEFT) for habit in habits), aim])
