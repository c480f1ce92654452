"""Farkle's dice: rolling, subtracting and passing, and the sounds and words that go with them."""

from functools import partial

from psion_port.apps.farkle import commands, moves, sounds, words
from psion_port.apps.farkle.status import Scene
from psion_port.apps.farkle.typed import FarkleWords
from psion_port.apps.shared.board import Board, KeyedMove
from psion_port.apps.shared.match import Match
from psion_port.games import Refused
from psion_port.games.farkle import passing
from psion_port.games.farkle.coach import BestMove
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import STEP
from psion_port.machine.buzzer import Tune
from psion_port.machine.dice import count_of_dice
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.readout import Readout


class FarkleBoard(Board[Game, Move]):
    typed_words = FarkleWords

    def __init__(self, match: Match[Game, Move, BestMove]) -> None:
        self._match, self._stage, self._saved = match, match.stage, match.saved
        # While SUBTRACT is open, this is the game as it would be.
        self.draft: Game | None = None
        # This is the game that is shown while the dice tumble.
        self._before_throw: Game | None = None
        # This is the throw in which a 5 first scored nothing.
        self._first_idle_five: Game | None = None

    def turn_commands(self) -> list[Command]:
        guarded = self._match.guarded
        return [
            commands.ROLL.doing(guarded(self._roll_or_finish), self._roll_button),
            commands.SUBTRACT.doing(guarded(self._open_subtract)),
            commands.PASS.doing(guarded(self._pass), self._pass_button),
        ]

    def pick_commands(self) -> list[Command]:
        return commands.picks(
            lambda: self.draft or self._saved.play.game,
            lambda die: self._match.guarded(partial(self._pick, die)),
        )

    def sound_command(self) -> Command:
        return Command("sound", "Sound on/off", self._switch_sound, ("psion-s",), is_on=lambda: self._sound)

    def cancel_subtracting(self) -> None:
        self._close_subtract()
        self._stage.notices.say("Subtracting cancelled.", *words.situation(self._saved.game))

    def scene(self) -> Scene:
        adviser, computer, tumble = self._match.adviser, self._match.computer, self._match.tumbler.tumble
        game = self._before_throw if tumble else self._saved.play.game
        return Scene(
            game,
            draft=self.draft,
            coached=self._saved.state.coach,
            advice=adviser.advice,
            tumble=tumble,
            reason=adviser.reason,
            verdict=adviser.verdict,
            note=words.IDLE_FIVE if game and game == self._first_idle_five else "",
            computer=computer.name_of(game.current)
            if game and not game.over and game.player.computer
            else "",
            intention=computer.intention,
        )

    def tell(self, before: Game, move: Move) -> None:
        game = self._saved.game
        self._stage.notices.say(*words.after_move(before, move, game))
        if move.action == Verb.PASS:
            self._play(sounds.after_bank(game))
            return
        if game.wanted:
            return
        self._before_throw = before
        self._play(sounds.RATTLE)
        self._match.tumbler.start([True] * len(game.dice), partial(self._play, sounds.after_throw(game)))
        if not (self._first_idle_five or before.player.computer):
            self._explain_idle_five(game)

    def tell_typed_throw(self, game: Game) -> None:
        assert game.history
        self._stage.notices.say(*words.after_move(game.history.last[0], Move(Verb.ROLL), game))
        self._play(sounds.after_throw(game))
        if not self._first_idle_five:
            self._explain_idle_five(game)

    def tell_call(self, before: Game) -> None:
        game = self._saved.game
        self._stage.notices.say(
            words.last_turn(game), *(["Game over."] if game.over else words.situation(game))
        )
        self._play(sounds.after_bank(game) if game.sheet[-1].points > 0 or game.over else sounds.FARKLE)

    def has_dice_to_show(self, game: Game) -> bool:
        is_computers = game.player.computer and not game.over
        return is_computers or game.thrown or bool(game.wanted and game.carried)

    def as_shown(self, game: Game) -> Game:
        return self.draft or game

    def ended_by_a_throw(self, game: Game) -> bool:
        return game.farkled

    def forget_position(self) -> None:
        self.draft = None

    def situation(self, game: Game) -> list[str]:
        return [*words.situation(self.draft), "Subtracting."] if self.draft else words.situation(game)

    def readouts(self, game: Game) -> list[Readout]:
        return words.readouts(self.draft or game)

    def legal_moves(self, game: Game) -> list[KeyedMove[Move]]:
        return moves.legal(self.draft or game, subtracting=self.draft is not None)

    def report(self, game: Game) -> dict[str, object]:
        return {
            "dice": game.dice,
            "kept": (self.draft or game).kept,
            "turn": game.at_stake,
            "left": game.left,
            "winner": game.winner,
            "limit": game.limit,
            "rules": game.rules.name,
            "to_beat": game.to_beat,
            "wanted": game.wanted,
            "house": game.rules.house and game.rules.house._asdict(),
        }

    def _explain_idle_five(self, game: Game) -> None:
        coach_has_the_lines = self._saved.state.coach and game.thrown
        if words.has_idle_five(game) and not coach_has_the_lines:
            self._first_idle_five = game
            self._stage.notices.say(words.IDLE_FIVE)

    def _roll_or_finish(self) -> None:
        if self.draft:
            self._saved.change_play(game=self.draft)
            self._close_subtract()
            self._stage.notices.say(words.stake(self._saved.game))
        elif (game := self._saved.game).wanted and game.typed:
            raise Refused(f"Type the dice first: {game.wanted} to go. Points come in steps of {STEP}")
        else:
            self._match.make(Move(Verb.ROLL, self._saved.game.kept_faces))

    def _pass(self) -> None:
        if self.draft:
            raise Refused("Press Enter first, to finish subtracting")
        self._match.make(passing.move(self._saved.game))

    def _open_subtract(self) -> None:
        self._saved.game.require_throw()
        self.draft = self.draft or self._saved.game
        self._stage.renew()
        notices = self._stage.notices
        by_keys = "Pick dice with 1 to 6, then Enter. Esc cancels."
        notices.say(f"Subtracting. {by_keys if notices.name_keys else 'Choose the dice to give up.'}")

    def _close_subtract(self) -> None:
        self.draft = None
        self._stage.renew()

    def _pick(self, die: int) -> None:
        self.draft = (self.draft or self._saved.game).pick(die)
        self._stage.notices.say(words.picked(self.draft, die))

    def _roll_button(self) -> PadButton | None:
        game = self._saved.play.game
        if game is None or game.over:
            return None
        if self.draft:
            return PadButton("Finished", "main", value=count_of_dice(self.draft.left), id="finished")
        return PadButton("Roll", "main", value=count_of_dice(game.left))

    def _pass_button(self) -> PadButton | None:
        game = self._saved.play.game
        if game is None or game.over:
            return None
        passed = passing.richest(self.draft or game)
        value = f"{passed.at_stake:,}" if game.thrown or not game.real else ""
        return PadButton("Pass", "main", value=value, enabled=passed.may_bank and not self.draft)

    @property
    def _sound(self) -> bool:
        return bool(self._saved.file.value.sound)

    def _play(self, tune: Tune) -> None:
        if self._sound:
            self._stage.shell.beep(tune)

    def _switch_sound(self) -> None:
        self._saved.change(sound=not self._sound)
        self._stage.machine.buzzer.hush()
        self._stage.notices.inform("Sound on" if self._sound else "Sound off")
