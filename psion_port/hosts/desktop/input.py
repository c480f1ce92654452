"""Reads a desktop window's keyboard and mouse through Pyxel, keeping the order of keys within a frame."""

import sys
import unicodedata
from itertools import pairwise

import pyxel

from psion_port.hosts.shared import hostkeys
from psion_port.hosts.shared.controls import Controls
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key

# Cmd on a Mac. A key that is pressed with it is meant for the desktop.
_SUPER = "super"
_NAMES = {
    pyxel.KEY_RETURN: "enter",
    pyxel.KEY_KP_ENTER: "enter",
    pyxel.KEY_ESCAPE: "esc",
    pyxel.KEY_BACKSPACE: "delete",
    pyxel.KEY_DELETE: hostkeys.FORWARD_DELETE,
    pyxel.KEY_PAGEUP: "page-up",
    pyxel.KEY_PAGEDOWN: "page-down",
    pyxel.KEY_F2: "system",
    pyxel.KEY_F4: "diamond",
    pyxel.KEY_F9: "menu",
    pyxel.KEY_F10: "help",
    pyxel.KEY_ALT: "psion",
    pyxel.KEY_CTRL: "control",
    pyxel.KEY_GUI: _SUPER,
} | {
    getattr(pyxel, f"KEY_{name.upper()}"): name
    for name in ("tab", "up", "down", "left", "right", "home", "end", "f1", "shift")
}
_RIGHT_ALT = pyxel.KEY_RALT, pyxel.KEY_ALT
_KEYPAD = {getattr(pyxel, f"KEY_KP_{digit}"): str(digit) for digit in range(10)}
# SDL's code for a key that types is the character that it types without Shift.
_LAST_CHARACTER = 0x10FFFF
# A dead key types one of these when the next key cannot take its accent.
_LONE_ACCENTS = tuple("˜´¨ˆ`~^")


class _Modifier:
    """Pyxel says only that a modifier was down at some time in a frame. This works out for which keys."""

    def __init__(self, code: int) -> None:
        self._code = code
        self._down = self._used = False

    def start_frame(self, pressed: list[int]) -> None:
        throughout = pyxel.btn(self._code) and self._code not in pressed
        # If it went down in an earlier frame and comes up in this one, its key may still be to come.
        self._down = throughout or (self._down and not self._used and pyxel.btnr(self._code))

    def end_frame(self) -> None:
        self._down &= pyxel.btn(self._code)

    def see(self, code: int) -> None:
        if code == self._code:
            self._down, self._used = True, False

    def take(self) -> bool:
        """Says whether the modifier applies to the next key. One released in this frame applies just once."""
        applies = self._down and not (self._used and pyxel.btnr(self._code))
        self._used |= applies
        return applies


class DesktopInput:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._modifiers = [_Modifier(code) for code in (pyxel.KEY_ALT, pyxel.KEY_CTRL, pyxel.KEY_GUI)]
        # The text that each held key typed. The host repeats it, but repeating is the machine's job.
        self._held: dict[int, str] = {}
        self._pointing = False
        # On a Mac, Option with N, E, U or I is a dead key as well as a command. Its accent comes later.
        self._accent_is_due = False

    def poll(self, view: Rect, mouse: tuple[int, int] | None = None) -> None:
        """Reads a frame's input, given the view of the case and, if that is enlarged, the mouse's place."""
        codes, text = pyxel.input_keys, pyxel.input_text
        if self._controls.takes_text:
            codes = _without_right_alt(codes)
        if codes or text or self._held:
            self._read_keys([code for code in codes if code in _NAMES or _character(code)], text)
        self._controls.scroll(pyxel.mouse_wheel)
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT):
            self._controls.press(Key("menu"), pyxel.MOUSE_BUTTON_RIGHT)
            self._controls.release(pyxel.MOUSE_BUTTON_RIGHT)
        if pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT):
            x, y = mouse or (view.x + pyxel.mouse_x, view.y + pyxel.mouse_y)
            self._pointing = view.has(x, y)
            if self._pointing:
                self._controls.point(x, y)
        if self._pointing and not pyxel.btn(pyxel.MOUSE_BUTTON_LEFT):
            self._pointing = False
            self._controls.lift()

    def _read_keys(self, codes: list[int], text: str) -> None:
        if self._accent_is_due and text:
            self._accent_is_due = False
            text = _without_accent(text, codes)
        repeated = set(self._held.values())
        modifiers = self._modifiers
        for modifier in modifiers:
            modifier.start_frame(codes)
        for place, code in enumerate(codes):
            typed = character = _character(code)
            if character:
                keys_left = sum(1 for later in codes[place:] if _character(later))
                loose, typed, text = _claim(character, keys_left, text)
                self._type_loose(loose, repeated)
            name = hostkeys.name_of(character) if character else _NAMES[code]
            for modifier in modifiers:
                modifier.see(code)
            is_modifier = name in (*hostkeys.MODIFIERS, _SUPER)
            psion, control, for_the_desktop = (not is_modifier and modifier.take() for modifier in modifiers)
            self._held[code] = typed = _KEYPAD.get(code, typed)
            if sys.platform == "darwin" and psion and character and not typed:
                # In a name the accent is wanted.
                self._accent_is_due = not self._controls.takes_text
            if name != _SUPER and not for_the_desktop:
                self._controls.press(hostkeys.key_for(name, typed, psion, control), code)
        self._type_loose(text, repeated)
        for modifier in modifiers:
            modifier.end_frame()
        for code in [code for code in self._held if not pyxel.btn(code)]:
            del self._held[code]
            self._controls.release(code)

    def _type_loose(self, text: str, repeated: set[str]) -> None:
        self._controls.type_text("".join(character for character in text if character not in repeated))


def _character(code: int) -> str:
    if code in _KEYPAD:
        return _KEYPAD[code]
    return chr(code) if code <= _LAST_CHARACTER and chr(code).isprintable() else ""


def _without_right_alt(codes: list[int]) -> list[int]:
    """Leaves the right Alt to the layout, on which it may be AltGr. Pyxel reports it as itself and as Alt."""
    if pyxel.btn(pyxel.KEY_RALT) and not pyxel.btn(pyxel.KEY_LALT):
        # Or else Pyxel would take an accented letter for one of its own shortcuts, and restart.
        pyxel.set_btn(pyxel.KEY_ALT, False)
    return [code for before, code in pairwise([0, *codes]) if (before, code) != _RIGHT_ALT]


def _without_accent(text: str, codes: list[int]) -> str:
    """Takes a dead key's accent off the start of a frame's text: it stands alone, or on the key's letter."""
    if text.startswith(_LONE_ACCENTS):
        return text[1:]
    letter = unicodedata.normalize("NFD", text[0])[0]
    return letter + text[1:] if letter.lower() in map(_character, codes) else text


def _claim(character: str, keys_left: int, text: str) -> tuple[str, str, str]:
    """Splits a frame's text into what came before a key's own character, that character, and the rest.

    Pyxel reports keys and text apart. A dead key has no text, and an input method has text with no key.
    """
    spare = len(text) - keys_left
    for place, typed in enumerate(text[: max(spare, 0) + 1]):
        if unicodedata.normalize("NFD", typed)[0].lower() == character or typed.lower() == character:
            return text[:place], typed, text[place + 1 :]
    return ("", text[0], text[1:]) if spare >= 0 else ("", "", text)
