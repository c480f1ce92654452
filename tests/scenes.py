"""Every screen and dialog, by name."""

from functools import partial

from psion_port.machine.drive import MemoryDrive
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee
from tests.study import scenes as study

WIDEST_NAMES = ",".join(
    ["WWWWWWWWWWWW", "MMMMMMMMMMMM"] * 2 + ["Bartholomäus", "Zoë", "Æ" * 12, "Ann", "Ann"]
)


def _mid_game():
    return yahtzee("11123 44452 23456 55542 33344 12 ").press("a d j g")


def _finished(drive=None):
    return yahtzee(GOOD_HANDS, drive).press(ALL_BOXES)


def _full_table():
    rig = yahtzee(GOOD_HANDS * 5, registered_drive()).press("diamond")
    for name in ("WWWWWWWWWW", "Zoë", "Lieuwe", "Ada", "Bob"):
        rig.press(ALL_BOXES).type(name).press("enter enter")
        rig.press("diamond" * (name == "Zoë") + " psion-n")
    return rig


def _damaged():
    drive = MemoryDrive()
    drive.files["yahtzee.ini"] = b"[Yahtzee]"
    return Rig("yahtzee", drive=drive)


def _tumbling():
    rig = _mid_game().press("1 2 3").tap("enter")
    rig.wait(0.1)
    return rig


def _computers(players, limit):
    return farkle(players=players, limit=limit, drive=registered_drive(), seed=4)


def _nine_players():
    return farkle("111234 222333 111666 444555 111222".replace(" ", "") * 2, WIDEST_NAMES).press(
        "enter p " * 8
    )


def _last_turn():
    """Bob is 28 behind, with only Chance open."""
    hands = " ".join(f"{hand} {hand}" for hand in GOOD_HANDS.split()[:-1])
    boxes = " ".join(f"{box} {box}" for box in ALL_BOXES.split()[:-1])
    return table(f"{hands} 66655 55551 1", rules="boxed").press(f"{boxes} m")


def _six_big_cards():
    names = "WWWWWWWWWWWW,MMMMMMMMMMMM,Bartholomäus,Maximiliana,Christopher,Alexandrina"
    rig = table("66666" * 61 + "12346", names, rules="boxed")
    return rig.press(
        " ".join(f"{box} " * 6 for box in "lfghijkmab").replace("a ", "a y ").replace("b ", "b y ")
    )


def _real_score_pad():
    turns = zip(GOOD_HANDS.split(), ALL_BOXES.split(), strict=True)
    return table(players="Ann", real_dice=True).press(" ".join(" ".join(hand + box) for hand, box in turns))


def _computers_at_yahtzee():
    return table(players="computer,computer,computer", drive=registered_drive())


def _about_to_move(rig, seconds):
    """How many frames COMPUTER thinks for varies, so the clock then stands still until it has done."""
    rig.wait(seconds)
    while rig.shell.app.jobs.due == 0:
        rig.shell.step(0)
    return rig


def _computer_at_yahtzee():
    return _about_to_move(table("33344 55512", "Ann,computer", registered_drive()).tap("k"), 3)


def _computer_at_farkle():
    rig = farkle("223344 162635", "Ann,computer", drive=registered_drive(), level="good")
    return _about_to_move(rig.tap("enter"), 3.2)


def _calls(rig, *turns):
    return rig.press(" ".join(f"{' '.join(str(turn))} enter" for turn in turns))


def _called_farkle():
    rig = farkle(players="Ann,Bob,Zoë", real_dice=True)
    return _calls(rig, 850, 0, 1200, 300, 750, 0, 0, 2050, 450, 550)


def _long_evening():
    """Nine players have had thirty rounds, and one has left."""
    names = "Grandad,Ann,Bob,Zoë,Bartholomäus,Cy,Maximiliana,Di,Edward"
    rig = farkle(players=names, real_dice=True, rules="house", house="opening=0")
    return _calls(rig, *(turn * 7 % 13 * 50 * (turn % 5 > 0) for turn in range(274))).press("psion-q enter")


def _called_yahtzee(players="Ann,Bob,Zoë"):
    return _calls(
        table(players=players, real_dice=True, rules="boxed"), "c9", "k", "l", "m22", "g17", "f24", "a0"
    )


def _help(rig, topic):
    return rig().press("help " + "down " * topic + "enter")


def _menu(rig, card):
    return rig().press("menu " + "right " * card)


SCENES = {
    "system": Rig,
    "system-running": lambda: yahtzee().press("system right control-menu"),
    "system-no-status": lambda: Rig().press("control-menu control-menu word"),
    "system-memory": lambda: yahtzee().press("system diamond"),
    "system-exit": lambda: yahtzee().press("system delete"),
    "system-form-by-mouse": lambda: Rig().press("psion-s").click("Beeps"),
    "system-about": lambda: Rig().press("psion-a"),
    "system-screen": lambda: Rig().press("psion-l"),
    "system-list": lambda: Rig().press("psion-l tab"),
    "system-sound": lambda: Rig().press("psion-s down"),
    "system-remove": lambda: Rig().press("psion-/"),
    "system-empty": lambda: Rig().press("psion-/ y psion-/ y"),
    "system-install": lambda: Rig().press("psion-/ y psion-i"),
    "system-files": lambda: yahtzee().press("psion-. system psion-d"),
    "system-off": lambda: Rig().press("psion-1"),
    "yahtzee-about": lambda: Rig("yahtzee"),
    "yahtzee-nag": lambda: Rig("yahtzee").press("enter"),
    "yahtzee-code": lambda: Rig("yahtzee").press("enter r Z o ë"),
    "yahtzee-register": lambda: Rig("yahtzee").press("enter r").type("W" * 16).press("enter 1 enter"),
    "yahtzee-play": lambda: _mid_game().press("1 2 3"),
    "yahtzee-tumble": _tumbling,
    "yahtzee-coach": lambda: _mid_game().press("diamond 1"),
    "yahtzee-coach-keep": lambda: yahtzee("33415").press("diamond 1"),
    "yahtzee-zero": lambda: _mid_game().press("l"),
    "yahtzee-options": lambda: _mid_game().press("psion-o"),
    "yahtzee-new": lambda: _mid_game().press("psion-n"),
    "yahtzee-undo-nag": lambda: _mid_game().press("psion-u"),
    "yahtzee-four-digits": lambda: yahtzee("66666" * 24 + "12346").press("l " * 22 + "f m enter enter enter"),
    "yahtzee-end-nag": _finished,
    "yahtzee-name": lambda: _finished(registered_drive()),
    "yahtzee-finished": lambda: _finished().press("enter enter enter"),
    "yahtzee-scores": lambda: _full_table().press("psion-h"),
    "yahtzee-over": lambda: _full_table().play_yahtzee_to_the_end(),
    "yahtzee-review": lambda: _mid_game().play_yahtzee_to_the_end().press("enter enter enter psion-v"),
    "yahtzee-damaged": _damaged,
    "yahtzee-repeat": lambda: yahtzee("44444 22222").press("l"),
    "table-endgame": lambda: _last_turn().press("diamond psion-t 5 enter"),
    "table-why": lambda: _last_turn().press("psion-t enter w"),
    "yahtzee-tutor": lambda: yahtzee("33415").press("psion-t 5 enter"),
    "yahtzee-last-card": lambda: _finished().press("enter enter enter psion-n psion-v tab"),
    "table-players": lambda: Rig("yahtzee", entry="table").dismiss(),
    "table-play": lambda: table("33344 12346 55512", "Ann,Bob,Zoë").press("k i 1 2 3"),
    "table-coach": lambda: table("33344 12346", "Ann,Bob,Zoë").press("k diamond"),
    "table-six": _six_big_cards,
    "table-six-coach": lambda: _six_big_cards().press("diamond"),
    "table-cards": lambda: table(players="Ann,Bob,Zoë").press("m m m a y b y tab"),
    "table-six-cards": lambda: _six_big_cards().press("tab"),
    "table-six-race": lambda: _six_big_cards().press("psion-v"),
    "table-tally": lambda: _six_big_cards().press("psion-d"),
    "table-boxed-alone": lambda: table("44444 22222 33333", "Ann", rules="boxed").press("l b"),
    "table-computer": _computer_at_yahtzee,
    "table-rules": lambda: table().press("psion-b"),
    "table-level": lambda: table().press("psion-l"),
    "table-standings": _computers_at_yahtzee,
    "table-over": lambda: _computers_at_yahtzee().press("enter"),
    "farkle-limit-and-level": lambda: Rig("farkle", drive=registered_drive()).press(
        "enter enter enter c o m p u t e r enter"
    ),
    "farkle-idle-five": lambda: farkle("152343").press("enter"),
    "farkle-tutor": lambda: farkle("162635 1235").press("psion-t enter enter"),
    "farkle-coach-and-tutor": lambda: farkle("112346 1523", rules="boxed").press(
        "psion-t diamond enter enter"
    ),
    "farkle-why": lambda: farkle("162635").press("diamond enter w"),
    "farkle-coach-subtract": lambda: farkle("162635").press("diamond enter s"),
    "farkle-computer": _computer_at_farkle,
    "farkle-last-round": lambda: farkle("111111 223345", limit=2000, rules="boxed").press("enter p enter"),
    "farkle-rules": lambda: farkle().press("psion-b"),
    "farkle-set-up-rules": lambda: Rig("farkle").press("enter psion-b"),
    "farkle-house-rules": lambda: farkle().press("psion-b left enter"),
    "farkle-house-estimate": lambda: farkle("666622", rules="house", house="pairs=500").press(
        "diamond enter"
    ),
    "farkle-house-scoring": lambda: farkle(rules="house").press("help down enter"),
    "farkle-tally-nine": lambda: _nine_players().press("psion-d"),
    "farkle-about": lambda: Rig("farkle"),
    "farkle-players": lambda: Rig("farkle").press("enter"),
    "farkle-name": lambda: Rig("farkle").press("enter enter"),
    "farkle-nag": lambda: Rig("farkle").press("enter enter").type("computer").press("enter"),
    "farkle-limit": lambda: Rig("farkle").press("enter enter enter enter"),
    "farkle-start": farkle,
    "farkle-play": lambda: farkle("414642").press("enter"),
    "farkle-subtract": lambda: farkle("414642").press("enter s 4"),
    "farkle-farkle": lambda: farkle("414642 3").press("enter enter"),
    "farkle-coach": lambda: farkle("111234 162635", drive=registered_drive()).press(
        "enter p enter diamond 9"
    ),
    "farkle-nine": lambda: _nine_players().press("diamond enter"),
    "farkle-scores": lambda: farkle("111234").press("enter p tab"),
    "farkle-scores-nine": lambda: _nine_players().press("tab"),
    "farkle-quit": lambda: farkle().press("esc"),
    "farkle-level": lambda: farkle().press("psion-l"),
    "farkle-boss": lambda: farkle().press("b"),
    "farkle-race": lambda: _computers("computer,computer", 10000),
    "farkle-race-nine": lambda: _computers(",".join(["computer"] * 9), 4000),
    "farkle-race-wide": lambda: _nine_players().press("psion-v"),
    "farkle-won": lambda: _computers("computer,computer", 2000).press("enter"),
    "real-yahtzee": lambda: table(real_dice=True).press("1 2 3 4 6 i 3 3 3 1 2 1 2 3 enter 4"),
    "real-yahtzee-coached": lambda: table(real_dice=True).press("psion-c psion-t 3 3 3 1 2"),
    "real-yahtzee-tutored": lambda: table(real_dice=True).press("psion-c psion-t 3 3 3 1 2 a 6"),
    "real-yahtzee-over": _real_score_pad,
    "real-farkle": lambda: farkle(real_dice=True).press("1 1 1 2 3 4 enter 6"),
    "real-farkle-slip": lambda: farkle(real_dice=True).press("1 1 1 6 3 4 4"),
    "real-yahtzee-slip": lambda: table(real_dice=True).press("3 3 1 2 4 3 3 3 3 5"),
    "real-yahtzee-which": lambda: table(real_dice=True).press("3 3 1 2 4 3 3 3 3 5 c"),
    "sheet-farkle": lambda: _called_farkle().press("5 5"),
    "sheet-farkle-call": lambda: _called_farkle().press("5 5 0"),
    "sheet-farkle-refused": lambda: _called_farkle().press("8 2 5 enter"),
    "sheet-farkle-open": lambda: _called_farkle().press("tab"),
    "sheet-farkle-whose": lambda: _called_farkle().press("psion-i"),
    "sheet-farkle-meant": lambda: farkle(real_dice=True).press("1 1 1 6 3 4 enter 1 1 5 0"),
    "sheet-farkle-correct": lambda: _called_farkle().press("psion-i 2"),
    "sheet-farkle-nine": _long_evening,
    "sheet-farkle-nine-open": lambda: _long_evening().press("tab"),
    "sheet-farkle-machine": lambda: farkle("111234").press("enter p psion-h"),
    "sheet-farkle-wide-name": lambda: farkle(players="M" * 12 + ",Bob", real_dice=True).press(
        "8 0 0 enter tab"
    ),
    "sheet-farkle-tally": lambda: _calls(_called_farkle().press("psion-f y n"), 800).press("psion-f y"),
    "sheet-farkle-over": lambda: _called_farkle().press("psion-f y enter"),
    "sheet-add": lambda: _called_farkle().press("tab psion-j"),
    "sheet-remove": lambda: _called_farkle().press("psion-q"),
    "sheet-finish": lambda: _called_farkle().press("psion-f"),
    "sheet-menu": lambda: _called_farkle().press("menu right right right"),
    "sheet-yahtzee": _called_yahtzee,
    "sheet-yahtzee-six": lambda: _called_yahtzee("Grandad,Ann,Bob,Zoë,Bartholomäus,Cy").press("tab"),
    "sheet-yahtzee-call": lambda: _called_yahtzee().press("e"),
    "sheet-yahtzee-sum": lambda: _called_yahtzee().press("h 2"),
    "sheet-yahtzee-correct": lambda: _called_yahtzee().press("psion-i 2"),
    "sheet-yahtzee-extra": lambda: _calls(_called_yahtzee(), "i").press("l"),
    "farkle-replace": lambda: Rig("farkle", drive=_called_farkle().drive, limit=2000, replaces=False).press(
        "enter"
    ),
    "real-farkle-farkled": lambda: farkle(real_dice=True).press("psion-c 2 2 3 3 4 4"),
}
for program, rig, cards, topics in (
    ("system", Rig, 4, 4),
    ("yahtzee", yahtzee, 6, 5),
    ("farkle", farkle, 6, 6),
):
    SCENES[f"{program}-help"] = lambda rig=rig: rig().press("help")
    SCENES |= {f"{program}-menu-{card + 1}": partial(_menu, rig, card) for card in range(cards)}
    SCENES |= {f"{program}-help-{topic + 1}": partial(_help, rig, topic) for topic in range(topics)}
SCENES |= study.SCENES
