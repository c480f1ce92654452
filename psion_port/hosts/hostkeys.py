"""Which Psion key a host's key is, in a window, a page or a script."""

from psion_port.machine.keys import Key

MODIFIERS = ("psion", "shift", "control")

# Keys by the names that browsers give them.
NAMED = {
    **{"Enter": "enter", "Escape": "esc", "Tab": "tab", "Backspace": "delete", "Delete": "delete"},
    **{"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"},
    **{"Home": "home", "End": "end", "PageUp": "page-up", "PageDown": "page-down"},
    **{"F1": "f1", "F2": "system", "F4": "diamond", "F9": "menu", "F10": "help"},
    **{"Alt": "psion", "Shift": "shift", "Control": "control"},
}

# A Cyrillic key gives its command the Latin letter that is printed beside it.
_CYRILLIC = dict(zip("йцукенгшщзфыівапролдячсмитьбюё", "qwertyuiopassdfghjklzxcvbnm,.`", strict=True))
_SPELLED = {" ": "space", "`": "menu"}


def name_of(character: str) -> str:
    lower = character.lower()[0]
    latin = _CYRILLIC.get(lower, lower)
    return _SPELLED.get(latin, latin)


def key_for(name: str, text: str, psion: bool = False, control: bool = False) -> Key:
    """With Alt, text counts only where the layout made another character, as AltGr and Option do."""
    echoed = psion and text and name_of(text) == name
    return Key(name, "" if echoed or (control and not psion) else text, psion, control)
