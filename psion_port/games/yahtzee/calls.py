"""What a turn can be worth when it is called, which gives its box and its points but not its dice."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement

from psion_port.games import Refused
from psion_port.games.game import Turn
from psion_port.games.yahtzee.rules import BOX_NAMES, BOXES, DICE, LEFT, YAHTZEE, Card, Rules
from psion_port.machine.dice import FACES


def possible_points(rules: Rules, card: Card, box: int) -> list[int]:
    """Returns all that a turn could score in this box, lowest first. It is empty for a box that is closed."""
    has_yahtzee = bool(card.boxes[YAHTZEE])
    if card.boxes[box] is not None:
        return [rules.yahtzee] if box == YAHTZEE and rules.repeats and has_yahtzee else []
    yahtzees = ((face,) * DICE for face in FACES)
    allowed = (hand for hand in yahtzees if box in rules.open_boxes(card.boxes, hand))
    jokers = {rules.points(box, hand, joker=True) for hand in allowed}
    extras = [rules.extra_points + points for points in sorted(jokers)]
    return [*_plain_points(rules, box), *(extras if has_yahtzee and rules.extra_points else ())]


def require_possible(rules: Rules, card: Card, box: int | None, points: int) -> int:
    """Returns the box if it can take these points, and otherwise refuses with what it can take."""
    if box is None or box not in BOXES:
        raise Refused("Choose a category, A to M")
    name, possible = BOX_NAMES[box], possible_points(rules, card, box)
    if points in possible:
        return box
    if not possible:
        raise Refused(f"{name} is already used")
    if rules.extra_points and points >= rules.extra_points and not card.boxes[YAHTZEE]:
        raise Refused(f"An extra {rules.extra_points} needs {rules.yahtzee} in Yahtzee first")
    if rules.extra_points and points - rules.extra_points in possible and None in card.boxes[: len(LEFT)]:
        raise Refused("An extra Yahtzee goes in its own left box first")
    raise Refused(f"{name} takes {spell(rules, card, box)}")


def spell(rules: Rules, card: Card, box: int) -> str:
    """Returns what an open box takes, as in "0 or 25", leaving out any extra for a Yahtzee."""
    *lower, most = _plain_points(rules, box) if card.boxes[box] is None else (rules.yahtzee,)
    if box in LEFT or len(lower) < 2:
        return f"{', '.join(map(str, lower))} or {most}".removeprefix(" or ")
    return f"{DICE} to {most}" if lower[0] else f"0, or {DICE} to {most}"


def with_points(rules: Rules, card: Card, box: int, points: int) -> Card:
    """Returns the card after a turn. No box takes as much as the extra, so larger points include that."""
    extra = rules.extra_points if points >= rules.extra_points else 0
    return Card(card.boxes, card.extra + extra).with_box(box, (card.boxes[box] or 0) + points - extra)


def card_of(rules: Rules, turns: Iterable[Turn]) -> Card:
    """Returns the card that one player's turns fill. It refuses turns that no game could have had."""
    card = Card()
    for turn in turns:
        card = with_points(rules, card, require_possible(rules, card, turn.box, turn.points), turn.points)
    return card


@lru_cache(32)
def _plain_points(rules: Rules, box: int) -> tuple[int, ...]:
    return tuple(sorted({rules.points(box, hand) for hand in combinations_with_replacement(FACES, DICE)}))
