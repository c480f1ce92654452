"""Yahtzee in words: for the screen's own lines, and for a player who cannot see it."""

from collections.abc import Sequence

from psion_port.apps.shared import face_keys, standings
from psion_port.files.offers import counted
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import SOLO, Game, Hand, Move
from psion_port.machine.dice import spell
from psion_port.ui.font import SWISS13, as_dice
from psion_port.ui.readout import Readout, ReadoutNote

# A longer message about one player's move would cover the next player's dice.
_WIDTH_BESIDE_DICE = 189


def describe(move: Move, game: Game) -> str:
    """Returns a legal move in words."""
    if move.box is None:
        return f"Keep {as_dice(move.keep)}" if move.keep else "Roll all five"
    name = rules.BOX_NAMES[move.box]
    return name if game.gain(move.box) else f"0 in {name}"


def deviation(game: Game) -> str:
    points = rules.deviation(game.boxes)
    return f"{points:+}" if points else "0"


def marked(hand: Hand, die: int) -> str:
    state = "kept" if hand.held[die] else "freed"
    return f"Die {die + 1}, a {hand.dice[die]}, {state}. Keeping {spell(hand.kept) or 'none'}."


def situation(game: Game) -> list[str]:
    if game.over:
        return [_result(game)]
    return [_turn(game), hand(game), *["Or give just a box and its points."] * game.may_call]


def after_move(before: Game, move: Move, after: Game) -> list[str]:
    if move.box is None:
        keeping = f"{before.player.name} keeps" if len(before.players) > 1 else "Kept"
        return [f"{keeping} {spell(move.keep) or 'nothing'}.", hand(after)]
    return after_scoring(before, move.box, after)


def after_scoring(before: Game, box: int, after: Game) -> list[str]:
    scoring = f"{before.player.name} scores" if len(before.players) > 1 else "Scored"
    sentences = [f"{scoring} {_points_in(box, before, after)}."]
    if news := _another_yahtzee(before, box, after):
        sentences.append(f"{news}.")
    bonus = before.rules.bonus(after.cards[before.current].boxes) - before.rules.bonus(before.boxes)
    if bonus:
        sentences.append(f"That earns the bonus of {bonus}.")
    if len(before.players) > 1:
        sentences.append(f"That makes {after.scores[before.current]}.")
    # At a table, the standings come up next and say who has won.
    return sentences + (["Game over."] if after.over and len(after.players) > 1 else situation(after))


def _points_in(box: int, before: Game, after: Game) -> str:
    points = (after.cards[before.current].boxes[box] or 0) - (before.boxes[box] or 0)
    return f"{points} in {rules.BOX_NAMES[box]}"


def _another_yahtzee(before: Game, box: int, after: Game) -> str:
    if extra := after.cards[before.current].extra - before.card.extra:
        return f"Another Yahtzee! {extra} extra"
    if before.boxes[box] is not None:
        return f"Another Yahtzee! {before.rules.yahtzee} more, and an extra turn"
    return ""


def news_of_scoring(before: Game, box: int, after: Game) -> str:
    """Returns the corner message for a scoring. Alone or with real dice, only another Yahtzee has one."""
    news = _another_yahtzee(before, box, after)
    if len(before.players) == 1 or after.wanted:
        return news
    news = news.partition(",")[0] or _points_in(box, before, after)
    named = f"{before.player.name}: {news}"
    return named if SWISS13.width(named) <= _WIDTH_BESIDE_DICE else news


def last_scoring(game: Game) -> tuple[str, str] | None:
    """Returns who scored last and what, while the next turn is still on its first roll."""
    if not game.sheet or game.hand.rolls > 1 or game.over:
        return None
    _, seat, points, box = game.sheet[-1]
    assert box is not None
    extra = game.rules.extra_points if points >= game.rules.extra_points else 0
    return game.players[seat].name, f"{points - extra} in {rules.BOX_NAMES[box]}" + f" +{extra}" * bool(extra)


def card_rows(game: Game) -> list[tuple[str, list[int | None]]]:
    """Returns each line of a score card, with every player's figure."""
    rows: list[tuple[str, list[int | None]]] = [
        (name, [card.boxes[box] for card in game.cards]) for box, name in enumerate(rules.BOX_NAMES)
    ]
    rows.insert(len(rules.LEFT), ("Bonus", [game.rules.bonus(card.boxes) for card in game.cards]))
    if game.rules.extra_points:
        rows.append(("Extra Yahtzees", [card.extra for card in game.cards]))
    return [*rows, ("Total", list(game.scores))]


def card_readout(game: Game) -> Readout:
    names = [player.name for player in game.players] if len(game.players) > 1 else ["Points"]
    rows = [
        [label, *("open" if points is None else str(points) for points in figures)]
        for label, figures in card_rows(game)
    ]
    return Readout("Card", ["Box", *names], rows)


def readouts(game: Game, hints: Sequence[int] | None = None) -> list[Readout]:
    """Returns the card and the scores. The hints are None where the screen has none."""
    scores = standings.readout(game)
    if game.players == SOLO:
        scores = scores._replace(rows=[["You", str(game.total)]])
    if game.over or not all(game.hand.dice):
        return [card_readout(game), scores]
    notes = [
        ReadoutNote("points in hand", f"Points in hand: {sum(game.hand.dice)}."),
        ReadoutNote("left deviation", f"Left deviation: {deviation(game)}."),
    ]
    if hints is not None:
        names = ", ".join(rules.BOX_NAMES[box] for box in hints)
        notes.append(ReadoutNote("hints", f"Hints: {names or 'none'}.", catches_the_eye=bool(hints)))
    worth = [(rules.BOX_NAMES[box], game.gain(box)) for box in game.open_boxes]
    return [card_readout(game)._replace(notes=notes, worth=worth), scores]


def _turn(game: Game) -> str:
    turn = f"turn {game.turn} of {game.turns}"
    if len(game.players) == 1:
        return f"{turn.capitalize()}, with {counted(game.total, 'point')}."
    return f"{game.player.name} to play, {turn}, with {counted(game.total, 'point')}. {standings.lead(game)}."


def hand(game: Game) -> str:
    dice, _, rolls = game.hand
    if game.wanted:
        return f"Roll {rolls} of {rules.ROLLS}. {face_keys.request(game)}"
    keeping = f" Keeping {spell(game.hand.kept)}." if game.hand.kept else ""
    return f"Roll {rolls} of {rules.ROLLS}: {spell(dice)}.{keeping}"


def _result(game: Game) -> str:
    if len(game.players) == 1:
        return f"Game over, with {counted(game.total, 'point')}."
    return f"Game over. {standings.lead(game)}. {standings.spelled(game)}"
