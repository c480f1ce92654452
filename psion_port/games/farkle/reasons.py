"""Says why the coach's move is best: what it is for, and what is wrong with the other one."""

from typing import NamedTuple

from psion_port.games import sheet
from psion_port.games.farkle import coach, computer, habits
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE, STEP
from psion_port.games.farkle.throws import kinds_of_throw
from psion_port.games.reason import (
    EITHER,
    NUMBERS,
    Reason,
    name_dice,
    percent,
    rule_against,
    sentences,
    wins_about_as_often,
    without,
)
from psion_port.games.seats import Level
from psion_port.games.slices import Slices

# Someone this near the limit matters more than the gap between the scores.
_NEAR = 1000
# A throw is called safe if it farkles less often than this.
_SAFE = 0.2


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

    @property
    def dice(self) -> str:
        return {1: "one die", DICE: "all six dice"}.get(self.left, f"{NUMBERS[self.left]} dice")


def explain(game: Game, made: Move | None, estimate: bool) -> Slices[Reason]:
    """Returns the reason for the best move, against the move that was made or else a tempting one."""
    yield from coach.think(game)
    risks = {kind.dice: kind.chance for kind in (yield from kinds_of_throw(game.rules)) if not kind.choices}
    for_points = yield from computer.think(game, Level.GOOD)
    sides = []
    for move, win in coach.rank(game):
        kept = game.keep(game.places_of(move.keep)) if game.thrown else game
        sides.append(Side(move, win, kept.at_stake, kept.left, risks.get(kept.left, 0.0)))
    best = sides[0]
    other = next((side for side in sides[1:] if side.move == made), None) or _tempting(game, sides)
    weighed = [best] if other is best else [best, other]
    is_mistake = other.move == made and other.win < best.win
    return Reason(
        sentences(*_clauses(game, best, other, for_the_race=for_points.action != best.move.action)),
        tuple(map(_name, weighed)),
        _figures(weighed, estimate),
        rule_against(habits.HABITS, game, made, best.move) if is_mistake else "",
    )


def _tempting(game: Game, sides: list[Side]) -> Side:
    """Returns the move that a player would be likeliest to make instead of the best, or else the best."""
    best, *others = sides
    sensible = [side for side in others if not any(_outdoes(rival, side) for rival in sides)]
    if not sensible:
        return best
    if wins_about_as_often(best.win, sensible[0].win):
        return sensible[0]
    if _keeps_all(game, best) and best.left > 1 and not any(side.passes for side in sides):
        return best
    obvious = computer.decide(game, Level.EASY)
    # A throw comes with all its point dice set aside, so the moves that keep the most are nearest to hand.
    return max(sensible, key=lambda side: (side.move == obvious, len(side.move.keep), side.win))


def _outdoes(side: Side, other: Side) -> bool:
    """Says whether a move is the same as another but for having more points."""
    is_alike = side.passes == other.passes and (side.passes or side.left == other.left)
    return is_alike and side.stake > other.stake and side.win >= other.win


def _clauses(game: Game, best: Side, other: Side, for_the_race: bool) -> tuple[str, str]:
    """Returns two clauses. A move is for the race if a player who ignored the scores would do otherwise."""
    order = _order(game, best)
    if not game.thrown:
        return "roll", "you have nothing to lose yet"
    if best.passes and game.keep(game.places_of(best.move.keep)).wins_by_passing:
        return order, "that wins the game"
    if other is best:
        return order, _need_to_roll(game)
    if _outdoes(best, other):
        return order, f"{_change(game, best, other)} gives up {best.stake - other.stake:,} for nothing"
    if wins_about_as_often(best.win, other.win):
        return order, f"{_doing(game, best, other)} {EITHER}"
    if best.passes and other.passes:
        if game.score + other.stake >= game.limit > game.score + best.stake:
            return order, f"banking {other.stake:,} would start the last round while your lead is too small"
        return order, f"banking {other.stake:,} would bring the last round too close for so small a lead"
    if best.passes:
        lead = game.score + best.stake - _best_rival(game)
        if for_the_race and lead >= _NEAR and other.risk > _SAFE:
            order = f"play safe and {order}, for a lead of {lead:,}"
        return order, _against_rolling(game, best, other)
    if _keeps_all(game, best) and other.move.keep != best.move.keep:
        names = "every scoring die" if len(best.move.keep) > 2 else name_dice(best.move.keep, game.dice)
        rest = {1: "the last one", DICE: "all six again"}.get(best.left, best.dice)
        order = f"keep {names} and roll {rest}"
        if best.left == 1 and not other.passes and _need_to_roll(game):
            order = f"you must roll anyway, so keep {names}"
    if other.passes:
        return order, _against_banking(game, best, other, for_the_race)
    return order, _against_another_keep(game, best, other)


def _keeps_all(game: Game, side: Side) -> bool:
    return len(side.move.keep) == sum(game.rules.point_dice(game.dice))


def _order(game: Game, side: Side) -> str:
    """Returns a move as an order, which names the dice to keep if some point dice go back."""
    action = f"bank the {side.stake:,}" if side.passes else f"roll {side.dice}"
    names = name_dice(side.move.keep, game.dice)
    return action if _keeps_all(game, side) else f"keep just {names} and {action}"


def _doing(game: Game, best: Side, other: Side) -> str:
    if other.passes:
        return f"banking {other.stake:,}"
    if other.move.keep == best.move.keep:
        return f"rolling {other.dice}"
    return _change(game, best, other) + (f" to roll {other.dice}" if best.passes else "")


def _change(game: Game, best: Side, other: Side) -> str:
    """Names the other move by how its keep differs from the best one's, as in "putting the 5 back"."""
    more, fewer = without(other.move.keep, best.move.keep), without(best.move.keep, other.move.keep)
    if not more:
        return f"putting {name_dice(fewer, game.dice)} back"
    if fewer:
        return f"keeping {name_dice(other.move.keep, game.dice)} instead"
    if set(more).isdisjoint(best.move.keep):
        return f"keeping {name_dice(more, game.dice).replace('one ', 'a ')} too"
    if len(other.move.keep) > 2 and _keeps_all(game, other):
        return "keeping every scoring die"
    return f"keeping {name_dice(other.move.keep, game.dice).replace('the two ', 'both ')}"


def _need_to_roll(game: Game) -> str:
    """Returns why a pass is no choice, even with the most points set aside, or "" if it is one."""
    kept = max(map(game.keep, game.rules.legal_keeps(game.dice)), key=lambda kept: kept.at_stake)
    if game.to_beat is not None and game.score + kept.at_stake <= game.to_beat:
        return f"you need {game.to_beat - game.score + STEP:,} this turn to take the lead"
    return (
        ""
        if kept.may_bank
        else f"you cannot bank until you have {game.rules.least_pass(game.score):,} this turn"
    )


def _against_rolling(game: Game, best: Side, other: Side) -> str:
    if other.risk > _SAFE:
        return f"{_doing(game, best, other)} would lose it all {percent(other.risk)} of the time"
    if returned := without(best.move.keep, other.move.keep):
        return f"to roll {other.dice}, you would have to put {name_dice(returned, game.dice)} back"
    return f"rolling {other.dice} seldom fails, but you have too much to lose"


def _against_banking(game: Game, best: Side, other: Side, for_the_race: bool) -> str:
    banking, total, rival = f"banking {other.stake:,}", game.score + other.stake, _best_rival(game)
    if game.to_beat is not None and total <= game.to_beat:
        return (
            f"{banking} would lose the game: you need {game.to_beat - game.score + STEP:,} this turn to lead"
        )
    if for_the_race and best.risk > _SAFE:
        if total >= game.limit:
            return f"{banking} would leave you only {total - rival:,} ahead, with a last turn for a rival"
        if game.limit - rival <= _NEAR:
            return f"a rival is only {game.limit - rival:,} from the finish, so {banking} is not enough"
        if game.limit - total <= _NEAR / 2 and not game.rules.last_round:
            return f"you could win this turn, and {banking} would leave you {game.limit - total:,} short"
        if rival - total >= _NEAR / 2:
            return f"you need to take risks, since {banking} would still leave you {rival - total:,} behind"
    if total >= game.limit and best.risk < _SAFE:
        return f"{banking} would still give a rival a last turn, so add to your lead while the risk is low"
    if best.stake < other.stake:
        return f"having {best.dice} to roll is worth more than {banking} now"
    if best.left == 1:
        return f"it scores 1 time in 3 and earns six fresh dice, which beats {banking}"
    if best.risk < _SAFE:
        return f"the risk of a farkle is only {percent(best.risk)}, so it is too soon to bank {other.stake:,}"
    return f"{banking} gains too little, so the {percent(best.risk)} risk of a farkle is worth taking"


def _against_another_keep(game: Game, best: Side, other: Side) -> str:
    change, gap = _change(game, best, other), best.stake - other.stake
    if best.left == DICE:
        return f"{change} leaves only {other.dice} to roll"
    if best.left > other.left:
        gain = f"adds only {-gap:,}" if gap < 0 else "scores no more"
        return f"{change} {gain}, and leaves just {other.dice} to roll"
    if best.left == 1 and other.left == 2:
        return "rolling one die earns six fresh dice 1 time in 3, and two only 1 time in 9"
    if best.left == 1 and other.left < DICE:
        return f"rolling one die earns six fresh dice more often than rolling {NUMBERS[other.left]}"
    if gap <= 0:
        return f"{change} scores more, but would bring the last round too close"
    return f"{change} gives up {gap:,}, just to roll {other.dice} instead"


def _best_rival(game: Game) -> int:
    return max(game.scores[seat] for seat in sheet.playing(game) if seat != game.current)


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
