"""The dialogs that compare the players: the scores and the chart of the race."""

import math
from collections.abc import Sequence
from functools import partial

from psion_port.apps.farkle.commands import BOSS
from psion_port.apps.shared.table.race import Race
from psion_port.games.farkle.game import Game
from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import RIGHT, SWISS11, SWISS13, write, write_to_fit
from psion_port.ui.rows import PITCH, Picture, text_room


class Scores(Dialog):
    """This dialog shows the scores. Any key but the boss's closes it, and does nothing else."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._game = game
        # Nine rows at the usual pitch would not fit the screen.
        pitch = PITCH if len(names) < 9 else 14
        rows = [
            Picture(340, pitch, partial(self._draw_player, seat, name), f"{name}: {game.scores[seat]:,}")
            for seat, name in enumerate(names)
        ]
        goal = f"last round, {game.to_beat:,} to beat" if game.last_round else f"first to {game.limit:,}"
        super().__init__("scores", f"Scores: {goal}", rows)

    def claims(self, key: Key) -> bool:
        return key.chord not in BOSS.chords

    def press(self, key: Key) -> None:
        self.close()

    def _draw_player(self, seat: int, name: str, lcd: Lcd, row: Rect) -> None:
        points, limit = self._game.scores[seat], self._game.limit
        pointer, rest = text_room(row).split(11)
        label, rest = rest.split(148)
        bar, score = rest.split(116)
        if seat == self._game.current:
            write(lcd, "▶", pointer)
        write_to_fit(lcd, name, label, (SWISS13, SWISS11))
        write_to_fit(lcd, f"{points:,}", score, (SWISS13, SWISS11), RIGHT)
        bar = Rect(bar.x, bar.y + 2, bar.width, 8)
        lcd.fill(bar, GREY)
        lcd.fill(bar.with_width(bar.width * min(max(points, 0), limit) // limit), BLACK)


def race(game: Game) -> Race:
    rounds = game.sheet[-1].round + 1 if game.sheet else 1
    lines = [[(0.0, 0.0)] for _ in game.players]
    for round_, seat, points, _ in game.sheet:
        line = lines[seat]
        line += [(round_ / rounds, line[-1][1]), ((round_ + 1) / rounds, line[-1][1] + points)]
    # Only a last round makes the points beyond the limit count.
    top = max(game.limit, math.ceil(max(game.scores) / 1000) * 1000) if game.rules.last_round else game.limit
    return Race([[*line, (1.0, line[-1][1])] for line in lines], top)
