"""The phrases that mean something now: the ids and the labels of the commands, buttons and choices.

A label is offered so that whatever a player is told can be typed. No code here depends on its words.
"""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import partial

from psion_port.games import Refused
from psion_port.machine.keys import Key
from psion_port.shell import description
from psion_port.shell.app import App
from psion_port.shell.events import Event, Start
from psion_port.shell.shell import Shell
from psion_port.shell.typed_words import names_of, phrase_for, plain
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.dialog import Dialog
from psion_port.ui.fields import Choice, Field
from psion_port.ui.layer import Layer

# Each phrase, with the event that it stands for.
Phrases = dict[str, Event]


def of_layer(app: App) -> Phrases:
    """Returns the phrases of the layer on top, if there is one."""
    layer = app.top
    if layer is None:
        return {}
    phrases = _commands(each.doing(partial(_close_and_run, layer, each)) for each in layer.typed_commands)
    if isinstance(layer, Dialog) and layer.fields:
        phrases["confirm"] = Key("enter")
        # What is typed into a text field is never an option of another field.
        phrases |= {} if layer.takes_text else _choices(layer)
    return phrases | _buttons(description.pad(app))


def of_app(shell: Shell) -> Phrases:
    """Returns the phrases of the app itself, whatever lies over it."""
    app = shell.app
    apps: Phrases = {name: Start(name) for name in shell.programs}
    for program in shell.programs.values():
        for entry in program.entries[1:]:
            start = apps[f"{program.name} {entry.name}"] = Start(program.name, entry.name)
            if program.name == shell.front[0]:
                apps[entry.name] = start
    commands = app.commands
    # Of two with one name, a switch gives way: it can still be had with "on" or "off".
    switches = [command for command in commands if command.is_on]
    others = [command for command in commands if not command.is_on]
    # A keypad's buttons are keys, which a line can press as they are.
    pad = (button for button in description.app_pad(app) if button.group != "key")
    buttons = {plain(button.label): _event_of(button, commands) for button in pad}
    return apps | buttons | _commands([*switches, *app.destinations(), *others])


def switch_named(app: App, name: str) -> Command | None:
    return next((each for each in app.commands if each.is_on and name in names_of(each)), None)


def fields_from_focus(dialog: Dialog) -> list[Field]:
    """Returns a dialog's fields, starting at the one that has the focus and going round."""
    start = dialog.fields.index(dialog.focused_field) if dialog.focused_field else 0
    return [*dialog.fields[start:], *dialog.fields[:start]]


def names_of_field(field: Field) -> list[str]:
    names = phrase_for(field.id), plain(field.prompt), plain(field.prompt.partition(",")[0])
    return list(filter(None, names))


def menu(app: App) -> list[str]:
    """Returns a line for each card of the menu. The dice are left to the game's own words."""
    lines = []
    for card in app.cards:
        if names := [_with_key(command) for command in card.commands if not _is_a_die(command)]:
            lines.append(f"{card.title}: {', '.join(names)}.")
    return lines


def lists(shell: Shell) -> list[str]:
    """Returns a line for each list that the eye would choose from."""
    top = shell.app.top
    choices = [field for field in top.fields if isinstance(field, Choice)] if isinstance(top, Dialog) else []
    lines = [f"{field.prompt} can be: {', '.join(map(plain, field.options))}." for field in choices]
    if items := [plain(button.label) for button in shell.pad if button.group == "item"]:
        lines.append(f"Type one of: {', '.join(items)}.")
    elif top:
        lines.append(_answers(shell.pad))
    return lines


def way_on(shell: Shell) -> str:
    """Returns a line that names the screen's main button, unless an ordinary move is due."""
    if shell.app.top or shell.app.typed_words().in_play:
        return ""
    words = [plain(button.label) for button in shell.pad if button.group == "main" and button.enabled]
    return f"Type {one_of(words)} to go on." if words else ""


def find(phrase: str, phrases: Phrases) -> Event | None:
    """Returns the event of the phrase, or of one that starts with its whole words if all those agree."""
    if phrase in phrases:
        return phrases[phrase]
    longer = [each for each in phrases if each.startswith(phrase)]
    if not any(each.startswith(f"{phrase} ") for each in longer):
        return None
    if any(phrases[each] != phrases[longer[0]] for each in longer):
        raise Refused(f"Which one: {one_of(longer)}?")
    return phrases[longer[0]]


def suggestion_for(typo: str, phrases: Sequence[str]) -> str:
    begun = [each for each in phrases if each.startswith(typo)]
    likely = get_close_matches(typo, phrases, 2, 0.7) or begun[:3]
    return f"Did you mean {one_of(likely)}?" if likely else 'Type "help" for the words.'


def one_of(phrases: Sequence[str]) -> str:
    return " or ".join(f'"{phrase}"' for phrase in phrases)


def _answers(pad: Sequence[PadButton]) -> str:
    """Returns the words that answer a dialog. An empty line is Enter, and so gives the button that has it."""
    words = [plain(button.label) for button in reversed(pad) if button.group in ("main", "action")]
    # A layer with no main button is only there to be read, and asks for nothing.
    words *= any(button.group == "main" for button in pad)
    by_enter = [plain(button.label) for button in pad if button.action == Key("enter")]
    if by_enter and len(words) > 1:
        return f'Type {one_of(words)}. An empty line is "{by_enter[0]}".'
    return f"Type {one_of(words)}." if words else ""


def _commands(commands: Iterable[Command]) -> Phrases:
    return {name: command.run for command in commands for name in names_of(command)}


def _event_of(button: PadButton, commands: Sequence[Command]) -> Event:
    """Returns the action of a button's command, so that a word which starts both labels is not in doubt."""
    chord = button.action.chord if isinstance(button.action, Key) else None
    return next(
        (each.run for each in commands if each.id == button.id or chord in each.chords), button.action
    )


def _close_and_run(layer: Layer, command: Command) -> None:
    layer.close()
    command.run()


def _buttons(pad: Iterable[PadButton]) -> Phrases:
    return {
        name: button.action
        for button in pad
        for name in (phrase_for(button.id), plain(button.label))
        if name and button.group != "arrow"
    }


def _choices(dialog: Dialog) -> Phrases:
    """Returns the phrases for each option: "off", "hints off" or "off hints". Alone, it is the nearest's."""
    phrases: Phrases = {}
    for field in fields_from_focus(dialog):
        if not isinstance(field, Choice):
            continue
        for option, id in zip(field.options, field.option_ids, strict=True):
            choose = partial(_choose, dialog, field, option)
            for value in (plain(option), plain(id)):
                phrases.setdefault(value, choose)
                for name in names_of_field(field):
                    phrases[f"{name} {value}"] = phrases[f"{value} {name}"] = choose
    return phrases


def _choose(dialog: Dialog, field: Choice, option: str) -> None:
    dialog.go_to(field)
    field.set(option)
    if len(dialog.fields) == 1:
        dialog.press(Key("enter"))


def _is_a_die(command: Command) -> bool:
    return any(chord.isdecimal() for chord in command.chords)


def _with_key(command: Command) -> str:
    state = " on or off" if command.is_on else ""
    letters = "".join(f" ({chord})" for chord in command.chords if len(chord) == 1)
    return plain(command.label) + state + letters
