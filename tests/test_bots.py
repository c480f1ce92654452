"""`script --moves`, and the bot in the docs."""

import re
import subprocess
import sys
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

import pytest

from psion_port.apps.farkle import moves
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.seats import seat
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.shell import description
from tests.command import script
from tests.rig import farkle, table

GAMES = [(table, YAHTZEE, rules) for rules in YAHTZEE.rule_names] + [
    (farkle, FARKLE, rules) for rules in FARKLE.rule_names
]


def moves_of(rig):
    return description.moves(rig.shell.app)


# A released manual's bot also pressed Psion-L in Study, to switch the log on.
@pytest.mark.parametrize("opening", ["enter enter", "enter enter psion-w psion-l esc"])
def test_the_bot_in_the_docs_plays_a_game_and_learns_what_it_lost(opening):
    page = (Path(__file__).parent.parent / "docs" / "bots.md").read_text(encoding="utf-8")
    (bot,) = re.findall("```python\n(.*?)```", page, re.DOTALL)
    assert 'press("enter enter")' in bot
    bot = bot.replace('press("enter enter")', f"press({opening!r})")
    said = subprocess.run(
        [sys.executable, "-c", bot], capture_output=True, text=True, check=True, timeout=120
    ).stdout
    score, lost = re.fullmatch(r"Scored (\d+), and lost ([\d.]+) points to choices.\n", said).groups()
    assert int(score) > 50 and float(lost) > 50


@pytest.mark.parametrize(("start", "kind", "rules"), GAMES)
def test_the_list_is_the_coachs_and_each_moves_keys_make_it_at_its_cost(start, kind, rules):
    rig, random = start(rules=rules).press("psion-c psion-t"), Random(2)
    for _ in range(30):
        if not moves_of(rig):
            break
        # A die that has been picked already must be allowed for.
        rig.press(str(random.randint(1, 5)))
        game, offered = rig.shell.app.saved.game, moves_of(rig)
        ranked = [kind.move_fields(move) for move, _ in kind.rank(game)]
        assert sorted(map(str, ranked)) == sorted(str(each["move"]) for each in offered)
        chosen = random.choice(offered)
        rig.press(chosen["keys"])
        made = list(kind.moves_made(rig.shell.app.saved.game))[-1][1]
        assert kind.move_fields(made) == chosen["move"]
        assert chosen["cost"] == (rig.tutor["cost"] if kind.is_choice(game) else 0)


def test_moves_are_listed_only_on_request_and_only_when_one_is_due():
    no_costs = {"cost": None, "win_cost": None}
    about, _, playing, asked = script("yahtzee", "--moves", "--dice", "33344", keys="enter enter l")
    assert about["moves"] == asked["moves"] == []
    assert {"move": "k", "keys": "k", "points": 25, **no_costs} in playing["moves"]
    assert {"move": "l", "keys": "l y", "points": 0, **no_costs} in playing["moves"]
    assert {"move": "keep 34", "keys": "1 4 enter", "points": None, **no_costs} in playing["moves"]
    assert "moves" not in script("yahtzee")[0]
    first_throw = {"move": {"keep": [], "move": "roll"}, "keys": "enter", "points": None, **no_costs}
    assert moves_of(farkle()) == [first_throw]


def test_a_box_for_the_only_real_throw_is_listed_at_the_tutors_cost():
    rig = table(real_dice=True).press("psion-c psion-t 6 6 6 2 1")
    (listed,) = (each for each in moves_of(rig) if each["move"] == "g")
    assert listed["cost"] == rig.press("g").tutor["cost"]


def test_an_endgames_moves_have_the_chance_that_they_give_up():
    rig = table(dice="12345 " * 25 + "55551", rules="boxed")
    for box in "aabbccddeeffgghhiijjkkllm":
        rig.press(box)
        if rig.dialog == "confirm":
            rig.press("y")
    costs = {each["move"]: each["win_cost"] for each in moves_of(rig.press("psion-c"))}
    assert costs[rig.coach["move"]] == 0 < costs["keep"]


@pytest.mark.parametrize("rules", FARKLE.rule_sets.values(), ids=FARKLE.rule_names)
def test_every_legal_keep_of_every_throw_can_be_reached_by_picking(rules):
    for count in range(1, 7):
        for dice in combinations_with_replacement(range(1, 7), count):
            game = Game(seat("AB"), 2000, (0, 0), dice=dice, kept=rules.point_dice(dice), rules=rules)
            legal = {game.keep(kept).kept_faces for kept in rules.legal_keeps(dice)} if game.thrown else {()}
            assert {each.move.keep for each in moves.legal(game)} == legal
