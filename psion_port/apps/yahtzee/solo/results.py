"""The dialogs that look back: the high scores and the summary."""

from collections.abc import Callable, Sequence
from functools import partial

from psion_port.apps.shared.commands import EVERY_MOVE, button_for
from psion_port.apps.shared.saved import COACH, TUTOR, UNDO
from psion_port.apps.shared.summary import HEIGHT, Summary, SummaryWords
from psion_port.apps.shared.table.sheet_screen import SheetScreen
from psion_port.apps.yahtzee import words
from psion_port.apps.yahtzee.commands import ALL_CARDS
from psion_port.apps.yahtzee.save import LISTED_SCORES, HighScore
from psion_port.apps.yahtzee.score_cards import CARDS
from psion_port.games.review import Review
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.buttons import Button
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import LEFT, RIGHT, SWISS13
from psion_port.ui.layer import Layer
from psion_port.ui.rows import PITCH, Columns, Picture, Row

_WIDTH = 448
_WORDS = SummaryWords(
    KIND,
    words.describe,
    value_name="Expected final score",
    start_name="Perfect play averages",
    roll=lambda game: game.hand.rolls,
    good_luck="Gained by luck",
    bad_luck="Lost to luck",
    result="Your score",
    played="You chose",
)
_MARKS = {COACH: "coached", TUTOR: "tutored", UNDO: "undo"}


def high_scores(scores: tuple[HighScore, ...], tip: Sequence[Row] = ()) -> Dialog:
    """Returns the list. A newcomer's tip takes the place of its last row, which is still empty."""
    cells = [(score.name, str(score.points), _marks(score)) for score in scores]
    cells += [("-", "-", "")] * (LISTED_SCORES - len(scores) - len(tip))
    marks_width = max(SWISS13.width(marks) for _, _, marks in cells) + 4
    rows = [
        Columns((f"{place}.", 22, LEFT), (name, 122, LEFT), (points, 44, RIGHT), (marks, marks_width, LEFT))
        for place, (name, points, marks) in enumerate(cells, 1)
    ]
    for row in rows[len(scores) :]:
        row.words = "" if scores or row is not rows[0] else "None yet"
    return Dialog("scores", "High scores", [*rows, *tip], [Button("enter", "Continue")])


def summary_dialog(
    game: Game, review: Review[Game, Move], show: Callable[[Layer], None], moves: Button | None, touch: bool
) -> Dialog:
    """Returns the summary. `moves` leads to the review, which a game with no record does not have."""
    summary = Summary(_WORDS, game, review)

    def paint(lcd: Lcd, area: Rect) -> None:
        summary.draw(lcd, area)
        # The title's words take clicks.
        left, right = area.moved(0, -2 * PITCH).row(0, 2 * PITCH).split(area.width * 3 // 7)
        lcd.on_click(left, ALL_CARDS.key)
        if moves:
            lcd.on_click(right.split(right.width // 2)[0], EVERY_MOVE.key)

    spoken = " ".join(summary.spell_sums() + summary.spell_worst())
    card = button_for(ALL_CARDS.doing(partial(show, SheetScreen(CARDS, game))), "Card")._replace(
        stays_open=True
    )
    to_review = f"{EVERY_MOVE.legend}: review moves, " if moves else ""
    title = "Summary" if touch else f"Summary ({ALL_CARDS.legend}: the card, {to_review}Esc: close)"
    shortcuts = [card, moves] if moves else [card]
    return Dialog("review", title, [Picture(_WIDTH, HEIGHT, paint, spoken)], shortcuts=shortcuts)


def _marks(score: HighScore) -> str:
    marks = ", ".join(word for mark, word in _MARKS.items() if mark in score.marks)
    return f"  ◆ {marks}" if marks else ""
