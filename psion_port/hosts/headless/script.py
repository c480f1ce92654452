"""Runs the machine with no window: keys in, a line of JSON out for each."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from psion_port.hosts.shared import hostkeys
from psion_port.machine.keys import KEY_NAMES, Click, Key
from psion_port.machine.lcd import HEIGHT, SCREEN, WIDTH
from psion_port.shell.notices import WARNING_SECONDS
from psion_port.shell.shell import Device


class UnknownKey(Exception):
    pass


def parse_key(word: str) -> Key | Click:
    if len(word) == 1:
        return Key(hostkeys.name_of(word), word)
    if place := re.fullmatch(r"click:(-?[0-9]{1,9}),(-?[0-9]{1,9})", word):
        click = Click(int(place[1]), int(place[2]))
        if not SCREEN.has(*click):
            raise UnknownKey(f"{word} is outside the {WIDTH}x{HEIGHT} LCD")
        return click
    key = Key.from_chord(word.lower())
    if len(key.name) != 1 and key.name not in KEY_NAMES:
        raise UnknownKey(
            f"unknown key {word!r}: give one character, a name such as enter, psion-n, or click:X,Y"
        )
    return key._replace(text=" " * (key.chord == "space"))


def words_from(stream: TextIO) -> Iterator[str]:
    """Each word as soon as it ends, without waiting for the end of its line."""
    word = ""
    while character := stream.read(1):
        if not character.isspace():
            word += character
        elif word:
            yield word
            word = ""
    if word:
        yield word


def report(device: Device) -> dict[str, object]:
    app = device.app
    return {
        "app": device.program,
        "dialog": (app.top and app.top.name) if device.machine.on else "off",
        "text": [drawn.text for drawn in device.machine.lcd.texts],
        "game": app.report_game(),
        "coach": app.report_coach(),
    }


def step(device: Device, event: Key | Click) -> None:
    """Obeys one key, as if the player had waited for every message to go."""
    device.machine.clock.now += WARNING_SECONDS
    device.machine.notices.expire()
    device.obey(event)
    device.settle()


def run(device: Device, events: Iterable[Key | Click], output: TextIO) -> None:
    device.settle()
    print(json.dumps(report(device)), file=output, flush=True)
    for event in events:
        step(device, event)
        print(json.dumps(report(device)), file=output, flush=True)
