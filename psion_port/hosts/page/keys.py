"""Which Psion key a browser's key event is."""

from psion_port.hosts.shared import hostkeys
from psion_port.machine.keys import Key

_NAMES = {
    "Escape": "esc",
    "Backspace": "delete",
    "Delete": hostkeys.FORWARD_DELETE,
    "PageUp": "page-up",
    "PageDown": "page-down",
    "F2": "system",
    "F4": "diamond",
    "F9": "menu",
    "F10": "help",
    "Alt": "psion",
    **{f"Arrow{way}": way.lower() for way in ("Up", "Down", "Left", "Right")},
    **{key: key.lower() for key in ("Enter", "Tab", "Home", "End", "F1", "Shift", "Control")},
}
# With Alt these go by the old key code, since AZERTY has its comma where others have M. Or else by place.
_PUNCTUATION_CODES = {188: ",", 190: "."}
_PUNCTUATION = {"Comma": ",", "Period": ".", "Backquote": "menu"}


def translate(key: str, code: str, key_code: int, alt: bool, control: bool) -> Key | None:
    """Returns the Psion key for the fields of a browser's key event, or None if there is none."""
    text = key if len(key) == 1 else ""
    if code[:-1] in ("Digit", "Numpad"):
        # By place, so that the digit row works on AZERTY, and the keypad without Num Lock.
        name, text = code[-1], code[-1] if code.startswith("Numpad") else text
    elif key in _NAMES:
        name = _NAMES[key]
    elif text and text.isascii() and (text.isalpha() or not alt):
        name = hostkeys.name_of(text)
    elif ord("A") <= key_code <= ord("Z"):
        # Option on a Mac, or another alphabet: the old key code still has the layout's Latin letter.
        name = chr(key_code).lower()
    elif alt and key_code in _PUNCTUATION_CODES:
        name = _PUNCTUATION_CODES[key_code]
    elif alt and code[:-1] == "Key":
        # Option-N is a dead key, which has no key code either.
        name = code[-1].lower()
    elif alt and code in _PUNCTUATION:
        name = _PUNCTUATION[code]
    elif text:
        name = hostkeys.name_of(text)
    else:
        return None
    return hostkeys.key_for(name, text, alt, control)
