"""The daily game: one try that counts, and any earlier date to practise."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from psion_port.apps.shared import recording
from psion_port.apps.shared.task import Task
from psion_port.apps.yahtzee import help
from psion_port.apps.yahtzee.base import Yahtzee
from psion_port.apps.yahtzee.daily import results, save
from psion_port.apps.yahtzee.daily.results import Verdict
from psion_port.apps.yahtzee.daily.save import DailyPlay, Saved
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games import Refused
from psion_port.games.record import Record
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import Game, Move
from psion_port.machine.keys import Key
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, nothing
from psion_port.ui.dialog import Button, form
from psion_port.ui.fields import TextField
from psion_port.ui.font import PSION, SWISS11
from psion_port.ui.help import Topic
from psion_port.ui.hints import Hint
from psion_port.ui.rows import Rule, Text

_NEXT_STEPS = Hint(f"{PSION}V Result", "psion-v", "Result"), Hint(f"{PSION}N Practise", "psion-n", "Practise")
_HELPERS = {"coach": ("psion-c", "diamond"), "tutor": ("psion-t",), "undo": ("psion-u",)}
_HELP = Topic(
    "The daily game",
    [
        "Everyone gets the same dice on the same date. There is no coach, tutor or undo.",
        "Your first try on the day counts, and adds to your streak. You can leave it and come back.",
        "Par is what the coach scores with those dice. With luck you can beat it.",
        f"{PSION}N plays today again, or an earlier date, as practice.",
    ],
)


class Daily(Yahtzee[Saved]):
    formats = (save.FORMAT,)
    withheld = _HELPERS

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self._judging = Task()
        self._judged: DailyPlay | None = None
        self._verdict: Verdict | None = None
        # The result is to be shown as soon as it is known.
        self._awaited = False
        self._opened_on: date | None = None

    @classmethod
    def finished_record(cls, state: Saved) -> Record | None:
        if not (play := state.play.finished):
            return None
        return recording.record_of(play, daily=play.day)._replace(practice=not play.counts)

    @property
    def play(self) -> DailyPlay:
        return self.state.play

    def begin(self, start: Start) -> Action:
        """Coming back on the same day finds the date that was left."""
        today = self.machine.clock.today()
        if not start.date and today == self._opened_on:
            return nothing
        self._opened_on = today
        self._turn_to(date.fromisoformat(start.date) if start.date else today)
        return self._show_result if self.game.over else nothing

    def declare_cards(self) -> Sequence[MenuCard]:
        game = [
            Command(
                "result", "Result", self._show_result, ("psion-v",), button=self.when_over("Result", "main")
            ),
            Command(
                "choose-a-date",
                "Choose a date",
                self._ask_date,
                ("psion-n",),
                button=self.when_over("Practise", "action"),
            ),
        ]
        study = MenuCard("Study", self.study_commands())
        return [MenuCard("Game", game), *self.playing_cards(), study, self.options_card()]

    def help_topics(self) -> list[Topic]:
        return [_HELP, *help.playing(self.game.rules)]

    def press_unbound(self, key: Key) -> None:
        for helper, chords in self.withheld.items():
            if key.chord in chords:
                raise Refused(f"The daily game has no {helper}")

    def after(self, move: Move) -> Game:
        return self.game.play(move, daily.throw_after(self.play.day, self.game, move))

    def tell(self, before: Game, move: Move) -> None:
        super().tell(before, move)
        if not self.game.over:
            return
        if self.play.counts:
            scores = {self.play.day: self.game.total} | dict(self.state.scores)
            self.change(scores=tuple(sorted(scores.items())))
        self._show_result()

    def result_line(self) -> str:
        return results.line(self.state, self.game.total, self._verdict)

    def after_action(self) -> None:
        super().after_action()
        subject = self.play if self.game.over else None
        if subject != self._judged:
            self._judged, self._verdict = subject, None
            self._judging.stop()
            if subject:
                self._judging.start(self._judge(subject))
        if self._awaited and not self._judging.busy:
            self._awaited = False
            if subject:
                self.show(results.dialog(self.state, self.game.total, self._verdict, self._result_buttons()))

    @property
    def due(self) -> float:
        return 0 if self._judging.busy else super().due

    def tick(self) -> bool:
        return self._judging.go_on() if self._judging.busy else super().tick()

    def scene(self, game: Game) -> Scene:
        return super().scene(game)._replace(caption=self._caption, next_steps=_NEXT_STEPS)

    def situation(self) -> list[str]:
        return [f"{self._caption}.", *super().situation()]

    def report_game(self) -> Report:
        report = super().report_game()
        return report and {**report, "daily": str(self.play.day), "par": self._verdict and self._verdict.par}

    @property
    def _caption(self) -> str:
        return f"{'Daily' if self.play.counts else 'Practice'} {self.play.day}"

    def _judge(self, play: DailyPlay) -> Iterator[None]:
        try:
            self._verdict = yield from results.judge(play)
        except SolutionError as error:
            self.notices.inform(f"{error}: there is no par")

    def _turn_to(self, day: date, again: bool = False) -> None:
        self.file.value = self.state.turned_to(day, self.machine.clock.today(), again)
        self.forget_position()

    def _show_result(self) -> None:
        if not self.game.over:
            raise Refused("The result comes when the game is over")
        self._awaited = True

    def _result_buttons(self) -> list[Button]:
        copy = [Button("psion-y", "Copy result", self.copy_link)] if self.shell.copy else []
        return [self.moves_button(), *copy, Button("psion-n", "Practise", self._ask_date)]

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
            if self.game.over:
                self._turn_to(day, again=True)

        note = Text(f"Today is {today}. Only its first try counts.", font=SWISS11)
        self.show(form("date", "Play the dice of a date", [entry, Rule(), note], accept))


def _parse(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise Refused("Type a date such as 1997-03-28")
