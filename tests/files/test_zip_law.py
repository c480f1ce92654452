"""The law of loading a zip, over every file, on drives that have been lived in at random."""

from functools import cache
from random import Random

import pytest

from psion_port.apps import PROGRAMS
from psion_port.apps.farkle import solution_files
from psion_port.files.offers import no_offers
from psion_port.games import solution
from psion_port.games.farkle.rules import HOUSE
from psion_port.hosts.page import drive_zip
from psion_port.log import pages
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Start
from psion_port.shell.programs import formats
from tests.files import samples
from tests.files.zips import ask, download, listed, load, zip_of
from tests.rig import Rig
from tests.study.playing import logged, logging_drive, on_day

# The shipped solution for the default house rules stands in for one that `solve --house` has made.
SOLUTION = solution_files.format_for(HOUSE)
SOLVED = {SOLUTION.name: (solution.FOLDER / solution.file_name("farkle", HOUSE)).read_bytes()}
SAMPLES = samples.SAMPLES | SOLVED
FORMATS = [*formats(PROGRAMS), SOLUTION]
SEEDS = range(4)
ANSWERS = ["keep", "replace"]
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
    """Returns one drive's files as they were half way and at the end, and the zip that it gave half way."""
    random, drive = Random(seed), logging_drive()
    drive.files |= SOLVED if seed % 2 else {}
    live_in(drive, random, random.sample(_DOINGS, len(_DOINGS)))
    older, downloaded = dict(drive.files), download(Rig(drive=drive))
    live_in(drive, random, random.sample(_DOINGS, len(_DOINGS)))
    return older, dict(drive.files), downloaded


def with_files(files):
    drive = MemoryDrive()
    drive.files |= files
    return Rig(drive=drive)


def contents(drive):
    """Returns what the player has, without the files that only serve others."""
    saves = {
        form.name: form.peek(drive) for form in FORMATS if not (form.goes_with or pages.format_of(form.name))
    }
    return saves | {kind: logged(drive, kind) for kind in ("yahtzee", "farkle")}


def test_every_file_says_what_it_offers_and_has_a_sample():
    for form in FORMATS:
        assert form.offers is not no_offers or pages.format_of(form.name), form.name
        assert form.name in SAMPLES or pages.format_of(form.name), form.name


@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("seed", SEEDS)
def test_an_older_download_changes_nothing(seed, answer):
    _, files, downloaded = life(seed)
    rig = with_files(files)
    assert "nothing new" in load(rig, downloaded, answer)["note"]
    assert rig.drive.files == files


@pytest.mark.parametrize("seed", SEEDS)
def test_an_older_copy_made_by_hand_adds_at_most_the_games_since_deleted(seed):
    older, files, _ = life(seed)
    rig = with_files({name: data for name, data in files.items() if name != "zips.lst"})
    before = contents(rig.drive)
    load(rig, zip_of(with_files(older).drive), "keep")
    after = contents(rig.drive)
    assert set(after.pop("yahtzee")) >= set(before.pop("yahtzee")) and after == before


@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("remembered", [True, False])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_zip_twice_changes_nothing(seed, remembered, answer):
    there = SAMPLES if seed == 0 else life(seed - 1)[1]
    rig, data = with_files(life(seed)[1]), zip_of(with_files(there).drive)
    del rig.drive.files["zips.lst"]
    load(rig, data, answer)
    if not remembered:
        del rig.drive.files["zips.lst"]
    once = dict(rig.drive.files)
    load(rig, data, answer)
    assert rig.drive.files == once


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_changes_before_the_answer_and_keeping_mine_loses_nothing(seed):
    mine = life(seed)[1]
    rig, data = with_files(mine), zip_of(with_files(life((seed + 1) % len(SEEDS))[1]).drive)
    lines = listed(ask(rig, data))
    assert lines and not any(form.name in line for form in FORMATS for line in lines)
    load(rig, data, "skip")
    assert rig.drive.files == mine
    load(rig, data, "keep")
    # Whatever had gone would now be on offer from a copy of the drive as it was.
    del rig.drive.files["zips.lst"]
    assert listed(ask(rig, zip_of(with_files(mine).drive))) == []


@pytest.mark.parametrize("name", SAMPLES)
def test_an_empty_drive_takes_each_file_whole_and_a_copy_of_it_offers_nothing(name):
    form = next(form for form in FORMATS if form.name == name)
    rig, files = Rig(), {each: SAMPLES[each] for each in (name, form.goes_with) if each}
    load(rig, drive_zip.pack(with_files(files).drive))
    here, sample = form.peek(rig.drive), form.decode(SAMPLES[name])
    assert here != form.blank
    assert form.goes_with or form.offers(here, sample) == form.offers(sample, here) == []


def test_a_zip_mends_a_damaged_solution_even_if_it_is_this_drives_own_copy():
    rig = with_files(SOLVED)
    own = download(rig)
    rig.drive.files[SOLUTION.name] = SOLVED[SOLUTION.name][:-9]
    load(rig, own)
    assert SOLVED.items() <= rig.drive.files.items()
