"""The one class between `App` and a game. It puts a game's parts together, and makes every move."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Generic

from psion_port.apps.shared.board import Board
from psion_port.apps.shared.coaching import A, Coaching
from psion_port.apps.shared.commands import COPY_LINK, EVERY_MOVE
from psion_port.apps.shared.log_start import start_log
from psion_port.apps.shared.match import OVERTAKEN, AppActions, Match
from psion_port.apps.shared.replacing import ReplaceQuestion
from psion_port.apps.shared.saved import S, Wins
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.shareware import Shareware, Terms
from psion_port.apps.shared.study_link import StudyLink
from psion_port.apps.shared.typed import Target
from psion_port.files.savefile import SaveFile
from psion_port.games import Refused
from psion_port.games.game import G, M
from psion_port.games.kind import GameKind
from psion_port.machine.dice import blanks
from psion_port.machine.keys import Key
from psion_port.shell.app import App, Report
from psion_port.shell.commands import system_command
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.shell.typed_words import TypedWords
from psion_port.ui.commands import Action, Command, MenuCard, PadButton, pad_for
from psion_port.ui.readout import Readout

HURRY = PadButton("Hurry", "main", Key("space"))
_NEED_A_RECORD = EVERY_MOVE, COPY_LINK


class GameApp(App, Generic[S, G, M, A]):
    """A game's app is typed by its saved state, its game, its move and its coach's advice.

    The first of a subclass's `formats` is the file that holds its game.
    """

    board: Board[G, M]

    def __init__(
        self, shell: Services, kind: GameKind[G, M, Any], coaching: Coaching[G, M, A], terms: Terms
    ) -> None:
        super().__init__(shell)
        self.kind, self.title = kind, kind.title
        self.file: SaveFile[S] = shell.saves.open(self.formats[0])
        self.saved = SavedGame[G](self.file)
        self.study = StudyLink(self.stage, kind.name, self.saved)
        actions = AppActions(self.make, self.study.update_log, self._clear_board, self._end_game)
        self.match = Match(self.stage, kind, self.saved, coaching, actions)
        self.shareware = Shareware(self.stage, kind.name, kind.title, terms)
        self.launched = False
        self._cost_places = coaching.decimal_places

    @property
    def state(self) -> S:
        return self.file.value

    # Playing.

    def start_game(self, game: G, earlier_wins: Wins = ()) -> None:
        self.saved.change(play=self.saved.play.followed_by(game, earlier_wins))
        self.match.forget_position()
        self.stage.note_throw()
        self.notices.say("New game.", *self.situation())
        self.board.show_first_throw()

    def bring_back_replaced(self) -> None:
        """Takes back a new game in which no person has moved."""
        self.saved.change(play=self.saved.play.replaced)
        self.match.forget_position()
        self.notices.inform("The game before is back")
        self.notices.say(*self.situation())

    def make(self, move: M) -> None:
        """Makes a move for a person or a computer, or raises `Refused`."""
        play, before, adviser = self.saved.play, self.saved.game, self.match.adviser
        by_computer = before.player.computer
        after = self.outcome(before, move)
        self.match.advance(
            after,
            marks=play.marks if by_computer else play.marks | adviser.helpers_on,
            level=play.level_after_move(self.match.computer.level),
            # With real dice, a first move only asks for the faces.
            replaced=play.replaced if (by_computer or before.real) and not after.over else None,
        )
        self.keep_accounts(before, move)
        # Nearly every move throws dice, and the few that do not are never made twice running.
        self.stage.note_throw()
        # The tutor speaks first, or it would seem to mean the next throw.
        if not by_computer:
            adviser.teach(self.kind.as_judged(before, move), move)
        self.board.tell(before, move)
        self.match.end_if_over(linger=by_computer or self.board.ended_by_a_throw(after))

    def _clear_board(self) -> None:
        self.board.forget_position()

    def _end_game(self) -> None:
        self.stage.renew()
        self.notices.clear_information()
        self.show_results()

    # What a subclass supplies.

    @abstractmethod
    def begin(self, start: Start) -> Action:
        """Applies the options of a start. Returns what is left to do once the player has the screen."""

    @abstractmethod
    def show_results(self) -> None:
        """Shows how the game ended."""

    def starts_a_game(self, start: Start) -> bool:
        """Says whether a start's options ask for a new game."""
        return False

    def outcome(self, game: G, move: M) -> G:
        """Returns the game after a move, with any dice that it calls for."""
        throw = blanks if game.real else self.machine.cup.throw
        return self.match.with_machine_throw(self.kind.play(game, move, throw))

    def keep_accounts(self, before: G, move: M) -> None:
        """Saves whatever else the move that has just been made changes, such as the high scores."""
        return

    @property
    def judges_every_move(self) -> bool:
        """Says whether the coach's work is needed even while the coach and the tutor are off."""
        return False

    @property
    def starts_the_log(self) -> bool:
        """Says whether the app is being used in a way that has the log come on by itself."""
        return self.saved.play.game is not None

    # The cards of the menu that games have in common.

    def study_card(self) -> MenuCard:
        withheld = [each.id for each in _NEED_A_RECORD if self.study.lacks_record]
        study = [each for each in self.study.commands() if each.id not in withheld]
        return MenuCard("Study", [*self.match.adviser.commands(), *study])

    def special_card(self, options: Sequence[Command], other_apps: Sequence[Command] = ()) -> MenuCard:
        commands = [
            *options,
            self.shareware.register_command(),
            self.help_command(rule_above=True),
            *other_apps,
            system_command(self.shell),
            self.shareware.about_command(),
            Command("exit", "Exit", self.shell.end_app, ("psion-x",)),
        ]
        return MenuCard("Special", commands)

    # The shell's hooks.

    def launch(self, start: Start) -> None:
        self.adopt_saved_game()
        self.study.mend_log()
        self.match.computer.wait_again()
        self.shareware.adopt_registration()
        if self.starts_a_game(start) and self.saved.play.under_way and not start.replaces:
            carry_on = self.begin(Start(start.program, start.entry))
            question = ReplaceQuestion(self.saved.game, lambda: self.begin(start)(), carry_on)
            then: Action = partial(self.match.show, question)
        else:
            then = self.begin(start)
        self.launched = True
        if self.kind.name not in self.shell.introduced:
            self.shell.introduced.add(self.kind.name)
            self.match.tumbler.cancel()
            self.shareware.introduce(then)
        elif not self.top:
            then()

    def adopt_saved_game(self) -> bool:
        if not self.saved.differs_from_shown:
            return False
        self.saved.note_shown()
        self.match.forget_position()
        self.match.computer.left_to_another_window = True
        self.notices.inform(OVERTAKEN)
        self.notices.say(*self.situation())
        return True

    def adopt_loaded_zip(self) -> None:
        if self.saved.differs_from_shown:
            self.saved.note_shown()
            self.match.forget_position()
            # A set-up or a result that was open belongs to the game that has gone.
            while self.top:
                self.top.close()

    def before_press(self) -> None:
        self.match.adviser.note_key()
        self.match.tumbler.finish()
        self.match.overtaken = self.adopt_saved_game()
        self.match.computer.left_to_another_window = False

    @property
    def menu_mode(self) -> Hashable:
        return self.study.lacks_record

    def press(self, key: Key) -> None:
        if self.study.lacks_record and any(key.chord in each.chords for each in _NEED_A_RECORD):
            raise Refused("This game was not recorded from its start")
        super().press(key)

    def press_unbound(self, key: Key) -> None:
        if self.plays_itself:
            self.match.require_seen()
            self.match.computer.step()

    def after_action(self) -> None:
        if self.starts_the_log:
            start_log(self.shell)
        self.saved.note_shown()
        self.match.adviser.watch(even_unasked=self.judges_every_move)
        self.match.computer.watch()

    @property
    def plays_itself(self) -> bool:
        return self.match.computer.at_work

    @property
    def commands(self) -> list[Command]:
        return [*super().commands, *self.match.adviser.why_commands()]

    def pad(self) -> list[PadButton]:
        *own, menu = super().pad()
        buttons = [*own, *pad_for([MenuCard("Why", self.match.adviser.why_commands())]), menu]
        if not self.plays_itself:
            return buttons
        others = [
            button._replace(enabled=False) if button.group in ("die", "box") else button
            for button in buttons
            if button.group != "main"
        ]
        return [*others, HURRY]

    def situation(self) -> list[str]:
        return self.board.situation(game) if (game := self.saved.play.game) else []

    def remarks(self) -> list[str]:
        return self.match.adviser.remarks()

    def readouts(self) -> list[Readout]:
        return self.board.readouts(game) if (game := self.saved.play.game) else []

    def typed_words(self) -> TypedWords:
        game = self.saved.play.game
        return self.board.typed_words(lambda: self.commands, self.typed_target(game) if game else None)

    def typed_target(self, game: G) -> Target[G]:
        return Target(self.board.as_shown(game), self._set_aside)

    def _set_aside(self, game: G) -> None:
        self.match.require_seen()
        self.saved.change_play(game=game)
        self.board.forget_position()

    def report(self) -> dict[str, Report]:
        game = self.saved.play.game
        return {"game": self.report_game(game) if game else None, **self.match.adviser.report()}

    def moves(self) -> list[Report]:
        game = self.saved.play.game
        if game is None or game.over or game.wanted or self.plays_itself:
            return []
        return [
            {
                "move": self.kind.move_fields(move),
                "keys": " ".join(keys),
                "points": points,
                **self._costs_of(move, game),
            }
            for move, keys, points in self.board.legal_moves(game)
        ]

    def _costs_of(self, move: M, game: G) -> dict[str, float | None]:
        """Returns what the tutor would say that a move cost, or no figures while the coach is off."""
        if self.match.adviser.advice is None:
            return {"cost": None, "win_cost": None}
        if not self.kind.is_choice(game):
            return {"cost": 0, "win_cost": None}
        decision = self.kind.judge(self.kind.as_judged(game, move), move)
        return {
            "cost": round(decision.cost, self._cost_places) or 0,
            "win_cost": decision.win_cost and round(decision.win_cost, 6),
        }

    def report_game(self, game: G) -> Report:
        return self.board.report(game)
