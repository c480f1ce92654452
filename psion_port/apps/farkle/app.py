"""Farkle's menu and dialogs."""

from collections.abc import Sequence
from typing import Any

from psion_port.apps.farkle import commands, help, results, save, solution_files, view
from psion_port.apps.farkle.board import FarkleBoard
from psion_port.apps.farkle.boss.screen import BossScreen
from psion_port.apps.farkle.calling import Calling
from psion_port.apps.farkle.coaching import COACHING
from psion_port.apps.farkle.house_rules import FarkleRuleBook
from psion_port.apps.farkle.save import Saved
from psion_port.apps.farkle.sheet import SHEET
from psion_port.apps.shared import standings, tips
from psion_port.apps.shared.commands import REMATCH, RULES
from psion_port.apps.shared.shareware import Terms
from psion_port.apps.shared.table.app import TableApp
from psion_port.apps.shared.table.race import Race
from psion_port.files.format import Format
from psion_port.games.farkle import house, solutions
from psion_port.games.farkle.coach import BestMove
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.kind import KIND
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui import message
from psion_port.ui.commands import Action, Command, MenuCard, PadButton, pad_for
from psion_port.ui.dialog import question
from psion_port.ui.help import Topic
from psion_port.ui.hints import hint_for

TERMS = Terms(
    save.FORMAT,
    version="2.0",
    credit="The original is by Richard McMillan, MightySoft, 1991",
    about_keys=("psion-a", "f1"),
)


class Farkle(TableApp[Saved, Game, Move, BestMove]):
    formats = (save.FORMAT,)
    help_keys = ("help",)
    next_steps = hint_for(REMATCH), hint_for(commands.RACE_CHART, "Results")
    tip_on_rules = tips.Tip("Farkle with 1s and 5s", RULES, "Try 1s and 5s")

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: FarkleBoard = FarkleBoard(self.match)
        self._rule_book = FarkleRuleBook(self.stage)
        self.lay_table(self._rule_book, SHEET)
        self._calling = Calling(self.match, self.real_dice, self.keeper)
        # This is the last thing that was said to be wrong with a solution, so that it is said once.
        self._solution_trouble = ""

    @classmethod
    def format_of(cls, name: str) -> Format[Any] | None:
        return solution_files.format_of(name) or super().format_of(name)

    def begin(self, start: Start) -> Action:
        if start.house:
            self._rule_book.change(house.parse_changes(start.house))
        return super().begin(start)

    def after_action(self) -> None:
        self._look_for_solution()
        super().after_action()

    def declare_cards(self) -> Sequence[MenuCard]:
        real = self.saved.has_real_dice
        scores = PadButton(SHEET.title if real else "Scores", "action")
        game = [
            self.new_games.new_game,
            self.new_games.rematch,
            commands.SCORES.doing(self._show_scores, lambda: scores),
            commands.RACE_CHART.doing(self.show_results),
            *self.new_games.choice_commands(help.ABOUT_LEVELS),
            commands.BOSS.doing(self._show_boss)._replace(rule_above=True),
            Command("quit", "Quit", self._ask_quit, ("esc",)),
        ]
        turn = [*self.board.turn_commands(), self.undo, *[self._calling.command] * real]
        picks = [] if self.takes_faces else self.board.pick_commands()
        dice = [*picks, *self.real_dice.commands() * real, self.faces_thrown._replace(rule_above=True)]
        return [
            MenuCard("Game", game),
            MenuCard("Turn", turn),
            MenuCard("Dice", dice),
            self.keeper.card(),
            self.study_card(),
            self.special_card([self.board.sound_command()]),
        ]

    def help_topics(self) -> list[Topic]:
        game = self.saved.play.game
        rules = game.rules if game else self._rule_book.rules(self.new_games.seating.rules)
        return [*help.REAL_DICE * self.saved.has_real_dice, *help.topics(rules)]

    def press(self, key: Key) -> None:
        if self.board.draft and key.chord in ("esc", *commands.ROLL.chords):
            self.real_dice.forget_extra_digits()
        if self.board.draft and key.chord == "esc":
            self.board.cancel_subtracting()
        elif self.plays_itself or not self._calling.takes(key):
            super().press(key)

    def pad(self) -> list[PadButton]:
        if self.saved.has_real_dice or self.saved.over:
            return super().pad()
        cancel = PadButton("Cancel", "action", Key("esc"), enabled=bool(self.board.draft), id="cancel")
        return [*super().pad(), cancel]

    def real_dice_pad(self) -> list[PadButton]:
        game, hurrying = self.saved.game, self.plays_itself
        playing = {each.id: each for each in pad_for([MenuCard("Turn", self.board.turn_commands())])}
        pass_ = playing.get("pass") or PadButton("Pass", "key", enabled=False, id="pass")
        onward = playing.get("roll") or playing.get("finished") or PadButton("Enter", "key", enabled=False)
        if hurrying:
            onward = PadButton("Hurry", "key", Key("space"))
        elif not game.thrown:
            onward = onward._replace(label="Enter", value="", enabled=bool(game.typed))
        keys = [*self._calling.buttons(), self.keeper.redo_button("key"), pass_._replace(group="key")]
        dice = (
            pad_for([MenuCard("Dice", self.board.pick_commands())]) if not self.calling_view.is_shown else []
        )
        return [
            *(each._replace(enabled=each.enabled and not hurrying) for each in (*dice, *keys)),
            self.keeper.sheet_button("key"),
            onward._replace(group="key", id="enter"),
        ]

    def draw_dice(self, lcd: Lcd) -> None:
        scene = self.board.scene()._replace(registered=bool(self.shareware.owner), typing=self.takes_faces)
        view.draw(lcd, scene)
        lcd.on_click(view.QUIT, self._ask_quit)
        if scene.computer and not (self.top or scene.remark):
            message.draw_busy(lcd, "Playing" if lcd.touch else "Playing: Space hurries it")

    def race(self, game: Game) -> Race:
        return results.race(game)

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
        if self.saved.has_real_dice:
            self.keeper.show_sheet()
            return
        game = self.saved.game
        name_of = self.match.computer.name_of
        seats = range(len(game.players))
        names = [standings.name_of(game, seat) if seat in game.leavers else name_of(seat) for seat in seats]
        self.show(results.Scores(game, names))

    def _show_boss(self) -> None:
        self.show(BossScreen(self.machine.clock, self.notices.say))

    def _ask_quit(self) -> None:
        lines = ["A game in progress will be kept."]
        if self.file.trouble:
            lines = [f"Cannot save: {self.file.trouble}.", "This game will be lost when you leave the Psion."]
        self.show(question("Quit Farkle?", lines, self.shell.end_app))
