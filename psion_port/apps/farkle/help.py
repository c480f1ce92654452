"""Farkle's help topics, for the rules in play."""

from psion_port.apps.shared import help_parts
from psion_port.apps.shared.commands import LEVEL, REGISTER, REMATCH, RULES
from psion_port.apps.shared.table.help import real_dice_topics
from psion_port.games.farkle import solutions
from psion_port.games.farkle.habits import HABITS
from psion_port.games.farkle.rules import RUNS, Rules
from psion_port.machine.dice import Dice
from psion_port.ui.help import Topic, example
from psion_port.ui.rows import Row
from psion_port.ui.wording import Wording

ABOUT_LEVELS = (
    "Easy passes at 300. Good plays for the best average turn.",
    "Perfect plays as the coach does, to win.",
)
_BEST_READING = (
    "Dice score by the best reading in which every one counts. "
    "If fewer are worth more, PASS banks just those."
)
_UNSOLVED = (
    "It is also a close estimate under these house rules, until they are solved. On a computer, "
    "psion-port solve --house does that in seconds, and a zip of the saves takes the result to the web page."
)
_AIM = (
    "The more dice you throw, the safer it is, so a single point die is often worth giving back. "
    "Each of these rules agrees with perfect play at least five times in six."
)


REAL_DICE = real_dice_topics(
    "To call a turn, give just its points and then Enter, as in 850. 0 is a farkle, and -500 a penalty.",
    "Or give the faces of a throw, and the Psion scores it. After ROLL, give only the dice that you threw.",
)


def topics(rules: Rules) -> list[Topic]:
    ending = "The first to bank the limit wins."
    if rules.last_round:
        ending = "Once a player banks the limit, each other has one last turn. The highest score wins."
    play = [
        Wording(
            "ROLL throws the dice and sets aside those that score, in black. Then ROLL the rest for more, "
            "or PASS to bank the turn.",
            typed='"roll" throws the dice and sets aside those that score. Then "roll" the rest for more, '
            'or "pass" to bank the turn.',
        ),
        "Once all six have scored, all six are thrown again.",
        "A throw that scores nothing is a farkle: the turn's points are lost, but banked points are safe.",
        " ".join([*_pass_rules(rules), ending]),
        f"{RULES.legend} chooses the original rules, the boxed ones or your own house rules.",
        Wording(
            f"When a game is over, {REMATCH.legend} starts a rematch.",
            touch="When a game is over, Rematch starts another.",
            typed='When a game is over, "rematch" starts another.',
        ),
    ]
    scoring: list[str | Row] = [
        *(example(label, dice, f"{rules.points(dice):,}") for label, dice in _examples(rules)),
        "Nothing else scores, and throws never combine.",
    ]
    if rules.house:
        scoring.append(_BEST_READING)
    singles = " and ".join(f"{face}s" for face, points in enumerate(rules.singles, 1) if points)
    subtracting = [
        Wording(
            "SUBTRACT takes point dice off the display, to give the next throw more dice. "
            "Pick dice with 1 to 6, "
            "then press Enter. Picking an empty place takes its die back, and Esc cancels.",
            touch="Subtracting takes point dice off the display, to give the next throw more dice. "
            "Touch the dice to give up, and then Finished. "
            "Touching an empty place takes its die back, and Cancel changes nothing.",
            typed='Keep fewer point dice, as in "keep 1", to give the next throw more dice. '
            '"open" lists what you may keep.',
        ),
        f"One point die must stay, and every die that stays must score. So {singles} go singly, "
        "but the rest of a set or a straight goes back with the die that breaks it.",
    ]
    computers = [
        f"Once registered ({REGISTER.legend}, free), choose COMPUTER as a player's name, "
        "and the machine plays that seat. "
        f"{LEVEL.legend} sets its level.",
        help_parts.HURRYING,
        help_parts.SWITCHING_THE_COACH,
        "The coach shows which dice to keep and whether to roll or pass, "
        "and gives the risk of a farkle and your chance of winning. The risk is always exact. "
        "With more than two players, the best move is an estimate.",
        *([_UNSOLVED] if not solutions.is_exact(rules) else []),
        help_parts.SWITCHING_THE_TUTOR,
        help_parts.REASONS,
    ]
    boss = [
        Wording(
            "B hides the game behind a silent, pretend DOS prompt.",
            touch="Menu > Boss screen hides the game behind a silent, pretend DOS prompt.",
            typed="",
        ),
        Wording(
            "Type EXIT and press Enter to come back.",
            touch="Type EXIT and touch the yellow button to come back.",
            typed="",
        ),
    ]
    return [
        Topic("How to play", play),
        Topic("Scoring", scoring),
        Topic("Subtracting", subtracting),
        Topic("COMPUTER and the coach", computers),
        Topic("The boss key", boss),
        help_parts.rules_of_thumb(HABITS, _AIM),
    ]


def _pass_rules(rules: Rules) -> list[str]:
    first = [f"Your first pass needs {rules.opening}."] if rules.opening > rules.minimum else []
    every = [f"Every pass needs {rules.minimum}."] if rules.minimum else []
    return first + every


def _examples(rules: Rules) -> list[tuple[str, Dice]]:
    examples: list[tuple[str, Dice]] = [
        ("Each 1", (1,)),
        ("Each 5", (5,)) if rules.points((5,)) else ("Each 6 (a 5 alone is nothing)", (6,)),
        ("Three 1s", (1, 1, 1)),
        ("Three of another face: face x 100", (5, 5, 5)),
    ]
    if rules.multiples or rules.big_sets:
        for count, word in enumerate(("Four", "Five", "Six"), 4):
            how = f": {rules.multiples[count - 4]} x the three" if rules.multiples else ""
            examples.append((f"{word} alike{how}", (4,) * count))
    else:
        examples.append(("Six alike: two sets of three", (4, 4, 4, 4, 4, 4)))
    if rules.big_sets and rules.points((1, 1, 1, 1)) > rules.alike(1, 4):
        examples.append(("Four 1s are better as three and one", (1, 1, 1, 1)))
    if rules.runs:
        examples += [(f"Five in a row, from {run[0]}", run) for run in RUNS]
    patterns = [
        (rules.straight, "A straight", (1, 2, 3, 4, 5, 6)),
        (rules.three_pairs, "Three pairs", (2, 2, 3, 3, 6, 6)),
        (rules.four_and_pair, "Four alike and a pair", (3, 3, 3, 3, 6, 6)),
        (rules.two_triples, "Two sets of three", (2, 2, 2, 4, 4, 4)),
    ]
    return examples + [(label, dice) for points, label, dice in patterns if points]
