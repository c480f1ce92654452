"""The class between `GameApp` and a game for several players."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any

from psion_port.apps.shared import commands, face_keys, standings, tips
from psion_port.apps.shared.coaching import A
from psion_port.apps.shared.commands import button_for
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.rule_book import RuleBook
from psion_port.apps.shared.saved import Play, S
from psion_port.apps.shared.table import race, tally
from psion_port.apps.shared.table.calling_view import CallingView
from psion_port.apps.shared.table.new_games import NewGames
from psion_port.apps.shared.table.real_dice import RealDice
from psion_port.apps.shared.table.score_sheet import ScoreSheet
from psion_port.apps.shared.table.scorekeeper import Scorekeeper, turn_between
from psion_port.apps.shared.table.sheet_screen import SheetScreen
from psion_port.apps.shared.typed import Target
from psion_port.games import Refused
from psion_port.games.game import G, M
from psion_port.games.undo import change_taken_back, taken_back
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action, PadButton
from psion_port.ui.font import sentence
from psion_port.ui.hints import Hint
from psion_port.ui.readout import Readout


class TableApp(GameApp[S, G, M, A]):
    # What to do once the game is over.
    next_steps: Sequence[Hint]
    # A newcomer who has played only by the original rules is told of this.
    tip_on_rules: tips.Tip | None = None

    def lay_table(self, rule_book: RuleBook[Any], sheet: ScoreSheet[G]) -> None:
        """Makes a table's parts. A subclass calls this once it has its board."""
        self.new_games = NewGames(self.match, self.shareware, rule_book, self.start_game)
        self.real_dice = RealDice(self.match, self.board)
        self.undo = commands.UNDO.doing(self._take_back, self._undo_button)
        self.keeper = Scorekeeper(
            self.match, self.board, sheet, self.undo, self.press, self.new_games.check_computer
        )
        self.calling_view = CallingView(self.saved, self.board, self.keeper, self.press)
        self.faces_thrown = commands.FACES_THROWN.doing(self._show_faces_thrown)

    # What a subclass supplies.

    @abstractmethod
    def draw_dice(self, lcd: Lcd) -> None:
        """Draws the game's own screen."""

    @abstractmethod
    def race(self, game: G) -> race.Race: ...

    @abstractmethod
    def real_dice_pad(self) -> list[PadButton]:
        """Returns the buttons of a game with real dice that is in play. Each has one place on the pad."""

    def undo_machine_move(self) -> None:
        raise Refused("Nothing to take back")

    # Starting and ending.

    def starts_a_game(self, start: Start) -> bool:
        return bool(start.players or start.limit or start.rules or start.real_dice)

    def begin(self, start: Start) -> Action:
        return self.new_games.begin(start, self.starts_a_game(start), self.launched)

    def show_results(self) -> None:
        play, game = self._play_for_results, self._game_for_results
        tip = tips.rows_at_table(self.shell, self.press, self.saved.play, self.tip_on_rules)
        wins = tally.by_seat(play) if play.earlier_wins else []
        self.match.show(race.dialog(game, self.race(game), wins, self._result_buttons(game), tip))

    # The shell's hooks.

    @property
    def takes_faces(self) -> bool:
        return self.real_dice.takes_faces

    @property
    def menu_mode(self) -> Hashable:
        return super().menu_mode, self.saved.has_real_dice, self.takes_faces

    def press(self, key: Key) -> None:
        self.real_dice.note_key(key)
        super().press(key)

    def press_unbound(self, key: Key) -> None:
        if self.plays_itself:
            super().press_unbound(key)
        elif self.saved.has_real_dice and key.chord in ("up", "left") and not key.repeat:
            self.keeper.correct_last_turn()
        elif self.takes_faces and (faces := face_keys.faces_in(key)):
            self.real_dice.type_faces(faces)

    def draw_screen(self, lcd: Lcd) -> None:
        if self.calling_view.is_shown:
            self.calling_view.draw(lcd, self.next_steps)
        else:
            self.draw_dice(lcd)

    def enlarged(self) -> Readout | None:
        message = " ".join(map(sentence, self.notices.showing))
        return self.calling_view.enlarged(message) if self.calling_view.is_shown else None

    def pad(self) -> list[PadButton]:
        buttons = super().pad()
        if not self.saved.has_real_dice:
            return buttons
        if self.saved.over and not self.plays_itself:
            # A sheet that is in view needs their room, so that its turns can be touched.
            spent = ("box", "die") if self.calling_view.is_shown else ()
            return [button for button in buttons if button.group not in spent]
        return [*self.real_dice_pad(), *(button for button in buttons if button.group == "global")]

    def typed_target(self, game: G) -> Target[G]:
        keeper, dice = self.keeper, self.real_dice
        target = super().typed_target(game)._replace(change=keeper.change, add_player=keeper.seats.add)
        if self.takes_faces:
            return target._replace(type_faces=dice.type_faces, after_faces=dice.after_faces)
        return target

    def report_game(self, game: G) -> Report:
        players = standings.report(game, tally.by_seat(self.saved.play))
        return {"players": players, "current": game.current, **(self.board.report(game) or {})}

    # Undo.

    def _earlier(self, game: G) -> G | None:
        return taken_back(self.kind, game) if game.real else change_taken_back(game)

    def _undo_button(self) -> PadButton | None:
        play = self.saved.play
        if play.game is None:
            return None
        enabled = bool(play.replaced or self._earlier(play.game) or self.board.can_undo(play.game))
        return PadButton("Undo", "global", enabled=enabled)

    def _take_back(self) -> None:
        self.match.require_seen()
        play, game = self.saved.play, self.saved.game
        if earlier := self._earlier(game):
            self.match.advance(earlier, furthest=(play.furthest or game) if game.real else None)
            self.match.forget_position()
            self.real_dice.forget_extra_digits()
            self.notices.inform("Taken back")
            self.notices.show(f"Taken back{turn_between(earlier, game)}")
            self.notices.say(*self.situation())
        elif play.replaced:
            self.bring_back_replaced()
            self.new_games.adopt_choices_of(self.saved.game)
        else:
            self.undo_machine_move()

    # The results.

    @property
    def _play_for_results(self) -> Play[G]:
        """Returns the play on the screen or, until that has its first move, the finished one before it."""
        return self.saved.play.finished or self.saved.play

    @property
    def _game_for_results(self) -> G:
        return self._play_for_results.game or self.saved.game

    def _result_buttons(self, game: G) -> list[Button]:
        is_current, sheet = game is self.saved.game, self.keeper.sheet
        show = self.keeper.show_sheet if is_current else lambda: self.show(SheetScreen(sheet, game))
        buttons = [Button("tab", sheet.title, show, stays_open=True, id="sheet")]
        if game.over and game.history is not None:
            link = button_for(commands.COPY_LINK.doing(lambda: self.study.copy_link("")))
            buttons += [button_for(self.study.every_move), link._replace(stays_open=True)]
        if game.over and is_current:
            buttons += [button_for(self.undo)] if self._earlier(game) else []
            buttons += [button_for(self.keeper.redo)] if self.saved.play.furthest else []
            buttons += [button_for(self.new_games.rematch), button_for(self.new_games.new_game)]
        return buttons

    def _show_faces_thrown(self) -> None:
        self.show(race.faces_thrown(self._game_for_results))
