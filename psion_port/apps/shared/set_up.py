"""The dialogs that set a table up: how many play and by which rules, their names, and the limit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from psion_port.apps.shared import people
from psion_port.apps.shared.commands import RULES, button_for
from psion_port.apps.shared.rule_book import RuleBook
from psion_port.apps.shared.seating import Seating, limit_for
from psion_port.games import seats
from psion_port.games.game import R
from psion_port.games.seats import Level
from psion_port.machine.keys import Key
from psion_port.shell.stage import Stage
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action, Command, PadButton
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import Choice, TextField
from psion_port.ui.hints import Hint, Hints, hint_for
from psion_port.ui.rows import Row, Rule

_OTHER_RULES = RULES._replace(label="Choose other rules")
# It cannot be Psion-R, since Pyxel restarts on Alt-R.
_REAL_DICE = Command("real-dice", "Real dice", chords=("psion-d",))
_MACHINE_DICE = _REAL_DICE._replace(id="machine-dice", label="Machine dice")
_ONWARD = {"Next": Hint("Enter goes on", "enter", "Next"), "Play": Hint("Enter plays", "enter", "Play")}


def level_choice(level: Level) -> Choice:
    return Choice("COMPUTER's level", [each.name.capitalize() for each in Level], level, id="level")


def _as_step(dialog: Dialog) -> Dialog:
    """Marks a dialog as one of several in a row, so that a quick second Enter is not dropped."""
    dialog.is_a_step = True
    return dialog


class _NameStep(Dialog):
    """The pad of this step seats COMPUTER in one tap, and has the list only if there is more in it."""

    is_a_step = True

    def __init__(self, title: str, entry: TextField, hints: Hints, back: Action, onward: Button) -> None:
        super().__init__(
            "name", title, [entry, Rule(), hints], shortcuts=[Button("esc", "Back", back), onward]
        )
        self._entry = entry

    def pad(self) -> list[PadButton]:
        if self.inner_layer:
            return super().pad()
        the_list, *others = super().pad()
        past_names = [the_list._replace(label="Past names")] if len(self._entry.options) > 1 else []
        return [PadButton(seats.COMPUTER, "action", self._seat_computer), *past_names, *others]

    def _seat_computer(self) -> None:
        self._entry.set(seats.COMPUTER)
        self.press(Key("enter"))


class SetUp(Generic[R]):
    """A set-up is a run of dialogs. Enter goes forward a step and Esc goes back, keeping what was typed.

    A game with limits asks for one last, with COMPUTER's level. Any other asks for rules and level first.
    Nothing is saved here, so a set-up that is cancelled changes nothing.
    """

    def __init__(
        self,
        stage: Stage,
        seating: Seating,
        real_dice: bool,
        counts: range,
        rule_book: RuleBook[R],
        # Takes the names so far. Calls its first action if computers may play, and its second if not.
        check_computer: Callable[[Sequence[str], Action, Action], None],
        # Takes the seating, the rules that it names, and whether the dice are real.
        start: Callable[[Seating, R, bool], None],
        cancel: Action,
    ) -> None:
        self._stage, self._counts, self._rule_book = stage, counts, rule_book
        self._check_computer, self._start, self._cancel = check_computer, start, cancel
        self._names = [*seating.names, *[""] * (counts[-1] - len(seating.names))]
        count = counts.index(len(seating.names))
        self._count = Choice("Players", [str(each) for each in counts], count, id="players")
        self._level, self._rules_row = level_choice(seating.level), rule_book.choice(seating.rules)
        self._rule_sets = {name: rule_book.rules(name) for name in rule_book.names}
        self._limit, self._real_dice = seating.limit, real_dice
        # The original Farkle has no rules to choose, so there that row waits to be asked for.
        self._rules_are_shown = bool(self._rules_row.index) or not self._limits

    @property
    def _chosen(self) -> Seating:
        names = tuple(self._names[: self._counts[self._count.index]])
        return Seating(names, Level(self._level.index), self._rules.name, self._limit)

    @property
    def _rules(self) -> R:
        return self._rule_sets[self._rule_book.names[self._rules_row.index]]

    @property
    def _limits(self) -> Sequence[int]:
        return self._rule_book.limits(self._rules.name)

    def ask_count(self) -> None:
        self._stage.show(self._first_step())

    def _first_step(self) -> Dialog:
        rows: list[Row] = [self._count, Rule()]
        other_rules = [_OTHER_RULES.doing(partial(self._show_rules, self._rule_book.names[1]))]
        if self._rules_are_shown:
            level = [] if self._limits else [self._level]
            rows, other_rules = [self._count, self._rules_row, *level, Rule(), *self._rule_book.notes()], []
        other_dice = (_MACHINE_DICE if self._real_dice else _REAL_DICE).doing(self._switch_dice)
        # A phone shows no key before it, so the bare label would read as the dice that are in force.
        dice_hint = hint_for(other_dice)._replace(touch_words=f"Use {other_dice.label.lower()}")
        rows.append(Hints(*map(hint_for, other_rules), dice_hint, _ONWARD["Next"]))
        title = "New game, with real dice" if self._real_dice else "New game"
        shortcuts = [button_for(offer)._replace(id=offer.id) for offer in (*other_rules, other_dice)]
        dialog = form("players", title, rows, self._ask_details, self._cancel, ("Cancel", "Next"), shortcuts)
        if other_rules:
            names = self._rule_book.names
            dialog.typed_commands = [
                Command(name, f"{name} rules", partial(self._show_rules, name)) for name in names
            ]
        return _as_step(dialog)

    def _switch_dice(self) -> None:
        self._real_dice = not self._real_dice
        self.ask_count()

    def _show_rules(self, name: str) -> None:
        self._rules_row.index, self._rules_are_shown = self._rule_book.names.index(name), True
        dialog = self._first_step()
        dialog.go_to(self._rules_row)
        self._stage.show(dialog)

    def _ask_details(self) -> None:
        def accept(rules: R) -> None:
            self._rule_sets[rules.name] = rules
            self._ask_name(0)

        self._rule_book.ask_to_change(self._rules, accept, self.ask_count)

    def _ask_name(self, seat: int) -> None:
        count = len(self._chosen.names)
        offers = people.names_to_offer(self._stage.shell, taken=self._names[:seat])
        name = seats.seat_name(self._names[seat], seat)
        entry = TextField("Name", name, seats.NAME_LENGTH, offers=offers, id="name")
        previous = partial(self._ask_name, seat - 1) if seat else self.ask_count
        after_names = self._ask_limit if self._limits else self._finish
        onward: Action = partial(self._ask_name, seat + 1) if seat + 1 < count else after_names
        label = "Play" if onward == self._finish else "Next"

        def keep_and(step: Action) -> None:
            self._names[seat] = seats.seat_name(entry.value, seat)
            step()

        def check() -> None:
            if seats.is_computer(entry.value):
                self._check_computer(self._names[:seat], onward, partial(self._ask_name, seat))
            else:
                onward()

        hints = people.offers_hints(self._stage.shell, offers, _ONWARD[label])
        back, accept = partial(keep_and, previous), Button("enter", label, partial(keep_and, check))
        self._stage.show(_NameStep(f"Player {seat + 1} of {count}", entry, hints, back, accept))

    def _ask_limit(self) -> None:
        chosen = self._limits.index(limit_for(self._limit, self._limits))
        limit = Choice("Points to win", [f"{each:,}" for each in self._limits], chosen, id="limit")

        def keep_and(step: Action) -> None:
            self._limit = self._limits[limit.index]
            step()

        back = partial(keep_and, partial(self._ask_name, len(self._chosen.names) - 1))
        level = [self._level] if self._chosen.has_computer else []
        rows, play = [limit, *level, Rule(), Hints(_ONWARD["Play"])], partial(keep_and, self._finish)
        self._stage.show(_as_step(form("limit", "The limit", rows, play, back, ("Back", "Play"))))

    def _finish(self) -> None:
        self._start(self._chosen, self._rules, self._real_dice)
