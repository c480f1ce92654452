"""Ask the coach, for Yahtzee."""

from collections import Counter
from dataclasses import replace
from functools import partial

from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.desk import Desk
from psion_port.apps.yahtzee import commands
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games import Refused
from psion_port.games.yahtzee import rules, study
from psion_port.games.yahtzee.game import NONE_HELD, Game, Hand, Move
from psion_port.games.yahtzee.rules import Card, Rules
from psion_port.machine.dice import Dice, blanks
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.dialog import form
from psion_port.ui.fields import DigitField
from psion_port.ui.font import SWISS11
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.rows import Rule, Text

_WHICH_ROLL = Command("which-roll", "Which roll", chords=("tab",))


class YahtzeeAsk(Ask[Game, Move, Rules]):
    most_dice = rules.DICE
    hints = Hint("A-M Fill a box", "a", "Tap a box to fill it"), hint_for(_WHICH_ROLL)

    def __init__(self, desk: Desk[Game, Move, Rules]) -> None:
        super().__init__(desk, _waiting(Card()))

    def sketch(self) -> Game:
        rule_set, card = self.desk.rules, self.waiting.card
        cards = (card if rule_set.extra_points else Card(card.boxes),)
        return replace(self.waiting, rules=rule_set, cards=cards).with_typed(self.typed)

    def position(self) -> Game:
        game = self.sketch()
        if game.wanted == rules.DICE:
            also = "" if game.filled else ", and fill in the boxes that are used"
            raise Refused(f"Type the five dice{also}")
        if game.wanted:
            otherwise = ", or all five" if game.hand.kept and not self.typed else ""
            raise Refused(f"Type {game.wanted} more{otherwise}")
        study.position(game.rules, game.boxes, game.hand.dice, game.hand.rolls)
        return game.keep(NONE_HELD)

    def type_another_throw(self, faces: Dice) -> None:
        """Starts the hand again, unless what is being typed turns out to be the whole hand, kept dice too."""
        kept, whole = self.waiting.hand.kept, self.typed + faces
        still_to_come = (Counter(kept) - Counter(whole)).total()
        self._free_the_dice()
        self.typed = whole if len(whole) + still_to_come <= rules.DICE else faces

    def erase(self) -> None:
        if not self.typed:
            self.typed = self.waiting.hand.kept
            self._free_the_dice()
        super().erase()

    def wait_after(self, played: Game) -> None:
        self.waiting = _waiting(Card()) if played.over else played
        if played.over:
            self.desk.notices.inform(f"That fills the card, with {played.total} points")

    def table_cards(self) -> list[MenuCard]:
        def roll_button() -> PadButton:
            return PadButton("Which roll", "action", value=f"{self.waiting.hand.rolls} of {rules.ROLLS}")

        turn = [
            _WHICH_ROLL.doing(self._next_roll, roll_button),
            Command("clear-the-card", "Clear the card", self._clear, ("psion-n",)),
        ]
        boxes = commands.box_cards(
            lambda: Scene(self.sketch()), lambda box: partial(self._ask_points, box), filling_in=True
        )
        return [MenuCard("Card", turn), *boxes]

    def _free_the_dice(self) -> None:
        self.waiting = _waiting(self.waiting.card, self.waiting.hand.rolls)

    def _next_roll(self) -> None:
        rolls = self.waiting.hand.rolls % rules.ROLLS + 1
        self.waiting = replace(self.waiting, hand=self.waiting.hand._replace(rolls=rolls))
        self.desk.notices.say(f"Roll {rolls} of {rules.ROLLS}.")
        self.desk.changed()

    def _clear(self) -> None:
        self.waiting, self.typed = _waiting(Card()), ()
        self.desk.changed()

    def _ask_points(self, box: int) -> None:
        game = self.sketch()
        # The dialog offers what the box would hold with this hand, if the hand may go there.
        scored = game.rules.scored(game.card, box, game.hand.dice) if box in game.open_boxes else None
        offered = (scored or game.card).boxes[box]
        entry = DigitField("Points", "" if offered is None else str(offered), 4)

        def accept() -> None:
            entry.selected = True
            points = None if entry.value.lower() in ("", "open") else number(entry.value, "Points")
            if scored and points == offered:
                self.play(game, Move(box))
            else:
                self._write_in(game, box, points)
            self.desk.refresh()

        # In a terminal an empty line accepts what is offered, so it cannot empty the box.
        how = 'Type "open"' if self.desk.stage.shell.in_words else "Leave it empty"
        rows = [entry, Rule(), Text(f"{how} if the box is open", font=SWISS11)]
        self.desk.stage.show(form("box", rules.BOX_NAMES[box], rows, accept))

    def _write_in(self, game: Game, box: int, points: int | None) -> None:
        """Changes a box by hand. Filling an open one ends the turn, and only a first roll's dice stay."""
        # Any hand will do to check the one box.
        study.position(game.rules, Card().with_box(box, points).boxes, (1,) * rules.DICE, 1)
        card = self.waiting.card.with_box(box, points)
        if game.boxes[box] is None and points is not None and game.hand.rolls > 1:
            self.waiting, self.typed = _waiting(card), ()
        else:
            self.waiting = replace(self.waiting, cards=(card,))


def _waiting(card: Card, rolls: int = 1) -> Game:
    """Returns a game that waits for all five dice."""
    return Game(Hand(blanks(rules.DICE), rolls=rolls), (card,))
