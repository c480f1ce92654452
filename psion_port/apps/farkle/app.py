"""Farkle's commands and dialogs, and the pace of its computer players."""

from collections.abc import Sequence
from functools import partial

from psion_port.apps.farkle import help, results, save, sounds, view
from psion_port.apps.farkle.adviser import Adviser
from psion_port.apps.farkle.boss.screen import BossScreen
from psion_port.apps.farkle.setup import SetUp
from psion_port.apps.shared.icons import icon
from psion_port.apps.shared.shareware import Leave, Shareware
from psion_port.games import seats
from psion_port.games.farkle import computer, rules
from psion_port.games.farkle.game import Game
from psion_port.games.refusal import Refused
from psion_port.games.seats import Level
from psion_port.games.solution import SolutionError
from psion_port.machine.buzzer import Tune
from psion_port.machine.clock import flash_is_on
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.machine.machine import Machine
from psion_port.shell.app import Report
from psion_port.ui import message
from psion_port.ui.commands import Card, Command
from psion_port.ui.dialog import Action, form, nothing, question
from psion_port.ui.dice import Tumble
from psion_port.ui.fields import Choice
from psion_port.ui.help import Topic

_COMPUTER_NAG = (
    "Registering is now free, and takes a moment.",
    "The names that you typed will wait for you.",
)
# How long a throw, and the end of a turn, stay up before a computer moves.
_THROW_SECONDS, _TURN_SECONDS = 1.1, 2.2


class Farkle(Shareware[save.Saved]):
    title = "Farkle"

    def __init__(self, machine: Machine, leave: Leave) -> None:
        super().__init__(machine, save.FORMAT, leave)
        if self.state.game and self.state.game.winner is not None:
            self.state = self.state._replace(game=None)
        # The game as SUBTRACT has it so far, and the game that is shown while the dice tumble.
        self._draft: Game | None = None
        self._before_throw: Game | None = None
        self._adviser = Adviser(None)
        self._computer_due = 0.0
        self._busy_shown = False
        self._after_introduction: Action = self.come_forward
        self.show_about(lambda: self._after_introduction())

    @property
    def game(self) -> Game:
        if self.state.game is None:
            raise Refused("No game is set up")
        return self.state.game

    @property
    def beeps(self) -> bool:
        return self.state.sound

    def preset(self, names: Sequence[str] | None, limit: int | None, level: str | None) -> None:
        """Applies the command line. Names or a limit start a game without the set-up dialogs."""
        if level is not None:
            self.state = self.state._replace(level=Level[level.upper()])
        if names is None and limit is None:
            return
        names = [seats.seat_name(name, seat) for seat, name in enumerate(names or self.state.names)]
        limit = limit or self.state.limit
        start = partial(self._start_game, names, limit)
        if self.state.owner or not any(map(seats.is_computer, names)):
            start()
        else:
            self._after_introduction = partial(
                self._check_computer, start, partial(self._set_up, names, limit)
            )

    def declare_cards(self) -> Sequence[Card]:
        game = [
            Command("New game", self._ask_new_game, ("psion-n",)),
            Command("Scores", lambda: self.show(results.Scores(self.game)), ("tab",)),
            Command("Race chart", lambda: self.show(results.race(self.game)), ("psion-v",)),
            self.coach_command()._replace(rule_above=True),
            Command("Computer level", self._show_level, ("psion-l",)),
            Command(
                "Boss screen", lambda: self.show(BossScreen(self.machine.clock)), ("b",), rule_above=True
            ),
            Command("Quit", self._ask_quit, ("esc",)),
        ]
        turn = [
            Command("Roll", partial(self._by_hand, self._roll_or_finish), ("enter", "r")),
            Command("Subtract", partial(self._by_hand, self._open_subtract), ("s",)),
            Command("Pass", partial(self._by_hand, self._pass), ("p",)),
        ]
        picks = [partial(self._by_hand, partial(self._pick, place)) for place in range(rules.DICE)]
        dice = [
            Command(f"Pick die {die}", pick, (str(die),), "Pick a die") for die, pick in enumerate(picks, 1)
        ]
        special = self.special_card(
            [Command("Sound on/off", self._switch_sound, ("psion-s",))], ("f1", "psion-a")
        )
        return [Card("Game", game), Card("Turn", turn), Card("Dice", dice), special]

    def help_topics(self) -> list[Topic]:
        return help.topics()

    def show_about(self, then: Action = nothing) -> None:
        credit = "The original is by Richard McMillan, MightySoft, 1991"
        self.show_credits("2.0", credit, icon("farkle"), then, offer_registration=True)

    def come_forward(self) -> None:
        self._hold_computer()
        if self.state.game is None and (self.top is None or self.top.closed):
            self._set_up()

    def press_on_screen(self, key: Key, command: Command | None) -> None:
        if self._draft and key.chord == "esc":
            self._draft = None
        elif command:
            command.run()
        elif self._computer_to_move:
            self._computer_move()

    def advance(self) -> bool:
        changed, now = super().advance() | self._think(), self.machine.clock.now
        if self.top or self.tumble:
            self._hold_computer()
        elif self._computer_to_move and now >= self._computer_due and not self._adviser.thinking:
            self.act(self._computer_move)
            changed = True
        shown = self._shown_game
        busy = bool(shown and shown.winner is None and shown.player.computer) and not self.top
        was, self._busy_shown = self._busy_shown, busy and flash_is_on(now)
        return changed or was != self._busy_shown

    def settle(self) -> None:
        while self._computer_to_move and not self.top:
            self._computer_move()
            self.interrupt()
        self._busy_shown = False
        self.consult_coach()
        self._think(to_the_end=True)

    def end_tumble(self) -> None:
        super().end_tumble()
        self._play_tune(sounds.after_throw(self.game))

    def consult_coach(self) -> None:
        game = self.state.game
        wanted = self.state.coach or (self._computer_to_move and self.state.level == Level.PERFECT)
        subject = game if wanted and game and game.winner is None else None
        if subject != self._adviser.game:
            self._adviser = Adviser(subject)
            self._think()

    def draw_screen(self, lcd: Lcd) -> None:
        game = self._shown_game
        advice = (
            self._adviser.advice
            if self.state.coach and not self.tumble and not self._computer_to_move
            else None
        )
        view.draw(
            lcd, view.Scene(game, bool(self.state.owner), self._draft, self.state.coach, advice, self.tumble)
        )
        lcd.on_click(view.QUIT, self._ask_quit)
        if self._busy_shown:
            message.draw_busy(lcd, "Playing: Space hurries it")

    def report_game(self) -> Report:
        game = self.state.game
        if game is None:
            return None
        return {
            "players": [
                {"name": player.name, "score": score}
                for player, score in zip(game.players, game.scores, strict=True)
            ],
            "current": game.current,
            "dice": game.dice,
            "kept": (self._draft or game).kept,
            "turn": game.at_stake,
            "left": game.left,
            "winner": game.winner,
            "limit": game.limit,
        }

    def report_coach(self) -> Report:
        if not self.state.coach:
            return None
        if self._adviser.advice is None:
            return {"keep": [], "move": None, "risk": None, "win": None}
        (move, keep), risk, win = self._adviser.advice
        return {
            "keep": keep,
            "move": move,
            "risk": round(risk, 6),
            "win": None if win is None else round(win, 6),
        }

    @property
    def _computer_to_move(self) -> bool:
        game = self.state.game
        return game is not None and game.winner is None and game.player.computer

    @property
    def _shown_game(self) -> Game | None:
        return self._before_throw if self.tumble else self.state.game

    def _think(self, to_the_end: bool = False) -> bool:
        try:
            return self._adviser.think(to_the_end)
        except SolutionError as error:
            if self.state.coach:
                self.lose_coach(error)
                self._adviser = Adviser(None)
            return True

    def _play(self, game: Game) -> None:
        self.state, self._draft = self.state._replace(game=game), None
        self._hold_computer()

    def _hold_computer(self) -> None:
        game = self.state.game
        turn_ended = game and game.dice and not game.thrown
        self._computer_due = self.machine.clock.now + (_TURN_SECONDS if turn_ended else _THROW_SECONDS)

    def _play_tune(self, tune: Tune) -> None:
        if self.state.sound:
            self.machine.beep(tune)

    def _by_hand(self, move: Action) -> None:
        """A player's key never moves for a computer. It only hurries it."""
        (self._computer_move if self._computer_to_move else move)()

    def _computer_move(self) -> None:
        try:
            move, keep = computer.decide(self.game, self.state.level)
        except SolutionError as error:
            self.machine.notices.warn(f"{error}: COMPUTER plays at Good")
            move, keep = computer.decide(self.game, Level.GOOD)
        if self.game.thrown and keep != self.game.kept_faces:
            self._play(self.game.keep(self.game.places_of(keep)))
        elif move == "pass":
            self._pass()
        else:
            self._roll_or_finish()

    def _roll_or_finish(self) -> None:
        if self._draft:
            self._play(self._draft)
            return
        self._before_throw = self.game
        self._play(self.game.roll(self.machine.cup.throw))
        self.tumble = Tumble([True] * len(self.game.dice), self.machine.clock.now)
        self._play_tune(sounds.RATTLE)

    def _open_subtract(self) -> None:
        self.game.require_throw()
        self._draft = self._draft or self.game

    def _pick(self, place: int) -> None:
        if self._draft is None:
            self.game.require_throw()
            raise Refused("Press S first, to subtract")
        self._draft = self._draft.pick(place)

    def _pass(self) -> None:
        if self._draft:
            raise Refused("Press Enter first, to finish subtracting")
        self._play(self.game.bank())
        self._play_tune(sounds.after_bank(self.game))
        if self.game.winner is not None:
            self.show(results.race(self.game))

    def _ask_quit(self) -> None:
        self.show(question("Quit Farkle?", "A game in progress will be kept.", partial(self.leave, True)))

    def _ask_new_game(self) -> None:
        game = self.state.game
        if game and game.dice and game.winner is None:
            self.show(question("New game", "Abandon the game in progress?", self._set_up))
        else:
            self._set_up()

    def _set_up(self, names: Sequence[str] = (), limit: int = 0) -> None:
        cancel = nothing if self.state.game else partial(self.leave, True)
        names, limit = names or self.state.names, limit or self.state.limit
        SetUp(names, limit, self.show, self._check_computer, self._start_game, cancel).ask_count()

    def _check_computer(self, allowed: Action, declined: Action) -> None:
        self.nag("COMPUTER is for registered players", _COMPUTER_NAG, allowed, declined)

    def _start_game(self, names: Sequence[str], limit: int) -> None:
        self.state = self.state._replace(names=tuple(names), limit=limit)
        self._play(Game.start(seats.seat(names), limit))

    def _show_level(self) -> None:
        level = Choice("Level", [each.name.capitalize() for each in Level], self.state.level)

        def accept() -> None:
            self.state = self.state._replace(level=Level(level.index))

        self.show(form("level", "How well COMPUTER plays", [level], accept))

    def _switch_sound(self) -> None:
        self.state = self.state._replace(sound=not self.state.sound)
        self.machine.buzzer.hush()
        self.machine.notices.inform("Sound on" if self.state.sound else "Sound off")


launch = Farkle
