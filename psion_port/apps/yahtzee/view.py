"""Draws the Yahtzee screen: the card, the dice and the roll. `side.py` has the panel beside the card."""

from functools import cache
from typing import NamedTuple

from psion_port.apps.shared import face_keys
from psion_port.apps.yahtzee import side
from psion_port.apps.yahtzee.commands import ROLL
from psion_port.apps.yahtzee.scene import Scene
from psion_port.apps.yahtzee.side import draw_figure, ruled_row
from psion_port.games.yahtzee import rules
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import dice, frames, hints
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, SWISS13_BOLD, write, write_to_fit

_LEFT_CARD = Rect(3, 3, 110, 106)
_RIGHT_CARD = Rect(115, 3, 172, 106)
_TRAY = Rect(3, 111, 284, 46)
_TURN = Rect(289, 111, 188, 46)
CAPTION_WIDTH = _TURN.width - 8
_KEY_WIDTH = 15
_KEYS = [Key(letter) for letter in rules.BOX_KEYS]


def draw(lcd: Lcd, scene: Scene) -> None:
    draw_position(lcd, scene)
    side.draw(lcd, scene)
    _draw_turn(lcd, scene)


def draw_position(lcd: Lcd, scene: Scene) -> None:
    """Draws the card and the dice."""
    game = scene.game
    lcd.clear(GREY)
    frames.WINDOW.draw(lcd, SCREEN)
    for card, column, value_width in ((_LEFT_CARD, rules.LEFT, 28), (_RIGHT_CARD, rules.RIGHT, 46)):
        frames.PANEL.draw(lcd, card)
        for place, box in enumerate(column):
            _draw_box(lcd, _cells(ruled_row(lcd, card, place), value_width), box, scene)
        lcd.down(card.right - value_width - 1, card.y, card.height)
    draw_figure(lcd, ruled_row(lcd, _LEFT_CARD, len(rules.LEFT)), "Bonus", str(game.rules.bonus(game.boxes)))
    frames.PANEL.draw(lcd, _TRAY)
    dice.draw_tray(lcd, _TRAY.inset(2, 1), game.hand.dice, game.hand.held, scene.advised_dice, scene.tumble)


class _Cells(NamedTuple):
    """These are the parts of a box's row, and the room for each piece of text."""

    key: Rect
    name: Rect
    letter: Rect
    label: Rect
    points: Rect
    # Where a sign goes while the box is open, and once it is used.
    in_value: Rect
    in_name: Rect
    # With the rules around it. Of two boxes, the lower has the rule between them.
    target: Rect


@cache
def _cells(row: Rect, value_width: int) -> _Cells:
    key, rest = row.split(_KEY_WIDTH)
    name, value = rest.split(-value_width)
    letter = key.moved(0, 1).with_height(13)
    return _Cells(
        key, name, letter, name.inset(4), value.inset(2), value.inset(3), name.inset(3), row.inset(-1, -1)
    )


def _draw_box(lcd: Lcd, cells: _Cells, box: int, scene: Scene) -> None:
    card, key = scene.game.card, _KEYS[box]
    points, advised, pointed = card.boxes[box], box == scene.advised_box, box in scene.pointers
    ink = PAPER if advised else BLACK
    if points is None or pointed:
        lcd.fill(cells.key, BLACK if pointed else GREY)
    lcd.down(cells.name.x, cells.name.y, cells.name.height)
    write(lcd, key.name.upper(), cells.letter, SWISS11, CENTRE, PAPER if pointed else BLACK)
    if advised:
        lcd.fill(cells.name, BLACK)
    write(lcd, rules.BOX_NAMES[box], cells.label, shade=ink)
    sign = "◆" if advised else "◀" if pointed else ""
    if points is None:
        write(lcd, sign, cells.in_value)
    else:
        write(lcd, str(points), cells.points, align=RIGHT)
        write(lcd, sign, cells.in_name, align=RIGHT, shade=ink)
    if box == rules.YAHTZEE and card.extra:
        write(lcd, f"+{card.extra}", cells.in_name.moved(0, 1).with_height(13), SWISS11, RIGHT, ink)
    lcd.on_click(cells.target, key)


def _draw_turn(lcd: Lcd, scene: Scene) -> None:
    game = scene.game
    frames.PANEL.draw(lcd, _TURN)
    # The lower row lies wholly under a corner message, which would otherwise cut its letters in half.
    upper, lower = _TURN.inset(1, 1).row(0, 29), Rect(_TURN.x + 1, _TURN.y + 31, _TURN.width - 2, 14)
    lcd.across(_TURN.x, lower.y - 1, _TURN.width)
    heading = upper.inset(3).with_height(19) if scene.caption else upper.inset(3)
    write(
        lcd, "Game over" if game.over else f"Roll {game.hand.rolls} of {rules.ROLLS}", heading, SWISS13_BOLD
    )
    write_to_fit(
        lcd, scene.caption, Rect(heading.x, heading.bottom + 1, heading.width, SWISS8.height), (SWISS8,)
    )
    if game.real and not (scene.news or scene.computer):
        lower, erase = lower.split(face_keys.WIDTH + 8)
        hints.draw(lcd, [hints.hint_for(face_keys.ERASE, "Erase")], [erase])
    if game.real and game.wanted:
        write(lcd, "Type 1 die" if game.wanted == 1 else f"Type {game.wanted} dice", heading, align=RIGHT)
        face_keys.draw(lcd, lower)
        return
    button = Rect(upper.right - 74, upper.y + (0 if scene.caption else 5), 70, 19)
    if game.over:
        step = scene.next_steps[0]
        frames.BUTTON.draw(lcd, button)
        write(lcd, step.touch_words, button.inset(2, 3), SWISS11, CENTRE)
        lcd.on_click(upper, Key.from_chord(step.chord))
    elif scene.computer:
        frames.BUTTON.draw(lcd, button)
        write(lcd, "Hurry" if lcd.touch else "Space hurries", button.inset(2, 3), SWISS8, CENTRE)
        lcd.on_click(upper, Key("space"))
    elif game.hand.rolls < rules.ROLLS:
        frames.BUTTON.draw(lcd, button)
        write(lcd, "Roll" if lcd.touch else ROLL.legend, button.inset(2, 3), align=CENTRE)
        lcd.on_click(upper, ROLL.key)
    else:
        for place, line in enumerate(("Choose a", "category")):
            write(lcd, line, upper.inset(3, 3).row(place, 12), SWISS11, RIGHT)
    if scene.news:
        lcd.fill(lower, BLACK)
        write(lcd, scene.news, lower.inset(2), SWISS11, CENTRE, PAPER)
    else:
        label = "In hand" if game.real else "Points in hand"
        draw_figure(lcd, lower, label, "" if scene.tumble else str(sum(game.hand.dice)))
