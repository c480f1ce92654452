"""Code page 850, the machine's character set, and the fitting of host text into it."""

import unicodedata

ENCODING = "cp850"

# The line-drawing characters and the invisible ones have no place in a name.
CHARACTERS = frozenset(
    character
    for character in bytes(range(32, 255)).decode(ENCODING)
    if character.isprintable() and ord(character) < 0x2000
)

_LOOK_ALIKES = dict(zip("ŁłĐđŒœ‘’“”–—", (*"LlÐd", "OE", "oe", *"''\"\"--"), strict=True))


def nearest(character: str) -> str:
    """Returns the character, or else its plain letter (ř is r), or else nothing."""
    if character in CHARACTERS:
        return character
    plain = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKD", character)
    return "".join(part for part in plain if part in CHARACTERS)


def fit_name(text: str, length: int) -> str:
    """Returns a name that the machine can show and store, with `?` for each letter that it lacks."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    letters = (nearest(letter) or "?" for letter in text if not unicodedata.combining(letter))
    return " ".join("".join(letters).split())[:length].rstrip()
