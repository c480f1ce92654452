"""Whole games as release 1.0.0's `script` printed them. They are never recorded again.

A transcript's first line is the call. Each other is a line of output, which may only gain fields.
The screen too may only gain text, but for the wording below.
"""

import gzip
import json
import re
from pathlib import Path

import pytest

from tests.command import run, script

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").iterdir())
# Text that was wrong or unclear, and has been put in other words.
REWORDED = re.compile(
    "|".join(
        [
            # The coach draws dice, and says when a box gets 0.
            r"Keep [1-6 ]+",
            r"Ones|Twos|Threes|Fours|Fives|Sixes|\w+ of a kind|\w+ straight|Full house|Yahtzee|Chance",
            # It names the dice to pick, and its figures are for the dice that then stay.
            r"Subtract first.*|◆ (Roll|Pass).*",
            # Farkle names whose score it is, and says when a pass wins.
            r"Board score|Roll \d dic?e, or pass and bank .*",
            # The finished game offers a rematch and its card, and SUBTRACT a way to cancel.
            r".*starts a new game.*|Review of choices.*|SUBTRACT|S|PASS|P",
            # A computer's level stands by its name.
            r"COMPUTER \d",
            # Help's hints are apart, so that each takes its own click.
            r"↑ ↓.*",
        ]
    )
)


def cut_to(released, now):
    """Without the fields that came later."""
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
        gone = [text for text in then.pop("text") if text not in now["text"] and not REWORDED.fullmatch(text)]
        # The System screen shows the date.
        assert then["app"] == "system" or not gone, f"after key {number}"
        assert cut_to(then, now) == then, f"after key {number}"
