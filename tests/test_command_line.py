"""The real command, in a process of its own."""

import json
import os
import signal

import pytest
from PIL import Image

from tests.command import bot, run, script
from tests.pictures import in_colour
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig


def test_a_whole_yahtzee_game_and_zoe_survives_a_restart(tmp_path):
    keys = f"enter enter {ALL_BOXES} enter Z o ë enter"
    lines = script("yahtzee", "--data-dir", tmp_path, "--dice", GOOD_HANDS.replace(" ", ""), "--keys", keys)
    assert len(lines) == len(keys.split()) + 1
    assert " ".join(lines[0]) == "app dialog text game coach tutor events focus"
    assert " ".join(lines[-1]["game"]) == "dice held rolls boxes hints hand deviation bonus total over rules"
    assert (lines[-1]["dialog"], lines[-1]["game"]["total"]) == ("scores", 311)
    assert "Zoë" in script("yahtzee", "--data-dir", tmp_path, keys="enter\r\nesc psion-h")[-1]["text"]
    assert [(path.name, path.stat().st_size) for path in tmp_path.glob("*/*")] == [("yahtzee.ini", 141)]


def test_a_bot_plays_a_whole_farkle_game_a_key_at_a_time():
    with bot("farkle", "--players", "Ann,Bob", "--limit", "2000", "--seed", "3") as process:
        while (game := json.loads(process.stdout.readline())["game"])["winner"] is None:
            print("p" if game["turn"] >= 750 else "enter", end=" ", file=process.stdin, flush=True)
        assert process.communicate() == ("", "")
    assert (process.returncode, game["players"][game["winner"]]["score"] >= 2000) == (0, True)


def test_register_unlocks_both_games_and_keeps_what_was_there(tmp_path):
    before = script("yahtzee", "--data-dir", tmp_path, keys="enter enter m")[-1]["game"]
    result = run("register", "Antonín Leopold Dvořák", PSION_PORT_DATA=str(tmp_path))
    assert (result.returncode, "Antonín Leopold (" in result.stdout) == (0, True)
    line = script("yahtzee", "--data-dir", tmp_path, keys="enter")[-1]
    assert (line["dialog"], line["game"]) == (None, before)
    line = script("--players", "computer,COMPUTER", "--limit", 2000, "--data-dir", tmp_path, keys="enter")[-1]
    assert line["game"]["winner"] is not None


def test_register_fails_aloud_if_it_cannot_save(tmp_path):
    (tmp_path / "OPD").touch()
    result = run("register", "Ada", "--data-dir", tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_computer_on_the_command_line_offers_registration():
    dialogs = [line["dialog"] for line in script("--players", "Ann,computer", keys="enter esc")]
    assert dialogs == ["about", "nag", "players"]


@pytest.mark.parametrize(
    ("call", "app", "rules", "seats"),
    [
        ("--players A,B,C", "farkle", "original", 3),
        ("--rules boxed", "farkle", "boxed", 2),
        ("yahtzee --players A,B", "yahtzee", "original", 2),
        ("yahtzee --rules boxed", "yahtzee", "boxed", 1),
    ],
)
def test_table_options_start_a_game(call, app, rules, seats):
    line = script(*call.split())[0]
    assert (line["app"], line["game"]["rules"], len(line["game"]["players"])) == (app, rules, seats)


def test_odd_names_on_the_command_line():
    game = script("--players", "Bob,bob,, Иван ,Wolfgang Amadeus")[0]["game"]
    assert [player["name"] for player in game["players"]] == [
        "Bob",
        "bob 2",
        "Player 3",
        "????",
        "Wolfgang Ama",
    ]


def test_without_a_data_dir_script_writes_nothing(tmp_path):
    assert run("script", "yahtzee", "--keys", "enter enter m", PSION_PORT_DATA=str(tmp_path)).returncode == 0
    assert list(tmp_path.rglob("*")) == []


def test_png_is_the_last_lcd(tmp_path):
    script("yahtzee", "--seed", 1, "--keys", "enter", "--png", tmp_path / "shot")
    assert Image.open(tmp_path / "shot").convert("RGB") == in_colour(Rig("yahtzee").press("enter").pixels())


def test_a_seed_repeats_and_two_unseeded_starts_differ():
    def throws(*words):
        return [line["game"]["dice"] for line in script("yahtzee", *words, keys="enter " * 4)]

    assert throws("--seed", 5) == throws("--seed", 5)
    assert throws() != throws()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("chess", "chess"),
        ("--frobnicate", "--frobnicate"),
        ("--scale 0", "--scale"),
        ("--seed x", "--seed"),
        ("farkle --limit 3000", "3000"),
        ("farkle --players Ann", "2 to 9"),
        ("--players A", "2 to 9"),
        ("yahtzee --players A,B,C,D,E,F,G", "1 to 6"),
        ("yahtzee --limit 2000", "--limit"),
        ("--rules house", "house"),
        ("farkle --daily", "--daily"),
        ("yahtzee --daily --players A", "--players"),
        ("yahtzee --daily 2026-02-30", "2026-02-30"),
        ("yahtzee --daily 20260228", "20260228"),
        ("script --dice 127", "'7'"),
        ("script --keys psion-", "psion-"),
        ("script --keys entr", "entr"),
        ("script --keys click:480,0", "outside"),
        ("script --png no/such/folder.png", "--png"),
        (f"script --data-dir {os.devnull}", "not a folder"),
        ("register", "NAME"),
        ("register Иван", "code page 850"),
        ("build --pyxel-version latest", "latest"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(call, cause):
    result = run(*call.split(), keys="")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_an_unknown_key_on_standard_input_stops_there():
    result = run("script", keys="right entr left")
    assert (result.returncode, result.stdout.count("\n"), result.stderr.count("\n")) == (2, 2, 1)


def test_a_closed_pipe_gives_no_traceback():
    with bot() as process:
        process.stdout.close()
        process.stdin.write("right left\n")
        process.stdin.close()
        assert process.stderr.read() == ""


def test_ctrl_c_gives_no_traceback():
    with bot() as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(20), process.stderr.read()) == (130, "")
