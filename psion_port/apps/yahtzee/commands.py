"""The keys and touch buttons of the dice and the boxes, for a game, a drill or a question to the coach."""

from collections.abc import Callable
from functools import partial

from psion_port.apps.yahtzee.scene import Scene
from psion_port.games.yahtzee import rules
from psion_port.ui.commands import Action, Card, Command, PadButton

# What the screen shows when a button is drawn.
Shown = Callable[[], Scene | None]


def dice_card(shown: Shown, roll: Action, mark: Callable[[int], Action]) -> Card:
    def roll_button() -> PadButton | None:
        if not (scene := shown()) or scene.game.over:
            return None
        left = rules.ROLLS - scene.game.hand.rolls
        return PadButton("Roll", "main", value=f"{left} left", enabled=left > 0)

    def die_button(die: int) -> PadButton | None:
        if not (scene := shown()):
            return None
        (dice, held, _), advised = scene.game.hand, scene.advised_dice[die]
        return PadButton(
            f"Die {die + 1}",
            "die",
            face=dice[die],
            on=held[die],
            advised=advised,
            enabled=not scene.game.over,
        )

    commands = [Command("Roll", roll, ("enter",), button=roll_button)]
    for die in range(rules.DICE):
        label, key, button = f"Mark die {die + 1}", str(die + 1), partial(die_button, die)
        commands.append(Command(label, mark(die), (key,), "Mark or unmark a die", die == 0, button=button))
    return Card("Dice", commands)


def box_cards(shown: Shown, choose: Callable[[int], Action], filling_in: bool = False) -> list[Card]:
    """A card that is being filled in takes any box, used or not."""

    def button(box: int) -> PadButton | None:
        if not (scene := shown()):
            return None
        points = scene.game.boxes[box]
        return PadButton(
            rules.BOX_NAMES[box],
            "box",
            value="" if points is None else str(points),
            on=box in scene.pointers,
            advised=box == scene.advised_box,
            enabled=filling_in or box in scene.game.open_boxes,
        )

    family = "Fill in a box" if filling_in else "Score in a category"
    commands = [
        Command(name, choose(box), (key,), family, button=partial(button, box))
        for box, (name, key) in enumerate(zip(rules.BOX_NAMES, rules.BOX_KEYS, strict=True))
    ]
    return [Card("Left", commands[: len(rules.LEFT)]), Card("Right", commands[len(rules.LEFT) :])]
