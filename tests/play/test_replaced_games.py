"""No game is lost to a new one: start options ask first, and Psion-U brings the old one back."""

import pytest

from tests.play.test_real_dice import logged, real_farkle
from tests.play.test_score_sheet import call, of_players, restarted
from tests.rig import GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee

IN_PROGRESS = {
    "farkle": (lambda: farkle("111234").press("enter p"), {"players": ("Cy", "Di"), "limit": 2000}),
    "table": (lambda: table(GOOD_HANDS).press("a b"), {"players": ("Cy",), "rules": "boxed"}),
    "solo": (lambda: yahtzee(GOOD_HANDS).press("a m enter"), {"rules": "original"}),
}
each_game = pytest.mark.parametrize(("start", "options"), IN_PROGRESS.values(), ids=IN_PROGRESS)


@each_game
@pytest.mark.parametrize("answer", ["n", "enter", "esc"])
def test_start_options_ask_and_carry_on_unless_told_otherwise(start, options, answer):
    old = start()
    rig = Rig(old.app, drive=old.drive, replaces=False, **options).dismiss()
    assert (rig.dialog, rig.game) == ("replace", old.game)
    assert (rig.press(answer).dialog, rig.game) == (None, old.game)


@each_game
def test_undo_brings_back_a_game_that_options_replaced_even_after_a_restart(start, options):
    old = start()
    rig = Rig(old.app, drive=old.drive, replaces=False, **options).dismiss().press("y")
    assert rig.game != old.game
    assert restarted(rig).press("psion-u").game == old.game == restarted(rig).game


def test_house_rules_that_were_declined_are_not_remembered():
    old = farkle("111234", rules="house").press("enter p")
    rig = Rig("farkle", drive=old.drive, replaces=False, rules="house", house="pairs=500").dismiss()
    assert rig.press("n").shell.app.state.house_rules == old.shell.app.state.house_rules


def test_a_solo_game_comes_back_in_one_file_of_141_bytes_with_its_summary_whole():
    rig = yahtzee(GOOD_HANDS).press("m b")
    before, costs = rig.game, rig.shell.app.play.costs
    rig = restarted(rig.press("psion-n y"))
    assert [len(data) for data in rig.drive.files.values()] == [141]
    assert (rig.press("psion-u").game, rig.shell.app.play.costs.cost) == (before, costs.cost)


def test_a_logged_solo_game_comes_back_with_its_record():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press("psion-t a b psion-n y")
    assert len(logged(restarted(rig).press("psion-u").play_yahtzee_to_the_end(), "yahtzee")) == 1


def test_the_first_move_settles_it():
    rig = farkle("111234 111234").press("enter p psion-n y enter enter enter enter enter")
    assert rig.press("psion-u").says("Nothing to take back") and of_players(rig, "score") == [0, 0]


def test_changing_the_players_does_not_settle_it_even_if_that_ends_the_game():
    rig = call(real_farkle(), 800).press("psion-n y enter enter enter enter psion-q enter")
    assert of_players(rig.press("psion-u psion-u"), "score") == [800, 0]


def test_computers_first_turn_does_not_settle_it():
    rig = call(real_farkle("Ann,computer", drive=registered_drive()), 2000).press("n")
    assert len(of_players(rig, "turns")[0]) == 1 and rig.press("psion-u").game["winner"] == 0


def test_a_mistaken_win_is_corrected_after_a_rematch():
    rig = call(real_farkle(), 800, 0, 1200).press("n")
    rig = restarted(rig).press("psion-u up 2 0 0 enter")
    assert (of_players(rig, "score"), of_players(rig, "wins")) == ([1000, 0], [0, 0])
    assert logged(rig, "farkle") == [] and call(rig, 2000).press("n").game["limit"] == 2000
