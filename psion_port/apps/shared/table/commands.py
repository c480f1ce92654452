"""The commands with which a scorekeeper changes the sheet."""

from psion_port.ui.commands import Command

SHEET = Command("sheet", "Score sheet", chords=("psion-h",))
CORRECT = Command("correct", "Correct a turn", chords=("psion-i",))
ADD = Command("add", "Add a player", chords=("psion-j",), rule_above=True)
REMOVE = Command("remove", "Remove a player", chords=("psion-q",))
RENAME = Command("rename", "Rename a player", chords=("psion-m",))
SKIP = Command("skip", "Skip this turn", chords=("psion-p",), rule_above=True)
FINISH = Command("finish", "Finish the game", chords=("psion-f",))
REDO = Command("redo", "Redo", chords=("psion-z",), given_in_runs=True)
