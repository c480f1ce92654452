"""Any mix of turns and changes, in both games."""

from contextlib import suppress
from random import Random

import pytest

from psion_port.games import Refused, seats
from psion_port.games.farkle.house import House
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.farkle.rules import house_rules
from psion_port.games.game import with_machine_throw
from psion_port.games.history import Added, Called, Corrected, Finished, Removed, Renamed, Skipped
from psion_port.games.record import Record
from psion_port.games.seats import Level, Player
from psion_port.games.slices import finish
from psion_port.games.undo import put_back, taken_back
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.machine.dice import DiceCup, blanks
from tests import needs

FARKLE_RULES = [*FARKLE.rule_sets.values(), house_rules(House(last="no", minimum=300, runs="yes"))]
TABLES = [
    *((FARKLE, rules) for rules in FARKLE_RULES),
    *((YAHTZEE, rules) for rules in YAHTZEE.rule_sets.values()),
]
NAMES = ["Ann", "Bob", "Cy", "Zoë", "Di"]


def any_points(kind, random):
    if kind is FARKLE:
        return random.choice([0, 0, 300, 550, 750, 1200, 2500, -500, 825]), None
    return random.choice([0, 0, 4, 6, 12, 20, 25, 30, 40, 50, 112, 125]), random.randrange(13)


def any_change(kind, game, random):
    seat = random.randrange(len(game.players))
    changes = {
        Called(*any_points(kind, random)): 60,
        Corrected(random.randrange(len(game.sheet) + 1), *any_points(kind, random)): 20,
        Added(random.choice([Player(random.choice(NAMES)), Player("COMPUTER 2", True)])): 4,
        Removed(seat): 3,
        Renamed(seat, random.choice(NAMES)): 3,
        Skipped(): 4,
        Finished(): 0.3,
    }
    return random.choices(list(changes), changes.values())[0]


def after_any_step(kind, game, random, cup):
    """Returns the game after one act of a person, and whatever COMPUTER then does."""
    if game.over or random.random() < 0.6:
        game = game.changed(any_change(kind, game, random))
    elif game.wanted:
        game = game.with_typed(game.typed + cup.throw(random.choice([game.wanted, game.wanted, 1])))
    else:
        game = kind.play(game, finish(kind.computer_move(game, Level.EASY)), blanks)
        # A Farkle turn's first roll is never seen without a face.
        if game.wanted and not kind.is_choice(game.history.last[0]):
            game = game.with_typed(cup.throw(1))
    while not game.over and game.player.computer:
        game = with_machine_throw(game, cup.throw)
        if not game.over and game.player.computer:
            game = kind.play(game, finish(kind.computer_move(game, Level.EASY)), blanks)
    return game


def check_totals(kind, game):
    for seat, score in enumerate(game.scores):
        turns = [turn for turn in game.sheet if turn.seat == seat]
        # An extra Yahtzee's 100 does not count towards the bonus.
        left = sum(turn.points % 100 for turn in turns if kind is YAHTZEE and turn.box < 6)
        assert score == sum(turn.points for turn in turns) + 35 * (left >= 63)
    assert not game.leavers & {*(game.winners or [game.current])}


@pytest.mark.parametrize(("kind", "rules"), TABLES, ids=lambda each: each.name)
@pytest.mark.parametrize("seed", range(12 if needs.THOROUGH else 3))
def test_totals_are_the_sheets_sums_the_record_replays_and_redo_undoes_undo(kind, rules, seed):
    random, cup = Random(seed), DiceCup(seed)
    players = seats.seat(["Ann", "Bob", "computer"][: 2 + seed % 2])
    game = kind.start(players, rules, (kind.limits(rules) or [0])[-1], blanks).with_real_dice()
    for _ in range(300):
        with suppress(Refused):
            game = after_any_step(kind, game, random, cup)
        check_totals(kind, game)
        replayed = Record.from_text(Record(game).to_text()).game if random.random() < 0.15 else game
        assert (replayed, replayed.sheet, replayed.history) == (game, game.sheet, game.history)
        undone = [game]
        while len(undone) < 4 and (earlier := taken_back(kind, undone[-1])):
            undone.append(earlier)
        for earlier, later in zip(undone[1:], undone, strict=False):
            assert put_back(kind, earlier, game) == later
    assert len(game.sheet) > 3
