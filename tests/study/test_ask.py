import pytest

from tests.rig import farkle, table
from tests.study.playing import study


def ask(kind, keys):
    return study(kind).press("a " + keys)


def test_boxed_yahtzee_gives_the_published_values():
    assert (
        ask("yahtzee", "psion-b 3 3 3 4 4").events[-3].startswith("Best: Keep 3 3 3. Expected score 259.6.")
    )
    assert (
        ask("yahtzee", "psion-b 1 1 2 3 4").events[-3].startswith("Best: Keep 1 2 3 4. Expected score 251.1.")
    )


def test_the_card_and_the_roll_change_the_answer():
    rig = ask("yahtzee", "3 3 3 4 4 tab tab")
    assert "Best: Full house" in rig.events[-3]
    assert "Best: Threes" in " ".join(rig.press("k 2 5 enter 3 3 3 4 4 tab tab").events)
    assert "Best: Full house" in " ".join(rig.press("k delete enter").events)


def test_a_whole_game_can_be_followed():
    rig = ask("yahtzee", "")
    for _ in range(39):
        while not rig.says("best") or rig.says("Type"):
            rig.press(["6", "1", "2", "3", "5"][len(rig.shell.app.desk.screen.typed)])
        if rig.press("enter").says("fills the card"):
            break
    assert rig.says("fills the card") and rig.says("Total 0")


def test_farkle_agrees_with_the_coach_in_play():
    coach = farkle("111234 162635", limit=4000).press("enter p enter diamond").coach
    rig = ask("farkle", "tab down down 1 0 0 0 down 4 enter 1 6 2 6 3 5")
    assert f"Chance of winning {coach['win']:.1%}" in rig.events[-3]
    assert rig.press("enter").says("100") and rig.press("1 2 3 4 4").says("best")


@pytest.mark.parametrize(
    ("kind", "keys", "reason"),
    [
        ("yahtzee", "c 7 enter", "Threes cannot hold 7"),
        ("yahtzee", "c ² enter", "whole number"),
        ("yahtzee", "1 2 enter", "Type 3 more"),
        ("farkle", "2 2 3 3 4 4", "farkle"),
        ("farkle", "1 2", "points set aside"),
        ("farkle", "tab 7 5 enter", "steps of 50"),
        ("farkle", "tab down down delete enter", "two to nine"),
        ("farkle", "tab down - 5 0 enter", "whole number"),
    ],
)
def test_what_is_impossible_gets_its_reason(kind, keys, reason):
    assert ask(kind, keys).says(reason)


def test_it_works_on_the_pad_and_keeps_what_was_typed():
    rig = study().touch("Ask the coach")
    for face in "33344":
        rig.touch(f"Type {face}")
    assert rig.press("esc a click:30,135").says("best") and list(rig.drive.files) == ["system.ini"]


def typed(text):
    return " ".join(text)


def test_a_second_yahtzee_earns_its_extra_under_the_boxed_rules():
    points = zip("abcdeghijkl", (3, 6, 9, 12, 15, 20, 20, 30, 40, 25, 50), strict=True)
    filling = " ".join(f"{box} {typed(str(each))} enter" for box, each in points)
    assert ask("yahtzee", f"psion-b {filling} 6 6 6 6 6 tab tab enter").says("Total 395")
    assert ask("yahtzee", f"psion-b {filling} 6 6 6 6 6 f enter").says("Total 395")


@pytest.mark.parametrize("filling", ["c enter", "m 2 0 enter"])
def test_filling_a_box_starts_the_next_turn(filling):
    rig = ask("yahtzee", f"3 3 3 1 2 enter 4 5 {filling}")
    assert rig.says("Roll 1 of 3") and rig.says("Turn 2") and rig.says("Type the five dice")


@pytest.mark.parametrize("faces", ["12", "33312", "13233"])
def test_after_a_keep_either_the_new_dice_or_all_five_are_typed(faces):
    rig = ask("yahtzee", f"3 3 3 4 6 enter {typed(faces)}")
    hand = rig.shell.app.desk.screen.position().hand
    assert (sorted(hand.dice), hand.rolls) == ([1, 2, 3, 3, 3], 2)


def test_a_farkle_ends_the_turn():
    rig = ask("farkle", "1 2 3 4 4 5 enter 2 2 3 3 4")
    assert rig.says("a farkle, which loses 100")
    assert rig.press("1 1 1 2 3 4").shell.app.desk.screen.position().at_stake == 1000


def test_after_points_are_typed_in_a_throw_may_be_of_any_size():
    rig = ask("farkle", "tab 3 0 0 enter 2 3")
    assert rig.says("So far that is a farkle")
    assert rig.press("1").shell.app.desk.screen.position().at_stake == 400
    assert rig.press("delete enter 1 2 3 4 4 5").shell.app.desk.screen.position().at_stake == 100


@pytest.mark.parametrize("rivals", ["1500,2000", "1500, 2000", "1,500 2,000", "1,500,2,000", "1500;2000"])
def test_rivals_are_parted_by_commas_or_spaces(rivals):
    rig = ask("farkle", "tab down down").type(rivals).press("enter")
    assert rig.shell.app.desk.screen.sketch().scores == (0, 1500, 2000)


@pytest.mark.parametrize(("kind", "play"), [("farkle", farkle), ("yahtzee", table)])
def test_it_names_its_rules_and_starts_with_those_last_played(kind, play):
    assert ask(kind, "").says("original rules")
    rig = play(rules="boxed").press("psion-w a")
    assert rig.says("boxed rules") and rig.press("1 1 1 2 3 4"[: 11 if kind == "farkle" else 9]).says(
        "Boxed rules"
    )
