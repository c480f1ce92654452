"""The machine in our web page, whose script hands over the browser's events and shows what it is told.

The page's side of this is cart/page/bridge.js.
"""

import json
import math
import time
from typing import Any

import pyxel

from psion_port.games import pasted
from psion_port.hosts.case import layout
from psion_port.hosts.page import address
from psion_port.hosts.page.keys import translate
from psion_port.hosts.shared.window import Window
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import RETRACT
from psion_port.shell import description
from psion_port.shell.events import DriveChanged, SwitchCase, Tap
from psion_port.shell.shell import Shell


class PageWindow(Window):
    # Each press comes with its own time, so a slow frame can count in full.
    longest_frame = math.inf

    def __init__(self, shell: Shell, page: Any) -> None:
        super().__init__(shell, layout.CASE)
        self._page = page
        self._told: dict[str, object] = {}
        self._picture_is_new = False
        # This is the app, and its address, that the page was last told of.
        self._addressed: tuple[tuple[str, str], str] | None = None
        shell.copy = page.copy

    def frame(self) -> None:
        if not self._told:
            # The wait for the player's first key must not use up the messages of the start.
            self._last_frame = time.monotonic()
        super().frame()
        sounding = pyxel.play_pos(0) is not None
        self._page.endFrame(self._picture_is_new, sounding, self.shell.busy, self.rest)
        self._picture_is_new = False

    def read_input(self) -> None:
        events = self._page.takeEvents()
        for event in json.loads(events) if events else ():
            self._obey(event)

    def present(self, changed: list[Rect]) -> None:
        self.copy_to_screen(changed)
        sentences = self.shell.take_events()
        news = self._changes() if changed or sentences else {}
        if change := self._address_change():
            news["address"] = change
        if sentences:
            news["sentences"] = sentences
        if news:
            self._page.show(json.dumps(news))
        self._picture_is_new |= bool(changed)

    def set_palette(self) -> None:
        super().set_palette()
        self._picture_is_new = True

    def _obey(self, event: list[Any]) -> None:
        shell, controls = self.shell, self.controls
        match event:
            case ["down", key, code, key_code, alt, control, made_at]:
                if translated := translate(key, code, key_code, alt, control):
                    controls.press(translated, code, self._age(made_at))
            case ["up", code]:
                controls.release(code)
            case ["text", erased, text]:
                for _ in range(erased):
                    shell.post(RETRACT)
                controls.type_text(text)
            case ["point", x, y, made_at]:
                controls.point(x, y, self._age(made_at))
            case ["lift"]:
                controls.lift()
            case ["wheel", notch]:
                controls.scroll(notch)
            case ["tap", button, x, y, made_at]:
                shell.post(Tap(button, x, y), self._age(made_at))
            case ["cell", row, column, x, y, made_at]:
                shell.post(Tap("", x, y, (row, column)), self._age(made_at))
            case ["blur"]:
                controls.release_all()
            case ["case"]:
                shell.post(SwitchCase())
            case ["bare"]:
                shell.case_shown = False
            case ["touch", touch]:
                shell.touch, shell.notices.name_keys = touch, not touch
            case ["still", still]:
                shell.still = still
            case ["drive changed"]:
                shell.post(DriveChanged())
            case ["copied", with_line, with_link]:
                things = ["result"] * with_line + ["link"] * with_link
                shell.notices.inform(f"{' and '.join(things).capitalize()} copied")
            case ["pasted", text]:
                if pasted.has_link(text) and not shell.takes_text:
                    address.follow(shell, text)
            case ["open", text, revisited]:
                address.follow(shell, text, revisited)
                # The address is written anew in its place, even if it led nowhere.
                self._addressed = None

    def _age(self, made_at: float) -> float:
        return max(self.frame_start - made_at, 0)

    def _address_change(self) -> tuple[str, bool] | None:
        """Returns the address if the page must write it, and whether the player has gone to another app."""
        now = self.shell.front, address.address_of(self.shell)
        before, self._addressed = self._addressed, now
        if now == before:
            return None
        return now[1], before is not None and before[0] != now[0]

    def _changes(self) -> dict[str, object]:
        """Returns the parts of the state that the page has not yet been told."""
        told, self._told = self._told, state_of(self.shell)
        return {name: value for name, value in self._told.items() if name not in told or told[name] != value}


def state_of(shell: Shell) -> dict[str, object]:
    """Returns all that the page shows besides the picture."""
    top, enlarged = shell.app.top, description.enlarged(shell.app) if shell.touch else None
    return {
        "case": shell.case_shown,
        "part": layout.CASE if shell.case_shown else layout.LCD,
        "typing": shell.takes_text and ("numeric" if top and top.takes_digits else "text"),
        "pad": [button._asdict() | {"action": None, "name": button.name} for button in shell.pad]
        if shell.touch
        else [],
        "readouts": shell.readouts,
        "enlarged": enlarged and enlarged._asdict() | {"on_touch": enlarged.on_touch is not None},
        "reason": shell.machine.lcd.reason,
        "latest": shell.notices.latest,
    }
