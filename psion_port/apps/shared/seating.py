"""Who sits at a game's table and how they play, and the dialogs that set that up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from psion_port.apps.shared.commands import RULES, button_for
from psion_port.apps.shared.rule_book import RuleBook
from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games import seats
from psion_port.games.game import R
from psion_port.games.seats import Level
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action, Command
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import Choice, TextField
from psion_port.ui.font import SWISS11
from psion_port.ui.hints import Hints, hint_for
from psion_port.ui.rows import Row, Rule, Text

_OTHER_RULES = RULES._replace(label="Choose other rules")
# It cannot be Psion-R, since Pyxel restarts on Alt-R.
_REAL_DICE = Command("real-dice", "Real dice", chords=("psion-d",))
_MACHINE_DICE = _REAL_DICE._replace(label="Machine dice")


class Seating(NamedTuple):
    """A seating holds the choices of the last set-up, from which the next one starts."""

    names: tuple[str, ...] = ("Player 1", "Player 2")
    level: Level = Level.EASY
    rules: str = "original"
    # The points to win, in a game that has a limit.
    limit: int = 0

    @property
    def has_computer(self) -> bool:
        return any(map(seats.is_computer, self.names))


def write_names(writer: BitWriter, names: Sequence[str]) -> None:
    writer.number(8, len(names))
    for name in names:
        writer.name(seats.NAME_LENGTH, name)


def read_names(reader: BitReader, counts: range) -> tuple[str, ...]:
    names = tuple(reader.name(seats.NAME_LENGTH) for _ in range(reader.number(8)))
    require(len(names) in counts and all(names))
    return names


def level_choice(level: Level) -> Choice:
    return Choice("COMPUTER's level", [each.name.capitalize() for each in Level], level)


def limit_for(limit: int, limits: Sequence[int]) -> int:
    """Returns this limit if the rules allow it, or else the next one up."""
    return next((each for each in limits if each >= limit), limit)


def as_step(dialog: Dialog) -> Dialog:
    """Marks a dialog as one of several in a row, so that a quick second Enter is not dropped."""
    dialog.is_a_step = True
    return dialog


class SetUp:
    """A set-up is a run of dialogs. Enter goes forward a step and Esc goes back, keeping what was typed.

    A game with limits asks for one last, with COMPUTER's level. Any other asks for rules and level first.
    """

    def __init__(
        self,
        seating: Seating,
        real_dice: bool,
        counts: range,
        rule_book: RuleBook[R],
        show: Callable[[Dialog], None],
        # Calls its first action if computers may play, and its second if not.
        check_computer: Callable[[Action, Action], None],
        # Takes the seating, and whether the dice are real.
        start: Callable[[Seating, bool], None],
        cancel: Action,
    ) -> None:
        self._counts, self._rule_book = counts, rule_book
        self._show, self._check_computer, self._start, self._cancel = show, check_computer, start, cancel
        self._names = [*seating.names, *[""] * (counts[-1] - len(seating.names))]
        self._count = Choice("Players", [str(count) for count in counts], counts.index(len(seating.names)))
        self._level, self._rules = level_choice(seating.level), rule_book.choice(seating.rules)
        self._limit, self._real_dice = seating.limit, real_dice

    @property
    def _chosen(self) -> Seating:
        names = tuple(self._names[: self._counts[self._count.index]])
        return Seating(names, Level(self._level.index), self._rules_name, self._limit)

    @property
    def _rules_name(self) -> str:
        return self._rule_book.names[self._rules.index]

    @property
    def _limits(self) -> Sequence[int]:
        return self._rule_book.limits(self._rules_name)

    def ask_count(self) -> None:
        rows: list[Row] = [self._count, self._rules, self._level, Rule(), *self._rule_book.notes()]
        other_rules: list[Command] = []
        if self._limits and self._rules.index:
            rows.remove(self._level)
        elif self._limits:
            # The original has no rules to choose, so that row waits to be asked for.
            rows = [self._count, Rule()]
            other_rules = [_OTHER_RULES.doing(self._offer_rules)]
        other_dice = (_MACHINE_DICE if self._real_dice else _REAL_DICE).doing(self._switch_dice)
        # A phone shows no key before it, so the bare label would read as the dice that are in force.
        dice_hint = hint_for(other_dice)._replace(touch_words=f"Use {other_dice.label.lower()}")
        rows.append(Hints(*map(hint_for, other_rules), dice_hint))
        title = "New game, with real dice" if self._real_dice else "New game"
        shortcuts = [button_for(offer) for offer in (*other_rules, other_dice)]
        self._show(
            as_step(form("players", title, rows, self._ask_details, self._cancel, shortcuts=shortcuts))
        )

    def _switch_dice(self) -> None:
        self._real_dice = not self._real_dice
        self.ask_count()

    def _offer_rules(self) -> None:
        """Shows the row of rules, on the first set after the original."""
        self._rules.index = 1
        self.ask_count()

    def _ask_details(self) -> None:
        self._rule_book.ask_details(self._rules_name, partial(self._ask_name, 0), self.ask_count)

    def _ask_name(self, seat: int) -> None:
        count = len(self._chosen.names)
        entry = TextField("Name", seats.seat_name(self._names[seat], seat), seats.NAME_LENGTH)
        previous = partial(self._ask_name, seat - 1) if seat else self.ask_count
        after_names = self._ask_limit if self._limits else self._finish
        onward: Action = partial(self._ask_name, seat + 1) if seat + 1 < count else after_names
        label = "Play" if onward == self._finish else "Next"

        def keep_and(step: Action) -> None:
            self._names[seat] = seats.seat_name(entry.value, seat)
            step()

        def check() -> None:
            if seats.is_computer(entry.value):
                self._check_computer(onward, partial(self._ask_name, seat))
            else:
                onward()

        back, accept = partial(keep_and, previous), Button("enter", label, partial(keep_and, check))
        rows = [entry, Rule(), Text(f"Type {seats.COMPUTER} to let the machine play", font=SWISS11)]
        self._show_step("name", f"Player {seat + 1} of {count}", rows, back, accept)

    def _ask_limit(self) -> None:
        chosen = self._limits.index(limit_for(self._limit, self._limits))
        limit = Choice("Points to win", [f"{each:,}" for each in self._limits], chosen)

        def keep_and(step: Action) -> None:
            self._limit = self._limits[limit.index]
            step()

        back = partial(keep_and, partial(self._ask_name, len(self._chosen.names) - 1))
        rows = [limit, self._level] if self._chosen.has_computer else [limit]
        self._show_step(
            "limit", "The limit", rows, back, Button("enter", "Play", partial(keep_and, self._finish))
        )

    def _finish(self) -> None:
        self._start(self._chosen, self._real_dice)

    def _show_step(self, name: str, title: str, rows: Sequence[Row], back: Action, onward: Button) -> None:
        self._show(as_step(form(name, title, rows, onward.action, back, ("Back", onward.label))))
