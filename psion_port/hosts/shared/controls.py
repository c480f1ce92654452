"""Takes the host's keys and its pointer, feeds the shell, and knows which keys of the case are down."""

from psion_port.hosts.case import layout
from psion_port.hosts.case.layout import Cap
from psion_port.hosts.shared.hostkeys import MODIFIERS
from psion_port.machine.keys import Key
from psion_port.shell.events import Click
from psion_port.shell.shell import Shell

_POINTER = "pointer"


class Controls:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._keyboard = shell, shell.machine.keyboard
        # The name of the key that each source holds down.
        self._held: dict[object, str] = {}
        self._tapped: set[str] = set()
        self._latched: set[str] = set()
        self._caps_lock = False

    @property
    def keys_down(self) -> set[str]:
        return {*self._held.values(), *self._latched}

    @property
    def takes_text(self) -> bool:
        return self._shell.takes_text

    def take_keys_down(self) -> set[str]:
        """Returns the keys that are down, and any that went down and up since the last call."""
        down, self._tapped = self.keys_down | self._tapped, set()
        return down

    def press(self, key: Key, source: object, age: float = 0) -> None:
        """Takes a key that went down `age` seconds ago."""
        self._held[source] = key.name
        self._tapped.add(key.name)
        if key.name not in MODIFIERS:
            key = key._replace(
                psion=key.psion or "psion" in self._latched,
                control=key.control or "control" in self._latched,
                shift=key.shift or "shift" in self.keys_down,
            )
            self._latched.clear()
            self._shell.post(key, age)
            self._keyboard.hold(key, source)

    def type_text(self, text: str) -> None:
        """Types text that no one key made, as from a dead key or an input method."""
        for character in text:
            self._shell.post(Key("", character))

    def scroll(self, notches: int) -> None:
        """Turns a mouse's wheel into arrow keys. Away from the player is positive."""
        for _ in range(abs(notches)):
            self._shell.post(Key("up" if notches > 0 else "down", wheel=True))

    def release(self, source: object) -> None:
        self._held.pop(source, None)
        self._keyboard.release(source)

    def release_all(self) -> None:
        self._held.clear()
        self._keyboard.stop_repeat()

    def point(self, x: int, y: int, age: float = 0) -> None:
        """Takes a click or a touch, in the coordinates of the case."""
        if layout.LCD.has(x, y):
            self._latched.clear()
            self._shell.post(Click(x - layout.LCD.x, y - layout.LCD.y), age)
        elif cap := layout.cap_at(x, y):
            self._press_cap(cap, age)

    def lift(self) -> None:
        self.release(_POINTER)

    def _press_cap(self, cap: Cap, age: float) -> None:
        psion, shift, control = (modifier in self.keys_down for modifier in MODIFIERS)
        if cap.name in MODIFIERS:
            self._latched ^= {cap.name}
            return
        self._latched.clear()
        if psion and cap.name == "diamond":
            self._caps_lock = not self._caps_lock
            self._shell.notices.inform("Caps on" if self._caps_lock else "Caps off")
        else:
            text = cap.text(psion, shift, self._caps_lock)
            self.press(Key(cap.name, text, psion, control, shift=shift), _POINTER, age)
