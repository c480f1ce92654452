"""Study's first screen: the four things that it offers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from psion_port.apps.shared.icons import icon
from psion_port.apps.study import deck, panels, switch
from psion_port.apps.study.drills import Drills
from psion_port.apps.study.logbook import Logbook, games
from psion_port.apps.study.progress import Progress
from psion_port.apps.study.screen import Screen
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.shell.settings import STATUS_WIDTHS
from psion_port.ui import hints, status
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.font import RIGHT, SWISS11, SWISS13_BOLD, write
from psion_port.ui.hints import Hint
from psion_port.ui.picklist import stepped

if TYPE_CHECKING:
    from psion_port.apps.study.app import Study

_HINTS = (Hint("↑ ↓ choose", "down"), Hint("Enter opens", "enter", "Open"), *hints.MENU_AND_HELP)
_PITCH = 29


class _Item(NamedTuple):
    label: str
    about: str
    state: str
    run: Action


class Home(Screen):
    name = "home"

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._index = self._due = 0

    def refresh(self) -> None:
        study = self.study
        schedule = study.shell.saves.open(deck.FORMATS[study.kind]).value
        self._due = len(deck.due(schedule, study.book, study.machine.clock.today()))

    def cards(self) -> list[MenuCard]:
        commands = [
            Command(
                item.label.lower().replace(" ", "-"),
                item.label,
                partial(self._open, index),
                (item.label[0].lower(),),
                button=partial(self._button, item),
            )
            for index, item in enumerate(self._items)
        ]
        return [MenuCard("Study", commands)]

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
        return [f"{self.study.kind.capitalize()} study: drills, progress, log, and ask the coach."]

    def draw(self, lcd: Lcd) -> None:
        study = self.study
        window, side = SCREEN.split(-STATUS_WIDTHS[0])
        status.draw(lcd, side, study.title, icon(study.kind), study.machine.clock.calendar())
        body = panels.draw_window(lcd, f"{study.kind.capitalize()} study", "", _HINTS, window)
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
        study = self.study
        logged = [games(len(study.book))] if study.book else []
        log = ", ".join(logged if study.shell.settings.log else [*logged, "off"]) or "on"
        drills = (
            "Play your costliest mistakes again"
            if study.book
            else "Positions where the obvious move is wrong"
        )
        due = f"{self._due} due" if self._due else ""
        return [
            _Item("Drills", drills, due, lambda: study.go_to(Drills(study))),
            _Item(
                "Progress", "What your choices cost, game by game", "", partial(self._open_logged, Progress)
            ),
            _Item("Log", "Review any finished game, move by move", log, partial(self._open_logged, Logbook)),
            _Item(
                "Ask the coach", "For real dice on a real table", "", lambda: study.go_to(study.ask_screen)
            ),
        ]

    def _button(self, item: _Item) -> PadButton:
        return PadButton(item.label, "item", value=item.state)

    def _open(self, index: int) -> None:
        self._index = index
        self._items[index].run()

    def _open_logged(self, screen: type[Logbook | Progress]) -> None:
        study = self.study
        if study.book or study.reading.busy or study.shell.settings.log:
            study.go_to(screen(study))
        else:
            switch.ask(study)
