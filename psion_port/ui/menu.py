"""The menu bar and its cards."""

from collections.abc import Sequence
from functools import partial

from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, WIDTH, Lcd
from psion_port.ui import frames
from psion_port.ui.commands import Card, Command, PadButton, all_commands, find, host_legend, psion_legend
from psion_port.ui.font import CENTRE, SWISS13, write
from psion_port.ui.layer import Layer
from psion_port.ui.picklist import INSET, draw_item, stepped
from psion_port.ui.rows import PITCH

_BAR_HEIGHT = 29
_TITLE_GAP = 30
_CARD_TOP = 23
_HOT_KEY_GAP = 14
_RULE_HEIGHT = 2
# The thickness of the frame, with its inner line.
_BEVEL = 5


class Menu(Layer):
    name = "menu"
    words = "Menu. Arrows move, Enter runs, Esc closes."

    def __init__(self, cards: Sequence[Card], last: "Menu | None" = None) -> None:
        """Opens where the last menu was left, if that had the same cards."""
        self._cards = cards
        self._card: int = last._card if last and last._cards is cards else 0
        self._item: int = last._item if last and last._cards is cards else 0

    def press(self, key: Key) -> None:
        commands = self._cards[self._card].commands
        if key.chord in ("esc", "menu"):
            self.close()
        elif key.chord == "enter":
            self._run(commands[self._item])
        elif key.chord in ("left", "right"):
            self._open((self._card + (1 if key.name == "right" else -1)) % len(self._cards))
        elif key.psion and (command := find(all_commands(self._cards), key)):
            self._run(command)
        elif len(key.chord) == 1:
            self._go_to_hot_key(key.name)
        else:
            self._item = stepped(self._item, len(commands), key)

    @property
    def focus(self) -> str:
        card = self._cards[self._card]
        command = card.commands[self._item]
        return ", ".join([f"{card.title}: {command.label}", *map(host_legend, command.chords[:1])])

    def pad(self) -> list[PadButton]:
        tabs = [
            PadButton(card.title, "action", partial(self._open, place), on=place == self._card)
            for place, card in enumerate(self._cards)
        ]
        commands = self._cards[self._card].commands
        items = [PadButton(command.label, "item", partial(self._run, command)) for command in commands]
        return [*tabs, *items, PadButton("Close", "global", Key("esc"))]

    def draw(self, lcd: Lcd) -> None:
        widths = [SWISS13.width(card.title) + _TITLE_GAP for card in self._cards]
        bar = Rect((WIDTH - sum(widths)) // 2, 0, sum(widths), _BAR_HEIGHT)
        tabs = [
            Rect(bar.x + sum(widths[:place]), 0, width, _BAR_HEIGHT) for place, width in enumerate(widths)
        ]
        lcd.on_click(SCREEN, Key("esc"))
        frames.MENU.draw(lcd, bar)
        self._draw_card(lcd, tabs[self._card])
        for place, (card, tab) in enumerate(zip(self._cards, tabs, strict=True)):
            write(lcd, card.title, Rect(tab.x, 8, tab.width, SWISS13.height), align=CENTRE)
            lcd.on_click(tab.with_height(_CARD_TOP), partial(self._open, place))

    def _draw_card(self, lcd: Lcd, tab: Rect) -> None:
        commands = self._cards[self._card].commands
        hot_keys = [psion_legend(command.chords[0]) if command.chords else "" for command in commands]
        labels_width = max(SWISS13.width(command.label) for command in commands)
        width = (
            max(labels_width + _HOT_KEY_GAP + max(map(SWISS13.width, hot_keys)) + 6, tab.width) + 2 * INSET
        )
        height = sum(PITCH + _RULE_HEIGHT * command.rule_above for command in commands) + 2 * INSET
        # The card lines up with one side of its tab or the other.
        card = Rect(tab.x if tab.x + width < WIDTH else tab.right - width, _CARD_TOP, width, height)
        frames.MENU.draw(lcd, card)
        _draw_tab(lcd, tab, card)
        row = card.inset(INSET, INSET + 1).row(0, PITCH)
        for place, (command, hot_key) in enumerate(zip(commands, hot_keys, strict=True)):
            if command.rule_above:
                lcd.across(row.x - 2, row.y - 1, row.width + 4, GREY)
                row = row.moved(0, _RULE_HEIGHT)
            draw_item(lcd, row, command.label, hot_key, place == self._item)
            lcd.on_click(row, partial(self._run, command))
            row = row.moved(0, PITCH)

    def _open(self, card: int) -> None:
        self._card, self._item = card, 0

    def _run(self, command: Command) -> None:
        self.close()
        command.run()

    def _go_to_hot_key(self, letter: str) -> None:
        """Goes to the next item with this hot key, since A and Psion-A may both be one."""
        places = [
            (card_place, item_place)
            for card_place, card in enumerate(self._cards)
            for item_place, command in enumerate(card.commands)
            if letter in command.chords or f"psion-{letter}" in command.chords
        ]
        later = [place for place in places if place > (self._card, self._item)]
        if places:
            self._card, self._item = (later or places)[0]


def _draw_tab(lcd: Lcd, tab: Rect, card: Rect) -> None:
    """The top of a taller frame, cut off where it meets the card, and the opening between the two."""
    lcd.image.clip(0, 0, WIDTH, _CARD_TOP + 1)
    frames.MENU.draw(lcd, tab.with_height(2 * _BAR_HEIGHT))
    lcd.image.clip()
    depth = INSET + 1
    lcd.fill(Rect(tab.x + _BEVEL, _CARD_TOP, tab.width - 2 * _BEVEL, depth), PAPER)
    left_bands = ((0, BLACK), (1, GREY), (2, GREY), (3, PAPER), (4, BLACK))
    right_bands = ((-5, BLACK), (-4, PAPER), (-3, BLACK), (-2, BLACK), (-1, BLACK))
    for edge, flush, bands in (
        (tab.x, tab.x == card.x, left_bands),
        (tab.right, tab.right == card.right, right_bands),
    ):
        for offset, shade in bands:
            # Beside the card's top edge, each band turns the corner at its own depth.
            length = depth if flush else 1 + (offset if offset >= 0 else -1 - offset)
            lcd.down(edge + offset, _CARD_TOP, length, shade)
        if flush:
            lcd.down(edge - (edge == tab.x), _CARD_TOP, depth, PAPER)
