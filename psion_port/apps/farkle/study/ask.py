"""Ask the coach, for Farkle."""

import re
from dataclasses import replace

from psion_port.apps.shared.seating import limit_for
from psion_port.apps.study.ask import Ask, number
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import fixed_button
from psion_port.games import Refused
from psion_port.games.farkle import rules, study
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.rules import Rules
from psion_port.machine.dice import Dice, blanks
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice, DigitField, TextField
from psion_port.ui.hints import hint_for

_SCORES = Command("scores", "Set the scores", chords=("tab",), button=fixed_button("Scores", "action"))
_NEW_TURN = Command("new-turn", "New turn", chords=("n",), button=fixed_button("New turn", "action"))
# A comma parts two scores, unless it stands where that of 1,500 or 10,000 does.
_SCORE = re.compile(r"(?:[1-9]|1[0-9]),[0-9]{3}(?![0-9])|[^,;\s]+")


class _Scores(TextField):
    """Digits are narrow, so eight scores fit where a name's room would not."""

    def __init__(self, prompt: str, scores: tuple[int, ...]) -> None:
        super().__init__(prompt, " ".join(map(str, scores)), 40, id="rivals")
        self.value_width = 7 * 40 + 2


class FarkleAsk(Ask[Game, Move, Rules]):
    most_dice = rules.DICE
    hints = (hint_for(_SCORES, "Scores, limit and points set aside"),)

    def __init__(self, desk: Desk[Game, Move, Rules]) -> None:
        super().__init__(desk, _waiting(desk.rules, max(desk.rules.limits), (0, 0)))
        # Once the points set aside have been typed in, the throw is of as many dice as are typed.
        self._any_number = False

    def sketch(self) -> Game:
        game = self._thrown
        if not game.farkled:
            return game
        # The screen stays with the one who is asking, where the rules would turn to the next player.
        return replace(game, to_move=0, round=0, sheet=(), carried=game.carried if self._may_go_on else 0)

    def position(self) -> Game:
        game = self._thrown
        if not self.typed:
            raise Refused("Type the dice of the throw")
        if game.wanted:
            otherwise = "" if game.carried else ", or give the points set aside"
            raise Refused(f"Type {game.wanted} more{otherwise}")
        if game.farkled and self._may_go_on:
            raise Refused("So far that is a farkle. Type any more dice, or end the turn with Enter")
        if game.farkled:
            lost = f", which loses {game.carried:,}" if game.carried else ""
            raise Refused(f"That is a farkle{lost}. Type the dice of your next turn")
        return study.position(game.rules, game.limit, game.scores, game.carried, game.dice)

    def type_another_throw(self, faces: Dice) -> None:
        if self._thrown.farkled:
            self.wait_after(self._thrown)
        elif len(faces) > self.waiting.wanted:
            self.waiting, self._any_number = _throwing(self.waiting, rules.DICE), True
        self.typed = faces

    def go_on(self) -> None:
        if self._thrown.farkled:
            self.wait_after(self._thrown)
        else:
            super().go_on()

    def wait_after(self, played: Game) -> None:
        self.typed, self._any_number = (), False
        if played.wanted:
            self.waiting = played
            return
        scores = played.scores
        if played.over or played.last_round:
            ending = "reaches the limit" if scores[0] >= played.limit else "was your last turn"
            self.desk.notices.inform(f"That {ending}, with {scores[0]:,}")
            scores = (0,) * len(scores)
        self.waiting = replace(_waiting(played.rules, played.limit, (0,) * len(scores)), scores=scores)

    def table_cards(self) -> list[MenuCard]:
        return [MenuCard("Table", [_SCORES.doing(self._ask_scores), _NEW_TURN.doing(self._new_turn)])]

    @property
    def _thrown(self) -> Game:
        """Returns the game as the rules in force leave it, after the faces that have been typed."""
        rule_set = self.desk.rules
        game = replace(self.waiting, rules=rule_set, limit=limit_for(self.waiting.limit, rule_set.limits))
        if self._any_number and self.typed:
            game = _throwing(game, len(self.typed))
        return game.with_typed(self.typed)

    @property
    def _may_go_on(self) -> bool:
        return self._any_number and len(self.typed) < rules.DICE

    def _new_turn(self) -> None:
        self.waiting = _throwing(replace(self.waiting, carried=0), rules.DICE)
        self.typed, self._any_number = (), False
        self.desk.changed()

    def _ask_scores(self) -> None:
        game, limits = self.sketch(), self.desk.rules.limits
        carried = DigitField("Set aside", str(game.carried), 5, id="set-aside")
        own = DigitField("Your score", str(game.scores[0]), 5, id="your-score")
        rivals = _Scores("Rivals, in order", game.scores[1:])
        limit = Choice(
            "Points to win", [f"{each:,}" for each in limits], limits.index(game.limit), id="limit"
        )

        def accept() -> None:
            scores = tuple(number(text, "A score") for text in (own.value, *_SCORE.findall(rivals.value)))
            points = number(carried.value, "What is set aside")
            waiting = _waiting(game.rules, limits[limit.index], scores, points)
            if game.farkled and not self._may_go_on:
                self.typed = ()
            if points == self.waiting.carried:
                self.waiting = _throwing(waiting, self.waiting.wanted)
            else:
                self.waiting, self._any_number = waiting, points > 0
            self.desk.refresh()

        self.desk.stage.show(form("table", "The table", [carried, own, rivals, limit], accept))


def _waiting(rule_set: Rules, limit: int, scores: tuple[int, ...], carried: int = 0) -> Game:
    """Returns a game that waits for six dice, or refuses a table that no game could have."""
    return _throwing(study.position(rule_set, limit, scores, carried, (1,) * rules.DICE), rules.DICE)


def _throwing(game: Game, count: int) -> Game:
    return replace(game, dice=blanks(count), kept=(False,) * count)
