"""The dialogs that look back: the high scores and the review."""

import math
from collections.abc import Callable
from functools import partial

from psion_port.apps.shared import mistakes
from psion_port.apps.shared.commands import EVERY_MOVE, button_for
from psion_port.apps.shared.saved import COACH, TUTOR, UNDO
from psion_port.apps.yahtzee import review, words
from psion_port.apps.yahtzee.commands import ALL_CARDS
from psion_port.apps.yahtzee.review import Mistake, Review, Verdict
from psion_port.apps.yahtzee.save import LISTED_SCORES, HighScore
from psion_port.apps.yahtzee.score_cards import ScoreCards
from psion_port.games.yahtzee.game import Game, Hand
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import dice
from psion_port.ui.chart import Chart
from psion_port.ui.dialog import Button, Dialog
from psion_port.ui.font import LEFT, RIGHT, SWISS8, SWISS13, as_dice, write
from psion_port.ui.layer import Layer
from psion_port.ui.rows import PITCH, Columns, Picture, Rule

_WIDTH = 452
_COLUMNS = {"Turn": 0, "Roll": 26, "Dice": 50, "You chose": 132, "Better was": 270}
_MARKS = {COACH: "coached", TUTOR: "tutored", UNDO: "undo"}


def high_scores(scores: tuple[HighScore, ...]) -> Dialog:
    cells = [(score.name, str(score.points), _marks(score)) for score in scores]
    cells += [("-", "-", "")] * (LISTED_SCORES - len(scores))
    marks_width = max(SWISS13.width(marks) for _, _, marks in cells) + 4
    rows = [
        Columns((f"{place}.", 22, LEFT), (name, 122, LEFT), (points, 44, RIGHT), (marks, marks_width, LEFT))
        for place, (name, points, marks) in enumerate(cells, 1)
    ]
    for row in rows[len(scores) :]:
        row.words = "" if scores or row is not rows[0] else "None yet"
    return Dialog("scores", "High scores", rows, [Button("enter", "Continue")])


def game_review(
    notes: Review, game: Game, show: Callable[[Layer], None], moves: Button, touch: bool
) -> Dialog:
    verdict = review.verdict(notes, game)
    summary = partial(_draw_summary, verdict, review.expectations(notes, game))
    sums = " ".join(f"{label}: {figure}." for label, figure in _sums(verdict))
    rows = [
        Picture(_WIDTH, 4 * PITCH + 2, summary, sums),
        Rule(),
        Picture(_WIDTH, 56, partial(_draw_worst, notes.worst), " ".join(map(_spelled, notes.worst))),
    ]
    card = button_for(ALL_CARDS.doing(partial(show, ScoreCards(game))), "Card")
    title = (
        "Review"
        if touch
        else f"Review ({ALL_CARDS.legend}: the card, {EVERY_MOVE.legend}: every move, Esc: close)"
    )
    return Dialog("review", title, rows, shortcuts=[card, moves])


def _marks(score: HighScore) -> str:
    marks = ", ".join(word for mark, word in _MARKS.items() if mark in score.marks)
    return f"  ◆ {marks}" if marks else ""


def _sums(verdict: Verdict) -> list[tuple[str, str]]:
    return [
        ("Perfect play averages", f"{verdict.par / 10:.1f}"),
        ("Lost to choices", f"{-verdict.lost / 10:.1f}"),
        ("Gained by luck" if verdict.luck >= 0 else "Lost to luck", f"{verdict.luck / 10:+.1f}"),
        ("Your score", f"{verdict.score / 10:.1f}"),
    ]


def _moves(mistake: Mistake) -> tuple[str, str]:
    position = Game(Hand(mistake.dice))
    return words.describe(mistake.made, position), words.describe(mistake.better, position)


def _cost(mistake: Mistake) -> str:
    return f"{mistake.cost / review.COST_UNITS:.2f}"


def _spelled(mistake: Mistake) -> str:
    made, better = _moves(mistake)
    place = f"Turn {mistake.turn}, roll {mistake.rolls}, with {as_dice(mistake.dice)}"
    return f"{place}: {made} cost {_cost(mistake)}. Better was {better}."


def _draw_summary(verdict: Verdict, expectations: list[float], lcd: Lcd, area: Rect) -> None:
    sums, picture = area.split(200)
    card, moves = area.moved(0, -2 * PITCH).row(0, 2 * PITCH).split(area.width * 3 // 7)
    lcd.on_click(card, ALL_CARDS.key)
    lcd.on_click(moves.split(moves.width // 2)[0], EVERY_MOVE.key)
    for place, (label, figure) in enumerate(_sums(verdict)):
        row = sums.row(place, PITCH).moved(0, 2 if place == 3 else -1)
        write(lcd, label, row)
        write(lcd, figure, row, align=RIGHT)
    lcd.across(sums.x, sums.y + 3 * PITCH, sums.width)
    picture = picture.split(12)[1]
    low, high = math.floor(min(expectations) / 50) * 50, math.floor(max(expectations) / 50 + 1) * 50
    chart = Chart(lcd, picture.moved(0, -2).with_height(56), (low, (low + high) // 2, high))
    chart.draw_line(
        [(turn / (len(expectations) - 1), value) for turn, value in enumerate(expectations)], True
    )
    caption = Rect(picture.x, area.y + 52, picture.width, SWISS8.height)
    write(lcd, "Expected final score, turn by turn", caption, SWISS8, RIGHT)


def _draw_worst(worst: tuple[Mistake, ...], lcd: Lcd, area: Rect) -> None:
    if not worst:
        write(lcd, "Every choice was the best one. Well played!", area)
        return
    lines = [(str(each.turn), str(each.rolls), "", *_moves(each), _cost(each)) for each in worst]
    for row, mistake in zip(mistakes.draw(lcd, area, _COLUMNS, lines, PITCH), worst, strict=True):
        dice.draw_small(lcd, mistake.dice, row.x + _COLUMNS["Dice"], row.y + 1)
