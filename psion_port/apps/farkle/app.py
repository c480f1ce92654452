"""Farkle's menu and dialogs."""

from collections.abc import Sequence
from typing import Any

from psion_port.apps.farkle import commands, help, results, save, solution_files, view
from psion_port.apps.farkle.board import FarkleBoard
from psion_port.apps.farkle.boss.screen import BossScreen
from psion_port.apps.farkle.coaching import COACHING
from psion_port.apps.farkle.house_rules import FarkleRuleBook
from psion_port.apps.farkle.save import Saved
from psion_port.apps.shared import tips
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.seats import Seats
from psion_port.apps.shared.shareware import Terms
from psion_port.files.format import Format
from psion_port.games.farkle import house, solutions
from psion_port.games.farkle.coach import Advice
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.kind import KIND
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui import message
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.dialog import question
from psion_port.ui.help import Topic

TERMS = Terms(
    save.FORMAT,
    version="2.0",
    credit="The original is by Richard McMillan, MightySoft, 1991",
    about_keys=("psion-a", "f1"),
)


class Farkle(GameApp[Saved, Game, Move, Advice]):
    formats = (save.FORMAT,)
    help_keys = ("help",)

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: FarkleBoard = FarkleBoard(self.match)
        self._rule_book = FarkleRuleBook(self.stage)
        self.seats = Seats(self.match, self.shareware, self._rule_book, self.start_game)
        # This is the last thing that was said to be wrong with a solution, so that it is said once.
        self._solution_trouble = ""

    @classmethod
    def format_of(cls, name: str) -> Format[Any] | None:
        return solution_files.format_of(name) or super().format_of(name)

    def begin(self, start: Start) -> Action:
        if start.house:
            self._rule_book.change(house.parse_changes(start.house))
        return self.seats.begin(start, self.launched)

    def after_action(self) -> None:
        self._look_for_solution()
        super().after_action()

    def declare_cards(self) -> Sequence[MenuCard]:
        game = [
            self.seats.new_game,
            self.seats.rematch,
            commands.SCORES.doing(self._show_scores, lambda: PadButton("Scores", "action")),
            commands.RACE_CHART.doing(self.show_results),
            *self.seats.choice_commands(help.ABOUT_LEVELS),
            commands.BOSS.doing(self._show_boss)._replace(rule_above=True),
            Command("quit", "Quit", self._ask_quit, ("esc",)),
        ]
        turn = [*self.board.turn_commands(), *([self.real_dice.undo] if self.real_dice.in_use else [])]
        digits = self.real_dice.face_commands() or self.board.pick_commands()
        dice = [*digits, self.seats.faces_thrown._replace(rule_above=True)]
        return [
            MenuCard("Game", game),
            MenuCard("Turn", turn),
            MenuCard("Dice", dice),
            self.study_card(),
            self.special_card([self.board.sound_command()]),
        ]

    def help_topics(self) -> list[Topic]:
        game = self.saved.play.game
        rules = game.rules if game else self._rule_book.rules(self.seats.seating.rules)
        return [*self.real_dice.help_topics(), *help.topics(rules)]

    def press(self, key: Key) -> None:
        if self.board.draft and key.chord == "esc":
            self.board.cancel_subtracting()
        else:
            super().press(key)

    def pad(self) -> list[PadButton]:
        cancel = [PadButton("Cancel", "action", Key("esc"), id="cancel")] if self.board.draft else []
        return super().pad() + cancel

    def draw_screen(self, lcd: Lcd) -> None:
        scene = self.board.scene()._replace(registered=bool(self.shareware.owner), typing=self.takes_faces)
        view.draw(lcd, scene)
        lcd.on_click(view.QUIT, self._ask_quit)
        if scene.computer and not (self.top or scene.remark):
            message.draw_busy(lcd, "Playing" if lcd.touch else "Playing: Space hurries it")

    def show_results(self) -> None:
        buttons = self.seats.result_buttons(self.study.every_move, self.real_dice.undo)
        tip = tips.rows_at_table(self.shell, self.press, self.saved.play, tips.ONES_AND_FIVES)
        self.show(results.race_chart(self.seats.game_for_results, buttons, tip))

    def _look_for_solution(self) -> None:
        """Makes the coach exact as soon as the drive has a solution for the house rules in play."""
        game = self.saved.play.game
        if game is None or solutions.is_exact(game.rules):
            return
        trouble = solution_files.adopt(self.machine.drive, solution_files.format_for(game.rules))
        if trouble and trouble != self._solution_trouble:
            self.notices.warn(trouble)
        self._solution_trouble = trouble
        if solutions.is_exact(game.rules):
            self.match.adviser.think_again()

    def _show_scores(self) -> None:
        game = self.saved.game
        names = [self.match.computer.name_of(seat) for seat in range(len(game.players))]
        self.show(results.Scores(game, names))

    def _show_boss(self) -> None:
        self.show(BossScreen(self.machine.clock, self.notices.say))

    def _ask_quit(self) -> None:
        lines = ["A game in progress will be kept."]
        if self.file.trouble:
            lines = [f"Cannot save: {self.file.trouble}.", "This game will be lost when you leave the Psion."]
        self.show(question("Quit Farkle?", lines, self.shell.end_app))
