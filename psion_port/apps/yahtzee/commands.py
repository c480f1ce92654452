"""Yahtzee's commands. Those of the dice and the boxes serve a game, a drill or a question to the coach."""

from collections.abc import Callable, Sequence

from psion_port.apps.yahtzee.scene import Scene
from psion_port.games.yahtzee import rules
from psion_port.ui.commands import Action, Command, MenuCard, PadButton

# Returns what the screen shows, for the touch buttons to follow.
Shown = Callable[[], Scene | None]

ROLL = Command("roll", "Roll", chords=("enter",))
ALL_CARDS = Command("all-cards", "All cards", chords=("tab",), rule_above=True)
SUMMARY = Command("summary", "Summary", chords=("psion-v",))
STANDINGS = Command("standings", "Standings", chords=("psion-v",))
OPTIONS = Command("options", "Options", chords=("psion-o",))


def dice_card(shown: Shown, roll: Action, mark: Callable[[int], Action]) -> MenuCard:
    def buttons() -> list[PadButton | None]:
        scene = shown()
        return [_roll_button(scene), *_die_buttons(scene)] if scene else []

    commands = [ROLL.doing(roll)]
    for die in range(rules.DICE):
        key = str(die + 1)
        command = Command(f"keep-die-{key}", f"Mark die {key}", mark(die), (key,), "Mark or unmark a die")
        commands.append(command._replace(rule_above=die == 0))
    return MenuCard("Dice", commands, buttons)


def box_cards(shown: Shown, choose: Callable[[int], Action], filling_in: bool = False) -> list[MenuCard]:
    """Returns the Left and Right cards. A score card that is being filled in takes any box, used or not."""
    family = "Fill in a box" if filling_in else "Score in a category"

    def command(box: int) -> Command:
        name = rules.BOX_NAMES[box]
        return Command(name.lower().replace(" ", "-"), name, choose(box), (rules.BOX_KEYS[box],), family)

    def card(title: str, boxes: Sequence[int]) -> MenuCard:
        def buttons() -> list[PadButton]:
            scene = shown()
            return _box_buttons(scene, boxes, filling_in) if scene else []

        return MenuCard(title, [command(box) for box in boxes], buttons)

    return [card("Left", rules.LEFT), card("Right", rules.RIGHT)]


def _roll_button(scene: Scene) -> PadButton | None:
    left = rules.ROLLS - scene.game.hand.rolls
    return None if scene.game.over else PadButton("Roll", "main", value=f"{left} left", enabled=left > 0)


def _die_buttons(scene: Scene) -> list[PadButton]:
    hand, enabled = scene.game.hand, not scene.game.over
    dice = zip(hand.dice, hand.held, scene.advised_dice, strict=True)
    return [
        PadButton(f"Die {number}", "die", face=face, on=held, advised=advised, enabled=enabled)
        for number, (face, held, advised) in enumerate(dice, 1)
    ]


def _box_buttons(scene: Scene, boxes: Sequence[int], filling_in: bool) -> list[PadButton]:
    game = scene.game
    points, open_boxes = game.boxes, game.open_boxes
    if game.may_call:
        # The Yahtzee box may also lead to another Yahtzee.
        open_boxes = [box for box in boxes if points[box] is None or (box == rules.YAHTZEE and points[box])]
    return [
        PadButton(
            rules.BOX_NAMES[box],
            "box",
            value="" if points[box] is None else str(points[box]),
            on=box in scene.pointers,
            advised=box == scene.advised_box,
            enabled=filling_in or box in open_boxes,
        )
        for box in boxes
    ]
