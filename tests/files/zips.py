"""Works the page's Saves dialog."""

import base64
import json

from psion_port.hosts.page import drive_zip
from psion_port.hosts.page.saves import SavesDialog
from psion_port.shell.events import DriveChanged


def zip_of(drive):
    """Returns a drive as if zipped by hand, so that the drive does not know of it."""
    return drive_zip.pack(drive_zip.copy_of(drive))


def download(rig):
    return base64.b64decode(json.loads(SavesDialog(rig.shell).download())["zip"])


def ask(rig, data):
    return json.loads(SavesDialog(rig.shell).load(data))


def listed(reply):
    """Returns each line of a question, after its heading."""
    parts = reply.get("question", [])
    return [
        f"{heading}: {line}" for part in parts for heading, lines in part["lists"].items() for line in lines
    ]


def load(rig, data, answer="keep", **answers):
    """Gives one answer for every program but those named, and returns the last reply."""
    dialog = SavesDialog(rig.shell)
    reply = json.loads(dialog.load(data))
    if "question" in reply:
        answers = {part["program"]: answer for part in reply["question"]} | answers
        reply = json.loads(dialog.load(data, json.dumps(answers)))
    rig.post(DriveChanged())
    return reply
