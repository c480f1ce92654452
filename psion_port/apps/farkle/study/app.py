"""Study for Farkle."""

from collections.abc import Mapping
from functools import partial

from psion_port.apps.farkle import commands, save, solution_files, view, words
from psion_port.apps.farkle.boss.screen import BossScreen
from psion_port.apps.farkle.house_rules import FarkleRuleBook
from psion_port.apps.farkle.status import Scene
from psion_port.apps.farkle.study.ask import FarkleAsk
from psion_port.apps.farkle.typed import FarkleWords
from psion_port.apps.shared.rule_book import RuleBook
from psion_port.apps.shared.saved import Play
from psion_port.apps.study import deck, panels
from psion_port.apps.study.app import Study
from psion_port.apps.study.screen import fixed_button
from psion_port.apps.study.subject import Question, Subject
from psion_port.files.saves import Saves
from psion_port.games.farkle import passing
from psion_port.games.farkle.coach import BestMove
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import HOUSE, Rules
from psion_port.log.pages import OPEN_PAGES
from psion_port.machine.dice import count_of_dice
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.shell.stage import Stage
from psion_port.ui import frames
from psion_port.ui.commands import Command, MenuCard, nothing
from psion_port.ui.font import SWISS11, as_dice
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.readout import Readout
from psion_port.ui.wording import Wording

_FACTS, _ASIDE, _MOVES = Rect(363, 22, 114, 66), Rect(3, 90, 196, 67), Rect(201, 90, 276, 67)
_THE_TABLE = "the scores, the limit, and the points set aside earlier in the turn"


class FarkleSubject(Subject[Game, Move, Rules]):
    kind = KIND
    typed_words = FarkleWords
    heading_area, moves_area, aside_area = Rect(4, 91, 194, 13), _MOVES.inset(4, 2), Rect(3, 103, 196, 54)
    value_name, value_word = "Chance of winning", "win"
    start_name, lost_name = "Chance at the start", "% lost"
    how_to_ask = Wording(
        f"Tab takes {_THE_TABLE}.",
        touch=f"Scores takes {_THE_TABLE}.",
        typed=f'"set the scores" takes {_THE_TABLE}.',
    )

    def rule_book(self, stage: Stage) -> RuleBook[Rules]:
        return FarkleRuleBook(stage)

    def draw_position(self, lcd: Lcd, game: Game, best: Move | None = None) -> None:
        view.draw_position(lcd, Scene(game, advice=BestMove(best, 0, None) if best else None))
        lcd.on_click(view.QUIT, Key("esc"))
        for panel in (_FACTS, _ASIDE, _MOVES):
            frames.PANEL.draw(lcd, panel)
        points = {"Banked": game.score, "Set aside": game.carried, "This roll": game.roll_points}
        points["Turn total"] = game.carried + game.roll_points
        figures = [(label, f"{figure:,}") for label, figure in points.items()]
        panels.draw_figures(lcd, figures, _FACTS.inset(4, 3), 15, SWISS11)

    def with_dice_of(self, game: Game, move: Move | None) -> Game:
        return game.keep(game.places_of(move.keep) if move else game.rules.point_dice(game.dice))

    def describe(self, move: Move, game: Game) -> str:
        after = self.with_dice_of(game, move)
        then = f"bank {after.at_stake:,}" if move.action == Verb.PASS else f"roll {count_of_dice(after.left)}"
        return f"Keep {as_dice(move.keep)}, {then}"

    def situation(self, game: Game) -> list[str]:
        sentences = [each for each in words.situation(game) if each != self.keeping(game)]
        return [*sentences, f"{game.carried:,} set aside so far."] if game.carried else sentences

    def keeping(self, game: Game) -> str:
        return words.stake(game)

    def readouts(self, game: Game) -> list[Readout]:
        return words.readouts(game)

    def how_to_answer(self, game: Game) -> tuple[str, list[Hint]]:
        buttons = [Hint("R Roll", "r", "Roll"), hint_for(commands.PASS)]
        return "Return dice or take them back with 1 to 6. Then roll or pass.", buttons

    def answer_cards(self, question: Question[Game, Move]) -> list[MenuCard]:
        game = question.game
        roll = partial(question.answer, Move(Verb.ROLL, game.kept_faces))
        pass_ = partial(question.answer, passing.move(game))
        turn = [
            commands.ROLL.doing(roll, fixed_button("Roll", "main")),
            commands.PASS.doing(pass_, fixed_button("Pass", "main")),
        ]
        picks = commands.picks(lambda: game, lambda die: lambda: question.set_aside(game.pick(die)))
        return [MenuCard("Turn", turn), MenuCard("Dice", picks[: len(game.dice)])]

    def rules_last_played(self, shell: Services) -> str:
        game = shell.saves.open(save.FORMAT).value.play.game
        return game.rules.name if game else ""

    def saved_games(self, saves: Saves) -> Mapping[str, Play[Game]]:
        return {"farkle": saves.open(save.FORMAT).value.play}


class FarkleStudy(Study[Game, Move, Rules]):
    subject = FarkleSubject()
    formats = OPEN_PAGES[KIND.name], deck.FORMATS[KIND.name]

    def make_ask(self) -> FarkleAsk:
        return FarkleAsk(self.desk)

    def launch(self, start: Start) -> None:
        self._adopt_solutions()
        super().launch(start)

    def adopt_loaded_zip(self) -> None:
        self._adopt_solutions()
        super().adopt_loaded_zip()

    def further_commands(self) -> list[Command]:
        return [
            Command("house-rules", "House rules", self._ask_house_rules, ("psion-h",)),
            commands.BOSS.doing(lambda: self.show(BossScreen(self.machine.clock, self.notices.say))),
        ]

    def _ask_house_rules(self) -> None:
        self.desk.rule_book.ask_details(HOUSE.name, partial(self.desk.choose_rules, HOUSE.name), nothing)

    def _adopt_solutions(self) -> None:
        for trouble in solution_files.adopt_all(self.machine.drive):
            self.notices.warn(trouble)
