"""Works the page's Saves dialog."""

import base64
import json

from psion_port.hosts.page import drive_zip
from psion_port.hosts.page.saves import SavesDialog
from psion_port.shell.events import DriveChanged


def zip_of(drive):
    return drive_zip.pack(drive_zip.copy_of(drive))


def download(rig):
    return base64.b64decode(json.loads(SavesDialog(rig.shell).download())["zip"])


def ask(rig, data):
    return json.loads(SavesDialog(rig.shell).load(data))


def listed(reply):
    """Returns each row of a question as one line. The side that is preset has a star."""
    return [_line(**row).replace("\n", "; ") for row in reply.get("rows", [])]


def _line(heading, title, mine, theirs, preset):
    sides = f"{mine} | *{theirs}" if preset else f"*{mine} | {theirs}"
    return ": ".join(filter(None, (heading, title, sides if mine else theirs)))


def load(rig, data, answer="preset", **by_title):
    """Takes the preset rows, "all" or "none", except those whose titles are given. Returns the last reply."""

    def is_taken(row):
        usual = row["preset"] if answer == "preset" else answer == "all"
        return by_title.get(row["title"], usual)

    reply = ask(rig, data)
    if rows := reply.get("rows"):
        reply = json.loads(SavesDialog(rig.shell).load(data, json.dumps(list(filter(is_taken, rows)))))
    rig.post(DriveChanged())
    return reply
