"""Says what has come up on the screen: an app, a layer or a highlight. The games say their own moves."""

from psion_port.shell.app import App
from psion_port.shell.notices import Notices
from psion_port.ui.layer import Layer


class Narrator:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._view: tuple[App, Layer | None] | None = None
        self._focus: str | None = None

    def catch_up(self, app: App) -> None:
        top, notices = app.top, self._notices
        if (app, top) != self._view:
            self._view, self._focus = (app, top), None
            if top:
                notices.say(top.all_words if notices.name_keys else top.words)
            else:
                # A move that closed a dialog has said some of this already.
                lines = *app.situation(), *app.remarks()
                notices.say(*(line for line in lines if not notices.has_just_said(line)))
        focus = (top or app).focus
        if focus and focus != self._focus:
            notices.say(focus)
        self._focus = focus
