"""What help says about the table, its rules and COMPUTER."""

from psion_port.apps.shared import help_parts
from psion_port.apps.shared.commands import EVERY_MOVE, FACES_THROWN, LEVEL, REGISTER, REMATCH, RULES, UNDO
from psion_port.apps.shared.table.help import real_dice_topics
from psion_port.apps.yahtzee import help
from psion_port.apps.yahtzee.commands import STANDINGS
from psion_port.games.yahtzee.rules import Rules
from psion_port.ui.help import Topic
from psion_port.ui.wording import Wording

ABOUT_LEVELS = (
    "Easy averages 170, Good 218 and Perfect 249 (boxed: 179, 223, 255).",
    "Perfect plays as the coach does: for the best average,",
    "and in the game's last turns to win.",
)
REAL_DICE = real_dice_topics(
    "To call a turn, choose its box before you give any face, and then give its points.",
    "Or give the faces of a throw, and the Psion scores it. The last hand and its box are enough. "
    "To give every roll, mark the dice that stay, roll, and give only the dice that you threw.",
)


def topics(rules: Rules) -> list[Topic]:
    review = f"After any game, {EVERY_MOVE.legend} goes through it move by move."
    parts = [
        Wording(
            "Up to six take turns, and the highest total wins. Tab shows every card, "
            f"and {STANDINGS.legend} the standings. When the game is over, "
            f"{REMATCH.legend} starts a rematch.",
            touch="Up to six take turns, and the highest total wins. Cards shows every card, "
            f"and {STANDINGS.legend} the standings. When the game is over, Rematch starts another.",
            typed="Up to six take turns, and the highest total wins. "
            '"card" tells every card, and "rematch" plays again.',
        ),
        f"{UNDO.legend} takes back the last scoring, until the next player moves.",
        f"{RULES.legend} chooses the original or the boxed rules.",
        f"Once registered ({REGISTER.legend}, free), name a player COMPUTER and the machine plays that seat. "
        f"{LEVEL.legend} sets its level. {' '.join(ABOUT_LEVELS)}",
        help_parts.HURRYING,
        "COMPUTER never sees a throw before it is made. "
        f"{FACES_THROWN.legend} counts the faces that each seat threw.",
    ]
    return [*help.playing(rules), help.coach(review), Topic("The table and COMPUTER", parts), help.strategy()]
