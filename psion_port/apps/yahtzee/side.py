"""Draws the panel beside the card: the totals, the standings, the coach, and the hints or the tutor."""

from psion_port.apps.shared import standings
from psion_port.apps.yahtzee import words
from psion_port.apps.yahtzee.commands import ALL_CARDS
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game
from psion_port.machine.canvas import BLACK, PAPER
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
    write,
    write_to_fit,
)

_PANEL = Rect(289, 3, 188, 106)
_INSIDE = _PANEL.inset(4, 2)
_PITCH = 15
_LINE = SWISS11.height
# Where the foot of a crowded panel starts.
_TIGHT_FOOT = _PANEL.bottom - 23


def draw(lcd: Lcd, scene: Scene) -> None:
    frames.PANEL.draw(lcd, _PANEL)
    game, coached = scene.game, scene.coached and not scene.game.over and not scene.game.player.computer
    if len(game.players) > 1:
        _draw_table(lcd, scene, coached)
    elif coached:
        figures = _figures(game)
        _draw_pair(lcd, _INSIDE.row(0, _LINE), figures[0], figures[2])
        _draw_pair(lcd, _INSIDE.row(1, _LINE), figures[1], ("Total", str(game.total)))
        _draw_coach(lcd, scene, _INSIDE.y + 2 * _LINE + 1)
    else:
        _draw_totals(lcd, game)
    roomy = len(game.players) == 1 and not coached
    top = _PANEL.y + 5 * _PITCH if roomy else _TIGHT_FOOT
    lcd.across(_PANEL.x, top, _PANEL.width)
    _draw_foot(lcd, scene, Rect(_PANEL.x + 1, top + 1, _PANEL.width - 2, _PANEL.bottom - top - 2), roomy)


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


def _draw_table(lcd: Lcd, scene: Scene, coached: bool) -> None:
    game = scene.game
    banner = ruled_row(lcd, _PANEL, 0)
    lcd.fill(banner.with_height(_PITCH), BLACK)
    title = standings.lead(game) if game.over else f"{game.player.name} to play"
    write_to_fit(lcd, title, banner.inset(3), (SWISS13_BOLD, SWISS13, SWISS11, SWISS8), shade=PAPER)
    body = _INSIDE.moved(0, _PITCH)
    _draw_pair(lcd, body.row(0, _LINE), _figures(game)[1], ("Total", str(game.total)))
    if coached:
        write_to_fit(lcd, standings.lead(game), body.row(1, 10), (SWISS8,))
        _draw_coach(lcd, scene, body.y + 20)
    else:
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
        if seat in leaders and (len(leaders) < count or game.over):
            write(lcd, "wins" if game.over else "leads", score.inset(2), SWISS8)
        write(lcd, str(game.scores[seat]), score, font, RIGHT)


def _draw_coach(lcd: Lcd, scene: Scene, top: int) -> None:
    heading = Rect(_INSIDE.x, top + 1, _INSIDE.width, _LINE)
    lcd.fill(heading.inset(-3, -1).with_height(_LINE + 1), BLACK)
    write(lcd, "Coach expects", heading, SWISS11, shade=PAPER)
    rows = heading.moved(0, _LINE + 1)
    for place, (move, expected) in enumerate(scene.advice[: (_TIGHT_FOOT - rows.y) // _LINE]):
        row = rows.row(place, _LINE)
        if place == 0:
            write(lcd, f"{expected:.1f}", heading, SWISS11, RIGHT, PAPER)
            write(lcd, "◆", row, SWISS11)
        write(lcd, words.describe(move, scene.game), row.split(11)[1], SWISS11)
        write(lcd, f"-{scene.advice[0].expected - expected:.2f}" if place else "best", row, SWISS11, RIGHT)


def _draw_foot(lcd: Lcd, scene: Scene, foot: Rect, roomy: bool) -> None:
    game = scene.game
    font, pitch, margin = (SWISS11, 14, 1) if roomy else (SWISS8, 10, 0)
    upper, lower = (foot.moved(0, margin).row(place, pitch) for place in range(2))
    if remark := scene.lesson or scene.computer:
        lcd.fill(foot.inset(margin, margin), BLACK)
        rows = foot.centre(foot.width - 6, 22 if remark[1] else _LINE).moved(0, 1)
        for place, line in enumerate(remark):
            write_to_fit(lcd, line, rows.row(place, _LINE), (SWISS11, SWISS8), shade=PAPER)
        return
    if game.over:
        hints.draw(lcd, scene.next_steps, upper.split(upper.width // 2), font)
    elif not lcd.touch:
        rolling = "1-5 mark   Enter roll   " if game.hand.rolls < rules.ROLLS else ""
        write(lcd, f"{rolling}A-M score", upper.moved(0, margin), SWISS8, CENTRE)
    others = [*hints.MENU_AND_HELP]
    if len(game.players) > 1:
        others.insert(0, hints.hint_for(ALL_CARDS, "Cards"))
    width = lower.width // len(others)
    cells = [Rect(lower.x + place * width, lower.y, width, lower.height) for place in range(len(others))]
    hints.draw(lcd, others, cells, font)
