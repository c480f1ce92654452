"""What PASS banks: the most that the dice set aside can score."""

from psion_port.games.farkle.game import Game, Move, Verb


def richest(game: Game) -> Game:
    """Returns the game with only those dice set aside that a pass would bank.

    Under some house rules, fewer dice are worth more than all of them: 1111 can beat 111122 as three pairs.
    """
    if not game.thrown:
        return game
    faces = game.rules.richest(game.kept_faces)
    return game if len(faces) == sum(game.kept) else game.keep(game.places_of(faces))


def move(game: Game) -> Move:
    """Returns the move that PASS makes. It names its dice, so a record holds an ordinary keep."""
    return Move(Verb.PASS, richest(game).kept_faces)
