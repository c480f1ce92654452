"""Runs the machine with no window: keys in, a line of JSON out for each."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from psion_port.hosts.shared import hostkeys
from psion_port.machine.keys import KEY_NAMES, Key
from psion_port.machine.lcd import HEIGHT, SCREEN, WIDTH
from psion_port.shell import description
from psion_port.shell.events import Click, Press
from psion_port.shell.shell import Shell

# Longer than any animation, any pause of COMPUTER's and any double press.
_PATIENT_SECONDS = 10
# Longer than any key's name.
_LONGEST_WORD = 32


class UnknownKey(Exception):
    pass


def parse_key(word: str) -> Key | Click:
    if len(word) > _LONGEST_WORD:
        raise UnknownKey(f"unknown key {word[:_LONGEST_WORD]!r}...: put white space between keys")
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
    return key._replace(text=" ") if key.chord == "space" else key


def words_from(stream: TextIO) -> Iterator[str]:
    """Yields each word as soon as it ends, even in mid-line. A word that is too long is cut short."""
    word = ""
    while character := stream.read(1):
        if not character.isspace():
            word += character
        if word and (character.isspace() or len(word) > _LONGEST_WORD):
            yield word
            word = ""
    if word:
        yield word


def report(shell: Shell, with_moves: bool = False) -> dict[str, object]:
    top = shell.app.top
    return {
        "app": shell.front[0],
        "dialog": top and top.name,
        "text": [drawn.text for drawn in shell.machine.lcd.texts],
        **description.report(shell.app),
        "events": shell.take_events(),
        "focus": shell.focus,
        **({"moves": description.moves(shell.app)} if with_moves else {}),
    }


def settle(shell: Shell) -> None:
    """Steps as for a player who waits for the dice and for COMPUTER, and misses no message."""
    shell.notices.linger = True
    shell.step(_PATIENT_SECONDS)
    while shell.busy:
        shell.step(_PATIENT_SECONDS)


def run(shell: Shell, presses: Iterable[Press], output: TextIO, with_moves: bool = False) -> None:
    shell.reopens_menu = False
    settle(shell)
    print(json.dumps(report(shell, with_moves)), file=output, flush=True)
    for press in presses:
        shell.post(press)
        settle(shell)
        print(json.dumps(report(shell, with_moves)), file=output, flush=True)
