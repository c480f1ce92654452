"""Seeded games of either kind, played at random."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from psion_port.games import Refused
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle import house
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.kinds import kind_of
from psion_port.games.review import review_game
from psion_port.games.seats import seat
from psion_port.games.slices import finish
from psion_port.games.yahtzee import game as yahtzee
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.machine.dice import DiceCup

NAMES = ["Zoë", "computer", "Bartholomäus", "A,b", "<i>", "F", "G", "H", "I"]


def faces(digits):
    return tuple(map(int, digits.replace(" ", "")))


def cup(digits="", seed=0):
    return DiceCup(seed, faces(digits)).throw


def random_yahtzee(seed, players=1, rules=yahtzee_rules.ORIGINAL, keys=10_000):
    """Every third seed has dice that often make five alike."""
    random, fair = Random(seed), cup(seed=seed)

    def throw(count):
        return fair(1) * count if seed % 3 == 0 and random.random() < 0.3 else fair(count)

    game = yahtzee.Game.start(throw, seat(NAMES[:players]), rules)
    while keys and not game.over:
        keys, key = keys - 1, random.choices(["mark", "roll", "score", "undo"], [8, 6, 4, seed % 2])[0]
        with suppress(Refused):
            if key == "mark":
                game = game.mark(random.randrange(5))
            elif key == "score":
                game = game.score(random.choice(game.open_boxes), throw)
            else:
                game = game.roll(throw) if key == "roll" else game.undo()
    return game


def random_farkle(seed, players=2, rules=farkle_rules.ORIGINAL, keys=10_000, limit=2000):
    random, throw = Random(seed), cup(seed=seed)
    game = farkle.Game.start(seat(NAMES[:players]), limit, rules)
    while keys and not game.over:
        keys, key = keys - 1, random.randrange(12)
        with suppress(Refused):
            game = game.pick(key) if key < 6 else game.bank() if key < 9 else game.roll(throw)
    return game


def games(most_players=9):
    """Finished or not."""
    seeds, keys = st.integers(0, 9999), st.integers(0, 200) | st.just(10_000)

    def of(play, rules):
        counts = [count for count in rules.PLAYER_COUNTS if count <= most_players]
        return st.builds(
            play, seeds, st.sampled_from(counts), st.sampled_from([rules.ORIGINAL, rules.BOXED]), keys
        )

    return of(random_yahtzee, yahtzee_rules) | of(random_farkle, farkle_rules)


def reviewed(game):
    return finish(review_game(kind_of(game), game))


def seeded_house(seed):
    """Returns one of all the combinations of the house rules."""
    random = Random(seed)
    return house.House(**{key: random.choice(values) for key, values in house.VALUES.items()})
