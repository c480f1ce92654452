"""Yahtzee's score sheet, which is every player's card, side by side."""

from collections.abc import Sequence

from psion_port.apps.shared.table.score_sheet import Cell, Entry, Line, ScoreSheet
from psion_port.apps.yahtzee import words
from psion_port.games import Refused
from psion_port.games.yahtzee import calls, rules
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.rules import Card
from psion_port.ui.font import SWISS8

# A box that takes no more scores than this has a button for each.
_FEW = 8


class ScoreCards(ScoreSheet[Game]):
    name = "cards"
    title = "Cards"
    fonts = (SWISS8,)
    box_keys = rules.BOX_KEYS
    how_to_call = (
        "Press the box's letter, then give its points. Or type the five faces.",
        "Touch a box to score it.",
    )

    def lines(self, game: Game) -> list[Line]:
        places = {(turn.seat, turn.box): place for place, turn in enumerate(game.sheet)}
        lines = []
        for label, figures in words.card_rows(game)[:-1]:
            box = rules.BOX_NAMES.index(label) if label in rules.BOX_NAMES else None
            texts = ("" if points is None else str(points) for points in figures)
            cells = [Cell(text, places.get((seat, box))) for seat, text in enumerate(texts)]
            lines.append(Line(label, cells, box, rule_above=box == rules.RIGHT[0]))
        return lines

    def line_of(self, game: Game, entry: Entry) -> int | None:
        # The bonus has a line between the two sides.
        return None if entry.box is None else entry.box + (entry.box in rules.RIGHT)

    def words(self, game: Game) -> str:
        lines = (f"{row[0]}: {', '.join(row[1:])}." for row in words.card_readout(game).rows)
        return " ".join([f"Cards of {', '.join(player.name for player in game.players)}.", *lines])

    def progress(self, game: Game) -> str:
        return f"Turn {game.turn} of {game.turns}"

    def which_turn(self, game: Game, entry: Entry) -> str:
        return rules.BOX_NAMES[_box(entry)]

    def guidance(self, game: Game, entry: Entry) -> str:
        card = _card_without(game, entry)
        has_extra = max(self._possible(game, entry)) > game.rules.extra_points > 0
        extra = f" Add {game.rules.extra_points} for an extra Yahtzee." * has_extra
        return f"It takes {calls.spell(game.rules, card, _box(entry))}.{extra}"

    def in_box(self, game: Game, entry: Entry, box: int) -> Entry:
        entry = entry._replace(box=box)
        if not self._possible(game, entry):
            raise Refused(f"{rules.BOX_NAMES[box]} is already used")
        plain = calls.possible_points(game.rules, Card(), box)
        return entry._replace(text=str(plain[-1]) if len(plain) == 2 else "", selected=len(plain) == 2)

    def few_points(self, game: Game, entry: Entry) -> Sequence[int]:
        possible = self._possible(game, entry)
        return possible if len(possible) <= _FEW else ()

    def _possible(self, game: Game, entry: Entry) -> list[int]:
        return calls.possible_points(game.rules, _card_without(game, entry), _box(entry))


def _box(entry: Entry) -> int:
    assert entry.box is not None
    return entry.box


def _card_without(game: Game, entry: Entry) -> Card:
    """Returns the card of an entry's player, leaving out the turn that it corrects."""
    if entry.place is None:
        return game.cards[entry.seat]
    card = Card()
    for place, (_, seat, points, box) in enumerate(game.sheet):
        if seat == entry.seat and place != entry.place and box is not None:
            card = calls.with_points(game.rules, card, box, points)
    return card


CARDS = ScoreCards()
