"""Ask the coach, for Yahtzee."""

from functools import partial

from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.desk import Desk
from psion_port.apps.yahtzee import commands
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games import Refused
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee import study as positions
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.rules import Rules
from psion_port.machine.keys import Key
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.dialog import form
from psion_port.ui.fields import DigitField
from psion_port.ui.font import SWISS11
from psion_port.ui.hints import Hint
from psion_port.ui.rows import Rule, Text


class YahtzeeAsk(Ask[Game, Move, Rules]):
    most_dice = rules.DICE
    hints = Hint("A-M Fill a box", "a", "Tap a box to fill it"), Hint("Tab Which roll", "tab", "Which roll")

    def __init__(self, desk: Desk[Game, Move, Rules]) -> None:
        super().__init__(desk)
        self._card, self._rolls = rules.Card(), 1

    def position(self) -> Game:
        if missing := rules.DICE - len(self.dice):
            what = f"{missing} more" if self.dice else "the five dice, and fill in the boxes that are used"
            raise Refused(f"Type {what}")
        return positions.position(self.desk.rules, self._card.boxes, self.dice, self._rolls)

    def sketch(self) -> Game:
        dice = self.dice + (0,) * (rules.DICE - len(self.dice))
        return Game(Hand(dice, rolls=self._rolls), (self._card,), rules=self.desk.rules)

    def follow(self, game: Game, move: Move) -> None:
        self.dice, self._rolls = move.keep, self._rolls + 1
        if move.box is not None:
            card = game.rules.scored(self._card, move.box, game.hand.dice)
            self._card, self._rolls = rules.Card() if card.full else rules.Card(card.boxes), 1
            if card.full:
                self.desk.notices.inform(f"That fills the card, with {game.rules.total(card)} points")

    def table_cards(self) -> list[MenuCard]:
        turn = [
            Command("which-roll", "Which roll", self._next_roll, ("tab",)),
            Command("clear-the-card", "Clear the card", self._clear, ("psion-n",)),
        ]
        boxes = commands.box_cards(
            lambda: Scene(self.sketch()), lambda box: partial(self._ask_points, box), filling_in=True
        )
        return [MenuCard("Card", turn), *boxes]

    def pad(self) -> list[PadButton]:
        roll = PadButton("Which roll", "action", Key("tab"), value=f"{self._rolls} of {rules.ROLLS}")
        return [roll, *super().pad()]

    def _next_roll(self) -> None:
        self._rolls = self._rolls % rules.ROLLS + 1
        self.desk.notices.say(f"Roll {self._rolls} of {rules.ROLLS}.")
        self.desk.changed()

    def _clear(self) -> None:
        self.dice, self._card, self._rolls = (), rules.Card(), 1
        self.desk.changed()

    def _ask_points(self, box: int) -> None:
        points = self._card.boxes[box]
        entry = DigitField("Points", "" if points is None else str(points), 4)

        def accept() -> None:
            entry.selected = True
            typed = number(entry.value, "Points") if entry.value else None
            # Any hand will do to check the one box.
            positions.position(self.desk.rules, rules.Card().with_box(box, typed).boxes, (1,) * rules.DICE, 1)
            self._card = self._card.with_box(box, typed)
            self.desk.refresh()

        rows = [entry, Rule(), Text("Leave it empty if the box is open", font=SWISS11)]
        self.desk.stage.show(form("box", rules.BOX_NAMES[box], rows, accept))
