"""`python -m tests.solve.peer` holds boxed Yahtzee to yatzy-solver, and times both on one core each.

It needs the `peer` extra, and is too slow for the suite.
"""

import os
import sys
from random import Random
from statistics import median
from time import process_time

from psion_port.games.yahtzee import coach, rules, states
from psion_port.games.yahtzee.game import Game, Hand
from psion_port.games.yahtzee.layout import UNITS_PER_POINT
from psion_port.games.yahtzee.rules import BOXED, Card
from psion_port.machine.dice import DiceCup

POSITIONS = 1000
RUNS = 3
# In points. The shipped solution adds half a unit of rounding.
TOLERANCE = 1e-4
THEIR_ORDER = [
    *range(8),
    rules.FULL_HOUSE,
    rules.SMALL_STRAIGHT,
    rules.LARGE_STRAIGHT,
    rules.YAHTZEE,
    rules.CHANCE,
]
THEIR_BOXES = [
    name.lower().replace(" ", "_").replace("yahtzee", "five_of_a_kind") for name in rules.BOX_NAMES
]


def position(seed):
    """Lucky hands fill the card, so bonuses and jokers are in play. Every fifth hand is five alike."""
    random, throw, card = Random(seed), DiceCup(seed).throw, Card()
    for box in random.sample(rules.BOXES, seed % len(rules.BOXES)):
        hands = [throw(rules.DICE) for _ in range(random.choice([1, 10, 30]))]
        hands += [throw(1) * rules.DICE] * (random.random() < (0.5 if box == rules.YAHTZEE else 0.1))
        card = card.with_box(box, max(BOXED.points(box, hand) for hand in hands))
    dice = throw(rules.DICE) if seed % 5 else throw(1) * rules.DICE
    return Game(Hand(dice, rolls=random.randint(1, rules.ROLLS)), (card,), rules=BOXED)


def their_card(boxes):
    filled = ",".join(THEIR_BOXES[box] for box in THEIR_ORDER if boxes[box] is not None)
    yahtzee = "" if boxes[rules.YAHTZEE] is None else f" | five_of_a_kind {boxes[rules.YAHTZEE]}"
    return f"upper {states.state_of(BOXED, boxes).subtotal} | filled {filled or '-'}{yahtzee}"


def their_move(move):
    if move.box is not None:
        return f"score {THEIR_BOXES[move.box]}"
    return f"keep {' '.join(map(str, move.keep)) or '-'}"


def timed(work):
    start = process_time()
    return work(), process_time() - start


def main():
    # Both libraries read these as they load.
    os.environ.update(RAYON_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    import yatzy_solver

    from psion_port.solve.yahtzee import solver

    variant, our_times, their_times = yatzy_solver.Variant("american+forced-joker"), [], []
    for _ in range(RUNS):
        to_come, seconds = timed(lambda: solver.solve(BOXED))
        our_times.append(seconds)
        peer, seconds = timed(lambda: yatzy_solver.Solver.build(variant))
        their_times.append(seconds)
    ours, theirs = median(our_times), median(their_times)
    print(f"Median of {RUNS}: ours {ours:.2f} s, theirs {theirs:.2f} s, {theirs / ours:.1f} times")

    solver_error = coach_error = moves = 0
    for game in map(position, range(POSITIONS)):
        card, dice = their_card(game.boxes), " ".join(map(str, sorted(game.hand.dice)))
        values = dict(peer.option_values(f"dice {dice} | rolls {rules.ROLLS - game.hand.rolls} | {card}"))
        options = {their_move(move): expected - game.total for move, expected in coach.rank(game)}
        if options.keys() != values.keys():
            sys.exit(f"The legal moves differ for {game}: {options.keys() ^ values.keys()}")
        moves += len(options)
        coach_error = max(coach_error, *(abs(options[move] - values[move]) for move in options))
        solver_error = max(
            solver_error, abs(to_come[states.state_of(BOXED, game.boxes)] - peer.state_value(card))
        )
    print(f"{POSITIONS:,} positions have the same {moves:,} legal moves.")
    print(f"Largest difference in points: the solver's {solver_error:.6f}, the coach's {coach_error:.6f}")
    if solver_error > TOLERANCE or coach_error > TOLERANCE + 0.5 / UNITS_PER_POINT:
        sys.exit("That is more than rounding explains.")


if __name__ == "__main__":
    main()
