"""The strip under a reviewed move, which has a bar for what each decision cost."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from psion_port.apps.shared.summary import Summary
from psion_port.games.game import G, M
from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd

# This is the least cost, in the figures that are shown, that fills the strip's height.
_FULL_BAR = 5


def draw(lcd: Lcd, area: Rect, summary: Summary[G, M], marked: int, go_to: Callable[[int], None]) -> None:
    """Draws the bars: black for the player under review, and grey for the others."""
    strip = Rect(area.x + 6, area.y + 3, area.width - 12, area.height - 13)
    decisions, kind = summary.review.decisions, summary.words.kind
    top = max(_FULL_BAR / kind.scale / kind.costly, *(each.gravity for each in decisions))
    edges = [strip.x + strip.width * place // len(decisions) for place in range(len(decisions) + 1)]
    lcd.across(strip.x, strip.bottom, strip.width)
    for place, (decision, (left, right)) in enumerate(zip(decisions, pairwise(edges), strict=True)):
        width = max(right - left - 1, 1)
        if summary.is_mistake(decision):
            height = round(decision.gravity / top * strip.height) or 1
            shade = BLACK if decision.seat == summary.seat else GREY
            lcd.fill(Rect(left, strip.bottom - height, width, height), shade)
        lcd.on_click(Rect(left, area.y, right - left, strip.height + 10), partial(go_to, place))
        if place == marked:
            for row in range(3):
                lcd.across(left + width // 2 - row, strip.bottom + 2 + row, 2 * row + 1)
