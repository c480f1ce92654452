"""The parts that Study's screens are drawn from."""

from collections.abc import Callable, Sequence

from psion_port.apps.shared import why
from psion_port.apps.study.screen import BACK
from psion_port.apps.study.subject import Subject
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.kind import Advice
from psion_port.games.reason import Habit, percent
from psion_port.games.record import CALLED, DAILY, PRACTICE, REAL
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import frames, hints
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.font import (
    CENTRE,
    RIGHT,
    SWISS8,
    SWISS11,
    SWISS13,
    SWISS13_BOLD,
    Font,
    write,
    write_to_fit,
)
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.layer import Layer

BACK_HINT = hint_for(BACK)
_TITLE_HEIGHT, _FOOT_HEIGHT = 19, 18
_FEWEST_MOVES, _GAP_ABOVE_REASON = 2, 1
_LINE = 12
_SPOKEN_OPTIONS = 3
_LABEL_WORDS = {REAL: "real dice", CALLED: "called turns"}
# A game that has the first of these labels always has the second, which then goes without saying.
_IMPLIED_LABELS = {PRACTICE: DAILY, CALLED: REAL}


def spell_labels(labels: Sequence[str], cut_short: bool) -> list[str]:
    """Returns the words that tell a game from a plain one."""
    implied = {_IMPLIED_LABELS.get(label) for label in labels}
    words = [_LABEL_WORDS.get(label, label) for label in labels if label not in implied]
    return words + ["cut short"] * cut_short


def draw_window(lcd: Lcd, title: str, aside: str, foot: Sequence[Hint], window: Rect = SCREEN) -> Rect:
    """Draws a screen's frame, and returns the room between the title and the hints."""
    frames.WINDOW.draw(lcd, window)
    inside = window.inset(8)
    heading = inside.row(0, _TITLE_HEIGHT).moved(0, 1)
    write(lcd, aside, heading, SWISS11, RIGHT)
    write_to_fit(lcd, title, heading.split(-SWISS11.width(aside) - 8)[0], (SWISS13_BOLD, SWISS13, SWISS11))
    lcd.across(window.x, _TITLE_HEIGHT, window.width)
    bottom = window.bottom - _FOOT_HEIGHT
    lcd.across(inside.x, bottom - 1, inside.width, GREY)
    draw_hints(lcd, foot, Rect(inside.x, bottom, inside.width, 15), SWISS11)
    return Rect(inside.x, _TITLE_HEIGHT + 3, inside.width, bottom - _TITLE_HEIGHT - 5)


def draw_hints(lcd: Lcd, row: Sequence[Hint], area: Rect, font: Font = SWISS8) -> None:
    """Draws hints spread evenly along one line."""
    widths = [font.width((lcd.touch and hint.touch_words) or hint.words) for hint in row]
    gap, x, cells = (area.width - sum(widths)) // len(row), area.x, []
    for width in widths:
        cells.append(Rect(x, area.y, width + gap, area.height))
        x += width + gap
    hints.draw(lcd, row, cells, font)


def draw_buttons(lcd: Lcd, row: Sequence[Hint], area: Rect) -> None:
    width = area.width // len(row)
    for place, hint in enumerate(row):
        face = Rect(area.x + place * width, area.y, width, area.height).inset(2)
        frames.BUTTON.draw(lcd, face)
        write(lcd, hint.touch_words if lcd.touch else hint.words, face, SWISS11, CENTRE)
        lcd.on_click(face, Key.from_chord(hint.chord))


def draw_figures(lcd: Lcd, figures: Sequence[tuple[str, str]], area: Rect, pitch: int, font: Font) -> None:
    for place, (label, figure) in enumerate(figures):
        row = area.row(place, pitch)
        write(lcd, figure, row, font, RIGHT)
        write_to_fit(lcd, label, row.split(-font.width(figure) - 4)[0], (font, SWISS8))


def draw_note(lcd: Lcd, subject: Subject[G, M, R], heading: str, text: str) -> None:
    """Draws a note in the panel of the moves, while there are none to show."""
    _draw_heading(lcd, subject.heading_area, heading, "")
    body = subject.moves_area.moved(0, 1)
    for place, line in enumerate(SWISS11.wrap(text, body.width)[: body.height // _LINE]):
        write(lcd, line, body.row(place, _LINE), SWISS11)


def draw_moves(
    lcd: Lcd, subject: Subject[G, M, R], game: G, heading: str, advice: Advice[M], made: M | None = None
) -> None:
    """Draws the ranked moves and the reason. The move that was made has a line however far down it ranks."""
    kind = subject.kind
    worth = "estimate" if kind.is_estimate(game) else subject.value_word
    figure = f"{worth} {kind.figure(advice.values[advice.best])}"
    if advice.wins:
        figure = f"win {percent(advice.wins[advice.best], 1)}"
    _draw_heading(lcd, subject.heading_area, heading, figure)
    body, pitch = subject.moves_area, SWISS11.height
    # The reason has first call on the room.
    room = body.height - why.height(advice.reason, body.width) - _GAP_ABOVE_REASON
    shown = list(advice.values)[: max(room // pitch, _FEWEST_MOVES)]
    if made and made not in shown:
        shown[-1] = made
    for place, move in enumerate(shown):
        row = body.row(place, pitch)
        mark, rest = row.split(10)
        words, cost = subject.describe(move, game), kind.gap_figure(advice, move)
        if move == made:
            lcd.fill(row.inset(-2).moved(0, -1), GREY)
            spare = rest.split(SWISS11.width(words) + 5)[1].split(-SWISS11.width(cost))[0]
            if spare.width >= SWISS8.width("played"):
                write(lcd, "played", spare, SWISS8)
        write(lcd, "◆" if place == 0 else "▶" if move == made else "", mark, SWISS11)
        write(lcd, words, rest, SWISS11)
        write(lcd, cost, rest, SWISS11, RIGHT)
    used = len(shown) * pitch + _GAP_ABOVE_REASON
    why.draw(lcd, advice.reason, body.moved(0, used).with_height(body.height - used))


def tell_moves(subject: Subject[G, M, R], game: G, advice: Advice[M]) -> list[str]:
    kind, (best, *others) = subject.kind, list(advice.values)[:_SPOKEN_OPTIONS]
    worth = f"{subject.value_name} {kind.figure(advice.values[best])}"
    if advice.wins:
        worth = f"Chance of winning {percent(advice.wins[best], 1)}"
    estimate = ", an estimate" if kind.is_estimate(game) else ""
    sentences = [f"Best: {subject.describe(best, game)}. {worth}{estimate}. {advice.reason.sentence}"]
    for move in others:
        gap = kind.gap_figure(advice, move)
        standing = f"costs {gap.removeprefix('-')}" if gap.startswith("-") else f"is {gap}"
        sentences.append(f"{subject.describe(move, game)} {standing}.")
    return sentences


def why_command(
    show: Callable[[Layer], None], advice: Advice[M] | None, habit: Habit | None = None
) -> Command:
    """Returns the command that shows the figures behind the reason on the screen."""

    def run() -> None:
        if advice is None:
            raise Refused("There is no move to explain here")
        show(why.dialog("The coach's reason", advice.reason, habit))

    return why.WHY.doing(run, lambda: PadButton("Why", "action", enabled=advice is not None))


def _draw_heading(lcd: Lcd, heading: Rect, left: str, right: str) -> None:
    lcd.fill(heading, BLACK)
    words = heading.inset(3)
    write(lcd, right, words, SWISS11, RIGHT, PAPER)
    write_to_fit(lcd, left, words.split(-SWISS11.width(right) - 4)[0], (SWISS11, SWISS8), shade=PAPER)
