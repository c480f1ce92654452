"""Reviews, Progress, drills and the log stay true with called turns, latecomers, leavers and corrections."""

import csv
import json
from contextlib import suppress
from random import Random

import pytest

from psion_port.apps.study import deck
from psion_port.games import Refused
from psion_port.games.game import with_machine_throw
from psion_port.games.history import Added, Called, Corrected, Finished, Removed, Renamed, Skipped
from psion_port.games.kinds import named
from psion_port.games.record import Record
from psion_port.games.seats import Level, Player, seat
from psion_port.games.slices import finish
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.machine.dice import DiceCup, blanks
from tests.command import run
from tests.games.playing import reviewed
from tests.play import monkey
from tests.study.playing import TODAY, entry_for, fill, logged, logging_drive, reviewing, study
from tests.study.test_progress import pages_of

FARKLE = named("farkle")


def real_game(kind, names="Ann,Bob"):
    return kind.start(seat(names.split(",")), kind.rule_sets["original"], 2000, blanks).with_real_dice()


def after_typed_turn(kind, game, throw):
    turns = len(game.sheet)
    while len(game.sheet) == turns:
        if game.wanted:
            game = game.with_typed(throw(game.wanted))
        else:
            game = kind.play(game, finish(kind.computer_move(game, Level.EASY)), blanks)
    return game


def farkle_after(*steps, names="Ann,Bob"):
    """None stands for a turn that is typed in."""
    game, throw = real_game(FARKLE, names), DiceCup(3).throw
    for step in steps:
        game = after_typed_turn(FARKLE, game, throw) if step is None else game.changed(step)
    return game


def any_evening(kind, seed):
    random, throw, game = Random(seed), DiceCup(seed).throw, real_game(kind, "Ann,Bob,computer")
    while not game.over:
        place, someone = random.randrange(len(game.sheet) + 1), random.randrange(len(game.players))
        box, points = (
            (random.randrange(12), 0) if kind.name == "yahtzee" else (None, random.randint(-9, 19) * 50)
        )
        changes = [Called(points, box), Corrected(place, points, box), Skipped(), Added(Player(f"P{place}"))]
        changes += [Removed(someone), Renamed(someone, f"N{place}"), Finished()]
        change = random.choices([None, *changes], [40, 10 * (seed % 2), 3 * (seed % 2), 2, 2, 2, 2, 1])[0]
        with suppress(Refused):
            game = game.changed(change) if change else after_typed_turn(kind, game, throw)
        game = with_machine_throw(game, throw)
    return game


def check_screen(rig):
    monkey.check_text(rig)
    if not (rig.dialog or rig.shell.notices.showing):
        monkey.check_no_overlap(rig.machine.lcd.texts)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["yahtzee", "farkle"])
def test_every_screen_of_study_takes_any_evenings_game(kind, seed):
    game = any_evening(named(kind), seed)
    rig = study(kind, [Record(game)])
    assert logged(rig.drive, kind) == (entry_for(Record(game), 0, 1),)
    steps = min(len(reviewed(game).decisions), 30)
    for key in ["l", "enter", *["tab"] * len(game.players), *["right"] * steps, "end", "home"]:
        check_screen(rig.press(key))
        assert rig.study["screen"] in ("log", "review")
    for key in ["esc", "esc", "p", *["right"] * len(game.players), "esc", "d"]:
        check_screen(rig.press(key))
    assert rig.says("What is the best move?")


def test_a_review_judges_typed_turns_and_has_no_luck_once_one_is_called():
    typed = farkle_after(None, None)
    game = farkle_after(None, None, Called(-500), Called(2000))
    moves = [[(each.seat, each.move, each.cost) for each in reviewed(of).decisions] for of in (typed, game)]
    assert moves[0] == moves[1] != []
    rig = reviewing(Record(game))
    assert rig.says("Bob wins") and not rig.says("Lost")
    assert rig.press("tab").says("no figure for luck") and not (rig.says("Luck") or rig.says("Lost"))


def test_a_game_of_called_turns_is_not_praised_for_its_choices():
    record = Record(farkle_after(Called(800), Called(2000)))
    rig = reviewing(record).press("tab")
    assert rig.says("No move to judge") and not rig.says("First move")
    assert not study("farkle", [record]).press("p").says("No mistakes to learn")


def test_a_corrected_turn_is_neither_judged_nor_drilled():
    typed = [None] * 6
    worst = max(reviewed(farkle_after(*typed)).decisions, key=lambda decision: decision.cost)
    game = farkle_after(*typed, Corrected(len(worst.before.sheet), 500), Finished())
    turns = {len(decision.before.sheet) for decision in reviewed(game).decisions}
    assert turns and len(worst.before.sheet) not in turns
    assert len(worst.before.history) not in entry_for(Record(game)).mistakes


def test_a_rename_leaves_the_luck_and_moves_the_game_to_the_new_name():
    game, throw = farkle_after(None, Renamed(0, "Anne")), DiceCup(1).throw
    while not game.over:
        game = after_typed_turn(FARKLE, game, throw)
    assert reviewing(Record(game)).press("tab").says("Luck")
    assert "Anne: real-dice games, original rules" in pages_of(study("farkle", [Record(game)]).press("p"))


def test_a_review_shows_a_mended_name_from_the_first_move():
    rig = reviewing(Record(farkle_after(None, Renamed(0, "Anne"), Finished()))).press("right")
    assert rig.says("Move 1 of") and rig.says("Anne to play")


def test_a_missed_drill_is_no_longer_due_once_its_turn_has_been_corrected():
    typed = [None] * 6
    entry = entry_for(Record(farkle_after(*typed, Finished())))
    before = next(
        each.before
        for each in reviewed(farkle_after(*typed)).decisions
        if len(each.before.history) == entry.mistakes[0]
    )
    corrected = entry_for(Record(farkle_after(*typed, Corrected(len(before.sheet), 500), Finished())))
    drive = logging_drive("farkle", [corrected._replace(mistakes=())])
    missed = deck.after_answer({}, deck.Source(False, entry.stamp, entry.mistakes[0]), False, TODAY)
    drive.write("farkle.drl", deck.FORMATS["farkle"].encode(missed))
    rig = study("farkle", drive=drive)
    assert rig.says("1 due") and rig.press("d").says("A dealt position")
    assert not rig.press("esc").says("due")


def test_the_log_lists_the_winner_first_and_a_leaver_last():
    game = farkle_after(Called(900), Removed(0), Called(750), Called(800), Finished(), names="Ann,Bob,Cy")
    row = study("farkle", [Record(game)]).press("l").focus
    assert row.endswith("Cy: 800, Bob: 750, Ann: 900 (left), called turns, cut short")


def test_the_csv_tells_who_left_and_which_games_were_cut_short(tmp_path):
    game = farkle_after(Called(900), Removed(0), Called(-300), Finished(), names="Ann,Bob,Cy")
    fill(FolderDrive(tmp_path), "farkle", [entry_for(Record(game))])
    rows = csv.DictReader(run("log", "--format", "csv", "--data-dir", tmp_path).stdout.splitlines())
    assert [(row["name"], row["score"], row["lost"], row["marks"]) for row in rows] == [
        ("Ann", "900", "", "real called cut-short left"),
        ("Bob", "-300", "", "real called cut-short"),
        ("Cy", "0", "", "real called cut-short"),
    ]


def test_progress_gives_called_and_cut_short_games_their_own_pages_with_no_mean_loss():
    called = farkle_after(Called(-500), Removed(2), None, Called(2500), names="Ann,Bob,Cy")
    pages = pages_of(study("farkle", [Record(called), Record(farkle_after(None, Finished()))]).press("p"))
    assert pages["Ann: called or corrected games, original rules"] == {
        "Games": "1",
        "Mean score": "2,000.0",
        "Best": "2,000",
        "Wins against people": "1 of 1",
    }
    assert {f"{name}: cut-short games, original rules" for name in ("Ann", "Bob", "Cy")} < set(pages)
    assert not any("Lost" in label for figures in pages.values() for label in figures)


def test_a_full_page_keeps_negative_scores_and_leavers(tmp_path):
    game = farkle_after(Called(-500), Removed(2), Called(2000), names="Ann,Bob,Cy")
    drive = FolderDrive(tmp_path)
    fill(drive, "farkle", [entry_for(Record(game), 0, stamp) for stamp in range(300)])
    figures = pages_of(study("farkle", drive=drive).press("p"))[
        "Ann: called or corrected games, original rules"
    ]
    assert (figures["Games"], figures["Mean score"], figures["Best"]) == ("300", "-500.0", "-500")
    listed = json.loads(run("log", "--format", "json", "--data-dir", tmp_path).stdout.splitlines()[0])
    assert listed["marks"] == ["real", "called"]
    assert [tuple(player.values()) for player in listed["players"]] == [
        ("Ann", -500, None, False),
        ("Bob", 2000, None, False),
        ("Cy", 0, None, True),
    ]
    assert run("review", listed["record"], "--data-dir", tmp_path).stdout.splitlines() == [
        f"{listed['date']}  farkle  original real called  Ann: -500, Bob: 2000, Cy: 0 (left)",
        "Called and corrected turns are not judged.",
    ]
