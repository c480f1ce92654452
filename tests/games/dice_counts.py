"""Scores and chances counted from the dice themselves. This shares no code with the program."""

from collections import Counter
from functools import cache
from itertools import combinations, product

NAMES = "Ones,Twos,Threes,Fours,Fives,Sixes,Three of a kind,Four of a kind,Small straight,Large straight"
BOXES = f"{NAMES},Full house,Yahtzee,Chance".split(",")
FIXED = {"Small straight": 30, "Large straight": 40, "Full house": 25, "Yahtzee": 50}


@cache
def throws(count):
    """Returns the chance of each throw of so many dice, with its faces in order."""
    ways = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return {dice: each / 6**count for dice, each in ways.items()}


def parts_of(dice):
    return {part for size in range(len(dice) + 1) for part in combinations(sorted(dice), size)}


def shows(dice, wanted):
    """Says whether some dice show what is wanted, which is a box's pattern or else a count and a face."""
    counts, faces = sorted(Counter(dice).values()) or [0], "".join(map(str, sorted(set(dice))))
    if isinstance(wanted, tuple):
        return dice.count(wanted[1]) >= wanted[0]
    return {
        "Three of a kind": counts[-1] >= 3,
        "Four of a kind": counts[-1] >= 4,
        "Yahtzee": counts[-1] == 5,
        "Full house": counts == [2, 3],
        "Small straight": any(run in faces for run in ("1234", "2345", "3456")),
        "Large straight": faces in ("12345", "23456"),
        "Chance": True,
    }[wanted]


@cache
def chance(wanted, keep, rolls):
    """Returns the chance of what is wanted from a keep, with so many rolls left and nothing else in mind."""
    total = 0
    for thrown, share in throws(5 - len(keep)).items():
        hand = tuple(sorted(keep + thrown))
        best = shows(hand, wanted) or (rolls > 1 and max(chance(wanted, part, 1) for part in parts_of(hand)))
        total += share * best
    return total


def box_points(name, dice, joker=False):
    if name in BOXES[:6]:
        return sum(face for face in dice if face == BOXES.index(name) + 1)
    return FIXED.get(name, sum(dice)) if joker or shows(dice, name) else 0


def least_points(name, keep):
    """Returns the least that a box pays, whatever is thrown beside some kept dice."""
    return min(box_points(name, keep + thrown) for thrown in throws(5 - len(keep)))


@cache
def farkle_points(rules, dice):
    """Returns the most that some sorted dice make if every one must score, or 0 if they cannot."""
    readings = [_group_points(rules, dice)]
    for part in parts_of(dice) - {(), dice}:
        rest = tuple(sorted((Counter(dice) - Counter(part)).elements()))
        if _group_points(rules, part) and farkle_points(rules, rest):
            readings.append(_group_points(rules, part) + farkle_points(rules, rest))
    return max(readings)


def _group_points(rules, dice):
    counts, face = tuple(sorted(Counter(dice).values())), dice[0]
    points = {
        (1,): rules.singles[face - 1],
        (3,): rules.triples[face - 1],
        (1,) * 6: rules.straight,
        (2, 2, 2): rules.three_pairs,
        (2, 4): rules.four_and_pair,
        (3, 3): rules.two_triples,
    }
    big_sets = rules.big_sets or [times * rules.triples[face - 1] for times in rules.multiples]
    points |= dict(zip([(4,), (5,), (6,)], big_sets, strict=False))
    runs = dict(zip([(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)], rules.runs, strict=False))
    return runs.get(dice) or points.get(counts, 0)


@cache
def farkle_risk(rules, count):
    def scores(dice):
        return any(farkle_points(rules, part) for part in parts_of(dice) - {()})

    return sum(share for dice, share in throws(count).items() if not scores(dice))


@cache
def all_score(rules, count):
    return sum(share for dice, share in throws(count).items() if farkle_points(rules, dice))
