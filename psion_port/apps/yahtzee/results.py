"""The dialogs that look back: the high scores and the review."""

import math
from functools import partial

from psion_port.apps.yahtzee import review
from psion_port.apps.yahtzee.review import Mistake, Review, Verdict
from psion_port.apps.yahtzee.save import TABLE_SIZE, HighScore
from psion_port.apps.yahtzee.view import describe
from psion_port.games.yahtzee import rules
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import dice
from psion_port.ui.chart import Chart
from psion_port.ui.dialog import Button, Dialog
from psion_port.ui.font import LEFT, RIGHT, SWISS8, SWISS11, write
from psion_port.ui.rows import PITCH, Columns, Picture, Rule

_WIDTH = 452
_COLUMNS = (("Turn", 0), ("Roll", 26), ("Dice", 50), ("You chose", 132), ("Better was", 270))


def high_scores(scores: tuple[HighScore, ...]) -> Dialog:
    cells = [(score.name, str(score.points), "  ◆ coached" * score.coached) for score in scores]
    cells += [("-", "-", "")] * (TABLE_SIZE - len(scores))
    mark_width = 82 if any(score.coached for score in scores) else 4
    rows = [
        Columns((f"{place}.", 22, LEFT), (name, 122, LEFT), (points, 44, RIGHT), (mark, mark_width, LEFT))
        for place, (name, points, mark) in enumerate(cells, 1)
    ]
    return Dialog("scores", "High scores", rows, [Button("enter", "Continue")])


def game_review(notes: Review, boxes: rules.Boxes) -> Dialog:
    summary = partial(_draw_summary, review.verdict(notes, boxes), review.expectations(notes, boxes))
    rows = [
        Picture(_WIDTH, 4 * PITCH + 2, summary),
        Rule(),
        Picture(_WIDTH, 56, partial(_draw_worst, notes.worst)),
    ]
    return Dialog("review", "Review of choices and luck (Esc closes)", rows)


def _draw_summary(verdict: Verdict, expectations: list[float], lcd: Lcd, box: Rect) -> None:
    sums, picture = box.split(200)
    lines = (
        ("Perfect play averages", f"{verdict.par / 10:.1f}"),
        ("Lost to choices", f"{-verdict.lost / 10:.1f}"),
        ("Gained by luck" if verdict.luck >= 0 else "Lost to luck", f"{verdict.luck / 10:+.1f}"),
        ("Your score", f"{verdict.score / 10:.1f}"),
    )
    for place, (label, figure) in enumerate(lines):
        row = sums.row(place, PITCH).moved(0, 2 if place == 3 else -1)
        write(lcd, label, row)
        write(lcd, figure, row, align=RIGHT)
    lcd.across(sums.x, sums.y + 3 * PITCH, sums.width)
    picture = picture.split(12)[1]
    low, high = math.floor(min(expectations) / 50) * 50, math.floor(max(expectations) / 50 + 1) * 50
    chart = Chart(lcd, picture.moved(0, -2)._replace(height=56), (low, (low + high) // 2, high))
    chart.draw_line(
        [(turn / (len(expectations) - 1), value) for turn, value in enumerate(expectations)], True
    )
    write(
        lcd,
        "Expected final score, turn by turn",
        Rect(picture.x, box.y + 52, picture.width, 8),
        SWISS8,
        RIGHT,
    )


def _draw_worst(worst: tuple[Mistake, ...], lcd: Lcd, box: Rect) -> None:
    if not worst:
        write(lcd, "Every choice was the best one. Well played!", box)
        return
    headings = box.row(0, SWISS8.height)
    for heading, x in _COLUMNS:
        write(lcd, heading, headings.split(x)[1], SWISS8)
    write(lcd, "Cost", headings, SWISS8, RIGHT)
    for place, mistake in enumerate(worst):
        row = box.moved(0, 9).row(place, PITCH)
        texts = (str(mistake.turn), str(mistake.rolls), "", describe(mistake.made), describe(mistake.better))
        for text, (_, x) in zip(texts, _COLUMNS, strict=True):
            write(lcd, text, row.split(x)[1], SWISS11)
        dice.draw_small(lcd, mistake.dice, row.x + _COLUMNS[2][1], row.y + 1)
        write(lcd, f"{mistake.cost / review.COST_UNITS:.2f}", row, SWISS11, RIGHT)
