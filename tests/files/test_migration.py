"""Each version of a file has its reader, and an old file comes through whole."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from psion_port.files.bits import BitWriter
from psion_port.files.format import BitFormat
from psion_port.files.savefile import SaveFile
from psion_port.machine.drive import MemoryDrive
from tests.files.samples import FORMATS, RELEASE_2, SAMPLES, VERSION_1
from tests.rig import Rig, yahtzee
from tests.study.playing import logged, logging_drive


class Note(NamedTuple):
    count: int = 0
    added: int = 7


def test_raising_a_formats_version_keeps_its_old_files():
    def read_1(reader):
        return Note(reader.number(8))

    old = BitFormat(
        name="note",
        magic=b"Nt",
        most_bytes=9,
        blank=Note(),
        write=lambda writer, note: writer.number(8, note.count),
        readers=[read_1],
    )
    new = replace(
        old,
        write=lambda writer, note: writer.number(8, *note),
        readers=[read_1, lambda reader: Note(*reader.numbers(8, 2))],
    )
    drive = MemoryDrive()
    drive.files["note"] = old.encode(Note(3))
    file = SaveFile(drive, new, pytest.fail)
    file.sync()
    assert (file.value, drive.files) == (Note(3, 7), {"note": old.encode(Note(3))})
    file.value = Note(3, 8)
    file.sync()
    assert (new.peek(drive), drive.files["note"][2]) == (Note(3, 8), 2)


@pytest.mark.parametrize("name", VERSION_1)
def test_version_1_loses_nothing_in_the_newest_version(name):
    form = FORMATS[name]
    value = form.decode(VERSION_1[name])
    assert value != form.blank
    assert form.decode(form.encode(value)) == value


def test_an_old_game_plays_on_across_restarts_in_141_bytes():
    drive = MemoryDrive()
    drive.files |= VERSION_1
    game = yahtzee(drive=drive).press("m").game
    assert (yahtzee(drive=drive).game, len(drive.files["yahtzee.ini"])) == (game, 141)
    game = Rig("farkle", drive=drive).press("enter enter").game
    assert Rig("farkle", drive=drive).press("enter").game == game


@pytest.mark.parametrize("name", SAMPLES)
def test_the_newest_version_is_still_written_as_in_its_sample(name):
    form = FORMATS[name]
    assert form.encode(form.decode(SAMPLES[name])) == SAMPLES[name]


def test_a_journal_of_version_1_still_gives_the_solo_game_its_history():
    form, drive = FORMATS["yahtzee.rec"], yahtzee(drive=logging_drive()).press("m").drive
    writer = BitWriter()
    writer.text(form.peek(drive)[0])
    drive.write(form.name, form.frame(1, writer.to_bytes()))
    assert len(logged(yahtzee(drive=drive).play_yahtzee_to_the_end().drive)) == 1
    assert form.decode(RELEASE_2[form.name]) == form.decode(SAMPLES[form.name]) != ()
