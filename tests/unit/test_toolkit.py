"""The toolkit's geometry, in figures measured on the real machine.

Lengths are in pixels, and an odd pixel goes to the right or below.

- A dialog is centred, 30 wider than its widest line and 34 taller than its rows. Rows are 15 tall, rules 3
  and buttons 45. Any field adds 3 to the width.
- Prompts start 16 from the left edge, and the column of values ends 13 from the right, with at least 16
  between. A choice takes its longest option and 10, and a text 11 for each character.
- A button has a slot of 68, or its label's width, with 7 between slots. Spare width is shared equally.
- A Tab list shows nine items at most, with the chosen one over the value, and keeps 1 from the edges.
- The menu bar is centred, with 19 at each end and 17 on each side of a title. The 17 shrinks until the bar
  is no longer than 470. A card is 50 wider than its longest label, or 17 wider than its title's slot.
- Help is 26 wider than its lines, or 32 if they scroll, and shows eight.
- A message is 17 tall and 4 wider than its words, and stays for 2 s.
- The cursor flashes once a second. A held key repeats after 0.75 s, 16 times a second.
- A beep is 1,600 Hz. On Pyxel's output, Quiet peaks at -24 dBFS and Loud at -12.
"""

import json

import pytest
from PIL import Image

from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.clock import Clock
from psion_port.machine.lcd import HEIGHT, WIDTH, Lcd
from psion_port.ui import message
from tests import specimens

TWELVE = ["Do", "Ee", "Fo", "Ho", "Io", "Jo", "Lo", "Oo", "To", "Zo", "Doo", "Eee"]
# Its width is 448, the most that a dialog can hold.
WIDEST = "Ooooooooo " * 5 + "ooooooollll"
LONG_LABEL = "Foooooooooo Zoooooooo"


def text(words, centred=True, rule_below=False):
    return {"text": words, "centred": centred, "rule_below": rule_below}


def choice(prompt="Foo", choices=("Do", "Ool"), chosen=0):
    return {"prompt": prompt, "choices": choices, "chosen": chosen}


def field(length, value="Too"):
    return {"prompt": "Hole", "value": value, "length": length}


def dialog(rows=(), labels=(), title="Do", keys=""):
    buttons = [{"key": key, "label": label} for key, label in zip("def", labels, strict=False)]
    return specimens.draw({"dialog": {"title": title, "rows": rows, "buttons": buttons}, "keys": keys})


def menu(titles, labels=("Fo",), keys="", ruled=""):
    def items(card):
        pairs = zip("defhijlo", labels, strict=False)
        return [{"key": key, "label": label, "rule_below": key in ruled and not card} for key, label in pairs]

    cards = [{"title": title, "items": items(card)} for card, title in enumerate(titles.split())]
    return specimens.draw({"menu": cards, "keys": keys})


def row_of(lcd, y):
    return bytes(lcd.pixels()[y * WIDTH : (y + 1) * WIDTH])


def span(lcd, y):
    """Returns where the ink of one row starts, and its width."""
    row = row_of(lcd, y).rstrip(bytes([PAPER]))
    width = len(row.lstrip(bytes([PAPER])))
    return len(row) - width, width


def ink(lcd):
    spans = {y: span(lcd, y) for y in range(HEIGHT) if span(lcd, y)[1]}
    left, right = min(x for x, _ in spans.values()), max(map(sum, spans.values()))
    return left, min(spans), right - left, len(spans)


def place_of(lcd, words):
    return next(drawn.ink[:2] for drawn in reversed(lcd.texts) if drawn.text == words)


@pytest.mark.parametrize(
    ("rows", "labels", "area"),
    [
        ([choice("Flco", ("Doj", "Dcffixi"))], (), (177, 55, 125, 49)),
        ([field(4)], (), (181, 55, 117, 49)),
        ([field(30)], (), (38, 55, 403, 49)),
        ([field(60)], (), (0, 55, 480, 49)),
        ([text("Zoo")] * 8, (), (212, 3, 55, 154)),
        ([], ("Do",), (193, 40, 94, 79)),
        ([], ("Do", "Fee", "Oil"), (118, 40, 244, 79)),
        ([choice()], ("Do", "Fo"), (154, 33, 172, 94)),
        ([text("Foo", rule_below=True), *[text("Foo")] * 4], ("Do",), (193, 1, 94, 157)),
        ([text(WIDEST)], ("Do", "Fee"), (1, 33, 478, 94)),
    ],
)
def test_a_dialog_is_as_large_as_its_content_and_centred(rows, labels, area):
    assert ink(dialog(rows, labels)) == area


def test_a_long_label_widens_only_its_own_buttons_slot():
    lcd = dialog(labels=("Do", "Feeoooxxee Zoo", "Oil"))
    assert [place_of(lcd, label) for label in ("Do", "Feeoooxxee Zoo", "Oil")] == [
        (136, 72),
        (186, 72),
        (327, 72),
    ]
    assert [place_of(lcd, key) for key in "DEF"] == [(141, 92), (236, 92), (331, 92)]


def test_spare_width_is_shared_around_the_buttons():
    lcd = dialog([text("Zfoczeoe Ilc Diiooele Hzeoo Doloe", centred=False)], ("Eele", "Toffjeji"))
    assert [place_of(lcd, words)[0] for words in ("Do", "Eele", "Toffjeji")] == [231, 175, 265]


def test_values_stand_against_the_right_edge_of_a_wide_dialog():
    lcd = dialog([choice(), field(4)], title="Dooooooo Ooooooooo Zooooooooo")
    assert ink(lcd) == (111, 48, 258, 64)
    assert [place_of(lcd, words) for words in ("Foo", "Do", "Too")] == [(127, 75), (312, 75), (312, 90)]


def test_a_text_field_is_selected_up_to_its_cursor():
    row = row_of(dialog([field(4, "Tofo")]), 81)
    assert row[240:275] == bytes([PAPER, *[BLACK] * 33, PAPER])


@pytest.mark.parametrize(
    ("rows", "item", "place", "area"),
    [
        ([choice(choices=TWELVE, chosen=6)], "Lo", (244, 82), (188, 4, 104, 140)),
        ([choice(choices=TWELVE)], "Do", (244, 22), (188, 19, 104, 140)),
        ([choice(choices=TWELVE, chosen=11)], "Eee", (244, 124), (188, 1, 104, 140)),
        ([choice(choices=TWELVE[:5], chosen=4), *[choice("Oil")] * 6], "Io", (246, 64), (190, 1, 99, 148)),
    ],
)
def test_the_list_opens_with_its_item_over_the_value_as_far_as_the_screen_allows(rows, item, place, area):
    lcd = dialog(rows, keys="tab")
    assert (place_of(lcd, item), ink(lcd)) == (place, area)


@pytest.mark.parametrize(
    ("titles", "labels", "keys", "bar", "card"),
    [
        ("Do", ["Fo"], "", (195, 89), (205, 68)),
        ("Doooooooooo Fo", ["Fo"], "", (134, 211), (144, 140)),
        ("Loeo Hlc Ljfz", ["Ezefej Dceoxl iij"], "right", (130, 219), (165, 154)),
        ("Doooo Eeeee Fooooo Hoooo Iooooo Joooo", [LONG_LABEL], "", (9, 461), (1, 214)),
        ("Doooo Eeeee Fooooo Hoooo Iooooo Joooo", [LONG_LABEL], "left", (9, 461), (265, 214)),
        ("Doooo Eeeee Fooooo Hoooo Iooooo Joooo Loooo Zoo", ["Fo"], "right", (5, 470), (70, 71)),
    ],
)
def test_a_card_hangs_under_its_title_and_stays_on_the_screen(titles, labels, keys, bar, card):
    lcd = menu(titles, labels, keys)
    assert (span(lcd, 10), span(lcd, 35)) == (bar, card)


def test_a_rule_adds_no_height_and_goes_with_its_command_to_any_card():
    for keys in ("", "right"):
        lcd = menu("Do Fo", ["Fo"] * 8, keys, ruled="e")
        x, width = span(lcd, 55)
        assert ink(lcd)[1::2] == (1, 151)
        assert row_of(lcd, 55)[x + 6 : x + width - 6] == bytes([GREY]) * (width - 12)


def test_a_message_fills_the_bottom_right_corner():
    assert ink(specimens.draw({"message": "Dioe Tjo"})) == (423, 143, 57, 17)


def test_a_busy_box_stays_while_its_words_blink_once_a_second():
    clock, seen = Clock(), []
    for clock.now in (0, 0.49, 0.51, 0.99, 1.01):
        lcd = Lcd(clock)
        message.draw_busy(lcd, "Doe")
        seen.append((ink(lcd), bool(lcd.texts)))
    assert seen == [((0, 143, 29, 17), shown) for shown in (True, True, False, False, True)]


def test_each_specimen_of_a_file_becomes_a_picture(tmp_path):
    file = tmp_path / "specimens.json"
    file.write_text(json.dumps([{"name": "one", "message": "Do"}]))
    specimens.main(file, tmp_path / "out")
    assert len(Image.open(tmp_path / "out" / "one.png").getcolors()) == 2
