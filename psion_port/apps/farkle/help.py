"""Farkle's help topics."""

from psion_port.games.farkle import rules
from psion_port.ui.font import PSION
from psion_port.ui.help import Topic, example
from psion_port.ui.rows import Row

_EXAMPLES = (
    ("Each 1", (1,)),
    ("Each 6 (a 5 alone is nothing)", (6,)),
    ("Three 1s", (1, 1, 1)),
    ("Three of another face: face x 100", (5, 5, 5)),
    ("Six alike: two sets of three", (4, 4, 4, 4, 4, 4)),
    ("A straight", (1, 2, 3, 4, 5, 6)),
)


def topics() -> list[Topic]:
    play = [
        "ROLL throws the dice and sets aside those that score, in black. Then ROLL the rest for more, "
        "or PASS to bank the turn. Once all six have scored, all six are thrown again.",
        "A throw that scores nothing is a farkle: the turn's points are lost, but banked points are safe.",
        f"Your first pass needs {rules.ORIGINAL.opening}. The first to bank the limit wins.",
    ]
    scoring: list[str | Row] = [
        *(example(label, dice, f"{rules.ORIGINAL.points(dice):,}") for label, dice in _EXAMPLES),
        "Nothing else scores, and throws never combine.",
    ]
    subtracting = [
        "SUBTRACT returns point dice, to give the next throw more dice. Press S, pick dice with 1 to 6, "
        "then press Enter. Picking again takes a die back, and Esc cancels.",
        "One point die must stay. 1s and 6s go singly, and other sets of three go whole. "
        "A broken straight leaves only its 1 and 6.",
    ]
    computers = [
        f"Once registered ({PSION}G, free), name a player COMPUTER and the machine plays that seat. "
        f"{PSION}L sets its level. A key hurries it.",
        f"{PSION}C or ◆ (F4) switches the coach. "
        "It puts ◆ by the dice to keep, says whether to roll or pass, "
        "and gives the risk of a farkle and your chance of winning. It is exact for two players, "
        "and an estimate for more.",
    ]
    boss = [
        "B hides the game behind a silent, pretend DOS prompt.",
        "Type EXIT and press Enter to come back.",
    ]
    return [
        Topic("How to play", play),
        Topic("Scoring", scoring),
        Topic("Subtracting", subtracting),
        Topic("COMPUTER and the coach", computers),
        Topic("The boss key", boss),
    ]
