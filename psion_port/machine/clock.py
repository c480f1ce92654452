"""Time as the machine sees it."""

import math
import time
from collections.abc import Callable
from datetime import date

DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
# When something is due that is not coming.
NEVER = math.inf


class Clock:
    def __init__(self, calendar: Callable[[], time.struct_time] = time.localtime) -> None:
        self.calendar = calendar
        # Seconds since the start. The host moves it on, so a script never has to wait.
        self.now = 0.0

    def today(self) -> date:
        return date(*self.calendar()[:3])
