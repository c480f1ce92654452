"""Farkle in words: for the screen's own lines, and for a player who cannot see it."""

from psion_port.apps.shared import face_keys, standings
from psion_port.games.farkle import passing
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import STEP
from psion_port.machine.dice import count_of_dice, spell
from psion_port.ui.font import as_dice
from psion_port.ui.readout import Readout, ReadoutNote

IDLE_FIVE = "A 5 alone is nothing here: 6s score 50."
MAY_BE_POINTS = "If these digits are the turn's points, go on typing."


def describe(move: Move) -> str:
    return f"keep {as_dice(move.keep)} and {move.action}" if move.keep else str(move.action)


def has_idle_five(game: Game) -> bool:
    scoring = game.rules.point_dice(game.dice)
    return any(face == 5 and not scores for face, scores in zip(game.dice, scoring, strict=True))


def last_round_begins(game: Game) -> bool:
    last = game.sheet[-1][:2] if game.sheet else None
    return game.last_round and last == (game.closing_round, game.closer) and not game.thrown


def last_turn(game: Game) -> str:
    if game.wanted:
        return face_keys.request(game)
    if not game.sheet:
        return "No turn was played." if game.over else f"{game.player.name} rolls first."
    _, seat, points, _ = game.sheet[-1]
    name, score = game.players[seat].name, game.scores[seat]
    if points == 0:
        return f"FARKLE! {name} " + (f"loses {game.carried:,}." if game.carried else "scores nothing.")
    if points < 0:
        return f"{name} pays a penalty of {-points:,}: now {score:,}."
    return f"{name} banks {points:,}: now {score:,}." + " LAST ROUND!" * last_round_begins(game)


def prompt(game: Game) -> str:
    """Returns what a player who has point dice set aside may do next."""
    roll, passed = f"Roll {count_of_dice(game.left)}", passing.richest(game)
    total = game.score + passed.at_stake
    if passed.wins_by_passing:
        return f"Pass to win, with {total:,}!"
    if not passed.may_bank:
        return f"{roll}. {game.pass_needs}."
    if game.to_beat is not None and total <= game.to_beat:
        return f"{roll}. To lead you need {game.to_beat - game.score + STEP:,} this turn."
    if passed is not game:
        return f"{roll}, or pass and bank {passed.at_stake:,} with just {spell(passed.kept_faces)}."
    if not game.last_round and total >= game.limit:
        return f"{roll}, or pass and start the last round."
    return f"{roll}, or pass and bank {game.at_stake:,}."


def stake(game: Game) -> str:
    return (
        f"Keeping {spell(game.kept_faces)}: {game.at_stake:,} this turn, {count_of_dice(game.left)} to roll."
    )


def picked(draft: Game, die: int) -> str:
    return f"Die {die + 1} {'taken back' if draft.kept[die] else 'returned'}. {stake(draft)}"


def situation(game: Game) -> list[str]:
    if game.over:
        return [f"Game over. {standings.lead(game)}. {standings.spelled(game)}"]
    goal = f"Last round: {game.to_beat:,} to beat." if game.last_round else f"First to {game.limit:,}."
    turn = f"{game.player.name} to play, with {game.score:,}. {standings.lead(game)}. {goal}"
    if game.wanted and game.carried:
        return [turn, f"{game.carried:,} set aside so far.", face_keys.request(game)]
    if game.wanted:
        return [turn, face_keys.request(game)]
    if game.thrown:
        return [turn, f"The dice show {spell(game.dice)}.", stake(game)]
    return (
        [turn, "Throw six dice, and type them.", "Or give just the points."]
        if game.real and not game.player.computer
        else [turn]
    )


def readouts(game: Game) -> list[Readout]:
    if not game.thrown:
        return [standings.readout(game)]
    keeps = [game.keep(kept) for kept in game.rules.legal_keeps(game.dice)]
    worth = {f"Keep {spell(after.kept_faces)}": after.roll_points for after in keeps}
    notes = [ReadoutNote("points in hand", f"Points this roll: {game.roll_points:,}.")]
    return [standings.readout(game)._replace(notes=notes, worth=list(worth.items()))]


def after_move(before: Game, move: Move, after: Game) -> list[str]:
    if after.wanted:
        return [face_keys.request(after)]
    name, sentences = before.player.name, []
    if before.player.computer and move.keep:
        sentences.append(f"{name} keeps {spell(move.keep)}.")
    if move.action == Verb.ROLL:
        sentences.append(f"{name} throws {spell(after.dice)}.")
    if after.over:
        # The chart of the race comes up next, and says who has won.
        return [*sentences, last_turn(after), "Game over."]
    if not after.thrown:
        return [*sentences, last_turn(after), *situation(after)]
    return sentences if before.player.computer else [*sentences, stake(after), prompt(after)]
