"""Random keys and clicks on the whole machine. `python -m tests.play.monkey` presses a million."""

import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import combinations, groupby
from operator import itemgetter
from random import Random

from psion_port.apps import PROGRAMS
from psion_port.machine.keys import KEY_NAMES
from psion_port.machine.lcd import SCREEN
from psion_port.shell.events import Tap
from psion_port.ui.commands import check_keys
from tests.files.samples import FORMATS
from tests.rig import Rig, registered_drive
from tests.scenes import SCENES

WORDS = [
    *(["enter"] * 25 + ["esc"] * 5 + ["y", "p", "s"] * 5),
    *KEY_NAMES,
    *"abcdefghijklmnry1234567890WÆëµÿЖ李.\\",
    *(f"psion-{key}" for key in "abcdefghijklmnopqstuvwxyz1,./"),
    *(
        "control-menu",
        "0 enter",
        "8 0 0 enter",
        "- 5 0 enter",
        "c o m p u t e r enter",
        "e x i t enter",
        "d i r enter",
        "t y p e space",
        "W " * 17,
    ),
]
STARTS = [
    *((program.name, {"entry": entry.name}) for program in PROGRAMS for entry in program.entries),
    ("yahtzee", {"players": ("W" * 12, "computer", *["M" * 12] * 4), "rules": "boxed"}),
    ("yahtzee", {"players": ("Ann", "computer"), "level": "perfect"}),
    ("farkle", {"players": ("W" * 12, "computer", "M" * 12), "rules": "boxed", "limit": 2000}),
    ("yahtzee", {"players": ("Ann", "computer"), "real_dice": True}),
    ("farkle", {"players": ("Ann", "Bob"), "rules": "boxed", "limit": 2000, "real_dice": True}),
]


def inside(inner, outer):
    return (
        outer.x <= inner.x
        and inner.right <= outer.right
        and outer.y <= inner.y
        and inner.bottom <= outer.bottom
    )


def check_text(rig):
    for text, ink, room in rig.machine.lcd.texts:
        assert inside(ink, room) and inside(ink, SCREEN), f"{text!r} at {ink} is outside {room}"
    box = getattr(rig.shell.app.top, "area", None)
    assert box is None or inside(box, SCREEN)


def check_no_overlap(texts):
    for (text, one, _), (other_text, other, _) in combinations(texts, 2):
        apart = one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y
        assert apart, f"{text!r} overlaps {other_text!r}"


def check_files(rig):
    """Each file holds just what the machine has."""
    for name, form in FORMATS.items():
        if name in rig.drive.files:
            value = rig.shell.saves.open(form).value
            if name == "yahtzee.ini" and value.play.replaced:
                value = value._replace(play=replace(value.play, replaced=value.play.replaced.without_undo()))
            assert form.decode(rig.drive.files[name]) == value


def check_pad(rig):
    pad = rig.shell.pad
    assert pad and len({each.label for each in pad}) == len({each.name for each in pad}) == len(pad), pad


def check_description(rig):
    """Asks the app itself, since the shell would hide a refusal."""
    app = rig.shell.app
    check_keys(app.commands + app.shell_commands)
    for describe in (app.situation, app.remarks, app.readouts, app.report, app.pad):
        describe()


def check_way_out(rig):
    """Checks that the screen can be left without the System button, which would leave any."""
    for _ in range(40):
        if rig.dialog is None:
            break
        rig.press("esc e x i t enter" if rig.dialog == "boss" else "esc")
    assert rig.dialog is None
    assert rig.press("psion-x").app == "system"


def start(random, seed):
    """Half of the runs begin on the named screens in turn, since chance would seldom find some of them."""
    if seed % 4 < 2:
        program, options = random.choice(STARTS)
        rig = Rig(program, drive=registered_drive() if seed % 2 else None, seed=seed, **options)
    else:
        rig = list(SCENES.values())[(seed // 4 * 2 + seed % 2) % len(SCENES)]()
    if seed % 3 == 0:
        rig.shell.change_settings(log=True)
    return rig


def play(seed, presses):
    """Keys come as a script sends them, or within real frames, and now and then the machine restarts.

    Returns the screens that it saw.
    """
    random, seen = Random(seed), set()
    rig = start(random, seed)
    seen.add(screen_of(rig.shell))
    while presses > 0:
        click = f"click:{random.randrange(480)},{random.randrange(160)}"
        words = click if random.random() < 0.15 else random.choice(WORDS)
        presses -= len(words.split())
        if random.random() < 0.3:
            rig.tap(words)
            rig.shell.step(random.choice([0, 0.1, 2]))
        else:
            rig.press(words)
        check_text(rig)
        seen.add(screen_of(rig.shell))
        if random.random() < 0.1:
            check_pad(rig)
            check_description(rig)
            rig.post(Tap(random.choice(rig.shell.pad).name))
            check_files(rig)
        if random.random() < 0.002:
            rig = Rig(rig.app, drive=rig.drive, seed=random.randrange(1000))
    check_way_out(rig)
    return seen


def screen_of(shell):
    top, study = shell.app.top, shell.app.report().get("study", {})
    return " ".join(shell.front), top.name if top else study.get("screen", "main")


def play_a_thousand(seed):
    try:
        return play(seed, 1000)
    except Exception:
        print(f"With seed {seed}: {traceback.format_exc()}", flush=True)
        return None


def main():
    runs = int(sys.argv[1]) if sys.argv[1:] else 1000
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(play_a_thousand, range(runs)))
    seen = sorted(set().union(*filter(None, results)))
    for app, screens in groupby(seen, key=itemgetter(0)):
        print(f"{app}: {', '.join(screen for _, screen in screens)}")
    print(f"{runs * 1000:,} keys and clicks, {results.count(None)} faults")
    return None in results


if __name__ == "__main__":
    sys.exit(main())
