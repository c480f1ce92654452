"""The log's figures, with ten games and with ten thousand, on a real folder. No window is needed."""

import tempfile
from pathlib import Path
from statistics import median

from psion_port.games import kinds
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.log import pages
from psion_port.machine.keys import Key
from psion_port.shell.events import Start
from tests.bench.coach import frames, waited
from tests.bench.inside import milliseconds
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, yahtzee
from tests.study.playing import entry_for, fill, logging_drive, played

_RUNS = 15
_KINDS_OF_GAME = 20
_MANY = 10_000


def _drive(folder, kind, count):
    drive = FolderDrive(Path(folder))
    for name, data in logging_drive().files.items():
        drive.write(name, data)
    games = [entry_for(played(kind, seed)) for seed in range(_KINDS_OF_GAME)]
    fill(drive, kind, [games[stamp % len(games)]._replace(stamp=stamp) for stamp in range(count)])
    return drive


def _frames(shell):
    """The milliseconds of each frame, until nothing is left to do."""
    return [1000 * seconds for seconds in frames(shell)]


def _open_progress(drive, kind):
    """Opens it from the System screen, so the whole log is read on the way. The habits follow later."""
    rig = Rig(drive=drive)
    rig.shell.post(Start(kind, "study"))
    times = _frames(rig.shell)
    rig.shell.post(Key("p"))
    return [*times, milliseconds(rig.shell.step, 1 / 60)]


def _habits(kind, limit):
    """Returns the seconds until progress lists the first habits, and until it has those of twenty games."""
    games = [entry_for(played(kind, seed, limit=limit), stamp=seed) for seed in range(_KINDS_OF_GAME)]
    rig = Rig(kind, drive=logging_drive(kind, games), entry="study")
    rig.shell.post(Key("p"))
    times = []
    while not times or len(rig.shell.readouts) < 2:
        times.append(milliseconds(rig.shell.step, 1 / 60) / 1000)
    return waited(times), waited(times + frames(rig.shell))


def _finish(drive):
    """The last move of a game. The drive is put back as it was."""
    before = {
        name: drive.read(name, size) for name, size in drive.sizes().items() if name.startswith("yahtzee")
    }
    pages.pack.cache_clear()
    rig = yahtzee(GOOD_HANDS, drive).press(ALL_BOXES[:-1])
    rig.shell.post(Key("m"))
    times = _frames(rig.shell)
    for name, data in before.items():
        drive.write(name, data)
    return times


def _tell(title, runs):
    total, longest = median(map(sum, runs)), median(map(max, runs))
    print(f"{title}: {total:.1f} ms of work, longest frame {longest:.1f} ms", flush=True)


def main():
    for kind, limit in (("yahtzee", 0), ("farkle", 4000), ("farkle", 10000)):
        first, whole = map(median, zip(*(_habits(kind, limit) for _ in range(3)), strict=True))
        print(f"{kind} {limit or ''} habits: first after {first:.2f} s, all after {whole:.2f} s", flush=True)
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        for kind in kinds.NAMES:
            drives = {10: _drive(few, kind, 10), _MANY: _drive(many, kind, _MANY)}
            for count, drive in drives.items():
                _tell(
                    f"{kind} progress, {count:,} games", [_open_progress(drive, kind) for _ in range(_RUNS)]
                )
        # Turn about, so that the machine's moods fall on both alike.
        runs = [[_finish(drive) for drive in drives.values()] for _ in range(_RUNS)]
        for count, times in zip(drives, zip(*runs, strict=True), strict=True):
            print(f"last move, {count:,} games: {median(each[0] for each in times):.1f} ms")
            _tell(f"last move and judging, {count:,} games", times)
