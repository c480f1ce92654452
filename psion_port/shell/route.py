"""The one route of a key, a click or a tap: to a command that works anywhere, the top layer, or the app."""

from functools import partial
from typing import NamedTuple

from psion_port.machine import buzzer
from psion_port.machine.keys import PSION_ARROWS, Key
from psion_port.machine.lcd import ClickAction
from psion_port.shell import description
from psion_port.shell.app import App
from psion_port.shell.echoes import DOUBLE_SECONDS, THROW_SECONDS, Echoes
from psion_port.shell.events import Click, Press, Tap
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, find


class Glance(NamedTuple):
    """A glance notes what is on the screen, so that the route can tell what a press brought up."""

    app: App
    layers: object
    screen_serial: int
    throws: int
    stealthy: bool
    # A press would only hurry COMPUTER.
    hurries: bool


def glance_at(app: App) -> Glance:
    top = app.top
    hurries = app.plays_itself and not top
    return Glance(
        app,
        (top, top and top.inner_layer),
        app.stage.screen_serial,
        app.stage.throws,
        description.is_stealthy(app),
        hurries,
    )


class Route:
    def __init__(self, shell: Services) -> None:
        self._shell, self._machine = shell, shell.machine
        self._echoes = Echoes()
        # The id of the last press's command, if that is one which is given in runs.
        self._run_of: str | None = None

    def lets_through(self, press: Press, made_at: float, seen: Glance) -> bool:
        """Says whether the player can have meant this press for what is on the screen now."""
        top = seen.app.top
        if top and top.is_a_step and isinstance(press, Key) and press.chord == "enter":
            return True
        if top and top.takes_digits and _is_digits(self._meaning(press, seen.app)):
            return True
        if self._run_of and self._run_of == self._command_given_in_runs(press, seen.app):
            return True
        if self._echoes.is_echo(press, made_at, seen.hurries):
            if self._echoes.in_a_run:
                # The message is short, so as to leave the player's dice in view.
                self._shell.notices.show("Pause, then press again")
                self._shell.notices.say("COMPUTER has finished. Pause, then press again.")
            self._machine.keyboard.stop_repeat()
            return False
        if self._echoes.is_early(made_at):
            return isinstance(press, Key) and _command_for_anywhere(seen.app, press) is not None
        return True

    def action_for(self, press: Press, app: App) -> Action:
        """Returns what a press does, and notes it as the last."""
        self._run_of = self._command_given_in_runs(press, app)
        meaning = self._meaning(press, app)
        return partial(_deliver, meaning, app) if isinstance(meaning, Key) else meaning

    def _meaning(self, press: Press, app: App) -> ClickAction:
        """Returns a key as it is. A click or a tap means what the player saw there."""
        if isinstance(press, Click):
            return self._machine.lcd.action_at(*press) or Key("")
        if isinstance(press, Tap) and press.cell:
            return partial(description.touch_cell, app, *press.cell)
        if isinstance(press, Tap):
            buttons: dict[str, ClickAction] = (
                {} if app.top else {each.id: each.run for each in app.destinations()}
            )
            buttons |= {button.name: button.action for button in description.pad(app)}
            return buttons.get(press.button, Key(""))
        return press

    def _command_given_in_runs(self, press: Press, app: App) -> str | None:
        """Returns the id of the press's command, if that is one which is given in runs."""
        commands = [command for command in app.commands if command.given_in_runs]
        if isinstance(press, Tap):
            return next((command.id for command in commands if command.id == press.button), None)
        meaning = self._meaning(press, app)
        command = find(commands, meaning) if isinstance(meaning, Key) else None
        return command.id if command else None

    def acknowledge(self, press: Press) -> None:
        self._machine.lcd.restart_flash()
        self._machine.lcd.pointed_at = isinstance(press, Click)
        if not (isinstance(press, Key) and press.repeat):
            self._shell.notices.see_key()
            self._machine.buzzer.play(buzzer.KEY_CLICK, self._shell.settings.key_clicks)

    def note_outcome(self, press: Press, made_at: float, before: Glance, after: Glance) -> None:
        if before.stealthy or after.stealthy:
            self._machine.buzzer.hush()
        moved = before.app.stage.screen_serial != before.screen_serial
        opened = (before.app, before.layers) != (after.app, after.layers)
        if opened:
            # A held key must not run on into whatever it opened.
            self._machine.keyboard.stop_repeat()
        threw = before.app.stage.throws != before.throws
        seconds = THROW_SECONDS if threw else DOUBLE_SECONDS if moved or opened else 0
        self._echoes.note(press, made_at, self._machine.clock.now, seconds, hurried=moved and before.hurries)

    def note_handover(self) -> None:
        """Notes that COMPUTER has just finished by itself."""
        self._echoes.note_handover(self._machine.clock.now)


def _is_digits(meaning: ClickAction) -> bool:
    return isinstance(meaning, Key) and meaning.chord.isdecimal()


def _deliver(key: Key, app: App) -> None:
    if key.chord in PSION_ARROWS:
        key = Key(PSION_ARROWS[key.chord], shift=key.shift)
    if command := _command_for_anywhere(app, key):
        command.run()
    else:
        (app.top or app).press(key)


def _command_for_anywhere(app: App, key: Key) -> Command | None:
    # AltGr and a Mac's Option come as the Psion key, with the letter that they make.
    if app.top and (app.top.claims(key) or (app.top.takes_text and key.text)):
        return None
    return find(app.shell_commands + [command for command in app.commands if command.anywhere], key)
