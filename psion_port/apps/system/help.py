"""The System screen's help topics."""

from psion_port.ui.font import PSION
from psion_port.ui.help import Topic


def topics() -> list[Topic]:
    basics = [
        "Choose a name with the arrow keys, and press Enter to open it. The first under each icon is the "
        "original game. A bold name is in progress.",
        "The System button comes back here at any time. A game in progress waits as you left it, "
        "even after the machine is closed.",
        "Menu lists every command with its hot key.",
        f"{PSION} is the Psion key: hold it down, and press the letter.",
    ]
    dialogs = [
        "Up and Down move between the lines of a dialog. "
        "Left and Right change a choice, and Tab lists them all. "
        "Enter accepts and Esc cancels.",
        "Typing replaces a highlighted name.",
        "Each button shows its key. Buttons, menus, icons and dice take a click or a touch too.",
    ]
    case = [
        "Click or touch a key on the case to type it. "
        f"{PSION}, Shift and Control stay down for the next key. "
        f"{PSION} with a key does what is written above it in yellow.",
        "The Control menu sets the screen and the sound, hides the case and switches off. "
        "Esc switches on again.",
    ]
    return [Topic("Basics", basics), Topic("Dialogs", dialogs), Topic("The case, screen and sound", case)]
