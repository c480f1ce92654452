"""The desktop's figures, in a real window under Xvfb."""

import ctypes
import mmap
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.yahtzee import rules as yahtzee_rules
from tests.bench import inside
from tests.needs import ROOT
from tests.window.desk import Desk

WAKINGS, RESTING_SECONDS = 7, 2.3
# The place of the key, to X.
KEY_1 = 10
LAG_KEYS = "Return Return 1 2 Return m F4 F9 Right Escape F10 Escape F2 Right Return"


def compare(title, empty, ours, unit):
    print(
        f"{title}: {ours:.1f} {unit} against {empty:.1f} {unit} empty, {ours / empty:.2f} times", flush=True
    )


class Bench:
    def __init__(self, desk, folder):
        self.desk, self.folder = desk, folder

    @contextmanager
    def subject(self, task, *words):
        drive = [] if "empty" in words else ["--data-dir", self.folder]
        command = [sys.executable, Path(__file__).with_name("subject.py"), task, *words, *drive]
        environment = self.desk.environment | {"PYTHONPATH": str(ROOT)}
        # A player's Python keeps its compiled modules.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def start_time(self, *words):
        start = time.perf_counter()
        with self.subject("first_frame", *words) as process:
            wait_for_first_frame(process)
            return 1000 * (time.perf_counter() - start)

    def idle_use(self, *words):
        with self.subject("first_frame", *words) as process:
            wait_for_first_frame(process)
            time.sleep(1)
            return psutil.Process(process.pid).cpu_percent(interval=3)

    def memory(self):
        with self.subject("first_frame", "empty") as process:
            wait_for_first_frame(process)
            time.sleep(2)
            empty = peak_megabytes(process)
        with self.subject("memory") as process:
            for line in process.stdout:
                compare(
                    f"Peak memory after {line.strip()} coached games", empty, peak_megabytes(process), "MB"
                )
                print(file=process.stdin, flush=True)

    @contextmanager
    def focused(self, task, *words):
        with self.subject(task, "yahtzee", *words) as process:
            wait_for_first_frame(process)
            self.desk.window = self.desk.xdotool("search", "--onlyvisible", "--pid", process.pid).strip()
            self.desk.focus()
            yield process

    def waking(self):
        """Times from a key that finds the window at rest to new pixels in the X server."""
        with self.focused("first_frame"), open(self.folder / "Xvfb_screen0", "rb") as file:
            self.desk.keys("Return Return")
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            dice, press, times = slice(len(screen) * 2 // 5, len(screen) // 2), key_presser(self.desk), []
            for sample in range(WAKINGS):
                # An odd time, so that the keys fall at every stage of a rest.
                time.sleep(RESTING_SECONDS + sample * 0.037)
                before, start = screen[dice], time.perf_counter()
                press(KEY_1)
                while screen[dice] == before:
                    time.sleep(0.001)
                times.append(1000 * (time.perf_counter() - start))
        print(f"Key at rest to changed pixels: median {median(times):.0f} ms, worst {max(times):.0f} ms")

    def lag(self):
        keys = LAG_KEYS.split()
        with self.focused("lag", "--bare") as process:
            self.desk.xdotool("key", "--delay", 1000, *keys)
            frames = [int(process.stdout.readline()) for _ in keys]
        print(f"Frames from a key to changed pixels, worst of {len(keys)} keys: {max(frames)}")

    def redraws(self):
        for title, words in (("at scale 1", ["--scale", "1"]), ("filling the screen", [])):
            with self.subject("redraws", *words) as process:
                print(f"Slowest redraw, {title}: {process.stdout.readline().strip()}", flush=True)


def key_presser(desk):
    """Straight to the X server, since starting xdotool would be part of the time."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(desk.display.encode()))

    def press(place):
        for down in (True, False):
            xtest.XTestFakeKeyEvent(display, place, down, 0)
        x11.XFlush(display)

    return press


def answers():
    for title, rule_sets, play in (
        ("Yahtzee", yahtzee_rules.RULE_SETS, inside.yahtzee_answers),
        ("Farkle", farkle_rules.RULE_SETS, inside.farkle_answers),
    ):
        for name, rules in rule_sets.items():
            print(f"{title} answer, {name}: {inside.answer_times(play, rules)}", flush=True)


def wait_for_first_frame(process):
    assert "drawn\n" in iter(process.stdout.readline, "")


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main():
    with tempfile.TemporaryDirectory() as folder, Desk("1366x768", "-fbdir", folder) as desk:
        bench = Bench(desk, Path(folder))
        subjects = {"": ["empty"], "System": [], "Yahtzee": ["yahtzee"], "Farkle": ["farkle"]}
        for title, measure, rounds, unit in (
            ("Start to first frame", bench.start_time, 31, "ms"),
            ("Processor use while idle", bench.idle_use, 1, "%"),
        ):
            # In turn, so that a change in the machine's load falls on all alike.
            samples = [[measure(*words) for words in subjects.values()] for _ in range(rounds)]
            medians = dict(zip(subjects, map(median, zip(*samples, strict=True)), strict=True))
            for name in filter(None, subjects):
                compare(f"{title}, {name}", medians[""], medians[name], unit)
        bench.waking()
        bench.lag()
        bench.redraws()
        bench.memory()
    answers()
