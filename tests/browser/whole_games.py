"""Whole games, which every browser must play."""

from psion_port.apps.shared import shareware
from psion_port.apps.yahtzee import save
from tests.rig import GOOD_HANDS, yahtzee


def new_yahtzee(tab, faces=GOOD_HANDS):
    return tab.press("enter enter").load_dice(faces).press("psion-n")


def play_yahtzee(tab):
    """Plays with the coach on and a reload half way. The bytes saved must be the same as on a disk."""
    first_half = "diamond a b c d e f 1 2"
    new_yahtzee(tab).press(first_half)
    rig = yahtzee(GOOD_HANDS).press(first_half)
    assert tab.drive().files["yahtzee.ini"] == rig.drive.files["yahtzee.ini"]

    assert tab.reload().shown_total() == rig.game["total"]
    tab.load_dice("".join(GOOD_HANDS.split()[7:])).press("enter enter g h i j k l m enter Z o e enter")
    assert tab.press("enter psion-v").says("by luck")
    assert [score[:2] for score in save.FORMAT.peek(tab.drive()).scores] == [("Zoe", 311)]


def play_farkle(tab):
    """Plays against COMPUTER, which takes registering first."""
    tab.press("r B o b enter " + " ".join(shareware.code_for("Farkle", "Bob")))
    tab.press("enter enter B o b enter c o m p u t e r enter 2 enter").load_dice()
    assert [player["name"] for player in tab.saved_game("farkle")["players"]] == ["Bob", "COMPUTER 1"]
    while (game := tab.saved_game("farkle"))["winner"] is None:
        tab.press("p" if game["turn"] >= 750 else "r")
    assert tab.says("wins with")
