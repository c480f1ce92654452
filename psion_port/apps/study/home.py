"""Study's first screen: the four things that it offers."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple

from psion_port.apps.shared.icons import icon
from psion_port.apps.study import deck, panels
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.drills import Drills
from psion_port.apps.study.log_screen import LogScreen
from psion_port.apps.study.progress import Progress
from psion_port.apps.study.screen import Screen
from psion_port.files.offers import counted
from psion_port.games.game import G, M, R
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.shell.settings import STATUS_WIDTHS
from psion_port.ui import hints, status
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.font import RIGHT, SWISS11, SWISS13_BOLD, write
from psion_port.ui.hints import Hint
from psion_port.ui.lists import stepped

_HINTS = (Hint("↑ ↓ choose", "down"), Hint("Enter opens", "enter", "Open"), *hints.MENU_AND_HELP)
_PITCH = 29


class _Item(NamedTuple):
    id: str
    label: str
    about: str
    # A figure or a word at the end of its line, such as how many drills are due.
    state: str
    screen: Callable[[Desk[Any, Any, Any]], Screen]


class Home(Screen, Generic[G, M, R]):
    name = "home"

    def __init__(self, desk: Desk[G, M, R], ask: Callable[[], Screen]) -> None:
        self.desk, self.kind, self._ask = desk, desk.kind, ask
        self._index = self._due = 0

    def update(self) -> None:
        desk = self.desk
        schedule = desk.shell.saves.open(deck.FORMATS[desk.kind.name]).value
        self._due = len(deck.due(schedule, desk.log.book, desk.machine.clock.today()))

    def cards(self) -> list[MenuCard]:
        commands = [
            Command(
                item.id,
                item.label,
                partial(self._open, index),
                (item.id[0],),
                button=partial(self._button, item),
            )
            for index, item in enumerate(self._items)
        ]
        return [MenuCard("Study", commands)]

    def destinations(self) -> list[Command]:
        """Returns a command for each item that opens it from any screen."""

        def visit(item: _Item) -> None:
            self.desk.go_home()
            self.desk.go_to(item.screen(self.desk))

        return [Command(item.id, item.label, partial(visit, item)) for item in self._items]

    def press_unbound(self, key: Key) -> None:
        if key.chord == "enter":
            self._open(self._index)
        else:
            self._index = stepped(self._index, len(self._items), key)

    @property
    def focus(self) -> str:
        item = self._items[self._index]
        return ", ".join(filter(None, (item.label, item.state)))

    def situation(self) -> list[str]:
        return [f"{self.kind.title} study: drills, progress, log, and ask the coach."]

    def draw(self, lcd: Lcd) -> None:
        desk = self.desk
        window, side = SCREEN.split(-STATUS_WIDTHS[0])
        status.draw(lcd, side, "Study", icon(desk.kind.name), desk.machine.clock.calendar())
        body = panels.draw_window(lcd, f"{desk.kind.title} study", "", _HINTS, window)
        for index, item in enumerate(self._items):
            row, ink = body.row(index, _PITCH), PAPER if index == self._index else BLACK
            if index == self._index:
                lcd.rounded(row.inset(-3), 2, BLACK)
            words = row.inset(2, 2)
            write(lcd, item.label, words.row(0, 14), SWISS13_BOLD, shade=ink)
            write(lcd, item.state, words.row(0, 14), SWISS11, RIGHT, ink)
            write(lcd, item.about, words.moved(0, 14).row(0, 12), SWISS11, shade=ink)
            lcd.on_click(row, partial(self._open, index))

    @property
    def _items(self) -> list[_Item]:
        desk = self.desk
        logged = [counted(len(desk.log.book), "game")] if desk.log.book else []
        log = ", ".join(logged if desk.shell.settings.log else [*logged, "off"]) or "on"
        drills = (
            "Play your costliest mistakes again"
            if desk.log.book
            else "Positions where the obvious move is wrong"
        )
        due = f"{self._due} due" if self._due else ""
        return [
            _Item("drills", "Drills", drills, due, Drills),
            _Item("progress", "Progress", "What your choices cost, game by game", "", Progress),
            _Item("log", "Log", "Review any finished game, move by move", log, LogScreen),
            _Item(
                "ask-the-coach", "Ask the coach", "For real dice on a real table", "", lambda _: self._ask()
            ),
        ]

    def _button(self, item: _Item) -> PadButton:
        return PadButton(item.label, "item", value=item.state)

    def _open(self, index: int) -> None:
        self._index = index
        self.desk.go_to(self._items[index].screen(self.desk))
