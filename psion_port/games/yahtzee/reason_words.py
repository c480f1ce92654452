"""The words of a Yahtzee reason: what the best move is for, and what is wrong with the other one."""

from typing import NamedTuple

from psion_port.games.reason import (
    EITHER,
    NUMBERS,
    name_dice,
    percent,
    sentences,
    wins_about_as_often,
    without,
)
from psion_port.games.yahtzee import endgame, goals, plans
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.goals import PAR, STRAIGHTS, SUMS, Goal
from psion_port.games.yahtzee.rules import (
    BOX_NAMES,
    CHANCE,
    DICE,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LEFT,
    ROLLS,
    SMALL_STRAIGHT,
    YAHTZEE,
)
from psion_port.machine.dice import FACES, Dice

# Two moves are within a hair when they are fewer points apart than this.
HAIR = 0.1
# A try that comes off less often than this is a long shot.
_LONG_SHOT = 0.2
# Two chances are worth comparing only if they differ by more than this.
_CLEAR_GAP = 0.02
# The bonus is held out as a prize only if it is at least about this likely.
_FAIR_CHANCE = 0.15
# A reason of more characters than this might fit a table's panel only in small type.
_LONGEST = 142
_NEXT_DIE = {3: "third", 4: "fourth", 5: "fifth"}


class Side(NamedTuple):
    """A side is one of the two moves that a reason weighs."""

    move: Move
    expected: float
    # None outside the endgame.
    win: float | None
    parts: plans.Parts
    # None for a move that scores, and for dice that suit no open box.
    goal: Goal | None


def reason(game: Game, best: Side, other: Side | None, other_was_made: bool) -> str:
    """Returns the reason's sentences. The other move is None if none would tempt a player."""
    plan = _plan(game, best)
    if other is None:
        return sentences(plan, _prospect(game, best))
    rival, richer = _doing(game, other.move, best.move.keep), best.expected - other.expected
    if best.win is None or other.win is None:
        if richer < HAIR:
            return sentences(plan, f"{rival} {EITHER}")
    elif best.win == other.win in (0, 1):
        result = f"the game is {'won' if best.win else 'lost'} either way"
        if not other_was_made:
            return sentences(result, f"for points, {plan}")
        better = (
            f"for points, {_doing(game, best.move, other.move.keep)} was better" if richer >= HAIR else ""
        )
        return sentences(f"{result}, so that was no mistake", better)
    elif wins_about_as_often(best.win, other.win):
        outcome = EITHER if richer < HAIR else "is worse for points, but wins about as often"
        return sentences(plan, f"{rival} {outcome}")
    elif richer < HAIR or not other.win:
        outcome = "wins less often" if other.win else "cannot win"
        if richer < -HAIR and other.win:
            outcome = f"scores more on average, but {outcome}"
        margin = endgame.margin(game)
        in_full = sentences(f"you are {margin}, so {plan}", f"{rival} {outcome}")
        return in_full if margin and len(in_full) <= _LONGEST else sentences(plan, f"{rival} {outcome}")
    if best.move.box is not None:
        return sentences(plan, _against_a_scoring(game, best, best.move.box, other))
    if other.move.box is not None:
        return sentences(plan, _against_stopping(game, best, other, other.move.box))
    return sentences(plan, _against_another_keep(game, best, other))


def _plan(game: Game, side: Side) -> str:
    """Returns a move as an order, with what any kept dice are for."""
    (box, keep), goal = side.move, side.goal
    if box is not None:
        return f"take {game.gain(box)} in {BOX_NAMES[box]}"
    order = f"keep {name_dice(keep, game.hand.dice)}" if keep else "throw all five"
    if goal is None:
        return order
    if not keep and game.boxes.count(None) > 1:
        # With no dice kept, no one box is the aim.
        names = [name for name, points in zip(BOX_NAMES, game.boxes, strict=True) if points is None]
        return (
            f"{order} and hope for {' or '.join(names)}" if len(names) == 2 else f"{order} for a fresh start"
        )
    if goal.box == YAHTZEE and game.boxes[YAHTZEE] and game.rules.extra_points:
        return f"{order} and try for another Yahtzee, worth {game.rules.extra_points} extra"
    if goal.or_straight:
        return f"{order}, for {BOX_NAMES[goal.box]} or a straight"
    if goal.box in LEFT:
        names = [BOX_NAMES[face - 1] for face in sorted({*keep, goal.face}) if game.boxes[face - 1] is None]
        return f"{order} and {'roll for more' if keep else 'hope for'} {' or '.join(names)}"
    if goal.box == CHANCE or (goal.box in SUMS and goals.is_met(goal, keep)):
        return f"{order} and roll for a high total in {BOX_NAMES[goal.box]}"
    return f"{order} {'for' if goals.is_met(goal, keep) else 'and try for'} {_pattern(game, goal.box)}"


def _doing(game: Game, move: Move, instead_of: Dice = ()) -> str:
    if move.box is not None:
        return f"taking {game.gain(move.box)} in {BOX_NAMES[move.box]}"
    if not move.keep:
        return "throwing all five"
    return (
        f"keeping {'' if without(move.keep, instead_of) else 'only '}{name_dice(move.keep, game.hand.dice)}"
    )


def _pattern(game: Game, box: int) -> str:
    if box != YAHTZEE:
        return BOX_NAMES[box] if box in (*LEFT, *SUMS) else f"a {BOX_NAMES[box].lower()}"
    return {None: "a Yahtzee", 0: "a Yahtzee as a joker"}.get(game.boxes[box], "another Yahtzee")


def _hope(game: Game, goal: Goal, move: Move) -> str:
    """Names the dice of a goal, as in "a third 6"."""
    if not goal.face:
        return _pattern(game, goal.box)
    if move.keep.count(goal.face) == goal.alike - 1:
        return f"a {_NEXT_DIE[goal.alike]} {goal.face}"
    return f"{NUMBERS[goal.alike]}{' or more' if goal.alike < DICE else ''} {goal.face}s"


def _chance(game: Game, goal: Goal, move: Move) -> float:
    return goals.chance_of(goal, move.keep, game.hand.rolls)


def _prospect(game: Game, best: Side) -> str:
    """Returns what to expect of a move that has no rival."""
    (box, keep), goal = best.move, best.goal
    if box is not None:
        if game.boxes[box] is None and len(game.open_boxes) == 1:
            return "it is the only box that can take these dice"
        return _merit(game, best, box) or "no open box pays more for these dice"
    if not keep:
        return "none of these dice is worth keeping"
    if goal is None or goals.is_met(goal, keep):
        return ""
    if goal.box not in LEFT and (safe := goals.safe_boxes(game, keep)):
        return f"if you miss, you can still score in {BOX_NAMES[safe[0]]}"
    chance = _chance(game, goal, best.move)
    if chance < _LONG_SHOT and goal.box not in LEFT:
        return f"the chance is only {percent(chance)}, but these dice offer nothing better".replace(
            "only under", "under"
        )
    rolls = "in two rolls" if game.hand.rolls < ROLLS - 1 else "on the last roll"
    hope = _hope(game, goal, best.move) if goal.face else "that"
    needed = [face for face in FACES if len(keep) == DICE - 1 and goals.is_met(goal, (*keep, face))]
    if needed:
        hope = " or ".join(f"{'another' if face in keep else 'a'} {face}" for face in needed)
    return f"the chance of {hope} {rolls} is {percent(chance)}"


def _merit(game: Game, best: Side, box: int) -> str:
    """Returns what a scoring earns besides its points, if anything."""
    rules, dice = game.rules, game.hand.dice
    if game.boxes[box] is not None:
        return "another Yahtzee uses up no box, so you get an extra turn"
    if rules.bonus(rules.scored(game.card, box, dice).boxes) > rules.bonus(game.boxes):
        return f"that earns the bonus of {rules.bonus_points}"
    is_in_reach = best.parts.bonus > rules.bonus_points * _FAIR_CHANCE
    return "that helps toward the bonus" if box in LEFT and dice.count(box + 1) >= PAR and is_in_reach else ""


def _main_gap(best: Side, other: Side) -> str:
    """Returns the name of the part of their worth in which the best move gains most on the other."""
    gaps = [ours - theirs for ours, theirs in zip(best.parts, other.parts, strict=True)]
    return plans.Parts._fields[gaps.index(max(gaps))]


def _against_a_scoring(game: Game, best: Side, box: int, other: Side) -> str:
    """Returns what is wrong with the other move, when the best one scores."""
    rival, other_box = _doing(game, other.move), other.move.box
    gap, merit = _main_gap(best, other), _merit(game, best, box)
    if game.boxes[box] is not None:
        return merit
    if other_box is None:
        return f"{rival} would risk those points for too little"
    points, other_points = game.gain(box), game.gain(other_box)
    if merit and other_box not in LEFT and best.parts.bonus > other.parts.bonus:
        return f"{merit}, and {rival} would not"
    if gap == "bonus" and points and box in LEFT and other_box not in LEFT:
        return f"that counts toward the bonus, and {rival} would not"
    if gap == "bonus":
        return f"{rival} would make the bonus harder to reach"
    if gap == "turn" and points > other_points:
        return f"{rival} would {'pay less for the same dice' if other_points else 'throw those points away'}"
    if other_points > points and other_box in game.rules.fixed_points:
        return f"that gives up a sure {other_points}, but {BOX_NAMES[other_box]} is easier to fill later"
    if not points and box in (YAHTZEE, FOUR_OF_A_KIND):
        return f"it is hard to get anyway, and {rival} would waste a more useful box"
    if other_box == CHANCE:
        return f"{rival} would use up your safety net for a bad turn"
    if not other_points or (other_box in LEFT and game.hand.dice.count(other_box + 1) < PAR):
        return f"{rival} would waste a box that can pay more later"
    return f"{rival} would use up a box that is more useful later"


def _against_stopping(game: Game, best: Side, other: Side, box: int) -> str:
    points, name = game.gain(box), BOX_NAMES[box]
    if 0 < points <= goals.sure_points(box, best.move.keep):
        return f"if you miss, you can still take {points} in {name}"
    if not points or box not in game.rules.fixed_points:
        rolls = "two rolls" if game.hand.rolls < ROLLS - 1 else "a roll"
        return f"taking {points} in {name} now would waste {rolls}"
    if _main_gap(best, other) == "rest":
        return f"that gives up a sure {points}, but {name} can wait for a later turn"
    prize = "the bonus" if _main_gap(best, other) == "bonus" else "that"
    return f"{prize} is worth giving up the sure {points} in {name}"


def _against_another_keep(game: Game, best: Side, other: Side) -> str:
    ours, theirs, goal = best.move.keep, other.move.keep, best.goal
    spare, dropped, rival = without(theirs, ours), without(ours, theirs), _doing(game, other.move, ours)
    if spare and _is_a_filled_face(game, other.move) and not _is_a_filled_face(game, best.move):
        return f"{rival} helps less, because {BOX_NAMES[theirs[0] - 1]} are already filled"
    aim = other.goal
    has_its_own_aim = aim and aim.box in game.rules.fixed_points and not (goal and goal.box == aim.box)
    if ours and not dropped and (not has_its_own_aim or (goal and goal.or_straight)):
        extra = name_dice(spare, without(game.hand.dice, ours)).replace("one ", "a ")
        wanted = (
            f"chances of another {ours[0]}" if len(set(ours)) == 1 and goal and goal.face else "dice to throw"
        )
        return f"keeping {extra} too leaves fewer {wanted}"
    is_a_weaker_start = not spare or (len(dropped) < len(ours) and not has_its_own_aim)
    if goal and is_a_weaker_start and not (goal.or_straight or goals.is_met(goal, ours)):
        chance, other_chance = _chance(game, goal, best.move), _chance(game, goal, other.move)
        if chance > other_chance + _CLEAR_GAP:
            what = f" of {_hope(game, goal, other.move)}" if goal.face else ""
            return f"{rival} cuts the chance{what} from {percent(chance)} to {percent(other_chance)}"
    if not theirs:
        return f"{rival} starts you from nothing"
    if len(set(ours)) == 1 and len(ours) > max(map(theirs.count, theirs)) and not has_its_own_aim:
        return f"{rival} starts you with fewer dice alike"
    if not spare:
        return f"{rival} gives up {'a die that helps' if len(dropped) == 1 else 'dice that help'}"
    if other.goal is None:
        return f"{rival} does not aim at any one box"
    return _against_another_goal(game, best, other, other.goal)


def _against_another_goal(game: Game, best: Side, other: Side, aim: Goal) -> str:
    ours, theirs, rival, goal = best.move.keep, other.move.keep, _doing(game, other.move), best.goal
    gap, chance = _main_gap(best, other), _chance(game, aim, other.move)
    if len(set(ours)) == len(set(theirs)) == 1 and goal and goal.box in LEFT:
        if goal.or_straight and _straight_chance(game, best) > _straight_chance(game, other) + _CLEAR_GAP:
            return f"{rival} makes a straight less likely"
        if ours[0] > theirs[0] and (gap != "rest" or len(ours) < len(theirs)):
            return f"higher dice score more, so {rival} pays less"
        if ours[0] < theirs[0] and len(ours) == len(theirs) and aim.box in LEFT:
            higher, lower = BOX_NAMES[aim.box], BOX_NAMES[goal.box]
            return f"{rival} is riskier, as a poor score in {higher} hurts more than one in {lower}"
    if goal and aim.box in LEFT and goal.box in game.rules.fixed_points and gap == "turn":
        return f"that is worth more than {rival} for {BOX_NAMES[aim.box]}"
    if goal and aim.box not in LEFT and chance < min(2 * _LONG_SHOT, _chance(game, goal, best.move)):
        hope = _hope(game, aim, other.move)
        return f"{rival} leads to {hope} only {percent(chance)} of the time".replace("only under", "under")
    if gap == "bonus":
        return f"{rival} does less for the bonus"
    if gap == "turn":
        return f"{rival} for {_pattern(game, aim.box)} scores less on average"
    if aim.box in (SMALL_STRAIGHT, FULL_HOUSE):
        return f"{rival} aims at {_pattern(game, aim.box)}, which can wait for a later turn"
    if aim.box == CHANCE:
        return f"{rival} aims at Chance, which is better saved for a bad turn"
    if len(set(ours)) == 1 < len(ours) and len(set(theirs)) == len(theirs):
        return f"{rival} starts you with no dice alike"
    return f"{rival} leaves you harder boxes to fill later"


def _straight_chance(game: Game, side: Side) -> float:
    return max(_chance(game, Goal(box), side.move) for box in STRAIGHTS if game.boxes[box] is None)


def _is_a_filled_face(game: Game, move: Move) -> bool:
    return len(set(move.keep)) == 1 and game.boxes[move.keep[0] - 1] is not None
