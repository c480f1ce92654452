"""Every legal move of Yahtzee, with the keys that make it."""

from itertools import combinations

from psion_port.apps.shared.board import KeyedMove
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.machine.dice import Dice


def legal(game: Game) -> list[KeyedMove[Move]]:
    moves = []
    for box in game.open_boxes:
        points, key = game.gain(box), rules.BOX_KEYS[box]
        moves.append(KeyedMove(Move(box), [key] if points else [key, "y"], points))
    if game.hand.rolls < rules.ROLLS:
        faces = sorted(game.hand.dice)
        keeps = sorted({keep for count in range(rules.DICE) for keep in combinations(faces, count)})
        moves += [
            KeyedMove(Move(keep=keep), [*_keys_to_keep(game.hand, keep), "enter"], None) for keep in keeps
        ]
    return moves


def _keys_to_keep(hand: Hand, keep: Dice) -> list[str]:
    wanted = hand.places_of(keep)
    return [str(die + 1) for die in range(rules.DICE) if hand.held[die] != wanted[die]]
