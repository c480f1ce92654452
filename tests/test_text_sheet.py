"""A scorekeeper's words in `text`."""

import pytest

from tests.play.test_score_sheet import of_players
from tests.test_text import Listener


def keeper(program, **options):
    return Listener(program, "Ann,Bob", real_dice=True, **options)


def test_an_evening_of_farkle():
    player = keeper("farkle", limit=10000)
    player.type(
        "850 pass", "0", "add Cy", "1,200", "111234 pass", "-500", "rename Ann Anne", "skip", "remove Bob"
    )
    assert "Anne now has 900 in round 1" in player.type("correct Anne 1 900")
    player.type("sheet")
    assert "Anne: 900, 1200. Total 2,100. Bob (left): 0, 1000. Total 1,000. Cy: -500." in player.heard
    assert "Anne wins with 2,100" in player.type("finish", "yes")
    assert player.type("undo") and player.rig.game["winner"] is None
    player.type("redo", "rematch")
    assert of_players(player.rig, "wins") == [0, 1]


def test_the_sheet_is_told_from_under_any_dialog_and_asks_for_nothing():
    heard = keeper("farkle").type("sheet")
    assert heard.endswith("Score sheet. Ann: no turns. Total 0. Bob: no turns. Total 0.\n")


def test_a_move_does_not_answer_a_correction():
    player = keeper("yahtzee")
    assert "First answer this" in player.type("threes 9", "up", "fives 10")
    assert of_players(player.rig, "turns") == [[9], []]


def test_an_evening_of_yahtzee():
    player = keeper("yahtzee")
    assert "Ann scores 9 in Threes" in player.type("threes 9")
    player.type("full house", "0 in yahtzee", "66612 sixes", "correct Ann threes 12", "c")
    assert "already used" in player.heard
    player.type("m", "22", "correct Bob last to chance 21")
    assert of_players(player.rig, "turns") == [[12, 0, 22], [25, 21]]


@pytest.mark.parametrize(
    ("program", "line", "reason"),
    [
        ("farkle", "825", "steps of 50"),
        ("farkle", "300", "first pass needs 750"),
        ("farkle", "correct Ann 2 850", "has not had a turn"),
        ("farkle", "correct", "Say which turn"),
        ("farkle", "remove Cy", "Cy"),
        ("farkle", "add bob", "already playing"),
        ("yahtzee", "threes 7", "Threes takes"),
        ("yahtzee", "threes", "Give the points too"),
    ],
)
def test_a_line_that_cannot_be_obeyed_says_why_and_changes_nothing(program, line, reason):
    player = keeper(program)
    before = player.rig.game
    assert reason in player.type(line) and player.rig.game == before


@pytest.mark.parametrize(
    ("line", "names"), [("yes", ["Cy", "Di"]), ("", ["Ann", "Bob"]), ("0", ["Ann", "Bob"])]
)
def test_only_yes_lets_start_options_replace_a_game(line, names):
    old = keeper("farkle")
    old.type("850")
    player = Listener("farkle", "Cy,Di", drive=old.rig.drive)
    assert "A game is in progress" in player.type("")
    player.type(line)
    assert of_players(player.rig, "name") == names


def test_a_correction_to_the_same_points_is_refused():
    assert "already has 850" in keeper("farkle").type("850", "correct Ann 1 850")


def test_why_offers_no_coach_in_a_drill():
    assert Listener("yahtzee").type("study", "drills", "why") == "There is no advice to explain.\n"


def test_one_point_is_not_plural():
    heard = keeper("yahtzee").type("ones 1", "twos 2", "finish", "yes", "review", "next player")
    assert "Ann: 1 point." in heard


def test_why_says_what_it_needs_and_then_gives_its_reason_unbroken():
    player = keeper("yahtzee")
    assert 'no advice to explain. Type "coach on"' in player.type("66664", "why")
    assert "you can still score in Sixes." in player.type("coach on", "why")
