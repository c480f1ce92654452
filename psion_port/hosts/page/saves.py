"""Answers the page's Saves dialog, which is cart/page/saves.js. Each answer is JSON."""

import base64
import json
from typing import Any

from psion_port.games import Refused
from psion_port.hosts.page import travel
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.shell import Shell


class SavesDialog:
    most_bytes = travel.MOST_BYTES

    def __init__(self, shell: Shell) -> None:
        self._shell, self._drive = shell, shell.machine.drive

    def download(self) -> str:
        """With what a full or blocked store could not take, since this is then the only way to keep it."""
        self._shell.close()
        try:
            copy, note = travel.copy_of(self._drive), "Nothing has been saved yet."
        except OSError as error:
            copy, note = MemoryDrive(), f"There are no saves to download: {self._drive.explain(error)}."
        self._shell.saves.copy_unsaved_to(copy)
        if not copy.files:
            return _answer(note)
        packed = base64.b64encode(travel.pack(copy)).decode()
        return _answer("Your saves are on their way to your downloads.", zip=packed)

    def load(self, data: Any, about_games: str) -> str:
        """`about_games` is ask, keep or replace."""
        self._shell.close()
        try:
            arrivals = travel.unpack(bytes(data))
            clashes = ", ".join(arrival.form.name for arrival in arrivals if arrival.clashes(self._drive))
            if clashes and about_games == "ask":
                question = (
                    f"You have a game in progress, and that zip has another ({clashes}). Replace yours?"
                )
                return _answer(f"{question} Its scores are added either way.", asking=True)
            travel.load(self._drive, arrivals, about_games != "keep", self._shell.notices.warn)
        except Refused as refusal:
            return _answer(f"{refusal} Nothing was changed.")
        return _answer("That zip is loaded, and its scores are added to yours.")


def _answer(note: str, **more: object) -> str:
    return json.dumps({"note": note, **more})
