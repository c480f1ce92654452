"""The original Yahtzee: one player, the high scores and the summary."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from psion_port.apps.shared import people, tips
from psion_port.apps.shared.commands import NEW_GAME, UNDO, button_for
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.yahtzee import costs, fields, help, save, undo, view
from psion_port.apps.yahtzee.board import YahtzeeBoard
from psion_port.apps.yahtzee.coaching import COACHING, YahtzeeAdvice
from psion_port.apps.yahtzee.commands import SUMMARY
from psion_port.apps.yahtzee.costs import RunningCosts
from psion_port.apps.yahtzee.save import HighScore, Saved, SoloPlay
from psion_port.apps.yahtzee.solo import journal, results
from psion_port.apps.yahtzee.table import save as table_save
from psion_port.apps.yahtzee.terms import TERMS
from psion_port.files.offers import counted
from psion_port.games import Refused
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.charset import fit_name
from psion_port.machine.lcd import Lcd
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, PadButton, nothing
from psion_port.ui.dialog import form, notice
from psion_port.ui.fields import TextField
from psion_port.ui.help import Topic
from psion_port.ui.hints import hint_for
from psion_port.ui.rows import Row, Rule, Text

_TABLE = Command("table-and-rules", "Table and rules", chords=("psion-b",), rule_above=True)
_NEXT_STEPS = hint_for(NEW_GAME), hint_for(SUMMARY)
_OPPONENT = hint_for(_TABLE, "vs COMPUTER")
_OPPONENT_TIP = tips.Tip("a game against COMPUTER", _TABLE, "Try COMPUTER")
_END_NAG = ("A high score, and still not registered?", "Go on, it is free now and takes a moment.")


class Solo(GameApp[Saved, Game, Move, YahtzeeAdvice]):
    formats = save.FORMAT, journal.FORMAT

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: YahtzeeBoard = YahtzeeBoard(self.match)

    @property
    def play(self) -> SoloPlay:
        return self.state.play

    def starts_a_game(self, start: Start) -> bool:
        return bool(start.rules)

    def begin(self, start: Start) -> Action:
        journal.recall(self.shell.saves)
        then = partial(self._ask_name, self._unnamed_score) if self.play.unnamed else nothing
        left_over = self.saved.over and not (self.launched or self.play.unnamed)
        if self.play.game is None or start.rules or left_over:
            self._deal()
        if self.shell.settings.log and self.play.under_way and self.saved.game.history is None:
            self.notices.inform("This game has no record, so the log begins with the next")
        return then

    def declare_cards(self) -> Sequence[MenuCard]:
        when_over = self.match.button_when_over
        open_table = partial(self.shell.open, Start("yahtzee", "table"))
        game = [
            NEW_GAME.doing(self._ask_new_game, when_over("New game", "main")),
            UNDO.doing(self._take_back, self._undo_button),
            Command("high-scores", "High scores", self._show_scores, ("psion-h",)),
            SUMMARY.doing(self._show_summary, when_over("Summary", "action")),
            _TABLE.doing(open_table),
        ]
        special = self.special_card([self.board.options_command()])
        return [MenuCard("Game", game), *self.board.cards(), self.study_card(), special]

    def help_topics(self) -> list[Topic]:
        return help.solo()

    def draw_screen(self, lcd: Lcd) -> None:
        view.draw(lcd, self.board.scene()._replace(next_steps=_NEXT_STEPS, opponent=_OPPONENT))

    def before_press(self) -> None:
        super().before_press()
        # The summary must not come up over whatever this key leads to.
        self.jobs.cancel(SUMMARY.id)
        journal.recall(self.shell.saves)

    def after_action(self) -> None:
        journal.recall(self.shell.saves)
        if self.saved.differs_from_shown:
            self.shell.change_settings(at_table=False)
        super().after_action()
        if self.shell.settings.log:
            journal.keep(self.shell.saves)

    @property
    def starts_the_log(self) -> bool:
        return self.state.coach or self.state.tutor

    @property
    def judges_every_move(self) -> bool:
        return self.play.costs.complete and not self.top

    def outcome(self, game: Game, move: Move) -> Game:
        if move.box is not None and game.boxes[move.box] == fields.MOST_YAHTZEES * game.rules.yahtzee:
            raise Refused("The Yahtzee category can hold no more")
        return super().outcome(game, move)

    def keep_accounts(self, before: Game, move: Move) -> None:
        self.saved.change_play(costs=self.play.costs.after_move(before, move))
        if self.saved.over and save.is_high(self.state.scores, self.saved.game.total):
            # It is listed at once, so that it is safe whatever becomes of the dialogs.
            self.saved.change(scores=save.ranked((*self.state.scores, self._unnamed_score)))
            self.saved.change_play(unnamed=True)

    def show_results(self) -> None:
        if self.play.unnamed:
            self.shareware.nag("Well played!", _END_NAG, partial(self._ask_name, self._unnamed_score))
        else:
            self.show(notice("over", "Game over", f"You scored {counted(self.saved.game.total, 'point')}"))

    def _undo_button(self) -> PadButton:
        return PadButton("Undo", "global", enabled=bool(self.play.replaced or self.saved.game.undoable))

    def _take_back(self) -> None:
        self.match.require_seen()
        if self.play.replaced:
            self.bring_back_replaced()
        else:
            undo.undo_scoring(self.match, self.shareware, undone=self._undo_costs)

    def _undo_costs(self) -> None:
        self.saved.change_play(costs=self.play.costs.after_undo(self.saved.game))

    def _deal(self) -> None:
        self.start_game(Game.start(self.machine.cup.throw))

    def _ask_new_game(self) -> None:
        game = self.saved.game
        self.match.ask_to_abandon(game.filled > 0 and not game.over, self._deal)

    @property
    def _unnamed_score(self) -> HighScore:
        return HighScore(people.NO_NAME, self.saved.game.total, self.play.marks)

    def _ask_name(self, unnamed: HighScore) -> None:
        owner = fit_name(self.shareware.owner, save.NAME_LENGTH)
        offers = people.past_names(self.shell, save.NAME_LENGTH)
        offers = [] if offers == [owner] else offers
        entry = TextField("Your name", owner, save.NAME_LENGTH, offers=offers)

        def record(name: str) -> None:
            scores = list(self.state.scores)
            # Another window may have resumed this game and named the score already.
            if name and unnamed in scores:
                scores[scores.index(unnamed)] = unnamed._replace(name=name)
            self.saved.change(scores=tuple(scores), play=replace(self.play, unnamed=False))
            self.show(results.high_scores(self.state.scores, self._tip_rows()))

        rows = [Text(f"You scored {counted(unnamed.points, 'point')}"), Rule(), entry]
        rows += [Rule(), people.offers_hints(self.shell, offers)] if offers else []
        accept, decline = lambda: record(entry.value), partial(record, "")
        self.show(form("name", "A high score!", rows, accept, decline, ("No name", "Confirm")))

    def _show_scores(self) -> None:
        self.show(results.high_scores(self.state.scores))

    def _tip_rows(self) -> list[Row]:
        """Returns the tip for a newcomer, each of whose first games makes a high score."""
        scores, settings = self.state.scores, self.shell.settings
        # Opening Study starts the log.
        untried = [] if settings.log or settings.log_chosen or self.study.lacks_record else [tips.REVIEW]
        untried += [] if table_save.FORMAT.peek(self.machine.drive).play.game else [_OPPONENT_TIP]
        untried += tips.untried_helpers({mark for score in scores for mark in score.marks})
        return tips.rows(self.shell, self.press, untried, len(scores) - 1)

    def _show_summary(self) -> None:
        finished = self.play.finished
        if finished is None or finished.game is None:
            raise Refused("The summary comes when the game is over")
        if not finished.costs.complete:
            raise Refused("No summary: the coach's data could not be read")
        self.jobs.start(SUMMARY.id, self._summarise(finished.costs, finished.game))

    def _summarise(self, running: RunningCosts, game: Game) -> Slices[None]:
        try:
            review = yield from costs.review(running, game)
        except SolutionError as error:
            raise Refused(str(error)) from error
        moves = None if game.history is None else button_for(self.study.every_move)
        self.show(results.summary_dialog(game, review, self.show, moves, self.machine.lcd.touch))
