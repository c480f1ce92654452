"""The original Yahtzee: one player, the high scores and the review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from psion_port.apps.yahtzee import fields, help, save
from psion_port.apps.yahtzee.base import Yahtzee
from psion_port.apps.yahtzee.save import HighScore, Saved, SoloPlay
from psion_port.apps.yahtzee.solo import journal, results
from psion_port.games import Refused
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee.game import Game, Move
from psion_port.machine.charset import fit_name
from psion_port.shell.events import Start
from psion_port.ui.commands import Action, Command, MenuCard, nothing
from psion_port.ui.dialog import form, notice
from psion_port.ui.fields import TextField
from psion_port.ui.help import Topic
from psion_port.ui.rows import Rule, Text

_END_NAG = ("A high score, and still not registered?", "Go on, it is free now and takes a moment.")


class Solo(Yahtzee[Saved]):
    formats = save.FORMAT, journal.FORMAT
    at_table = False

    @property
    def play(self) -> SoloPlay:
        return self.state.play

    @property
    def wants_thought(self) -> bool:
        """The review judges every move, so the coach's work is done ahead of it."""
        return super().wants_thought or (self.play.review.complete and not self.top)

    def begin(self, start: Start) -> Action:
        self._recall_history()
        then = partial(self._ask_name, self._unnamed_score) if self.play.unnamed else nothing
        if (
            self.play.game is None
            or start.rules
            or (self.game.over and not (self.launched or self.play.unnamed))
        ):
            self._deal()
        return then

    def declare_cards(self) -> Sequence[MenuCard]:
        game = [
            Command(
                "new-game",
                "New game",
                self._ask_new_game,
                ("psion-n",),
                button=self.when_over("New game", "main"),
            ),
            self.undo_command(),
            Command("high-scores", "High scores", self._show_scores, ("psion-h",)),
            Command(
                "review-game",
                "Review game",
                self._show_review,
                ("psion-v",),
                button=self.when_over("Review", "action"),
            ),
            Command(
                "table-and-rules",
                "Table and rules",
                partial(self.shell.open, Start("yahtzee", "table")),
                ("psion-b",),
                rule_above=True,
            ),
        ]
        return [MenuCard("Game", game), *self.playing_cards(), self.study_card(), self.options_card()]

    def help_topics(self) -> list[Topic]:
        return help.solo()

    def before_press(self) -> None:
        super().before_press()
        self._recall_history()

    def after_action(self) -> None:
        self._recall_history()
        if self.shell.settings.log and (entry := journal.entry(self.play)).game:
            self.shell.saves.open(journal.FORMAT).value = entry
        super().after_action()

    def require_room(self, box: int) -> None:
        if self.game.boxes[box] == fields.MOST_YAHTZEES * self.game.rules.yahtzee:
            raise Refused("The Yahtzee category can hold no more")

    def tell(self, before: Game, move: Move) -> None:
        self.change_play(review=self.play.review.after_move(before, move))
        super().tell(before, move)
        if self.game.over:
            self._end_game()

    def undo(self) -> None:
        super().undo()
        self.change_play(review=self.play.review.after_undo(self.game))

    def _recall_history(self) -> None:
        if self.play.game and self.game.history is None:
            kept = self.shell.saves.open(journal.FORMAT).value
            self.change(play=journal.with_history(self.play, kept))

    def _deal(self) -> None:
        self.start_game(Game.start(self.machine.cup.throw))

    def _ask_new_game(self) -> None:
        self.ask_to_abandon(self.game.filled > 0 and not self.game.over, self._deal)

    def _end_game(self) -> None:
        if save.is_high(self.state.scores, self.game.total):
            # It is listed at once, so that it is safe whatever becomes of the dialogs.
            self.change(scores=save.ranked((*self.state.scores, self._unnamed_score)))
            self.change_play(unnamed=True)
            self.shareware.nag("Well played!", _END_NAG, partial(self._ask_name, self._unnamed_score))
        else:
            self.show(notice("over", "Game over", f"You scored {self.game.total} points"))

    @property
    def _unnamed_score(self) -> HighScore:
        return HighScore(save.NO_NAME, self.game.total, self.play.marks)

    def _ask_name(self, unnamed: HighScore) -> None:
        entry = TextField("Your name", fit_name(self.shareware.owner, save.NAME_LENGTH), save.NAME_LENGTH)

        def record(name: str) -> None:
            scores = list(self.state.scores)
            # Another window may have resumed this game and named the score already.
            if name and unnamed in scores:
                scores[scores.index(unnamed)] = unnamed._replace(name=name)
            self.change(scores=tuple(scores), play=replace(self.play, unnamed=False))
            self._show_scores()

        rows = [Text(f"You scored {unnamed.points} points"), Rule(), entry]
        accept, decline = lambda: record(entry.value), partial(record, "")
        self.show(form("name", "A high score!", rows, accept, decline, ("No name", "Confirm")))

    def _show_scores(self) -> None:
        self.show(results.high_scores(self.state.scores))

    def _show_review(self) -> None:
        finished = self.play.finished
        if finished is None or finished.game is None:
            raise Refused("The review comes when the game is over")
        if not finished.review.complete:
            raise Refused("No review: the coach's data could not be read")
        moves, touch = self.moves_button(), self.machine.lcd.touch
        try:
            self.show(results.game_review(finished.review, finished.game, self.show, moves, touch))
        except SolutionError as error:
            raise Refused(str(error)) from error
