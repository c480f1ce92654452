"""The running handheld: it hands each key to the program in front, and redraws when something has changed."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from psion_port.apps import GAMES
from psion_port.apps.system.app import SystemApp
from psion_port.games.refusal import Refused
from psion_port.machine import buzzer
from psion_port.machine.keys import OTHER_PROGRAMS, PSION_ARROWS, Click, Key
from psion_port.machine.lcd import SCREEN
from psion_port.machine.machine import Machine
from psion_port.shell.app import App
from psion_port.ui import message
from psion_port.ui.commands import find
from psion_port.ui.font import CENTRE, write


class Device:
    def __init__(self, machine: Machine, program: str = "system") -> None:
        self.machine = machine
        self._running: set[str] = set()
        self._system = SystemApp(machine, GAMES, self.switch_to, self._running)
        self._apps: dict[str, App] = {"system": self._system}
        self._drawn_notices: tuple[str, ...] = ()
        # The LCD is out of date, and the LCD holds a picture that the host has not been told of.
        self._stale = self._unseen = True
        self.switch_to(program)

    @property
    def app(self) -> App:
        return self._apps[self.program]

    def switch_to(self, program: str) -> None:
        if program not in self._apps:
            # A game's code loads when it is first opened, which keeps start-up short.
            self._apps[program] = import_module(f"psion_port.apps.{program}.app").launch(
                self.machine, self._leave
            )
        self.program, self._stale = program, True
        self._running.add(program)
        self._system.select(program)
        self.app.act(self.app.come_forward)

    def update(self, seconds: float) -> bool:
        """Lets time pass and obeys the keys that have come. Says whether the LCD has a new picture."""
        machine = self.machine
        machine.clock.now += seconds
        machine.notices.expire()
        machine.keyboard.advance(seconds)
        while machine.keyboard.queue:
            self.obey(machine.keyboard.queue.popleft())
        if machine.on and self.app.advance():
            self._stale = True
        self._draw_if_needed()
        unseen, self._unseen = self._unseen, False
        return unseen

    def settle(self) -> None:
        """Finishes animations and computer turns at once."""
        if self.machine.on:
            self.app.interrupt()
            self.app.act(self.app.settle)
        self.redraw()

    def redraw(self) -> None:
        machine, lcd = self.machine, self.machine.lcd
        self._drawn_notices = tuple(machine.notices.showing)
        self._stale, self._unseen = False, True
        lcd.clear()
        if not machine.on:
            write(lcd, "Off. Esc switches on.", SCREEN, align=CENTRE)
            lcd.on_click(SCREEN, Key("esc"))
            return
        self.app.draw(lcd)
        if not self._stealthy:
            message.draw_information(lcd, self._drawn_notices)

    @property
    def _stealthy(self) -> bool:
        return bool(self.app.top and self.app.top.stealthy)

    def _draw_if_needed(self) -> None:
        if self._stale or tuple(self.machine.notices.showing) != self._drawn_notices:
            self.redraw()

    def obey(self, event: Key | Click) -> None:
        machine, app, top = self.machine, self.app, self.app.top
        was_stealthy = self._stealthy
        app.interrupt()
        action = self._action_for(event)
        if not (isinstance(event, Key) and event.repeat):
            machine.notices.clear_information()
            machine.buzzer.play(buzzer.KEY_CLICK, machine.settings.key_clicks)
        try:
            app.act(action)
        except Refused as refusal:
            machine.notices.inform(str(refusal))
            if app.beeps:
                machine.beep(buzzer.REFUSAL)
        if was_stealthy or self._stealthy or not machine.on:
            machine.buzzer.hush()
        if self.app is not app or app.top is not top:
            # A held key must not run on into whatever it opened.
            machine.keyboard.stop_repeat()
        self._stale = True

    def _action_for(self, event: Key | Click) -> Callable[[], None]:
        if isinstance(event, Key):
            return partial(self._press, event)
        self._draw_if_needed()
        action = self.machine.lcd.action_at(*event) or Key("")
        return partial(self._press, action) if isinstance(action, Key) else action

    def _press(self, key: Key) -> None:
        top = self.app.top
        if not self.machine.on:
            self.machine.on = key.name == "esc"
        elif top and top.takes_every_key:
            top.press(key)
        elif key.name == "system":
            self._leave(False)
        elif key.name in OTHER_PROGRAMS:
            raise Refused(f"{key.name.capitalize()} is not installed")
        elif command := find(self._system.machine_commands, key):
            command.run()
        else:
            self.app.press(Key(PSION_ARROWS[key.chord]) if key.chord in PSION_ARROWS else key)

    def _leave(self, ending: bool) -> None:
        """An ended game is kept all the same, so that coming back finds it as it was."""
        if ending:
            self._running.discard(self.program)
        self.switch_to("system")
