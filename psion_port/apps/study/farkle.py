"""Study for Farkle."""

from functools import partial
from operator import methodcaller

from psion_port.apps.farkle import commands, view, words
from psion_port.apps.farkle.boss.screen import BossScreen
from psion_port.apps.farkle.status import Scene
from psion_port.apps.shared import standings
from psion_port.apps.study import deck, panels
from psion_port.apps.study.app import Study
from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.screen import padded
from psion_port.apps.study.subject import Question, Subject
from psion_port.games import Refused, seats
from psion_port.games.farkle import rules
from psion_port.games.farkle import study as positions
from psion_port.games.farkle.coach import Advice
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.log.pages import OPEN_PAGES
from psion_port.machine.dice import Dice
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice, DigitField, TextField
from psion_port.ui.font import SWISS11, as_dice
from psion_port.ui.hints import Hint
from psion_port.ui.sheet import Sheet

_FACTS = Rect(363, 22, 114, 66)


class FarkleSubject(Subject[Game]):
    kind, rule_sets = Game.kind, rules.RULE_SETS
    moves_area, aside_area = Rect(3, 90, 262, 67), Rect(267, 90, 210, 67)
    scale, unit = 100, "%"
    value_name, value_word = "Chance of winning", "win"
    start_name, lost_name = "Chance at the start", "% lost"
    how_to_ask = "Tab takes the scores, the limit, and the points set aside earlier in the turn."

    def draw_position(self, lcd: Lcd, game: Game, best: Move | None = None) -> None:
        view.draw_position(lcd, Scene(game, advice=Advice(best, 0, None) if best else None))
        lcd.on_click(view.QUIT, Key("esc"))
        frames.PANEL.draw(lcd, _FACTS)
        points = {"Banked": game.score, "Set aside": game.carried, "This roll": game.roll_points}
        points["Turn total"] = game.carried + game.roll_points
        figures = [(label, f"{figure:,}") for label, figure in points.items()]
        panels.draw_figures(lcd, figures, _FACTS.inset(4, 3), 15, SWISS11)

    def prepared(self, game: Game, move: Move | None = None) -> Game:
        return game.keep(game.places_of(move.keep) if move else game.rules.point_dice(game.dice))

    def describe(self, move: Move, game: Game) -> str:
        after = self.prepared(game, move)
        then = f"bank {after.at_stake:,}" if move.action == Verb.PASS else f"roll {after.left}"
        return f"Keep {as_dice(move.keep)}, {then}"

    def place(self, game: Game) -> tuple[int, Dice]:
        return game.turns // len(game.players) + 1, game.dice

    def situation(self, game: Game) -> list[str]:
        return words.situation(game)

    def keeping(self, game: Game) -> str:
        return words.stake(game)

    def sheets(self, game: Game) -> list[Sheet]:
        return [standings.sheet(game)]

    def how_to_answer(self, game: Game) -> tuple[str, list[Hint]]:
        buttons = [Hint("R Roll", "r", "Roll"), Hint("P Pass", "p", "Pass")]
        return "Return dice or take them back with 1 to 6. Then roll or pass.", buttons

    def answer_cards(self, question: Question[Game]) -> list[MenuCard]:
        game = question.game
        roll, pass_ = (partial(question.answer, Move(action, game.kept_faces)) for action in Verb)
        turn = [
            padded("Roll", roll, ("enter", "r"), "Roll", "main"),
            padded("Pass", pass_, ("p",), "Pass", "main"),
        ]
        picks = commands.picks(
            lambda: game, lambda die: partial(question.set_aside, methodcaller("pick", die))
        )
        return [MenuCard("Turn", turn), MenuCard("Dice", picks[: len(game.dice)])]


class _Scores(TextField):
    """Digits are narrow, so eight scores fit where a name's room would not."""

    def __init__(self, prompt: str, scores: tuple[int, ...]) -> None:
        super().__init__(prompt, " ".join(map(str, scores)), 40)
        self._value_width = 7 * 40 + 2


class FarkleAsk(Ask):
    most_dice = rules.DICE
    hints = (Hint("Tab Scores, limit and points set aside", "tab", "Scores, limit and points set aside"),)

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._scores: tuple[int, ...] = (0, 0)
        self._limit, self._carried = rules.LIMITS[-1], 0

    def position(self) -> Game:
        if not self.dice:
            raise Refused("Type the dice of the throw")
        if len(self.dice) < rules.DICE and not self._carried:
            raise Refused(f"Type {rules.DICE - len(self.dice)} more, or give the points set aside")
        return positions.position(self.study.rules, self._limit, self._scores, self._carried, self.dice)

    def sketch(self) -> Game:
        players = seats.seat([seats.seat_name("", seat) for seat in range(len(self._scores))])
        kept = (False,) * len(self.dice)
        return Game(
            players, self._limit, self._scores, 0, self.dice, kept, self._carried, rules=self.study.rules
        )

    def follow(self, game: Game, move: Move) -> None:
        self.dice, self._carried = (), self.subject.prepared(game, move).at_stake
        if move.action == Verb.PASS:
            self._scores, self._carried = (game.score + self._carried, *self._scores[1:]), 0
        if self._scores[0] >= self._limit:
            self.study.notices.inform(f"That reaches the limit, with {self._scores[0]:,}")
            self._scores = (0,) * len(self._scores)

    def table_cards(self) -> list[MenuCard]:
        commands = [
            padded("Scores", self._ask_scores, ("tab",), "Scores", "action"),
            padded("New turn", self._new_turn, ("n",), "New turn", "action"),
        ]
        return [MenuCard("Table", commands)]

    def _new_turn(self) -> None:
        self.dice, self._carried = (), 0
        self.changed()

    def _ask_scores(self) -> None:
        carried = DigitField("Set aside", str(self._carried), 5)
        own = DigitField("Your score", str(self._scores[0]), 5)
        rivals = _Scores("Rivals, in order", self._scores[1:])
        limit = Choice(
            "Points to win", [f"{each:,}" for each in rules.LIMITS], rules.LIMITS.index(self._limit)
        )

        def accept() -> None:
            scores = tuple(number(text, "A score") for text in (own.value, *rivals.value.split()))
            points, goal = number(carried.value, "What is set aside"), rules.LIMITS[limit.index]
            # Any scoring throw will do to check the rest.
            positions.position(self.study.rules, goal, scores, points, (1,) * rules.DICE)
            self._scores, self._carried, self._limit = scores, points, goal
            self.refresh()

        self.study.show(form("table", "The table", [carried, own, rivals, limit], accept))


class FarkleStudy(Study):
    subject = FarkleSubject()
    formats = OPEN_PAGES[Game.kind], deck.FORMATS[Game.kind]

    def declare_ask(self) -> Ask:
        return FarkleAsk(self)

    def further_commands(self) -> list[Command]:
        return [
            Command(
                "boss-screen",
                "Boss screen",
                lambda: self.show(BossScreen(self.machine.clock, self.notices.say)),
                ("b",),
                anywhere=True,
            )
        ]
