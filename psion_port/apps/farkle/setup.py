"""The dialogs that set up a game: how many play, each one's name, and the limit."""

from collections.abc import Callable, Sequence
from functools import partial

from psion_port.games import seats
from psion_port.games.farkle import rules
from psion_port.ui.dialog import Action, Button, Dialog, form
from psion_port.ui.fields import Choice, Entry
from psion_port.ui.font import SWISS11
from psion_port.ui.rows import Row, Rule, Text

# Calls its first action if computers may play, and its second if not.
ComputerCheck = Callable[[Action, Action], None]


class SetUp:
    """Enter goes forward a step and Esc goes back, keeping what was typed."""

    def __init__(
        self,
        names: Sequence[str],
        limit: int,
        show: Callable[[Dialog], None],
        check_computer: ComputerCheck,
        start: Callable[[Sequence[str], int], None],
        cancel: Action,
    ) -> None:
        self._show, self._check_computer, self._start, self._cancel = show, check_computer, start, cancel
        counts = rules.PLAYER_COUNTS
        self._count = Choice("Players", [str(count) for count in counts], counts.index(len(names)))
        self._names = [*names, *[""] * (counts[-1] - len(names))]
        self._limit = Choice(
            "Points to win", [f"{each:,}" for each in rules.LIMITS], rules.LIMITS.index(limit)
        )

    @property
    def _seats(self) -> int:
        return rules.PLAYER_COUNTS[self._count.index]

    def ask_count(self) -> None:
        self._show(form("players", "New game", [self._count], partial(self._ask_name, 0), self._cancel))

    def _ask_name(self, seat: int) -> None:
        entry = Entry("Name", seats.seat_name(self._names[seat], seat), seats.NAME_LENGTH)
        previous = partial(self._ask_name, seat - 1) if seat else self.ask_count
        onward = partial(self._ask_name, seat + 1) if seat + 1 < self._seats else self._ask_limit

        def keep_and(step: Action) -> None:
            self._names[seat] = seats.seat_name(entry.value, seat)
            step()

        def check() -> None:
            if seats.is_computer(entry.value):
                self._check_computer(onward, partial(self._ask_name, seat))
            else:
                onward()

        back, accept = partial(keep_and, previous), partial(keep_and, check)
        rows = [entry, Rule(), Text(f"Type {seats.COMPUTER} to let the machine play", font=SWISS11)]
        self._show_step(
            "name", f"Player {seat + 1} of {self._seats}", rows, back, Button("enter", "Next", accept)
        )

    def _ask_limit(self) -> None:
        def accept() -> None:
            self._start(self._names[: self._seats], rules.LIMITS[self._limit.index])

        back = partial(self._ask_name, self._seats - 1)
        self._show_step("limit", "The limit", [self._limit], back, Button("enter", "Play", accept))

    def _show_step(self, name: str, title: str, rows: Sequence[Row], back: Action, onward: Button) -> None:
        self._show(Dialog(name, title, rows, [Button("esc", "Back", back), onward]))
