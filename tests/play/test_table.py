"""Yahtzee at a table, and the boxed rules and rematches of both games."""

import pytest

from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee

TWICE = " ".join(hand * 2 for hand in GOOD_HANDS.split())
BOTH_CARDS = " ".join(f"{box} {box}" for box in ALL_BOXES.split())


def names(rig):
    return [player["name"] for player in rig.game["players"]]


def test_the_set_up_asks_for_players_rules_level_and_names():
    rig = Rig().press("down enter").dismiss()
    assert (rig.app, rig.dialog, rig.game) == ("yahtzee", "players", None)
    game = rig.press("3 down right enter A enter B enter enter").game
    assert (names(rig), game["rules"], rig.says("boxed")) == (["A", "B", "Player 3"], "boxed", True)


def test_cancelling_the_first_set_up_saves_nothing():
    rig = Rig().press("down enter").dismiss().press("esc")
    assert (rig.app, rig.drive.files) == ("system", {})


def test_the_dice_go_round_and_the_screen_says_whose_turn_it_is_who_leads_and_which_turn():
    rig = table("33344 12346 55512").press("k")
    assert (rig.game["current"], rig.game["dice"], rig.game["total"]) == (1, [1, 2, 3, 4, 6], 0)
    assert {"Bob to play", "leads", "Turn 1. Ann: 25 in Full house"} <= set(rig.text)
    assert [player["score"] for player in rig.press("i").game["players"]] == [25, 30]
    assert {"Ann to play", "Turn 2. Bob: 30 in Small straight", "5 behind"} <= set(rig.press("diamond").text)


def test_tab_shows_every_card_until_any_key():
    rig = table("33344 12346").press("k i")
    game = rig.game
    assert {"Ann", "Bob", "25", "30", "Full house"} <= set(rig.press("tab").text)
    assert (rig.press("m").dialog, rig.game) == (None, game)


def test_the_end_shows_the_standings_ties_share_and_no_high_score_is_made():
    rig = table(TWICE).press(BOTH_CARDS)
    assert (rig.dialog, rig.game["winners"], rig.says("Ann and Bob tie with 311")) == ("race", [0, 1], True)
    assert "yahtzee.ini" not in rig.drive.files


def test_undo_takes_back_the_last_scoring_until_the_next_player_has_moved():
    rig = table("33344 12346 11111", drive=registered_drive())
    before = rig.game
    assert rig.press("k psion-u").game == before
    assert rig.press("k enter psion-u").says("next player has moved")


def test_undo_works_until_the_computer_has_moved():
    rig = table("33344", "Ann,computer", registered_drive())
    before = rig.game
    assert rig.tap("k psion-u").game == before
    assert rig.press("k psion-u").game["total"] == 25


def test_the_table_and_the_solo_game_are_saved_apart_and_the_last_played_comes_back():
    solo = yahtzee(GOOD_HANDS).press("a 1")
    ini = solo.drive.files["yahtzee.ini"]
    seated = table(drive=solo.drive, rules="boxed").press("m 2 enter 3")
    assert (yahtzee(drive=solo.drive).game, solo.drive.files["yahtzee.ini"]) == (seated.game, ini)
    file = solo.drive.files["yahtzee.tbl"]
    looking = Rig(drive=solo.drive).press("enter").dismiss()
    assert (looking.game, yahtzee(drive=solo.drive).game) == (solo.game, seated.game)
    solo = looking.press("2")
    assert (yahtzee(drive=solo.drive).game, solo.drive.files["yahtzee.tbl"]) == (solo.game, file)


def test_boxed_rules_alone_are_a_table_of_one_with_forced_jokers():
    rig = Rig("yahtzee", "44444 22222 22222", rules="boxed").dismiss().press("l j")
    assert (names(rig), rig.says("must go in Twos")) == (["Player 1"], True)
    assert (rig.game["hints"], rig.press("b").game["extra"]) == (["b"], 100)
    game = rig.press("j").game
    assert (game["boxes"]["j"], game["extra"], game["total"]) == (40, 200, 300)
    assert rig.press("help down enter end").says("joker")


@pytest.mark.parametrize("rules", ["original", "boxed"])
@pytest.mark.parametrize("level", ["easy", "good", "perfect"])
def test_computers_play_a_whole_game_and_their_faces_are_counted(level, rules):
    rig = table(players="computer,computer", drive=registered_drive(), level=level, rules=rules)
    assert (rig.dialog, rig.game["over"]) == ("race", True)
    cells = rig.press("enter psion-d").text[-8:]
    assert (cells[0], sum(map(int, cells[1:7]))) == ("COMPUTER 2", int(cells[7]))
    assert 65 <= int(cells[7]) <= 15 * 15


def test_the_computer_shows_each_choice_before_it_makes_it():
    rig = table("33344 44444", "Ann,computer", registered_drive()).tap("k")
    rig.wait(2)
    assert {"COMPUTER 1 (Easy)", "Yahtzee"} <= set(rig.text[-20:])
    assert rig.game["players"][1]["score"] == 0
    rig.wait(1)
    assert (rig.game["current"], rig.says("COMPUTER 1: 50 in Yahtzee")) == (0, True)


def test_the_computer_waits_afresh_when_its_table_comes_back():
    rig = table("33344 44444", "Ann,computer", registered_drive()).tap("k")
    rig.wait(1)
    rig.tap("system").wait(5)
    rig.tap("enter").wait(1)
    assert (rig.app, rig.game["current"]) == ("yahtzee", 1)


def test_the_computer_is_for_registered_players():
    rig = Rig("yahtzee", players=("Ann", "COMPUTER 2")).press("enter enter")
    assert (rig.dialog, rig.game, rig.says("COMPUTER is for registered")) == ("nag", None, True)
    assert names(rig.press("r").register()) == ["Ann", "COMPUTER 2"]


def finished_games():
    return [table(TWICE).press(BOTH_CARDS), farkle("111111", limit=2000).press("enter p")]


@pytest.mark.parametrize("closing", ["", "enter"])
def test_a_rematch_is_one_key_and_moves_the_first_seat_on(closing):
    for rig in finished_games():
        rig.press(f"{closing} n")
        assert (rig.dialog, names(rig), rig.game["players"][1]["score"]) == (None, ["Bob", "Ann"], 0)
        assert rig.press("n").says("when the game is over")


def test_a_finished_game_stays_in_reach_until_the_next_has_its_first_move():
    for rig, result in zip(finished_games(), ["tie with 311", "Ann wins with 2,000"], strict=True):
        rig = Rig(rig.app, drive=rig.drive).dismiss()
        assert rig.press("esc psion-v").says(result)
        assert Rig(rig.app, drive=rig.press("n").drive).dismiss().press("psion-v").says(result)
        assert rig.press("enter psion-v").says("The race so far")


@pytest.mark.parametrize("start", [table, farkle])
def test_rules_are_chosen_from_the_menu_remembered_and_never_cost_a_game_unasked(start):
    rig = start("111234").press("psion-b right enter")
    assert (rig.game["rules"], rig.says("boxed")) == ("boxed", True)
    game = rig.press("enter").game
    assert (rig.press("psion-b left enter").dialog, rig.press("n").game) == ("confirm", game)
    assert start(drive=rig.drive).game["rules"] == "original"


def test_boxed_farkle_announces_its_last_round_with_the_score_to_beat():
    rig = farkle("111111 222444 555234 223346", "Ann,Bob,Cy", 2000, rules="boxed").press("enter p")
    assert (rig.game["winner"], rig.game["to_beat"], rig.says("Last round: 3,000 to beat")) == (
        None,
        3000,
        True,
    )
    assert rig.press("enter").says("you need 3,050")
    assert rig.press("enter").says("you need 3,050")
    rig.press("p enter")
    assert (rig.dialog, rig.game["winner"], rig.says("Ann wins with 3,000")) == ("race", 0, True)


def test_boxed_farkle_scores_what_stays_anew_and_its_help_follows():
    rig = farkle("444423", rules="boxed").press("enter")
    assert (rig.game["turn"], rig.press("1 enter").game["turn"]) == (1000, 400)
    assert rig.press("p").says("needs 500")
    assert {"Each 5", "Four alike"} <= set(rig.press("help down enter").text)


def test_the_throw_that_ends_a_last_round_is_shown_before_the_chart():
    rig = farkle("111111 223346", limit=2000, rules="boxed").press("enter")
    assert rig.says("start the last round") and rig.press("p").says("LAST ROUND")
    assert rig.press("tab").says("last round, 3,000 to beat")
    rig.press("esc").tap("enter").wait(1.5)
    assert (rig.dialog, rig.says("FARKLE")) == (None, True)
    rig.wait(1)
    assert (rig.dialog, "3,000" in rig.text[-12:-7]) == ("race", True)


def test_a_first_farkle_game_can_have_the_boxed_rules():
    assert Rig("farkle").press("enter psion-b enter enter enter enter").game["rules"] == "boxed"


def test_giving_up_a_first_table_goes_back_to_the_solo_game():
    rig = yahtzee().press("m")
    game = rig.game
    assert rig.press("psion-b esc").game == game


def test_the_tutor_names_its_player_hides_no_farkle_and_stays_beside_the_computer():
    rig = farkle("122334 22334", "Ann,computer", drive=registered_drive()).press("psion-t diamond enter")
    rig.tap("enter").wait(1)
    assert rig.says("FARKLE") and rig.says("Ann: Best.")
    rig.wait(2.5)
    assert rig.says("COMPUTER 1") and rig.says("Ann: Best.")


@pytest.mark.parametrize("entry", ["table", "daily"])
def test_help_promises_nothing_that_only_the_solo_game_has(entry):
    rig = table() if entry == "table" else Rig("yahtzee", entry=entry).dismiss()
    said = " ".join(str(part) for topic in rig.shell.app.help_topics() for part in topic[1])
    assert "Points in hand" in said
    assert not any(words in said for words in ("U undoes", "high score", "V reviews"))


def test_the_pad_offers_no_die_or_box_while_computer_plays():
    rig = table(players="Ann,computer", drive=registered_drive()).tap("m")
    assert [button.label for button in rig.shell.pad if button.enabled and button.group != "global"] == [
        "Cards",
        "Hurry",
    ]
