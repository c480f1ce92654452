import csv
import json
from datetime import date

import pytest

from psion_port.hosts.desktop.drive import FolderDrive
from tests.command import bot, run, script
from tests.rig import ALL_BOXES, GOOD_HANDS
from tests.study.playing import entry_for, fill, played

DICE = GOOD_HANDS.replace(" ", "")


def listed(folder, *words):
    result = run("log", *words, "--format", "json", "--data-dir", folder)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def reviewed(record, folder):
    return json.loads(run("review", record, "--format", "json", "--data-dir", folder).stdout)


def test_the_log_lists_what_was_played_while_it_was_on_and_review_agrees(tmp_path):
    farkle = ("--players", "Ann,Bob", "--limit", 2000, "--dice", "1622341111111111", "--data-dir", tmp_path)
    assert "the log is off" in run("log", "--data-dir", tmp_path).stderr
    assert run("log", "--on", "--data-dir", tmp_path).stdout == "The log is on\n"
    script("farkle", *farkle, keys="enter enter enter enter p")
    script("yahtzee", "--dice", DICE, "--data-dir", tmp_path, keys=f"enter enter psion-t {ALL_BOXES}")
    run("log", "--off", "--data-dir", tmp_path)
    script("yahtzee", "--dice", DICE, "--data-dir", tmp_path, keys=f"enter enter {ALL_BOXES}")

    first, second = listed(tmp_path)
    assert list(second) == ["game", "date", "rules", "marks", "players", "record", "daily"]
    assert (first["game"], second["marks"], second["players"][0]["score"]) == ("farkle", ["tutor"], 311)
    assert abs(date.fromisoformat(first["date"]) - date.today()).days <= 1
    assert listed(tmp_path, "yahtzee") == [second]
    for game in (first, second):
        review = reviewed(game["record"], tmp_path)
        assert {field: review[field] for field in game} == game
        costs = [decision["cost"] for decision in review["decisions"] if decision["player"] == 0]
        assert sum(costs) == pytest.approx(game["players"][0]["lost"], abs=1e-4)
    assert [decision["move"] for decision in review["decisions"]] == ALL_BOXES.split()
    assert reviewed(first["record"], tmp_path)["decisions"][0]["move"] == {"keep": [1, 6], "move": "roll"}


def test_processes_that_finish_together_are_all_logged(tmp_path):
    run("log", "--on", "--data-dir", tmp_path)
    calls = ["yahtzee --rules original", "yahtzee --players Ann", "yahtzee --daily 2001-02-03"]
    bots = [bot(*call.split(), "--seed", 1, "--data-dir", tmp_path) for call in calls]
    for process in bots:
        process.stdin.write("enter enter " + ALL_BOXES.replace(" ", " y ") + " y ")
        process.stdin.flush()
    ends = [json.loads(process.communicate()[0].splitlines()[-1])["game"] for process in bots]
    assert sorted(game["players"][0]["score"] for game in listed(tmp_path)) == sorted(
        end["total"] for end in ends
    )
    assert (ends[2]["daily"], ends[2]["par"] > 0) == ("2001-02-03", True)


def test_practice_is_marked_and_has_its_puzzles_date(tmp_path):
    run("log", "--on", "--data-dir", tmp_path)
    keys = "enter enter " + ALL_BOXES.replace(" ", " y ") + " y"
    script("yahtzee", "--daily", "2001-02-03", "--data-dir", tmp_path, keys=keys)
    [game] = listed(tmp_path)
    assert (game["marks"], game["daily"]) == (["daily", "practice"], "2001-02-03")
    assert game.items() <= reviewed(game["record"], tmp_path).items()
    assert "original daily practice of 2001-02-03" in run("log", "--data-dir", tmp_path).stdout


def test_listing_a_damaged_log_changes_nothing(tmp_path):
    drive, entry = FolderDrive(tmp_path), entry_for(played("yahtzee"))
    fill(drive, "yahtzee", [entry._replace(stamp=stamp) for stamp in range(200)])
    files = list(tmp_path.rglob("*.log"))
    for file in files:
        file.write_bytes(file.read_bytes()[:-30])
    before = {file: file.read_bytes() for file in files}
    result = run("log", "--data-dir", tmp_path)
    assert (len(result.stdout.splitlines()), result.stderr.count("is damaged")) == (198, 2)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.log*")} == before


def test_names_stay_text_in_csv(tmp_path):
    record = played("yahtzee", 1, '=1+1,@x,-2,+3,a"b')
    fill(FolderDrive(tmp_path), "yahtzee", [entry_for(record)])
    rows = list(csv.DictReader(run("log", "--format", "csv", "--data-dir", tmp_path).stdout.splitlines()))
    assert [row["name"] for row in rows] == ["'=1+1", "'@x", "'-2", "'+3", 'a"b']
    assert [int(row["score"]) for row in rows] == list(record.game.scores)


@pytest.mark.parametrize("form", ["text", "json", "csv", "excel"])
def test_out_writes_what_would_be_printed(form, tmp_path):
    fill(FolderDrive(tmp_path), "yahtzee", [entry_for(played("yahtzee", 1, "Zoë"))])
    call, file = ("log", "--format", form, "--data-dir", tmp_path), tmp_path / "list"
    assert run(*call, "--out", file).stdout == ""
    assert file.read_text("utf-8") == run(*call).stdout
    assert file.read_bytes().startswith(b"\xef\xbb\xbf") == (form == "excel")


def test_out_says_why_it_cannot_write(tmp_path):
    result = run("log", "--out", tmp_path / "missing" / "list", "--data-dir", tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "cannot write" in result.stderr


def test_review_takes_a_whole_link_and_says_when_it_estimates(tmp_path):
    record = played("farkle", 1, "Ann,Bob,Cy", "boxed").to_text()
    lines = run("review", f"psion.html#review={record}", "--data-dir", tmp_path).stdout.splitlines()
    assert lines[0].startswith("farkle  boxed  Ann") and "estimates" in lines[1]
    assert len(lines) == 2 + len(reviewed(record, tmp_path)["decisions"])


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["review", "AQAAAAAA"], "cut short"),
        (["review", "?"], "not a game's"),
        (["log", "farkle", "--on"], "every game"),
    ],
)
def test_a_wrong_call_gets_one_line(words, reason, tmp_path):
    result = run(*words, "--data-dir", tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert reason in result.stderr
