"""The coach's and the tutor's reasons on the game screens and in `script`, and a table's endgame."""

import json
import time

import pytest
from pytest import approx

from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.record import Record
from psion_port.games.yahtzee import endgame
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.ui.font import SWISS8, SWISS13
from tests.command import run
from tests.play import monkey
from tests.rig import farkle, registered_drive, table, yahtzee

HANDS = "11123 22213 33312 44412 55512 66612 66612 66661 12346 12345 22333"


def endgame_table(dice, players="Ann,Bob", **options):
    """Both have 239, with the Yahtzee box and Chance open."""
    twice = " ".join(f"{hand} {hand}" for hand in HANDS.split())
    rig = table(f"{twice} {dice}", players, rules="boxed", **options)
    return rig.press(" ".join(f"{box} {box}" for box in "abcdefghijk"))


def behind_by_28():
    return endgame_table("12346 12346 66655 55551 11112 11123").press("l y l y m")


def shows(rig, sentence):
    return sentence in " ".join(rig.text)


def test_the_yahtzee_coach_gives_its_reason_in_every_way():
    rig = yahtzee("66621").press("diamond")
    coach = rig.coach
    assert coach["why"].endswith("The chance of a fourth 6 in two rolls is 52%.")
    assert shows(rig, coach["why"]) and rig.events[-1].endswith(coach["why"])
    assert coach["parts"] == approx({"turn": 25.463, "bonus": 20.252, "rest": 212.435}, abs=0.01)
    assert sum(coach["parts"].values()) == approx(coach["expected"] - rig.game["total"], abs=1e-4)
    assert coach["aims"] == approx({"f": 0.6559, "g": 0.1736, "k": 0.0772, "l": 0.0934}, abs=1e-4)
    assert coach["win"] is None


def test_one_key_shows_the_figures():
    rig = yahtzee("66621").press("diamond w")
    assert rig.dialog == "why" and {"This turn", "25.5", "The bonus", "20.2"} <= set(rig.text)
    assert "this turn 25.5" in rig.events[-1]
    monkey.check_text(rig)
    assert rig.press("esc").dialog is None
    assert rig.touch("Why").dialog == "why"


def test_with_the_coach_and_the_tutor_off_there_is_no_such_key():
    rig = yahtzee("66621")
    before = rig.pixels()
    assert rig.press("w").pixels() == before
    assert "Why" not in [button.label for button in rig.shell.pad]


def test_the_tutors_reason_weighs_the_move_made_and_stays_until_the_next_move():
    rig = yahtzee("66621 12345 11111", registered_drive()).press("psion-t m")
    why = rig.tutor["why"]
    assert "21 in Chance" in why and rig.tutor["habit"] == "stopping" and why in rig.events[0]
    assert shows(rig.press("1"), why) and rig.tutor is None
    assert rig.press("w").says("Stopping with rolls left")
    assert "Roll on, unless" in rig.shell.app.top.enlarged().notes[-1].sentence
    assert not shows(rig.press("esc psion-u"), why)


def test_with_both_on_the_figures_lead_from_this_move_to_the_last():
    rig = farkle("112346 1523", rules="boxed").press("psion-t diamond enter enter")
    coach, tutor = rig.coach, rig.tutor
    assert (
        rig.says("Subtract first") and rig.says(f"Tutor: -{tutor['cost']:.2%}") and shows(rig, coach["why"])
    )
    assert shows(rig.press("w tab"), tutor["why"])


def test_the_tutor_leaves_farkles_prompt_and_speaks_of_the_last_move():
    rig = farkle("111111 555234 123", limit=2000, rules="boxed").press("psion-t enter p enter enter")
    assert rig.says("To lead you need") and rig.says("Tutor: ")
    rig = farkle("111111", limit=2000).press("psion-t enter p esc")
    assert rig.game["winner"] == 0 and rig.says("Tutor: Best.")


def test_the_coach_plays_the_endgame_for_the_win():
    coach = endgame_table("66621").press("diamond").coach
    assert (coach["move"], coach["win"]) == ("keep 666", 0.674516)
    rig = behind_by_28().press("diamond")
    assert (rig.coach["move"], rig.coach["win"], rig.coach["expected"]) == ("keep", 0.020212, 260.25)
    assert {"Chance of winning", "2.0%", "28 behind"} <= set(rig.text)
    assert sum(rig.coach["parts"].values()) == approx(260.25 - 239)


def test_the_tutor_never_calls_the_best_move_for_the_win_a_mistake():
    rig = behind_by_28().press("psion-t enter")
    assert [rig.tutor[field] for field in ("cost", "win_cost", "better", "habit")] == [3, 0, "keep", None]
    assert rig.says("Tutor: Best.")
    rig = behind_by_28().press("psion-t 1 2 3 4 enter")
    assert [rig.tutor[field] for field in ("cost", "win_cost", "habit")] == [0, approx(0.015968), "race"]
    assert rig.says("Cost 1.60% of a win.")


def test_review_gives_each_decision_its_reason_habit_and_place(tmp_path):
    record = Record(behind_by_28().press("enter m").shell.app.saved.game).to_text()
    decisions = json.loads(run("review", record, "--format", "json", "--data-dir", tmp_path).stdout)[
        "decisions"
    ]
    first, fresh_roll = decisions[0], decisions[-2]
    assert [first[field] for field in ("turn", "dice", "win_cost", "habit")] == [
        1,
        [1, 1, 1, 2, 3],
        None,
        "stopping",
    ]
    assert [fresh_roll[field] for field in ("turn", "cost", "win_cost", "habit")] == [13, 3, 0, None]
    assert fresh_roll["why"].startswith("You are 28 behind, so throw all five and roll for a high total")


@pytest.fixture
def slow_endgame(monkeypatch):
    """Makes an endgame's first answer take many frames, and returns the list of its slices done so far."""
    done, real = [], endgame.turn_for_the_win

    def slow(*arguments):
        while len(done) < 40:
            done.append(time.sleep(0.005))
            yield
        return (yield from real(*arguments))

    monkeypatch.setattr(endgame, "turn_for_the_win", slow)
    return done


def test_a_move_does_not_wait_for_the_tutor_in_the_endgame(slow_endgame):
    rig = endgame_table("66621 11111").tap("psion-t enter")
    assert rig.game["rolls"] == 2 and len(slow_endgame) < 40
    rig.wait(3)
    assert rig.says("Better: Keep ⚅⚅⚅")


def test_a_key_that_hurries_computer_does_not_wait_for_it_in_the_endgame(slow_endgame):
    rig = table(players="Ann,computer", drive=registered_drive(), level="perfect")
    for box in "abcdefghijk":
        rig.press(box).press("y" if rig.dialog else "")
    slow_endgame.clear()
    rig.tap("m").tap("space")
    assert rig.game["current"] == 1 and len(slow_endgame) < 40
    assert rig.press("space").game["current"] == 0


@pytest.mark.parametrize("kind", [YAHTZEE, FARKLE])
def test_every_rule_of_thumb_is_one_line_of_help_and_of_progress(kind):
    for habit in kind.habits:
        assert SWISS13.width(habit.rule_of_thumb) <= 420 and SWISS8.width(habit.rule_of_thumb) <= 288, habit
        assert (
            SWISS8.width(f"Habit: {habit.name}") <= 180
            and SWISS8.width(f"{habit.name}. {habit.rule_of_thumb}") <= 446
        )


def test_a_long_name_and_six_dice_leave_farkles_verdict_whole():
    rig = farkle("111666", "Bartholomäus,Bob,Cy").press("psion-t enter 4 enter p")
    assert (
        rig.says("Tutor: Bartholomäus: Cost about") and rig.says("Better with ⚀⚀⚀⚅⚅⚅") and not rig.says("…")
    )


def test_the_tutor_does_not_repeat_the_reason_that_the_coach_gave():
    rig = yahtzee("23456 11223").press("psion-c psion-t")
    reason = rig.coach["why"]
    events = rig.press("j").events
    assert "Tutor: Best." in events and reason not in " ".join(events)
    assert f"Tutor: Best. {reason}" in yahtzee("23456 11223").press("psion-t j").events
