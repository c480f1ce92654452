"""Whole games as a release's `script` printed them. They are never recorded again.

A transcript's first line is the call. Each other is a line of output, which may only gain fields.
`text` describes the picture, and so follows it. It must still have the names and scores that it had.
A reason may be reworded, but must still be given wherever it was. `events` may gain sentences.
"""

import gzip
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.command import run, script

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").iterdir())
# These buttons of the results had shorter labels with real dice.
RELABELLED = {"Psion-E: Review": "Psion-E: Review moves", "Psion-N: New": "Psion-N: New game"}


def names_and_scores(line):
    game = line["game"] or {}
    players = game.get("players", [])
    scores = [game.get("total"), *game.get("boxes", {}).values(), *(each["score"] for each in players)]
    return [*(each["name"] for each in players), *(f"{score:,}" for score in scores if score is not None)]


def drawn(words, line):
    return any(re.search(rf"(?<![\w,]){re.escape(words)}(?!\w|,\d)", text) for text in line["text"])


def without_reasons(line):
    text = json.dumps(line)
    for helper in ("coach", "tutor"):
        if why := (line.get(helper) or {}).get("why"):
            text = text.replace(why, "A reason.")
    # A review tells a mistake's reason between the better move and the habit.
    return json.loads(re.sub(r'(Better: [^."]*\.) [^"]* (Habit: [^."]*\.)[^"]*', r"\1 A reason. \2", text))


def sentences(line):
    # A review said that every point die was kept, just before it named the dice that really were.
    events = re.sub(r"Keeping [^.]*\. (?=Played:)", "", " ".join(line.pop("events", [])))
    found = (each.strip() for each in re.findall(r"[^.!?]+", events))
    return Counter(RELABELLED.get(each, each) for each in found)


def cut_to(released, now):
    """Returns the value without the fields that came later."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {field: cut_to(released[field], now[field]) for field in released if field in now}
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return list(map(cut_to, released, now))
    return now


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.name.partition(".")[0])
def test_script_prints_what_it_did(path, tmp_path):
    call, *released = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    if call["registered"]:
        run("register", "Ada", "--data-dir", tmp_path)
    lines = script(*call["arguments"].split(), "--data-dir", tmp_path, keys=call["keys"])
    for number, (then, now) in enumerate(zip(released, lines, strict=True)):
        gone = [words for words in names_and_scores(then) if drawn(words, then) and not drawn(words, now)]
        assert not gone, f"after key {number}"
        del then["text"]
        # The log comes on by itself, so it may hold a game where it held none.
        (then.get("study") or {}).pop("games", None)
        then, now = without_reasons(then), without_reasons(now)
        # A review of several players opens on who won, where it opened on one player's summary.
        is_on_results = re.match(r"Review\. .* wins", "".join(now["events"][:1]))
        assert not sentences(then) - sentences(now) or is_on_results, f"after key {number}"
        assert cut_to(then, now) == then, f"after key {number}"
