"""Time as the machine sees it."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, calendar: Callable[[], time.struct_time] = time.localtime) -> None:
        self.calendar = calendar
        # Seconds since the start. The host moves it on, so a script never has to wait.
        self.now = 0.0


DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def flash_is_on(seconds: float) -> bool:
    """Cursors and busy messages flash twice a second."""
    return seconds % 0.5 < 0.35
