"""The base of a game for several: its seats, its rules, rematches and COMPUTER."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Protocol, TypeVar

from psion_port.apps.shared import race, recording
from psion_port.apps.shared.adviser import Advice
from psion_port.apps.shared.computer import TURN_SECONDS, Computer, Mind
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.saved import G, Saved
from psion_port.apps.shared.seating import RULE_NAMES, Seating, SetUp, level_choice, rules_choice
from psion_port.games import Refused, seats
from psion_port.games.record import Record
from psion_port.games.seats import Level
from psion_port.machine.clock import NEVER
from psion_port.machine.keys import Key
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, PadButton, nothing
from psion_port.ui.dialog import Button, form
from psion_port.ui.font import SWISS11
from psion_port.ui.rows import Rule, Text

_COMPUTER_NAG = (
    "Registering is now free, and takes a moment.",
    "The names that you typed will wait for you.",
)


class Seated(Saved, Protocol):
    @property
    def seating(self) -> Seating: ...


T = TypeVar("T", bound=Seated)


class TableApp(GameApp[T, G, Advice]):
    player_counts: ClassVar[range]
    limits: ClassVar[Sequence[int]] = ()
    mind: ClassVar[Mind[Any]]
    # For the dialogs that choose them: what the boxed rules change, and how each level plays.
    about_rules: ClassVar[Sequence[str]]
    about_levels: ClassVar[Sequence[str]]

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self.computer: Computer[G] = Computer(self, self.mind)
        # The results wait while a last move that nobody has seen is on show.
        self._results_due = NEVER

    @abstractmethod
    def deal(self, seating: Seating) -> G: ...

    @abstractmethod
    def show_results(self) -> None: ...

    @classmethod
    def finished_record(cls, state: T) -> Record | None:
        return recording.record_of(play, state.seating.level) if (play := state.play.finished) else None

    def begin(self, start: Start) -> Action:
        """Names, a limit or rules start a game without the set-up dialogs."""
        self.computer.hold()
        if start.level:
            self._change_seating(level=Level[start.level.upper()])
        if not (start.players or start.limit or start.rules):
            no_game = self.play.game is None or (self.game.over and not self.launched)
            return self._set_up if no_game else nothing
        last = self.state.seating
        names = tuple(seats.seat_name(name, seat) for seat, name in enumerate(start.players or last.names))
        seating = Seating(names, last.level, start.rules or last.rules, start.limit or last.limit)
        if seating.has_computer and not self.shareware.owner:
            return partial(self._check_computer, partial(self._seat, seating), partial(self._set_up, seating))
        self._seat(seating)
        return nothing

    def by_hand(self, move: Action) -> Action:
        """A player's key never moves for a computer. It only hurries it."""
        return super().by_hand(lambda: self._hurry() if self.plays_itself else move())

    def make(self, move: Any) -> None:
        by_computer = self.computer.to_move
        super().make(move)
        if self.game.over and (by_computer or self.ends_with_a_throw):
            self._results_due = self.machine.clock.now + TURN_SECONDS
        elif self.game.over:
            self._end_game()

    @property
    def ends_with_a_throw(self) -> bool:
        return False

    def forget_position(self) -> None:
        super().forget_position()
        self._results_due = NEVER

    def press_unbound(self, key: Key) -> None:
        self.by_hand(nothing)()

    def new_game_commands(self) -> list[Command]:
        return [
            Command(
                "new-game",
                "New game",
                self.ask_new_game,
                ("psion-n",),
                button=self.when_over("New game", "action"),
            ),
            Command(
                "rematch",
                "Rematch",
                self.by_hand(self.rematch),
                ("n",),
                button=self.when_over("Rematch", "main"),
            ),
        ]

    def seating_commands(self) -> list[Command]:
        return [
            Command("rules", "Rules", self._show_rules, ("psion-b",), rule_above=True),
            Command("computer-level", "Computer level", self._show_level, ("psion-l",)),
        ]

    def tally_command(self) -> Command:
        return Command(
            "faces-thrown",
            "Faces thrown",
            lambda: self.show(race.faces_thrown(self.shown_in_results)),
            ("psion-d",),
        )

    @property
    def shown_in_results(self) -> G:
        """Until a game has its first move, the one before it."""
        last = self.play.last
        return last.game if last and last.game else self.game

    def result_buttons(self) -> list[Button]:
        if not self.game.over:
            return [self.moves_button()] if self.play.last else []
        return [
            self.moves_button(),
            Button("n", "Rematch", self.by_hand(self.rematch)),
            Button("psion-n", "New game", self.ask_new_game),
        ]

    def ask_new_game(self) -> None:
        self.ask_to_abandon(self.play.under_way, self._set_up)

    def rematch(self) -> None:
        """The first seat moves on."""
        if not self.game.over:
            raise Refused("A rematch comes when the game is over")
        first, *others = (player.name for player in self.game.players)
        self._seat(self.state.seating._replace(names=(*others, first)))

    def with_level(self, seat: int) -> str:
        name, computer = self.game.players[seat]
        return f"{name} ({self.level_name})" if computer else name

    @property
    def level_name(self) -> str:
        return self.state.seating.level.name.capitalize()

    def report_players(self) -> list[dict[str, object]]:
        players = zip(self.game.players, self.game.scores, strict=True)
        return [{"name": player.name, "score": score} for player, score in players]

    def pad(self) -> list[PadButton]:
        buttons = super().pad()
        if not self.plays_itself:
            return buttons
        others = [
            button._replace(enabled=False) if button.group in ("die", "box") else button
            for button in buttons
            if button.group != "main"
        ]
        return [*others, PadButton("Hurry", "main", Key("space"))]

    @property
    def plays_itself(self) -> bool:
        return self.computer.to_move or self._results_due != NEVER

    @property
    def due(self) -> float:
        return min(super().due, self.computer.due, NEVER if self.top else self._results_due)

    def tick(self) -> bool:
        if super().tick() or self.computer.tick():
            return True
        if self.top or self._results_due > self.machine.clock.now:
            return False
        self._end_game()
        return True

    def after_action(self) -> None:
        super().after_action()
        self.computer.watch()

    def _hurry(self) -> None:
        if self.computer.to_move:
            self.computer.step()
        else:
            self._end_game()

    def _end_game(self) -> None:
        self._results_due = NEVER
        self.stage.renew()
        self.notices.clear_information()
        self.show_results()

    def _change_seating(self, **changes: Any) -> None:
        self.change(seating=self.state.seating._replace(**changes))

    def _set_up(self, seating: Seating | None = None) -> None:
        given_up = self.play.game

        def start(chosen: Seating) -> None:
            # Another window may have played meanwhile.
            at_stake = self.play.under_way and self.play.game != given_up
            self.ask_to_abandon(at_stake, partial(self._seat, chosen))

        cancel = nothing if self.play.game else self.shell.go_back
        choices = seating or self.state.seating, self.player_counts, self.limits
        SetUp(*choices, self.show, self._check_computer, start, cancel).ask_count()

    def _check_computer(self, allowed: Action, declined: Action) -> None:
        self.shareware.nag("COMPUTER is for registered players", _COMPUTER_NAG, allowed, declined)

    def _seat(self, seating: Seating) -> None:
        self.change(seating=seating)
        self.start_game(self.deal(seating))

    def _show_rules(self) -> None:
        choice = rules_choice(self.state.seating.rules)

        def accept() -> None:
            rules = RULE_NAMES[choice.index]
            self._change_seating(rules=rules)
            if self.play.game is None or rules == self.game.rules.name:
                return
            restart = partial(self._seat, self.state.seating)
            if self.play.under_way:
                self.ask(
                    f"The next game has the {rules} rules", "Abandon this one, and start it now?", restart
                )
            else:
                restart()

        self.show(form("rules", "Rules", [choice, Rule(), *_notes(self.about_rules)], accept))

    def _show_level(self) -> None:
        choice = level_choice(self.state.seating.level)

        def accept() -> None:
            self._change_seating(level=Level(choice.index))

        self.show(
            form("level", "How well COMPUTER plays", [choice, Rule(), *_notes(self.about_levels)], accept)
        )


def _notes(lines: Sequence[str]) -> list[Text]:
    return [Text(line, font=SWISS11) for line in lines]
