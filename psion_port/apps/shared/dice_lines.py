"""Reads a line that says which dice to keep or to roll, such as "roll all but the 3s".

A number is always a face, and never a die's place. Every word must be used, or the line is refused.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psion_port.games import Refused
from psion_port.machine.dice import Dice, spell

_NUMBERS = {word: number for number, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_FACES = {"ace": 1, **_NUMBERS}
_PLURALS = {
    **{f"{face}s": face for face in _NUMBERS.values()},
    **{f"{word}{'es' if word == 'six' else 's'}": face for word, face in _FACES.items()},
}
_COUNTS = {"a": 1, "an": 1, "both": 2, "pair": 2, **_NUMBERS, **{str(count): count for count in range(1, 7)}}
_DICE_WORDS = {"all", *_COUNTS, *_FACES, *_PLURALS}
_FILLERS = ("the", "and", "of", "my")

_KEEP, _ROLL, _PASS = "keep|hold|mark|save", "roll|reroll|throw", "pass and bank|pass|bank"
_ALL = "(?:all|everything)(?: the| of them)?(?: five| six| 5| 6)?(?: dice)?"
_LINE = (
    rf"(?:(?:{_KEEP})\b ?(?P<keep>.*?))?"
    rf"(?:(?:^| )(?:and )?(?:then )?(?P<verb>{_ROLL}|{_PASS})\b ?(?P<rest>.*))?"
)
_EXAMPLES = 'Type faces, as in "keep 334", "keep 3s", "reroll 1 5" or "roll all but the 3s".'


class DiceLine(NamedTuple):
    # The faces to keep, or None to leave the dice as they are.
    keep: Dice | None
    # What to do then: "roll", "pass" or nothing.
    then: str = ""
    # The points that the line says a pass will bank, if it says.
    points: int | None = None


def is_about_dice(line: str) -> bool:
    words = _tidied(line)
    return bool(words and re.fullmatch(_LINE, words))


def parse(line: str, tray: "Tray") -> DiceLine:
    """Returns what a line that is about dice asks of the ones in the tray."""
    parts = re.fullmatch(_LINE, _tidied(line))
    assert parts
    keep = None if parts["keep"] is None else tray.faces_to_keep(parts["keep"])
    verb, rest = parts["verb"], parts["rest"]
    if not verb:
        return DiceLine(keep)
    if re.fullmatch(_PASS, verb):
        return DiceLine(keep, "pass", _points(rest))
    return DiceLine(tray.faces_left_by_rolling(rest, keep, may_be_a_count=verb != "reroll"), "roll")


def _tidied(line: str) -> str:
    words = re.sub("['’]", "", line.lower()).replace("re-roll", "reroll")
    words = re.sub("[&+]", " and ", re.sub(r"[,.;:!-]", " ", words))
    return " ".join(re.sub(rf"\b({_KEEP}|{_ROLL})(?=\d)", r"\1 ", words).split())


def _points(words: str) -> int | None:
    stated = re.fullmatch(r"(?:it|them|(?:the |my )?(?:([0-9 ]{1,9}) ?)?(?:points)?)", words)
    if not stated:
        raise Refused(f'{words!r} means nothing after that. Type just "pass".')
    return int(stated[1].replace(" ", "")) if stated[1] else None


class Tray:
    """A tray holds the faces on show, those of them that may be kept, and those that are kept."""

    def __init__(self, shown: Dice, keepable: Dice, kept: Dice, full_cup: int) -> None:
        self._shown, self._keepable, self._kept = shown, Counter(keepable), kept
        # This many dice are thrown when none is in hand, or when all have been set aside.
        self._full_cup = full_cup

    def faces_to_keep(self, words: str) -> Dice:
        if not words:
            raise Refused('Say which faces to keep, as in "keep 334", "keep all" or "keep none".')
        if not self._keepable:
            raise Refused("There are no dice to keep now.")
        if words in ("none", "nothing"):
            return ()
        if everything := re.fullmatch(rf"{_ALL}(?: (?:but|except) (.+))?", words):
            return _dice(self._keepable - Counter(self._named(everything[1]) if everything[1] else ()))
        return self._named(words)

    def faces_left_by_rolling(self, words: str, keep: Dice | None, may_be_a_count: bool) -> Dice | None:
        """Returns the faces to keep, given the words after "roll" and any faces kept before it."""
        if re.fullmatch("(?:again|them|(?:the )?(?:dice|rest|others))?", words):
            return keep
        kept = self._kept if keep is None else keep
        free = len(self._shown) - len(kept) if self._keepable else 0
        to_roll = free or self._full_cup
        counted = re.fullmatch(r"(?:the other )?(\w+)( dice| die| more)?", words)
        count = _COUNTS.get(counted[1]) if counted else None
        if counted and count and (counted[2] or (keep is not None and count == to_roll)):
            if count != to_roll:
                raise Refused(f"That would roll {to_roll}, not {count}. {_EXAMPLES}")
            return keep
        left = self._left_by(words, is_a_count=may_be_a_count and _COUNTS.get(words) == to_roll)
        if keep is not None and left != keep:
            raise Refused(f"That keeps some dice and rolls others: say just one. {_EXAMPLES}")
        return left

    def _left_by(self, words: str, is_a_count: bool) -> Dice | None:
        if everything := re.fullmatch(rf"{_ALL}(?: (?:but|except) (.+))?", words):
            return self.faces_to_keep(everything[1] or "none") if everything[1] or self._keepable else None
        if is_a_count:
            if self._keepable and _COUNTS[words] in self._shown:
                raise Refused(f'Type "roll" for the dice that are free, or "reroll {words}" for that face.')
            return None
        if not self._keepable:
            raise Refused('There are no dice to choose from now. Type just "roll".')
        return _dice(self._keepable - Counter(self._named(words)))

    def _named(self, words: str) -> Dice:
        """Returns the one set of the dice on show that the words can mean."""
        tokens = [word for word in words.replace("a pair", "pair").split() if word not in _FILLERS]
        for token in tokens:
            if not (token.isascii() and token.isdecimal()) and token not in _DICE_WORDS:
                raise Refused(f"{token!r} is not a face. {_EXAMPLES}")
        readings = sorted(set(self._readings(tokens, Counter()))) if tokens else []
        if not readings:
            raise Refused(f"There is no {words!r} here: the dice show {spell(self._shown)}. {_EXAMPLES}")
        if len(readings) > 1:
            choices = " or ".join(f'"{spell(faces)}"' for faces in readings)
            raise Refused(f"{words!r} can be read in two ways. Type the faces: {choices}.")
        return readings[0]

    def _readings(self, tokens: Sequence[str], so_far: Counter[int]) -> Iterator[Dice]:
        if not so_far <= Counter(self._shown):
            return
        if not tokens:
            yield _dice(so_far)
            return
        for length, faces in self._terms(tokens[0], tokens[1] if tokens[1:] else ""):
            if faces:
                yield from self._readings(tokens[length:], so_far + Counter(faces))

    def _terms(self, first: str, second: str) -> Iterator[tuple[int, list[int]]]:
        """Yields each way to read the next words: how many it takes, and the faces that they name."""
        if first.isdecimal():
            yield 1, [int(digit) for digit in first]
        if first in _FACES:
            yield 1, [_FACES[first]]
        if first in _PLURALS:
            yield 1, self._every(_PLURALS[first])
        if first == "all" and second in _PLURALS:
            yield 2, self._every(_PLURALS[second])
        if first in _COUNTS and second in _PLURALS:
            yield 2, [_PLURALS[second]] * _COUNTS[first]
        face = _COUNTS.get(second) if second.isdecimal() else _FACES.get(second)
        if face and first in ("a", "an", "one"):
            yield 2, [face]

    def _every(self, face: int) -> list[int]:
        return [face] * (self._keepable[face] or self._shown.count(face))


def _dice(faces: Counter[int]) -> Dice:
    return tuple(sorted(faces.elements()))
