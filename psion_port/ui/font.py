"""Our bitmap fonts, read from the text files in fonts/, and the drawing of strings.

A font file is blocks between blank lines. The first gives the height. Each other is a strip of glyphs:
`=` and their characters, then their rows side by side. A glyph advances by its width and one more pixel.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import pyxel

from psion_port.machine.canvas import BLACK, CLEAR, Canvas, DrawnText
from psion_port.machine.geometry import Rect

# Alignments, as halves of the spare width.
LEFT, CENTRE, RIGHT = range(3)

PSION = "⊔"
_DICE = "⚀⚁⚂⚃⚄⚅"
_SPOKEN = str.maketrans(
    {PSION: "Psion-", "◆": "a diamond", "◀": "A pointer", "…": ""}
    | {die: f" {face}" for face, die in enumerate(_DICE, 1)}
)


class Font:
    def __init__(self, face: str, height: int, bold: bool = False) -> None:
        self.face, self.height, self.bold = face, height, bold
        # By shade, then by character.
        self._images: dict[int, dict[str, pyxel.Image]] = {}

    @cached_property
    def glyphs(self) -> dict[str, tuple[str, ...]]:
        return _read_face(self.face)

    @cached_property
    def _advances(self) -> dict[str, int]:
        return {character: len(rows[0]) + 1 + self.bold for character, rows in self.glyphs.items()}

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

    def render(self, text: str, shade: int) -> Canvas:
        sprite, advances, height = Canvas(self.width(text), self.height), self._advances, self.height
        images, blt = self._images.setdefault(shade, {}), sprite.image.blt
        for character in set(text).difference(images):
            art = " ".join(self.glyphs[character]).replace(".", "~").replace("#", f"{shade:x}")
            images[character] = Canvas.from_art(art).image
        # Bold is the same glyphs again, one pixel to the right.
        for x in range(1 + self.bold):
            for character in text:
                if character != " ":
                    blt(x, 0, images[character], 0, 0, advances[character], height, CLEAR)
                x += advances[character]
        return sprite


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
    if text:
        blt_arguments, drawn = _set_line(text, room, font, align, shade)
        canvas.image.blt(*blt_arguments)
        canvas.note_text(drawn)


def write_to_fit(
    canvas: Canvas, text: str, room: Rect, fonts: Sequence[Font], align: int = LEFT, shade: int = BLACK
) -> None:
    """In the first font that fits, or else cut short in the last."""
    font = next((font for font in fonts if font.width(text) <= room.width), fonts[-1])
    write(canvas, font.shorten(text, room.width), room, font, align, shade)


def as_dice(faces: Iterable[int]) -> str:
    """Small dice, which the Swiss 11 and 13 faces have as characters."""
    return "".join(_DICE[face - 1] for face in faces)


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", ",", ":")) else f"{text}."


def spoken(text: str) -> str:
    """With words and digits in place of the Psion's symbols."""
    return " ".join(text.translate(_SPOKEN).split())


# A card has the same few figures in many places.
_render = lru_cache(maxsize=64)(Font.render)


@lru_cache(maxsize=512)
def _set_line(
    text: str, room: Rect, font: Font, align: int, shade: int
) -> tuple[tuple[int, int, pyxel.Image, int, int, int, int, int], DrawnText]:
    """Most of a screen is the same from one redraw to the next, so each line is set only once."""
    sprite = _render(font, text, shade)
    _, _, width, height = sprite.area
    x = room.x + (room.width - width + (align == CENTRE)) * align // 2
    y = room.y + (room.height - height + 1) // 2
    return (x, y, sprite.image, 0, 0, width, height, CLEAR), DrawnText(
        text, Rect(x, y, width - 1, height), room
    )


@lru_cache
def _read_face(face: str) -> dict[str, tuple[str, ...]]:
    text = (Path(__file__).parent / "fonts" / f"{face}.txt").read_text(encoding="utf-8")
    glyphs: dict[str, tuple[str, ...]] = {}
    for strip in text.strip().split("\n\n")[1:]:
        header, *rows = strip.split("\n")
        columns = zip(*(row.split() for row in rows), strict=True)
        glyphs.update(zip(header.split()[1:], columns, strict=True))
    glyphs[" "] = glyphs.pop("space")
    return glyphs
