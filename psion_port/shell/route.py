"""The one route of a key, a click or a tap: to a command that works anywhere, the top layer, or the app."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from psion_port.machine import buzzer
from psion_port.machine.keys import PSION_ARROWS, Key
from psion_port.shell import commands
from psion_port.shell.echoes import Echoes
from psion_port.shell.events import Click, Press, Tap
from psion_port.ui.commands import Action, Command, find

if TYPE_CHECKING:
    from psion_port.shell.shell import Shell


class Route:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._machine = shell, shell.machine
        self._echoes = Echoes()
        self._commands = commands.machine_commands(shell) + commands.hinge_commands(shell)

    def obey(self, press: Press) -> None:
        shell, machine, app = self._shell, self._machine, self._shell.app
        hurries = app.plays_itself and not app.top
        if self._echoes.is_echo(press, machine.clock.now, hurries):
            if self._echoes.in_a_run:
                shell.notices.inform("COMPUTER has finished. Pause, then press again")
            machine.keyboard.stop_repeat()
            return
        if self._echoes.is_early(machine.clock.now) and not (
            isinstance(press, Key) and self._command_for(press)
        ):
            return
        action = self._action_for(press)
        view, moment, was_stealthy = self._view, app.moment, shell.stealthy
        self._acknowledge(press)
        shell.saves.refresh()
        app.before_press()
        shell.act(action)
        if was_stealthy or shell.stealthy:
            machine.buzzer.hush()
        moved, opened = app.moment != moment, self._view != view
        if opened:
            # A held key must not run on into whatever it opened.
            machine.keyboard.stop_repeat()
        self._echoes.note(press, machine.clock.now, brought_up=moved or opened, hurried=moved and hurries)

    def note_handover(self) -> None:
        self._echoes.note_handover(self._machine.clock.now)

    @property
    def _view(self) -> object:
        top = self._shell.app.top
        return self._shell.app, top, top and top.moment

    def _acknowledge(self, press: Press) -> None:
        self._machine.lcd.restart_flash()
        self._machine.lcd.pointed_at = isinstance(press, Click)
        if not (isinstance(press, Key) and press.repeat):
            self._shell.notices.see_key()
            self._machine.buzzer.play(buzzer.KEY_CLICK, self._shell.settings.key_clicks)

    def _action_for(self, press: Press) -> Action:
        """A click or a tap means what the player saw there."""
        if isinstance(press, Click):
            self._shell.draw_if_needed()
            action = self._machine.lcd.action_at(*press) or Key("")
        elif isinstance(press, Tap):
            action = next((each.action for each in self._shell.pad if each.label == press.label), Key(""))
        else:
            action = press
        return partial(self._press, action) if isinstance(action, Key) else action

    def _press(self, key: Key) -> None:
        app = self._shell.app
        if key.chord in PSION_ARROWS:
            key = Key(PSION_ARROWS[key.chord])
        if command := self._command_for(key):
            command.run()
        else:
            (app.top or app).press(key)

    def _command_for(self, key: Key) -> Command | None:
        """Of those that work anywhere."""
        app = self._shell.app
        if app.top and app.top.claims(key):
            return None
        return find(self._commands + [command for command in app.commands if command.anywhere], key)
