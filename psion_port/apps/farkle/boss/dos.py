"""A pretend DOS with a made-up disk. It never runs or reads anything on the host."""

import re
import time
from collections.abc import Callable
from itertools import zip_longest

from psion_port.machine.clock import DAYS

Folder = dict[str, "Folder | str"]

_DISK: Folder = {
    "DOS": {"README.TXT": "Type HELP for a list of commands."},
    "WORK": {
        "ARCHIVE": {"Q4-1990.TXT": "Fourth quarter: closed and audited."},
        "BUDGET.TXT": (
            "DEPARTMENT BUDGET 1991     Plan    Actual\n"
            "Salaries                148,000   146,250\n"
            "Travel                   12,500    13,110\n"
            "Diskettes                 1,900     2,340\n"
            "Total                   162,400   161,700"
        ),
        "MEMO.TXT": "To: All staff\nOffice computers are for office work.\nThank you for your co-operation.",
        "SALES.TXT": "North   41,200\nSouth   38,950\nEast    44,075\nWest    40,600",
        "TODO.TXT": "1. Finish the budget\n2. Back up the hard disk\n3. Order printer ribbons",
    },
    "AUTOEXEC.BAT": "@ECHO OFF\nPROMPT $P$G\nPATH C:\\DOS\nCD \\WORK",
    "CONFIG.SYS": "FILES=30\nBUFFERS=20",
}
_VERSION = "DOS Version 5.00"
_HELP = """\
CD      Changes the current directory.
CLS     Clears the screen.
DATE    Displays the date.
DIR     Lists the files in a directory.
EXIT    Returns to the application.
TIME    Displays the time.
TYPE    Displays a text file.
VER     Displays the DOS version."""
_STAMP = "06-14-91   9:12a"


class Dos:
    def __init__(self, calendar: Callable[[], time.struct_time]) -> None:
        self.lines = [_VERSION, ""]
        self.exited = False
        self._calendar = calendar
        self._path = ["WORK"]
        self._question = ""
        self.enter("dir")

    @property
    def prompt(self) -> str:
        return self._question or f"{_spell(self._path)}>"

    def enter(self, line: str) -> None:
        self.lines.append(self.prompt + line)
        # DOS takes CD.. and CD\ without a space.
        command, argument = re.findall(r"\s*([A-Z0-9]*)\s*(.*?)\s*$", _capitals(line))[0]
        if self._question and command not in ("EXIT", "HELP"):
            self._question = ""
            self.lines.append("")
        elif command == "CLS":
            self.lines.clear()
        elif command or argument:
            self._question = ""
            self.lines += self._run(command, argument)
            self.lines += [] if self._question else [""]

    def _run(self, command: str, argument: str) -> list[str]:
        now = self._calendar()
        match command:
            case "DIR":
                return self._list(re.sub(r"\s*/\w", "", argument))
            case "CD" | "CHDIR":
                return self._change_folder(argument)
            case "TYPE":
                found = self._find(argument)[1]
                missing = f"File not found - {argument}" if argument else "Required parameter missing"
                return found.split("\n") if isinstance(found, str) else [missing]
            case "HELP":
                return _HELP.split("\n")
            case "VER":
                return ["", _VERSION]
            case "DATE":
                self._question = "Enter new date (mm-dd-yy): "
                return [f"Current date is {DAYS[now.tm_wday]} {now.tm_mon:02}-{now.tm_mday:02}-{now.tm_year}"]
            case "TIME":
                self._question = "Enter new time: "
                return [f"Current time is {now.tm_hour:2}:{now.tm_min:02}:{now.tm_sec:02}.00"]
            case "EXIT":
                self.exited = True
                return []
        return ["Bad command or file name"]

    def _find(self, argument: str) -> tuple[list[str], Folder | str | None]:
        argument = argument.removeprefix("C:")
        path = [] if argument.startswith("\\") else list(self._path)
        for part in argument.split("\\"):
            if part == "..":
                path = path[:-1]
            elif part not in ("", "."):
                path.append(part)
        found: Folder | str | None = _DISK
        for part in path:
            found = found.get(part) if isinstance(found, dict) else None
        return path, found

    def _change_folder(self, argument: str) -> list[str]:
        path, found = self._find(argument)
        if not isinstance(found, dict):
            return ["Invalid directory"]
        self._path = path
        return [] if argument else [_spell(path)]

    def _list(self, argument: str) -> list[str]:
        path, found = self._find(argument)
        pattern = "*"
        if not isinstance(found, dict):
            folder, slash, pattern = argument.removeprefix("C:").rpartition("\\")
            path, found = self._find(folder + slash)
        dots: Folder = {".": {}, "..": {}} if path else {}
        listed = dots | found if isinstance(found, dict) else {}
        entries = {name: content for name, content in listed.items() if _matches(name, pattern)}
        if not entries:
            return ["File not found"]
        lines = [" Volume in drive C is OFFICE", f" Directory of {_spell(path)}", ""]
        for name, content in entries.items():
            stem, _, extension = name.partition(".") if isinstance(content, str) else (name, "", "")
            size = f"{len(content):9}" if isinstance(content, str) else "<DIR>    "
            lines.append(f"{stem:8} {extension:3} {size} {_STAMP}")
        used = sum(len(content) for content in entries.values() if isinstance(content, str))
        return [*lines, f"{len(entries):9} file(s) {used:10} bytes", f"{18245632:28} bytes free"]


def _matches(name: str, pattern: str) -> bool:
    """Matches as DOS does: name and extension apart, `?` for one character or none, `*` for the rest."""
    stem, dot, extension = pattern.partition(".")
    wanted = stem or "*", extension if dot else "*"
    parts = name.strip(".").partition(".")[::2]
    for part, mask in zip(parts, wanted, strict=True):
        fixed, star, _ = mask.partition("*")
        letters = zip_longest(fixed, part[: len(fixed)] if star else part)
        if any(mark not in ("?", letter) for mark, letter in letters):
            return False
    return True


def _capitals(text: str) -> str:
    """Makes capitals of ASCII alone, since the capitals of µ and ÿ are not in code page 850."""
    return "".join(character.upper() if character.isascii() else character for character in text)


def _spell(path: list[str]) -> str:
    return "C:\\" + "\\".join(path)
