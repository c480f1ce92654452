import zlib
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psion_port.apps.shared.saved import MARKS, Play
from psion_port.apps.yahtzee.costs import RunningCosts
from psion_port.apps.yahtzee.save import HighScore, SoloPlay, ranked
from psion_port.files.bits import BitReader, Damaged
from psion_port.files.format import NewerFormat
from psion_port.games import Refused, seats
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.farkle.game import Game as FarkleGame
from psion_port.games.game import Turn
from psion_port.games.yahtzee.game import Game, Hand, Move, Scoring
from psion_port.machine.charset import fit_name
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.settings import Settings
from tests.files.samples import (
    EVERY_SAMPLE,
    FARKLE,
    FORMATS,
    OPENED_AT_ONCE,
    SAMPLES,
    SYSTEM,
    VERSION_1,
    YAHTZEE,
    open_owner,
)
from tests.play import monkey
from tests.rig import Rig, yahtzee


def names(length):
    return st.text().map(lambda text: fit_name(text, length))


def sealed(body):
    return bytes(body) + zlib.crc32(body).to_bytes(4)


def drive_with(files):
    drive = MemoryDrive()
    drive.files |= files
    return drive


def test_version_1_opens_whole():
    drive = drive_with(VERSION_1)
    rig = Rig("yahtzee", drive=drive)
    assert rig.says("registered to Zoë Ångström")
    assert rig.shell.settings._replace(log=False) == Settings(9, False, False, 1, 1, 1, False)
    game = rig.press("enter").game
    assert (game["dice"], game["held"][0], game["hints"], game["total"]) == ([6, 6, 1, 2, 3], True, [], 128)
    assert rig.shell.app.state.scores == (("Zoë", 311, set()), ("Bartholome", 311, {"coach"}))
    assert rig.coach and rig.shell.app.play.costs.order == (11, 11, 0, 10)
    assert rig.press("psion-u").game["dice"] == [3, 3, 3, 5, 5]

    game = rig.press("system psion-f enter").game
    assert [(player["name"], player["score"]) for player in game["players"]] == [
        ("Zoë", 1000),
        ("Bob", 0),
        ("COMPUTER 1", 0),
    ]
    assert (game["dice"], game["turn"], game["left"], game["limit"]) == ([1, 6, 2, 6, 3, 5], 150, 4, 6000)
    assert rig.shell.app.state[:4] == (False, False, False, "Zoë Ångström")
    assert rig.shell.app.state.seating == (("Zoë", "Bob", "computer"), 1, "original", 6000)
    assert not any(".bad" in name for name in drive.files)


@pytest.mark.parametrize(("name", "data"), EVERY_SAMPLE)
def test_every_truncation_and_every_flipped_bit_is_noticed(name, data):
    flips = [(int.from_bytes(data) ^ 1 << bit).to_bytes(len(data)) for bit in range(8 * len(data))]
    for damaged in [*(data[:length] for length in range(len(data))), data + b"\0", *flips]:
        with pytest.raises(Damaged):
            FORMATS[name].decode(damaged)


@pytest.mark.parametrize("name", OPENED_AT_ONCE)
@pytest.mark.parametrize("more", [0, 40_000])
def test_a_newer_file_is_left_untouched_and_the_player_is_told(name, more):
    newer = sealed(SAMPLES[name][:2] + b"\x07" + SAMPLES[name][3:-4] + bytes(more))
    rig = open_owner(name, drive_with({name: newer}))
    assert rig.says("newer version")
    assert rig.press("psion-. enter enter enter enter enter enter m").drive.files[name] == newer
    assert not any("bad" in name for name in rig.drive.files)


def with_play(form, **changes):
    saved = form.decode(VERSION_1[form.name])
    return saved._replace(play=replace(saved.play, **changes))


def with_game(form, **changes):
    return with_play(form, game=replace(with_play(form).play.game, **changes))


@pytest.mark.parametrize(
    ("form", "saved"),
    [
        (YAHTZEE, with_game(YAHTZEE, hand=Hand((7, 1, 1, 1, 1)))),
        (YAHTZEE, with_game(YAHTZEE, undoable=Scoring(10, Hand((1, 2, 3, 4, 5))))),
        (YAHTZEE, with_game(YAHTZEE, undoable=Scoring(15, Hand((1, 2, 3, 4, 5))))),
        (YAHTZEE, with_play(YAHTZEE, costs=RunningCosts())),
        (YAHTZEE, with_play(YAHTZEE, unnamed=True)),
        (YAHTZEE, YAHTZEE.blank._replace(scores=(HighScore("A", 1),))),
        (YAHTZEE, YAHTZEE.blank._replace(scores=(HighScore("A", 90), HighScore("B", 200)))),
        (YAHTZEE, YAHTZEE.blank._replace(owner="A\x07")),
        (FARKLE, with_game(FARKLE, kept=(True,) * 6)),
        (FARKLE, with_game(FARKLE, carried=30)),
        (FARKLE, with_game(FARKLE, sheet=(Turn(0, 0, 700),))),
        (FARKLE, with_game(FARKLE, sheet=(Turn(0, 0, 6000), Turn(0, 1, 0)))),
        (FARKLE, with_game(FARKLE, sheet=(Turn(0, 0, 825),))),
        (FARKLE, with_game(FARKLE, players=seats.seat(["Alone"]))),
        (SYSTEM, SYSTEM.blank._replace(contrast=16)),
    ],
)
def test_impossible_contents_with_a_valid_checksum_are_set_aside(form, saved):
    rig = Rig(form.name.removesuffix(".ini"), drive=drive_with({form.name: form.encode(saved)}))
    assert rig.says("set aside")
    assert rig.drive.files[f"{form.name}.bad"] == form.encode(saved)


@pytest.mark.parametrize(("name", "data"), EVERY_SAMPLE)
@settings(max_examples=60)
@given(changes=st.lists(st.tuples(st.integers(2, 200), st.integers(0, 7)), min_size=1, max_size=3))
def test_whatever_passes_the_checks_can_be_played(name, data, changes):
    body = bytearray(data[:-4])
    for place, bit in changes:
        body[place % len(body)] ^= 1 << bit
    try:
        FORMATS[name].decode(sealed(body))
    except (Damaged, NewerFormat):
        return
    rig = open_owner(name, drive_with({name: sealed(body)}))
    for key in ["enter", "psion-h", "esc", "tab", "esc", "psion-u", "enter", "enter", "m", "p", "psion-v"]:
        monkey.check_text(rig.press(key))


@given(
    seed=st.integers(0, 999),
    moves=st.lists(st.integers(0, 21), max_size=90),
    owner=names(16),
    scores=st.lists(
        st.builds(
            HighScore, names(10).filter(bool), st.integers(5, 13000), st.frozensets(st.sampled_from(MARKS))
        )
    ),
)
def test_any_yahtzee_state_is_141_bytes_and_comes_back(seed, moves, owner, scores):
    cup = DiceCup(seed, [3] * 5 * (seed % 20))
    game, costs = Game.start(cup.throw), RunningCosts()
    for move in [11] * (seed % 20) + moves:
        with suppress(Refused):
            if move < 13:
                game, costs = game.score(move, cup.throw), costs.after_move(game, Move(move))
            elif move < 18:
                game = game.mark(move - 13)
            elif move < 21:
                game, costs = game.roll(cup.throw), costs.after_move(game, Move(keep=game.hand.kept))
            else:
                game, costs = game.undo(), costs.after_undo(game.undo())
        saved = YAHTZEE.blank._replace(owner=owner, scores=ranked(scores), play=SoloPlay(game, costs=costs))
        assert len(YAHTZEE.encode(saved)) == 141
        assert YAHTZEE.decode(YAHTZEE.encode(saved)) == saved


@given(
    seed=st.integers(0, 999),
    moves=st.lists(st.integers(0, 11), max_size=120),
    players=st.lists(names(12).filter(bool) | st.just("computer"), min_size=2, max_size=9),
    limit=st.sampled_from(farkle_rules.LIMITS),
    rules=st.sampled_from(list(farkle_rules.RULE_SETS.values())),
)
def test_any_farkle_state_comes_back(seed, moves, players, limit, rules):
    throw, game = DiceCup(seed).throw, FarkleGame.start(seats.seat(players), limit, rules)
    for move in moves:
        with suppress(Refused):
            game = game.pick(move) if move < 6 else game.bank() if move < 9 else game.roll(throw)
    seating = FARKLE.blank.seating._replace(names=tuple(players))
    for each in (game, replace(game, history=None)):
        saved = FARKLE.blank._replace(seating=seating, play=Play(each))
        assert FARKLE.decode(FARKLE.encode(saved)) == saved


def test_the_longest_possible_farkle_game_fits_its_file():
    game = FarkleGame.start(seats.seat("ABCDEFGHI"), 10000)
    while game.winner is None:
        dice = (6, 2, 2, 3, 3, 4) if game.score else (6, 6, 6, 1, 6, 2)
        throw = DiceCup(faces=dice).throw
        game = game.roll(throw).bank()
    for each in (game, replace(game, history=None)):
        saved = FARKLE.blank._replace(play=Play(each).followed_by(FarkleGame.start(game.players, 10000)))
        assert FARKLE.decode(FARKLE.encode(saved)) == saved


def test_the_yahtzee_box_stops_where_its_byte_does():
    rig = yahtzee("6" * 5 * 256).press("l " * 255)
    assert rig.says("can hold no more")
    monkey.check_text(rig)
    assert yahtzee(drive=rig.drive).game["total"] == 12_700


def test_a_stake_of_millions_is_saved_and_fits_the_screen():
    game = FarkleGame(seats.seat("AB"), 10000, (0, 0), 0, (1,) * 6, (True,) * 6, carried=9_999_000)
    rig = Rig(
        "farkle", "111111", drive_with({FARKLE.name: FARKLE.encode(FARKLE.blank._replace(play=Play(game)))})
    )
    for key in ("enter", "enter", "p", "enter", "tab"):
        monkey.check_text(rig.press(key))
        assert FARKLE.peek(rig.drive) == rig.shell.app.state
    assert rig.game["players"][0]["score"] == 10_003_000


def test_the_bits_that_fill_a_files_last_byte_must_be_zero():
    reader = BitReader(bytes([0b1000_0001]))
    reader.number(1)
    with pytest.raises(Damaged):
        reader.finish()
