"""Works out what each typed line means, and answers it. A line is obeyed whole, or changes nothing."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from psion_port.games import Refused
from psion_port.hosts.terminal import dice_lines, key_lines, nicknames, readout, vocabulary
from psion_port.hosts.terminal.dice_lines import DiceLine
from psion_port.hosts.terminal.nicknames import Request
from psion_port.hosts.terminal.typist import Typist
from psion_port.hosts.terminal.vocabulary import plain
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.events import Click, Event, Start
from psion_port.shell.shell import Shell
from psion_port.ui.commands import find
from psion_port.ui.font import spoken
from psion_port.ui.sheet import Sheet, SheetNote

_LONGEST_LINE = 200
_HELP = (
    "Type one thing on each line. An empty line accepts a dialog, or else tells where things stand.",
    'Name dice by their faces: "keep 334", "keep 3s", "keep none", "reroll 1 5" or "roll all but the 3s".',
    '"open" tells what the dice would score. "card", "card NAME" and "scores" print those.',
    '"manual" has the rules, and "quit" leaves. These words work here too:',
)
_FACES_HELP = 'Type the faces that you threw on a line of their own, as in "33415".'
# Of two things that have been called a review, the word alone means the first that the app has.
_REVIEWS = ("review game", "every move")


class Conversation:
    def __init__(self, shell: Shell, say: Callable[[str], None]) -> None:
        self._shell, self._say, self._typist = shell, say, Typist(shell, say)
        self.over = False
        self._own_words: dict[str, Callable[[], None]] = {
            "help": self._help,
            "quit": self._end,
            "exit": self._end,
            "card": lambda: self._tell(*readout.in_columns(self._sheets[0])),
            "scores": lambda: self._tell(*readout.in_columns(self._sheets[-1])),
            "open": lambda: self._tell(readout.open_moves(self._sheets[0])),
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
        return sorted({*self._own_words, *self._notes, "keep", "reroll", *vocabulary.on_offer(self._shell)})

    def answer(self, line: str) -> None:
        before = self._shell.app
        view, throws, way_on = (before, before.top), before.stage.throws, vocabulary.way_on(self._shell)
        self._shell.refusal = None
        try:
            with self._typist.all_or_nothing():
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
        line = self._typist.go_to_field_named(line) or line
        offered = vocabulary.on_offer(self._shell)
        if self._shell.takes_text and plain(line) not in ("help", "?", "quit", "esc", "enter", *offered):
            if not self._typist.type(line):
                self._look()
            return
        # A name may hold any letters, but a command is the same in wide or curly ones.
        line = unicodedata.normalize("NFKC", line)
        request = Request(plain(line)) if plain(line) in offered else nicknames.read(plain(line))
        if not line and self._shell.app.top:
            self._press(Key("enter"))
        elif not line:
            self._look()
        elif request.points is None and self._tells_of(request.phrase, offered):
            return
        elif request.phrase in offered:
            self._give(request, offered)
        elif self._wants_faces and re.fullmatch("[0-9][0-9 ]*", plain(line)):
            self._press(Key("", plain(line).replace(" ", "")))
        elif keys := key_lines.parse(line):
            self._press_keys(keys)
        elif self._shell.app.top and (found := vocabulary.find(request.phrase, offered)):
            self._give(request._replace(phrase=found), offered)
        else:
            self._play(line, request)

    def _tells_of(self, phrase: str, offered: vocabulary.Phrases) -> bool:
        """Answers a phrase that only asks or leaves, and says whether it was one."""
        if phrase in self._own_words:
            self._own_words[phrase]()
        elif phrase in self._notes and phrase not in offered:
            self._tell(self._notes[phrase].sentence)
        elif phrase.startswith("card ") and phrase not in offered:
            self._tell(*readout.in_columns(readout.of_one_player(self._sheets, phrase.removeprefix("card "))))
        else:
            return False
        return True

    def _give(self, request: Request, phrases: vocabulary.Phrases) -> None:
        if request.points is not None:
            worth = {plain(name): points for name, points in self._sheets[0].worth}
            if worth.get(request.phrase) != request.points:
                raise Refused(
                    f'That would not score {request.points}. Type "open" for what would score what.'
                )
        if request.phrase in ("roll", "pass"):
            self._typist.finish_keeping()
        self._press(*phrases[request.phrase])

    def _press_keys(self, keys: list[Key | Click]) -> None:
        """Presses keys, which reach the app even from under something that is only there to be read."""
        app, first = self._shell.app, keys[0]
        key_lines.check(keys, app)
        if self._typist.press_all(keys) or self.over:
            return
        if not (app.top and isinstance(first, Key) and find(app.commands, first)):
            raise Refused('That does nothing here. Type "help" for the words.')
        self._typist.put_layers_away()
        self._press_keys(keys)

    def _play(self, line: str, request: Request) -> None:
        """Obeys one of the app's words, even from under something that is only there to be read."""
        app, phrases, phrase = self._shell.app, vocabulary.of_app(self._shell), request.phrase
        name, _, state = phrase.rpartition(" ")
        if phrase == "review":
            phrase = next((each for each in _REVIEWS if each in phrases), phrase)
        if self._wants_faces and phrase not in phrases and re.search("[1-6]", phrase):
            raise Refused(_FACES_HELP)
        if phrase not in phrases and (about_dice := dice_lines.parse(line, self._typist.dice)):
            self._typist.put_layers_away()
            self._move(about_dice)
        elif state in ("on", "off") and (switch := vocabulary.switch_named(app, name)):
            if switch.is_on and switch.is_on() == (state == "on"):
                raise Refused(f"The {name} is {state} already.")
            self._typist.put_layers_away()
            self._press(switch.key)
        elif found := vocabulary.find(phrase, phrases):
            self._typist.put_layers_away()
            self._give(request._replace(phrase=found), phrases)
        elif withheld := [each for each in app.withheld if each.id == (name or phrase)]:
            self._typist.put_layers_away()
            self._press(withheld[0].key)
        else:
            raise Refused(self._refusal_of(phrase, phrases))

    def _refusal_of(self, phrase: str, phrases: vocabulary.Phrases) -> str:
        top = self._shell.app.top
        has_dice = any(die.enabled for die in self._typist.dice)
        if phrase.replace(" ", "").isdecimal() and "roll" in phrases and has_dice and not top:
            return f'To keep the dice with those faces, type "keep {phrase}". To throw again, type "roll".'
        hint = vocabulary.suggestion_for(phrase, sorted({*self.words, *phrases}))
        if top:
            hint += ' A dialog is open: an empty line accepts it, and "esc" leaves it.'
        return f"{phrase!r} means nothing here. {hint}"

    def _move(self, line: DiceLine) -> None:
        phrases = vocabulary.of_app(self._shell)
        if line.then and line.then not in phrases:
            raise Refused(f'There is no "{line.then}" here. Type "help" for the words.')
        if line.keep is not None:
            self._typist.keep(line.keep)
        self._typist.finish_keeping()
        button = self._typist.button("pass")
        if button and line.points is not None and button.value != f"{line.points:,}":
            raise Refused(f'That would bank {button.value}, not {line.points:,}. Type just "pass".')
        if line.then:
            self._press(*phrases[line.then])
        else:
            self._tell(*map(spoken, description.situation(self._shell.app)[-1:]))

    def _press(self, *events: Event) -> None:
        if not (events and self._typist.press(*events)):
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
        self._tell(_FACES_HELP if self._wants_faces else "", *_HELP, *vocabulary.menu(self._shell.app))
        if self._shell.app.top:
            self._look()
        self._tell(*vocabulary.lists(self._shell))

    @property
    def _wants_faces(self) -> bool:
        return self._shell.app.takes_faces and not self._shell.app.top

    @property
    def _sheets(self) -> list[Sheet]:
        if not self._shell.sheets:
            raise Refused("There is no game to show.")
        return self._shell.sheets

    @property
    def _notes(self) -> dict[str, SheetNote]:
        return {note.name: note for sheet in self._shell.sheets for note in sheet.notes}

    def _tell(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._say(line)

    def _end(self) -> None:
        self.over = True
