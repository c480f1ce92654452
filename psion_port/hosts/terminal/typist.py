"""Works the machine for a player who cannot see it, and passes on the sentences that matter."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.hosts.terminal.vocabulary import fields_of
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.events import Click, Event, Start, Tap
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

    def open(self, start: Start) -> None:
        """Opens a program. Where things stand is left until any opening dialog has gone."""
        sentences, app = self._post(start), self._shell.app
        later = set(map(spoken, description.situation(app))) if app.top else set()
        for sentence in sentences:
            if sentence not in later:
                self._say(sentence)

    def press_all(self, keys: Sequence[Key | Click]) -> bool:
        """Presses keys until one is refused. Says whether there was anything to tell."""
        sentences: list[str] = []
        for place, key in enumerate(keys):
            heard = self._post(key)
            only_picked = all(isinstance(each, Key) and each.name.isdecimal() for each in keys[:place])
            if self._shell.refusal and only_picked:
                # The dice that the line has picked so far are put back, so there is no more to tell.
                raise Refused(" ".join(heard))
            sentences += heard
            if self._shell.refusal and keys[place + 1 :]:
                sentences.append("The rest of that line was not used.")
                break
        for sentence in sentences:
            self._say(sentence)
        return bool(sentences)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Keeps the same dice as before, if a line that has picked others ends in a refusal."""
        stage, dice = self._shell.app.stage, self.dice
        throws, was_subtracting = stage.throws, self.button("finished") is not None
        refused = True
        try:
            yield
            refused = self._shell.refusal is not None
        finally:
            if refused and stage.throws == throws and not self._shell.app.top:
                self._put_back(dice, was_subtracting)

    def type(self, line: str) -> bool:
        """Fills the field. An empty line accepts what it holds. Says whether anything was told."""
        fields, held = fields_of(self._shell.app.top), self._field_text
        if line:
            try:
                self._fill_field(line)
            except Refused:
                self._fill_field(held)
                raise
        # The last field confirms the dialog.
        return self.press(Key("down" if fields and not fields[-1].focused else "enter"))

    def go_to_field_named(self, line: str) -> str | None:
        """Goes to the text field that a line such as "your score 500" names. Returns the rest, or None."""
        fields = fields_of(self._shell.app.top)
        # An only field needs no name, and a player may well be called "Name It".
        if len(fields) < 2:
            return None
        start = next(place for place, field in enumerate(fields) if field.focused)
        for downs, field in enumerate([*fields[start:], *fields[:start]]):
            names = "|".join(map(re.escape, (field.prompt, field.prompt.partition(",")[0])))
            named = re.fullmatch(f"(?:{names}):? +(.+)", line, re.IGNORECASE)
            if named and isinstance(field, TextField):
                for _ in range(downs):
                    self._post(Key("down"))
                return named[1]
        return None

    def keep(self, faces: Sequence[int]) -> None:
        self._pick(Counter(faces))
        self.finish_keeping()

    def finish_keeping(self) -> None:
        if button := self.button("finished"):
            self._press_quietly(Tap(button.id))

    def put_layers_away(self) -> None:
        """Closes the layers that are only there to be read, and refuses at one that wants an answer."""
        while layer := self._shell.app.top:
            if layer.takes_text or layer.name == "confirm" or fields_of(layer):
                raise Refused(f"First answer this, or type esc. {spoken(layer.words)}")
            self.press(Key("esc"))

    @property
    def dice(self) -> list[PadButton]:
        """Returns the dice in hand. While faces are being typed, the pad's dice are only keys."""
        app = self._shell.app
        if app.takes_faces:
            return []
        return [button for button in description.app_pad(app) if button.group == "die"]

    def button(self, name: str) -> PadButton | None:
        return next((button for button in description.app_pad(self._shell.app) if button.id == name), None)

    @property
    def _field_text(self) -> str:
        fields = fields_of(self._shell.app.top)
        return next((field.text for field in fields if field.focused and isinstance(field, TextField)), "")

    def _fill_field(self, text: str) -> None:
        erasing = [Key("end"), *[Key("delete")] * len(self._field_text)] if self._field_text else []
        for key in (*erasing, *(Key("", character) for character in text)):
            self._press_quietly(key)

    def _put_back(self, earlier: list[PadButton], was_subtracting: bool) -> None:
        """Keeps the dice that were kept earlier, if the same faces are still on show."""
        now = self.dice
        same_faces = [die.face for die in earlier] == [die.face for die in now]
        if same_faces and [die.on for die in earlier] != [die.on for die in now]:
            self._pick(Counter(die.face for die in earlier if die.on))
            if not was_subtracting:
                self.finish_keeping()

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

    def _press_quietly(self, event: Event) -> None:
        """Posts an event and tells nothing, unless it brings a message, which ends the line."""
        sentences = self._post(event)
        if self._shell.notices.showing:
            raise Refused(" ".join(sentences))

    def _post(self, event: Event) -> list[str]:
        view = self._shell.app, self._shell.app.top
        self._shell.post(event)
        script.settle(self._shell)
        # A list that has just come up is read out whole, so its highlight would be only noise.
        is_new = view != (self._shell.app, self._shell.app.top)
        is_new_list = is_new and any(button.group == "item" for button in self._shell.pad)
        noise = self._shell.focus if is_new_list else None
        return [sentence for sentence in self._shell.take_events() if sentence != noise]
