import json
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from psion_port.games import record
from psion_port.games.codec import RecordError
from psion_port.games.farkle import game as farkle
from psion_port.games.history import Chosen, History, Thrown
from psion_port.games.record import Record
from psion_port.games.seats import Level, Player, seat
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee.game import NONE_HELD, Game, Hand, Move
from tests.games.playing import cup, games, random_farkle, random_yahtzee

# As each version wrote them. These are never made again.
SAMPLES = [
    json.loads(line) for line in Path(__file__).with_name("records.jsonl").read_text("utf-8").splitlines()
]
SOLO = SAMPLES[0]["record"]


def with_steps(game, *steps):
    """Returns the game with more steps in its history, whatever the rules would say to them."""
    for step in steps:
        game = replace(game, history=game.history.then(game, step))
    return game


def refusal(text):
    with pytest.raises(RecordError) as caught:
        Record.from_text(text)
    return str(caught.value)


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_released_records_still_open(sample):
    opened = Record.from_text(sample["record"])
    game = opened.game
    assert sample == {
        "game": game.kind,
        "rules": game.rules.name,
        "players": [player.name for player in game.players],
        "scores": list(game.scores),
        "winners": list(game.winners),
        "marks": opened.labels,
        "record": sample["record"],
    }


@given(games(), st.booleans(), st.booleans(), st.sampled_from(Level))
def test_any_game_replays_to_the_same_game(game, coached, tutored, level):
    written = Record(game, coached, tutored, level=level)
    text = written.to_text()
    assert re.fullmatch("[A-Za-z][A-Za-z0-9_-]+", text)
    opened = Record.from_text(f" {text}\n")
    assert (opened, opened.game.history, opened.labels) == (written, game.history, written.labels)


def test_a_solo_game_with_every_die_thrown_and_ten_repeats_fits_300_characters():
    throw = cup("6" * 15 * 11)
    game = Game.start(throw, seat(["Bartholomäus"]))
    while not game.over:
        game = game.roll(throw).roll(throw)
        game = game.score(11 if 11 in game.open_boxes else game.open_boxes[0], throw)
    assert game.turn == 23 and len(Record(game).to_text()) <= 300


def test_the_slowest_race_fits_with_room_to_spare():
    game = farkle.Game.start(seat("ABCDEFGHI"), 10_000)
    while not game.over:
        game = game.roll(cup("622334" if game.score else "666162")).bank()
    text = Record(game).to_text()
    assert len(text) < record.LONGEST / 2 and Record.from_text(text).game == game


def test_every_cut_and_every_changed_character_is_noticed():
    assert {refusal(SOLO[:length]) for length in range(1, len(SOLO))} == {"This record is cut short"}
    changed = [SOLO[:place] + new + SOLO[place + 1 :] for place in range(4, len(SOLO)) for new in "AB_"]
    altered = {refusal(text) for text in [*changed, SOLO + "A", "B" + SOLO[1:]] if text != SOLO}
    assert altered == {"This record is damaged or altered"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a game's record"),
        (f"{SOLO[:9]} {SOLO[9:]}", "not a game's record"),
        ("Игры", "not a game's record"),
        ("A" * 5_000_000, "too long"),
        (record._seal(record.VERSION + 1, b"any"), "newer version"),
        (record._seal(record.VERSION, b""), "not a possible game"),
        (record._seal(1, record._unseal(SOLO)[1] + b"\0"), "not a possible game"),
        (record._seal(2, b"\0" + record._unseal(SOLO)[1]), "not a possible game"),
    ],
    ids=range(8),
)
def test_each_fault_has_its_line(text, reason):
    assert reason in refusal(text)


def test_two_seats_cannot_have_one_name():
    twins = farkle.Game.start((Player("Ann"), Player("ANN")), 2000)
    assert refusal(Record(twins).to_text()) == "This record is not a possible game"


def test_impossible_games_are_refused():
    throw, twice = Thrown(0, (1, 2, 3, 4, 5)), Chosen(NONE_HELD, Move(0))
    used_twice = with_steps(Game(Hand(throw.dice), history=History()), throw, twice, throw, twice, throw)
    opened = farkle.Game.start(seat("AB"), 2000).roll(cup("122334"))
    small_pass = with_steps(opened, Chosen(opened.kept, farkle.Move(farkle.Verb.PASS)))
    day = date(2026, 1, 1)
    lucky_daily = daily.start(day).roll(cup("66666"))
    for impossible in (Record(used_twice), Record(small_pass), Record(lucky_daily, daily=day)):
        assert refusal(impossible.to_text()) == "This record is not a possible game"


@given(st.sampled_from(SAMPLES), st.lists(st.integers(0, 400) | st.integers(0, 9999), min_size=1, max_size=2))
def test_whatever_passes_the_checksum_is_a_game_or_is_refused(sample, bits):
    version, sound = record._unseal(sample["record"])
    body = bytearray(sound)
    for bit in bits:
        body[bit // 8 % len(body)] ^= 1 << bit % 8
    text = record._seal(version, bytes(body))
    with suppress(RecordError):
        assert Record.from_text(text).to_text() == text


def test_a_game_that_cannot_be_written_says_why():
    with pytest.raises(RecordError, match="not recorded"):
        Record(replace(random_yahtzee(1), history=None)).to_text()
    endless = random_farkle(1)
    with pytest.raises(RecordError, match="too long"):
        Record(with_steps(endless, *list(endless.history) * 400)).to_text()
