"""Seats, turns, undo and history at a table."""

from dataclasses import replace

import pytest

from psion_port.games import Refused
from psion_port.games.farkle import game as farkle
from psion_port.games.game import face_counts
from psion_port.games.seats import is_computer, seat
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import CHANCE, YAHTZEE
from tests.games.playing import cup


def test_a_numbered_computer_is_a_computer_and_keeps_its_number():
    assert seat(["computer 2", "Computer", "computer"]) == tuple((f"COMPUTER {n}", True) for n in (2, 1, 3))
    assert not any(map(is_computer, ["Computers", "Computer Jo", "My computer"]))


def test_a_repeat_yahtzee_earns_a_turn_at_the_end():
    throw = cup("66666 12345 66666")
    game, turns = Game.start(throw, seat("AB")), []
    while not game.over:
        turns.append((game.current, game.turn))
        game = game.score(YAHTZEE if YAHTZEE in game.open_boxes else game.open_boxes[0], throw)
    assert turns == [*((seat, turn) for turn in range(1, 14) for seat in (0, 1)), (0, 14)]
    assert game.winners == (0,)


def test_ties_share_the_win():
    game = Game.start(lambda _: (1, 2, 3, 4, 5), seat("ABC"))
    assert game.winners == ()
    while not game.over:
        game = game.score(game.open_boxes[0], lambda _: (1, 2, 3, 4, 5))
    assert game.winners == (0, 1, 2)
    with pytest.raises(Refused, match="game is over"):
        game.undo()


def test_undo_takes_back_a_human_scoring_until_the_next_player_moves():
    throw = cup()
    start = Game.start(throw, seat(["A", "computer"])).mark(1)
    scored = start.score(CHANCE, throw)
    undone = scored.mark(0).undo()
    assert (undone, undone.history, undone.undone, start.undone) == (start, start.history, True, False)
    for moved in (scored.roll(throw), scored.score(CHANCE, throw)):
        with pytest.raises(Refused, match="next player has moved"):
            moved.undo()


def test_alone_undo_stays_open_after_rolling():
    throw = cup()
    start = Game.start(throw).roll(throw)
    assert start.score(CHANCE, throw).roll(throw).roll(throw).undo().history == start.history


def test_a_game_has_begun_after_its_first_move():
    throw = cup()
    start, race = Game.start(throw).mark(0), farkle.Game.start(seat("AB"), 2000)
    assert not start.begun and not race.begun
    assert start.roll(throw).begun and start.score(0, throw).begun and race.roll(throw).begun


def test_the_tally_counts_each_die_once_for_the_seat_that_threw_it():
    throw = cup("11123 66 44455")
    game = Game.start(throw, seat("AB")).play(Move(keep=(1, 1, 1)), throw).score(CHANCE, throw)
    assert face_counts(game) == [(3, 1, 1, 0, 0, 2), (0, 0, 0, 3, 2, 0)]
    assert replace(game, history=None).roll(throw).history is None
    race = farkle.Game.start(seat("AB"), 2000).roll(cup("223344")).roll(cup("111555"))
    assert face_counts(race) == [(0, 2, 2, 2, 0, 0), (3, 0, 0, 0, 3, 0)]


def test_a_move_may_keep_only_what_is_there_and_in_farkle_only_what_scores():
    with pytest.raises(Refused, match="do not show 3 3"):
        Game.start(cup("12345")).play(Move(keep=(3, 3)), cup())
    race = farkle.Game.start(seat("AB"), 2000).roll(cup("144442"))
    for keep, reason in [
        ((1, 1), "do not show"),
        ((4, 4), "must score"),
        ((4,) * 4, "must score"),
        ((), "must stay"),
    ]:
        with pytest.raises(Refused, match=reason):
            race.play(farkle.Move(keep=keep), cup())
