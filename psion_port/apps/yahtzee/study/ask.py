"""Ask the coach, for Yahtzee."""

from collections import Counter
from dataclasses import replace
from functools import partial

from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import fixed_button
from psion_port.apps.yahtzee import commands
from psion_port.apps.yahtzee.scene import Scene
from psion_port.apps.yahtzee.study.rival import Rival, rival_dialog
from psion_port.files.offers import counted
from psion_port.games import Refused
from psion_port.games.seats import Player
from psion_port.games.yahtzee import endgame, rules, study
from psion_port.games.yahtzee.game import NONE_HELD, Game, Hand, Move
from psion_port.games.yahtzee.rules import Card, Rules
from psion_port.machine.dice import Dice, blanks
from psion_port.machine.keys import Key
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.dialog import form
from psion_port.ui.fields import DigitField
from psion_port.ui.font import SWISS11
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.readout import Readout
from psion_port.ui.rows import Rule, Text

_WHICH_ROLL = Command("which-roll", "Which roll", chords=("tab",))
_RIVAL = Command("rival", "Rival", chords=("r",), button=fixed_button("Rival", "action"))
_PLAYERS = Player("You"), Player("Your rival")


class _Points(DigitField):
    """This field knows whether its figure was typed, or is still the one that it offered."""

    was_typed = False

    def press(self, key: Key) -> bool:
        self.was_typed |= bool(key.text)
        return super().press(key)

    def set(self, value: str) -> None:
        self.was_typed = True
        super().set(value)


class YahtzeeAsk(Ask[Game, Move, Rules]):
    most_dice = rules.DICE
    hints = Hint("A-M Fill a box", "a", "Tap a box"), hint_for(_WHICH_ROLL), hint_for(_RIVAL)

    def __init__(self, desk: Desk[Game, Move, Rules]) -> None:
        super().__init__(desk, _waiting(Card()))
        self._rival: Rival | None = None
        # The rival has had a turn since their card was typed in.
        self._rival_is_stale = False

    def sketch(self) -> Game:
        alone = self._alone
        if self._rival is None or self._rival_is_stale:
            return alone
        both = replace(alone, cards=(alone.card, self._rival.card(alone.rules)), players=_PLAYERS)
        return both if endgame.has_begun(both) else alone

    def readouts(self) -> list[Readout]:
        return self.subject.readouts(self._alone)

    @property
    def _alone(self) -> Game:
        """Returns the game as typed so far, without the rival."""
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

    def play(self, game: Game, move: Move) -> None:
        super().play(self._alone, move)

    def wait_after(self, played: Game) -> None:
        self.waiting = played
        if played.over:
            self.waiting, self._rival = _waiting(Card()), None
            self.desk.notices.inform(f"That fills the card, with {counted(played.total, 'point')}")
        elif played.hand.rolls == 1 and self._rival and self._rival.open_boxes and not self._rival_is_stale:
            self._rival_is_stale = True
            self.desk.notices.inform("After your rival's turn, give their card again")

    def table_cards(self) -> list[MenuCard]:
        def roll_button() -> PadButton:
            return PadButton(f"Roll {self.waiting.hand.rolls}", "action", value=f"of {rules.ROLLS}")

        turn = [
            _WHICH_ROLL.doing(self._next_roll, roll_button),
            _RIVAL.doing(self._ask_rival),
            Command("clear-the-card", "Clear the card", self._clear, ("psion-n",)),
        ]
        boxes = commands.box_cards(
            lambda: Scene(self.sketch(), advised=self.best),
            lambda box: partial(self._ask_points, box),
            filling_in=True,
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
        self.waiting, self.typed, self._rival = _waiting(Card()), (), None
        self.desk.changed()

    def _ask_rival(self) -> None:
        def take(rival: Rival | None) -> None:
            self._rival, self._rival_is_stale = rival, False
            if rival and len(self.sketch().players) == 1:
                self.desk.notices.inform("The rival counts once you two have 4 boxes open in all")
            self.desk.refresh()

        self.desk.stage.show(rival_dialog(self._rival, self.desk.rules, take))

    def _ask_points(self, box: int) -> None:
        game = self._alone
        # The dialog offers what the box would hold with this hand, if the hand may go there.
        scored = game.rules.scored(game.card, box, game.hand.dice) if box in game.open_boxes else None
        offered = (scored or game.card).boxes[box]
        if offered and box == rules.YAHTZEE:
            offered += game.card.extra
        field = _Points("Points", "" if offered is None else str(offered), 4)

        def accept() -> None:
            field.select_all()
            points = None if field.value.lower() in ("", "open") else number(field.value, "Points")
            if scored and points == offered and not field.was_typed:
                self.play(game, Move(box))
            else:
                self._write_in(game, box, points)
            self.desk.refresh()

        # In a terminal an empty line accepts what is offered, so it cannot empty the box.
        how = 'Type "open"' if self.desk.stage.shell.in_words else "Leave it empty"
        notes = [f"{how} if the box is open."]
        if scored:
            key = "Confirm" if self.desk.machine.lcd.touch else "Enter"
            notes = [f"{key} scores these dice here.", "Or type the points of an earlier turn."]
        if box == rules.YAHTZEE and game.rules.extra_points:
            notes.append(f"Add {game.rules.extra_points} for each extra Yahtzee.")
        rows = [field, Rule(), *(Text(note, font=SWISS11) for note in notes)]
        self.desk.stage.show(form("box", rules.BOX_NAMES[box], rows, accept))

    def _write_in(self, game: Game, box: int, points: int | None) -> None:
        """Changes a box by hand, and leaves the dice as they are."""
        card, each_extra = self.waiting.card, game.rules.extra_points
        if box == rules.YAHTZEE and each_extra:
            # Extra Yahtzees are typed in with the first, as 150 or 250.
            extra = 0
            if points and points % each_extra == game.rules.yahtzee:
                points, extra = game.rules.yahtzee, points - game.rules.yahtzee
            card = card._replace(extra=extra)
        # Any hand will do to check the one box.
        study.position(game.rules, Card().with_box(box, points).boxes, (1,) * rules.DICE, 1)
        self.waiting = replace(self.waiting, cards=(card.with_box(box, points),))


def _waiting(card: Card, rolls: int = 1) -> Game:
    """Returns a game that waits for all five dice."""
    return Game(Hand(blanks(rules.DICE), rolls=rolls), (card,))
