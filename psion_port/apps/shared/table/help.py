"""What help says about real dice and the score sheet, in both games."""

from psion_port.apps.shared.commands import UNDO
from psion_port.apps.shared.table.commands import ADD, CORRECT, FINISH, REDO, REMOVE, RENAME, SKIP
from psion_port.ui.help import Topic
from psion_port.ui.wording import Wording

_SLIPS = (
    Wording("Delete erases the last face.", touch="Erase takes back the last face.", typed=""),
    f"{UNDO.legend} takes back anything, again and again, even once the game is over. "
    f"{REDO.legend} puts it back.",
)
_SHEET = Topic(
    "The score sheet",
    [
        Wording(
            f"Tab shows every turn, and {CORRECT.legend} corrects one. The arrows then go to any other.",
            touch="Touch any turn on the sheet to correct it.",
            typed='"sheet" tells every turn, and "correct" with a name changes one.',
        ),
        "Later turns stay, and the totals and the winner follow.",
        f"{ADD.legend} seats a latecomer. {REMOVE.legend} is for someone who leaves. "
        f"{RENAME.legend} mends a name.",
        f"{SKIP.legend} goes on to the next player. {FINISH.legend} ends it now, and the highest total wins.",
    ],
)


def real_dice_topics(*how_to_give_a_turn: str) -> list[Topic]:
    return [Topic("Real dice", [*how_to_give_a_turn, *_SLIPS]), _SHEET]
