"""Answers the page's Saves dialog, which is cart/page/saves.js. Each answer is JSON."""

import base64
import json
from typing import Any

from psion_port.games import Refused
from psion_port.hosts.page import travel
from psion_port.shell.shell import Shell


class SavesDialog:
    most_bytes = travel.MOST_BYTES

    def __init__(self, shell: Shell) -> None:
        self._shell, self._drive = shell, shell.machine.drive

    def download(self) -> str:
        self._shell.close()
        try:
            if not self._drive.sizes():
                return _answer("Nothing has been saved yet.")
            packed = base64.b64encode(travel.pack(self._drive)).decode()
        except OSError as error:
            return _answer(f"There are no saves to download: {self._drive.explain(error)}.")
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
            travel.load(self._drive, arrivals, about_games == "replace", self._shell.notices.warn)
        except Refused as refusal:
            return _answer(f"{refusal} Nothing was changed.")
        return _answer("That zip is loaded, and its scores are added to yours.")


def _answer(note: str, **more: object) -> str:
    return json.dumps({"note": note, **more})
