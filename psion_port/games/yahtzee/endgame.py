"""The exact chance of winning in a table's last turns, when every player plays for the win.

A tie of n players counts as 1/n of a win. A repeat Yahtzee's extra turn is reckoned as if it came at once.
"""

from functools import lru_cache
from operator import mul

from psion_port.games import sheet
from psion_port.games.slices import Slices, remembered
from psion_port.games.yahtzee import states, turn
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.prospects import Endings, Prospect, prospect_of
from psion_port.games.yahtzee.rules import Card, Rules

# The endgame begins when two players have this many open boxes between them.
_OPEN_BOXES_OF_TWO = 4
# Chances that agree to this many places are equal, whatever order their sums were done in.
PLACES = 11
# What has been worked out is kept for the turns that follow, until there is this much of it.
_MOST_KEPT = 20_000


def has_begun(game: Game) -> bool:
    open_boxes = [card.boxes.count(None) for card in _cards_in_order(game)]
    # The working takes the players to go in turn, which one who is catching up does not.
    if game.over or len(open_boxes) == 1 or game.someone_is_behind:
        return False
    return sum(open_boxes) <= _OPEN_BOXES_OF_TWO if len(open_boxes) == 2 else max(open_boxes) == 1


def margin(game: Game) -> str:
    """Returns how the player to move stands against the best rival, as in "28 behind", or "" if level."""
    lead = game.total - max(map(game.rules.total, _cards_in_order(game)[1:]), default=game.total)
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else ""


def forget() -> None:
    """Drops what has been kept from one turn for the next."""
    _memory.cache_clear()


def turn_for_the_win(game: Game, points: turn.HandPoints) -> Slices[turn.Turn]:
    """Returns the current turn, with each move worth its chance of winning. The endgame must have begun."""
    return _turn(game.rules, _cards_in_order(game), points)


def _cards_in_order(game: Game) -> tuple[Card, ...]:
    """Returns the card of the player to move, and then those of the rivals who have not left."""
    rivals = (seat for _, seat in sheet.seats_after(game, game.current) if seat != game.current)
    return game.card, *(game.cards[seat] for seat in rivals)


@remembered(4)
def _turn(rules: Rules, cards: tuple[Card, ...], points: turn.HandPoints) -> Slices[turn.Turn]:
    """Works out the turn of the first card. The others follow in their order of play."""
    memory = _memory(rules)
    memory.trim()
    prospects = []
    for card in cards:
        prospects.append(
            (yield from prospect_of(rules, states.state_of(rules, card.boxes), memory.prospects))
        )
    totals = [rules.total(card) for card in cards]
    if len(cards) == 2:
        worths = yield from memory.duel.worths(prospects[0], prospects[1], totals[0] - totals[1])
    else:
        worths = yield from _LastRound(prospects, totals).opening_worths()
    assert prospects[0].endings
    by_ending: dict[tuple[int, int, int], float] = dict(zip(prospects[0].endings.all, worths, strict=True))

    def worth(box: int, points: int, extra: int) -> float:
        # A forced joker can leave a box with no way to its plain points.
        return by_ending.get((box, points, extra), 0.0)

    return (yield from turn.work_out(rules, cards[0].boxes, worth, points))


def _shape(worths: list[float], low: float, high: float) -> tuple[float, ...]:
    """Returns the worths stretched to run from 0 to 1. Turns of the same shape are played alike."""
    span = high - low
    return tuple([(worth - low) / span for worth in worths])


class _Duel:
    """A duel is the endgame of two players, in which what one does not win the other does."""

    def __init__(self) -> None:
        self.known: dict[tuple[Prospect, Prospect, int], float] = {}
        self._by_shape: dict[tuple[Endings, tuple[float, ...]], float] = {}

    def worths(self, mover: Prospect, rival: Prospect, lead: int) -> Slices[list[float]]:
        """Returns the mover's chance after each ending of this turn."""
        worths = []
        for gain, after in mover.steps:
            ahead = lead + gain
            if ahead > rival.most or -ahead > after.most:
                worths.append(float(ahead > 0))
                continue
            moves_again = after is mover or not rival.endings
            position = (after, rival, ahead) if moves_again else (rival, after, -ahead)
            chance = self.known.get(position)
            if chance is None:
                chance = self.known[position] = yield from self._chance(*position)
            worths.append(chance if moves_again else 1 - chance)
        return worths

    def _chance(self, mover: Prospect, rival: Prospect, lead: int) -> Slices[float]:
        """Returns the mover's chance before the first roll of a turn, in a game that is not yet decided."""
        if not mover.endings:
            return 0.5
        worths = yield from self.worths(mover, rival, lead)
        low, high = min(worths), max(worths)
        if low == high:
            return low
        shape = _shape(worths, low, high)
        value = self._by_shape.get((mover.endings, shape))
        if value is None:
            value = self._by_shape[mover.endings, shape] = mover.endings.value(list(shape))
        yield
        return low + (high - low) * value


class _LastRound:
    """In this endgame three or more players have one turn each at most. The first of them is to move."""

    def __init__(self, prospects: list[Prospect], totals: list[int]) -> None:
        seats = list(zip(prospects, totals, strict=True))
        self._players = [(prospect, total) for prospect, total in seats if prospect.endings]
        self._finished = [total for prospect, total in seats if not prospect.endings]
        self._beyond_reach = max(total + prospect.most_without_repeats for prospect, total in seats)
        self._known: dict[tuple[int, int, int, int], tuple[float, float]] = {}
        self._by_shape: dict[tuple[Endings, tuple[float, ...]], list[float]] = {}

    def opening_worths(self) -> Slices[list[float]]:
        """Returns the mover's chance after each ending of this turn."""
        top = max(self._finished, default=-1)
        own, _ = yield from self._worths(0, self._players[0][1], top, self._finished.count(top))
        return own

    def _worths(
        self, player: int, total: int, top: int, tied: int
    ) -> Slices[tuple[list[float], list[float]]]:
        """Returns, after each ending, the player's chance and that of each of the `tied` on `top`."""
        prospect, own, leaders = self._players[player][0], [], []
        for gain, after in prospect.steps:
            final = total + gain
            if after is prospect:
                chances = yield from self._chances(player, final, top, tied)
            elif final < top:
                # Only the leaders' part is of use, and the opening turn has no use for that.
                chances = 0.0, (yield from self._holding(player + 1, top, tied)) if player else 0.0
            else:
                share = yield from self._holding(player + 1, final, tied + 1 if final == top else 1)
                chances = share, share if final == top else 0.0
            own.append(chances[0])
            leaders.append(chances[1])
        return own, leaders

    def _holding(self, player: int, top: int, tied: int) -> Slices[float]:
        """Returns the chance of each of the `tied` who finished on `top`, with this player next to move."""
        if player == len(self._players):
            return 1 / tied
        total = self._players[player][1]
        if total > top:
            return 0.0
        if tied > 1 and top > self._beyond_reach:
            # It takes three repeat Yahtzees, and three equal scores, for this short cut to matter.
            return (yield from self._holding(player, top, 1)) / tied
        chances = self._known.get((player, total, top, tied))
        return (chances or (yield from self._chances(player, total, top, tied)))[1]

    def _chances(self, player: int, total: int, top: int, tied: int) -> Slices[tuple[float, float]]:
        """Returns the player's chance before the first roll, and that of one who finished on `top`."""
        prospect, start = self._players[player]
        if total > top:
            top, tied = -1, 0
            if all(total > other + later.most for later, other in self._players[player + 1 :]):
                return 1.0, 0.0
        position = player, total, top, tied
        if position not in self._known:
            if start + prospect.most < top:
                self._known[position] = 0.0, (yield from self._holding(player + 1, top, tied))
            else:
                own, leaders = yield from self._worths(*position)
                chances = self._ending_chances(prospect, own)
                self._known[position] = sum(map(mul, chances, own)), sum(map(mul, chances, leaders))
                yield
        return self._known[position]

    def _ending_chances(self, prospect: Prospect, worths: list[float]) -> list[float]:
        assert prospect.endings
        low, high = min(worths), max(worths)
        shape = _shape(worths, low, high if high > low else low + 1)
        if (prospect.endings, shape) not in self._by_shape:
            self._by_shape[prospect.endings, shape] = prospect.endings.chances(list(shape))
        return self._by_shape[prospect.endings, shape]


class _Memory:
    def __init__(self) -> None:
        self.prospects: dict[states.State, Prospect] = {}
        self.duel = _Duel()

    def trim(self) -> None:
        if len(self.duel.known) + len(self.prospects) > _MOST_KEPT:
            self.prospects, self.duel = {}, _Duel()


@lru_cache(1)
def _memory(rules: Rules) -> _Memory:
    return _Memory()
