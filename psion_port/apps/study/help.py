"""Study's help topics."""

from psion_port.apps.shared.why import WHY
from psion_port.apps.study.subject import Subject
from psion_port.games.game import G, M, R
from psion_port.ui.font import PSION
from psion_port.ui.help import Topic


def topics(subject: Subject[G, M, R]) -> list[Topic]:
    review = [
        f"{PSION}E after any game, or Enter in the log, opens its review.",
        f"A move's cost is what it gave up against the best move, in {subject.value_name.lower()}. "
        "What choices do not explain is luck.",
        "← and → step through the moves, and ↑ and ↓ go from mistake to mistake. Tab takes the next player.",
        "▶ is the move that was made, and ◆ the best. Each bar is the cost of a move: click one to go there.",
        f"A sentence says why the best move is best, and {WHY.legend} shows the figures behind it.",
        f"In the web page, {PSION}Y copies a link that opens this review for anyone.",
    ]
    drills = [
        "Your three costliest mistakes in each logged game come back as drills. "
        "Answer with the game's own keys.",
        "Miss one, and it is back after three others. Solve it, and it waits 2 days, then 5, 14, 40 and 120.",
        "When none is due, you are dealt positions where the obvious move is wrong. "
        f"{PSION}B chooses their rules.",
    ]
    log = [
        f"{PSION}L switches the log for both games. While it is on, it keeps every game that you finish.",
        "Scores are mostly luck. What your choices cost is all skill, so that is the line to bring down.",
        "Progress has a page for each name and rule set. "
        "Daily games are counted apart, and so are those helped by the coach, the tutor or undo.",
        "The dotted lines are what COMPUTER loses in a game at Easy and at Good.",
        "Your habits are the kinds of mistake that cost most in your last 20 games. "
        "1 to 3 choose one, and Enter drills just that.",
    ]
    ask = [
        "Type the faces that were thrown, with 1 to 6. Del erases one.",
        subject.how_to_ask,
        "Enter plays the best move, ready for the next throw. So you can follow a whole game.",
        f"{PSION}B goes on to the next set of rules, and says what it is. Few tables use the original.",
    ]
    return [
        Topic("Reviews", review),
        Topic("Drills", drills),
        Topic("Log and progress", log),
        Topic("Ask the coach", ask),
    ]
