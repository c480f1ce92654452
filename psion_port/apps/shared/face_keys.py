"""The keys, touch buttons and clickable dice with which the faces of a real throw are typed.

A game with real dice and Ask the coach both use them.
"""

from collections.abc import Callable
from functools import partial

from psion_port.games import Refused
from psion_port.games.game import AnyGame
from psion_port.machine.dice import FACES, Dice, spell
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import dice
from psion_port.ui.commands import Action, Command, PadButton

ERASE = Command("erase-a-die", "Erase a die", chords=("delete",), rule_above=True)
_PITCH = 19
WIDTH = len(FACES) * _PITCH


def commands(type_face: Callable[[int], None], erase: Action, erase_group: str = "global") -> list[Command]:
    def face_command(face: int) -> Command:
        command = Command(f"a-{face}", f"A {face}", chords=(str(face),), family="Type a die")
        return command.doing(partial(type_face, face), partial(PadButton, f"Type {face}", "die", face=face))

    return [*map(face_command, FACES), ERASE.doing(erase, partial(PadButton, "Erase", erase_group))]


def faces_in(key: Key) -> Dice:
    """Returns the faces of a key that is no command's, as when a terminal sends a whole line of digits."""
    if not key.text.isdecimal() or key.repeat:
        return ()
    faces = tuple(map(int, key.text))
    if not set(faces) <= set(FACES):
        raise Refused("A die shows 1 to 6")
    return faces


def request(game: AnyGame) -> str:
    """Returns the sentence that asks for the faces that are wanted."""
    if game.typed:
        return f"So far {spell(game.typed)}. Type {game.wanted} more."
    return (
        "Type the die that you threw." if game.wanted == 1 else f"Type the {game.wanted} dice that you threw."
    )


def draw(lcd: Lcd, row: Rect) -> None:
    """Draws the six faces to click on. Call it after the tray, whose dice would type their own numbers."""
    lcd.hotspots[:] = [(place, action) for place, action in lcd.hotspots if not _is_digit(action)]
    for place, face in enumerate(FACES):
        cell = Rect(row.x + place * _PITCH, row.y, _PITCH, row.height)
        dice.draw_small(lcd, (face,), *cell.centre(13, 13)[:2])
        lcd.on_click(cell, Key(str(face)))


def _is_digit(action: object) -> bool:
    return isinstance(action, Key) and action.name.isdigit()
