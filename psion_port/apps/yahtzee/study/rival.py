"""A rival's Yahtzee card, as far as Ask the coach needs it to play the last turns for the win."""

import re
from collections.abc import Callable
from typing import NamedTuple

from psion_port.apps.study.ask import number
from psion_port.games import Refused
from psion_port.games.yahtzee.rules import BOX_KEYS, BOX_NAMES, BOXES, LEFT, YAHTZEE, Card, Rules
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import Choice, DigitField, TextField
from psion_port.ui.font import SWISS11
from psion_port.ui.rows import Rule, Text

_BOXES_WIDTH = 230
_NOTES = (
    "Give boxes by name or by letter. For no rival, leave the total empty.",
    "The left column matters only while their bonus is in reach.",
)


class Rival(NamedTuple):
    score: int
    open_boxes: tuple[int, ...] = ()
    # These two decide what else the open boxes could earn.
    left_column: int = 0
    has_yahtzee: bool = False

    def card(self, rules: Rules) -> Card:
        """Returns a card with this total and these prospects. How its points are spread is made up."""
        card = Card(tuple(None if box in self.open_boxes else 0 for box in BOXES))
        if used_left := [box for box in LEFT if box not in self.open_boxes]:
            card = card.with_box(used_left[0], self.left_column)
        if self.has_yahtzee:
            card = card.with_box(YAHTZEE, rules.yahtzee)
        return card._replace(extra=self.score - rules.total(card))


def rival_dialog(rival: Rival | None, rules: Rules, take: Callable[[Rival | None], None]) -> Dialog:
    shown = rival or Rival(0)
    score = DigitField("Their total", str(rival.score) if rival else "", 4, id="total")
    letters = " ".join(BOX_KEYS[box].upper() for box in shown.open_boxes)
    boxes = TextField("Their open boxes", letters, 50, id="boxes")
    boxes.value_width = _BOXES_WIDTH
    left = DigitField("Their left column", str(shown.left_column or ""), 3, id="left-column")
    yahtzee = Choice("They have a Yahtzee", ["No", "Yes"], shown.has_yahtzee, id="has-yahtzee")

    def accept() -> None:
        if score.value.lower() in ("", "none"):
            take(None)
            return
        points, left_points = number(score.value, "The total"), number(left.value, "The left column")
        typed = Rival(points, _boxes_in(boxes.value), left_points, bool(yahtzee.index))
        if typed.has_yahtzee and YAHTZEE in typed.open_boxes:
            raise Refused("Their Yahtzee box cannot be both open and scored")
        if typed.card(rules).extra < 0:
            raise Refused(f"Their total must be at least {points - typed.card(rules).extra}")
        take(typed)

    notes = [Text(line, font=SWISS11) for line in _NOTES]
    return form("rival", "Your rival's card", [score, boxes, left, yahtzee, Rule(), *notes], accept)


def _boxes_in(text: str) -> tuple[int, ...]:
    """Returns the boxes that are given by name or by letter."""
    text, boxes = text.lower().replace("none", ""), set()
    for box, name in enumerate(BOX_NAMES):
        if name.lower() in text:
            boxes.add(box)
            text = text.replace(name.lower(), "")
    letters = re.findall(r"[^\s,;]", text)
    if not set(letters) <= set(BOX_KEYS):
        raise Refused("Give each open box by its whole name, or its letter")
    return tuple(sorted(boxes.union(map(BOX_KEYS.index, letters))))
