"""The parts of help that both games have."""

from collections.abc import Sequence

from psion_port.apps.shared.commands import COACH, TUTOR
from psion_port.apps.shared.why import WHY
from psion_port.games.reason import Habit
from psion_port.ui.font import LEFT
from psion_port.ui.help import Topic
from psion_port.ui.rows import Text
from psion_port.ui.wording import Wording

SWITCHING_THE_COACH = Wording(
    f"{COACH.legend} or ◆ switches the coach.",
    touch="The Coach button switches the coach.",
    typed='"coach" switches the coach.',
)
REASONS = Wording(
    f"Each gives its reason in a sentence, and {WHY.legend} shows the figures behind that.",
    touch="Each gives its reason in a sentence, and Why shows the figures behind that.",
    typed='Each gives its reason in a sentence, and "why" tells the figures behind that.',
)
HURRYING = Wording(
    "Space hurries COMPUTER.",
    touch="The Hurry button hurries COMPUTER.",
    typed="",
)
SWITCHING_THE_TUTOR = f"{TUTOR.legend} switches the tutor, which says after each move what it cost."


def rules_of_thumb(habits: Sequence[Habit], aim: str) -> Topic:
    """Returns the rules of thumb that cure some habits, and then a paragraph on what they are for."""
    return Topic("Strategy", [*(Text(habit.rule_of_thumb, LEFT) for habit in habits), aim])
