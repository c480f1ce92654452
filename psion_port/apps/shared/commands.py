"""The commands of both games that a hint, a dialog or help also names."""

from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command

NEW_GAME = Command("new-game", "New game", chords=("psion-n",))
REMATCH = Command("rematch", "Rematch", chords=("n",))
UNDO = Command("undo", "Undo", chords=("psion-u",), given_in_runs=True)
RULES = Command("rules", "Rules", chords=("psion-b",), rule_above=True)
LEVEL = Command("computer-level", "Computer level", chords=("psion-l",))
FACES_THROWN = Command("faces-thrown", "Faces thrown", chords=("psion-d",))
COACH = Command("coach", "Coach on/off", chords=("psion-c", "diamond"))
TUTOR = Command("tutor", "Tutor on/off", chords=("psion-t",))
EVERY_MOVE = Command("review-moves", "Review moves", chords=("psion-e",), rule_above=True)
COPY_LINK = Command("copy-link", "Copy link", chords=("psion-y",))
REGISTER = Command("register", "Register", chords=("psion-g",))


def button_for(command: Command, label: str = "") -> Button:
    """Returns a dialog's button that gives a command by its own key."""
    return Button(command.chords[0], label or command.label, command.run, id=command.id)
