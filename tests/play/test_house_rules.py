"""Farkle's house rules in play: choosing them, keeping them, and all that follows from them."""

import re
from dataclasses import replace

import pytest

from psion_port.apps.farkle import save
from psion_port.apps.shared.saved import Play
from psion_port.games.codec import RecordError
from psion_port.games.farkle import house
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import BOXED, HOUSE, ORIGINAL, house_rules
from psion_port.games.record import Record
from psion_port.games.seats import seat
from psion_port.shell import description
from tests.command import run, script
from tests.games.playing import cup, faces, seeded_house
from tests.rig import Rig, farkle, registered_drive, table
from tests.study.playing import logged, logging_drive, reviewing
from tests.test_text import Listener

DEFAULTS = House()._asdict()
# From the rules dialog, on the original.
TO_HOUSE = "left enter"
# Ann banks 8,000 at once, and Bob farkles his last turn.
SHORT_GAME = "111111 223346", "enter p enter"


def house_game(dice="", words="", **options):
    return farkle(dice, rules="house", house=words, **options)


def studying_house_rules(drive):
    return Rig("farkle", drive=drive, entry="study").press("psion-h enter")


def test_a_fresh_drive_is_the_original_game_with_its_own_limits():
    rig = Rig("farkle").press("enter")
    assert rig.says("Choose other rules") and not rig.says("Boxed")
    rig.press("enter enter enter")
    assert rig.press("left left left").focus == "Points to win: 4,000"
    assert (rig.press("enter").game["rules"], rig.game["house"]) == ("original", None)


def test_the_set_up_leads_through_one_dialog_of_nine_rows_and_remembers_it():
    rig = Rig("farkle").press("enter psion-b right enter")
    assert (rig.dialog, len(rig.shell.app.top.rows)) == ("house", 9)
    rig.press("right up up up right enter enter enter left left left enter")
    chosen = DEFAULTS | {"ones": 300, "last": "no"}
    assert (rig.game["rules"], rig.game["house"], rig.game["limit"]) == ("house", chosen, 5000)
    again = Rig("farkle", drive=rig.drive).press("enter psion-n enter")
    assert (again.game["house"], again.focus) == (chosen, "Three 1s: 300")


def test_a_phone_shows_the_house_rules_as_a_table_in_which_a_touch_changes_one():
    rig = Rig("farkle").press("enter psion-b right enter")
    rig.post(lambda: description.touch_cell(rig.shell.app, 8, 0))
    table = description.enlarged(rig.shell.app)
    assert (table.rows[8], table.marked) == (("Every pass needs", "300"), (8, 0))
    assert rig.press("enter enter enter enter").game["house"]["minimum"] == 300


def test_house_rules_from_a_set_up_that_was_cancelled_are_not_kept():
    dice, keys = SHORT_GAME
    rig = house_game(dice, limit=2000).press(f"{keys} enter psion-n enter right enter")
    assert rig.press("esc enter").focus == "Three 1s: 300"
    assert rig.press("enter esc esc n").game["house"] == DEFAULTS
    assert save.FORMAT.peek(rig.drive).house_rules == House()


def test_a_rematch_says_so_if_the_house_rules_have_been_changed_elsewhere():
    dice, keys = SHORT_GAME
    rig = house_game(dice, limit=2000).press(f"{keys} enter psion-w psion-h right enter system psion-f")
    assert rig.press("n").game["house"]["ones"] == 300 and rig.says("This game has the new rules")


def test_esc_goes_back_a_step_and_changes_no_rule():
    rig = farkle().press(f"psion-b {TO_HOUSE} right esc")
    assert (rig.dialog, rig.focus) == ("rules", "Rules: House")
    assert rig.press("enter enter").game["house"] == DEFAULTS


@pytest.mark.parametrize(
    ("rig", "keys", "names"),
    [
        (farkle, "psion-b", "Original Boxed House"),
        (lambda: Rig("farkle"), "enter psion-b", "Original Boxed House"),
        (table, "psion-b", "Original Boxed"),
        (table, "psion-n", "Original Boxed"),
    ],
)
def test_wherever_rules_are_chosen_a_line_says_what_each_is(rig, keys, names):
    lines = [text.partition(": ")[0] for text in rig().press(keys).text if "game" in text and ": " in text]
    assert lines == names.split()


def test_a_game_in_progress_keeps_its_own_house_rules():
    rig = house_game("111234 111234").press("enter psion-b enter right enter")
    assert rig.says("The next game has the new rules")
    rig = Rig("farkle", "111234", rig.press("n").drive).press("enter")
    assert (rig.game["house"]["ones"], rig.game["turn"]) == (1000, 1000)
    assert rig.press("psion-n y enter enter enter enter enter enter").game["turn"] == 300


def test_the_original_rules_take_the_next_limit_up_from_5000():
    rig = farkle(limit=5000, rules="boxed").press("psion-b left enter")
    assert (rig.game["rules"], rig.game["limit"], rig.says("no limit of 5,000")) == ("original", 6000, True)


@pytest.mark.parametrize(
    ("dice", "words", "banked", "keep"),
    [("111122", "", 2000, "1111"), ("666622", "pairs=500,opening=750", 1200, "6666")],
)
def test_pass_banks_the_most_that_the_dice_can_score_and_says_so_first(dice, words, banked, keep):
    rig = house_game(dice, words).press("enter")
    assert rig.says(f"bank {banked:,}")
    (button,) = (each for each in rig.shell.pad if each.label == "Pass")
    assert (button.value, button.enabled) == (f"{banked:,}", True)
    passes = [move["move"]["keep"] for move in rig.shell.app.moves() if move["move"]["move"] == "pass"]
    assert list(faces(keep)) in passes and max(map(len, passes)) == 4
    assert rig.press("p").game["players"][0]["score"] == banked
    assert Rig("farkle", drive=rig.drive).game["players"][0]["score"] == banked


def test_the_coach_asks_for_no_subtraction_that_pass_makes_by_itself():
    rig = house_game("111122", "last=no", limit=2000).press("diamond psion-t enter")
    assert (rig.coach["keep"], rig.coach["move"], rig.says("Subtract first")) == ([1] * 4, "pass", False)
    assert rig.says("Pass to win") and rig.press("p").tutor["cost"] == 0


def test_a_record_of_a_poorer_pass_replays_as_it_was():
    game = Game.start(seat("AB"), 5000, HOUSE).roll(cup("111122")).bank()
    assert Record.from_text(Record(game).to_text()).game.scores == (1500, 0)


def test_the_later_rules_are_played_and_outlast_a_restart():
    rig = house_game("123455 222224 123346", "runs=yes,sets=adding,minimum=300,opening=0").press("enter")
    assert (rig.game["turn"], rig.press("p enter").game["turn"]) == (550, 600)
    assert rig.press("p enter p").says("Every pass needs 300")
    assert Rig("farkle", drive=rig.drive).game == rig.game


def test_subtract_can_raise_the_stake():
    rig = house_game("666622", "pairs=500").press("enter")
    assert (rig.game["turn"], rig.press("s 5 enter").game["turn"]) == (500, 1200)


@pytest.mark.parametrize(
    ("words", "lines", "absent"),
    [
        (
            "",
            ["1 1 1: 1,000", "4 4 4 4: 800", "3,200", "Three pairs"],
            ["Two sets of three"],
        ),
        ("sets=fixed,triples=2500", ["1,100", "3,000", "Two sets of three"], ["3,200"]),
        ("sets=adding,runs=yes", ["4 x the three", "1,600", "2 3 4 5 6: 750"], ["3,200"]),
        ("sets=threes,straight=0,pairs=0", ["two sets of three"], ["straight", "pair", "Four alike"]),
    ],
)
def test_helps_score_table_follows_the_rules(words, lines, absent):
    topic = next(each for each in house_game(words=words).shell.app.help_topics() if each.title == "Scoring")
    said = " ".join(getattr(part, "words", part) for part in topic.parts)
    assert [line for line in lines if line not in said] == [line for line in absent if line in said] == []


@pytest.mark.parametrize(
    ("words", "needs"),
    [
        ("opening=0", []),
        ("minimum=300", ["Your first pass needs 500.", "Every pass needs 300."]),
        ("minimum=350,opening=300", ["Every pass needs 350."]),
    ],
)
def test_help_tells_only_of_what_a_pass_really_needs(words, needs):
    parts = house_game(words=words).shell.app.help_topics()[0].parts
    assert re.findall(r"\w[\w ]* pass needs \d+\.", " ".join(map(str, parts))) == needs


@pytest.mark.parametrize("level", ["easy", "good", "perfect"])
def test_computers_play_out_any_house_game(level):
    words = house.spell(seeded_house(len(level)))
    rig = house_game(
        "", words, players="computer,computer", limit=2000, level=level, drive=registered_drive()
    )
    assert rig.game["winner"] is not None


def test_the_coach_and_the_tutor_say_when_they_estimate():
    exact = house_game("111234").press("diamond enter")
    assert (exact.coach["estimate"], exact.coach["win"] > 0.5, exact.says("estimate")) == (False, True, False)
    rig = house_game("111234 2", "opening=0").press("diamond psion-t enter")
    assert (rig.coach["estimate"], rig.coach["win"], rig.coach["move"]) == (True, None, "pass")
    assert rig.says("estimate") and any("estimate" in line for line in rig.events)
    assert rig.press("enter").tutor["cost"] > 0.01 and any("about" in line for line in rig.events)
    assert farkle(players="A,B,C").press("diamond").coach["estimate"]


def test_a_link_carries_its_rules_to_a_drive_that_never_had_them():
    dice, keys = SHORT_GAME
    rig = house_game(dice, "pairs=0,opening=350", limit=5000).press(keys)
    record = Record.from_text(rig.shell.app.saved.play.record().to_text())
    assert (record.game.rules, record.game.limit) == (house_rules(House(pairs=0, opening=350)), 5000)
    opened = reviewing(record)
    assert (opened.study["screen"], opened.says("estimate")) == ("review", True)
    assert save.FORMAT.peek(opened.drive).house_rules == House()


def test_a_link_carries_the_later_rules_too():
    played = house_game("222224 234566", "sets=adding,runs=yes,minimum=350").press("enter p enter p")
    record = Record.from_text(played.shell.app.saved.play.record().to_text())
    assert record.game.rules == house_rules(House(sets="adding", runs="yes", minimum=350))
    assert record.game.scores == (600, 750) and reviewing(record).study["screen"] == "review"


@pytest.mark.parametrize(
    ("rules", "limit", "version"),
    [(ORIGINAL, 2000, "AQ"), (BOXED, 4000, "AQ"), (BOXED, 5000, "Ag"), (HOUSE, 2000, "Ag")],
)
def test_only_new_rules_and_limits_take_the_records_second_version(rules, limit, version):
    assert Record(Game.start(seat("AB"), limit, rules)).to_text().startswith(version)


def test_the_original_rules_have_no_record_to_5000():
    with pytest.raises(RecordError, match="not a possible game"):
        Record.from_text(Record(Game.start(seat("AB"), 5000)).to_text())


def test_a_house_game_with_no_record_is_saved_as_its_position():
    game = Game.start(seat("AB"), 5000, house_rules(seeded_house(1))).roll(cup("111234"))
    saved = save.FORMAT.blank._replace(play=Play(replace(game, history=None)), house_rules=seeded_house(2))
    assert save.FORMAT.decode(save.FORMAT.encode(saved)) == saved


def test_progress_keeps_house_games_on_a_page_of_their_own():
    drive, (dice, keys) = logging_drive("farkle"), SHORT_GAME
    for rules in ("boxed", "house"):
        farkle(dice, limit=2000, rules=rules, drive=drive).press(keys)
    assert [entry.rules for entry in logged(drive, "farkle")] == ["boxed", "house"]
    rig, titles = Rig("farkle", drive=drive, entry="study").press("p"), set()
    for _ in range(4):
        titles |= {text for text in rig.press("right").text if text.startswith("Ann: ")}
    assert titles == {"Ann: unaided games, boxed rules", "Ann: unaided games, house rules"}


def test_a_missed_deal_comes_back_under_the_rules_that_it_was_dealt_by():
    drive = house_game(words="ones=300,last=no").drive
    rig = studying_house_rules(drive).press("d")
    dealt = rig.shell.app.desk.screen.drill
    assert dealt.position.rules.house == House(ones=300, last="no")
    judged = {
        move.action[0]: KIND.judge(dealt.position, move)
        for move, _ in KIND.rank(dealt.position)
        if move.keep == dealt.position.kept_faces
    }
    assert rig.press(max(judged, key=lambda key: judged[key].cost)).says("Again soon")
    house_game(words="ones=1000,pairs=0", drive=drive)
    again = Rig("farkle", drive=drive, entry="study").press("d")
    assert again.says("One that you missed") and again.shell.app.desk.screen.drill.position == dealt.position


def test_ask_follows_the_remembered_house_rules_and_can_change_them():
    rig = studying_house_rules(house_game(words="opening=0").drive).press("a 4 4 4 4 2 3")
    assert rig.says("bank 800")
    assert rig.press("psion-h down right enter").says("bank 1,000")


def test_the_terminal_chooses_house_rules_by_their_words():
    player = Listener("farkle", "Ann,Bob", "111234")
    assert "House: your family's game" in player.type("rules")
    assert "Three 1s: 1,000" in player.type("house")
    player.type("three 1s 300", "last round no", "confirm")
    assert player.rig.game["house"] == DEFAULTS | {"ones": 300, "last": "no"}
    assert "300 this turn" in player.type("roll")


def test_the_option_changes_some_rules_and_leaves_the_rest_as_they_were(tmp_path):
    def game(*words):
        return script(*words, "--data-dir", tmp_path)[0]["game"]

    assert game("--house", "ones=300,last=no")["house"] == DEFAULTS | {"ones": 300, "last": "no"}
    assert game("--rules", "boxed")["house"] is None
    assert game("--limit", 5000)["limit"] == 5000
    assert game("--house", " Last = yes, pairs=1,000")["house"] == DEFAULTS | {"ones": 300, "pairs": 1000}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("--house twos=1", "choose from ones, sets, straight, pairs, triples, opening, last"),
        ("--house sets=big", "choose from double, fixed, threes"),
        ("--house ,", "name a rule"),
        ("--house ones=300 --rules boxed", "--house does not go with --rules boxed"),
        ("yahtzee --house ones=300", "--house is for farkle"),
        ("yahtzee --rules house", "choose from original, boxed"),
        ("--limit 5000", "needs --rules boxed or house"),
    ],
)
def test_a_wrong_call_gets_one_line(call, cause):
    result = run("script", *call.split(), keys="")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
