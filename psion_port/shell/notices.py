"""The corner messages that are up, and when each goes."""

from psion_port.machine.clock import Clock

INFORMATION_SECONDS = 2
WARNING_SECONDS = 8


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Each message, with the time at which it goes.
        self.showing: dict[str, float] = {}
        self._information = ""
        self._warned: set[str] = set()

    def inform(self, text: str) -> None:
        self.clear_information()
        self._information = text
        self.showing[text] = self._clock.now + INFORMATION_SECONDS

    def clear_information(self) -> None:
        self.showing.pop(self._information, None)

    def warn(self, text: str) -> None:
        """Stays longer, through key presses, and is given only once."""
        if text not in self._warned:
            self._warned.add(text)
            self.showing[text] = self._clock.now + WARNING_SECONDS

    def expire(self) -> None:
        if self.showing:
            self.showing = {text: end for text, end in self.showing.items() if end > self._clock.now}
