import pytest

from psion_port.games.seats import Level
from psion_port.games.yahtzee import endgame
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import BOX_KEYS, BOX_NAMES, LEFT, YAHTZEE, subtotal
from tests.rig import farkle, table
from tests.study.playing import ask_with_open_boxes, played, study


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


def test_scoring_the_dice_in_a_box_starts_the_next_turn():
    rig = ask("yahtzee", "3 3 3 1 2 enter 4 5 c enter")
    assert rig.says("Roll 1 of 3") and rig.says("Turn 2") and rig.says("Type the five dice")


@pytest.mark.parametrize("filling", ["m 2 0 enter", "c 9 enter", "l 0 enter", "m 2 0 enter m delete enter"])
def test_filling_in_a_box_leaves_the_dice_even_if_they_would_score_the_same(filling):
    hand = ask("yahtzee", f"3 3 3 1 2 enter 4 5 {filling}").shell.app.desk.screen.position().hand
    assert (sorted(hand.dice), hand.rolls) == ([3, 3, 3, 4, 5], 2)


def test_the_pad_marks_the_best_move():
    rig = ask("yahtzee", "3 3 4 1 6")
    assert [button.label for button in rig.shell.pad if button.advised] == ["Type 3"]
    assert next(button.value for button in rig.shell.pad if button.label == "Play best") == "Keep 3 3"
    assert [button.label for button in rig.press("1 2 3 4 5").shell.pad if button.advised] == [
        "Large straight"
    ]


def give_rival(rig, total, boxes="", left="", has_yahtzee="No"):
    for field, value in zip(
        rig.press("r").shell.app.top.fields, (total, boxes, left, has_yahtzee), strict=True
    ):
        field.set(str(value))
    return rig.press("enter")


@pytest.mark.parametrize("rules", ["original", "boxed"])
@pytest.mark.parametrize("seed", range(1, 4))
def test_with_a_rival_the_endgame_is_advised_as_at_the_table(rules, seed):
    game = played("yahtzee", seed, "Ann,Bob", rules, Level.GOOD).game
    position = next(before for before, _ in KIND.moves_made(game) if endgame.has_begun(before))
    theirs = position.cards[1 - position.current]
    rig = ask("yahtzee", "psion-b" * (rules == "boxed"))
    for box, points in zip(BOX_KEYS, position.boxes, strict=True):
        extra = position.card.extra if box == "l" else 0
        rig.press("" if points is None else f"{box} {typed(str(points + extra))} enter")
    open_boxes = ", ".join(
        name for name, points in zip(BOX_NAMES, theirs.boxes, strict=True) if points is None
    )
    has_yahtzee = "Yes" if theirs.boxes[YAHTZEE] else "No"
    give_rival(rig, position.rules.total(theirs), open_boxes, subtotal(theirs.boxes, LEFT), has_yahtzee)
    asked = rig.press(" ".join(map(str, position.hand.dice))).shell.app.desk.screen.position()
    assert KIND.win_chances(asked) == pytest.approx(KIND.win_chances(position))
    assert "Chance of winning" in " ".join(rig.events)


def test_a_rival_counts_only_in_the_endgame_and_until_their_next_turn():
    assert give_rival(ask("yahtzee", ""), 100, "m").says("4 boxes open")
    rig = give_rival(ask_with_open_boxes("jm", "2 3 4 5 6"), 30, "m")
    assert rig.says("30 behind")
    assert rig.press("enter").says("give their card again") and not rig.says("rivals")
    assert give_rival(rig, 52).says("12 behind")


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ((100, "z"), "whole name"),
        ((40, "m", 63), "at least 98"),
        ((200, "l", 0, "Yes"), "both open and scored"),
    ],
)
def test_an_impossible_rival_gets_the_reason(card, reason):
    assert give_rival(ask("yahtzee", ""), *card).says(reason)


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
