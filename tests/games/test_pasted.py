"""Links as people really paste them."""

import pytest

from psion_port.games import pasted
from psion_port.games.codec import RecordError
from psion_port.games.record import Record

# Chat programs cut its last character off.
RECORD = (
    "AQBQAQhQbGF5ZXIgMQAAAAAaAeohAyyAiegc5ICDuAN1CBOJZgUzLZCaA-QNywWrIDVAar9n3Aa6PEJgrjTBTBRzcQClFc_aAFYUFMrC"
    "eCgwFaDSsxH_"
)
DAILY_LINE = "Psion Yahtzee 1997-03-28: 233 (par 253), 21.4 lost to choices, streak 3"
FORMS = [
    "{start}{end}",
    "psion.html#review={start}{end}",
    "Look at psion.html#review={start}{end}.",
    "(psion.html#review={start}{end})",
    "<psion.html#review={start}{end}>",
    "psion.html#review={start}\n{end}",
    "> psion.html#review={start}\r\n> {end}\r\n> What do you think?",
    "psion.html%23review={start}{end}",
    "psion.html%23review%3D{start}%20{end}%3E",
    "psion.html#Review={start}{end} and then I won",
    "_psion.html#review={start}{end}_",
    DAILY_LINE + "\npsion.html#review={start}{end}",
    DAILY_LINE + " {start}{end}.",
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("record", [RECORD, RECORD[:-1]], ids=["whole", "cut"])
def test_a_pasted_link_opens(form, record):
    assert pasted.read(form.format(start=record[:50], end=record[50:])) == Record.from_text(RECORD)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a game's record"),
        ("psion.html#review=", "not a game's record"),
        (DAILY_LINE, "not a game's record"),
        (f"<psion.html#review={RECORD[:-9]}>", "cut short"),
        (f"psion.html#review={RECORD.replace('iegc', 'iegd')}.", "damaged or altered"),
        ("A " * 1_000_000, "too long"),
    ],
    ids=range(6),
)
def test_what_cannot_be_mended_gets_its_reason(text, reason):
    with pytest.raises(RecordError, match=reason):
        pasted.read(text)
