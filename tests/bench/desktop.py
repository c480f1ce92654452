"""The desktop's figures, in a real window under Xvfb."""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from tests.needs import ROOT
from tests.window.desk import Desk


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
            return psutil.Process(process.pid).cpu_percent(interval=4)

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

    def lag(self):
        keys = [
            "Return",
            "Return",
            "1",
            "2",
            "Return",
            "m",
            "F4",
            "F9",
            "Right",
            "Escape",
            "F10",
            "Escape",
            "F2",
            "Right",
            "Return",
        ]
        with self.subject("lag", "yahtzee", "--bare") as process:
            wait_for_first_frame(process)
            window = self.desk.xdotool("search", "--onlyvisible", "--pid", process.pid).strip()
            self.desk.xdotool("windowfocus", "--sync", window, "sleep", 0.5)
            self.desk.keys(" ".join(keys), delay=1000)
            frames = [int(process.stdout.readline()) for _ in keys]
        print(f"Frames from a key to changed pixels, worst of {len(keys)} keys: {max(frames)}")

    def timings(self):
        with self.subject("timings") as process:
            titles = ("Yahtzee answer", "Farkle answer", "Slowest redraw", "Slowest redraw, text set anew")
            for title, line in zip(titles, process.stdout, strict=True):
                print(f"{title}: {line.strip()}")


def wait_for_first_frame(process):
    assert "drawn\n" in iter(process.stdout.readline, "")


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main():
    with Desk() as desk, tempfile.TemporaryDirectory() as folder:
        bench = Bench(desk, folder)
        subjects = {"": ["empty"], "System": [], "Yahtzee": ["yahtzee"], "Farkle": ["farkle"]}
        for title, measure, rounds, unit in (
            ("Start to first frame", bench.start_time, 21, "ms"),
            ("Processor use while idle", bench.idle_use, 5, "%"),
        ):
            # In turn, so that a change in the machine's load falls on all alike.
            samples = [[measure(*words) for words in subjects.values()] for _ in range(rounds)]
            medians = dict(zip(subjects, map(median, zip(*samples, strict=True)), strict=True))
            for name in filter(None, subjects):
                compare(f"{title}, {name}", medians[""], medians[name], unit)
        bench.lag()
        bench.timings()
        bench.memory()
