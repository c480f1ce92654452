"""Ask the coach, for Farkle."""

from psion_port.apps.shared.seating import limit_for
from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import fixed_button
from psion_port.games import Refused, seats
from psion_port.games.farkle import rules
from psion_port.games.farkle import study as positions
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import Rules
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice, DigitField, TextField
from psion_port.ui.hints import Hint


class _Scores(TextField):
    """Digits are narrow, so eight scores fit where a name's room would not."""

    def __init__(self, prompt: str, scores: tuple[int, ...]) -> None:
        super().__init__(prompt, " ".join(map(str, scores)), 40)
        self._value_width = 7 * 40 + 2


class FarkleAsk(Ask[Game, Move, Rules]):
    most_dice = rules.DICE
    hints = (Hint("Tab Scores, limit and points set aside", "tab", "Scores, limit and points set aside"),)

    def __init__(self, desk: Desk[Game, Move, Rules]) -> None:
        super().__init__(desk)
        self._scores: tuple[int, ...] = (0, 0)
        self._chosen_limit, self._carried = rules.LIMITS[-1], 0

    @property
    def _limit(self) -> int:
        return limit_for(self._chosen_limit, self.desk.rules.limits)

    def position(self) -> Game:
        if not self.dice:
            raise Refused("Type the dice of the throw")
        if len(self.dice) < rules.DICE and not self._carried:
            raise Refused(f"Type {rules.DICE - len(self.dice)} more, or give the points set aside")
        return positions.position(self.desk.rules, self._limit, self._scores, self._carried, self.dice)

    def sketch(self) -> Game:
        players = seats.unnamed_players(len(self._scores))
        kept = (False,) * len(self.dice)
        return Game(
            players, self._limit, self._scores, 0, self.dice, kept, self._carried, rules=self.desk.rules
        )

    def follow(self, game: Game, move: Move) -> None:
        self.dice, self._carried = (), self.subject.with_dice_of(game, move).at_stake
        if move.action == Verb.PASS:
            self._scores, self._carried = (game.score + self._carried, *self._scores[1:]), 0
        if self._scores[0] >= self._limit:
            self.desk.notices.inform(f"That reaches the limit, with {self._scores[0]:,}")
            self._scores = (0,) * len(self._scores)

    def table_cards(self) -> list[MenuCard]:
        commands = [
            Command("scores", "Scores", self._ask_scores, ("tab",), button=fixed_button("Scores", "action")),
            Command(
                "new-turn", "New turn", self._new_turn, ("n",), button=fixed_button("New turn", "action")
            ),
        ]
        return [MenuCard("Table", commands)]

    def _new_turn(self) -> None:
        self.dice, self._carried = (), 0
        self.desk.changed()

    def _ask_scores(self) -> None:
        carried = DigitField("Set aside", str(self._carried), 5)
        own = DigitField("Your score", str(self._scores[0]), 5)
        rivals = _Scores("Rivals, in order", self._scores[1:])
        limits = self.desk.rules.limits
        limit = Choice("Points to win", [f"{each:,}" for each in limits], limits.index(self._limit))

        def accept() -> None:
            scores = tuple(number(text, "A score") for text in (own.value, *rivals.value.split()))
            points, goal = number(carried.value, "What is set aside"), limits[limit.index]
            # Any scoring throw will do to check the rest.
            positions.position(self.desk.rules, goal, scores, points, (1,) * rules.DICE)
            self._scores, self._carried, self._chosen_limit = scores, points, goal
            self.desk.refresh()

        self.desk.stage.show(form("table", "The table", [carried, own, rivals, limit], accept))
