"""The coaches and the review as the player meets them."""

import re
import shutil

import pytest

from psion_port.apps import PROGRAMS
from psion_port.apps.yahtzee import costs
from psion_port.games import solution
from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, rules
from psion_port.games.yahtzee.game import Game, Hand, Move
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee


def follow_the_coach(rig):
    while not rig.game["over"]:
        move, game = rig.coach["move"], rig.game
        if not move.startswith("keep"):
            rig.press(move)
            rig.press("y" * (rig.dialog == "confirm"))
            continue
        wanted = list(map(int, move[5:]))
        for die, (face, held) in enumerate(zip(game["dice"], game["held"], strict=True), 1):
            if (face in wanted) != held:
                rig.press(str(die))
            if face in wanted:
                wanted.remove(face)
        rig.press("enter")
    return rig


def figures(rig):
    """The review's starting expectation, choices, luck and score."""
    start = rig.text.index("Perfect play averages")
    return [float(text) for text in rig.text[start + 1 : start + 8 : 2]]


@pytest.mark.parametrize("key", ["psion-c", "diamond"])
def test_the_coach_is_off_until_asked_and_its_switch_is_remembered(key):
    rig = yahtzee("44444")
    assert rig.coach is None and not rig.says("Coach")
    assert rig.press(key).coach["move"] == "l"
    assert f"{rig.coach['expected']:.1f}" in rig.text
    assert yahtzee(drive=rig.drive).coach == rig.coach
    assert rig.press(key).coach is None


def test_a_game_played_by_the_coach_loses_nothing_to_choices_and_is_marked():
    rig = follow_the_coach(yahtzee(drive=registered_drive()).press("diamond"))
    assert rig.press("enter").says("coached")
    par, choices, luck, score = figures(rig.press("enter psion-v"))
    assert (par, choices, score) == (248.7, 0, rig.game["total"])
    assert par + luck == pytest.approx(score)


@pytest.mark.parametrize(
    ("keys", "mark"),
    [
        ("diamond enter diamond", "  ◆ coached"),
        ("psion-t enter psion-t", "  ◆ tutored"),
        ("m psion-u", "  ◆ undo"),
        ("diamond psion-t m diamond psion-u", "  ◆ coached, tutored, undo"),
        ("diamond diamond", "  ◆ coached"),
        ("psion-t psion-t", None),
        ("diamond enter diamond m psion-u psion-n", None),
    ],
)
def test_a_high_score_is_marked_with_the_help_that_was_shown(keys, mark):
    drive = yahtzee(drive=registered_drive()).press(keys).drive
    yahtzee(drive=drive).play_yahtzee_to_the_end().press("enter")
    shown = yahtzee(drive=drive).press("psion-h")
    assert shown.dialog == "scores"
    assert [text for text in shown.text if text.startswith("  ◆")] == [mark] * bool(mark)


@pytest.mark.parametrize(
    ("start", "keys"),
    [(yahtzee, "diamond diamond"), (table, "diamond diamond"), (farkle, "enter diamond diamond")],
)
def test_advice_that_was_only_read_marks_the_game_and_survives_a_restart(start, keys):
    rig = start("152346").press(keys)
    program, entry = rig.shell.front
    again = Rig(program, drive=rig.drive, entry=entry)
    assert again.shell.app.saved.play.record().labels == ["coach"]


def test_farkles_coach_does_not_mark_a_game_by_saying_to_open_a_turn():
    assert farkle().press("diamond diamond").shell.app.saved.play.marks == set()


def test_an_uncoached_review_charges_each_choice_what_the_coach_would():
    rig, boxes, costs = (
        yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter enter enter psion-v"),
        list(rules.EMPTY),
        [],
    )
    for box, digits in enumerate(GOOD_HANDS.split()):
        hand = tuple(map(int, digits))
        options = dict(coach.rank(Game(Hand(hand), (rules.Card(tuple(boxes)),))))
        costs.append(max(options.values()) - options[Move(box)])
        boxes[box] = rules.ORIGINAL.points(box, hand)
    par, choices, luck, score = figures(rig)
    assert -choices == pytest.approx(sum(costs), abs=0.1)
    assert par + choices + luck == pytest.approx(score)
    listed = [float(text) for text in rig.text[rig.text.index("Cost") + 6 :: 6]]
    assert listed == pytest.approx(sorted(costs, reverse=True)[:3], abs=0.02)


def test_the_review_forgets_what_was_undone_and_survives_restarts():
    hands, rest = GOOD_HANDS.split(), "enter enter psion-v"
    straight = yahtzee(GOOD_HANDS, registered_drive()).press(f"{ALL_BOXES} {rest}")
    drive = yahtzee("".join(hands[:3]) + "66666", registered_drive()).press("a b l y enter enter").drive
    drive = yahtzee("".join(hands[3:6]), drive).press("psion-u c d e").drive
    resumed = yahtzee("".join(hands[6:]), drive).press(f"f g h i j k l m {rest}")
    # With no history, the loss is a sum of rounded costs.
    assert figures(resumed) == pytest.approx(figures(straight), abs=0.11)
    assert resumed.text[resumed.text.index("Cost") :] == straight.text[straight.text.index("Cost") :]


def test_the_short_review_and_studys_agree():
    rig = (
        yahtzee(drive=registered_drive())
        .press("enter")
        .play_yahtzee_to_the_end()
        .press("enter enter psion-v")
    )
    short, costs_shown = figures(rig), [text for text in rig.text if re.fullmatch(r"\d+\.\d\d", text)]
    assert figures(rig.press("psion-e")) == short
    assert len(costs_shown) == 3 and set(costs_shown) <= set(rig.text)


@pytest.mark.parametrize("repeats", [0, 2, 20])
def test_the_chart_runs_from_the_starting_expectation_to_the_score(repeats):
    rig = yahtzee("44444" * (repeats + 1)).press("l " * (repeats + 1)).play_yahtzee_to_the_end()
    play = yahtzee(drive=rig.drive).shell.app.play
    points = [value for (value,) in finish(costs.review(play.costs, play.game)).curve]
    assert (points[0], points[-1]) == pytest.approx((248.7122, rig.game["total"]), abs=0.02)
    assert len(points) == 14 + min(repeats, 13)


def test_the_review_counts_repeat_yahtzees_as_turns():
    play = yahtzee("44444" * 3 + "66666").press("l l l a y").shell.app.play
    assert play.costs.worst[0].turn == 4


def test_there_is_no_review_during_a_game():
    assert yahtzee().press("psion-v").says("when the game is over")


def test_the_farkle_coach_before_and_after_a_throw():
    rig = farkle("111111", limit=2000).press("diamond")
    assert (rig.coach["keep"], rig.coach["move"]) == ([], "roll")
    assert (rig.coach["risk"], rig.coach["win"]) == pytest.approx((1440 / 46656, 0.559095), abs=2e-4)
    assert rig.press("enter").coach["move"] == "pass"
    assert (rig.coach["keep"], rig.coach["win"], rig.says("win 100.0%")) == ([1] * 6, 1, True)


def test_the_farkle_coach_says_when_to_subtract_first():
    rig = farkle("162635").press("diamond enter")
    assert rig.says("Subtract first") and rig.says("roll five dice") and rig.says("Risk 8%")
    assert not rig.press("s 2 4 enter").says("Subtract first")


def test_with_three_players_the_coach_says_that_it_estimates():
    rig = farkle("162635", "A,B,C").press("diamond enter")
    assert (rig.coach["win"], rig.says("estimate")) == (None, True)


def test_the_farkle_coach_answers_over_real_frames():
    rig = farkle("162635").press("diamond")
    rig.tap("enter")
    rig.wait(0.5)
    assert rig.pixels() == farkle("162635").press("diamond enter").pixels()


@pytest.fixture(params=["missing", "damaged"])
def broken_tables(request, tmp_path, monkeypatch):
    folder = tmp_path / "tables"
    shutil.copytree(solution.FOLDER, folder)
    for path in folder.iterdir():
        path.unlink() if request.param == "missing" else path.write_bytes(path.read_bytes()[:-9])
    monkeypatch.setattr(solution, "FOLDER", folder)
    solution.load.cache_clear()
    return request.param


def test_without_its_table_the_yahtzee_coach_turns_off_and_the_game_plays(broken_tables):
    rig = yahtzee(GOOD_HANDS).press("diamond")
    assert (rig.coach, rig.says(broken_tables)) == (None, True)
    assert not rig.press(f"{ALL_BOXES} enter enter").says("coached")
    assert rig.press("enter psion-v").says("No summary")


def test_without_its_table_the_farkle_coach_turns_off_and_the_computer_plays(broken_tables):
    rig = farkle()
    for _ in range(2):
        assert (rig.tap("diamond").coach, rig.says(broken_tables)) == (None, True)
    rig = farkle(players="computer,computer", limit=2000, drive=registered_drive(), level="perfect")
    assert (rig.game["winner"] is not None, rig.says(broken_tables)) == (True, True)


def test_no_solution_is_read_at_start_up(monkeypatch):
    monkeypatch.setattr(solution.Path, "read_bytes", pytest.fail)
    solution.load.cache_clear()
    assert Rig().press("enter enter system right enter enter enter enter enter enter enter").game["dice"]


def test_the_farkle_coach_says_when_a_die_must_be_taken_back_and_which_to_pick():
    rig = farkle("111111", limit=2000).press("diamond enter s 1 enter")
    assert rig.says("Take back first: pick the 1st die,") and rig.says("Bank the 2,000")
    assert rig.press("s").says("◆ Pick the 1st die.")
    assert rig.press("1").says("That is it")


def test_the_yahtzee_coach_draws_dice_names_a_zero_and_leaves_the_key_hints():
    rig = yahtzee("33415").press("diamond")
    assert {"Keep ⚂⚂", "Menu"} <= set(rig.text) and rig.says("A-M score")
    assert yahtzee("22346 22346").press("m 1 2 3 4 enter enter diamond").says("0 in ")


def test_the_yahtzee_tutor_speaks_only_after_a_move():
    rig = yahtzee("33415 1234 44444").press("psion-t 5")
    options = dict(coach.rank(rig.shell.app.saved.game))
    assert (rig.tutor, rig.says("Keep")) == (None, False)
    cost = max(options.values()) - options[Move(keep=(5,))]
    assert (rig.press("enter").tutor["cost"], rig.tutor["better"]) == (round(cost, 4), "keep 33")
    assert rig.says("Better: Keep ⚂⚂")
    assert (rig.press("j").tutor["cost"], rig.tutor["better"], rig.says("Best.")) == (0, "j", True)
    assert (rig.press("1").tutor, rig.says("Best.")) == (None, True)


@pytest.mark.parametrize("rules", ["original", "boxed"])
def test_the_farkle_tutor_speaks_only_after_a_choice(rules):
    rig = farkle("111111 1", limit=2000, rules=rules).press("psion-t diamond enter")
    best = rig.coach
    assert (rig.tutor, best["move"]) == (None, "pass")
    assert rig.press("diamond 1 enter").tutor is None
    tutor = rig.press("enter").tutor
    assert tutor["better"] == {"keep": best["keep"], "move": "pass"}
    assert 0 < tutor["cost"] < 1 and rig.says(f"Cost {tutor['cost']:.2%}.") and rig.says("Better with ⚀")


def test_the_tutors_word_on_a_pass_outlasts_the_computers_turn():
    rig = farkle("111111", "Ann,computer", drive=registered_drive()).press("psion-t enter p")
    assert rig.game["current"] == 0 and rig.tutor["better"]["keep"] == [1] * 6


@pytest.mark.parametrize("program", [each for each in PROGRAMS if each.rehearsal], ids=lambda each: each.name)
def test_the_keys_that_a_page_rehearses_get_as_far_as_a_coached_move(program):
    rig = Rig(program.name, seed=0).press(program.rehearsal)
    assert rig.coach["move"] and rig.shell.app.saved.play.marks == {"coach"}
