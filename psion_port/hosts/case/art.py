"""Draws the open clamshell."""

from psion_port.hosts.case import buttons, layout
from psion_port.hosts.case.colours import (
    BEZEL,
    BODY,
    DARK,
    KEY,
    KEY_LIGHT,
    KEY_SHADE,
    PALE_GREEN,
    SHADOW,
    SHEEN,
    YELLOW,
)
from psion_port.hosts.case.layout import CASE, HINGE, LCD, Cap
from psion_port.machine.canvas import PAPER, Canvas
from psion_port.machine.geometry import Rect
from psion_port.ui.font import CENTRE, FIGURES, PSION, SWISS8, SWISS11, SWISS13, SWISS13_BOLD, write

POINTER = """
    5~~~~~~~ 55~~~~~~ 5b5~~~~~ 5bb5~~~~ 5bbb5~~~ 5bbbb5~~ 5bbbbb5~
    5bbbbbb5 5bbb5555 5b5b5~~~ 55~5b5~~ 5~~5b5~~ ~~~~55~~
"""

_SYMBOLS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "psion": PSION, "diamond": "◆", "space": ""}
# The keys of the player's own keyboard that stand for those which it lacks.
_HOST_KEYS = {"psion": "Alt", "menu": "F9", "diamond": "F4", "help": "F10", "system": "F2"}
_YELLOW_LEGENDS = {
    **layout.WITH_PSION,
    **{"esc": "ON", "1": "OFF", "diamond": "Caps"},
    **{"up": "Pg Up", "down": "Pg Dn", "left": "Home", "right": "End"},
}


def draw_case(canvas: Canvas) -> None:
    _draw_lid(canvas)
    _draw_base(canvas)
    _draw_hinge(canvas)
    for cap in layout.CAPS:
        draw_cap(canvas, cap, down=False)


def draw_cap(canvas: Canvas, cap: Cap, down: bool) -> Rect:
    """Returns the area that it painted."""
    if cap in layout.BUTTONS:
        canvas.fill(cap.area, BEZEL)
        canvas.rounded(cap.area, 3, SHADOW if down else BEZEL)
        canvas.stamp_centred(buttons.picture(cap.name), cap.area.moved(0, down))
        return cap.area
    parts = [part for part in (cap.area, cap.foot) if part]
    sink = 2 if down else 0
    for part in parts:
        canvas.rounded(part.inset(-1, -1), 7, SHADOW)
    for shade, top, shorter in ((KEY_SHADE, sink, sink), (KEY_LIGHT, sink, 3), (KEY, sink + 1, 4)):
        for part in parts:
            face = Rect(part.x, part.y + top, part.width, part.height - shorter)
            canvas.rounded(face, 6, KEY_SHADE if down else shade)
    _draw_legend(canvas, cap, cap.area.moved(0, sink - 1))
    return cap.area.with_height(parts[-1].height).inset(-1, -1)


def _draw_legend(canvas: Canvas, cap: Cap, face: Rect) -> None:
    name = cap.name
    if name in _HOST_KEYS:
        own, host = face.moved(0, 2).row(0, 10), face.moved(0, 12).row(0, 10)
        write(
            canvas,
            _SYMBOLS.get(name, name.capitalize()),
            own,
            SWISS11 if name in _SYMBOLS else SWISS8,
            CENTRE,
            SHADOW,
        )
        tag = host.centre(SWISS8.width(_HOST_KEYS[name]) + 3, host.height)
        canvas.rounded(tag, 1, SHADOW)
        write(canvas, _HOST_KEYS[name], tag.moved(0, 1), SWISS8, CENTRE, KEY_LIGHT)
    elif name in layout.SHIFTED:
        plain, shifted = face.inset(3).split(13)
        font, small, rise = (SWISS11, SWISS8, 3) if name.isdigit() else (SWISS13, SWISS11, 0)
        write(canvas, name, plain.moved(0, rise - 1), font, CENTRE, SHADOW)
        write(canvas, layout.SHIFTED[name], shifted.moved(0, -rise), small, CENTRE, BODY)
    elif len(name) == 1 or name in _SYMBOLS:
        write(
            canvas,
            _SYMBOLS.get(name, name.upper()),
            face,
            SWISS13 if name in _SYMBOLS else SWISS11,
            CENTRE,
            SHADOW,
        )
    else:
        write(canvas, "← Delete" if name == "delete" else name.capitalize(), face, SWISS8, CENTRE, SHADOW)
    if cap.foot:
        write(canvas, "↵", cap.foot.moved(0, face.y - cap.area.y + 6), SWISS13, CENTRE, SHADOW)


def _draw_shell(canvas: Canvas, area: Rect, radius: int) -> None:
    canvas.rounded(area, radius, SHADOW)
    canvas.rounded(area.inset(1, 1), radius - 1, SHEEN)
    canvas.rounded(Rect(area.x + 2, area.y + 2, area.width - 3, area.height - 3), radius - 2, DARK)
    canvas.rounded(Rect(area.x + 2, area.y + 2, area.width - 5, area.height - 5), radius - 2, BODY)


def _draw_lid(canvas: Canvas) -> None:
    _draw_shell(canvas, Rect(0, 0, CASE.width, HINGE.y + 30), 14)
    for y in range(4, HINGE.y + 8, 2):
        inset = 5 + max(10 - y, 0)
        canvas.across(inset, y, CASE.width - 2 * inset, DARK)
    bezel = Rect(15, 7, CASE.width - 30, HINGE.y - 6)
    canvas.rounded(bezel.inset(-1, -1), 4, SHADOW)
    canvas.rounded(bezel, 3, BEZEL)
    canvas.rounded(LCD.inset(-5, -4).moved(1, 1), 4, SHEEN)
    canvas.rounded(LCD.inset(-5, -4), 4, SHADOW)
    canvas.rounded(LCD.inset(-3, -2), 2, PAPER)
    for place, letter in enumerate("PSION"):
        tile = Rect(26 + 13 * place, 11, 12, 14)
        canvas.fill(tile, KEY)
        write(canvas, letter, tile.moved(0, 1), SWISS11, CENTRE, BEZEL)
    write(
        canvas, "PORT  •  TWO DICE GAMES  •  ONE-NOTE BUZZER", Rect(97, 16, 240, 9), SWISS8, shade=KEY_SHADE
    )
    write(canvas, "S  E  R  I  E  S", Rect(404, 14, 84, 11), SWISS11, shade=KEY)
    write(canvas, "3", Rect(490, 9, 12, 18), FIGURES, shade=YELLOW)
    write(canvas, "a", Rect(503, 14, 10, 13), SWISS13_BOLD, shade=YELLOW)
    for button in layout.BUTTONS:
        label = Rect(button.area.x - 4, LCD.bottom + 6, button.area.width + 8, 9)
        words = f"{button.name.capitalize()} {_HOST_KEYS.get(button.name, '')}".strip()
        write(canvas, words, label, SWISS8, CENTRE, PALE_GREEN)


def _draw_base(canvas: Canvas) -> None:
    top = HINGE.y + 12
    _draw_shell(canvas, Rect(0, top, CASE.width, CASE.bottom - top), 12)
    for y in range(top + 4, HINGE.bottom + 1, 2):
        canvas.across(4, y, CASE.width - 8, DARK)
    canvas.across(2, HINGE.bottom + 1, CASE.width - 5, SHEEN)
    keys = {cap.name: cap.area for cap in layout.KEYS}
    comma = keys[","]
    places = [(legend, keys[name]) for name, legend in _YELLOW_LEGENDS.items()]
    for legend, key in [*places, ("- Contrast +", comma.with_width(keys["."].right - comma.x))]:
        write(canvas, legend, Rect(key.x - 3, key.y - 9, key.width + 6, 8), SWISS8, CENTRE, YELLOW)
    psion = keys["psion"]
    arc = Rect(psion.x, psion.y - 6, psion.width, 12)
    canvas.rounded(arc, 5, YELLOW)
    canvas.rounded(arc.inset(-1).moved(0, 2), 5, BODY)


def _draw_hinge(canvas: Canvas) -> None:
    for x in (3, HINGE.right - 2):
        barrel = Rect(x, HINGE.y + 7, HINGE.x - 1, 11)
        canvas.rounded(barrel, 4, SHADOW)
        canvas.rounded(barrel.inset(1, 1), 3, DARK)
        canvas.fill(Rect(barrel.x + 3, barrel.y + 2, barrel.width - 6, 4), BODY)
        canvas.across(barrel.x + 4, barrel.y + 3, barrel.width - 8, SHEEN)
        canvas.down(barrel.x + barrel.width // 2, barrel.y, barrel.height, SHADOW)
    canvas.rounded(HINGE.inset(-1, -1), 4, SHADOW)
    canvas.rounded(HINGE, 3, SHEEN)
    canvas.rounded(Rect(HINGE.x + 1, HINGE.y + 1, HINGE.width - 1, HINGE.height - 1), 3, BEZEL)
