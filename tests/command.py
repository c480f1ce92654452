"""Runs the real command, in a process of its own."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "psion_port"]


def run(*words, keys=None, **variables):
    """A variable that is None is unset."""
    environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
    return subprocess.run(
        [*COMMAND, *map(str, words)], input=keys, capture_output=True, text=True, env=environment
    )


def script(*words, keys=""):
    result = run("script", *words, keys=keys)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def bot(*words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, "script", *map(str, words)], text=True, **pipes)
