"""The real command, in a process of its own."""

import json
import os
import shlex
import signal
import subprocess
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from psion_port.apps.farkle import save as farkle_save
from psion_port.cli.commands import COMMANDS
from psion_port.hosts.desktop.drive import FolderDrive, default_folder
from tests.command import COMMAND, bot, run, script
from tests.pictures import in_colour
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig


def test_a_whole_yahtzee_game_and_zoe_survives_a_restart(tmp_path):
    keys = f"enter enter {ALL_BOXES} enter Z o ë enter"
    lines = script("yahtzee", "--data-dir", tmp_path, "--dice", GOOD_HANDS.replace(" ", ""), "--keys", keys)
    assert len(lines) == len(keys.split()) + 1
    assert " ".join(lines[0]) == "app dialog text game coach tutor events focus"
    assert (
        " ".join(lines[-1]["game"])
        == "dice held rolls boxes hints hand deviation bonus total over rules wanted"
    )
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


def test_register_tells_of_each_game_when_only_one_is_registered(tmp_path):
    newer = replace(farkle_save.FORMAT, readers=[*farkle_save.FORMAT.readers, None])
    FolderDrive(tmp_path).write(newer.name, newer.encode(newer.blank))
    result = run("register", "Ada", "--data-dir", tmp_path)
    assert result.returncode == 1
    assert (
        "Yahtzee is registered to Ada. Farkle is not registered: farkle.ini is from a newer" in result.stderr
    )


def test_a_half_written_file_beside_a_linked_save_is_swept_away(tmp_path):
    for folder in ("OPD", "elsewhere"):
        (tmp_path / folder).mkdir()
    (tmp_path / "OPD" / "farkle.ini").symlink_to(tmp_path / "elsewhere" / "mine")
    for name in ("mine", "mine.partial", "another.partial"):
        (tmp_path / "elsewhere" / name).touch()
    script("--data-dir", tmp_path)
    assert sorted(os.listdir(tmp_path / "elsewhere")) == ["another.partial", "mine"]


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
        "????",
        "Wolfgang Ama",
    ]


@pytest.mark.parametrize(
    "names", ["Ann;Bob", "Ann,Bob,", " Ann ; Bob ;", ",Ann,,Bob", "Ann\nBob\n", "Ann，Bob"]
)
def test_a_list_of_players_may_be_written_as_people_write_lists(names):
    game = script("yahtzee", "--players", names)[0]["game"]
    assert [player["name"] for player in game["players"]] == ["Ann", "Bob"]


@pytest.mark.parametrize("command", ["text", "script"])
@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_piped_input_that_is_not_utf_8_gets_one_message_and_fails(tmp_path, command, encoding):
    call = [*COMMAND, command, "yahtzee", "--data-dir", tmp_path]
    result = subprocess.run(call, input="ë\r\nm\r\n".encode(encoding), capture_output=True)
    assert (result.returncode, result.stderr.count(b"\n"), b"not UTF-8" in result.stderr) == (1, 1, True)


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
        ("yahtzee --players Ann, Bob", "Ann,Bob"),
        ("--players Ann Bob", "Ann,Bob"),
        ("yahtzee --players ,", "no name"),
        ("--players A", "2 to 9"),
        ("yahtzee --players A,B,C,D,E,F,G", "1 to 6"),
        ("yahtzee --limit 2000", "--limit"),
        ("yahtzee --rules house", "house"),
        ("--rules mine", "mine"),
        ("farkle --daily", "--daily"),
        ("--daily farkle", "for yahtzee"),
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


@pytest.mark.parametrize(("stop", "status"), [(None, 0), (signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_each_end_of_script_is_quiet_and_has_a_last_try_at_saving(tmp_path, stop, status):
    drive = FolderDrive(tmp_path)
    with drive.locked(0):
        process = bot("--players", "Ann,Bob", "--data-dir", tmp_path)
        first_line = process.stdout.readline()
    with process:
        assert "Cannot save" in first_line
        process.send_signal(stop) if stop else process.stdin.close()
        assert (process.wait(), process.stderr.read()) == (status, "")
    assert farkle_save.FORMAT.peek(drive).seating.names == ("Ann", "Bob")


def test_a_huge_word_is_refused_briefly_before_its_end():
    with bot() as process:
        print("x" * 1000, end="", file=process.stdin, flush=True)
        assert process.wait() == 2
        assert len(process.stderr.read()) < 120


@pytest.mark.parametrize("call", ["register Ada", "script --keys enter", "--help"])
@pytest.mark.parametrize(("output", "status"), [(">&-", 0), (">/dev/full", 1)])
def test_output_that_is_closed_or_full_gives_no_traceback(call, output, status):
    if "/dev/full" in output and not os.path.exists("/dev/full"):
        pytest.skip("needs /dev/full")
    line = f"{shlex.join(COMMAND)} {call} {output}"
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    result = subprocess.run(line, shell=True, capture_output=True, text=True, env=environment)
    assert (result.returncode, result.stderr.count("\n")) == (status, status)


def test_letters_that_the_output_lacks_give_no_traceback(tmp_path):
    result = run("build", "--out", tmp_path / "Игры", PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr, "????" in result.stdout) == (0, "", True)


def test_with_no_home_folder_it_says_what_to_set(monkeypatch):
    monkeypatch.setattr(Path, "home", Mock(side_effect=RuntimeError))
    with pytest.raises(OSError, match="PSION_PORT_DATA"):
        default_folder()


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_needs_neither_pyxel_nor_numpy(command):
    result = run(*command.split(), "--help", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert (result.returncode, loaded & {"pyxel", "numpy", "argparse"}) == (0, {"argparse"})


def test_a_command_that_only_reads_makes_no_folder(tmp_path):
    assert run("log", "--data-dir", tmp_path / "typo").returncode == 0
    assert not (tmp_path / "typo").exists()
