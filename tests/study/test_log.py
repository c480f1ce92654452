import itertools
import random
import time
import zlib
from pathlib import Path

import pytest

from psion_port.apps.yahtzee import save
from psion_port.games import solution
from psion_port.games.record import Record
from psion_port.games.seats import Level
from psion_port.games.slices import finish
from psion_port.log import book, packing, pages
from psion_port.log.book import read_book
from psion_port.log.pages import OPEN_PAGES, Page
from psion_port.log.totals import Totals
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Start
from tests import needs
from tests.files.zips import load, zip_of
from tests.games.playing import reviewed
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee
from tests.study.playing import TODAY, entry_for, fill, logged, logging_drive, played, study

LOG = OPEN_PAGES["yahtzee"]
SAMPLE = Path(__file__).parent / "samples" / "y0000001.log"


def finish_solo(drive):
    return yahtzee(GOOD_HANDS, drive).press(ALL_BOXES)


def entries(count):
    return [entry_for(played("yahtzee"), 1, stamp) for stamp in range(count)]


def nearly_a_page():
    return entries(pages.FULL_BYTES // len(pages.pack(entries(1)[0])))


def test_each_kind_of_game_is_logged_with_its_figures():
    drive = logging_drive()
    finish_solo(drive)
    table(GOOD_HANDS, "Zoë", drive, rules="boxed").press("diamond " + ALL_BOXES)
    farkle("111111", limit=2000, drive=drive).press("enter p")
    solo, boxed = logged(drive)
    assert (solo.day, solo.rules, solo.labels, solo.judged) == (TODAY, "original", (), True)
    assert (boxed.rules, boxed.labels, boxed.players[0].name) == ("boxed", ("coach",), "Zoë")
    (seat,), lost = solo.players, reviewed(Record.from_text(solo.record).game).lost
    assert (seat.score, seat.bonus, seat.lost) == (311, True, pytest.approx(lost[0], abs=1e-6))
    assert [(seat.score, seat.won) for seat in logged(drive, "farkle")[0].players] == [
        (2000, True),
        (0, False),
    ]


def test_a_restart_logs_nothing_again_but_the_same_game_played_again_is_kept():
    drive = logging_drive()
    finish_solo(drive).press("enter enter psion-w psion-l psion-l")
    assert len(logged(drive)) == 1
    finish_solo(drive)
    first, second = logged(drive)
    assert first.record == second.record


def test_a_game_with_no_history_says_so():
    drive = registered_drive()
    yahtzee(GOOD_HANDS, drive).press("a b")
    study(drive=drive)
    rig = yahtzee(drive=drive)
    assert "the log begins with the next" in " ".join(Rig("yahtzee", drive=drive).text)
    assert rig.play_yahtzee_to_the_end().says("not recorded from its start") and not logged(drive)
    assert rig.press("enter enter psion-e").says("not recorded from its start")


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(8))
def test_a_kill_at_any_write_loses_no_earlier_game(writes):
    earlier = nearly_a_page()
    drive = logging_drive(entries=earlier)
    rig, write, left = yahtzee(GOOD_HANDS, drive).press(ALL_BOXES[:-1]), drive.write, iter(range(writes))

    def write_until_killed(name, data):
        if next(left, None) is None:
            raise Killed
        write(name, data)

    drive.write = write_until_killed
    with pytest.raises(Killed):
        rig.press("m")
    assert list(logged(drive)[: len(earlier)]) == earlier
    drive.write = write
    finished = save.FORMAT.peek(drive).play.finished is not None
    yahtzee(drive=drive)
    assert len(logged(drive)) == len(earlier) + finished


def test_a_full_page_is_put_away_and_its_games_can_still_be_deleted():
    earlier = nearly_a_page()
    drive = logging_drive(entries=earlier)
    finish_solo(drive)
    assert len(LOG.peek(drive).entries) == 1 and len(logged(drive)) == len(earlier) + 1
    study(drive=drive).press("l end delete y")
    assert list(logged(drive)[:-1]) == earlier[1:]


@pytest.mark.parametrize("earlier", [[], nearly_a_page()], ids=["open", "filling"])
def test_two_windows_lose_none(earlier):
    drive = logging_drive(entries=earlier)
    one = yahtzee(GOOD_HANDS, drive).press(ALL_BOXES[:-1])
    other = table(GOOD_HANDS, "Zoë", drive).press(ALL_BOXES[:-1])
    one.tap("m"), other.tap("m")
    one.wait(3), other.wait(3)
    assert [entry.players[0].name for entry in logged(drive)[len(earlier) :]] == ["Player 1", "Zoë"]


def test_an_entry_that_a_race_between_tabs_has_dropped_comes_back(monkeypatch):
    # Each frame then does one slice of work.
    monkeypatch.setattr(time, "perf_counter", itertools.count().__next__)
    drive = logging_drive(entries=entries(1))
    rig, before = yahtzee(GOOD_HANDS, drive).press(ALL_BOXES[:-1]), drive.files[LOG.name]
    rig.tap("m")
    while drive.files[LOG.name] == before:
        rig.wait(1 / 60)
    drive.files[LOG.name] = before
    rig.press("enter")
    assert len(logged(drive)) == 2


def test_what_damage_takes_while_a_window_is_open_is_put_back():
    drive = logging_drive(entries=entries(3))
    rig = study(drive=drive)
    drive.files[LOG.name] = drive.files[LOG.name][:-50]
    rig.press("down")
    assert len(logged(drive, warn=pytest.fail)) == 3


def test_a_deletion_is_not_undone_by_another_window():
    drive = logging_drive(entries=entries(2))
    playing = yahtzee(GOOD_HANDS, drive).press(ALL_BOXES[:-1])
    study(drive=drive).press("l delete y")
    playing.press("m")
    assert [entry.day for entry in logged(drive)] == [entries(1)[0].day, TODAY]


def test_damage_to_any_byte_loses_at_most_the_entry_that_it_is_in():
    three = entries(3)
    data, size = LOG.encode(Page(tuple(three))), len(pages.pack(three[0]))
    for place in range(len(data)):
        damaged = data[:place] + bytes([data[place] ^ 0x41]) + data[place + 1 :]
        hit = (place - 4) // size
        assert LOG.salvage(Page(), damaged).entries == tuple(
            three[index] for index in range(3) if index != hit
        )
    assert LOG.salvage(Page(), data[: 4 + 2 * size + 9]).entries == tuple(three[:2])


@needs.thorough
def test_damage_to_a_full_page_or_its_summary_loses_at_most_one_game_from_the_figures():
    every = entries(len(nearly_a_page()) + 1)
    drive = logging_drive(entries=every)
    ((name, data),) = [(name, data) for name, data in drive.files.items() if name.endswith(".log")]
    for place, left in ((3, len(every)), (30, len(every)), (len(data) - 30, len(every) - 1)):
        drive.files[name] = data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]
        rig = study(drive=drive)
        assert rig.says("is damaged") and dict(rig.press("p").shell.readouts[0].rows)["Games"] == str(left)


def test_damage_is_told_once_and_play_goes_on():
    drive = logging_drive(entries=entries(3))
    drive.files[LOG.name] = drive.files[LOG.name].replace(b"Player 1", b"Player 2", 1)
    rig = study(drive=drive)
    assert rig.says("is damaged") and rig.says("2 games")
    assert not finish_solo(drive).says("is damaged")
    assert len(logged(drive, warn=pytest.fail)) == 3


@pytest.mark.parametrize("count", [3, len(nearly_a_page()) + 1], ids=["open", "full"])
@pytest.mark.parametrize(
    "use", [lambda drive: study(drive=drive), lambda drive: study(drive=finish_solo(drive).drive)]
)
def test_damaged_bytes_are_always_kept_aside(count, use):
    drive = logging_drive(entries=entries(count))
    [name] = [name for name in drive.files if name.endswith(".log")]
    drive.files[name] = damaged = drive.files[name][:-30]
    use(drive)
    assert [data for each, data in drive.files.items() if ".bad" in each] == [damaged]
    assert list(logged(drive, warn=pytest.fail)[: count - 1]) == entries(count - 1)


@pytest.mark.parametrize("junk", [b"\xe5\x1f", b"\xe5\x1f\x3f"])
def test_a_page_of_false_starts_is_not_checksummed_at_each(junk, monkeypatch):
    data, checksums, crc32 = junk * 20_000 + pages.pack(*entries(1)), [], zlib.crc32
    monkeypatch.setattr(zlib, "crc32", lambda body: checksums.append(body) or crc32(body))
    assert list(packing.find_entries(data, "yahtzee")) == entries(1)
    assert len(checksums) < 10


def test_a_clock_before_1970_still_logs_in_order(monkeypatch):
    drive = logging_drive()
    for nanoseconds, name in ((-2 * 10**15, "Ann"), (-(10**15), "Bob")):
        monkeypatch.setattr(time, "time_ns", lambda now=nanoseconds: now)
        table(GOOD_HANDS, name, drive).press(ALL_BOXES)
    assert [entry.players[0].name for entry in logged(drive)] == ["Ann", "Bob"]


def test_one_entry_dated_in_the_future_opens_only_its_own_page(monkeypatch):
    every = entries(4 * (len(nearly_a_page()) + 1))
    every[len(nearly_a_page())] = every[0]._replace(stamp=10**19)
    drive, opened = logging_drive(entries=every), []

    def find_entries(data, kind):
        opened.append(data)
        yield from packing.find_entries(data, kind)

    monkeypatch.setattr(book, "find_entries", find_entries)
    read = finish(read_book(drive, "yahtzee", pytest.fail))
    assert ([each.games for each in read.sums().values()], len(opened)) == ([len(every)], 1)
    assert list(read) == sorted(every)


def test_a_file_of_rubbish_is_set_aside_and_a_newer_one_is_left_alone():
    drive = logging_drive()
    drive.files[LOG.name] = rubbish = random.Random(1).randbytes(999) + b"\xe5\x1f" * 50
    finish_solo(drive).press("enter enter")
    assert (drive.files["yahtzee.log.bad"], len(logged(drive))) == (rubbish, 1)
    drive.files[LOG.name] = newer = b"Lg\x03" + zlib.crc32(b"Lg\x03").to_bytes(4)
    assert finish_solo(drive).says("newer version")
    assert drive.files[LOG.name] == newer


class SmallDrive(MemoryDrive):
    room = 0

    def require_room(self, size):
        if sum(self.sizes().values()) + size > self.room:
            raise OSError("the store is full")


def test_a_full_store_refuses_the_log_first_and_takes_it_once_there_is_room():
    drive = SmallDrive()
    drive.files, drive.room = logging_drive().files, 50_000
    rig = finish_solo(drive)
    assert rig.says("the store is full") and rig.says("log's newest games")
    assert rig.shell.app.file.trouble == "" and not logged(drive)
    drive.room = 200_000
    rig.wait(3)
    assert len(logged(drive)) == 1


def test_without_the_coachs_data_a_game_is_still_logged(monkeypatch, tmp_path):
    monkeypatch.setattr(solution, "FOLDER", tmp_path)
    solution.load.cache_clear()
    drive = logging_drive()
    finish_solo(drive)
    assert [entry.judged for entry in logged(drive)] == [False]
    rig = study(drive=drive)
    assert rig.press("p").says("311")
    for keys in ("esc l enter", "d", "a 1 2 3 4 5"):
        assert rig.press(keys).says("data is missing") and rig.study["screen"] == "home"


def test_a_zip_joins_two_logs_and_lists_each_game_once():
    every = entries(2 * len(nearly_a_page()) + 20)
    here, there = logging_drive(entries=every[10:]), logging_drive(entries=every[:-10])
    load(Rig(drive=here), zip_of(there))
    assert list(logged(here)) == every
    assert study(drive=here).press("p").says(str(len(every)))
    study(drive=here).press("l page-down page-down delete y")
    assert len(logged(here)) == len(every) - 1


def test_the_sample_of_version_1_opens():
    form, data = pages.format_of(SAMPLE.name), SAMPLE.read_bytes()
    solo, family = form.decode(data).entries
    assert form.encode(form.decode(data))[3:-4] == data[3:-4] and form.totals_in(data) == Totals.of(
        [solo, family]
    )
    assert (str(solo.day), solo.players[0].score, solo.mistakes) == ("1996-05-16", 132, (63, 21, 59))
    assert [seat.name for seat in family.players] == ["Zoë", "COMPUTER 1"]
    assert (family.rules, family.labels, Record.from_text(family.record).game.over) == (
        "boxed",
        ("coach",),
        True,
    )


@pytest.mark.parametrize("damage", [lambda data: data[:-900] + b"?" + data[-899:], lambda data: b""])
def test_damage_in_a_full_page_is_told_of_once(damage):
    drive = logging_drive(entries=nearly_a_page())
    finish_solo(drive)
    [name] = [name for name in drive.files if name.endswith(".log") and name != LOG.name]
    drive.files[name] = damage(drive.files[name])
    first, second = study(drive=drive), study(drive=drive)
    assert (first.says(name), second.says(name), first.study) == (True, False, second.study)


def test_each_person_at_a_table_gets_their_own_drills():
    drive = logging_drive()
    rig = table(drive=drive)
    while not rig.game["over"]:
        rig.press(next(box for box, points in rig.game["boxes"].items() if points is None) + " y")
    assert len(logged(drive)[0].mistakes) == 6
    rig = study(drive=drive).press("d")
    assert rig.says("From Ann's game") or rig.says("From Bob's game")


def test_a_row_says_whose_loss_it_shows_only_where_that_is_in_doubt():
    rig = study("farkle", [played("farkle"), played("farkle", 2, "computer,Bob,Ann")]).press("l")
    assert rig.focus.endswith("% by Bob") and rig.press("down").focus.endswith("%")


def test_an_undo_of_the_first_scoring_still_marks_the_game_after_a_restart():
    drive = yahtzee(drive=logging_drive()).press("m psion-u").drive
    yahtzee(drive=drive).play_yahtzee_to_the_end()
    assert [entry.labels for entry in logged(drive)] == [("undo",)]


def test_the_log_does_not_promise_a_game_that_has_no_record():
    drive = yahtzee(GOOD_HANDS, registered_drive()).press("a b").drive
    rig = study(drive=drive).press("psion-l psion-l psion-l")
    assert rig.says("the one in progress has no record")
    assert not rig.press("l").says("The next game that you finish") and rig.says("has no record")


def test_a_game_is_logged_if_the_log_was_switched_on_in_its_midst_just_before_a_restart():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press("a b psion-w psion-l l")
    assert rig.says("The next game that you finish will be here")
    assert len(logged(yahtzee(drive=rig.drive).play_yahtzee_to_the_end().drive)) == 1


def test_a_game_is_not_logged_again_however_far_back_it_was_logged():
    rig = table(GOOD_HANDS, "Zoë", logging_drive()).press(ALL_BOXES)
    drive = rig.drive
    [first] = logged(drive)
    fill(
        drive,
        "yahtzee",
        [first, *(entry._replace(stamp=first.stamp + 1 + entry.stamp) for entry in entries(210))],
    )
    assert rig.press("esc psion-w psion-l psion-l").study["games"] == 211


def test_a_game_holds_the_lowest_level_that_computer_played_at_and_is_logged_once():
    rig = table(GOOD_HANDS, "Ann,computer", registered_drive(), level="good").press(
        "a y psion-l left enter b y"
    )
    rig.press("psion-l left enter").play_yahtzee_to_the_end().press("enter")
    assert rig.shell.app.state.level == Level.PERFECT
    assert rig.post(Start("yahtzee", "study")).press("psion-l psion-l psion-l").says("Log on")
    assert [entry.level for entry in logged(rig.drive)] == [Level.EASY]


@pytest.mark.parametrize("key", ["c", "enter", "1", "psion-u"])
@pytest.mark.parametrize("writes", range(2))
def test_a_kill_between_the_solo_games_two_files_keeps_its_record(key, writes):
    drive = logging_drive()
    rig, write, left = yahtzee(GOOD_HANDS, drive).press("a b"), drive.write, iter(range(writes))

    def write_until_killed(name, data):
        if next(left, None) is None:
            raise Killed
        write(name, data)

    drive.write = write_until_killed
    with pytest.raises(Killed):
        rig.press(key)
    drive.write = write
    assert len(logged(yahtzee(drive=drive).play_yahtzee_to_the_end().drive)) == 1


@pytest.mark.parametrize("keys", [("c", "m"), ("m", "c")])
def test_two_windows_that_move_at_once_keep_the_solo_games_record(keys):
    drive = yahtzee(GOOD_HANDS, logging_drive()).press("a b").drive
    one, other, write = yahtzee(drive=drive), yahtzee(drive=drive), drive.write

    def let_the_other_in(name, data):
        write(name, data)
        drive.write = write
        other.press(keys[1])

    drive.write = let_the_other_in
    one.press(keys[0])
    assert len(logged(yahtzee(drive=drive).play_yahtzee_to_the_end().drive)) == 1


def test_the_level_that_counts_is_the_one_in_force_when_computer_first_plays():
    rig = table(GOOD_HANDS, "Ann,computer", logging_drive()).press("enter psion-l right enter")
    assert [entry.level for entry in logged(rig.play_yahtzee_to_the_end().drive)] == [Level.GOOD]


def test_a_damaged_page_is_left_as_it_is_while_there_is_no_room_for_its_copy():
    drive = SmallDrive()
    drive.files, drive.room = logging_drive(entries=entries(3)).files, 50_000
    drive.files[LOG.name] = drive.files[LOG.name][:-30]
    before = dict(drive.files)
    assert study(drive=drive).says("2 games") and drive.files == before
