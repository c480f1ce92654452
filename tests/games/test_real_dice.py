"""Games whose throws are typed: their records, taking back, and how they are judged."""

from random import Random

import pytest

from psion_port.games import kinds, seats
from psion_port.games.game import with_machine_throw
from psion_port.games.record import Record
from psion_port.games.review import review_game
from psion_port.games.seats import Level
from psion_port.games.slices import finish
from psion_port.games.undo import taken_back
from psion_port.games.yahtzee.game import Move
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.machine.dice import DiceCup, blanks


def start(kind, names, rules="boxed"):
    return kind.start(seats.seat(names), kind.rule_sets[rules], 2000, blanks).with_real_dice()


def steps(kind, names, seed):
    """Yields the game after every typed face and every move, with whether Psion-U should come back to it."""
    random, throw = Random(seed), DiceCup(seed).throw
    game = with_machine_throw(start(kind, names), throw)
    while not game.over:
        if game.wanted:
            # A Farkle turn that waits for its first throw is no step of its own.
            opens_a_turn = game.history and not kind.is_choice(game.history.last[0])
            yield game, not (game.typed or opens_a_turn)
            game = game.with_typed((*game.typed, random.randint(1, 6)))
        else:
            move = finish(kind.computer_move(game, Level.EASY))
            game = kind.prepared(game, move)
            yield game, not game.player.computer
            game = with_machine_throw(kind.play(game, move, blanks), throw)
    yield game, False


@pytest.mark.parametrize("names", [("Ann", "Bob"), ("computer", "Ann")])
@pytest.mark.parametrize("name", kinds.NAMES)
def test_taking_back_retraces_every_throw_and_move_of_the_people(name, names):
    kind = kinds.named(name)
    played = list(steps(kind, names, seed=3))
    game = played[-1][0]
    for earlier in reversed([each for each, is_a_stop in played if is_a_stop]):
        game = taken_back(kind, game)
        assert (game, game.history) == (earlier, earlier.history)
    assert taken_back(kind, game) is None


@pytest.mark.parametrize("name", kinds.NAMES)
def test_a_record_holds_a_real_game_at_any_point(name):
    played = [game for game, _ in steps(kinds.named(name), ("Ann", "computer"), seed=5)]
    for game in played[:40] + played[-10:]:
        record = Record.from_text(Record(game).to_text())
        assert (record.game, record.game.history, record.labels) == (game, game.history, ["real"])


@pytest.mark.parametrize("name", kinds.NAMES)
def test_a_game_that_waits_for_faces_is_reviewed_as_far_as_it_has_gone(name):
    kind = kinds.named(name)
    waiting = [game for game, _ in steps(kind, ("Ann", "Bob"), seed=1) if game.wanted]
    assert finish(review_game(kind, waiting[0])).decisions == []
    assert finish(review_game(kind, waiting[12])).decisions


def test_a_turn_scored_on_its_only_typed_throw_is_judged_for_its_box_alone():
    def lost(game):
        return finish(review_game(YAHTZEE, game)).lost[0]

    thrown = start(YAHTZEE, ["Ann"], "original").with_typed((6, 6, 6, 2, 1))
    sixes, ones = (thrown.play(Move(box), blanks) for box in (5, 0))
    assert lost(sixes) == 0 < lost(ones)
    assert len(finish(review_game(YAHTZEE, sixes)).curve) == 2
    # With the machine's dice, or after a second typed throw, stopping early is a choice like any other.
    assert (
        lost(thrown.history.opening.with_real_dice(False).with_typed((6, 6, 6, 2, 1)).play(Move(5), blanks))
        > 5
    )
    again = thrown.play(Move(keep=(6, 6, 6)), blanks).with_typed((2, 1))
    assert lost(again.play(Move(5), blanks)) > 2
