"""Works the machine for a player who cannot see it, and passes on the sentences that matter."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.hosts.terminal.vocabulary import fields_from_focus, names_of_field
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.events import Click, Event, Start
from psion_port.shell.shell import Shell
from psion_port.shell.typed_words import plain
from psion_port.ui.commands import Action
from psion_port.ui.dialog import Dialog
from psion_port.ui.fields import Field, TextField
from psion_port.ui.font import spoken
from psion_port.ui.layer import Layer


class Typist:
    def __init__(self, shell: Shell, say: Callable[[str], None]) -> None:
        self._shell, self._say = shell, say

    def press(self, event: Event) -> bool:
        """Posts an event, and says whether there was anything to tell."""
        return self._tell(self._post(event))

    def open(self, start: Start) -> None:
        """Opens a program. Where things stand is left until any opening dialog has gone."""
        sentences, app = self._post(start), self._shell.app
        later = set(map(spoken, description.situation(app))) if app.top else set()
        self._tell([sentence for sentence in sentences if sentence not in later])

    def press_all(self, keys: Sequence[Key | Click]) -> bool:
        """Presses keys until one is refused. Says whether there was anything to tell."""
        app = self._shell.app
        only_picking, words = not (app.top or app.takes_faces), app.typed_words()
        sentences: list[str] = []
        for place, key in enumerate(keys):
            heard = self._post(key)
            if self._shell.refusal and only_picking and place:
                self._post(words.put_dice_back)
                return self._tell(heard)
            only_picking &= isinstance(key, Key) and key.name.isdecimal()
            sentences += heard
            if self._shell.refusal and keys[place + 1 :]:
                sentences.append("The rest of that line was not used.")
                break
        return self._tell(sentences)

    def filling_for(self, line: str) -> Action | None:
        """Returns the action that puts a line into a text field, or None if no field wants it.

        A line such as "your score 500" names its field. Any other is for the one that has the focus.
        """
        layer = self._shell.app.top
        if not isinstance(layer, Dialog):
            is_wanted = layer and (
                layer.takes_text or (layer.takes_digits and re.fullmatch("-?[0-9]+", line))
            )
            return partial(_type_into, layer, line) if layer and is_wanted else None
        fields = [field for field in fields_from_focus(layer) if isinstance(field, TextField)]
        # An only field needs no name, and a player may well be called "Name It".
        for field in fields if len(layer.fields) > 1 else ():
            if text := _after_name_of(field, line):
                return partial(_fill, layer, field, text)
        return partial(_fill, layer, fields[0], line) if layer.takes_text else None

    def put_layers_away(self) -> None:
        """Closes the layers that are only there to be read, and refuses at one that wants an answer."""
        while layer := self._shell.app.top:
            has_fields = isinstance(layer, Dialog) and layer.fields
            if layer.takes_text or layer.takes_digits or layer.name == "confirm" or has_fields:
                raise Refused(f"First answer this, or type esc. {spoken(layer.words)}")
            self.press(Key("esc"))

    def _tell(self, sentences: Sequence[str]) -> bool:
        for sentence in sentences:
            self._say(sentence)
        return bool(sentences)

    def _post(self, event: Event) -> list[str]:
        view = self._shell.app, self._shell.app.top
        self._shell.post(event)
        script.settle(self._shell)
        # A list that has just come up is read out whole, so its highlight would be only noise.
        is_new = view != (self._shell.app, self._shell.app.top)
        is_new_list = is_new and any(button.group == "item" for button in self._shell.pad)
        noise = self._shell.focus if is_new_list else None
        return [sentence for sentence in self._shell.take_events() if sentence != noise]


def _after_name_of(field: Field, line: str) -> str:
    """Returns the rest of a line that starts with one of the field's names, or else nothing."""
    words = line.split()
    for count in range(len(words) - 1, 0, -1):
        if plain(" ".join(words[:count])) in names_of_field(field):
            return " ".join(words[count:])
    return ""


def _type_into(layer: Layer, line: str) -> None:
    for character in line:
        layer.press(Key("", character))
    layer.press(Key("enter"))


def _fill(dialog: Dialog, field: Field, text: str) -> None:
    """Fills a field, and then goes to the next or confirms the last. No text accepts the dialog as it is."""
    if text:
        field.set(text)
    dialog.go_to(field)
    dialog.press(Key("down" if text and field is not dialog.fields[-1] else "enter"))
