"""Finds the record in a link as people really paste it. The page and `review` both read links with this."""

import re
from collections.abc import Iterator
from itertools import islice, product
from urllib.parse import unquote

from psion_port.games.codec import RecordError
from psion_port.games.record import LONGEST, Record, declared_length, is_sealed

_MARKER = re.compile("review=", re.IGNORECASE)
# A line that a mail program has wrapped may go on after the marks of a quotation.
_WRAP = re.compile(r"\s[\s>]*")
_RUN = re.compile("[A-Za-z0-9_-]*")
_WORD = re.compile("[A-Za-z0-9_-]+")
# Chat programs take these for punctuation at the end of a link, and cut them off.
_CUT_OFF, _MOST_CUT_OFF = "_-", 3
_MOST_WORDS = 100
# So many characters may surround the longest record.
_ROOM_AROUND = 2000


def has_link(text: str) -> bool:
    return _MARKER.search(unquote(text)) is not None


def read(pasted: str) -> Record:
    """Returns the game in a link or a bare record, whatever is around it. Raises `RecordError`."""
    if len(pasted) > LONGEST + _ROOM_AROUND:
        raise RecordError("This record is too long")
    text = unquote(pasted)
    starts = [marker.end() for marker in _MARKER.finditer(text)]
    starts = starts or [word.start() for word in _WORD.finditer(text)]
    runs = [_run_from(text, start) for start in islice(starts, _MOST_WORDS)]
    for run in runs:
        for candidate in _readings(run):
            if is_sealed(candidate):
                return Record.from_text(candidate)
    # Nothing has a sound checksum, so this raises, with the reason that fits the likeliest text.
    records = [run[: declared_length(run)] for run in runs if run.startswith("A")]
    return Record.from_text(max(records, key=len, default=""))


def _run_from(text: str, start: int) -> str:
    """Returns the characters from a place on that could be a record's, with wrapped lines joined."""
    run = _RUN.match(_WRAP.sub("", text[start:]))
    return run.group() if run else ""


def _readings(run: str) -> Iterator[str]:
    """Yields the record that a run would begin with, as it stands and with each end that may be cut off."""
    length = declared_length(run)
    for missing in range(_MOST_CUT_OFF + 1):
        for end in product(_CUT_OFF, repeat=missing):
            yield run[: length - missing] + "".join(end)
