"""Draws the panel beside the card: the totals, the standings, the coach or the tutor, and the hints."""

from collections.abc import Sequence

from psion_port.apps.shared import standings
from psion_port.apps.shared.commands import UNDO
from psion_port.apps.yahtzee import coach_panel, words
from psion_port.apps.yahtzee.commands import ALL_CARDS
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games.yahtzee import endgame, rules
from psion_port.games.yahtzee.game import Game
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames, hints
from psion_port.ui.font import (
    CENTRE,
    FIGURES,
    RIGHT,
    SWISS8,
    SWISS11,
    SWISS13,
    SWISS13_BOLD,
    Font,
    spoken,
    write,
    write_to_fit,
)
from psion_port.ui.hints import Hint

_PANEL = Rect(289, 3, 188, 106)
_INSIDE = _PANEL.inset(4, 2)
_PITCH = 15
_OPPONENT_WIDTH = 112
_LINE = SWISS11.height
# Where the foot of a crowded panel starts.
_TIGHT_FOOT = _PANEL.bottom - 23
# Under the coach or the tutor it has one line.
_SLIM_FOOT = _PANEL.bottom - 10


def draw(lcd: Lcd, scene: Scene) -> None:
    frames.PANEL.draw(lcd, _PANEL)
    game, at_table = scene.game, len(scene.game.players) > 1
    advised = coach_panel.has_something(scene)
    if at_table:
        _draw_table(lcd, scene, advised)
    elif advised:
        left = f"{rules.subtotal(game.boxes, rules.LEFT)} ({words.deviation(game)})"
        _draw_pair(lcd, _INSIDE.row(0, _LINE), ("Left", left), ("Total", str(game.total)))
    else:
        _draw_totals(lcd, game)
    if advised:
        top = _INSIDE.y + _LINE + (_PITCH if at_table else 0)
        coach_panel.draw(lcd, scene, Rect(_INSIDE.x, top, _INSIDE.width, _SLIM_FOOT - top))
    top = _SLIM_FOOT if advised else _TIGHT_FOOT if at_table else _PANEL.y + 5 * _PITCH
    foot = Rect(_PANEL.x + 1, top + 1, _PANEL.width - 2, _PANEL.bottom - top - 2)
    if advised:
        _draw_slim_foot(lcd, scene, foot)
    else:
        lcd.across(_PANEL.x, top, _PANEL.width)
        _draw_foot(lcd, scene, foot, roomy=not at_table)


def ruled_row(lcd: Lcd, panel: Rect, place: int) -> Rect:
    """Draws the rule above a row, and returns the inside of the row."""
    y = panel.y + place * _PITCH
    if place:
        lcd.across(panel.x, y, panel.width)
    return Rect(panel.x + 1, y + 1, panel.width - 2, _PITCH - 1)


def draw_figure(lcd: Lcd, row: Rect, label: str, figure: str) -> None:
    write(lcd, label, row.inset(3))
    write(lcd, figure, row.inset(2), align=RIGHT)


def _figures(game: Game) -> list[tuple[str, str]]:
    return [
        ("Left total", str(rules.subtotal(game.boxes, rules.LEFT))),
        ("Left deviation", words.deviation(game)),
        ("Right total", str(rules.subtotal(game.boxes, rules.RIGHT) + game.card.extra)),
    ]


def _draw_totals(lcd: Lcd, game: Game) -> None:
    for place, (label, figure) in enumerate(_figures(game)):
        draw_figure(lcd, ruled_row(lcd, _PANEL, place), label, figure)
    total = ruled_row(lcd, _PANEL, 3).with_height(2 * _PITCH - 1)
    lcd.fill(total, BLACK)
    write(lcd, "Total", total.inset(3), SWISS13_BOLD, shade=PAPER)
    write(lcd, str(game.total), total.inset(3), FIGURES, RIGHT, PAPER)


def _draw_pair(lcd: Lcd, row: Rect, *figures: tuple[str, str]) -> None:
    left, right = row.split(row.width // 2)
    for cell, (label, figure) in zip((left.with_width(left.width - 7), right), figures, strict=True):
        write(lcd, label, cell.with_height(10), SWISS8)
        write(lcd, figure, cell, SWISS11, RIGHT)


def _draw_table(lcd: Lcd, scene: Scene, advised: bool) -> None:
    game = scene.game
    banner = ruled_row(lcd, _PANEL, 0)
    lcd.fill(banner.with_height(_PITCH), BLACK)
    title = standings.lead(game) if game.over else f"{game.player.name} to play"
    write_to_fit(lcd, title, banner.inset(3), (SWISS13_BOLD, SWISS13, SWISS11, SWISS8), shade=PAPER)
    body = _INSIDE.moved(0, _PITCH)
    label = (endgame.margin(game) or "Level on") if advised else "Total"
    _draw_pair(lcd, body.row(0, _LINE), _figures(game)[1], (label, str(game.total)))
    if not advised:
        lcd.across(_PANEL.x, body.y + _LINE, _PANEL.width)
        _draw_players(lcd, game, scene.level, body.moved(0, _LINE + 1))


def _draw_players(lcd: Lcd, game: Game, level: str, area: Rect) -> None:
    """Draws the players in their seats' order. Six fit only in the small face."""
    count = len(game.players)
    font, pitch = (SWISS11, min(55 // count, 14)) if count < 6 else (SWISS8, 9)
    leaders = standings.leaders(game)
    for seat, player in enumerate(game.players):
        pointer, row = area.moved(0, 1 if count < 5 else 0).row(seat, pitch).split(9)
        name, score = row.split(-60)
        if seat == game.current and not game.over:
            write(lcd, "▶", pointer, font)
        write_to_fit(lcd, player.name, name, (font, SWISS8))
        if player.computer:
            write_to_fit(lcd, level, name.split(font.width(player.name) + 3)[1], (SWISS8,))
        if seat in game.leavers:
            write(lcd, "left", score.inset(2), SWISS8)
        if seat in leaders and (len(leaders) < count or game.over):
            write(lcd, "wins" if game.over else "leads", score.inset(2), SWISS8)
        write(lcd, str(game.scores[seat]), score, font, RIGHT)


def _draw_slim_foot(lcd: Lcd, scene: Scene, foot: Rect) -> None:
    lcd.fill(foot, BLACK if scene.computer else GREY)
    if scene.computer:
        write(lcd, spoken(scene.computer[1]), foot.inset(3), SWISS8, shade=PAPER)
    elif scene.verdict and coach_panel.is_coached(scene):
        # The coach has the room, so the tutor's reason is left to the key.
        write_to_fit(lcd, scene.verdict.in_brief, foot.inset(3), (SWISS8,))
    elif scene.game.over:
        _draw_hints(lcd, scene.next_steps, foot, SWISS8)
    else:
        alone = len(scene.game.players) == 1
        keys, others = foot.split(0 if lcd.touch else 116 if alone else 56)
        if not lcd.touch:
            keys_now = "1-5 mark   A-M score" if alone else "A-M score"
            write(lcd, f"{UNDO.legend} undo" if scene.game.wanted else keys_now, keys.inset(3), SWISS8)
        _draw_hints(lcd, _other_hints(scene.game), others, SWISS8)


def _draw_foot(lcd: Lcd, scene: Scene, foot: Rect, roomy: bool) -> None:
    game = scene.game
    font, pitch, margin = (SWISS11, 14, 1) if roomy else (SWISS8, 10, 0)
    upper, lower = (foot.moved(0, margin).row(place, pitch) for place in range(2))
    if remark := scene.computer:
        lcd.fill(foot.inset(margin, margin), BLACK)
        rows = foot.centre(foot.width - 6, 22 if remark[1] else _LINE).moved(0, 1)
        for place, line in enumerate(remark):
            write_to_fit(lcd, line, rows.row(place, _LINE), (SWISS11, SWISS8), shade=PAPER)
        return
    if game.over:
        hints.draw(lcd, scene.next_steps, upper.split(upper.width // 2), font)
    elif game.real and game.wanted:
        by_keys = "1-6 type a die" + "   A-M just give points" * game.may_call
        by_touch = "Give the faces, or just touch a box" * game.may_call
        write(lcd, by_touch if lcd.touch else by_keys, upper.moved(0, margin), SWISS8, CENTRE)
    elif not lcd.touch:
        rolling = "1-5 mark   Enter roll   " if game.hand.rolls < rules.ROLLS else ""
        write(lcd, f"{rolling}A-M score", upper.moved(0, margin), SWISS8, CENTRE)
    if scene.opponent:
        hints.draw(lcd, [scene.opponent], [lower.with_width(_OPPONENT_WIDTH)], font)
        lower = lower.split(_OPPONENT_WIDTH)[1]
    undo = [hints.hint_for(UNDO)] * game.real
    _draw_hints(lcd, [*undo, *_other_hints(game)], lower, font)


def _other_hints(game: Game) -> list[Hint]:
    cards = [hints.hint_for(ALL_CARDS, "Cards")] if len(game.players) > 1 else []
    return [*cards, *hints.MENU_AND_HELP]


def _draw_hints(lcd: Lcd, row: Sequence[Hint], area: Rect, font: Font) -> None:
    width = area.width // len(row)
    hints.draw(lcd, row, [area.with_width(width).moved(place * width, 0) for place in range(len(row))], font)
