"""Works out what each typed line means, and answers it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.hosts.terminal import vocabulary
from psion_port.hosts.terminal.typist import Typist
from psion_port.hosts.terminal.vocabulary import plain
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.events import Click, Event, Start
from psion_port.shell.shell import Shell
from psion_port.ui.commands import find
from psion_port.ui.font import spoken
from psion_port.ui.sheet import Sheet

_LONGEST_LINE = 200
_KEEP = re.compile(r"keep(?P<faces> all| none| nothing|[\d ]*)(?: and)?(?: (?P<then>roll|pass))?")
# Other ways to say a thing, the coach's among them.
_REWORDINGS = {
    "^roll all.*": "keep none roll",
    "^(score|take|0 in) ": "",
    r"^\?$": "help",
    "^hold": "keep",
    r"\bbank\b.*": "pass",
}
_HELP = (
    "Type a word or a key, then Enter. An empty line accepts a dialog, or else tells where things stand.",
    '"keep 334" keeps the dice that show 3, 3 and 4. Also "keep all", "keep none" and "keep 334 roll".',
    '"card" and "scores" print them, "manual" opens the Psion\'s own help, and "quit" leaves.',
)


class Conversation:
    def __init__(self, shell: Shell, say: Callable[[str], None]) -> None:
        self._shell, self._say, self._typist = shell, say, Typist(shell, say)
        self.over = False
        self._own_words: dict[str, Callable[[], None]] = {
            "help": self._help,
            "quit": self._end,
            "exit": self._end,
            "card": partial(self._print_sheet, 0),
            "scores": partial(self._print_sheet, -1),
            "keep": _ask_for_faces,
            "dice": self._look,
            "look": self._look,
            "manual": partial(self._press, Key("help")),
        }
        shell.close_window = self._end
        # A terminal has no F-keys for the sentences to name.
        shell.touch = True

    def open(self, start: Start) -> None:
        """Greets the player and opens the start. Of the System screen before it, only a warning is told."""
        self._shell.take_events()
        self._tell('Psion Port. Type "help" for the words, or "quit" to leave.', *self._shell.notices.showing)
        self._typist.press(start)
        self._tell(*vocabulary.lists(self._shell))

    @property
    def words(self) -> list[str]:
        return sorted({*self._own_words, *vocabulary.on_offer(self._shell)})

    def answer(self, line: str) -> None:
        view = self._shell.app, self._shell.app.top
        try:
            self._obey(line.strip())
        except Refused as refusal:
            self._say(str(refusal))
        if view != (self._shell.app, self._shell.app.top):
            self._tell(*vocabulary.lists(self._shell))

    def _obey(self, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise Refused("That line is too long.")
        phrase, offered = plain(line), vocabulary.on_offer(self._shell)
        for pattern, replacement in _REWORDINGS.items():
            phrase = re.sub(pattern, replacement, phrase)
        if self._shell.takes_text and phrase not in ("help", "quit", "esc", "enter", *offered):
            if not self._typist.type(line):
                self._look()
        elif not line and self._shell.app.top:
            self._press(Key("enter"))
        elif not line:
            self._look()
        elif phrase in self._own_words:
            self._own_words[phrase]()
        elif phrase in offered:
            if phrase in ("roll", "pass"):
                self._typist.finish_keeping()
            self._press(*offered[phrase])
        elif keys := _as_keys(line):
            self._press_keys(keys)
        elif found := vocabulary.find(phrase, offered):
            self._press(*offered[found])
        else:
            self._play(phrase)

    def _press_keys(self, keys: list[Key | Click]) -> None:
        """Presses keys, which reach the app even from under something that is only there to be read."""
        told = [self._typist.press(key) for key in keys]
        if any(told) or self.over:
            return
        app, first = self._shell.app, keys[0]
        if not (app.top and isinstance(first, Key) and find(app.commands, first)):
            raise Refused('That does nothing here. Type "help" for the words.')
        self._typist.put_layers_away()
        self._press_keys(keys)

    def _play(self, phrase: str) -> None:
        """Obeys one of the app's words, even from under something that is only there to be read."""
        phrases = vocabulary.of_app(self._shell)
        name, _, state = phrase.rpartition(" ")
        if keep := _KEEP.fullmatch(phrase):
            self._typist.put_layers_away()
            self._keep(keep["faces"].strip(), keep["then"])
        elif state in ("on", "off") and (switch := vocabulary.switch_named(self._shell.app, name)):
            if switch.is_on and switch.is_on() == (state == "on"):
                raise Refused(f"The {name} is {state} already.")
            self._typist.put_layers_away()
            self._press(switch.key)
        elif found := vocabulary.find(phrase, phrases):
            self._typist.put_layers_away()
            self._press(*phrases[found])
        elif phrase == "review" and "every move" in phrases:
            self._play("every move")
        elif withheld := [each for each in self._shell.app.withheld if each.id == (name or phrase)]:
            self._typist.put_layers_away()
            self._press(withheld[0].key)
        elif phrase.isdecimal() and not self._shell.app.top:
            if "roll" in phrases:
                raise Refused(f'To keep the dice with those faces, type "keep {phrase}".')
            self._press(Key("", phrase))
        else:
            hint = vocabulary.hint_for(phrase, sorted({*self.words, *phrases}))
            if self._shell.app.top:
                hint += ' A dialog is open: an empty line accepts it, and "esc" leaves it.'
            raise Refused(f"{phrase!r} means nothing here. {hint}")

    def _keep(self, faces: str, then: str | None) -> None:
        every_face = [die.face for die in self._typist.dice]
        self._typist.keep(every_face if faces == "all" else [int(face) for face in re.findall(r"\d", faces)])
        if then:
            self._play(then)
        else:
            self._tell(*self._shell.app.situation()[-1:])

    def _press(self, *events: Event) -> None:
        if not (events and self._typist.press(*events)):
            self._look()

    def _look(self) -> None:
        app = self._shell.app
        focus = description.focus(app) if app.top else None
        self._tell(*map(spoken, [*description.sentences(app), focus or ""]))

    def _help(self) -> None:
        self._tell(*_HELP, *vocabulary.menu(self._shell.app))
        if self._shell.app.top:
            self._look()
        self._tell(*vocabulary.lists(self._shell))

    def _print_sheet(self, place: int) -> None:
        if not self._shell.sheets:
            raise Refused("There is no game to show.")
        self._tell(*_in_columns(self._shell.sheets[place]))

    def _tell(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._say(line)

    def _end(self) -> None:
        self.over = True


def _ask_for_faces() -> None:
    raise Refused('Say which faces to keep, as in "keep 334", "keep all" or "keep none".')


def _as_keys(line: str) -> list[Key | Click]:
    with suppress(script.UnknownKey):
        return [script.parse_key(word) for word in line.split()]
    return []


def _in_columns(sheet: Sheet) -> list[str]:
    rows = [sheet.headings, *sheet.rows]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([label.ljust(first), *map(str.rjust, cells, others)]) for label, *cells in rows]
