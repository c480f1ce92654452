"""Works out what each typed line means, and answers it. A line is obeyed whole, or changes nothing."""

import unicodedata
from collections.abc import Callable
from functools import partial

from psion_port.games import Refused
from psion_port.hosts.terminal import columns, key_lines, vocabulary
from psion_port.hosts.terminal.typist import Typist
from psion_port.machine.keys import OTHER_PROGRAMS, Key
from psion_port.shell import description
from psion_port.shell.events import Click, Event, Start
from psion_port.shell.shell import Shell
from psion_port.shell.typed_words import plain
from psion_port.ui.commands import find
from psion_port.ui.font import spoken
from psion_port.ui.readout import Readout, ReadoutNote

_LONGEST_LINE = 200
_FIRST_HELP = "Type one thing on each line. An empty line accepts a dialog, or else tells where things stand."
_LAST_HELP = '"manual" has the rules, and "quit" leaves. These words work here too:'
# These keep their meaning where any other line would be the text of a field.
_NEVER_TEXT = ("help", "?", "quit", "esc", "enter")


class Conversation:
    def __init__(self, shell: Shell, say: Callable[[str], None]) -> None:
        self._shell, self._say, self._typist = shell, say, Typist(shell, say)
        self.over = False
        self._own_words: dict[str, Callable[[], None]] = {
            "help": self._help,
            "?": self._help,
            "quit": self._end,
            "exit": self._end,
            "card": lambda: self._tell(*columns.in_columns(self._readouts[0])),
            "scores": lambda: self._tell(*columns.in_columns(self._readouts[-1])),
            "open": lambda: self._tell(columns.open_moves(self._readouts[0])),
            "dice": self._look,
            "look": self._look,
            "manual": partial(self._press, Key("help")),
        }
        shell.close_window, shell.in_words = self._end, True
        # A terminal has no keys for the sentences to name, and its player cannot see where the menu was left.
        shell.touch, shell.notices.name_keys, shell.reopens_menu = True, False, False

    def open(self, start: Start) -> None:
        """Greets the player and opens the start. Of the System screen before it, only a warning is told."""
        self._shell.take_events()
        self._tell('Psion Port. Type "help" for the words, or "quit" to leave.', *self._shell.notices.showing)
        self._typist.open(start)
        self._tell(*vocabulary.lists(self._shell))

    @property
    def words(self) -> list[str]:
        app = self._shell.app
        offered = vocabulary.of_layer(app) if app.top else vocabulary.of_app(self._shell)
        return sorted({*self._own_words, *self._notes, *app.typed_words().first_words(), *offered})

    def answer(self, line: str) -> None:
        before = self._shell.app
        view, throws, way_on = (before, before.top), before.stage.throws, vocabulary.way_on(self._shell)
        try:
            self._obey(line.strip())
        except Refused as refusal:
            self._say(str(refusal))
        app = self._shell.app
        if view != (app, app.top):
            self._tell(*vocabulary.lists(self._shell))
        if way_on != vocabulary.way_on(self._shell):
            self._tell(vocabulary.way_on(self._shell))
        if before.stage.throws != throws and not app.top:
            self._tell(*(note.sentence for note in self._notes.values() if note.catches_the_eye))

    def _obey(self, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise Refused("That line is too long.")
        app = self._shell.app
        offered = vocabulary.of_layer(app)
        if plain(line) not in (*_NEVER_TEXT, *offered) and (filling := self._typist.filling_for(line)):
            self._press(filling)
            return
        # A name may hold any letters, but a command is the same in wide or curly ones.
        line = unicodedata.normalize("NFKC", line)
        phrase = plain(line)
        if phrase in offered and phrase not in self._own_words:
            self._press(offered[phrase])
        elif not line and app.top:
            self._press(Key("enter"))
        elif not line:
            self._look()
        elif not self._tells_of(phrase):
            self._act_on(line, offered)

    def _tells_of(self, phrase: str) -> bool:
        """Answers a phrase that only asks or leaves, and says whether it was one."""
        phrase = self._shell.app.typed_words().meant_by(phrase, self._notes)
        if phrase in self._own_words:
            self._own_words[phrase]()
        elif phrase in self._notes:
            self._tell(self._notes[phrase].sentence)
        elif phrase.startswith("card "):
            self._tell(
                *columns.in_columns(columns.of_one_player(self._readouts, phrase.removeprefix("card ")))
            )
        else:
            return False
        return True

    def _act_on(self, line: str, offered: vocabulary.Phrases) -> None:
        """Obeys the app's words, or keys. Both reach it from under a layer that is only there to be read."""
        app, phrase = self._shell.app, plain(line)
        move, keys = app.typed_words().read(line), key_lines.parse(line)
        # An app's own word comes before a hinge button that opens nothing.
        if phrase in OTHER_PROGRAMS and phrase in vocabulary.of_app(self._shell):
            keys = []
        if not keys and (answer := vocabulary.find(phrase, offered)):
            self._press(answer)
        elif move and app.top:
            # What the layers leave behind may be another position, so the line is read again.
            self._typist.put_layers_away()
            self._obey(line)
        elif move:
            if not self._typist.press(move):
                self._tell(*map(spoken, description.situation(app)[-1:]))
        elif keys and (app.top or phrase not in vocabulary.of_app(self._shell)):
            self._press_keys(keys)
        else:
            event = self._event_for(phrase)
            self._typist.put_layers_away()
            self._press(event)

    def _press_keys(self, keys: list[Key | Click]) -> None:
        app, first = self._shell.app, keys[0]
        key_lines.check(keys, app)
        if self._typist.press_all(keys) or self.over:
            return
        if not (app.top and isinstance(first, Key) and find(app.commands, first)):
            raise Refused('That does nothing here. Type "help" for the words.')
        self._typist.put_layers_away()
        self._press_keys(keys)

    def _event_for(self, phrase: str) -> Event:
        """Returns the event of a command or a switch of the app, or refuses the phrase with a hint."""
        app, phrases = self._shell.app, vocabulary.of_app(self._shell)
        words = app.typed_words()
        name, _, state = phrase.rpartition(" ")
        if state in ("on", "off") and (switch := vocabulary.switch_named(app, name)):
            if switch.is_on and switch.is_on() == (state == "on"):
                raise Refused(f"The {name} is {state} already.")
            return switch.run
        if event := vocabulary.find(words.meant_by(phrase, phrases), phrases):
            return event
        if withheld := [each for each in app.withheld if each.id == (name or phrase)]:
            return withheld[0].key
        if not app.top and (advice := words.advice_on(phrase)):
            raise Refused(advice)
        hint = vocabulary.suggestion_for(phrase, sorted({*self.words, *phrases}))
        if app.top:
            hint += ' A dialog is open: an empty line accepts it, and "esc" leaves it.'
        raise Refused(f"{phrase!r} means nothing here. {hint}")

    def _press(self, event: Event) -> None:
        if not self._typist.press(event):
            self._look()

    def _look(self) -> None:
        app = self._shell.app
        lines = description.sentences(app, name_keys=False)
        if app.top:
            lines.append(description.focus(app) or "")
        else:
            lines.append(" ".join(note.sentence for note in self._notes.values()))
        self._tell(*map(spoken, lines))

    def _help(self) -> None:
        app = self._shell.app
        self._tell(_FIRST_HELP, *app.typed_words().help(), _LAST_HELP, *vocabulary.menu(app))
        if app.top:
            self._look()
        self._tell(*vocabulary.lists(self._shell))

    @property
    def _readouts(self) -> list[Readout]:
        if not self._shell.readouts:
            raise Refused("There is no game to show.")
        return self._shell.readouts

    @property
    def _notes(self) -> dict[str, ReadoutNote]:
        return {note.name: note for readout in self._shell.readouts for note in readout.notes}

    def _tell(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._say(line)

    def _end(self) -> None:
        self.over = True
