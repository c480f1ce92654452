"""The System screen's help topics."""

from psion_port.ui.font import PSION
from psion_port.ui.help import Topic
from psion_port.ui.wording import Wording


def topics() -> list[Topic]:
    basics = [
        Wording(
            "Use ← → ↑ ↓ to choose a name, and Enter to open it. "
            "The first under each icon is the original game.",
            touch="Touch a name to open it. The first under each icon is the original game.",
            typed='Type a name, such as "yahtzee" or "farkle", to open it.',
        ),
        Wording(
            "A bold name is running. Delete exits it, and keeps its game.",
            touch="A bold name is running.",
            typed="",
        ),
        Wording(
            "The System button comes back here at any time. A game in progress waits as you left it, "
            "even after the machine is closed.",
            touch="In any program, Menu > System screen comes back here. "
            "A game in progress waits as you left it, "
            "even after the page is closed.",
            typed='"system" comes back here. A game in progress waits as you left it, even after you quit.',
        ),
        Wording(
            f"Menu lists every command with its hot key. {PSION} is the Psion key: "
            "hold it down, and press the letter.",
            touch="Menu lists every command. Its last buttons choose a card, "
            "and the others are that card's commands.",
            typed='"help" lists every word that works where you are.',
        ),
        Wording(
            "◆ goes between Normal and Memory, which shows how full drive M: is.",
            touch="",
            typed="",
        ),
    ]
    dialogs = [
        Wording(
            "Up and Down move between the lines of a dialog. "
            "Left and Right change a choice, and Tab lists them all. "
            "Enter accepts and Esc cancels.",
            touch="The arrow buttons move between the lines of a dialog, and change a choice. "
            "The yellow buttons accept and cancel.",
            typed='Type a choice to choose it. An empty line accepts a dialog, and "esc" cancels it.',
        ),
        Wording(
            "Typing replaces highlighted text. Shift with ← or → highlights more or less, "
            "and Shift-Delete erases to the right.",
            touch="Typing replaces a highlighted name. If your keyboard does not rise, "
            "touch Tap here to type.",
            typed="A name takes a line of its own.",
        ),
        Wording(
            "Each button shows its key. Buttons, menus, icons and dice take a click or a touch too. "
            "A dialog with no buttons shows two small ones after a click. A right click is Menu.",
            touch="Buttons, menus, icons and dice on the screen take a touch too.",
            typed="",
        ),
    ]
    case = [
        Wording(
            "Click or touch a key on the case to type it. "
            f"{PSION}, Shift and Control stay down for the next key. "
            f"{PSION} with a key does what is written above it in yellow.",
            touch="The button with the keyboard on it shows the case, whose keys you can touch.",
            typed="",
        ),
        Wording(
            "The Control menu sets the screen and the sound, hides the case and switches off. "
            "Esc switches on again.",
            touch="Menu > Control sets the screen and the sound, and switches off.",
            typed="",
        ),
    ]
    return [Topic("Basics", basics), Topic("Dialogs", dialogs), Topic("The case, screen and sound", case)]
