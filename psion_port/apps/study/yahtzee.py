"""Study for Yahtzee."""

from functools import partial
from operator import methodcaller

from psion_port.apps.study import deck, panels
from psion_port.apps.study.app import Study
from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.subject import Question, Subject
from psion_port.apps.yahtzee import commands, view, words
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games import Refused
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee import study as positions
from psion_port.games.yahtzee.coach import Option
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.log.pages import OPEN_PAGES
from psion_port.machine.dice import Dice, spell
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.dialog import form
from psion_port.ui.fields import DigitField
from psion_port.ui.font import SWISS8, SWISS11
from psion_port.ui.hints import Hint
from psion_port.ui.rows import Rule, Text
from psion_port.ui.sheet import Sheet

_FACTS = Rect(289, 3, 188, 28)


class YahtzeeSubject(Subject[Game]):
    kind, rule_sets = Game.kind, rules.RULE_SETS
    moves_area, aside_area = Rect(289, 33, 188, 76), Rect(289, 111, 188, 46)
    scale, unit = 1, ""
    value_name, value_word = "Expected score", "expects"
    start_name, lost_name = "Perfect play averages", "Points lost"
    has_bonus = True
    how_to_ask = "A to M fill in the boxes that are used, and Tab says which roll it is."

    def draw_position(self, lcd: Lcd, game: Game, best: Move | None = None) -> None:
        view.draw_position(lcd, Scene(game, advice=[Option(best, 0)] if best else ()))
        frames.PANEL.draw(lcd, _FACTS)
        inside = _FACTS.inset(4, 2)
        whose = game.player.name if len(game.players) > 1 else f"Turn {game.turn}"
        panels.draw_figures(lcd, [(whose, f"Roll {game.hand.rolls} of {rules.ROLLS}")], inside, 13, SWISS11)
        total = f"Total {game.total}" if game.rules == rules.ORIGINAL else f"Boxed rules   Total {game.total}"
        figures = f"Deviation {words.deviation(game)}", total
        panels.draw_figures(lcd, [figures], inside.moved(0, 13), 11, SWISS8)

    def prepared(self, game: Game, move: Move | None = None) -> Game:
        return game.keep(game.hand.places_of(move.keep if move else ()))

    def describe(self, move: Move, game: Game) -> str:
        return words.describe(move, game)

    def place(self, game: Game) -> tuple[int, Dice]:
        return game.turn, game.hand.dice

    def situation(self, game: Game) -> list[str]:
        """It names the open boxes or the used ones, whichever are fewer."""
        mostly_open = 2 * game.filled < len(rules.BOXES)
        boxes = zip(rules.BOX_NAMES, game.boxes, strict=True)
        names = ", ".join(name for name, points in boxes if (points is not None) == mostly_open)
        return [*words.situation(game), f"Boxes {'used' if mostly_open else 'open'}: {names or 'none'}."]

    def keeping(self, game: Game) -> str:
        return f"Keeping {spell(game.hand.kept) or 'none'}."

    def sheets(self, game: Game) -> list[Sheet]:
        return words.sheets(game)

    def how_to_answer(self, game: Game) -> tuple[str, list[Hint]]:
        if game.hand.rolls == rules.ROLLS:
            return "Choose a box, A to M.", []
        roll = Hint("Enter Roll", "enter", "Roll")
        return "Keep dice with 1 to 5, and roll. Or choose a box, A to M.", [roll]

    def answer_cards(self, question: Question[Game]) -> list[MenuCard]:
        def mark(die: int) -> Action:
            return partial(question.set_aside, methodcaller("mark", die))

        game = question.game
        shown = partial(Scene, game)
        dice = commands.dice_card(shown, partial(question.answer, Move(keep=game.hand.kept)), mark)
        return [dice, *commands.box_cards(shown, lambda box: partial(question.answer, Move(box)))]


class YahtzeeAsk(Ask):
    most_dice = rules.DICE
    hints = Hint("A-M Fill a box", "a", "Tap a box to fill it"), Hint("Tab Which roll", "tab", "Which roll")

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._card, self._rolls = rules.Card(), 1

    def position(self) -> Game:
        if missing := rules.DICE - len(self.dice):
            what = f"{missing} more" if self.dice else "the five dice, and fill in the boxes that are used"
            raise Refused(f"Type {what}")
        return positions.position(self.study.rules, self._card.boxes, self.dice, self._rolls)

    def sketch(self) -> Game:
        dice = self.dice + (0,) * (rules.DICE - len(self.dice))
        return Game(Hand(dice, rolls=self._rolls), (self._card,), rules=self.study.rules)

    def follow(self, game: Game, move: Move) -> None:
        self.dice, self._rolls = move.keep, self._rolls + 1
        if move.box is not None:
            card = game.rules.scored(self._card, move.box, game.hand.dice)
            self._card, self._rolls = rules.Card() if card.full else rules.Card(card.boxes), 1
            if card.full:
                self.study.notices.inform(f"That fills the card, with {game.rules.total(card)} points")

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
        self.study.notices.say(f"Roll {self._rolls} of {rules.ROLLS}.")
        self.changed()

    def _clear(self) -> None:
        self.dice, self._card, self._rolls = (), rules.Card(), 1
        self.changed()

    def _ask_points(self, box: int) -> None:
        points = self._card.boxes[box]
        entry = DigitField("Points", "" if points is None else str(points), 4)

        def accept() -> None:
            entry.selected = True
            typed = number(entry.value, "Points") if entry.value else None
            # Any hand will do to check the one box.
            positions.position(
                self.study.rules, rules.Card().with_box(box, typed).boxes, (1,) * rules.DICE, 1
            )
            self._card = self._card.with_box(box, typed)
            self.refresh()

        rows = [entry, Rule(), Text("Leave it empty if the box is open", font=SWISS11)]
        self.study.show(form("box", rules.BOX_NAMES[box], rows, accept))


class YahtzeeStudy(Study):
    subject = YahtzeeSubject()
    formats = OPEN_PAGES[Game.kind], deck.FORMATS[Game.kind]

    def declare_ask(self) -> Ask:
        return YahtzeeAsk(self)
