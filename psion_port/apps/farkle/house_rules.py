"""Farkle's rule sets as a player chooses them, and the dialog of the house rules."""

from collections.abc import Callable

from psion_port.apps.farkle import save
from psion_port.apps.shared.rule_book import RuleBook
from psion_port.games.farkle import house
from psion_port.games.farkle.house import VALUES, House, Value
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import HOUSE, Rules, house_rules
from psion_port.machine.keys import Key
from psion_port.shell.stage import Stage
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action
from psion_port.ui.dialog import Dialog
from psion_port.ui.fields import Choice
from psion_port.ui.readout import Readout

_ABOUT = {
    "original": "the game of 1991, in which 1s and 6s score",
    "boxed": "the game in shops, with 1s and 5s, and three 1s at 300",
    "house": "your family's game, with 1s and 5s and your own choices",
}
_PROMPTS = {
    "ones": "Three 1s",
    "sets": "Four, five, six alike",
    "straight": "Straight",
    "pairs": "Three pairs",
    "triples": "Two sets of three",
    "opening": "First pass needs",
    "last": "Last round",
    "runs": "Five in a row",
    "minimum": "Every pass needs",
}
# These are the labels of values that do not explain themselves. Any other 0 is a pattern that does not score.
_NO_PATTERN = "Nothing special"
_LABELS: dict[tuple[str, Value], str] = {
    ("sets", "double"): "Double each time",
    ("sets", "fixed"): "1,000, 2,000, 3,000",
    ("sets", "threes"): "Threes and singles",
    ("sets", "adding"): "Add the three again",
    ("opening", 0): "Any score",
    ("runs", "no"): _NO_PATTERN,
    ("runs", "yes"): "1-5 is 500, 2-6 is 750",
    ("minimum", 0): "Any score",
}
# At the usual pitch, nine rows would not fit the screen.
_PITCH = 14


class FarkleRuleBook(RuleBook[Rules]):
    """The house rules are those that farkle.ini remembers."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(KIND, _ABOUT)
        self._stage, self._file = stage, stage.shell.saves.open(save.FORMAT)

    def rules(self, name: str) -> Rules:
        return house_rules(self._file.value.house_rules) if name == HOUSE.name else super().rules(name)

    def ask_to_change(self, rules: Rules, accept: Callable[[Rules], None], back: Action) -> None:
        if rules.house:
            self._stage.show(_HouseDialog(rules.house, accept, back))
        else:
            accept(rules)

    def remember(self, rules: Rules) -> None:
        if rules.house:
            self._file.value = self._file.value._replace(house_rules=rules.house)

    def change(self, changes: dict[str, Value]) -> None:
        """Remembers some of the house rules anew. A game in progress keeps its own."""
        saved = self._file.value
        self._file.value = saved._replace(house_rules=house.changed(saved.house_rules, changes))


class _HouseDialog(Dialog):
    """A phone repeats this dialog's rows as a table, in which a touch gives a rule its next value."""

    is_a_step = True

    def __init__(self, before: House, accept: Callable[[Rules], None], back: Action) -> None:
        self._choices = [_row(key, value) for key, value in before._asdict().items()]

        def confirm() -> None:
            changes = {row.id: VALUES[row.id][row.index] for row in self._choices}
            accept(house_rules(house.changed(before, changes)))

        ends = Button("esc", "Cancel", back), Button("enter", "Confirm", confirm)
        super().__init__("house", "House rules", self._choices, shortcuts=ends)

    def enlarged(self) -> Readout:
        rows = [(row.prompt, row.value) for row in self._choices]
        focus = [row.focused for row in self._choices].index(True)
        return Readout(
            self.title, ("Rule", "Touch to change"), rows, marked=(focus, 0), on_touch=self._change
        )

    def _change(self, row: int, column: int) -> None:
        if not self.inner_layer:
            self.go_to(self._choices[row])
            self.press(Key("right"))


def _row(key: str, chosen: Value) -> Choice:
    values = VALUES[key]
    labels = [_label(key, value) for value in values]
    row = Choice(_PROMPTS[key], labels, values.index(chosen), id=key, option_ids=list(map(str, values)))
    row.height = _PITCH
    return row


def _label(key: str, value: Value) -> str:
    if (key, value) in _LABELS:
        return _LABELS[key, value]
    if isinstance(value, str):
        return value.capitalize()
    return f"{value:,}" if value else _NO_PATTERN
