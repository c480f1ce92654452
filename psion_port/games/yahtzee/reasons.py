"""Says in one sentence why the coach's move is best, against the move that was made or the obvious one."""

from typing import NamedTuple

from psion_port.games.reason import LONGEST, Reason, capitalised, percent, two_chances
from psion_port.games.seats import Level
from psion_port.games.slices import Slices, remembered
from psion_port.games.yahtzee import coach, computer, endgame, goals, habits, plans
from psion_port.games.yahtzee.game import NONE_HELD, Game, Move
from psion_port.games.yahtzee.rules import BOX_NAMES, LEFT

# Moves whose means are closer than this are within a hair of each other.
HAIR = 0.1
_SURE = 1 - 1e-9
_PLURALS = {"is": "are"}
_PART_WORDS = ("now", "from the bonus", "later")
_PART_LABELS = ("This turn", "The bonus", "Rest of the card")


class Side(NamedTuple):
    """A side is one of the two moves that a reason weighs."""

    move: Move
    name: str
    expected: float
    win: float | None
    parts: plans.Parts
    # None for a move that scores.
    goal: goals.Goal | None


def explain(game: Game, made: Move | None = None) -> Slices[Reason]:
    """Returns the reason for the best move of a game that is not over."""
    yield from coach.think(game)
    # Marking a die changes the game, and must not start the work again.
    return (yield from _explained(game.keep(NONE_HELD), made))


@remembered(2)
def _explained(game: Game, made: Move | None) -> Slices[Reason]:
    yield from coach.think(game)
    means, wins = dict(coach.rank(game)), coach.win_chances(game)
    sides = []
    for move in _contenders(game, made, means, wins):
        yield
        goal = None if move.box is not None else goals.goal_of(game, move.keep, plans.outcomes(game, move))
        yield
        parts = plans.parts(game, move)
        sides.append(Side(move, _name(game, move), means[move], wins[move] if wins else None, parts, goal))
    names = tuple(capitalised(side.name) for side in sides)
    return Reason(_sentence(game, sides, sides[-1].move == made), names, _figures(sides))


def _contenders(
    game: Game, made: Move | None, means: dict[Move, float], wins: dict[Move, float] | None
) -> list[Move]:
    """Returns the best move, and then the one to weigh it against if there is any other."""
    best, *others = means
    if made in others:
        return [best, made]
    if not others:
        return [best]
    if wins and (worse := [move for move in others if wins[move] < wins[best]]):
        richest = max(means, key=means.__getitem__)
        return [best, richest if richest in worse else worse[0]]
    if means[best] - means[others[0]] < HAIR:
        return [best, others[0]]
    obvious = computer.decide(game, Level.EASY)
    if obvious != best:
        return [best, obvious]
    # The same keep with a die more or less would teach little.
    return [best, next((move for move in others if not _is_like(move, best)), others[0])]


def _is_like(move: Move, best: Move) -> bool:
    return bool(best.keep) and all(face in move.keep for face in best.keep)


def _name(game: Game, move: Move) -> str:
    if move.box is not None:
        return f"{game.gain(move.box)} in {BOX_NAMES[move.box]}"
    if not move.keep:
        return "a fresh roll"
    face, count = move.keep[0], len(move.keep)
    if move.keep.count(face) < count:
        return "-".join(map(str, move.keep))
    return f"a {face}" if count == 1 else f"{goals.NUMBERS[count]} {face}s"


def _does(side: Side, verb: str) -> str:
    """Returns a move as the subject of a verb, as in "two 6s get" and "2-3-4 gets"."""
    keep = side.move.keep
    if len(keep) > 1 and len(set(keep)) == 1:
        return f"{side.name} {_PLURALS.get(verb, verb)}"
    word, *rest = verb.split()
    return " ".join([side.name, word if word in ("is", "cannot") else f"{word}s", *rest])


def _sentence(game: Game, sides: list[Side], was_made: bool) -> str:
    best, other = sides[0], sides[-1]
    if best is other:
        choices = [f"{BOX_NAMES[best.move.box or 0]} is the only box that can take these dice"]
    elif best.win is not None and other.win is not None and (best.win > other.win or was_made):
        choices = _for_the_win(game, best, other, best.win, other.win)
    elif best.expected - other.expected < HAIR:
        choices = _within_a_hair(best, other)
    else:
        choices = _for_points(game, best, other)
    # Each list runs from the fullest wording to the shortest.
    fitting = next((choice for choice in choices if len(choice) < LONGEST), choices[-1])
    return f"{capitalised(fitting)}."


def _plays_for(side: Side, goal: goals.Goal) -> str:
    how_often = "every time" if goal.chance > _SURE else f"{percent(goal.chance)} of the time"
    return f"{_does(side, goal.verb)} {goal.what} {how_often}"


def _within_a_hair(best: Side, other: Side) -> list[str]:
    gap = best.expected - other.expected
    verdict = f"{_does(other, 'is')} {'within a hair' if gap else 'just as good'}"
    if gap >= 0.005:
        verdict += f", {gap:.2f} points behind"
    plain = f"{_does(best, 'is')} best, but {verdict}" if gap else f"{verdict} as {best.name}"
    return [f"{_plays_for(best, best.goal)}, but {verdict}", plain] if best.goal else [plain]


def _for_points(game: Game, best: Side, other: Side) -> list[str]:
    gaps = [ours - theirs for ours, theirs in zip(best.parts, other.parts, strict=True)]
    plain = f"{_does(best, 'beat')} {other.name}: {_trade(gaps)}"
    if best.goal is None:
        return [f"{_box_is_for(game, best, other, gaps)}: {_trade(gaps)}", plain]
    aims = (
        _plays_for(best, best.goal),
        f"{_does(best, 'aim at')} {best.goal.what} ({percent(best.goal.chance)})",
    )
    rivals = [other.name]
    if habits.keeps_a_filled_face(game, other.move, best.move) and len(set(other.move.keep)) == 1:
        rivals.insert(0, f"{other.name}, whose box is filled")
    choices = []
    for rival in rivals:
        choices += [f"{aim}: against {rival}, {_trade(gaps)}" for aim in aims]
        choices.append(f"{_does(best, 'beat')} {rival}: {_trade(gaps)}")
    return choices


def _box_is_for(game: Game, best: Side, other: Side, gaps: list[float]) -> str:
    """Returns what a scoring does better than the other move, by the part that makes the difference."""
    now, bonus, _ = (gap == max(gaps) for gap in gaps)
    box, other_box = best.move.box or 0, other.move.box
    if game.boxes[box] is not None:
        return f"another Yahtzee uses up no box, and beats {other.name}"
    if bonus and game.rules.bonus(game.rules.scored(game.card, box, game.hand.dice).boxes):
        return f"{best.name} earns the bonus, and beats {other.name}"
    if bonus:
        builds = box in LEFT and game.hand.dice.count(box + 1) >= goals.PAR
        return f"{best.name} {'builds' if builds else 'guards'} the bonus better than {other.name}"
    if other_box is None:
        return f"{best.name} beats {'keeping ' if other.move.keep else ''}{other.name}"
    if now or game.boxes[other_box] is not None:
        return f"{best.name} {'pays better than' if now else 'beats'} {other.name}"
    return f"{best.name} saves {BOX_NAMES[other_box]} for a better hand"


def _trade(gaps: list[float]) -> str:
    """Returns what the best move gains and what it gives up. The figures that are said show it ahead."""
    worst, middle, most = sorted(range(len(gaps)), key=gaps.__getitem__)
    margin = sum(gaps)
    is_a_real_loss = gaps[worst] < -max(0.05, margin / 4)
    gains = [most]
    losses = [worst] if is_a_real_loss else []
    # The third part is said only if the other two would give a false idea of the margin.
    if abs(gaps[middle]) > margin / 2:
        (gains if gaps[middle] > 0 else losses).append(middle)
    gain, loss = sum(gaps[part] for part in gains), -sum(gaps[part] for part in losses)
    places = _places_to_show(gain, loss)
    gained = f"{gain:.{places}f} points more {_when(gains)}"
    return f"{gained} for {loss:.{places}f} fewer {_when(losses)}" if losses else gained


def _places_to_show(gain: float, loss: float) -> int:
    """Returns the fewest decimal places that keep the gain above the loss, and the loss above 0."""
    if min(gain - loss, loss or gain) >= 1.5:
        return 0
    return 1 if gain - loss >= HAIR else 2


def _when(parts: list[int]) -> str:
    return " and ".join(_PART_WORDS[part] for part in sorted(parts))


def _for_the_win(game: Game, best: Side, other: Side, win: float, other_win: float) -> list[str]:
    if win == other_win:
        if win in (0, 1):
            return [f"the game is {'won' if win else 'lost'} either way, so {_does(other, 'cost')} nothing"]
        return [f"{_does(other, 'win')} as often as {best.name}: {percent(win, 1)} of the time"]
    chances = two_chances(win, other_win)
    if chances is None and other_win:
        return [f"{_does(best, 'win')} {percent(win, 1)} of the time, and {_does(other, 'is')} within a hair"]
    ours, theirs = chances or (percent(win, 2), "")
    outcome = "for sure" if win == 1 else f"{ours} of the time"
    outcome += f", against {theirs} for {other.name}" if other_win else f", but {_does(other, 'cannot win')}"
    richer = other.expected - best.expected
    caveat = f", at a cost of {richer:.1f} points on average" if richer >= HAIR else ""
    choices = [f"{_race(game)}, {_does(best, 'win')} {outcome}{end}" for end in (caveat, "")]
    if best.goal:
        aim = BOX_NAMES[best.goal.box] if best.goal.box in LEFT else best.goal.what
        choices.insert(0, f"{_race(game)}, playing for {aim}, {_does(best, 'win')} {outcome}{caveat}")
    return choices


def _race(game: Game) -> str:
    margin = endgame.margin(game)
    return f"at {margin}" if margin else "with the scores level"


def _figures(sides: list[Side]) -> tuple[tuple[str, ...], ...]:
    rows = []
    if any(side.goal for side in sides):
        rows.append(("Plays for", *(_goal_figure(side.goal) for side in sides)))
    for part, label in enumerate(_PART_LABELS):
        rows.append((label, *(f"{side.parts[part]:.1f}" for side in sides)))
    rows.append(("Expected final score", *(f"{side.expected:.1f}" for side in sides)))
    if sides[0].win is not None:
        rows.append(("Chance of winning", *(percent(side.win or 0, 2) for side in sides)))
    return tuple(rows)


def _goal_figure(goal: goals.Goal | None) -> str:
    return f"{goal.what}, {percent(goal.chance)}" if goal else "-"
