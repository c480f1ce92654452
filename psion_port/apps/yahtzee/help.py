"""Yahtzee's help topics."""

from psion_port.apps.shared import help_parts
from psion_port.apps.shared.commands import UNDO
from psion_port.apps.yahtzee.commands import OPTIONS, SUMMARY
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.habits import HABITS, RACE
from psion_port.games.yahtzee.rules import Rules
from psion_port.ui.help import Topic, example
from psion_port.ui.rows import Row
from psion_port.ui.wording import Wording

_EXAMPLES = (
    (4, "A-F", "Ones to Sixes: the dice of that face", (5, 5, 5, 2, 1)),
    (rules.THREE_OF_A_KIND, "G", "Three of a kind: all the dice", (5, 5, 5, 4, 2)),
    (rules.FOUR_OF_A_KIND, "H", "Four of a kind: all the dice", (6, 6, 6, 6, 3)),
    (rules.SMALL_STRAIGHT, "I", "Small straight: four in a row", (1, 2, 3, 4, 6)),
    (rules.LARGE_STRAIGHT, "J", "Large straight: five in a row", (2, 3, 4, 5, 6)),
    (rules.FULL_HOUSE, "K", "Full house: three and two", (3, 3, 3, 5, 5)),
    (rules.YAHTZEE, "L", "Yahtzee: five alike", (4, 4, 4, 4, 4)),
    (rules.CHANCE, "M", "Chance: all the dice, any hand", (1, 3, 4, 6, 6)),
)


def playing(rule_set: Rules, *about_the_screen: str) -> list[Topic]:
    play = [
        "Fill all thirteen categories for the highest total. Each turn starts with five dice already rolled.",
        Wording(
            "Press 1 to 5 to mark the dice to keep, which turn black, and Enter to roll the others. "
            "You have three rolls at most.",
            touch="Touch the dice to keep, which turn black, and Roll to roll the others. "
            "You have three rolls at most.",
            typed='Say which faces to keep, as in "keep 3s", and "roll" rolls the others. '
            "You have three rolls at most.",
        ),
        Wording(
            "After any roll, press a letter from A to M to score the hand there. "
            "A hand that does not fit scores 0.",
            touch="After any roll, touch a category to score the hand there. "
            "A hand that does not fit scores 0.",
            typed="After any roll, type a category to score the hand there. "
            '"open" tells what each would score.',
        ),
    ]
    scoring: list[str | Row] = [
        *(
            example(label, hand, str(rule_set.points(box, hand)), keys)
            for box, keys, label, hand in _EXAMPLES
        ),
        f"A left column of {rule_set.bonus_needs} or more earns a bonus of {rule_set.bonus_points}.",
        *_another_yahtzee(rule_set),
    ]
    screen = [
        "Points in hand is the sum of the dice.",
        "Left deviation is how far the filled left categories are above or below three of each face. "
        "End at 0 or more for the bonus.",
        Wording(
            "◀ is a hint: an unused category that the hand fits.",
            typed="A hint is an unused category that the hand fits.",
        ),
        f"{OPTIONS.legend} switches hints and animation.",
        *about_the_screen,
    ]
    return [Topic("How to play", play), Topic("Scoring", scoring), Topic("Reading the screen", screen)]


def coach(*about_reviews: str) -> Topic:
    parts = [
        help_parts.SWITCHING_THE_COACH,
        "The coach plays for the best average, and in a table's last turns for the best chance of winning.",
        Wording(
            "It puts ◆ by the dice to mark or the category to take, "
            "and lists the next best moves with the points that each would cost.",
            typed="It says which dice to keep or which category to take.",
        ),
        help_parts.SWITCHING_THE_TUTOR,
        help_parts.REASONS,
        *about_reviews,
    ]
    return Topic("Coach and review", parts)


def strategy() -> Topic:
    aim = (
        "Three of each face earn the bonus, so four of a high face pay for a poor Ones or Twos. "
        "Each of these rules agrees with perfect play at least five times in six."
    )
    return help_parts.rules_of_thumb([habit for habit in HABITS if habit != RACE], aim)


def solo() -> list[Topic]:
    undo = f"{UNDO.legend} undoes the last scoring, once you have registered."
    marks = "A high score made with the coach, the tutor or undo is flagged."
    review = f"{SUMMARY.legend} gives the summary of a finished game: what choices cost, and what luck gave."
    return [*playing(rules.ORIGINAL, undo), coach(marks, review), strategy()]


def _another_yahtzee(rule_set: Rules) -> list[str]:
    if not rule_set.jokers:
        return [
            "Only L can be used again: once it holds 50, each further Yahtzee adds 50 and fills no category."
        ]
    return [
        f"Once L holds {rule_set.yahtzee}, each further Yahtzee earns {rule_set.extra_points} extra.",
        "Once L is filled, even with 0, a Yahtzee must go in the left category of its face. "
        "If that is used, it is a joker for any open right category, at full points. "
        "With none open, it scores 0 in a left category.",
    ]
