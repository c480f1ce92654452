"""Farkle's house rules: their scoring against a brute-force scorer, and how they are typed and stored."""

from contextlib import suppress
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from psion_port.files.bits import BitReader, BitWriter, Damaged
from psion_port.games import Refused
from psion_port.games.farkle import computer, house, solutions
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House
from psion_port.games.farkle.rules import faces_of, house_rules
from psion_port.games.seats import Level, seat
from tests.games.playing import cup, faces, seeded_house

FACES = range(1, 7)
THROWS = [dice for count in FACES for dice in combinations_with_replacement(FACES, count)]


def price_list(chosen):
    """Returns every group of dice that scores, straight from the words of the rules."""
    prices = [((1,), 100), ((5,), 50), ((1, 2, 3, 4, 5, 6), chosen.straight)]
    if chosen.runs == "yes":
        prices += [((1, 2, 3, 4, 5), 500), ((2, 3, 4, 5, 6), 750)]
    for face in FACES:
        three = chosen.ones if face == 1 else 100 * face
        more = {"fixed": [1000, 2000, 3000], "threes": []}
        more |= {"double": [2 * three, 4 * three, 8 * three], "adding": [2 * three, 3 * three, 4 * three]}
        prices += [((face,) * count, points) for count, points in enumerate([three, *more[chosen.sets]], 3)]
    prices += [((a, a, b, b, c, c), chosen.pairs) for a, b, c in combinations(FACES, 3)]
    for a, b in combinations(FACES, 2):
        prices += [((a, a, a, a, b, b), chosen.pairs), ((a, a, b, b, b, b), chosen.pairs)]
        prices.append(((a, a, a, b, b, b), chosen.triples))
    return {group: points for group, points in prices if points}


@cache
def splits(dice):
    """Returns each part of some sorted dice, with the rest of them."""
    places = range(len(dice))
    return {
        tuple(dice[place] for place in part): tuple(dice[place] for place in places if place not in part)
        for size in places
        for part in combinations(places, size + 1)
    }


def best_readings(chosen):
    """Returns the most that each set of dice makes with every die in a group, for those that can."""
    prices, best = price_list(chosen), {(): 0}
    for dice in THROWS:
        parts = splits(dice).items()
        if readings := [prices[part] + best[rest] for part, rest in parts if part in prices and rest in best]:
            best[dice] = max(readings)
    return best


def thrown(dice, **changes):
    return Game.start(seat("AB"), 5000, house_rules(House(**changes))).roll(cup(dice))


@pytest.mark.parametrize("chosen", [House(), *map(seeded_house, range(40))], ids=house.spell)
def test_every_throw_scores_as_the_brute_force_scorer_says(chosen):
    rules, best = house_rules(chosen), best_readings(chosen)
    for dice in THROWS:
        legal = {part: best[part] for part in splits(dice) if part in best}
        shuffled = tuple(Random(sum(dice)).sample(dice, len(dice)))
        keeps = [tuple(sorted(faces_of(shuffled, kept))) for kept in rules.legal_keeps(shuffled)]
        assert {keep: rules.points(keep) for keep in keeps} == legal
        most_dice = max(legal, key=len, default=())
        assert tuple(sorted(faces_of(shuffled, rules.point_dice(shuffled)))) == most_dice
        assert rules.points(shuffled) == best[most_dice]
        if dice in best:
            assert best[rules.richest(dice)] == max(legal.values())


@pytest.mark.parametrize(
    "chosen",
    [House(pairs=500), House(sets="threes", triples=2500), House(runs="yes"), House(runs="yes", straight=0)],
    ids=house.to_words,
)
def test_subtract_reaches_every_legal_keep(chosen):
    best = best_readings(chosen)
    for dice in [dice for dice in THROWS if len(dice) == 6 and len(set(dice)) != 4]:
        legal = {part: best[part] for part in splits(dice) if part in best}
        reached = [thrown("".join(map(str, dice)), **chosen._asdict())] if legal else []
        for game in reached:
            for place in range(6):
                with suppress(Refused):
                    picked = game.pick(place)
                    if picked.kept_faces not in [other.kept_faces for other in reached]:
                        reached.append(picked)
        assert {game.kept_faces: game.roll_points for game in reached} == legal


@pytest.mark.parametrize(
    ("dice", "changes", "points"),
    [
        ("111234", {}, 1000),
        ("111234", {"ones": 300}, 300),
        ("444423", {}, 800),
        ("111111", {}, 8000),
        ("111123", {"sets": "fixed"}, 1100),
        ("444423", {"sets": "threes"}, 400),
        ("111155", {}, 2100),
        ("123456", {"straight": 0}, 150),
        ("223344", {"pairs": 0}, 0),
        ("222333", {}, 500),
        ("222333", {"triples": 2500}, 2500),
        ("222222", {"sets": "threes", "triples": 2500}, 400),
        ("123455", {"runs": "yes"}, 550),
        ("234566", {"runs": "yes"}, 750),
        ("123456", {"runs": "yes"}, 1500),
        ("123456", {"runs": "yes", "straight": 0}, 850),
        ("222224", {"sets": "adding"}, 600),
        ("111111", {"sets": "adding"}, 4000),
    ],
)
def test_known_throws(dice, changes, points):
    assert thrown(dice, **changes).at_stake == points


def test_subtracting_can_be_worth_more_than_all_the_dice():
    game = thrown("666622", pairs=500)
    assert (game.at_stake, game.left) == (500, 6)
    assert (game.pick(4).at_stake, game.pick(4).left) == (1200, 2)


@pytest.mark.parametrize("level", Level)
def test_computer_takes_a_win_that_needs_a_subtraction(level):
    rules = house_rules(House(pairs=500, last="no"))
    game = Game(seat("AB"), 2000, (900, 1900), rules=rules).roll(cup("666622"))
    assert computer.decide(game, level) == ("pass", faces("6666"))


def test_the_opening_and_the_last_round_are_chosen_too():
    assert thrown("523346", opening=0).bank().scores == (50, 0)
    with pytest.raises(Refused, match="needs 350"):
        thrown("333246", opening=350).bank()
    assert thrown("111111").bank().last_round
    assert thrown("111111", last="no").bank().winners == (0,)


@pytest.mark.parametrize(
    "text",
    ["ones=1000,last=no", " Ones = 1,000 , LAST=No, ", "ones=1000 last=no", "last=no;ones=1000;last=no"],
)
def test_words_are_read_as_people_type_them(text):
    assert house.parse_changes(text) == {"ones": 1000, "last": "no"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "twos=300",
            "'twos' is not a house rule: "
            "choose from ones, sets, straight, pairs, triples, opening, last, runs, minimum",
        ),
        ("ones=500", "ones cannot be '500': choose from 300, 1000"),
        ("sets", "sets cannot be '': choose from double, fixed, threes, adding"),
        ("last=no,last=yes", "last cannot be both no and yes"),
    ],
)
def test_a_wrong_word_is_refused_with_the_right_ones(text, message):
    with pytest.raises(Refused) as refusal:
        house.parse_changes(text)
    assert str(refusal.value) == message


@pytest.mark.parametrize("seed", range(10))
def test_house_rules_read_back_from_their_words_and_their_stored_form(seed):
    chosen = seeded_house(seed)
    assert house.changed(House(), house.parse_changes(house.spell(chosen))) == chosen
    writer = BitWriter()
    house.write(writer, chosen)
    assert house.read(BitReader(writer.to_bytes())) == chosen


def test_stored_words_leave_out_defaults_and_have_one_spelling():
    assert house.to_words(House()) == ""
    assert house.to_words(House(runs="yes", ones=300, minimum=350)) == "minimum=350,ones=300,runs=yes"
    for words in ("ones=1000", "runs=yes,ones=300", "Ones=300", "twos=300", "ones=301"):
        with pytest.raises(Damaged):
            house.from_words(words)


@pytest.mark.parametrize("chosen", [House(sets="adding"), House(runs="yes"), House(minimum=300)])
def test_later_rules_are_never_stored_as_the_number_of_other_rules(chosen):
    assert not house.fits_number(chosen)
    with pytest.raises(OverflowError):
        house.to_number(chosen)


def test_the_numbers_of_house_rules_are_saved_data():
    assert house.to_number(House()) == 0b1_00_010_100_0_011_0
    for number in (0b1_11_010_100_0_011_0, 1 << 14):
        with pytest.raises(Damaged):
            house.from_number(number)


@pytest.mark.parametrize(
    ("house", "lender"),
    [(House(last="no"), "original"), (House(sets="fixed"), "boxed"), (House(ones=300), "house")],
)
def test_unsolved_rules_borrow_from_the_shipped_ones_most_like_them(house, lender):
    assert solutions.nearest(house_rules(house)).name == lender
