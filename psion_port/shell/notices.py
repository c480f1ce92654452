"""What the shell tells the player: corner messages for the eye, and sentences for the ear."""

from collections import deque

from psion_port.machine.clock import NEVER, Clock
from psion_port.ui.font import sentence, spoken

INFORMATION_SECONDS = 2
WARNING_SECONDS = 8
_READING_SECONDS = 3
# More than a whole game of nine computers makes. A host that never asks for them keeps no more than this.
_MOST_SENTENCES = 5000
_MOST_LATEST = 30


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Each message, with the time at which it goes.
        self.showing: dict[str, float] = {}
        # For a host with no screen to watch: messages stay until the next key, however long that takes.
        self.linger = False
        # Off for a touch screen, whose buttons speak for themselves.
        self.name_keys = True
        self._information = ""
        self._sentences: deque[str] = deque(maxlen=_MOST_SENTENCES)
        # What has been said since the last key.
        self._just_said: list[str] = []

    @property
    def due(self) -> float:
        return NEVER if self.linger else min(self.showing.values(), default=NEVER)

    def say(self, *sentences: str) -> None:
        self._sentences.extend(map(spoken, sentences))
        self._just_said += sentences

    @property
    def latest(self) -> list[str]:
        """Returns what has been said since the last key, which may have come over several frames."""
        return list(map(spoken, self._just_said[-_MOST_LATEST:]))

    def has_just_said(self, sentence: str) -> bool:
        return sentence in self._just_said

    def take_sentences(self) -> list[str]:
        taken = list(self._sentences)
        self._sentences.clear()
        return taken

    def show(self, text: str) -> None:
        """Shows what has been said in other words."""
        self.clear_information()
        self._information = text
        self.showing[text] = self._clock.now + INFORMATION_SECONDS

    def inform(self, text: str) -> None:
        self.show(text)
        self.say(sentence(text))

    def warn(self, text: str) -> None:
        """Shows and says a message that stays longer, and that at first outlasts key presses."""
        self.showing[text] = self._clock.now + WARNING_SECONDS
        self.say(sentence(text))

    def clear_information(self) -> None:
        self.showing.pop(self._information, None)

    def see_key(self) -> None:
        self._just_said.clear()
        self.clear_information()
        # A warning that there has been time to read need not cover the dice any longer.
        read = self._clock.now + WARNING_SECONDS - _READING_SECONDS
        self.showing = {text: end for text, end in self.showing.items() if end > read and not self.linger}

    def expire(self) -> None:
        if self.due <= self._clock.now:
            self.showing = {text: end for text, end in self.showing.items() if end > self._clock.now}
