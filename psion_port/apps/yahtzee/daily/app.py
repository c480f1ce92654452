"""The daily game: one try that counts, and any earlier date to practise."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from psion_port.apps.shared import links
from psion_port.apps.shared.commands import COACH, COPY_LINK, TUTOR, UNDO, button_for
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.yahtzee import help, view
from psion_port.apps.yahtzee.board import YahtzeeBoard
from psion_port.apps.yahtzee.coaching import COACHING, YahtzeeAdvice
from psion_port.apps.yahtzee.daily import archive, results, save
from psion_port.apps.yahtzee.daily.results import Judgement, Result
from psion_port.apps.yahtzee.daily.save import DailyPlay, Saved
from psion_port.apps.yahtzee.terms import TERMS
from psion_port.games import Refused
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.drive import Drive
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action, Command, MenuCard, PadButton, nothing
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice, TextField
from psion_port.ui.font import SWISS11
from psion_port.ui.help import Topic
from psion_port.ui.hints import hint_for
from psion_port.ui.rows import Rule, Text

_RESULT = Command("result", "Result", chords=("psion-v",))
_CHOOSE_DATE = Command("choose-a-date", "Choose a date", chords=("psion-n",))
_TODAY = Command("today", "Today's game", chords=("n",))
_PAST_RESULTS = Command("past-results", "Past results", chords=("psion-h",))
_READY = "Today's game is ready"
_NEXT_STEPS = hint_for(_RESULT), hint_for(_CHOOSE_DATE, "Practise")
_HELP = Topic(
    "The daily game",
    [
        "Everyone gets the same dice on the same date. There is no coach, tutor or undo.",
        "Your first try on the day counts, and adds to your streak. You can leave it and come back.",
        "Par is what the coach scores with those dice. With luck you can beat it.",
        f"{_CHOOSE_DATE.legend} plays today again, or an earlier date, as practice.",
        f"{_TODAY.legend} goes to today's game, and {_PAST_RESULTS.legend} to any past result.",
    ],
)


class Daily(GameApp[Saved, Game, Move, YahtzeeAdvice]):
    formats = save.FORMAT, archive.FORMAT
    withheld = COACH, TUTOR, UNDO

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: YahtzeeBoard = YahtzeeBoard(self.match)
        # The judgement is of this finished game.
        self._judged: DailyPlay | None = None
        self._judgement: Judgement | None = None
        # The result's dialog opens as soon as the judgement is ready.
        self._result_is_wanted = False
        self._opened_on: date | None = None

    @classmethod
    def daily_scores(cls, drive: Drive) -> dict[date, int | None]:
        saved = save.FORMAT.peek(drive)
        unfinished = {play.day: None for play in saved.plays if play.counts and play.under_way}
        return {**unfinished, **dict(saved.scores)}

    @property
    def play(self) -> DailyPlay:
        return self.state.play

    def begin(self, start: Start) -> Action:
        """Turns to the date asked for, or else to the one that is due.

        A return on the same day, or from Study, finds the game that was left.
        """
        today = self.machine.clock.today()
        archive.keep(self.shell.saves, self.state)
        from_study = self.launched and self.shell.last_left[1] == "study"
        if not start.date and (today == self._opened_on or from_study):
            return nothing
        self._opened_on = today
        self._turn_to(date.fromisoformat(start.date) if start.date else self.state.day_to_open(today))
        if not start.date and self.play.day != today:
            return partial(self.notices.inform, "Yesterday's game is not finished. Today's comes next")
        return self.show_results if self.saved.over else nothing

    def declare_cards(self) -> Sequence[MenuCard]:
        def today_button() -> PadButton | None:
            return PadButton("Today's game", "main") if self._today_is_ready else None

        when_over = self.match.button_when_over
        game = [
            _TODAY.doing(self._open_today, today_button),
            _RESULT.doing(self.show_results, when_over("Result", "main")),
            _PAST_RESULTS.doing(self._ask_past_result),
            _CHOOSE_DATE.doing(self._ask_date, when_over("Practise", "action")),
        ]
        study = MenuCard("Study", self.study.commands(self._result_line))
        special = self.special_card([self.board.options_command()])
        return [MenuCard("Game", game), *self.board.cards(), study, special]

    def help_topics(self) -> list[Topic]:
        return [_HELP, *help.playing(self.saved.game.rules)]

    def press_unbound(self, key: Key) -> None:
        for command in self.withheld:
            if key.chord in command.chords:
                raise Refused(f"The daily game has no {command.id}")

    def outcome(self, game: Game, move: Move) -> Game:
        return game.play(move, daily.throw_after(self.play.day, game, move))

    def keep_accounts(self, before: Game, move: Move) -> None:
        if self.saved.over and self.play.counts:
            self.file.value = self.state.with_scores({self.play.day: self.saved.game.total})
            archive.keep(self.shell.saves, self.state)

    def show_results(self) -> None:
        if not self.saved.over:
            raise Refused("The result comes when the game is over")
        self._result_is_wanted = True

    def after_action(self) -> None:
        super().after_action()
        finished = self.play if self.saved.over else None
        if finished != self._judged:
            self._judged, self._judgement = finished, None
            self.jobs.cancel(self)
            if finished:
                self.jobs.start(self, self._judge(self.saved.game, finished.day))
        if self._result_is_wanted and self not in self.jobs:
            self._result_is_wanted = False
            if finished:
                today = button_for(_TODAY.doing(self._open_today))
                # The key stays, since midnight may pass while the result is up.
                today = today if self._today_is_ready else today._replace(label="")
                self.show(results.dialog(self.state, self._result, self._result_buttons(), today))

    def draw_screen(self, lcd: Lcd) -> None:
        scene = self.board.scene()._replace(caption=self._caption, next_steps=_NEXT_STEPS)
        if self._today_is_ready:
            news = _READY if lcd.touch else f"{_READY}: press {_TODAY.legend}"
            scene = scene._replace(news=news, next_steps=(hint_for(_TODAY, "Today"), hint_for(_RESULT)))
        view.draw(lcd, scene)
        # The date may change. A timer for midnight would not do, since it stops while a computer sleeps.
        lcd.expire_in(max(60 - self.machine.clock.calendar().tm_sec, 1))

    @property
    def news(self) -> str:
        return f"{_READY}." if self._today_is_ready else ""

    def situation(self) -> list[str]:
        return [f"{self._caption}.", *super().situation(), *filter(None, [self.news])]

    def report_game(self, game: Game) -> Report:
        par = self._judgement.par if self._judgement else None
        return self.board.report(game) | {"daily": str(self.play.day), "par": par}

    @property
    def _caption(self) -> str:
        return f"{'Daily' if self.play.counts else 'Practice'} {self.play.day}"

    @property
    def _today_is_ready(self) -> bool:
        """Says whether today's try is still to play, while the screen has a finished or an unbegun game."""
        today, play = self.machine.clock.today(), self.play
        if self.state.is_played(today) or (play.day == today and play.counts):
            return False
        return self.saved.over or (play.counts and not play.under_way)

    @property
    def _result(self) -> Result:
        return Result(self.play.day, self.play.counts, self.saved.game.total, self._judgement)

    def _judge(self, game: Game, day: date) -> Slices[None]:
        try:
            self._judgement = yield from results.judge(game, day)
        except SolutionError as error:
            self.notices.inform(f"{error}: there is no par")

    def _turn_to(self, day: date) -> None:
        archive.keep(self.shell.saves, self.state)
        counted = archive.find(self.shell.saves, self.state, day)
        today = self.machine.clock.today()
        self.file.value = self.state.showing(counted) if counted else self.state.turned_to(day, today)
        self.match.forget_position()

    def _open_today(self) -> None:
        self._opened_on = self.machine.clock.today()
        self._turn_to(self._opened_on)
        self.notices.say(*self.situation())
        if self.saved.over:
            self.show_results()

    def _result_line(self) -> str:
        self.jobs.finish(self)
        return results.line(self.state, self._result)

    def _result_buttons(self) -> list[Button]:
        buttons = [button_for(self.study.every_move)]
        if self.shell.copy:
            copy = COPY_LINK.doing(lambda: self.study.copy_link(self._result_line()))
            buttons.append(button_for(copy, "Copy result"))
        return [*buttons, button_for(_CHOOSE_DATE.doing(self._ask_date), "Practise")]

    def _ask_past_result(self) -> None:
        scores = self.state.scores[::-1]
        if not scores:
            raise Refused("No daily game has counted yet")
        choice = Choice("Date and score", [f"{day}: {score}" for day, score in scores], 0)
        self.show(form("results", "Past results", [choice], lambda: self._show_past(*scores[choice.index])))

    def _show_past(self, day: date, score: int) -> None:
        if archive.find(self.shell.saves, self.state, day):
            self._turn_to(day)
            self.show_results()
            return
        # An earlier version kept only the score of this one.
        result = Result(day, counts=True, score=score)
        copy = COPY_LINK.doing(partial(links.copy, self.stage, None, results.line(self.state, result)))
        self.show(results.dialog(self.state, result, [button_for(copy, "Copy result")]))

    def _ask_date(self) -> None:
        today, shown = self.machine.clock.today(), self.play.day
        today_waits = shown != today and not self.state.is_played(today)
        offered = today if today_waits or shown > today else save.day_before(shown)
        field = TextField("Date", str(offered), len(str(offered)))

        def accept() -> None:
            day = _parse(field.value)
            if day > today:
                raise Refused("That day has not come yet")
            self._turn_to(day)
            if self.saved.over:
                self.file.value = self.state.practising(day)

        note = Text(f"Today is {today}. Only its first try counts.", font=SWISS11)
        self.show(form("date", "Play the dice of a date", [field, Rule(), note], accept))


def _parse(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise Refused("Type a date such as 1997-03-28")
