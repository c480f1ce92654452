"""Works the machine for a player who cannot see it, and passes on the sentences that matter."""

from collections import Counter
from collections.abc import Callable, Sequence

from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.hosts.terminal.vocabulary import fields_of
from psion_port.machine.dice import spell
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.events import Event, Tap
from psion_port.shell.shell import Shell
from psion_port.ui.commands import PadButton
from psion_port.ui.fields import TextField
from psion_port.ui.font import spoken


class Typist:
    def __init__(self, shell: Shell, say: Callable[[str], None]) -> None:
        self._shell, self._say = shell, say

    def press(self, *events: Event) -> bool:
        """Posts events and tells of the last alone. Says whether there was anything to tell."""
        *first, last = events
        for event in first:
            self._press_quietly(event)
        sentences = self._post(last)
        for sentence in sentences:
            self._say(sentence)
        return bool(sentences)

    def type(self, line: str) -> bool:
        """Fills the field. An empty line accepts what it holds. Says whether anything was told."""
        fields, held = fields_of(self._shell.app.top), self._held
        if line:
            try:
                self._fill_field(line)
            except Refused:
                self._fill_field(held)
                raise
        # The last field confirms the dialog.
        return self.press(Key("down" if fields and not fields[-1].focused else "enter"))

    def keep(self, faces: Sequence[int]) -> None:
        shown = [die.face for die in self.dice]
        if not shown:
            raise Refused("There are no dice to keep yet.")
        if not Counter(faces) <= Counter(shown):
            raise Refused(f"Cannot keep {spell(faces)}: the dice show {spell(shown)}.")
        try:
            self._pick(Counter(faces))
        except Refused:
            self._tap_if_there("cancel")
            raise
        self.finish_keeping()

    def finish_keeping(self) -> None:
        self._tap_if_there("finished")

    def put_layers_away(self) -> None:
        """Closes the layers that are only there to be read, and refuses at one that wants an answer."""
        while layer := self._shell.app.top:
            if layer.takes_text or layer.name == "confirm" or fields_of(layer):
                raise Refused(f"First answer this, or type esc. {spoken(layer.all_words)}")
            self.press(Key("esc"))

    @property
    def dice(self) -> list[PadButton]:
        return [button for button in description.app_pad(self._shell.app) if button.group == "die"]

    def button(self, name: str) -> PadButton | None:
        return next((button for button in description.app_pad(self._shell.app) if button.id == name), None)

    @property
    def _held(self) -> str:
        fields = fields_of(self._shell.app.top)
        return next((field.text for field in fields if field.focused and isinstance(field, TextField)), "")

    def _fill_field(self, text: str) -> None:
        erasing = [Key("end"), *[Key("delete")] * len(self._held)] if self._held else []
        for key in (*erasing, *(Key("", character) for character in text)):
            self._press_quietly(key)

    def _pick(self, wanted: Counter[int]) -> None:
        """Picks one die at a time and looks again, since in Farkle a die may take others with it."""
        for _ in range(2 * len(self.dice)):
            kept = Counter(die.face for die in self.dice if die.on)
            missing = [die for die in self.dice if not die.on and die.face in wanted - kept]
            spare = [die for die in reversed(self.dice) if die.on and die.face in kept - wanted]
            if not missing + spare:
                return
            self._press_quietly(Tap((missing + spare)[0].name))
        raise Refused("Every die that stays must score.")

    def _tap_if_there(self, name: str) -> None:
        if button := self.button(name):
            self._press_quietly(Tap(button.id))

    def _press_quietly(self, event: Event) -> None:
        """Posts an event and tells nothing, unless it brings a message, which ends the line."""
        sentences = self._post(event)
        if self._shell.notices.showing:
            raise Refused(" ".join(sentences))

    def _post(self, event: Event) -> list[str]:
        self._shell.post(event)
        script.settle(self._shell)
        return self._shell.take_events()
