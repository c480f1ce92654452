"""What an app and its top layer show, as words, buttons and pixels.

Every host reads a screen through these functions. None of them raises `Refused`, so a screen that cannot
be described can still be left.
"""

from collections.abc import Callable
from typing import TypeVar

from psion_port.games import Refused
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import App, Report
from psion_port.ui import message
from psion_port.ui.commands import PadButton
from psion_port.ui.font import sentence
from psion_port.ui.readout import Readout

T = TypeVar("T")

_WAY_OUT = PadButton("System screen", "main", Key("system"))


def sentences(app: App, name_keys: bool = True) -> list[str]:
    try:
        if app.top:
            return [app.top.all_words if name_keys else app.top.words]
        return [*app.situation(), *app.remarks()]
    except Refused as refusal:
        return [sentence(str(refusal))]


def situation(app: App) -> list[str]:
    """Returns the sentences of the app itself, whatever lies over it."""
    return _unless_refused(app.situation, [])


def news(app: App) -> str:
    return _unless_refused(lambda: app.news, "")


def focus(app: App) -> str | None:
    return _unless_refused(lambda: (app.top or app).focus, None)


def pad(app: App) -> list[PadButton]:
    return _unless_refused(app.top.pad, [_WAY_OUT]) if app.top else app_pad(app)


def app_pad(app: App) -> list[PadButton]:
    """Returns the buttons of the app itself, whatever lies over it."""
    return _unless_refused(app.pad, [_WAY_OUT])


def readouts(app: App) -> list[Readout]:
    return [] if is_stealthy(app) else _unless_refused(app.readouts, [])


def enlarged(app: App) -> Readout | None:
    return _unless_refused((app.top or app).enlarged, None)


def touch_cell(app: App, row: int, column: int) -> None:
    if (readout := enlarged(app)) and readout.on_touch:
        readout.on_touch(row, column)


def report(app: App) -> dict[str, Report]:
    return _unless_refused(app.report, App.report(app))


def moves(app: App) -> list[Report]:
    return [] if app.top else _unless_refused(app.moves, [])


def is_stealthy(app: App) -> bool:
    return bool(app.top and app.top.stealthy)


def draw(app: App, lcd: Lcd, messages: tuple[str, ...]) -> None:
    """Draws the screen, its layers and the corner messages."""
    top = app.top
    lcd.clear()
    try:
        if not (top and top.opaque):
            app.draw_screen(lcd)
            for layer in app.stage.layers[:-1]:
                layer.draw_covered(lcd)
    except Refused as refusal:
        messages = (*messages, str(refusal))
    if top:
        lcd.hotspots.clear()
        _unless_refused(lambda: top.draw(lcd), None)
    if not is_stealthy(app):
        message.draw_information(lcd, messages)


def _unless_refused(describe: Callable[[], T], otherwise: T) -> T:
    try:
        return describe()
    except Refused:
        return otherwise
