"""The words that mean something now. They are the ids and labels of the commands, buttons and choices."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from psion_port.games import Refused
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.app import App
from psion_port.shell.events import Event, Start, Tap
from psion_port.shell.shell import Shell
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.dialog import Dialog
from psion_port.ui.fields import Choice, Field
from psion_port.ui.layer import Layer

# Each phrase, with the events that it stands for.
Phrases = dict[str, list[Event]]


def plain(text: str) -> str:
    """Returns a label or a typed line in the form in which the two are compared."""
    words = re.sub(r"[,.:!'’]| on/off$", "", text.lower())
    return " ".join(words.split())


def fields_of(layer: Layer | None) -> list[Field]:
    return [row for row in layer.rows if isinstance(row, Field)] if isinstance(layer, Dialog) else []


def on_offer(shell: Shell) -> Phrases:
    """Returns the phrases of whatever is on top."""
    layer = shell.app.top
    if layer is None:
        return of_app(shell)
    # What is typed into a text field is never an option of another field.
    choices = {} if layer.takes_text else _choices(fields_of(layer))
    taps = _taps(shell.pad)
    return _hidden_rules(taps) | choices | taps


def of_app(shell: Shell) -> Phrases:
    """Returns the phrases of the app itself, for when no layer is over it."""
    app = shell.app
    apps: Phrases = {name: [Start(name)] for name in shell.programs}
    for program in shell.programs.values():
        for entry in program.entries[1:]:
            start = apps[f"{program.name} {entry.name}"] = [Start(program.name, entry.name)]
            if program.name == shell.front[0]:
                apps[entry.name] = start
    # Of two with one name, a switch gives way: it can still be had with "on" or "off".
    commands = sorted(
        ((card, each) for card in app.cards for each in card.commands), key=lambda pair: not pair[1].is_on
    )
    phrases = {phrase: _run(card, each) for card, each in commands for phrase in _phrases_of(each)}
    destinations: Phrases = {
        phrase: [Tap(each.id)] for each in app.destinations() for phrase in _phrases_of(each)
    }
    return apps | destinations | _taps(description.app_pad(app)) | phrases


def switch_named(app: App, name: str) -> Command | None:
    return next((each for each in app.commands if each.is_on and name in _phrases_of(each)), None)


def menu(app: App) -> list[str]:
    """Returns a line for each card of the menu. The dice are left to `keep`."""
    lines = []
    for card in app.cards:
        if names := [_with_key(command) for command in card.commands if not _is_a_die(command)]:
            lines.append(f"{card.title}: {', '.join(names)}.")
    return lines


def lists(shell: Shell) -> list[str]:
    """Returns a line for each list that the eye would choose from."""
    choices = [field for field in fields_of(shell.app.top) if isinstance(field, Choice)]
    lines = [f"{field.prompt} can be: {', '.join(map(plain, field.options))}." for field in choices]
    if items := [plain(button.label) for button in shell.pad if button.group == "item"]:
        lines.append(f"Type one of: {', '.join(items)}.")
    elif shell.app.top:
        lines.append(_answers(shell.pad))
    return lines


def way_on(shell: Shell) -> str:
    """Returns a line that names the screen's main button, unless that is only the usual roll or pass."""
    main = [
        each for each in shell.pad if each.group == "main" and each.id not in ("roll", "pass", "finished")
    ]
    words = [plain(button.label) for button in main if button.enabled]
    return f"Type {one_of(words)} to go on." if words and not shell.app.top else ""


def _answers(pad: Sequence[PadButton]) -> str:
    """Returns the words that answer a dialog. An empty line is Enter, and so gives the button that has it."""
    words = [plain(button.label) for button in reversed(pad) if button.group in ("main", "action")]
    by_enter = [plain(button.label) for button in pad if button.action == Key("enter")]
    if by_enter and len(words) > 1:
        return f'Type {one_of(words)}. An empty line is "{by_enter[0]}".'
    return f"Type {one_of(words)}."


def find(phrase: str, phrases: Phrases) -> str | None:
    """Returns the phrase itself, or one that starts with its whole words, if all those do the same."""
    if phrase in phrases:
        return phrase
    longer = [each for each in phrases if each.startswith(phrase)]
    if not any(each.startswith(f"{phrase} ") for each in longer):
        return None
    if any(phrases[each] != phrases[longer[0]] for each in longer):
        raise Refused(f"Which one: {one_of(longer)}?")
    return longer[0]


def suggestion_for(typo: str, phrases: Iterable[str]) -> str:
    phrases = list(phrases)
    begun = [each for each in phrases if each.startswith(typo)]
    likely = get_close_matches(typo, phrases, 2, 0.7) or begun[:3]
    return f"Did you mean {one_of(likely)}?" if likely else 'Type "help" for the words.'


def one_of(phrases: Sequence[str]) -> str:
    return " or ".join(f'"{phrase}"' for phrase in phrases)


def _phrases_of(command: Command) -> tuple[str, str]:
    return command.id.replace("-", " "), plain(command.label)


def _taps(pad: Iterable[PadButton]) -> Phrases:
    return {
        plain(button.label): [button.action if isinstance(button.action, Key) else Tap(button.name)]
        for button in pad
        if button.group != "arrow"
    }


def _hidden_rules(taps: Phrases) -> Phrases:
    """Returns the names that bring out the row of rules in Farkle's set-up, which opens on the boxed ones."""
    boxed = taps.get("choose other rules")
    if boxed is None:
        return {}
    house = [*boxed, Key("down"), Key("right")]
    return {"rules": boxed, "boxed": boxed, "boxed rules": boxed, "house": house, "house rules": house}


def _run(card: MenuCard, command: Command) -> list[Event]:
    if command.chords:
        return [Key.from_chord(command.chords[0])]
    return [Key("menu"), Tap(card.title), Tap(command.id)]


def _choices(fields: Sequence[Field]) -> Phrases:
    """Returns a phrase for each option. It goes to the nearest field, and confirms an only field."""
    start = next((place for place, field in enumerate(fields) if field.focused), 0)
    phrases: Phrases = {}
    for downs, field in enumerate([*fields[start:], *fields[:start]]):
        if isinstance(field, Choice):
            for index, option in enumerate(field.options):
                rights = (index - field.index) % len(field.options)
                keys: list[Event] = [*[Key("down")] * downs, *[Key("right")] * rights]
                if len(fields) == 1:
                    keys.append(Key("enter"))
                phrases.setdefault(plain(option), keys)
                phrases[plain(f"{field.prompt} {option}")] = keys
                if field.prompt == "Rules":
                    phrases[plain(f"{option} rules")] = keys
    return phrases


def _is_a_die(command: Command) -> bool:
    return any(chord.isdecimal() for chord in command.chords)


def _with_key(command: Command) -> str:
    state = " on or off" if command.is_on else ""
    letters = "".join(f" ({chord})" for chord in command.chords if len(chord) == 1)
    return plain(command.label) + state + letters
