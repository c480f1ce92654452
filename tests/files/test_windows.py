"""The drive's ways with Windows, posed on any system."""

import os
import sys
from pathlib import Path

from psion_port.hosts.desktop.drive import FolderDrive


def test_a_file_that_another_window_is_reading_is_replaced_once_it_is_free(tmp_path, monkeypatch):
    drive, refusals = FolderDrive(tmp_path), [PermissionError(), PermissionError()]

    def replace(source, target):
        if refusals:
            raise refusals.pop()
        os.replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(Path, "replace", replace)
        drive.write("a.ini", b"new")
    assert (drive.read("a.ini", 9), refusals) == (b"new", [])
