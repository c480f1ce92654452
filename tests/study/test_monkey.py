"""The general random-key test seldom has a log to study, so this one starts with one."""

from random import Random

import pytest

from psion_port.shell.events import Start, Tap
from psion_port.ui.commands import check_keys
from tests.play import monkey
from tests.study.playing import played, study

_WIDE = "WWWWWWWWWWWW,computer,MMMMMMMMMMMM"
_OWN_KEYS = ["enter", "right", "down", "tab", "esc", *"123456", "d", "p", "l", "a", "delete"]


def play(kind, seed, presses):
    random = Random(seed)
    rig = study(kind, [played(kind), played(kind, 1, _WIDE, "boxed")._replace(coached=True, tutored=True)])
    rig.shell.touch = seed % 2 == 1
    for _ in range(presses):
        if rig.shell.front != (kind, "study"):
            rig.post(Start(kind, "study"))
        click = f"click:{random.randrange(480)},{random.randrange(160)}"
        words = random.choice([click, random.choice(monkey.WORDS), *random.choices(_OWN_KEYS, k=3)])
        # A tap comes while the coach or the log may still be at work.
        (rig.tap if random.random() < 0.3 else rig.press)(words)
        monkey.check_text(rig)
        monkey.check_pad(rig)
        # The app is asked directly, since the shell would hide a refusal.
        app = rig.shell.app
        assert all(len(row) == len(sheet.headings) for sheet in app.readouts() for row in sheet.rows)
        check_keys(app.commands + app.shell_commands)
        assert rig.shell.busy or app.situation()
        assert rig.shell.busy or "Busy" not in rig.text
        if random.random() < 0.1:
            rig.post(Tap(random.choice(rig.shell.pad).name))
    monkey.check_files(rig.press("esc"))


@pytest.mark.parametrize("kind", ["yahtzee", "farkle"])
@pytest.mark.parametrize("seed", range(2))
def test_random_keys(kind, seed):
    play(kind, seed, 150)
