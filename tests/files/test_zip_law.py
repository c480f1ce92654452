"""The law of loading a zip, over every file, on drives that have been lived in at random."""

from functools import cache
from random import Random

import pytest

from psion_port.apps.farkle import solution_files
from psion_port.files.format import Format
from psion_port.games import solution
from psion_port.games.farkle.rules import HOUSE
from psion_port.hosts.page import drive_zip
from psion_port.log import pages
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Start
from tests.files import samples
from tests.files.zips import ask, download, listed, load, zip_of
from tests.rig import Rig
from tests.study.playing import logging_drive, on_day

# The shipped solution for the default house rules stands in for one that `solve --house` has made.
SOLUTION = solution_files.format_for(HOUSE)
SOLVED = {SOLUTION.name: (solution.FOLDER / solution.file_name("farkle", HOUSE)).read_bytes()}
SAMPLES = samples.SAMPLES | SOLVED
FORMATS = [*samples.FORMATS.values(), SOLUTION]
SEEDS = range(4)
ANSWERS = ["preset", "all"]
_WHOLE_CARD = " y ".join("abcdefghijklm") + " y enter enter"

# Each is something that a player does: what they open, and the keys that they may press there.
_DOINGS = [
    (Start("yahtzee", "yahtzee"), ["m y", "1 enter", "psion-n y", "psion-u", "psion-t", _WHOLE_CARD]),
    (Start("yahtzee", "table", players=("Ann",)), ["m y", _WHOLE_CARD]),
    (Start("yahtzee", "table"), ["a y", "psion-t", "psion-l right enter", "esc"]),
    (Start("yahtzee", "daily"), ["m y", "enter", "psion-n enter b y", _WHOLE_CARD]),
    (Start("farkle", players=("Ann", "Bob"), limit=2000), ["", "enter enter p " * 3]),
    (Start("farkle", players=("Cy", "Di"), rules="house"), ["", "enter enter p"]),
    (Start("farkle"), ["enter p", "psion-s", "esc"]),
    (Start("yahtzee", "study"), ["d m enter m", "l delete y"]),
    (Start("farkle", "study"), ["d r"]),
    (Start(), ["psion-.", "psion-,", "psion-k"]),
]


def live_in(drive, random, doings):
    for start, choices in doings:
        rig = on_day(random.randrange(3), drive, start.program, start.entry, **_options(start))
        rig.machine.cup.__init__(random.random())
        rig.press(random.choice(choices))


def _options(start):
    return {"players": start.players, "limit": start.limit, "rules": start.rules}


@cache
def life(seed):
    """Returns one drive's files as they were half way and at the end."""
    random, drive = Random(seed), logging_drive()
    drive.files |= SOLVED if seed % 2 else {}
    live_in(drive, random, random.sample(_DOINGS, len(_DOINGS)))
    older = dict(drive.files)
    live_in(drive, random, random.sample(_DOINGS, len(_DOINGS)))
    return older, dict(drive.files)


def with_files(files):
    drive = MemoryDrive()
    drive.files |= files
    return Rig(drive=drive)


def test_every_file_says_what_it_offers_and_has_a_sample():
    for form in FORMATS:
        assert form.offers is not Format.offers or pages.format_of(form.name), form.name
        assert form.name in SAMPLES or pages.format_of(form.name), form.name


@pytest.mark.parametrize("seed", SEEDS)
def test_a_copy_of_the_drive_has_nothing_new(seed):
    rig = with_files(life(seed)[1])
    assert "nothing new" in ask(rig, download(rig))["note"]


@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_zip_twice_changes_nothing(seed, answer):
    there = SAMPLES if seed == 0 else life(seed - 1)[1]
    rig, data = with_files(life(seed)[1]), zip_of(with_files(there).drive)
    load(rig, data, answer)
    once = dict(rig.drive.files)
    load(rig, data, answer)
    assert rig.drive.files == once


@pytest.mark.parametrize("source", ["an older copy", "another drive"])
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_changes_before_the_answer_and_the_presets_lose_nothing(seed, source):
    older, mine = life(seed)
    theirs = older if source == "an older copy" else life((seed + 1) % len(SEEDS))[1]
    rig, data = with_files(mine), zip_of(with_files(theirs).drive)
    lines = listed(ask(rig, data))
    assert lines and not any(form.name in line for form in FORMATS for line in lines)
    load(rig, data, "none")
    assert rig.drive.files == mine
    load(rig, data)
    # Whatever had gone would now be on offer from a copy of the drive as it was.
    gone = ask(rig, zip_of(with_files(mine).drive))["rows"]
    assert [row for row in gone if not row["theirs"].startswith("no move yet")] == []


@pytest.mark.parametrize("name", SAMPLES)
def test_an_empty_drive_takes_each_file_whole_and_a_copy_of_it_offers_nothing(name):
    form = next(form for form in FORMATS if form.name == name)
    rig, files = Rig(), {each: SAMPLES[each] for each in (name, form.goes_with) if each}
    load(rig, drive_zip.pack(with_files(files).drive))
    here, sample = form.peek(rig.drive), form.decode(SAMPLES[name])
    assert here != form.blank
    assert form.goes_with or form.offers(here, sample) == form.offers(sample, here) == []


def test_a_zip_mends_a_damaged_solution():
    rig = with_files(SOLVED)
    own = download(rig)
    rig.drive.files[SOLUTION.name] = SOLVED[SOLUTION.name][:-9]
    load(rig, own)
    assert SOLVED.items() <= rig.drive.files.items()
