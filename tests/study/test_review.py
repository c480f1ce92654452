import re

import pytest
from hypothesis import given, settings

from psion_port.games.record import Record
from psion_port.games.seats import Level
from psion_port.shell.events import Start
from tests.games.playing import games, reviewed
from tests.play import monkey
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee
from tests.study.playing import played, reviewing, study

RECORDS = {
    "solo": lambda: played("yahtzee"),
    "table": lambda: played("yahtzee", 1, "Zoë,computer", "boxed"),
    "farkle": lambda: played("farkle"),
    "three": lambda: played("farkle", 1, "Ann,Bob,Cy", "boxed"),
}


def move_shown(rig):
    return next((int(found[1]) for text in rig.text if (found := re.match(r"Move (\d+) of", text))), None)


@pytest.mark.parametrize("name", RECORDS)
def test_every_decision_is_shown_and_said_with_its_cost(name):
    record = RECORDS[name]()
    rig, decisions = reviewing(record), reviewed(record.game).decisions
    for number, decision in enumerate(decisions, 1):
        cost = f"{decision.cost * (100 if record.game.kind == 'farkle' else 1):.2f}"
        if decision.win_cost is not None:
            cost = f"{decision.win_cost * 100:.2f}"
        assert move_shown(rig.press("right")) == number
        assert ("the best" if cost == "0.00" else f"cost {cost}") in rig.events[-1]
        monkey.check_text(rig)
    assert rig.press("right").says("last move")


def test_down_goes_from_mistake_to_mistake_of_one_player():
    record = played("farkle")
    rig, decisions = reviewing(record), reviewed(record.game).decisions
    for seat in (0, 1):
        wanted = [place for place, each in enumerate(decisions, 1) if each.seat == seat and each.cost >= 5e-5]
        assert [move_shown(rig.press("down")) for _ in wanted] == wanted
        assert rig.press("down").says("No later mistake")
        assert move_shown(rig.press("up")) == wanted[-2]
        rig.press("tab")


@settings(max_examples=12, deadline=None)
@given(games(most_players=3))
def test_any_record_opens_and_its_figures_add_up(game):
    rig = reviewing(Record(game))
    monkey.check_text(rig)
    rig.press("tab")
    figures = [float(found[1]) for line in rig.events if (found := re.search(r": ([-+]?\d+\.\d)%?\.$", line))]
    assert len(figures) >= 4 and sum(figures[:-1]) == pytest.approx(figures[-1])
    monkey.check_text(rig)
    monkey.check_text(rig.press("end"))


def test_three_at_farkle_are_labelled_an_estimate_and_two_are_not():
    assert not reviewing(played("farkle")).press("tab").says("estimate")
    rig = reviewing(RECORDS["three"]()).press("tab")
    assert rig.says("estimate") and rig.press("right").says("estimate")


@pytest.mark.parametrize("name", ["table", "farkle", "three"])
def test_a_review_of_several_players_opens_on_who_won_and_every_total(name):
    game = RECORDS[name]().game
    rig, (winner,) = reviewing(RECORDS[name]()), game.winners
    first_page = rig.text
    assert rig.says(f"{game.players[winner].name} wins with")
    for player, score in zip(game.players, game.scores, strict=True):
        assert {player.name, f"{score:,}"} <= set(first_page)
        assert f"{player.name}: {score:,}." in rig.events
    assert rig.click(game.players[1].name).says(f"{game.players[1].name}: {game.scores[1]:,} points")
    assert rig.press("right esc esc").text == rig.press("tab end home").text == first_page


def test_it_works_by_click_and_by_pad():
    rig = reviewing(played("yahtzee"))
    assert move_shown(rig.click("→ First move").click("→ Next")) == 2
    assert move_shown(rig.touch("Next").touch("Previous").touch("Previous")) == 1
    assert move_shown(rig.touch("Back")) is None
    assert rig.click("17.20").says("-17.20")
    assert move_shown(rig.press("click:296,125")) == 1


@pytest.mark.parametrize(
    "finished",
    [
        lambda: yahtzee(GOOD_HANDS, registered_drive()).press(ALL_BOXES + " enter enter psion-v"),
        lambda: table(GOOD_HANDS, "Ann").press(ALL_BOXES),
        lambda: farkle("111111", limit=2000).press("enter p"),
    ],
)
def test_the_end_of_a_game_leads_to_its_moves_and_esc_leads_back(finished):
    rig = finished()
    game, app = rig.game, rig.app
    assert (rig.press("psion-e").study["screen"], rig.app) == ("review", app)
    assert rig.press("esc").game == game


def test_a_link_opens_in_its_own_game_and_leaves_the_game_in_progress_alone():
    rig = yahtzee(GOOD_HANDS).press("a b 1")
    game, saved = rig.game, rig.drive.files["yahtzee.ini"]
    rig.post(Start("yahtzee", "study", record=played("farkle").to_text()))
    assert (rig.app, rig.study["screen"], rig.drive.files["yahtzee.ini"]) == ("farkle", "review", saved)
    assert rig.post(Start("yahtzee")).game == game


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:40], "cut short"),
        (lambda text: text[:30] + text[31] + text[30] + text[32:], "damaged or altered"),
        (lambda text: text * 200, "too long"),
        (lambda text: "<b>", "not a game's record"),
    ],
)
def test_a_bad_link_gets_one_line(spoil, reason):
    rig = Rig("yahtzee", entry="study", record=spoil(played("yahtzee").to_text()))
    assert rig.says(reason) and rig.study["screen"] == "home"


def test_copying_needs_a_finished_game_and_shows_the_record_outside_the_page():
    rig, copied = yahtzee(GOOD_HANDS, registered_drive()), []
    assert rig.press("psion-y").says("when the game is over")
    assert rig.press(ALL_BOXES + " enter enter psion-y").dialog == "record"
    shown = "".join(text for text in rig.text if len(text) > 12 and " " not in text)
    assert Record.from_text(shown).game.total == 311 and shown in " ".join(rig.events)
    rig.press("enter")
    rig.shell.copy = lambda line, record: copied.append((line, Record.from_text(record).game.total))
    rig.press("psion-y psion-e psion-y")
    assert copied == [("", 311)] * 2 and not rig.says("copied")


def test_b_is_the_boss_key_in_farkles_study():
    assert reviewing(played("farkle")).press("help b").dialog == "boss"


def test_a_flawless_game_offers_no_first_mistake():
    flawless, flawed = (reviewing(played("yahtzee", level=level)) for level in (Level.PERFECT, Level.EASY))
    assert flawed.says("First mistake") and not flawless.says("First mistake")


@pytest.mark.parametrize("key", ["home", "end", "right", "tab", "psion-b"])
def test_a_key_while_a_long_game_is_being_judged_does_not_leave_it_busy(key):
    record = played("farkle", 1, "Ann,Bob,Cy,Di")
    rig = study("farkle", [record]).press("l").tap(f"enter {key}")
    assert rig.says("Busy")
    rig.press("menu esc")
    assert (rig.study["screen"], rig.says("Busy"), rig.says("an estimate")) == ("review", False, True)


def test_a_link_opens_however_it_was_pasted():
    link = f"Look! <psion.html%23review={played('farkle').to_text()}>."
    rig = Rig("yahtzee", entry="study", record=link)
    assert (rig.shell.front, rig.study["screen"]) == (("farkle", "study"), "review")
