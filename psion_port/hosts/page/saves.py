"""Answers the page's Saves dialog, which is cart/page/saves.js. Each answer is JSON."""

import base64
import json
from typing import Any

from psion_port.games import Refused
from psion_port.hosts.page import drive_zip, own_copies, zip_loading
from psion_port.hosts.page.zip_loading import Answer, Listing
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Start, ZipLoaded
from psion_port.shell.shell import Shell

_UNCHANGED = "Nothing was changed."


class SavesDialog:
    most_bytes = drive_zip.MOST_BYTES

    def __init__(self, shell: Shell) -> None:
        self._shell, self._drive = shell, shell.machine.drive
        # This is what the last question listed, by program.
        self._asked: dict[str, Listing] = {}

    def download(self) -> str:
        """Returns the drive as a zip, with what a full or blocked store could not take."""
        self._shell.close()
        try:
            copy, note = drive_zip.copy_of(self._drive), "Nothing has been saved yet."
        except OSError as error:
            copy, note = MemoryDrive(), f"There are no saves to download: {self._drive.explain(error)}."
        stored = dict(copy.files)
        self._shell.saves.copy_unsaved_to(copy)
        if not copy.files:
            return _reply(note)
        own_copies.remember(self._drive, stored)
        packed = base64.b64encode(drive_zip.pack(copy)).decode()
        return _reply("Your saves are on their way to your downloads.", zip=packed)

    def load(self, data: Any, answers: str = "") -> str:
        """Returns the question about a zip or, given each program's answer to that in JSON, loads it."""
        self._shell.close()
        try:
            return self._load(bytes(data), json.loads(answers) if answers else None)
        except Refused as refusal:
            return _reply(f"{refusal} {_UNCHANGED}")
        except OSError as error:
            return _reply(f"Cannot load that zip: {self._drive.explain(error)}. {_UNCHANGED}")

    def _load(self, data: bytes, answers: dict[str, str] | None) -> str:
        warn = self._shell.notices.warn
        plans = zip_loading.plan(self._drive, drive_zip.unpack(data), warn)
        asked, self._asked = self._asked, {program: plan.listing for program, plan in plans.items()}
        listings = self._asked.values()
        if not any(listing.added or listing.has_losses for listing in listings):
            notes = dict.fromkeys(note for listing in listings for note in listing.notes)
            return _reply(" ".join(["That zip has nothing new for you.", *notes, _UNCHANGED]))
        if answers is None:
            return self._question("Nothing has changed yet. This is what that zip would do.")
        given = {program: Answer(answer) for program, answer in answers.items()}
        giving_up = (program for program, answer in given.items() if answer == Answer.REPLACE)
        if any(asked.get(program) != self._asked.get(program) for program in giving_up):
            return self._question("Your saves have changed meanwhile. This is what that zip would do now.")
        if not zip_loading.load(self._drive, plans, given, warn):
            return _reply(_UNCHANGED)
        self._shell.post(ZipLoaded())
        return _reply("That zip is loaded.")

    def _question(self, note: str) -> str:
        # The games come first, and the machine's own settings last.
        programs = sorted(self._shell.programs, key=lambda name: name == Start().program)
        return _reply(
            note, question=[_part(name, self._asked[name]) for name in programs if name in self._asked]
        )


def _part(program: str, listing: Listing) -> dict[str, object]:
    """Returns one program's part of the question. Its first answer loses nothing, and is the one preset."""
    lists = {"Added": listing.added, "Replaced": listing.replaced, "Pushed out": listing.pushed_out}
    answers = {}
    if listing.has_losses:
        answers[Answer.KEEP] = "Keep mine, and only add" if listing.added else "Keep mine"
        answers[Answer.REPLACE] = "Take the zip's"
    elif listing.added:
        answers[Answer.KEEP] = "Add"
    if listing.added:
        answers[Answer.SKIP] = "Leave it out"
    return {
        "program": program,
        "title": "Settings" if program == Start().program else program.capitalize(),
        "lists": {heading: lines for heading, lines in lists.items() if lines},
        "notes": listing.notes,
        "answers": answers,
    }


def _reply(note: str, **more: object) -> str:
    return json.dumps({"note": note, **more})
