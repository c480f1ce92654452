"""Yahtzee's rule sets, as a player chooses between them."""

from psion_port.apps.shared.rule_book import RuleBook
from psion_port.games.yahtzee.kind import KIND

_ABOUT = {
    "original": "the Psion's game, where a repeat Yahtzee earns a turn",
    "boxed": "the game in shops, where a repeat Yahtzee earns 100",
}
RULE_BOOK = RuleBook(KIND, _ABOUT)
