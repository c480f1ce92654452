"""Answers the page's Saves dialog, which is cart/page/saves.js. Each answer is JSON."""

import base64
import json
from typing import Any

from psion_port.games import Refused
from psion_port.hosts.page import drive_zip
from psion_port.hosts.page.zip_loading import Row, ZipLoading
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import ZipLoaded
from psion_port.shell.shell import Shell

_UNCHANGED = "Nothing was changed."


class SavesDialog:
    most_bytes = drive_zip.MOST_BYTES

    def __init__(self, shell: Shell) -> None:
        self._shell, self._drive = shell, shell.machine.drive

    def about(self) -> str:
        if trouble := self._shell.saves.trouble:
            return _reply(f"Cannot save: {trouble}. Download your games before you close this page.")
        return _reply(
            "Your games and scores are kept in this browser. Download them as a zip, to keep them safe or "
            "to play on elsewhere. When you load a zip, you choose what to take from it."
        )

    def download(self) -> str:
        """Returns the drive as a zip, with what a full or blocked store could not take."""
        self._shell.close()
        try:
            copy, note = drive_zip.copy_of(self._drive), "Nothing has been saved yet."
        except OSError as error:
            copy, note = MemoryDrive(), f"There are no saves to download: {self._drive.explain(error)}."
        self._shell.saves.copy_unsaved_to(copy)
        if not copy.files:
            return _reply(note)
        packed = base64.b64encode(drive_zip.pack(copy)).decode()
        return _reply("Your saves are on their way to your downloads.", zip=packed)

    def load(self, data: Any, chosen: str = "") -> str:
        """Returns the rows that a zip offers. Given the chosen ones in JSON, it loads them instead."""
        self._shell.close()
        try:
            loading = ZipLoading(self._shell, bytes(data))
            return (
                self._load(loading, {Row(**row) for row in json.loads(chosen)}) if chosen else _ask(loading)
            )
        except Refused as refusal:
            return _reply(f"{refusal} {_UNCHANGED}")
        except OSError as error:
            return _reply(f"Cannot load that zip: {self._drive.explain(error)}. {_UNCHANGED}")

    def _load(self, loading: ZipLoading, chosen: set[Row]) -> str:
        if not chosen:
            return _reply(_UNCHANGED)
        if not chosen <= {row for row, _ in loading.offered}:
            return _ask(loading, "Your saves have changed meanwhile, so choose again.")
        loading.load(chosen)
        self._shell.post(ZipLoaded())
        return _reply("", loaded=True)


def _ask(loading: ZipLoading, note: str = "Choose what to take from this zip.") -> str:
    rows = [row._asdict() for row in dict(loading.offered)]
    notes = [note if rows else "That zip has nothing new for you."]
    if damaged := [each.form.name for each in loading.arrivals if each.salvaged]:
        notes.append(f"What is damaged or cut off in {', '.join(damaged)} is left out.")
    return _reply(" ".join(notes), rows=rows)


def _reply(note: str, **more: object) -> str:
    return json.dumps({"note": note, **more})
