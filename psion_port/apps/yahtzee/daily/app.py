"""The daily game: one try that counts, and any earlier date to practise."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from psion_port.apps.shared import recording
from psion_port.apps.shared.commands import COACH, COPY_LINK, TUTOR, UNDO, button_for
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.yahtzee import help, view
from psion_port.apps.yahtzee.board import YahtzeeBoard
from psion_port.apps.yahtzee.coaching import COACHING, Advice
from psion_port.apps.yahtzee.daily import results, save
from psion_port.apps.yahtzee.daily.results import Verdict
from psion_port.apps.yahtzee.daily.save import DailyPlay, Saved
from psion_port.apps.yahtzee.terms import TERMS
from psion_port.games import Refused
from psion_port.games.record import Record
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, nothing
from psion_port.ui.dialog import Button, form
from psion_port.ui.fields import TextField
from psion_port.ui.font import SWISS11
from psion_port.ui.help import Topic
from psion_port.ui.hints import hint_for
from psion_port.ui.rows import Rule, Text

_RESULT = Command("result", "Result", chords=("psion-v",))
_CHOOSE_DATE = Command("choose-a-date", "Choose a date", chords=("psion-n",))
_NEXT_STEPS = hint_for(_RESULT), hint_for(_CHOOSE_DATE, "Practise")
_HELP = Topic(
    "The daily game",
    [
        "Everyone gets the same dice on the same date. There is no coach, tutor or undo.",
        "Your first try on the day counts, and adds to your streak. You can leave it and come back.",
        "Par is what the coach scores with those dice. With luck you can beat it.",
        f"{_CHOOSE_DATE.legend} plays today again, or an earlier date, as practice.",
    ],
)


class Daily(GameApp[Saved, Game, Move, Advice]):
    formats = (save.FORMAT,)
    withheld = COACH, TUTOR, UNDO

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: YahtzeeBoard = YahtzeeBoard(self.match)
        self._judged: DailyPlay | None = None
        self._verdict: Verdict | None = None
        # The result is to be shown as soon as it is known.
        self._awaited = False
        self._opened_on: date | None = None

    def finished_record(self) -> Record | None:
        if not (play := self.play.finished):
            return None
        return recording.record_of(play, daily=play.day)._replace(practice=not play.counts)

    @property
    def play(self) -> DailyPlay:
        return self.state.play

    def begin(self, start: Start) -> Action:
        """Turns to the date asked for, or today's. A return on the same day finds the date that was left."""
        today = self.machine.clock.today()
        if not start.date and today == self._opened_on:
            return nothing
        self._opened_on = today
        self._turn_to(date.fromisoformat(start.date) if start.date else today)
        return self.show_results if self.saved.over else nothing

    def declare_cards(self) -> Sequence[MenuCard]:
        when_over = self.match.button_when_over
        game = [
            _RESULT.doing(self.show_results, when_over("Result", "main")),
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
            scores = {self.play.day: self.saved.game.total} | dict(self.state.scores)
            self.saved.change(scores=tuple(sorted(scores.items())))

    def show_results(self) -> None:
        if not self.saved.over:
            raise Refused("The result comes when the game is over")
        self._awaited = True

    def after_action(self) -> None:
        super().after_action()
        finished = self.play if self.saved.over else None
        if finished != self._judged:
            self._judged, self._verdict = finished, None
            self.jobs.cancel(self)
            if finished:
                self.jobs.start(self, self._judge(finished))
        if self._awaited and self not in self.jobs:
            self._awaited = False
            if finished:
                score = self.saved.game.total
                self.show(results.dialog(self.state, score, self._verdict, self._result_buttons()))

    def draw_screen(self, lcd: Lcd) -> None:
        view.draw(lcd, self.board.scene()._replace(caption=self._caption, next_steps=_NEXT_STEPS))

    def situation(self) -> list[str]:
        return [f"{self._caption}.", *super().situation()]

    def report_game(self, game: Game) -> Report:
        par = self._verdict.par if self._verdict else None
        return self.board.report(game) | {"daily": str(self.play.day), "par": par}

    @property
    def _caption(self) -> str:
        return f"{'Daily' if self.play.counts else 'Practice'} {self.play.day}"

    def _judge(self, play: DailyPlay) -> Slices[None]:
        try:
            self._verdict = yield from results.judge(play)
        except SolutionError as error:
            self.notices.inform(f"{error}: there is no par")

    def _turn_to(self, day: date, again: bool = False) -> None:
        self.file.value = self.state.turned_to(day, self.machine.clock.today(), again)
        self.forget_position()

    def _result_line(self) -> str:
        return results.line(self.state, self.saved.game.total, self._verdict)

    def _result_buttons(self) -> list[Button]:
        buttons = [button_for(self.study.every_move)]
        if self.shell.copy:
            copy = COPY_LINK.doing(lambda: self.study.copy_link(self._result_line()))
            buttons.append(button_for(copy, "Copy result"))
        return [*buttons, button_for(_CHOOSE_DATE.doing(self._ask_date), "Practise")]

    def _ask_date(self) -> None:
        today, shown = self.machine.clock.today(), self.play.day
        today_waits = shown != today and today not in dict(self.state.scores)
        offered = today if today_waits or shown > today else max(shown, date(1, 1, 2)) - timedelta(1)
        entry = TextField("Date", str(offered), len(str(offered)))

        def accept() -> None:
            day = _parse(entry.value)
            if day > today:
                raise Refused("That day has not come yet")
            self._turn_to(day)
            if self.saved.over:
                self._turn_to(day, again=True)

        note = Text(f"Today is {today}. Only its first try counts.", font=SWISS11)
        self.show(form("date", "Play the dice of a date", [entry, Rule(), note], accept))


def _parse(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise Refused("Type a date such as 1997-03-28")
