"""Draws the Yahtzee screen."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.coach import Option
from psion_port.games.yahtzee.game import Game, Move
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import dice, frames, hints
from psion_port.ui.font import CENTRE, FIGURES, PSION, RIGHT, SWISS8, SWISS11, SWISS13_BOLD, write

_PITCH = 15
_LEFT_CARD = Rect(3, 3, 110, 106)
_RIGHT_CARD = Rect(115, 3, 172, 106)
_SIDE = Rect(289, 3, 188, 106)
_TRAY = Rect(3, 111, 284, 46)
_TURN = Rect(289, 111, 188, 46)
_KEY_WIDTH = 15


class Scene(NamedTuple):
    game: Game
    hints: Sequence[int]
    # Best first. None with the coach off, and empty while it has nothing to say.
    advice: Sequence[Option] | None
    tumble: dice.Tumble | None


def draw(lcd: Lcd, scene: Scene) -> None:
    game, best = scene.game, scene.advice[0].move if scene.advice else None
    lcd.clear(GREY)
    frames.WINDOW.draw(lcd, SCREEN)
    for card, column, value_width in ((_LEFT_CARD, rules.LEFT, 28), (_RIGHT_CARD, rules.RIGHT, 46)):
        frames.PANEL.draw(lcd, card)
        for place, box in enumerate(column):
            _draw_box(lcd, _ruled_row(lcd, card, place), box, value_width, scene, best)
        lcd.down(card.right - value_width - 1, card.y, card.height)
    _draw_figure(
        lcd, _ruled_row(lcd, _LEFT_CARD, len(rules.LEFT)), "Bonus", str(game.rules.bonus(game.boxes))
    )
    frames.PANEL.draw(lcd, _SIDE)
    if scene.advice is None or game.over:
        _draw_totals(lcd, game)
    else:
        _draw_coach(lcd, game, scene.advice)
    frames.PANEL.draw(lcd, _TRAY)
    advised = game.hand.places_of(best.keep) if best else ()
    dice.draw_tray(lcd, _TRAY.inset(2, 1), game.hand.dice, game.hand.held, advised, scene.tumble)
    _draw_turn(lcd, scene)


def describe(move: Move) -> str:
    if move.box is not None:
        return rules.BOX_NAMES[move.box]
    return "Keep " + " ".join(map(str, move.keep)) if move.keep else "Roll all five"


def _ruled_row(lcd: Lcd, panel: Rect, place: int) -> Rect:
    """The inside of a row, after drawing the rule above it."""
    y = panel.y + place * _PITCH
    if place:
        lcd.across(panel.x, y, panel.width)
    return Rect(panel.x + 1, y + 1, panel.width - 2, _PITCH - 1)


def _draw_box(lcd: Lcd, row: Rect, box: int, value_width: int, scene: Scene, best: Move | None) -> None:
    points, letter = scene.game.boxes[box], rules.BOX_KEYS[box]
    key, rest = row.split(_KEY_WIDTH)
    name, value = rest.split(-value_width)
    advised, hinted = bool(best and best.box == box), box in scene.hints
    if points is None:
        lcd.fill(key, BLACK if hinted else GREY)
    lcd.down(key.right, row.y, row.height)
    write(
        lcd, letter.upper(), key.moved(0, 1)._replace(height=13), SWISS11, CENTRE, PAPER if hinted else BLACK
    )
    if advised:
        lcd.fill(name, BLACK)
    write(lcd, rules.BOX_NAMES[box], name.inset(4), shade=PAPER if advised else BLACK)
    if points is not None:
        write(lcd, str(points), value.inset(2), align=RIGHT)
    elif advised or hinted:
        write(lcd, "◆" if advised else "◀", value.inset(3))
    lcd.on_click(row, Key(letter))


def _draw_figure(lcd: Lcd, row: Rect, label: str, figure: str) -> None:
    write(lcd, label, row.inset(3))
    write(lcd, figure, row.inset(2), align=RIGHT)


def _subtotals(game: Game) -> list[tuple[str, str]]:
    deviation = rules.deviation(game.boxes)
    return [
        ("Left total", str(rules.subtotal(game.boxes, rules.LEFT))),
        ("Left deviation", f"{deviation:+}" if deviation else "0"),
        ("Right total", str(rules.subtotal(game.boxes, rules.RIGHT))),
    ]


def _draw_totals(lcd: Lcd, game: Game) -> None:
    for place, (label, figure) in enumerate(_subtotals(game)):
        _draw_figure(lcd, _ruled_row(lcd, _SIDE, place), label, figure)
    total = _ruled_row(lcd, _SIDE, 3)._replace(height=2 * _PITCH - 1)
    lcd.fill(total, BLACK)
    write(lcd, "Total", total.inset(3), SWISS13_BOLD, shade=PAPER)
    write(lcd, str(game.total), total.inset(3), FIGURES, RIGHT, PAPER)
    keys = _ruled_row(lcd, _SIDE, 5)
    if game.over:
        next_steps = ((f"{PSION}N New game", "psion-n"), (f"{PSION}V Review", "psion-v"))
        hints.draw(lcd, next_steps, keys.moved(0, 1).split(keys.width // 2))
    else:
        rolling = "1-5 keep   Enter roll   " * (game.hand.rolls < rules.ROLLS)
        write(lcd, f"{rolling}A-M score", keys.moved(0, 2), SWISS8, CENTRE)
    hints.draw(lcd, hints.MENU_AND_HELP, keys.moved(0, _PITCH - 1).split(keys.width // 2))


def _draw_coach(lcd: Lcd, game: Game, advice: Sequence[Option]) -> None:
    inside = _SIDE.inset(4, 2)
    lcd.on_click(_SIDE, Key("menu"))
    lines = [*_subtotals(game), ("Total", str(game.total))]
    for place, (label, figure) in enumerate(lines):
        write(lcd, label, inside.row(place, 11), SWISS11)
        write(lcd, figure, inside.row(place, 11), SWISS11, RIGHT)
    heading = Rect(inside.x, inside.y + 46, inside.width, 11)
    lcd.fill(heading.inset(-3, -1), BLACK)
    write(lcd, "Coach expects", heading, SWISS11, shade=PAPER)
    for place, (move, expected) in enumerate(advice[:4]):
        row = heading.moved(0, 13).row(place, 11)
        if place == 0:
            write(lcd, f"{expected:.1f}", heading, SWISS11, RIGHT, PAPER)
            write(lcd, "◆", row, SWISS11)
        write(lcd, describe(move), row.split(11)[1], SWISS11)
        write(lcd, f"-{advice[0].expected - expected:.2f}" if place else "best", row, SWISS11, RIGHT)


def _draw_turn(lcd: Lcd, scene: Scene) -> None:
    game = scene.game
    frames.PANEL.draw(lcd, _TURN)
    # The lower row lies wholly under a corner message, which would otherwise cut its letters in half.
    upper, lower = _TURN.inset(1, 1).row(0, 29), Rect(_TURN.x + 1, _TURN.y + 31, _TURN.width - 2, 14)
    lcd.across(_TURN.x, lower.y - 1, _TURN.width)
    write(
        lcd,
        "Game over" if game.over else f"Roll {game.hand.rolls} of {rules.ROLLS}",
        upper.inset(3),
        SWISS13_BOLD,
    )
    if game.hand.rolls < rules.ROLLS and not game.over:
        button = Rect(upper.right - 74, upper.y + 5, 70, 19)
        frames.BUTTON.draw(lcd, button)
        write(lcd, "Enter", button.inset(2, 3), align=CENTRE)
        lcd.on_click(upper, Key("enter"))
    elif not game.over:
        write(lcd, "Choose a box", upper.inset(3), SWISS11, RIGHT)
    _draw_figure(lcd, lower, "Points in hand", "" if scene.tumble else str(sum(game.hand.dice)))
