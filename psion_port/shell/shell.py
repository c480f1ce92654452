"""The running handheld. Every host posts its events to one queue, and runs one step."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from psion_port.games import Refused
from psion_port.machine.clock import NEVER
from psion_port.machine.machine import Machine
from psion_port.shell import description
from psion_port.shell.app import App
from psion_port.shell.events import Click, DriveChanged, Event, Press, Start, SwitchCase, ZipLoaded
from psion_port.shell.narrator import Narrator
from psion_port.shell.programs import Program
from psion_port.shell.route import Route, glance_at
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, PadButton
from psion_port.ui.readout import Readout


class Shell(Services):
    def __init__(self, machine: Machine, programs: Sequence[Program], start: Start | None = None) -> None:
        self.programs = {program.name: program for program in programs}
        super().__init__(machine, self.programs.keys())
        # An app that has ended is kept too, so that coming back finds it as it was.
        self._apps: dict[tuple[str, str], App] = {}
        # Each event waits with its age.
        self._queue: deque[tuple[Event, float]] = deque()
        # The last event was refused, for this reason.
        self.refusal: str | None = None
        self._route = Route(self)
        self._narrator = Narrator(self.notices)
        self._drawn_notices: tuple[str, ...] = ()
        # The LCD is out of date, and the LCD holds a picture that the host has not been told of.
        self._stale = self._unseen = True
        self.act(partial(self.open, start or Start()))

    def post(self, event: Event, age: float = 0) -> None:
        """Queues an event. Its age is how long before the next step it happened, if the host knows."""
        self._queue.append((event, age))

    def step(self, seconds: float) -> bool:
        """Lets time pass and obeys the events that have come. Says whether the LCD has a new picture."""
        clock = self.machine.clock
        clock.now += seconds
        self.notices.expire()
        if not self._queue and (key := self.machine.keyboard.take_repeat()):
            self.post(key)
        if not self._queue and self.app.jobs.due <= clock.now:
            self.act(self._run_jobs)
        while self._queue:
            self._obey(*self._queue.popleft())
        if self.saves.due <= clock.now:
            self.saves.write()
        if self.machine.lcd.expiry <= clock.now:
            self._narrator.say_news(self.app)
        self.draw_if_needed()
        unseen, self._unseen = self._unseen, False
        return unseen

    @property
    def rest(self) -> float:
        """Returns the seconds until anything changes with no key, which may be infinite."""
        if self._queue or self._stale:
            return 0
        machine = self.machine
        due = min(
            self.app.jobs.due, self.notices.due, self.saves.due, machine.keyboard.due, machine.lcd.expiry
        )
        return max(due - machine.clock.now, 0)

    @property
    def busy(self) -> bool:
        """Says whether dice, COMPUTER or a coach are still at work."""
        return self.app.jobs.due != NEVER

    def close(self) -> None:
        """Makes a last try at any save that has failed."""
        self.saves.write()

    # What a host shows.

    @property
    def app(self) -> App:
        return self._apps[self.front]

    @property
    def touch(self) -> bool:
        return self.machine.lcd.touch

    @touch.setter
    def touch(self, touch: bool) -> None:
        self.machine.lcd.touch, self._stale = touch, True

    @property
    def takes_text(self) -> bool:
        return bool(self.app.top and self.app.top.takes_text)

    @property
    def pad(self) -> list[PadButton]:
        return description.pad(self.app)

    @property
    def focus(self) -> str | None:
        return description.focus(self.app)

    @property
    def readouts(self) -> list[Readout]:
        return description.readouts(self.app)

    def take_events(self) -> list[str]:
        return self.notices.take_sentences()

    def draw_if_needed(self) -> None:
        expired = self.machine.lcd.expiry <= self.machine.clock.now
        if self._stale or expired or tuple(self.notices.showing) != self._drawn_notices:
            self.redraw()

    def redraw(self) -> None:
        self._drawn_notices = tuple(self.notices.showing)
        self._stale, self._unseen = False, True
        self.machine.lcd.case_shown = self.case_shown
        description.draw(self.app, self.machine.lcd, self._drawn_notices)

    # What an event does.

    def open(self, start: Start) -> None:
        entry = self.programs[start.program].entry_for(start, self.settings)
        wanted = start.program, entry.name
        if wanted not in self._apps:
            self._apps[wanted] = entry.load()(self)
        if wanted != self.front:
            self.front, self.last_left = wanted, self.front
        self.running.add(wanted)
        self.app.launch(start)

    def act(self, action: Action) -> None:
        """Runs an action or shows its refusal. Either way, what changed is then said and saved."""
        self._try(action)
        self.app.stage.drop_closed_layers()
        self._try(self.app.after_action)
        self._preview = self.app.preview()
        self._narrator.say_what_is_new(self.app)
        self.saves.write()

    def _try(self, action: Action) -> None:
        try:
            action()
        except Refused as refusal:
            self.refusal = str(refusal)
            self.notices.inform(self.refusal)

    def _obey(self, event: Event, age: float) -> None:
        self.refusal = None
        if isinstance(event, Start):
            self.notices.see_key()
            self.saves.refresh()
            self.act(partial(self.open, event))
        elif isinstance(event, SwitchCase):
            self.act(self.switch_case)
        elif isinstance(event, DriveChanged):
            self.act(self._reload)
        elif isinstance(event, ZipLoaded):
            self.act(self._adopt_zip)
        else:
            self._press(event, self.machine.clock.now - age)
        self._stale = True

    def _press(self, press: Press, made_at: float) -> None:
        app, route = self.app, self._route
        before = glance_at(app)
        if not route.lets_through(press, made_at, before):
            return
        if isinstance(press, Click):
            self.draw_if_needed()
        action = route.action_for(press, app)
        route.acknowledge(press)
        self.saves.refresh()
        self._try(app.before_press)
        self.act(action)
        route.note_outcome(press, made_at, before, glance_at(self.app))

    def _run_jobs(self) -> None:
        self.saves.refresh()
        app, played_itself = self.app, self.app.plays_itself
        self._stale |= app.adopt_saved_game() or app.jobs.run()
        if played_itself and not app.plays_itself:
            self._route.note_handover()

    def _adopt_zip(self) -> None:
        self.saves.refresh()
        for app in self._apps.values():
            app.adopt_loaded_zip()
        self.notices.see_key()
        self.notices.inform("The zip is loaded")
        # A new narrator tells of the whole screen, which may show another game.
        self._narrator = Narrator(self.notices)

    def _reload(self) -> None:
        self.saves.refresh()
        self.app.adopt_saved_game()
