"""How keys move the highlight of a menu, a dialog or a list."""

from collections.abc import Sequence

from psion_port.machine.keys import Key

_LINE_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}
_PAGE_STEPS = {"page-up": -1, "page-down": 1}


class ListPosition:
    """The highlight of a list that scrolls, and stops at its ends."""

    def __init__(self, count: int, most_shown: int) -> None:
        self.count, self.shown = count, min(count, most_shown)
        # The highlighted line, and the first that is in view.
        self.index = self.first = 0

    @property
    def scrolls(self) -> bool:
        return self.count > self.shown

    @property
    def in_view(self) -> range:
        return range(self.first, self.first + self.shown)

    def press(self, key: Key, labels: Sequence[str] = ()) -> None:
        """Moves by a line or a page. A letter goes to the next of the labels that starts with it."""
        if step := _LINE_STEPS.get(key.chord):
            if key.wheel:
                self.scroll(step)
            else:
                self.go_to(self.index + step)
        elif step := _PAGE_STEPS.get(key.chord):
            self.turn(step)
        elif len(key.chord) == 1:
            self.go_to(next_match(labels, self.index, key.name))

    def go_to(self, index: int) -> None:
        """Moves the highlight, and scrolls no further than it takes to keep that in view."""
        self.index = min(max(index, 0), self.count - 1)
        self.first = min(max(self.first, self.index - self.shown + 1), self.index)

    def turn(self, pages: int) -> None:
        """Scrolls by all the lines but one, which stays to keep the reader's place."""
        self.scroll(pages * (self.shown - 1))

    def scroll(self, lines: int) -> None:
        """Moves the lines under the highlight. If they can go no further, the highlight moves instead."""
        before = self.first
        self.first = min(max(before + lines, 0), self.count - self.shown)
        self.go_to(self.index + (self.first - before or lines))


def stepped(index: int, count: int, key: Key) -> int:
    """Returns the place to which a key moves a highlight that goes round, as a menu card's does."""
    places = {"up": index - 1, "down": index + 1, "home": 0, "page-up": 0, "end": -1, "page-down": -1}
    return places.get(key.chord, index) % count


def stepped_across(index: int, count: int, key: Key) -> int | None:
    """Returns the same for a row, such as the menu bar, or None if the key does not move along a row."""
    places = {"left": (index - 1) % count, "right": (index + 1) % count, "home": 0, "end": count - 1}
    return places.get(key.chord)


def next_match(labels: Sequence[str], index: int, letter: str) -> int:
    """Returns the place of the next label that starts with the letter, going round, or else the index."""
    later = (step % len(labels) for step in range(index + 1, index + len(labels)))
    return next((other for other in later if labels[other].lower().startswith(letter)), index)
