import pytest

from tests.rig import farkle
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
    assert "Best: Threes" in " ".join(rig.press("k 2 5 enter").events)
    assert "Best: Full house" in " ".join(rig.press("k delete enter").events)


def test_a_whole_game_can_be_followed():
    rig = ask("yahtzee", "")
    for _ in range(39):
        while not rig.says("best") or rig.says("Type"):
            rig.press(["6", "1", "2", "3", "5"][len(rig.shell.app.desk.screen.dice)])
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
    assert rig.press("esc a click:30,135").says("best") and not rig.drive.files
