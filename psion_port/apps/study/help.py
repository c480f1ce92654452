"""Study's help topics."""

from psion_port.apps.shared.why import WHY
from psion_port.apps.study.subject import Subject
from psion_port.games.game import G, M, R
from psion_port.ui.font import PSION
from psion_port.ui.help import Topic
from psion_port.ui.wording import Wording


def topics(subject: Subject[G, M, R]) -> list[Topic]:
    review = [
        Wording(
            f"{PSION}E after a game, or Enter in the log, opens its review.",
            touch="Review moves after a game, or Review in the log, opens its review.",
            typed='"review moves" after a game, or "review" in the log, opens its review.',
        ),
        f"A move's cost is what it gave up against the best move, in {subject.value_name.lower()}. "
        "What choices do not explain is luck.",
        Wording(
            "← and → step through the moves, and ↑ and ↓ go from mistake to mistake. "
            "Tab takes the next player.",
            touch="Next and Previous step through the moves, Mistake goes to the next mistake, "
            "and Player takes the next player.",
            typed='"next" and "previous" step through the moves, "mistake" goes to the next mistake, '
            'and "player" takes the next player.',
        ),
        Wording(
            "▶ is the move that was made, and ◆ the best. "
            "Each bar is the cost of a move: choose one to go there.",
            typed="",
        ),
        Wording(
            f"A sentence says why the best move is best, and {WHY.legend} shows the figures behind it.",
            touch="A sentence says why the best move is best, and Why shows the figures behind it.",
            typed='A sentence says why the best move is best, and "why" tells the figures behind it.',
        ),
        Wording(
            f"{PSION}Y gives a link that opens this review for anyone.",
            touch="Copy link, in a review's menu, gives a link that opens it for anyone.",
            typed='"copy link" gives the record of a game, for "psion-port review".',
        ),
    ]
    drills = [
        "Your three costliest mistakes in each logged game come back as drills. "
        "Answer just as you would play.",
        "Miss one, and it is back after three others. Solve it, and it waits 2 days, then 5, 14, 40 and 120.",
        "When none is due, you are dealt positions where the obvious move is wrong. "
        f"{PSION}B chooses their rules.",
    ]
    log = [
        Wording(
            f"The log keeps every game that you finish. {PSION}L switches it off or on, for every program.",
            typed='The log keeps every game that you finish. "log off" and "log on" switch it.',
        ),
        "Scores are mostly luck. What your choices cost is all skill, so that is the figure to bring down.",
        "Progress has a page for each name, rule set and sort of game, such as daily or with real dice. "
        "A helped game is one with the coach, the tutor or undo.",
        Wording("The dotted lines are what COMPUTER loses in a game at Easy and at Good.", typed=""),
        "Your habits are the kinds of mistake that cost most in your last 20 games.",
        Wording(
            "1 to 3 choose a habit, and Enter drills just that.",
            touch="Choose a habit to drill just that.",
            typed='"habit 1" to "habit 3" choose a habit, and "drill" drills just that.',
        ),
    ]
    ask = [
        Wording(
            "Type the faces that were thrown, with 1 to 6. Del erases one.",
            touch="Touch the faces that were thrown.",
            typed='Type the faces that were thrown, such as "33415".',
        ),
        subject.how_to_ask,
        Wording(
            "Enter plays the best move, ready for the next throw. So you can follow a whole game.",
            touch="The yellow button plays the best move, so you can follow a whole game.",
            typed='"play best" makes the best move, ready for the next throw of the game.',
        ),
        f"{PSION}B goes on to the next set of rules, and says what it is. Few tables use the original.",
    ]
    return [
        Topic("Reviews", review),
        Topic("Drills", drills),
        Topic("Log and progress", log),
        Topic("Ask the coach", ask),
    ]
