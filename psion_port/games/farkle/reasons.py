"""Says in one sentence why the coach's move is best: the race, the stake, the risk, and each way's chance."""

from typing import NamedTuple

from psion_port.games.farkle import coach, computer
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE, STEP
from psion_port.games.farkle.throws import kinds_of_throw
from psion_port.games.reason import LONGEST, Reason, capitalised, percent, two_chances
from psion_port.games.seats import Level
from psion_port.games.slices import Slices
from psion_port.machine.dice import count_of_dice

# Moves whose chances of winning are closer than this are within a hair of each other.
HAIR = 0.001
# Someone this near the limit matters more than the gap between the scores.
_NEAR = 1000


class Side(NamedTuple):
    """A side is one of the two moves that a reason weighs."""

    move: Move
    win: float
    stake: int
    # The dice that a roll would throw after this move's keep, and its chance of a farkle.
    left: int
    risk: float

    @property
    def passes(self) -> bool:
        return self.move.action == Verb.PASS


def explain(game: Game, made: Move | None, estimate: bool) -> Slices[Reason]:
    """Returns the reason for the best move. The sentence of an estimate gives no chance of winning."""
    yield from coach.think(game)
    wins = dict(coach.rank(game))
    risks = {kind.dice: kind.chance for kind in (yield from kinds_of_throw(game.rules)) if not kind.choices}
    for_points = yield from computer.think(game, Level.GOOD)
    sides = []
    for move in _contenders(game, made, wins):
        kept = game.keep(game.places_of(move.keep)) if game.thrown else game
        sides.append(Side(move, wins[move], kept.at_stake, kept.left, risks.get(kept.left, 0.0)))
    choices = _sentences(game, sides[0], sides[-1], for_points, estimate)
    # The list runs from the fullest wording to the shortest.
    sentence = next((choice for choice in choices if len(choice) < LONGEST), choices[-1])
    return Reason(f"{capitalised(sentence)}.", tuple(map(_name, sides)), _figures(sides, estimate))


def _contenders(game: Game, made: Move | None, wins: dict[Move, float]) -> list[Move]:
    """Returns the best move, and then the one to weigh it against if there is any other."""
    best, *others = wins
    if made in others:
        return [best, made]
    if not others:
        return [best]
    if wins[best] - wins[others[0]] < HAIR:
        return [best, others[0]]
    obvious = computer.decide(game, Level.EASY)
    if obvious != best:
        return [best, obvious]
    return [best, next((move for move in others if move.action != best.action), others[0])]


def _sentences(game: Game, best: Side, other: Side, for_points: Move, estimate: bool) -> list[str]:
    if not game.thrown:
        return [
            f"a turn opens with nothing at stake, and {DICE} dice farkle {percent(best.risk)} of the time"
        ]
    if best.passes and game.keep(game.places_of(best.move.keep)).wins_by_passing:
        return [f"banking {best.stake:,} wins the game, with {game.score + best.stake:,}"]
    race = _race(game, best)
    if best is other:
        chance = "" if estimate else f", with {percent(best.win)} to win"
        return [f"{race}, you must risk {best.stake:,} on {_throw(best)}{chance}"]
    advice, odds = _advice(best, other), _odds(best, other, estimate)
    choices = [f"{race}, {advice}: {odds}", f"{advice}: {odds}"]
    if for_points == other.move and best.passes != other.passes:
        plainly = f"bank {other.stake:,}" if other.passes else "roll"
        contrast = f"points alone say {plainly}, but {race}, {advice}"
        choices[:0] = [f"{contrast}: {odds}", f"{contrast}: {_odds(best, other, estimate, brief=True)}"]
    choices.insert(-1, f"{race}, {advice}: {_odds(best, other, estimate, brief=True)}")
    return choices


def _race(game: Game, best: Side) -> str:
    rival = max(score for seat, score in enumerate(game.scores) if seat != game.current)
    if game.to_beat is not None:
        needed = game.to_beat - game.score + STEP
        return f"needing {needed:,} to lead" if best.stake < needed else "leading in the last round"
    if not game.score and best.stake < game.rules.opening:
        return f"needing {game.rules.opening} to open"
    if game.score + best.stake >= game.limit:
        return "with a last round to come" if game.rules.last_round else "at the limit"
    if rival > game.score and game.limit - rival <= _NEAR:
        return f"with a rival {game.limit - rival:,} from the limit"
    lead = game.score - rival
    return f"at {abs(lead):,} {'ahead' if lead > 0 else 'behind'}" if lead else "with level scores"


def _advice(best: Side, other: Side) -> str:
    if best.passes and other.passes:
        return f"bank {best.stake:,}, not {other.stake:,}"
    if best.passes:
        return f"bank {best.stake:,} rather than roll {_throw(other)}"
    if other.passes:
        return f"risk {best.stake:,} on {_throw(best)}"
    gap = best.stake - other.stake
    if best.left == other.left:
        return f"keep {best.stake:,}, not {other.stake:,}, for {_throw(best)}"
    points = ""
    if gap:
        points = f"take {gap:,} more and " if gap > 0 else f"give up {-gap:,} and "
    risks = f"{percent(best.risk)} farkle, not {percent(other.risk)}"
    return f"{points}roll {count_of_dice(best.left)}, not {other.left} ({risks})"


def _odds(best: Side, other: Side, estimate: bool, brief: bool = False) -> str:
    """Returns how the two chances of winning compare."""
    otherwise = "the other keep"
    if best.passes != other.passes:
        otherwise = f"banking {other.stake:,}" if other.passes else "rolling"
    chances = two_chances(best.win, other.win) if best.win - other.win >= HAIR else None
    if estimate:
        return "an estimate favours it" if chances else f"an estimate puts {otherwise} within a hair"
    if not other.win and best.win:
        return f"{percent(best.win, 1)} to win, and {otherwise} cannot"
    if chances is None:
        closeness = "by a hair" if brief else f"with {otherwise} within a hair"
        return f"{percent(best.win)} to win, {closeness}"
    ours, theirs = chances
    return f"{ours} to win, not {theirs}" if brief else f"{ours} to win, against {theirs} for {otherwise}"


def _throw(side: Side) -> str:
    return f"{count_of_dice(side.left)} ({percent(side.risk)} farkle)"


def _name(side: Side) -> str:
    faces = "-".join(map(str, side.move.keep))
    return f"Keep {faces}, {side.move.action}" if faces else "Roll"


def _figures(sides: list[Side], estimate: bool) -> tuple[tuple[str, ...], ...]:
    return (
        ("Points this turn", *(f"{side.stake:,}" for side in sides)),
        ("Dice to roll", *("-" if side.passes else str(side.left) for side in sides)),
        ("Risk of a farkle", *("-" if side.passes else percent(side.risk, 1) for side in sides)),
        ("Win, by estimate" if estimate else "Chance of winning", *(percent(side.win, 2) for side in sides)),
    )
