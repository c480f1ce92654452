"""Puts what the eye would take from the screen into lines: the card, the scores and the open moves."""

from collections.abc import Sequence

from psion_port.games import Refused
from psion_port.hosts.terminal.vocabulary import one_of
from psion_port.shell.typed_words import plain
from psion_port.ui.readout import Readout


def in_columns(readout: Readout) -> list[str]:
    rows = [readout.headings, *readout.rows]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([label.ljust(first), *map(str.rjust, cells, others)]) for label, *cells in rows]


def of_one_player(readouts: Sequence[Readout], name: str) -> Readout:
    """Returns a player's column of the card, or in a game without cards that player's row of the scores."""
    card, scores = readouts[0], readouts[-1]
    names = [row[0] for row in scores.rows]
    matches = [each for each in names if plain(each) == name] or [
        each for each in names if plain(each).startswith(name)
    ]
    if len(matches) != 1:
        raise Refused(f"Whose card? Type {one_of([f'card {each}' for each in matches or names])}.")
    if card is scores:
        return scores._replace(rows=[row for row in scores.rows if row[0] == matches[0]])
    column = 1 if len(names) == 1 else list(card.headings).index(matches[0], 1)
    headings, *rows = ([row[0], row[column]] for row in (card.headings, *card.rows))
    return card._replace(headings=headings, rows=rows)


def open_moves(readout: Readout) -> str:
    if not readout.worth:
        return "Nothing can be scored now."
    best_first = sorted(readout.worth, key=lambda move: -move[1])
    sentences = [f"{name} for {points:,}." for name, points in best_first if points]
    if zeros := [name for name, points in readout.worth if not points]:
        sentences.append(f"0 in {', '.join(zeros)}.")
    return " ".join(sentences)
