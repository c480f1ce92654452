"""The System screen's help topics."""

from psion_port.ui.font import PSION
from psion_port.ui.help import Topic


def topics() -> list[Topic]:
    basics = [
        "Use ← → ↑ ↓ to choose a name, and Enter to open it. The first under each icon is the original game.",
        "A bold name is running. Delete exits it, and keeps its game.",
        "The System button comes back here at any time. A game in progress waits as you left it, "
        "even after the machine is closed.",
        f"Menu lists every command with its hot key. {PSION} is the Psion key: "
        "hold it down, and press the letter.",
        "◆ goes between Normal and Memory, which shows how full drive M: is.",
    ]
    dialogs = [
        "Up and Down move between the lines of a dialog. "
        "Left and Right change a choice, and Tab lists them all. "
        "Enter accepts and Esc cancels.",
        "Typing replaces a highlighted name.",
        "Each button shows its key. Buttons, menus, icons and dice take a click or a touch too. "
        "A click on the title accepts a dialog that has no buttons, and one outside cancels it.",
    ]
    case = [
        "Click or touch a key on the case to type it. "
        f"{PSION}, Shift and Control stay down for the next key. "
        f"{PSION} with a key does what is written above it in yellow.",
        "The Control menu sets the screen and the sound, hides the case and switches off. "
        "Esc switches on again.",
    ]
    return [Topic("Basics", basics), Topic("Dialogs", dialogs), Topic("The case, screen and sound", case)]
