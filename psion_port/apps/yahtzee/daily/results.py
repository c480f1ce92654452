"""How a daily game went: its dialog, and the line that goes with its link."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from psion_port.apps.yahtzee.daily.save import Saved
from psion_port.files.offers import counted
from psion_port.games.review import review_game
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND
from psion_port.ui.buttons import Button
from psion_port.ui.dialog import Dialog, shortcut_hints
from psion_port.ui.font import LEFT, RIGHT
from psion_port.ui.rows import Columns, Row, Rule


class Judgement(NamedTuple):
    par: int
    lost: float


class Result(NamedTuple):
    day: date
    counts: bool
    score: int
    # There is no judgement without the coach's data, or without the game's record.
    judgement: Judgement | None = None


def judge(game: Game, day: date) -> Slices[Judgement]:
    par = yield from daily.par(day)
    review = yield from review_game(KIND, game)
    return Judgement(par, review.lost[0])


def dialog(saved: Saved, result: Result, buttons: Sequence[Button], *unlisted: Button) -> Dialog:
    figures = [("Your score", str(result.score))]
    if result.judgement:
        figures.append(("Par: the coach, with the same dice", str(result.judgement.par)))
        figures.append(("Lost to choices", f"{result.judgement.lost:.1f}"))
    if result.counts:
        figures.append(("Streak", counted(saved.streak(result.day), "day")))
    else:
        figures.append(("The try that counted", str(dict(saved.scores).get(result.day, "none"))))
    foot = shortcut_hints(buttons)
    width = max(foot.width, 300)
    rows: list[Row] = [Columns((label, width - 70, LEFT), (figure, 70, RIGHT)) for label, figure in figures]
    title = f"{'Daily game' if result.counts else 'Practice'} of {result.day}"
    return Dialog("daily", title, [*rows, Rule(), foot], shortcuts=[*buttons, *unlisted])


def line(saved: Saved, result: Result) -> str:
    against = ""
    if result.judgement:
        against = f" (par {result.judgement.par}), {result.judgement.lost:.1f} lost to choices"
    standing = f"streak {saved.streak(result.day)}" if result.counts else "practice"
    return f"Psion Yahtzee {result.day}: {result.score}{against}, {standing}"
