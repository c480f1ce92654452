"""Every figure in the reasons of many positions, against a count of the dice.

`THOROUGH=1` takes over 2,000 positions of each game. Otherwise it takes about a tenth.
"""

import os
import re
from collections import Counter
from random import Random

from pytest import approx

from psion_port.games.farkle import coach
from psion_port.games.farkle.house import House
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.farkle.rules import house_rules
from psion_port.games.slices import finish
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.ui.font import SWISS11
from tests.games import dice_counts as count
from tests.games.positions import positions

IN_FULL = bool(os.environ.get("THOROUGH"))
WORDS = {"one": 1, "both": 2, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NEXT_DIE = {"third": 3, "fourth": 4, "fifth": 5}
BOX = f"({'|'.join(count.BOXES)})"
ALIKE = r"(?:the )?(?:both|two|three|four|five|six) \ds"
DICE = rf"(\d(?:-\d)+|(?:the |a )\d and (?:the |a )\d|{ALIKE}|(?:the|one|a) \d)"
ROLLED = r"(?:all )?(one|two|three|four|five|six) di(?:e|ce)"
PERCENT = r"((?:under |over )?\d+%)"
POINTS = r"(\d[\d,]*\d)"
HOUSES = [
    House(sets="adding", runs="yes", pairs=500, opening=0),
    House(minimum=350, sets="threes", straight=0, last="no"),
]


class Reading:
    """A reading crosses out each claim of a reason as it is checked. No digit may be left at the end."""

    def __init__(self, sentence, seen):
        self.whole = self.rest = sentence
        self._seen = seen

    def claims(self, pattern):
        for found in re.finditer(pattern, self.rest, re.IGNORECASE):
            self.rest = self.rest.replace(found[0], "~", 1)
            self._seen[pattern] += 1
            yield found.groups() if found.re.groups != 1 else found[1]
        self._seen[pattern] += 0

    def finish(self):
        assert not re.search(r"\d", self.rest), f"unchecked: {self.rest}"
        assert self.whole.count("%") <= 2 and re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)?", self.whole)


def agrees(said, chance):
    if not said[0].isdigit():
        return 0 < (chance if said == "under 1%" else 1 - chance) < 0.005
    return abs(int(said[:-1]) - 100 * chance) <= 0.5 + 1e-9


def faces(named):
    digits = tuple(int(digit) for digit in re.findall(r"\d", named))
    return digits * next((WORDS[word] for word in named.split() if word in WORDS), 1)


def less(dice, others):
    return tuple(sorted((Counter(dice) - Counter(others)).elements()))


def number(said):
    return int(said.replace(",", ""))


def check_all(kind, tables, check):
    """Checks the coach's reason, or the tutor's for the move made or for any other, in each position."""
    random, seen, reasons = Random(0), Counter(), 0
    for rules, games, players in tables:
        found = positions(kind, rules, games if IN_FULL else 1, players)
        # The last moves of a game have its endgame.
        for game, move in found if IN_FULL else found[:-12:4] + found[-12:]:
            moves = [move for move, _ in kind.rank(game)]
            made = random.choice([None, move, random.choice(moves)])
            reason = finish(kind.explain(game, made))
            other = next((move for move in moves[1:] if kind_name(game, move) == reason.moves[-1]), None)
            assert reason.moves[0] == kind_name(game, moves[0]) and made in (None, moves[0], other)
            reading = Reading(reason.sentence, seen)
            try:
                check(reading, game, moves[0], other, made)
                reading.finish()
                if kind is YAHTZEE:
                    check_the_sum(game, reason.figures)
            except AssertionError as error:
                raise AssertionError(f"{reason.sentence}\n{game}\n{made}") from error
            reasons += 1
    assert reasons >= (2000 if IN_FULL else 150)
    assert not IN_FULL or min(seen.values()) > 0, [claim for claim, times in seen.items() if not times]


def kind_name(game, move):
    dice = "-".join(map(str, move.keep))
    if FARKLE.owns(game):
        return f"Keep {dice}, {move.action}"
    if move.box is None:
        return f"Keep {dice}" if dice else "Roll all five"
    return f"{game.gain(move.box)} in {count.BOXES[move.box]}"


def check_the_sum(game, figures):
    for _, *column in list(zip(*[figures[0], *figures[:5]], strict=True))[1:]:
        on_the_card, *parts, expected = map(float, column)
        assert on_the_card == game.total and abs(on_the_card + sum(parts) - expected) < 1e-6


def wanted(named, plan):
    """Returns what some words hope for. With none, that is the pattern which the plan tries for."""
    if alike := re.fullmatch(r"a (third|fourth|fifth) (\d)", named or ""):
        return NEXT_DIE[alike[1]], int(alike[2])
    if alike := re.fullmatch(r"(\w+)(?: or more)? (\d)s", named or ""):
        return WORDS[alike[1]], int(alike[2])
    named = plan.partition("try for")[2] if named in (None, "that") else named
    return next(box for box in count.BOXES[6:] if box.lower() in named.lower())


def check_yahtzee(reading, game, best, other, made):
    dice, rolls, plan = game.hand.dice, 3 - game.hand.rolls, reading.whole.partition(". ")[0]
    card = dict(zip(count.BOXES, game.boxes, strict=True))
    joker = game.rules.jokers and card["Yahtzee"] is not None and len(set(dice)) == 1
    means, wins = dict(YAHTZEE.rank(game)), YAHTZEE.win_chances(game)
    assert len(SWISS11.wrap(reading.whole, 180)) <= 5

    for hope, when, said in reading.claims(
        rf"the chance of (.*) (in two rolls|on the last roll) is {PERCENT}"
    ):
        assert rolls == (2 if "two" in when else 1)
        if re.fullmatch(r"(a|another) \d( or (a|another) \d)*", hope):
            hits = faces(hope)
            assert len(best.keep) == 4 and agrees(said, 1 - (1 - len(hits) / 6) ** rolls)
            if "try for" in plan:
                completes = [
                    face for face in range(1, 7) if count.shows((*best.keep, face), wanted(None, plan))
                ]
                assert list(hits) == completes
        else:
            assert agrees(said, count.chance(wanted(hope, plan), best.keep, rolls))
    for hope, ours, theirs in reading.claims(rf"cuts the chance(?: of (.*))? from {PERCENT} to {PERCENT}"):
        assert agrees(ours, count.chance(wanted(hope, plan), best.keep, rolls))
        assert agrees(theirs, count.chance(wanted(hope, plan), other.keep, rolls)) and ours != theirs
    for said in reading.claims(rf"the chance is (?:only )?{PERCENT}"):
        assert agrees(said, count.chance(wanted(None, plan), best.keep, rolls))
    for hope, said in reading.claims(rf"leads to (.*?) (?:only )?{PERCENT} of the time"):
        assert agrees(said, count.chance(wanted(hope, plan), other.keep, rolls))
    for points, box in reading.claims(rf"can still take (\d+) in {BOX}"):
        assert card[box] is None and count.least_points(box, best.keep) >= int(points)
    for box in reading.claims(rf"can still score in {BOX}"):
        assert card[box] is None and count.least_points(box, best.keep)
    for face in reading.claims(r"fewer chances of another (\d)"):
        assert set(best.keep) == {int(face)} and len(other.keep) > len(best.keep)
    for points in reading.claims(r"worth (\d+) extra"):
        assert (points, card["Yahtzee"], game.rules.name) == ("100", 50, "boxed")
    for _ in reading.claims("fewer dice alike"):
        assert max(Counter(other.keep).values()) < max(Counter(best.keep).values())
    for _ in reading.claims("makes a straight less likely"):
        box = next(box for box in ("Small straight", "Large straight") if card[box] is None)
        assert count.chance(box, other.keep, rolls) < count.chance(box, best.keep, rolls)
    for result, named in reading.claims(r"(won|lost) either way(, so that was no mistake)?"):
        assert wins[best] == wins[other] == (result == "won") and bool(named) == (made == other)
    for _ in reading.claims("scores more on average, but"):
        assert means[other] > means[best] and wins[other] < wins[best]
    for _ in reading.claims("is worse for points, but wins about as often"):
        assert means[other] < means[best] and wins[best] - wins[other] <= 0.001
    for points, box in reading.claims(rf"sure (\d+)(?:, but| in) {BOX}"):
        assert box == count.BOXES[other.box] and count.box_points(box, dice, joker) == int(points)
    for points, box in reading.claims(rf"For points, taking (\d+) in {BOX}"):
        assert count.BOXES[best.box] == box and count.box_points(box, dice, joker) == int(points)
    for named in reading.claims(rf"For points, keeping (?:only )?{DICE}"):
        assert faces(named) == best.keep
    for verb, points, box in reading.claims(rf"(take|taking) (\d+) in {BOX}"):
        assert count.BOXES[(best if verb.lower() == "take" else other).box] == box
        assert count.box_points(box, dice, joker) == int(points)
    for named in reading.claims(rf"keeping {DICE} too"):
        assert faces(named) == less(other.keep, best.keep) and not less(best.keep, other.keep)
    for verb, named in reading.claims(rf"(keep|keeping) (?:only )?{DICE}"):
        assert faces(named) == (best if verb.lower() == "keep" else other).keep
    for box in reading.claims(rf"{BOX} are already filled"):
        assert card[box] is not None and set(other.keep) == {count.BOXES.index(box) + 1}
    for _ in reading.claims("earns the bonus of 35"):
        left = sum(filter(None, game.boxes[:6]))
        assert left < 63 <= left + count.box_points(count.BOXES[best.box], dice)
    for _ in reading.claims("no open box pays more"):
        assert game.gain(best.box) == max(map(game.gain, game.open_boxes))
    for points, side in reading.claims(r"you are (\d+) (ahead|behind)"):
        rival = max(score for seat, score in enumerate(game.scores) if seat != game.current)
        assert game.total - rival == int(points) * (1 if side == "ahead" else -1)
    for _ in reading.claims("cannot win"):
        assert wins[other] == 0 < wins[best]
    for _ in reading.claims("either will do"):
        assert wins[best] - wins[other] < 0.001 if wins else means[best] - means[other] < 0.1
    if made and made != best and not wins and means[best] - means[made] < 0.1:
        assert "either will do" in reading.whole
    sure = [box for box in count.FIXED if card[box] is None and count.shows(dice, box)]
    if sure and made is None and not wins and (best.box is None or count.BOXES[best.box] not in count.FIXED):
        assert any(box in reading.whole for box in sure) or "another Yahtzee" in reading.whole


def check_farkle(reading, game, best, other, made):
    rules, wins, risk_shown = game.rules, dict(FARKLE.rank(game)), coach.advise(game).risk
    rival = max(score for seat, score in enumerate(game.scores) if seat != game.current)
    assert len(SWISS11.wrap(f"Better with ⚀⚀⚀⚀⚀⚀: {reading.whole}", 464)) <= 2

    def stake(move):
        return game.carried + count.farkle_points(rules, move.keep)

    def left(move):
        return len(game.dice) - len(move.keep) or 6

    for said in reading.claims(f"the (?:risk of a farkle is only )?{PERCENT}"):
        assert agrees(said, count.farkle_risk(rules, left(best))) and agrees(said, risk_shown)
    for said in reading.claims(f"would lose it all {PERCENT} of the time"):
        assert agrees(said, count.farkle_risk(rules, left(other)))
        # The tutor shows no risk of its own.
        assert made or agrees(said, risk_shown)
    for _ in reading.claims("it scores 1 time in 3 and earns six fresh dice"):
        assert left(best) == 1 and abs(count.all_score(rules, 1) - 1 / 3) < 1e-9
    for word in reading.claims(r"rolling one die earns six fresh dice more often than rolling (\w+)"):
        assert left(other) == WORDS[word] and count.all_score(rules, left(best)) > count.all_score(
            rules, left(other)
        )
    for _ in reading.claims("rolling one die earns six fresh dice 1 time in 3, and two only 1 time in 9"):
        assert [1 / count.all_score(rules, left(move)) for move in (best, other)] == approx([3, 9])
    for _ in reading.claims("would still give a rival a last turn"):
        assert game.score + stake(other) >= game.limit and not FARKLE.play(game, other, None).over
    for _ in reading.claims("seldom fails"):
        assert count.farkle_risk(rules, left(other)) < 0.2 and (made or risk_shown < 0.2)
    for named in reading.claims(rf"put(?:ting)? {DICE} back"):
        assert faces(named) == less(best.keep, other.keep)
    for named in reading.claims(rf"keeping {DICE} too"):
        assert faces(named) == less(other.keep, best.keep) and not less(best.keep, other.keep)
    for verb in reading.claims("(keep|keeping) every scoring die"):
        assert len((best if verb.lower() == "keep" else other).keep) == max(len(move.keep) for move in wins)
    for _ in reading.claims("roll the last one"):
        assert left(best) == 1
    for _ in reading.claims("roll all six again"):
        assert left(best) == 6
    for verb, named in reading.claims(rf"(keep|keeping) (?:just )?{DICE}"):
        assert faces(named) == (best if verb.lower() == "keep" else other).keep
    for word in reading.claims(rf"(?:rolling|to roll|leaves just|leaves only) {ROLLED}"):
        assert WORDS[word] == left(other)
    for word in reading.claims(rf"(?:roll|having) {ROLLED}"):
        assert WORDS[word] == left(best) and best.action == "roll"
    for said in reading.claims(f"bank the {POINTS}"):
        assert number(said) == stake(best) and best.action == "pass"
    for said in reading.claims(f"(?:banking|to bank) {POINTS}"):
        assert number(said) == stake(other) and other.action == "pass"
    for verb, said in reading.claims(f"(gives up|adds only) {POINTS}"):
        assert stake(best) - stake(other) == number(said) * (1 if verb == "gives up" else -1)
    for said in reading.claims(f"for a lead of {POINTS}"):
        assert number(said) == game.score + stake(best) - rival
    for said, side in reading.claims(rf"leave you (?:only )?{POINTS} (ahead|behind|short)"):
        total = game.score + stake(other)
        assert (
            number(said)
            == {"ahead": total - rival, "behind": rival - total, "short": game.limit - total}[side]
        )
    for said in reading.claims(f"only {POINTS} from the finish"):
        assert number(said) == game.limit - rival and not game.last_round
    for said in reading.claims(f"you need {POINTS} this turn"):
        assert number(said) == rival - game.score + 50 and game.last_round
    for said in reading.claims(f"cannot bank until you have {POINTS}"):
        assert number(said) == max(rules.minimum, 0 if game.score else rules.opening)
        assert all(stake(move) < number(said) for move in wins)
    for _ in reading.claims("you must roll anyway"):
        assert not any(wins[move] for move in wins if move.action == "pass")
    for _ in reading.claims("wins the game"):
        assert FARKLE.play(game, best, None).winners == (game.current,)
    for _ in reading.claims("either will do"):
        assert wins[best] - wins[other] < 0.001
    assert "estimate" not in reading.whole and (rules.last_round or "last round" not in reading.whole)


def test_yahtzees_reasons_are_true():
    seats = [(12, 1), (7, 2), (3, 3)]
    check_all(
        YAHTZEE, [(rules, *each) for rules in YAHTZEE.rule_sets.values() for each in seats], check_yahtzee
    )


def test_farkles_reasons_are_true():
    rule_sets = [*FARKLE.rule_sets.values(), *map(house_rules, HOUSES)]
    check_all(FARKLE, [(rules, *each) for rules in rule_sets for each in [(10, 2), (4, 3)]], check_farkle)
