"""The boxed rules of both games, against scoring that is worked out another way."""

from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from psion_port.games import Refused
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle.rules import BOXED as BOXED_FARKLE
from psion_port.games.farkle.rules import faces_of
from psion_port.games.seats import seat
from psion_port.games.yahtzee.game import Game, Hand
from psion_port.games.yahtzee.rules import BOX_KEYS, BOXED, BOXES, ORIGINAL, YAHTZEE, Card
from tests.games.playing import cup, faces, random_yahtzee

FACES = range(1, 7)
GROUPS = {(1,): 100, (5,): 50, (1, 2, 3, 4, 5, 6): 1500}
GROUPS |= {(face,) * 3: 300 if face == 1 else 100 * face for face in FACES}
GROUPS |= {(face,) * count: 1000 * (count - 3) for face in FACES for count in (4, 5, 6)}
GROUPS |= {(a, a, b, b, c, c): 1500 for a, b, c in combinations_with_replacement(FACES, 3) if a != c}
GROUPS |= {(a, a, a, b, b, b): 2500 for a, b in combinations(FACES, 2)}


def parts(dice):
    return {part for size in range(1, len(dice) + 1) for part in combinations(dice, size)}


@cache
def best_split(dice):
    """The most that these sorted dice make if every one goes in a group. Negative if they cannot."""
    splits = []
    for group in parts(dice) & GROUPS.keys():
        rest = list(dice)
        for face in group:
            rest.remove(face)
        splits.append(GROUPS[group] + best_split(tuple(rest)))
    return max(splits, default=-99_999) if dice else 0


@pytest.mark.parametrize("count", FACES)
def test_every_farkle_throw_and_all_that_subtract_reaches(count):
    for dice in combinations_with_replacement(FACES, count):
        legal = {part: best_split(part) for part in parts(dice) if best_split(part) > 0}
        assert BOXED_FARKLE.points(dice) == max(legal.values(), default=0)
        assert {faces_of(dice, kept) for kept in BOXED_FARKLE.legal_keeps(dice)} == legal.keys()
        thrown = farkle.Game.start(seat("AB"), 2000, BOXED_FARKLE).roll(lambda _, dice=dice: dice)
        reached = [thrown] if legal else []
        for game in reached:
            for place in range(count):
                try:
                    picked = game.pick(place)
                except Refused:
                    continue
                assert picked.kept[place] != game.kept[place]
                reached += [picked] * (picked not in reached)
        assert {game.kept_faces: game.roll_points for game in reached} == legal


def test_the_order_of_a_throw_does_not_matter():
    for dice in product(FACES, repeat=5):
        scoring = tuple(sorted(faces_of(dice, BOXED_FARKLE.point_dice(dice))))
        assert BOXED_FARKLE.points(dice) == best_split(scoring) == BOXED_FARKLE.points(tuple(sorted(dice)))


@pytest.mark.parametrize(
    ("dice", "picks", "points"),
    [
        ("444423", "", 1000),
        ("444423", "2", 400),
        ("444423", "22", 1000),
        ("112233", "3", 200),
        ("222333", "1", 300),
    ],
)
def test_subtract_scores_the_rest_anew(dice, picks, points):
    game = farkle.Game.start(seat("AB"), 2000, BOXED_FARKLE).roll(cup(dice))
    for pick in faces(picks):
        game = game.pick(pick - 1)
    assert game.at_stake == points


def test_a_first_pass_needs_500():
    game = farkle.Game.start(seat("AB"), 2000, BOXED_FARKLE)
    assert game.roll(cup("555234")).bank().scores == (500, 0)
    with pytest.raises(Refused, match="needs 500"):
        game.roll(cup("444523")).bank()


@pytest.mark.parametrize(("answer", "winner"), [("222223", 1), ("222225", 2), ("555234", 1)])
def test_everyone_else_has_a_last_turn_and_a_tie_goes_to_the_first_there(answer, winner):
    game = farkle.Game.start(seat("ABC"), 2000, BOXED_FARKLE).roll(cup("223346")).roll(cup("222223"))
    assert not game.wins_by_passing and not game.last_round
    game = game.bank()
    assert (game.last_round, game.to_beat, game.current, game.winners) == (True, 2000, 2, ())
    game = game.roll(cup(answer)).bank().roll(cup("222223"))
    assert (game.current, game.wins_by_passing) == (0, False)
    assert game.roll(cup("1")).wins_by_passing
    for ended in (game.bank(), game.roll(cup("3"))):
        assert (ended.winners, ended.current, ended.last_round, ended.to_beat) == (
            (winner,),
            winner,
            False,
            None,
        )


def card(filled, yahtzee=50):
    return Card(tuple(yahtzee if box == YAHTZEE else 0 if BOX_KEYS[box] in filled else None for box in BOXES))


def joker(filled, yahtzee=50):
    return Game(Hand((4,) * 5), (card(filled, yahtzee),), rules=BOXED)


@pytest.mark.parametrize("yahtzee", [0, 50])
@pytest.mark.parametrize(
    ("filled", "gains", "reason"),
    [
        ("", {"d": 20}, "must go in Fours"),
        ("d", {"g": 20, "h": 20, "i": 30, "j": 40, "k": 25, "m": 20}, "must go in an open right category"),
        ("dghijm", {"k": 25}, "must go in Full house"),
        ("cdefghijkm", {"a": 0, "b": 0}, "must go in an open left category"),
    ],
)
def test_a_joker_goes_where_it_must(yahtzee, filled, gains, reason):
    game = joker(filled, yahtzee)
    for box, key in enumerate(BOX_KEYS):
        if key in gains:
            after = game.score(box, cup())
            assert (after.boxes[box], after.card.extra) == (gains[key], 2 * yahtzee)
            assert after.total == 3 * yahtzee + gains[key]
            assert after.undo() == game
        else:
            with pytest.raises(Refused, match="already used" if key in filled else reason):
                game.gain(box)
    assert [BOX_KEYS[box] for box in game.hints] == [key for key in gains if gains[key] and key != "m"]


def test_five_alike_is_no_joker_while_the_yahtzee_box_is_open():
    game = joker("d", None)
    assert [game.gain(box) for box in game.open_boxes] == [0, 0, 0, 0, 0, 20, 20, 0, 0, 0, 50, 20]
    assert game.score(0, cup()).card.extra == 0


def test_every_other_hand_scores_as_in_the_original():
    for dice in combinations_with_replacement(FACES, 5):
        if len(set(dice)) > 1:
            boxed = Game(Hand(dice), (card(""),), rules=BOXED)
            original = replace(boxed, rules=ORIGINAL)
            assert [boxed.score(box, cup()).card for box in boxed.open_boxes] == [
                original.score(box, cup()).card for box in original.open_boxes
            ]


@pytest.mark.parametrize("seed", range(0, 30, 3))
def test_a_boxed_game_has_thirteen_turns(seed):
    game = random_yahtzee(seed, 1, BOXED)
    boxes = [step.move.box for step in list(game.history)[1::2] if step.move.box is not None]
    assert (sorted(boxes), game.turn) == (list(BOXES), 13)
