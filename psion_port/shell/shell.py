"""The running handheld. Every host posts its events to one queue, and runs one step."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from psion_port.files.saves import Saves
from psion_port.games import Refused
from psion_port.machine import buzzer
from psion_port.machine.clock import NEVER
from psion_port.machine.machine import Machine
from psion_port.shell.app import App
from psion_port.shell.events import DriveChanged, Event, Start, SwitchCase
from psion_port.shell.narrator import Narrator
from psion_port.shell.notices import Notices
from psion_port.shell.programs import Program
from psion_port.shell.route import Route
from psion_port.shell.settings import FORMAT, Settings
from psion_port.ui import message
from psion_port.ui.commands import PadButton
from psion_port.ui.sheet import Sheet


class Shell:
    def __init__(self, machine: Machine, programs: Sequence[Program], start: Start | None = None) -> None:
        self.machine = machine
        self.programs = {program.name: program for program in programs}
        self.notices = Notices(machine.clock)
        self.saves = Saves(machine.drive, machine.clock, self.notices.warn)
        self._settings = self.saves.open(FORMAT)
        self._preview: dict[str, Any] = {}
        # Apart from the setting, because --bare lasts for one run.
        self.case_shown = self.saved_settings.case
        # Set by a host that has a window to close, or a way to hand over a link to a record.
        self.close_window: Callable[[], None] | None = None
        self.copy: Callable[[str, str], None] | None = None
        # Set by a host whose player has asked for less motion.
        self.still = False
        # Cleared by a host whose keys are planned unseen, and so must find the menu on its first card.
        self.reopens_menu = True
        # By program and entry. An app that has ended is kept too, so that coming back finds it as it was.
        self._apps: dict[tuple[str, str], App] = {}
        self.running: set[tuple[str, str]] = set()
        # The programs that have shown their opening screens, which each does once.
        self.introduced: set[str] = set()
        self.front = self.last_left = Start().program, ""
        self._queue: deque[Event] = deque()
        self._route = Route(self)
        self._narrator = Narrator(self.notices)
        self._drawn_notices: tuple[str, ...] = ()
        # The LCD is out of date, and the LCD holds a picture that the host has not been told of.
        self._stale = self._unseen = True
        self.act(partial(self.open, start or Start()))

    # For hosts.

    def post(self, event: Event) -> None:
        self._queue.append(event)

    def step(self, seconds: float) -> bool:
        """Lets time pass and obeys the events that have come. Says whether the LCD has a new picture."""
        clock = self.machine.clock
        clock.now += seconds
        self.notices.expire()
        if not self._queue and (key := self.machine.keyboard.take_repeat()):
            self.post(key)
        if not self._queue and self.app.due <= clock.now:
            self.act(self._tick)
        while self._queue:
            self._obey(self._queue.popleft())
        if self.saves.due <= clock.now:
            self.saves.write()
        self.draw_if_needed()
        unseen, self._unseen = self._unseen, False
        return unseen

    @property
    def rest(self) -> float:
        """The seconds until anything changes with no key. It may be infinite."""
        if self._queue or self._stale:
            return 0
        machine = self.machine
        due = min(self.app.due, self.notices.due, self.saves.due, machine.keyboard.due, machine.lcd.expiry)
        return max(due - machine.clock.now, 0)

    @property
    def busy(self) -> bool:
        """Whether dice, COMPUTER or a coach are still at work."""
        return self.app.due != NEVER

    def close(self) -> None:
        """A last try at any save that has failed."""
        self.saves.write()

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
        return (self.app.top or self.app).pad()

    @property
    def focus(self) -> str | None:
        return (self.app.top or self.app).focus

    @property
    def sheets(self) -> list[Sheet]:
        return [] if self.stealthy else self.app.sheets()

    def take_events(self) -> list[str]:
        return self.notices.take_sentences()

    def redraw(self) -> None:
        """Draws the screen and the top layer. The other layers wait unseen."""
        lcd, top = self.machine.lcd, self.app.top
        self._drawn_notices = tuple(self.notices.showing)
        self._stale, self._unseen = False, True
        lcd.clear()
        if not (top and top.opaque):
            self.app.draw_screen(lcd)
        if top:
            lcd.hotspots.clear()
            top.draw(lcd)
        if not self.stealthy:
            message.draw_information(lcd, self._drawn_notices)

    # For apps.

    @property
    def app(self) -> App:
        return self._apps[self.front]

    @property
    def settings(self) -> Settings:
        """With any that a dialog is trying out."""
        settings = self.saved_settings._replace(**self._preview)
        return settings._replace(fade=False) if self.still else settings

    @property
    def saved_settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        self._settings.value = self.saved_settings._replace(**changes)

    def switch_case(self) -> None:
        self.case_shown = not self.case_shown
        self.change_settings(case=self.case_shown)

    def beep(self, tune: buzzer.Tune) -> None:
        self.machine.buzzer.play(tune, self.settings.beeps)

    def open(self, start: Start) -> None:
        entry = self.programs[start.program].entry_for(start, self.settings)
        wanted = start.program, entry.name
        if wanted not in self._apps:
            self._apps[wanted] = entry.load()(self)
        if wanted != self.front:
            self.front, self.last_left = wanted, self.front
        self.running.add(wanted)
        self.app.launch(start)

    def leave(self) -> None:
        if self.front[0] != Start().program:
            self.open(Start())

    def go_back(self) -> None:
        """Ends the app, for the one that opened it."""
        self.end_app(Start(*self.last_left))

    def end_app(self, then: Start | None = None) -> None:
        self.running.discard(self.front)
        self.open(then or Start())

    # For the route of a press, and the rest of a step.

    def _obey(self, event: Event) -> None:
        if isinstance(event, Start):
            self.notices.see_key()
            self.saves.refresh()
            self.act(partial(self.open, event))
        elif isinstance(event, SwitchCase):
            self.act(self.switch_case)
        elif isinstance(event, DriveChanged):
            self.act(self._reload)
        else:
            self._route.obey(event)
        self._stale = True

    def _tick(self) -> None:
        self.saves.refresh()
        played_itself = self.app.plays_itself
        self._stale |= self.app.tick()
        if played_itself and not self.app.plays_itself:
            self._route.note_handover()

    def _reload(self) -> None:
        self.saves.refresh()
        self.app.catch_up()

    def act(self, action: Callable[[], None]) -> None:
        """Runs an action or shows its refusal. Either way, what changed is then said and saved."""
        try:
            action()
        except Refused as refusal:
            self.notices.inform(str(refusal))
        self.app.drop_closed_layers()
        self.app.after_action()
        self._preview = self.app.preview()
        self._narrator.catch_up(self.app)
        self.saves.write()

    @property
    def stealthy(self) -> bool:
        return bool(self.app.top and self.app.top.stealthy)

    def draw_if_needed(self) -> None:
        expired = self.machine.lcd.expiry <= self.machine.clock.now
        if self._stale or expired or tuple(self.notices.showing) != self._drawn_notices:
            self.redraw()
