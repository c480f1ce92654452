"""Which Psion key a host's key is, in a window, a page or a script."""

from psion_port.machine.keys import Key

MODIFIERS = ("psion", "shift", "control")
# The Psion has no key that erases to the right, and uses Shift with its Delete.
FORWARD_DELETE = "forward-delete"

# A Cyrillic key gives its command the Latin letter that is printed beside it.
_CYRILLIC = dict(zip("йцукенгшщзфыівапролдячсмитьбюё", "qwertyuiopassdfghjklzxcvbnm,.`", strict=True))
_SPELLED = {" ": "space", "`": "menu"}


def name_of(character: str) -> str:
    lower = character.lower()[0]
    latin = _CYRILLIC.get(lower, lower)
    return _SPELLED.get(latin, latin)


def key_for(name: str, text: str, psion: bool = False, control: bool = False) -> Key:
    """Returns a host's key as ours. With Alt, it has text only if the layout made another character."""
    if name == FORWARD_DELETE:
        return Key("delete", psion=psion, control=control, shift=True)
    if psion and text in (",", "."):
        # On some layouts, such as AZERTY, one of these is on another sign's key.
        name = text
    echoed = psion and text and name_of(text) == name
    return Key(name, "" if echoed or (control and not psion) else text, psion, control)
