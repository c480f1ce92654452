"""What a box's key does with real dice: it calls a turn, or scores a hand after checking for a slip."""

from functools import partial

from psion_port.apps.shared.match import Match
from psion_port.apps.shared.table.real_dice import RealDice
from psion_port.apps.shared.table.score_sheet import Entry
from psion_port.apps.shared.table.scorekeeper import Scorekeeper
from psion_port.apps.yahtzee.board import YahtzeeBoard
from psion_port.apps.yahtzee.coaching import YahtzeeAdvice
from psion_port.apps.yahtzee.score_cards import CARDS
from psion_port.games import Refused
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game, Move
from psion_port.machine.dice import FACES, Dice, spell
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import as_dice
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.rows import Rule, Text

_NEW_HAND = Command("new-hand", "Digits are a new hand", chords=("space",))


class RealTurns:
    def __init__(
        self,
        match: Match[Game, Move, YahtzeeAdvice],
        board: YahtzeeBoard,
        real_dice: RealDice[Game],
        keeper: Scorekeeper[Game],
    ) -> None:
        self._match, self._board, self._real_dice, self._keeper = match, board, real_dice, keeper
        self.new_hand = _NEW_HAND.doing(match.guarded(self._take_meant_hand))

    @property
    def warning(self) -> str:
        """Returns a short line about digits that look more like faces than marks, or else nothing."""
        digits = self._real_dice.extra_digits
        if (meant := self._meant_hand) and not self._marks_every_die:
            return f"Meant {as_dice(meant)}? {_NEW_HAND.legend}"
        is_odd = "6" in digits or len(set(digits)) < len(digits)
        return "Digits mark now. Del undoes it" if is_odd else ""

    def choose_box(self, box: int) -> None:
        game = self._match.saved.game
        if game.may_call and box == rules.YAHTZEE and game.boxes[box] and game.rules.extra_points:
            self._ask_for_extra_yahtzee()
        elif game.may_call:
            self._keeper.call(CARDS.in_box(game, Entry(game.current), box))
        elif (meant := self._meant_hand) and not (self._marks_every_die and game.gain(box)):
            self._ask_which_hand(meant, box)
        else:
            self._board.ask_score(box)

    @property
    def _marks_every_die(self) -> bool:
        """Says whether the digits are those of each die in turn, which are more often marks than a hand."""
        return self._real_dice.extra_digits == "12345"

    @property
    def _meant_hand(self) -> Dice:
        """Returns the whole hand that the last digits would make, if they make another than is shown."""
        extra, throw = tuple(map(int, self._real_dice.extra_digits)), self._real_dice.last_throw
        if not (extra and throw):
            return ()
        waiting, faces = throw
        # After keeping 6 6, all five may have been typed where three were wanted.
        with_kept = len(self._real_dice.without_kept(waiting, faces + extra)) == len(faces)
        hand = faces + extra if with_kept else extra[-rules.DICE :]
        is_another = sorted(hand) != sorted(self._match.saved.game.hand.dice)
        return hand if len(hand) == rules.DICE and is_another else ()

    def _take_meant_hand(self) -> None:
        if not (hand := self._meant_hand):
            raise Refused("Type a whole hand of five first")
        if len(self._real_dice.extra_digits) < rules.DICE:
            self._real_dice.drop_throw()
            self._real_dice.type_faces(hand)
        else:
            self._retype_turn(hand)

    def _retype_turn(self, hand: Dice) -> None:
        """Makes this the turn's only throw, since nobody has said which dice were kept on the way to it."""
        game = self._match.saved.game
        while game.history and (game.hand.rolls > 1 or not game.wanted):
            game = game.history.last[0]
        self._real_dice.show(game.with_typed(hand))

    def _ask_which_hand(self, meant: Dice, box: int) -> None:
        def score_meant() -> None:
            self._take_meant_hand()
            self._score(box)

        shown = self._match.saved.game.hand.dice
        lines = (
            f"The dice show {spell(shown)}, but you typed {spell(meant)}.",
            f"Score {spell(meant)} instead?",
        )
        buttons = [
            Button("n", "No", partial(self._score, box), id="no"),
            Button("y", "Yes", score_meant, id="yes"),
        ]
        self._match.show(Dialog("confirm", "Which dice?", list(map(Text, lines)), buttons))

    def _score(self, box: int) -> None:
        self._real_dice.forget_extra_digits()
        self._board.ask_score(box)

    def _ask_for_extra_yahtzee(self) -> None:
        """Asks for its face, since that decides which boxes may take it."""
        faces = [
            Button(str(face), rules.BOX_NAMES[face - 1], partial(self._retype_turn, (face,) * rules.DICE))
            for face in FACES
        ]
        hints = Hints(*(Hint(f"{each.key} {each.label}", each.key, each.label) for each in faces))
        rows = [Text("Five of which face? Then choose its box."), Rule(), hints]
        self._match.show(Dialog("extra", "Another Yahtzee!", rows, shortcuts=faces))
