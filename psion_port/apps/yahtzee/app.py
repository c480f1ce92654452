"""Yahtzee's commands and dialogs."""

from collections.abc import Sequence
from functools import partial

from psion_port.apps.shared.icons import icon
from psion_port.apps.shared.shareware import Leave, Shareware
from psion_port.apps.yahtzee import help, results, save, view
from psion_port.apps.yahtzee.review import Review
from psion_port.games.refusal import Refused
from psion_port.games.solution import SolutionError
from psion_port.games.yahtzee import coach, rules
from psion_port.games.yahtzee.game import Game
from psion_port.machine.charset import fit_name
from psion_port.machine.lcd import Lcd
from psion_port.machine.machine import Machine
from psion_port.shell.app import Report
from psion_port.ui.commands import Card, Command
from psion_port.ui.dialog import Action, Button, Dialog, form, nothing, notice, question
from psion_port.ui.dice import Tumble
from psion_port.ui.fields import Choice, Entry
from psion_port.ui.help import Topic
from psion_port.ui.rows import Rule, Text

_START_NAG = (
    "Many evenings went into this game. If you play it,",
    "be a sport and register! You will gain undo,",
    "and never see this screen again.",
    "Good news from the future: registering is now free.",
)
_END_NAG = ("A high score, and still not registered?", "Go on, it is free now and takes a moment.")
_UNDO_NAG = ("Registering is now free, and takes a moment.", "Your game will wait for you.")


class Yahtzee(Shareware[save.Saved]):
    title = "Yahtzee"

    def __init__(self, machine: Machine, leave: Leave) -> None:
        super().__init__(machine, save.FORMAT, leave)
        self._advice: list[coach.Option] = []
        if self.state.game is None or (self.game.over and not self.state.unnamed):
            self._start_game()
        self.tumble = None
        after = self._ask_name if self.state.unnamed else nothing
        self.show_about(partial(self.nag, "Yahtzee is shareware", _START_NAG, after))

    @property
    def game(self) -> Game:
        assert self.state.game is not None
        return self.state.game

    @property
    def beeps(self) -> bool:
        return False

    def declare_cards(self) -> Sequence[Card]:
        game = [
            Command("New game", self._ask_new_game, ("psion-n",)),
            Command("Undo", self._ask_undo, ("psion-u",)),
            Command("High scores", self._show_scores, ("psion-h",)),
            self.coach_command()._replace(rule_above=True),
            Command("Review game", self._show_review, ("psion-v",)),
        ]
        dice = [Command("Roll", self._roll, ("enter",))] + [
            Command(
                f"Keep die {die + 1}",
                partial(self._mark, die),
                (str(die + 1),),
                "Keep or free a die",
                die == 0,
            )
            for die in range(rules.DICE)
        ]
        boxes = [
            Command(name, partial(self._ask_score, box), (key,), "Score in a box")
            for box, (name, key) in enumerate(zip(rules.BOX_NAMES, rules.BOX_KEYS, strict=True))
        ]
        return [
            Card("Game", game),
            Card("Dice", dice),
            Card("Left", boxes[: len(rules.LEFT)]),
            Card("Right", boxes[len(rules.LEFT) :]),
            self.special_card([Command("Options", self._show_options, ("psion-o",))], ("psion-a",)),
        ]

    def help_topics(self) -> list[Topic]:
        return help.topics()

    def show_about(self, then: Action = nothing) -> None:
        self.show_credits("1.01", "The original is by Lieuwe de Vries, 1996", icon("yahtzee"), then)

    def consult_coach(self) -> None:
        self._advice = []
        if self.state.coach and not self.game.over:
            try:
                self._advice = coach.rank(self.game)
                self.state = self.state._replace(coached=True)
            except SolutionError as error:
                self.lose_coach(error)

    def draw_screen(self, lcd: Lcd) -> None:
        settled = self.tumble is None
        advice = (self._advice if settled else []) if self.state.coach else None
        view.draw(lcd, view.Scene(self.game, self._hints() if settled else [], advice, self.tumble))

    def report_game(self) -> Report:
        hand, boxes = self.game.hand, self.game.boxes
        return {
            "dice": hand.dice,
            "held": hand.held,
            "rolls": hand.rolls,
            "boxes": dict(zip(rules.BOX_KEYS, boxes, strict=True)),
            "hints": [rules.BOX_KEYS[box] for box in self._hints()],
            "hand": sum(hand.dice),
            "deviation": rules.deviation(boxes),
            "bonus": self.game.rules.bonus(boxes),
            "total": self.game.total,
            "over": self.game.over,
        }

    def report_coach(self) -> Report:
        if not self.state.coach:
            return None
        if self.game.over:
            return {"move": None, "expected": self.game.total}
        move, expected = self._advice[0]
        return {"move": str(move), "expected": round(expected, 4)}

    def _hints(self) -> list[int]:
        return self.game.hints if self.state.hints else []

    def _play(self, game: Game, review: Review, thrown: bool) -> None:
        self.state = self.state._replace(game=game, review=review)
        if thrown and self.state.animation:
            self.tumble = Tumble([not held for held in game.hand.held], self.machine.clock.now)

    def _start_game(self) -> None:
        self.state = self.state._replace(coached=False)
        self._play(Game.start(self.machine.cup.throw), Review(), thrown=True)

    def _mark(self, die: int) -> None:
        self._play(self.game.mark(die), self.state.review, thrown=False)

    def _roll(self) -> None:
        self._play(
            self.game.roll(self.machine.cup.throw), self.state.review.after_roll(self.game), thrown=True
        )

    def _ask_score(self, box: int) -> None:
        gain = self.game.gain(box)
        if self.game.boxes[box] == save.MOST_YAHTZEES * self.game.rules.yahtzee:
            raise Refused("The Yahtzee box can hold no more")
        if gain:
            self._score(box)
        else:
            line = f"Put 0 in {rules.BOX_NAMES[box]}?"
            self.show(question("This hand scores nothing there", line, partial(self._score, box)))

    def _score(self, box: int) -> None:
        before, after = self.game, self.game.score(box, self.machine.cup.throw)
        self._play(after, self.state.review.after_scoring(before, box), thrown=not after.over)
        if after.over:
            self._end_game()
        elif after.filled == before.filled:
            self.machine.notices.inform("Another Yahtzee! 50 more, and an extra turn")

    def _end_game(self) -> None:
        self.refresh()
        total = self.game.total
        if save.is_high(self.state.scores, total):
            # It enters the table at once, so that it is safe whatever becomes of the dialogs.
            scores = save.ranked(
                (*self.state.scores, save.HighScore(save.NO_NAME, total, self.state.coached))
            )
            self.state = self.state._replace(scores=scores, unnamed=True)
            self.nag("Well played!", _END_NAG, self._ask_name)
        else:
            self.show(notice("over", "Game over", f"You scored {total} points"))

    def _ask_name(self) -> None:
        total = self.game.total
        entry = Entry("Your name", fit_name(self.state.owner, save.NAME_LENGTH), save.NAME_LENGTH)

        def record(name: str) -> None:
            self.refresh()
            scores, unnamed = list(self.state.scores), save.HighScore(save.NO_NAME, total, self.state.coached)
            # Another window may have resumed this game and named the score already.
            if name and unnamed in scores:
                scores[scores.index(unnamed)] = unnamed._replace(name=name)
            self.state = self.state._replace(scores=tuple(scores), unnamed=False)
            self.show(results.high_scores(self.state.scores))

        buttons = [
            Button("esc", "No name", partial(record, "")),
            Button("enter", "Confirm", lambda: record(entry.value)),
        ]
        self.show(
            Dialog("name", "A high score!", [Text(f"You scored {total} points"), Rule(), entry], buttons)
        )

    def _ask_new_game(self) -> None:
        if self.game.filled and not self.game.over:
            self.show(question("New game", "Abandon the game in progress?", self._start_game))
        else:
            self._start_game()

    def _ask_undo(self) -> None:
        self.nag("Undo is for registered players", _UNDO_NAG, self._undo, otherwise=nothing)

    def _undo(self) -> None:
        restored = self.game.undo()
        self._play(restored, self.state.review.after_undo(restored), thrown=False)
        self.machine.notices.inform("Scoring undone")

    def _show_options(self) -> None:
        hints = Choice("Hints", ("Off", "On"), self.state.hints)
        animation = Choice("Animation", ("Off", "On"), self.state.animation)

        def accept() -> None:
            self.state = self.state._replace(hints=bool(hints.index), animation=bool(animation.index))

        self.show(form("options", "Options", [hints, animation], accept))

    def _show_scores(self) -> None:
        self.refresh()
        self.show(results.high_scores(self.state.scores))

    def _show_review(self) -> None:
        if not self.game.over:
            raise Refused("The review comes when the game is over")
        if not self.state.review.complete:
            raise Refused("No review: the coach's data could not be read")
        try:
            self.show(results.game_review(self.state.review, self.game.boxes))
        except SolutionError as error:
            raise Refused(str(error)) from error


launch = Yahtzee
