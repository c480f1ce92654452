"""Our bitmap fonts, read from the text files in fonts/, and the drawing of strings.

A font file is blocks between blank lines. The first gives the height. Each other is a strip of glyphs:
`=` and their characters, then their rows side by side. A glyph advances by its width and one more pixel.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from pathlib import Path
from unicodedata import normalize

from psion_port.machine import rom
from psion_port.machine.canvas import BLACK, CLEAR, Canvas
from psion_port.machine.geometry import Rect

# Alignments, as halves of the spare width.
LEFT, CENTRE, RIGHT = range(3)

PSION = "⊔"
_ACCENT_ROWS = 2
_DICE = "⚀⚁⚂⚃⚄⚅"
_SPOKEN = str.maketrans(
    {PSION: "Psion-", "◆": "a diamond", "◀": "A pointer", "…": ""}
    | {die: f" {face}" for face, die in enumerate(_DICE, 1)}
)

# Wider than the LCD, and as high as any font.
_STRIP_WIDTH, _STRIP_HEIGHT = 512, 18
_INKS = [bytes.maketrans(b"#.", bytes([colour, CLEAR])) for colour in range(16)]


class Font:
    def __init__(self, face: str, height: int, bold: bool = False) -> None:
        self.face, self.height, self.bold = face, height, bold
        self._columns = cache(self._make_columns)
        self._rows = itemgetter(*(slice(row, None, height) for row in range(height)))

    @cached_property
    def glyphs(self) -> dict[str, tuple[str, ...]]:
        return _read_face(self.face)

    @cached_property
    def _advances(self) -> dict[str, int]:
        return {character: len(rows[0]) + 1 + self.bold for character, rows in self.glyphs.items()}

    # Most of a screen is the same from one redraw to the next. Fonts are constants, so this leaks nothing.
    @lru_cache(maxsize=256)  # noqa: B019
    def width(self, text: str) -> int:
        return sum(map(self._advances.__getitem__, text))

    def shorten(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        while text and self.width(f"{text}…") > width:
            text = text[:-1].rstrip()
        return f"{text}…"

    def wrap(self, text: str, width: int) -> list[str]:
        lines = [""]
        for word in text.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if self.width(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    @lru_cache(maxsize=256)  # noqa: B019
    def set_line(self, text: str, shade: int) -> tuple[int, bytes]:
        """Returns the line's width, and its rows as the strip holds them.

        Glyphs are kept column by column, so that one join makes the line, with no loop over its letters.
        """
        line = b"".join(map(self._columns, text))[: _STRIP_WIDTH * self.height].translate(_INKS[shade])
        width = len(line) // self.height
        return width, bytes(_STRIP_WIDTH - width).join(self._rows(line))

    def _make_columns(self, character: str) -> bytes:
        rows = [row + "." * (1 + self.bold) for row in self.glyphs[character]]
        if self.bold:
            # The two dots of an ë would run together.
            dots = _ACCENT_ROWS if "\N{COMBINING DIAERESIS}" in normalize("NFD", character) else 0
            rows[dots:] = [row.replace("#.", "##") for row in rows[dots:]]
        return "".join(map("".join, zip(*rows, strict=True))).encode()


SWISS13 = Font("swiss13", 13)
SWISS13_BOLD = Font("swiss13", 13, bold=True)
SWISS11 = Font("swiss11", 11)
SWISS8 = Font("swiss8", 8)
MONO8 = Font("mono8", 8)
FIGURES = Font("figures", 18)


def write(
    canvas: Canvas, text: str, room: Rect, font: Font = SWISS13, align: int = LEFT, shade: int = BLACK
) -> None:
    """Draws one line, centred between the top and bottom of its room."""
    if not text:
        return
    (width, rows), height = font.set_line(text, shade), font.height
    left, top, room_width, room_height = room
    x = left + (room_width - width + (align == CENTRE)) * align // 2
    y = top + (room_height - height + 1) // 2
    strip, pixels = _strip()
    pixels[: len(rows)] = rows
    canvas.image.blt(x, y, strip.image, 0, 0, width, height, CLEAR)
    # The last column is the gap before a next letter.
    canvas.note_text((text, x, y, width - 1, height, room))


def write_to_fit(
    canvas: Canvas, text: str, room: Rect, fonts: Sequence[Font], align: int = LEFT, shade: int = BLACK
) -> None:
    """Draws one line in the first font that fits, or else cut short in the last."""
    for font in fonts:
        if font.width(text) <= room.width:
            break
    else:
        text = font.shorten(text, room.width)
    write(canvas, text, room, font, align, shade)


def as_dice(faces: Iterable[int]) -> str:
    """Returns the faces as small dice, which the Swiss 11 and 13 fonts have as characters."""
    return "".join(_DICE[face - 1] for face in faces)


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", ",", ":")) else f"{text}."


def spoken(text: str) -> str:
    """Returns the text with words and digits in place of the Psion's symbols."""
    return " ".join(text.translate(_SPOKEN).split())


@cache
def _strip() -> tuple[Canvas, memoryview]:
    """Returns the image that every line passes through, since a new one for each would be slow."""
    strip = Canvas(_STRIP_WIDTH, _STRIP_HEIGHT)
    return strip, strip.pixels()


@cache
def _read_face(face: str) -> dict[str, tuple[str, ...]]:
    text = rom.read(Path(__file__).parent / "fonts" / f"{face}.txt").decode().replace("\r\n", "\n")
    glyphs: dict[str, tuple[str, ...]] = {}
    for strip in text.strip().split("\n\n")[1:]:
        header, *rows = strip.split("\n")
        columns = zip(*(row.split() for row in rows), strict=True)
        glyphs.update(zip(header.split()[1:], columns, strict=True))
    glyphs[" "] = glyphs.pop("space")
    return glyphs
