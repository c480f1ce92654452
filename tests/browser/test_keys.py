"""The machine's keys, and a mouse's right button, in the page."""


def said_after(tab, *keys):
    for key in keys:
        tab.pause().key(key)
    return tab.settle().text("[aria-live]")


def test_shift_selects_and_delete_erases_to_the_right(open_tab):
    tab = open_tab("#farkle").start().press("enter enter")
    keys = ("Home", "Delete", "End", "Shift+ArrowLeft", "Shift+ArrowLeft", "x", "Enter", "Escape")
    assert "Name: layerx" in said_after(tab, *keys)


def test_control_esc_leaves_help_and_the_right_button_opens_the_menu(open_tab):
    tab = open_tab().start().press("help enter")
    assert "System screen" in said_after(tab, "Control+Escape")
    tab.pause().page.click("#view", button="right")
    assert tab.says("Menu.")
