"""How a daily game went: its dialog, and the line that goes with its link."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.apps.yahtzee.daily.save import DailyPlay, Saved
from psion_port.games.review import review_game
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.kind import KIND
from psion_port.ui.dialog import Button, Dialog, shortcut_hints
from psion_port.ui.font import LEFT, RIGHT
from psion_port.ui.rows import Columns, Row, Rule


class Verdict(NamedTuple):
    par: int
    lost: float


def judge(play: DailyPlay) -> Slices[Verdict]:
    assert play.game
    par = yield from daily.par(play.day)
    return Verdict(par, (yield from review_game(KIND, play.game)).lost[0])


def dialog(saved: Saved, score: int, verdict: Verdict | None, buttons: Sequence[Button]) -> Dialog:
    """Returns the dialog of a finished game. There is no verdict without the coach's data."""
    play, figures = saved.play, [("Your score", str(score))]
    if verdict:
        figures.append(("Par: the coach, with the same dice", str(verdict.par)))
        figures.append(("Lost to choices", f"{verdict.lost:.1f}"))
    if play.counts:
        figures.append(("Streak", _days(saved.streak(play.day))))
    else:
        figures.append(("The try that counted", str(dict(saved.scores).get(play.day, "none"))))
    foot = shortcut_hints(buttons)
    width = max(foot.width, 300)
    rows: list[Row] = [Columns((label, width - 70, LEFT), (figure, 70, RIGHT)) for label, figure in figures]
    title = f"{'Daily game' if play.counts else 'Practice'} of {play.day}"
    return Dialog("daily", title, [*rows, Rule(), foot], shortcuts=buttons)


def line(saved: Saved, score: int, verdict: Verdict | None) -> str:
    play = saved.play
    against = f" (par {verdict.par}), {verdict.lost:.1f} lost to choices" if verdict else ""
    standing = f"streak {saved.streak(play.day)}" if play.counts else "practice"
    return f"Psion Yahtzee {play.day}: {score}{against}, {standing}"


def _days(count: int) -> str:
    return "1 day" if count == 1 else f"{count:,} days"
