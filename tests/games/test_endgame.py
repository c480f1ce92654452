"""The chance of winning in a Yahtzee table's last turns, against a brute force that shares only the rules."""

from collections import Counter
from functools import cache
from itertools import combinations, islice, product

import pytest
from pytest import approx

from psion_port.games.seats import Level, unnamed_players
from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, computer, habits
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import BOX_KEYS, BOXED, ORIGINAL, YAHTZEE, Card
from tests.games.playing import cup, faces

THROWS = [Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count)) for count in range(6)]
HANDS = sorted(THROWS[5])
KEEPS_IN = {hand: sorted({keep for size in range(5) for keep in combinations(hand, size)}) for hand in HANDS}
LEADS_TO = {
    keep: [
        (tuple(sorted(keep + dice)), ways / 6 ** len(dice)) for dice, ways in THROWS[5 - len(keep)].items()
    ]
    for size in range(5)
    for keep in THROWS[size]
}
# The brute force follows repeat Yahtzees up to this much in the box, and then scores them elsewhere.
MOST_IN_THE_BOX = 200


def card(open_keys, lead=0, yahtzee=0):
    """Its total is 250 and the lead. Three of each face are in the left boxes that are filled."""
    boxes = [3, 6, 9, 12, 15, 18, 20, 20, 30, 40, 25, yahtzee, 20]
    boxes = tuple(None if key in open_keys else points for key, points in zip(BOX_KEYS, boxes, strict=True))
    return Card(boxes, 250 + lead - BOXED.total(Card(boxes)))


def table(rules, cards, dice="66621", rolls=1, current=0):
    return Game(
        Hand(faces(dice), rolls=rolls), tuple(cards), None, unnamed_players(len(cards)), rules, current
    )


def brute_force(rules, at_once=True):
    """Returns a function that gives each move's chance. Its values are each seat's share of the win."""

    def after_scoring(cards, seat, box, dice):
        repeat = cards[seat].boxes[box] is not None
        cards = (*cards[:seat], rules.scored(cards[seat], box, dice), *cards[seat + 1 :])
        # Only the total matters of a full card, so this lets equal results share their work.
        cards = tuple(Card((0,) * 13, rules.total(each)) if each.full else each for each in cards)
        return before_rolling(cards, seat if repeat and at_once else seat + 1)

    @cache
    def before_rolling(cards, first):
        seats = [seat % len(cards) for seat in range(first, first + len(cards))]
        seat = next((seat for seat in seats if not cards[seat].full), None)
        if seat is None:
            totals = [rules.total(each) for each in cards]
            return tuple((total == max(totals)) / totals.count(max(totals)) for total in totals)
        moves = turn(cards, seat)
        return mean(LEADS_TO[()], {hand: best(moves(hand, 1), seat) for hand in HANDS})

    def best(moves, seat):
        return max(moves.values(), key=lambda shares: shares[seat])

    def mean(outcomes, shares):
        seats = range(len(shares[HANDS[0]]))
        return tuple(sum(chance * shares[hand][seat] for hand, chance in outcomes) for seat in seats)

    def turn(cards, seat):
        boxes = cards[seat].boxes
        capped = YAHTZEE if (boxes[YAHTZEE] or 0) >= MOST_IN_THE_BOX else None

        @cache
        def scorings(hand):
            allowed = [box for box in rules.open_boxes(boxes, hand) if box != capped]
            return {Move(box): after_scoring(cards, seat, box, hand) for box in allowed}

        @cache
        def keeping(rolls):
            shares = {hand: best(moves(hand, rolls + 1), seat) for hand in HANDS}
            return {keep: mean(outcomes, shares) for keep, outcomes in LEADS_TO.items()}

        def moves(hand, rolls):
            keeps = KEEPS_IN[hand] if rolls < 3 else ()
            return scorings(hand) | {Move(keep=keep): keeping(rolls)[keep] for keep in keeps}

        return moves

    turns = cache(turn)

    def chances(game):
        moves = turns(game.cards, game.current)(tuple(sorted(game.hand.dice)), game.hand.rolls)
        return {move: shares[game.current] for move, shares in moves.items()}

    return chances


def after_239_each():
    hands = "11123 22213 33312 44412 55512 66612 66612 66661 12346 12345 22333"
    scored = Card()
    for box, hand in enumerate(hands.split()):
        scored = BOXED.scored(scored, box, faces(hand))
    return scored


def last_turn_28_behind():
    zeroed = BOXED.scored(after_239_each(), YAHTZEE, faces("12346"))
    return table(BOXED, [BOXED.scored(zeroed, 12, faces("66655")), zeroed], "55551", current=1)


def test_the_check_values():
    first = table(BOXED, [after_239_each()] * 2)
    for game, best, chances in [
        (first, [(6, 6, 6)], [0.674516, 0.603464]),
        (last_turn_28_behind(), [(), (5,)], [0.020212, 0.019006]),
    ]:
        moves = [option.move for option in coach.rank(game)[:2]]
        assert moves[: len(best)] == [Move(keep=keep) for keep in best]
        assert [coach.win_chances(game)[move] for move in moves] == approx(chances, abs=5e-7)


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (BOXED, [card("jk"), card("il", 10)]),
        (BOXED, [card("fk", 0, 50), card("e", 20)]),
        (BOXED, [card("ajk"), card("", 40)]),
        (BOXED, [card("m", 0, 50), card("k", 100, 50)]),
        (BOXED, [card("k"), card("k"), card("", 25), card("a", -13)]),
        (BOXED, [card("b", -20), card("i", -10, 50), card("j", -20)]),
        (ORIGINAL, [card("jk"), card("ai", 10)]),
        (ORIGINAL, [card("m", 0, 50), card("", 70)]),
        (ORIGINAL, [card("kl"), card("j", 15, 50)]),
        (ORIGINAL, [card("k", 0, 50), card("", 25), card("k", 0, 50)]),
    ],
)
def test_every_moves_chance_is_that_of_a_brute_force(rules, cards):
    exact, throw = brute_force(rules), cup(seed=1)
    # Under the original rules the two stop following repeat Yahtzees at different points.
    error = 1e-4 if rules.repeats else 1e-10
    for dice, rolls in product([(4,) * 5, (1, 2, 3, 4, 5), throw(5), throw(5)], (1, 2, 3)):
        game = table(rules, cards, "".join(map(str, dice)), rolls)
        assert coach.win_chances(game) == approx(exact(game), abs=error)


def test_taking_a_repeat_yahtzees_turn_at_once_changes_little():
    game = table(ORIGINAL, [card("k", 0, 50), card("j", 15, 50)])
    assert coach.win_chances(game) == approx(brute_force(ORIGINAL, at_once=False)(game), abs=2e-3)


@pytest.mark.parametrize(
    ("open_keys", "begun"),
    [
        (["m"], False),
        (["ab", "ab"], True),
        (["abc", "ab"], False),
        (["abcd", ""], True),
        (["a", "", "m"], True),
        (["ab", "", ""], False),
    ],
)
def test_when_the_endgame_begins(open_keys, begun):
    assert (coach.win_chances(table(BOXED, [card(keys) for keys in open_keys])) is not None) == begun


@pytest.mark.parametrize("lead", [-31, 31])
def test_the_mean_decides_between_equal_chances(lead):
    game = table(BOXED, [card("m", lead), card("")], "66552", 2)
    assert set(coach.win_chances(game).values()) == {lead > 0}
    assert coach.rank(game) == coach.rank_by_points(game)


def test_a_move_that_is_best_for_the_win_is_no_mistake_and_keeps_its_cost_in_points():
    game = last_turn_28_behind()
    assert computer.decide(game, Level.PERFECT) == Move()
    right, rich = KIND.judge(game, Move()), KIND.judge(game, Move(keep=(5,) * 4))
    assert right.cost == approx(3) and right.win_cost == 0 and not right.is_mistake and right.gravity == 0
    assert rich.cost == 0 and rich.win_cost == approx(0.016, abs=5e-4) and rich.gravity > 1
    assert finish(KIND.habit_of(rich)) == habits.RACE


@pytest.mark.parametrize("slices", [3, 20, 60])
def test_the_work_may_be_dropped_for_another_position(slices):
    games = [table(BOXED, [card("fk", lead + slices), card("em")]) for lead in (-60, -59)]
    list(islice(coach.think(games[0]), slices))
    answers = [coach.win_chances(game) for game in reversed(games)]
    # Other rules, and four other turns, push out all that was remembered.
    for lead in range(4):
        coach.win_chances(table(ORIGINAL, [card("k", lead), card("")]))
    assert [coach.win_chances(game) for game in reversed(games)] == answers
