"""`python -m tests.specimens FILE OUT_DIR` draws menus, dialogs and messages, as pictures.

docs/fidelity.md says how the pictures are set beside the real machine's.

FILE is a JSON list. Each specimen has a `name`, perhaps `keys` as `script` takes them, and one of these:

- `menu`: cards, each with a `title` and `items`. An item has a `label`, the letter of its hot `key`, and
  perhaps `rule_below`.
- `dialog`: a `title`, `buttons` (`key`, `label`) and `rows`. A row has `prompt`, `choices` and `chosen`; or
  `prompt`, `value` and `length`; or `text`, `centred` and perhaps `rule_below`.
- `message`: its words.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.machine.clock import Clock
from psion_port.machine.lcd import Lcd
from psion_port.ui import message
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command, MenuCard, nothing
from psion_port.ui.dialog import Dialog
from psion_port.ui.fields import Choice, TextField
from psion_port.ui.font import CENTRE, LEFT
from psion_port.ui.menu import Menu
from psion_port.ui.rows import Rule, Text
from tests.pictures import in_colour


def card(title, items):
    rules_above = [False, *(item.get("rule_below", False) for item in items)]
    commands = [
        Command(item["key"], item["label"], nothing, (f"psion-{item['key']}",), rule_above=rule)
        for item, rule in zip(items, rules_above, strict=False)
    ]
    return MenuCard(title, commands)


def rows_of(row):
    if "choices" in row:
        return [Choice(row["prompt"], row["choices"], row["chosen"])]
    if "length" in row:
        return [TextField(row["prompt"], row["value"], row["length"])]
    return [Text(row["text"], CENTRE if row["centred"] else LEFT), *[Rule()] * row.get("rule_below", 0)]


def dialog(title, rows, buttons):
    rows = [each for row in rows for each in rows_of(row)]
    return Dialog("specimen", title, rows, [Button(each["key"], each["label"]) for each in buttons])


def draw(specimen):
    """Returns an LCD that shows the specimen once its keys have been pressed."""
    lcd = Lcd(Clock())
    if "message" in specimen:
        message.draw_information(lcd, [specimen["message"]])
        return lcd
    layer = (
        Menu([card(**each) for each in specimen["menu"]])
        if "menu" in specimen
        else dialog(**specimen["dialog"])
    )
    for word in specimen.get("keys", "").split():
        # The shell would show a refusal as a message, which is no part of a specimen.
        with suppress(Refused):
            layer.press(script.parse_key(word))
    if not layer.closed:
        layer.draw(lcd)
    return lcd


def main(file, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for specimen in json.loads(file.read_text(encoding="utf-8")):
        lcd = draw(specimen)
        in_colour(bytes(lcd.pixels())).save(folder / f"{specimen['name']}.png")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
