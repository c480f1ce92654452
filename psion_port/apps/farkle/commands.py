"""Farkle's commands. Those of the dice serve a game or a drill."""

from collections.abc import Callable
from functools import partial

from psion_port.games.farkle import rules
from psion_port.games.farkle.game import Game
from psion_port.ui.commands import Action, Command, PadButton

ROLL = Command("roll", "Roll", chords=("enter", "r"))
SUBTRACT = Command("subtract", "Subtract", chords=("s",))
PASS = Command("pass", "Pass", chords=("p",))
CALL = Command("call", "Give the points", chords=("c",))
SCORES = Command("scores", "Scores", chords=("tab",))
RACE_CHART = Command("race-chart", "Race chart", chords=("psion-v",))
BOSS = Command("boss-screen", "Boss screen", chords=("b",), anywhere=True)


def picks(shown: Callable[[], Game | None], pick: Callable[[int], Action]) -> list[Command]:
    def button(die: int) -> PadButton | None:
        if not (game := shown()) or die >= len(game.dice):
            return None
        scores = game.thrown and game.rules.point_dice(game.dice)[die]
        return PadButton(f"Die {die + 1}", "die", face=game.dice[die], on=game.kept[die], enabled=scores)

    return [
        Command(
            f"pick-die-{die + 1}",
            f"Pick die {die + 1}",
            pick(die),
            (str(die + 1),),
            "Pick a die",
            button=partial(button, die),
        )
        for die in range(rules.DICE)
    ]
