"""The menu bar and its cards."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, WIDTH, Lcd
from psion_port.ui import frames, symbols
from psion_port.ui.commands import Command, MenuCard, PadButton, all_commands, find, host_legend, psion_legend
from psion_port.ui.font import PSION, RIGHT, SWISS13, write
from psion_port.ui.layer import Layer
from psion_port.ui.lists import stepped, stepped_across
from psion_port.ui.rows import PITCH, highlight_area

_BAR_Y, _BAR_HEIGHT, _TITLE_Y = 1, 27, 8
# The bar's length before its first title's slot, and after its last.
_BAR_END = 19
# The space on each side of a title. It shrinks when the slots would not fit the longest bar.
_TITLE_MARGIN, _LONGEST_SLOTS = 17, 432
_CARD_Y, _FIRST_ITEM_Y = 20, 27
_CARD_FRAME_HEIGHT = 12
# What a card adds to the slot of its title, and to its longest label.
_CARD_OVERHANG, _LABEL_ALLOWANCE = 17, 50
_ITEM_INSET = 6
# A hot key's letter starts this far from the card's right edge. The allowance covers a legend of this width.
_LETTER_INSET, _LETTER_WIDTH, _LEGEND_WIDTH = 17, 9, 19


class Menu(Layer):
    name = "menu"
    words = "Menu."
    key_words = "Arrows move, Enter runs, Esc closes."

    def __init__(self, cards: Sequence[MenuCard], last: "Menu | None" = None) -> None:
        """Opens where the last menu was left, if that had the same cards."""
        self._cards = cards
        # As on the machine, a rule belongs to the command above it, on every card that has that command.
        neighbours = (pair for card in cards for pair in pairwise(card.commands))
        self._underlined = {above.id for above, below in neighbours if below.rule_above}
        self._card: int = last._card if last and last._cards is cards else 0
        self._item: int = last._item if last and last._cards is cards else 0

    def press(self, key: Key) -> None:
        commands = self._cards[self._card].commands
        if key.chord in ("esc", "menu"):
            self.close()
        elif key.chord == "enter":
            self._run(commands[self._item])
        elif (card := stepped_across(self._card, len(self._cards), key)) is not None:
            self._open(card)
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
        items = [
            PadButton(command.label, "item", partial(self._run, command), id=command.id)
            for command in commands
        ]
        return [*tabs, *items, PadButton("Close", "global", Key("esc"))]

    def draw(self, lcd: Lcd) -> None:
        widths = [SWISS13.width(card.title) for card in self._cards]
        margin = min(_TITLE_MARGIN, (_LONGEST_SLOTS - sum(widths)) // (2 * len(widths)))
        length = sum(widths) + 2 * margin * len(widths) + 2 * _BAR_END
        bar = Rect((WIDTH - length) // 2, _BAR_Y, length, _BAR_HEIGHT)
        lcd.on_click(SCREEN, Key("esc"))
        frames.MENU_BAR.draw(lcd, bar)
        slots, x = [], bar.x + _BAR_END
        for place, (card, width) in enumerate(zip(self._cards, widths, strict=True)):
            slots.append(Rect(x, 0, width + 2 * margin, _FIRST_ITEM_Y - 1))
            write(lcd, card.title, Rect(x + margin, _TITLE_Y, width, SWISS13.height))
            lcd.on_click(slots[-1], partial(self._open, place))
            x = slots[-1].right
        self._draw_card(lcd, slots[self._card])
        _draw_tab(lcd, slots[self._card])

    def _draw_card(self, lcd: Lcd, slot: Rect) -> None:
        commands = self._cards[self._card].commands
        legends = [psion_legend(command.chords[0]) if command.chords else "" for command in commands]
        longer_legend = max(max(map(SWISS13.width, legends)) - _LEGEND_WIDTH, 0)
        labels_width = max(SWISS13.width(command.label) for command in commands)
        width = max(labels_width + _LABEL_ALLOWANCE + longer_legend, slot.width + _CARD_OVERHANG)
        x = min(max(slot.x + (slot.width - width) // 2, 1), WIDTH - 1 - width)
        frames.MENU_CARD.draw(lcd, Rect(x, _CARD_Y, width, len(commands) * PITCH + _CARD_FRAME_HEIGHT))
        first_row = Rect(x, _FIRST_ITEM_Y, width, SWISS13.height).inset(_ITEM_INSET)
        rows = [first_row.moved(0, place * PITCH) for place in range(len(commands))]
        for command, row in zip(commands, rows, strict=True):
            if command.id in self._underlined:
                lcd.across(row.x, row.bottom, row.width, GREY)
        lcd.rounded(highlight_area(rows[self._item]), 1, BLACK)
        for place, (command, legend, row) in enumerate(zip(commands, legends, rows, strict=True)):
            _draw_item(lcd, row, command.label, legend, PAPER if place == self._item else BLACK)
            lcd.on_click(highlight_area(row), partial(self._run, command))

    def _open(self, card: int) -> None:
        if card != self._card:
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


def _draw_item(lcd: Lcd, row: Rect, label: str, legend: str, shade: int) -> None:
    """Draws an item. Hot keys' letters start in one column, and a key's name ends where a letter would."""
    write(lcd, label, row.split(2)[1], shade=shade)
    is_letter = len(legend.rpartition(PSION)[2]) == 1
    last_width = SWISS13.width(legend[-1]) if is_letter else _LETTER_WIDTH
    write(
        lcd,
        legend,
        row.with_width(row.width + _ITEM_INSET - _LETTER_INSET + last_width),
        align=RIGHT,
        shade=shade,
    )


def _draw_tab(lcd: Lcd, slot: Rect) -> None:
    """Draws the outline that rises from the card around its title."""
    lcd.fill(Rect(slot.x, _CARD_Y + 4, slot.width, 1), PAPER)
    symbols.TAB_LEFT.draw(lcd, slot.x - 2, 5)
    symbols.TAB_RIGHT.draw(lcd, slot.right - 2, 5)
