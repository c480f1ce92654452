"""What every game of Yahtzee has, alone or at a table: its dice, boxes, undo, options and screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from psion_port.apps.shared.adviser import BEST, Lesson
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.saved import UNDO, S
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.yahtzee import commands, save, view, words
from psion_port.apps.yahtzee.scene import Scene
from psion_port.games.game import weigh
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import coach, rules
from psion_port.games.yahtzee.coach import Option
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, PadButton, nothing
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice
from psion_port.ui.sheet import Sheet

_START_NAG = (
    "Many evenings went into this game. If you play it,",
    "be a sport and register! You will gain undo,",
    "and never see this screen again.",
    "Good news from the future: registering is now free.",
)
# A blank card and blank dice.
_NO_GAME = Scene(Game(Hand((0,) * rules.DICE)))
_UNDO_NAG = ("Registering is now free, and takes a moment.", "Your game will wait for you.")


class Yahtzee(GameApp[S, Game, list[Option]]):
    title = "Yahtzee"
    # Whether playing this app makes the table the one to come back to. None leaves that as it is.
    at_table: bool | None = None

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        # The original's file has the options and the registration for all.
        self._ini = shell.saves.open(save.FORMAT)
        self.shareware = Shareware(self, self._ini, "1.01", "The original is by Lieuwe de Vries, 1996")

    def introduce(self, then: Action) -> None:
        self.tumble = None
        self.shareware.show_about(partial(self.shareware.nag, "Yahtzee is shareware", _START_NAG, then))

    def playing_cards(self) -> list[MenuCard]:
        def shown() -> Scene | None:
            return self.scene(self.game) if self.play.game else None

        def for_each(move: Callable[[int], None]) -> Callable[[int], Action]:
            return lambda which: self.by_hand(partial(move, which))

        dice = commands.dice_card(shown, self.by_hand(self._roll), for_each(self._mark))
        return [dice, *commands.box_cards(shown, for_each(self._ask_score))]

    def options_card(self) -> MenuCard:
        options = Command("options", "Options", self._show_options, ("psion-o",))
        return self.special_card([options], self.shareware.show_about, ("psion-a",))

    def undo_command(self) -> Command:
        def button() -> PadButton | None:
            return PadButton("Undo", "global") if self.play.game and self.game.undoable else None

        return Command("undo", "Undo", self._ask_undo, ("psion-u",), button=button)

    def start_game(self, game: Game) -> None:
        super().start_game(game)
        self._tumble()

    def change(self, **changes: Any) -> None:
        played = changes.get("play", self.play).game != self.play.game
        super().change(**changes)
        if played and self.at_table is not None:
            self.shell.change_settings(at_table=self.at_table)

    def advise(self, game: Game) -> Slices[list[Option]]:
        yield from coach.think(game)
        return coach.rank(game)

    def judge(self, game: Game, move: Move) -> Lesson:
        better, cost = weigh(coach.rank(game), move)
        if not cost:
            return Lesson(0, str(better), BEST)
        lines = f"Cost {max(cost, 0.01):.2f} points.", f"Better: {words.describe(better, game)}"
        return Lesson(round(cost, 4), str(better), lines)

    def tell(self, before: Game, move: Move) -> None:
        self.notices.say(*words.after_move(before, move, self.game))
        if not self.game.over:
            self._tumble()
        if move.box is not None and (news := words.another_yahtzee(before, move.box)):
            self.notices.show(news)

    def spell_advice(self, advice: list[Option]) -> str:
        move, expected = advice[0]
        return f"{words.describe(move, self.game)}, expecting {expected:.1f} in the end."

    def situation(self) -> list[str]:
        return words.situation(self.play.game) if self.play.game else []

    def sheets(self) -> list[Sheet]:
        return words.sheets(self.play.game) if self.play.game else []

    def scene(self, game: Game) -> Scene:
        pointers = [] if self.tumble else self._pointers()
        lesson = self.adviser.lesson_lines
        return Scene(game, pointers, self.state.coach, self.adviser.advice or (), lesson, tumble=self.tumble)

    def draw_screen(self, lcd: Lcd) -> None:
        view.draw(lcd, self.scene(self.game) if self.play.game else _NO_GAME)

    def report_game(self) -> Report:
        if (game := self.play.game) is None:
            return None
        return {
            "dice": game.hand.dice,
            "held": game.hand.held,
            "rolls": game.hand.rolls,
            "boxes": dict(zip(rules.BOX_KEYS, game.boxes, strict=True)),
            "hints": [rules.BOX_KEYS[box] for box in game.hints if self._ini.value.hints],
            "hand": sum(game.hand.dice),
            "deviation": rules.deviation(game.boxes),
            "bonus": game.rules.bonus(game.boxes),
            "total": game.total,
            "over": game.over,
            "rules": game.rules.name,
        }

    def report_coach(self) -> Report:
        if not self.adviser.advice:
            return {"move": None, "expected": self.play.game and self.game.total}
        move, expected = self.adviser.advice[0]
        return {"move": str(move), "expected": round(expected, 4)}

    def require_room(self, box: int) -> None:
        """Refuses a scoring that the game's file could not hold."""
        return

    def undo(self) -> None:
        self.change_play(game=self.game.undo(), marks=self.play.marks | {UNDO})
        self.stage.renew()
        self.notices.inform("Scoring undone")
        self.notices.say(*self.situation())

    def _pointers(self) -> list[int]:
        """The hints, and the Yahtzee box when it would take another."""
        game = self.game
        repeat = not game.over and game.rules.is_repeat(game.boxes, game.hand.dice)
        if not self._ini.value.hints:
            return []
        return [*game.hints, rules.YAHTZEE] if repeat else game.hints

    def _tumble(self) -> None:
        if self._ini.value.animation:
            self.start_tumble([not held for held in self.game.hand.held])

    def _mark(self, die: int) -> None:
        self.change_play(game=self.game.mark(die))
        self.notices.say(words.marked(self.game.hand, die))

    def _roll(self) -> None:
        self.make(Move(keep=self.game.hand.kept))

    def _ask_score(self, box: int) -> None:
        gain, score = self.game.gain(box), partial(self.make, Move(box))
        self.require_room(box)
        if gain:
            score()
        else:
            self.ask("This hand scores nothing there", f"Put 0 in {rules.BOX_NAMES[box]}?", score)

    def _ask_undo(self) -> None:
        self.require_seen()
        if self.shareware.owner or self.game.over:
            self.undo()
        else:
            then = self.undo if self.game.undoable else nothing
            self.shareware.nag("Undo is for registered players", _UNDO_NAG, then, otherwise=nothing)

    def _show_options(self) -> None:
        was = self._ini.value
        choices = {
            "hints": Choice("Hints", ("Off", "On"), was.hints),
            "animation": Choice("Animation", ("Off", "On"), was.animation),
        }

        def accept() -> None:
            chosen = {option: bool(choice.index) for option, choice in choices.items()}
            changes = {option: on for option, on in chosen.items() if on != getattr(was, option)}
            self._ini.value = self._ini.value._replace(**changes)  # type: ignore[arg-type]

        self.show(form("options", "Options", list(choices.values()), accept))
