"""Says what has come up on the screen: an app, a layer or a highlight. The games say their own moves."""

from psion_port.shell import description
from psion_port.shell.app import App
from psion_port.shell.notices import Notices
from psion_port.ui.layer import Layer


class Narrator:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._view: tuple[App, Layer | None] | None = None
        self._focus: str | None = None
        self._news = ""

    def say_what_is_new(self, app: App) -> None:
        notices = self._notices
        if (app, app.top) != self._view:
            self._view, self._focus = (app, app.top), None
            lines = description.sentences(app, notices.name_keys)
            # A move that closed a dialog has said some of the situation already.
            notices.say(*(line for line in lines if app.top or not notices.has_just_said(line)))
        focus = description.focus(app)
        if focus and focus != self._focus:
            notices.say(focus)
        self._focus = focus
        self.say_news(app)

    def say_news(self, app: App) -> None:
        said, self._news = self._news, description.news(app)
        if self._news not in ("", said) and not self._notices.has_just_said(self._news):
            self._notices.say(self._news)
