"""Draws the coach's moves and the tutor's verdict, each with its reason, in the panel beside the card."""

from psion_port.apps.shared import why
from psion_port.apps.shared.coaching import Verdict
from psion_port.apps.yahtzee import words
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games.reason import Reason, percent
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, as_dice, write, write_to_fit

_LINE = SWISS11.height
_HEADING = _LINE + 1
_MOST_MOVES = 3


def has_something(scene: Scene) -> bool:
    """Says whether the panel is given over to the coach or the tutor."""
    return is_coached(scene) or scene.verdict is not None


def draw(lcd: Lcd, scene: Scene, area: Rect) -> None:
    if is_coached(scene):
        _draw_coach(lcd, scene, area)
    elif scene.verdict:
        _draw_tutor(lcd, scene.verdict, area)


def is_coached(scene: Scene) -> bool:
    game = scene.game
    return scene.coached and not (game.over or game.wanted or game.player.computer)


def _draw_coach(lcd: Lcd, scene: Scene, area: Rect) -> None:
    advice = scene.advice
    if advice is None:
        _draw_heading(lcd, area, "Coach expects", "")
        return
    if advice.wins:
        body = _draw_heading(lcd, area, "Chance of winning", percent(advice.wins[advice.best], 1))
    else:
        body = _draw_heading(lcd, area, "Coach expects", KIND.figure(advice.values[advice.best]))
    moves = list(advice.values)[: min(_lines_to_spare(body, advice.reason), _MOST_MOVES)]
    for place, move in enumerate(moves):
        mark, row = body.row(place, _LINE).split(11)
        write(lcd, "" if place else "◆", mark, SWISS11)
        write(lcd, words.describe(move, scene.game), row, SWISS11)
        write(lcd, KIND.gap_figure(advice, move), row, SWISS11, RIGHT)
    why.draw(lcd, advice.reason, _below(body, len(moves) * _LINE))


def _draw_tutor(lcd: Lcd, verdict: Verdict, area: Rect) -> None:
    body = _draw_heading(lcd, area, f"Tutor: {verdict.headline}", "")
    if _lines_to_spare(body, verdict.reason):
        write_to_fit(
            lcd, verdict.better or f"You had {as_dice(verdict.dice)}", body.row(0, _LINE), (SWISS11,)
        )
        body = _below(body, _LINE)
    why.draw(lcd, verdict.reason, body)
    # In large type, over new dice, the reason alone would read as advice.
    lcd.reason = f"The last move: {verdict.headline} {verdict.reason.sentence}"


def _lines_to_spare(body: Rect, reason: Reason) -> int:
    """Returns the lines that are left for moves. The reason comes first, since it names the best move too."""
    return max((body.height - why.height(reason, body.width)) // _LINE, 0)


def _draw_heading(lcd: Lcd, area: Rect, words: str, figure: str) -> Rect:
    """Draws a black bar across the top of an area, and returns the rest of the area."""
    lcd.fill(area.inset(-3).with_height(_HEADING), BLACK)
    line = area.row(0, _LINE).moved(0, 1)
    write_to_fit(lcd, words, line, (SWISS11, SWISS8), shade=PAPER)
    write(lcd, figure, line, SWISS11, RIGHT, PAPER)
    return _below(area, _HEADING + 1)


def _below(area: Rect, height: int) -> Rect:
    return area.moved(0, height).with_height(area.height - height)
