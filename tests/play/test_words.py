"""What is said of each thing that happens."""

from tests.rig import Rig, farkle, registered_drive, table, yahtzee


def test_a_farkle_is_told_though_the_computer_plays_on():
    rig = farkle("223344 111234", "A,computer", drive=registered_drive()).press("enter")
    assert rig.events == [
        "A throws 2 2 3 3 4 4.",
        "FARKLE! A scores nothing.",
        "COMPUTER 1 to play, with 0. All level at 0. First to 10,000.",
        "COMPUTER 1 throws 1 1 1 2 3 4.",
        "COMPUTER 1 keeps 1 1 1.",
        "COMPUTER 1 banks 1,000: now 1,000.",
        "A to play, with 0. COMPUTER 1 leads with 1,000. First to 10,000.",
    ]


def test_each_mark_roll_and_scoring_of_yahtzee_is_told():
    rig = yahtzee("33126 344 12345")
    assert rig.press("1 2").events == ["Die 2, a 3, kept. Keeping 3 3."]
    assert rig.press("enter").events == ["Kept 3 3.", "Roll 2 of 3: 3 3 3 4 4. Keeping 3 3."]
    assert rig.press("k").events == [
        "Scored 25 in Full house.",
        "Turn 2 of 13, with 25 points.",
        "Roll 1 of 3: 1 2 3 4 5.",
    ]
    assert rig.press("k").events == ["Full house is already used."]


def test_a_turn_change_at_the_table_names_the_player_and_the_leader():
    assert "Bob to play, turn 1 of 13, with 0 points. Ann leads with 25." in table("33344").press("k").events


def test_each_move_of_a_highlight_is_told_and_a_key_that_does_nothing_is_silent():
    rig = yahtzee().press("menu")
    assert (rig.press("down").focus, rig.events) == ("Game: Undo, Alt+U", ["Game: Undo, Alt+U"])
    assert rig.press("esc psion-o down").focus == "Animation: On"
    assert rig.press("right").events == ["Animation: Off"]
    assert (rig.press("esc space").focus, rig.events) == (None, [])


def test_a_dialog_is_read_out_with_its_keys_and_closing_it_tells_the_position_again():
    rig = yahtzee("12246")
    assert rig.press("l").events == ["This hand scores nothing there. Put 0 in Yahtzee? N: No. Y: Yes."]
    assert rig.press("n").events[-1] == "Roll 1 of 3: 1 2 2 4 6."


def test_the_coach_speaks_once_for_each_throw_in_digits():
    rig = yahtzee("33415")
    assert rig.press("diamond").events[-1].startswith("Coach: Keep 3 3, expecting 24")
    assert not any("Coach" in sentence for sentence in rig.press("1").events)


def test_the_boss_screen_is_read_out_and_hides_the_scores():
    rig = farkle().press("b v e r enter")
    assert ("DOS Version 5.00" in rig.events, rig.shell.readouts) == (True, [])


def test_the_card_and_the_scores_are_offered_as_cells():
    card, scores = table("33344").press("k").shell.readouts
    assert (card.headings, card.rows[11]) == (["Box", "Ann", "Bob"], ["Full house", "25", "open"])
    assert scores.rows == [["Ann", "25"], ["Bob", "0"]]
    assert Rig().shell.readouts == []


def test_a_dialog_names_its_keys_only_to_a_player_who_has_them():
    rig = yahtzee()
    assert "Enter: Confirm" in rig.press("psion-o").events[0]
    rig.shell.notices.name_keys = False
    assert rig.press("esc psion-o").events[0] == "Options. Animation: On."
