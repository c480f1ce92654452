"""Study's screens and the daily game's, by name."""

from functools import partial

from psion_port.games.seats import Level
from tests.rig import Rig, registered_drive
from tests.study.playing import (
    ask_with_open_boxes,
    entry_for,
    logging_drive,
    on_day,
    played,
    reviewing,
    study,
)

_WIDE = "WWWWWWWWWWWW,MMMMMMMMMMMM,Bartholomäus"


def _improving():
    easy = [played("yahtzee", seed) for seed in (1, 2, 3)]
    good = [played("yahtzee", seed, level=Level.GOOD) for seed in (1, 2, 3)]
    table = played("yahtzee", 1, "Zoë,computer", "boxed")._replace(coached=True, tutored=True)
    return study("yahtzee", [*easy, table, *good])


def _farkles():
    return study("farkle", [played("farkle", 1, _WIDE, "boxed"), played("farkle", 1), played("farkle", 2)])


def _long_log():
    entries = [entry_for(played("farkle", 1 + number // 70 % 2), 0, number) for number in range(300)]
    return study("farkle", drive=logging_drive("farkle", entries))


def _daily():
    return Rig("yahtzee", drive=registered_drive(), entry="daily").dismiss()


def _help(topic):
    return study().press("help " + "down " * topic + "enter")


SCENES = {
    "study": study,
    "study-due": _improving,
    "study-menu": lambda: study("farkle").press("menu right"),
    "study-switch": lambda: study().press("p psion-l psion-l"),
    "study-log": lambda: _improving().press("l down"),
    "study-log-farkle": lambda: _farkles().press("l"),
    "study-log-empty": lambda: study().press("l"),
    "study-delete": lambda: _farkles().press("l end delete"),
    "study-progress": lambda: _improving().press("p"),
    "study-progress-farkle": lambda: _long_log().press("p"),
    "study-summary": lambda: reviewing(played("yahtzee")),
    "study-results": lambda: reviewing(played("yahtzee", 1, "Zoë,computer", "boxed")),
    "study-results-nine": lambda: reviewing(played("farkle", 1, f"{_WIDE},D,E,F,G,H,I", limit=2000)),
    "study-summary-farkle": lambda: reviewing(played("farkle")).press("tab"),
    "study-summary-three": lambda: reviewing(played("farkle", 1, _WIDE, "boxed")).press("tab"),
    "study-move": lambda: reviewing(played("yahtzee")).press("down down down down"),
    "study-move-table": lambda: reviewing(played("yahtzee", 1, "WWWWWWWWWWWW,computer", "boxed")).press(
        "down " * 6
    ),
    "study-move-farkle": lambda: reviewing(played("farkle")).press("down down"),
    "study-move-three": lambda: reviewing(played("farkle", 1, _WIDE, "boxed")).press("down down"),
    "study-drill-habit": lambda: _improving().press("p enter"),
    "study-drill": lambda: _improving().press("d 1"),
    "study-drill-missed": lambda: _improving().press("d a"),
    "study-drill-farkle": lambda: study("farkle").press("d"),
    "study-drill-farkle-answered": lambda: study("farkle").press("d enter"),
    "study-ask": lambda: study().press("a"),
    "study-ask-moves": lambda: study().press("a f 2 4 enter 3 3 4 1 5 tab"),
    "study-ask-rival": lambda: study().press("a r 2 1 0 down c space l"),
    "study-ask-endgame": lambda: ask_with_open_boxes("jm", "r 3 0 down m enter 2 3 4 5 5 tab"),
    "study-ask-box": lambda: study().press("a k"),
    "study-ask-farkle": lambda: study("farkle").press("a 1 5"),
    "study-ask-farkle-moves": lambda: study("farkle").press("a psion-b 1 5 5 2 3 4"),
    "study-ask-table": lambda: study("farkle").press("a tab"),
    "daily": _daily,
    "daily-result": lambda: _daily().play_yahtzee_to_the_end(),
    "daily-over": lambda: _daily().play_yahtzee_to_the_end().press("enter"),
    "daily-past": lambda: _daily().play_yahtzee_to_the_end().press("enter psion-h"),
    "daily-record": lambda: _daily().play_yahtzee_to_the_end().press("enter psion-y"),
    "daily-ready": lambda: on_day(1, _daily().press("m").drive).play_yahtzee_to_the_end(),
    "daily-date": lambda: _daily().press("psion-n"),
    "daily-help": lambda: _daily().press("help enter"),
    **{f"study-help-{topic + 1}": partial(_help, topic) for topic in range(5)},
}
