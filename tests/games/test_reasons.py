"""The parts of a move's worth, and the sentences that say why a move is best."""

import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from pytest import approx

from psion_port.games.farkle import study as farkle_study
from psion_port.games.farkle.game import Verb
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.reason import LONGEST, percent
from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, plans
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.games.yahtzee.rules import BOX_KEYS, BOX_NAMES, BOXED, ORIGINAL, Card
from psion_port.ui.font import SWISS8
from tests.games.playing import cup, faces
from tests.games.positions import positions
from tests.games.test_endgame import card, last_turn_28_behind, table

NUMBER = r"\d[\d,]*(?:\.\d+)?"
WORDS = {"now": "turn", "from the bonus": "bonus", "later": "rest"}
PARTS = "(?:now|from the bonus|later)(?: and (?:from the bonus|later))?"


def why(kind, game, made=None):
    return finish(kind.explain(game, made))


def agrees(said, value):
    """Says whether a figure is this value, rounded to the places that it has."""
    places = len(said.partition(".")[2])
    return abs(float(said.replace(",", "")) - value) <= 0.5 * 10**-places + 1e-9


def explained(kind, tables):
    """Yields the reason for thousands of positions, against the move made, a move at random or none."""
    random = Random(0)
    for rules, (games, players) in product(kind.rule_sets.values(), tables):
        for game, move in positions(kind, rules, games, players):
            made = random.choice([None, move, random.choice(kind.rank(game))[0]])
            yield game, made, why(kind, game, made)


def assert_is_one_sentence_that_fits(sentence, width=180, lines=3):
    """The room is that of Yahtzee's panel, unless another is given."""
    assert len(SWISS8.wrap(sentence, width)) <= lines, sentence
    assert len(sentence) <= LONGEST and re.fullmatch(r"[A-Z0-9]([^.]|\.\d)+\.", sentence), sentence


@pytest.mark.parametrize(
    ("dice", "rolls", "keep", "parts", "aims"),
    [
        ("66621", 1, "666", (25.463, 20.252, 212.435), {"f": 0.6559, "g": 0.1736, "k": 0.0772, "l": 0.0934}),
        ("23455", 2, "2345", (33.333, 14.584, 198.326), {"i": 0.6667, "j": 0.3333}),
    ],
)
def test_the_check_values(dice, rolls, keep, parts, aims):
    game, move = Game(Hand(faces(dice), rolls=rolls)), Move(keep=faces(keep))
    assert coach.rank(game)[0].move == move
    # The solution is rounded to 1/64 of a point.
    assert plans.parts(game, move) == approx(parts, abs=1 / 64)
    found = plans.aims(plans.outcomes(game, move))
    assert {BOX_KEYS[box]: chance for box, chance in found.items()} == approx(aims, abs=5e-5)


def test_the_aims_are_where_the_coach_really_ends():
    game, move, throw = Game(Hand(faces("13456")), (Card().with_box(9, 40),)), Move(keep=(5,)), cup(seed=2)
    ends = Counter()
    for _ in range(2000):
        after = game.play(move, throw)
        while (best := coach.rank(after)[0].move).box is None:
            after = after.play(best, throw)
        ends[best.box] += 1 / 2000
    for box, chance in plans.aims(plans.outcomes(game, move)).items():
        assert ends[box] == approx(chance, abs=0.03)


def yahtzee_move(game, name):
    if scoring := re.fullmatch(r"\d+ in (.*)", name):
        return Move(BOX_NAMES.index(scoring[1]))
    counts = {"A": 1, "Two": 2, "Three": 3, "Four": 4}
    return Move(keep=faces("".join(re.findall(r"\d", name))) * counts.get(name.split()[0], 1))


def test_each_yahtzee_sentence_agrees_with_its_figures():
    seen = Counter()
    for game, made, (sentence, names, figures) in explained(YAHTZEE, [(20, 1), (3, 2), (1, 3)]):
        assert_is_one_sentence_that_fits(sentence)
        means, wins = dict(coach.rank(game)), coach.win_chances(game)
        best, other = yahtzee_move(game, names[0]), yahtzee_move(game, names[-1])
        assert best == next(iter(means)) and (made in (None, best) or other == made)
        ours, theirs = plans.parts(game, best), plans.parts(game, other)
        assert sum(ours) == approx(means[best] - game.total) and sum(theirs) == approx(
            means[other] - game.total
        )
        said = 0.0
        for figure, more, when in re.findall(rf"({NUMBER}) (?:points )?(more|fewer) ({PARTS})", sentence):
            gap = sum(
                getattr(ours, WORDS[part]) - getattr(theirs, WORDS[part]) for part in when.split(" and ")
            )
            assert agrees(figure, gap if more == "more" else -gap) and float(figure) > 0, sentence
            said += float(figure) if more == "more" else -float(figure)
            seen["parts"] += 1
        assert said > 0 or not re.search(f"more {PARTS}", sentence), sentence
        if goal := re.search(r"(\d)s get a (third|fourth|fifth) (\d+)%", sentence):
            wanted = ["third", "fourth", "fifth"].index(goal[2]) + 3
            ends = plans.outcomes(game, best)
            assert agrees(
                goal[3], 100 * sum(end.chance for end in ends if end.dice.count(int(goal[1])) >= wanted)
            )
            seen["dice"] += 1
        if goal := re.search(r"makes? (?:a )?([a-zA-Z ]+) (\d+)% of", sentence):
            boxes = [box for box, name in enumerate(BOX_NAMES) if name.lower().endswith(goal[1].lower())]
            ends = [
                end
                for end in plans.outcomes(game, best)
                if (11 if end.extra else end.box) in boxes and end.points + end.extra
            ]
            assert agrees(goal[2], 100 * sum(end.chance for end in ends)), sentence
            seen["patterns"] += 1
        if goal := re.search(r"aims? at (.*) \((\d+)%\)", sentence):
            assert figures[0][:2] == ("Plays for", f"{goal[1]}, {goal[2]}%")
        if chance := re.search(rf"wins? ({NUMBER})% of the time(?:, against ({NUMBER})%)?", sentence):
            assert agrees(chance[1], 100 * wins[best]) and (
                not chance[2] or agrees(chance[2], 100 * wins[other])
            )
            seen["wins"] += 1
        if "cannot win" in sentence:
            assert wins[other] == 0 < wins[best]
        if "whose box is filled" in sentence:
            assert game.boxes[other.keep[0] - 1] is not None
        if best != other and not wins:
            close = re.search("within a hair|just as good", sentence) is not None
            assert close == (means[best] - means[other] < 0.1), sentence
            seen["hairs"] += close
        seen["all"] += 1
    assert seen["all"] > 2000 and min(seen.values()) > 20 and len(seen) == 6


def test_each_farkle_sentence_agrees_with_its_figures():
    seen = Counter()
    for game, made, (sentence, names, _) in explained(FARKLE, [(19, 2), (2, 3)]):
        assert_is_one_sentence_that_fits(sentence, width=278, lines=2)
        wins = dict(FARKLE.rank(game))
        by_name = {f"Keep {'-'.join(map(str, move.keep))}, {move.action}": move for move in wins}
        best, other = by_name[names[0]], by_name[names[-1]]
        assert best == next(iter(wins)) and (made in (None, best) or other == made)
        ours, theirs = FARKLE.prepared(game, best), FARKLE.prepared(game, other)
        if stake := re.search(rf"(?i)(?<!say )\b(risk|bank) ({NUMBER})", sentence):
            assert agrees(stake[2], ours.at_stake) and (stake[1].lower() == "bank") == (
                best.action == Verb.PASS
            )
            seen["stakes"] += 1
        if gap := re.search(rf"(?i)(give up|take) ({NUMBER})", sentence):
            assert agrees(gap[2], (ours.at_stake - theirs.at_stake) * (1 if gap[1].lower() == "take" else -1))
            seen["keeps"] += 1
        if risk := re.search(r"(\d) di(?:e|ce)(?:, not \d)? \((\d+)% farkle", sentence):
            left = (ours if best.action == Verb.ROLL else theirs).left
            assert int(risk[1]) == left and agrees(risk[2], 100 * farkle_risk(game.rules, left)), sentence
            seen["risks"] += 1
        if chance := re.search(rf": ({NUMBER})% to win(?:, (?:against|not) ({NUMBER})%)?", sentence):
            assert agrees(chance[1], 100 * wins[best]) and (
                not chance[2] or agrees(chance[2], 100 * wins[other])
            )
            assert not FARKLE.is_estimate(game)
            seen["wins"] += 1
        if race := re.search(rf"({NUMBER}) (ahead|behind)", sentence):
            rival = max(score for seat, score in enumerate(game.scores) if seat != game.current)
            assert agrees(race[1], game.score - rival if race[2] == "ahead" else rival - game.score)
            seen["races"] += 1
        if ":" in sentence and wins[other]:
            assert ("hair" in sentence) == (wins[best] - wins[other] < 0.001), sentence
            assert ("estimate" in sentence) == FARKLE.is_estimate(game)
        seen["all"] += 1
    assert seen["all"] > 2000 and min(seen.values()) > 20 and len(seen) == 6


@cache
def farkle_risk(rules, left):
    throws = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=left))
    return sum(ways for dice, ways in throws.items() if not rules.points(dice)) / 6**left


def test_the_endgames_reason_is_the_chance_of_winning():
    assert why(YAHTZEE, last_turn_28_behind()).sentence == (
        "At 28 behind, a fresh roll wins 2.0% of the time, against 0.4% for four 5s, "
        "at a cost of 3.0 points on average."
    )


@pytest.mark.parametrize("rules", [ORIGINAL, BOXED])
def test_five_alike_has_a_reason_against_every_move(rules):
    game = Game(Hand((4,) * 5), (Card().with_box(11, 50).with_box(3, 12),), rules=rules)
    for move, _ in coach.rank(game):
        assert_is_one_sentence_that_fits(why(YAHTZEE, game, move).sentence)


def test_a_jokers_extra_points_are_what_four_alike_play_for():
    game = table(BOXED, [card("m", 0, 50), card("", 40)], "55551")
    assert "playing for a Yahtzee" in why(YAHTZEE, game).sentence


def test_a_farkle_reason_says_when_the_race_overrules_the_points():
    game = farkle_study.position(FARKLE.rule_sets["original"], 4000, [950, 1850], 200, faces("236"))
    assert why(FARKLE, game).sentence.startswith("Points alone say bank 250, but at 900 behind, risk 250")


def test_only_the_impossible_is_0_and_only_the_certain_is_100_percent():
    assert [percent(chance) for chance in (0, 0.004, 0.996, 1)] == ["0%", "under 1%", "over 99%", "100%"]
