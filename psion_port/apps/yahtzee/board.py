"""What every game of Yahtzee has, alone or at a table: its dice, its boxes and its two options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from psion_port.apps.shared.board import Board, KeyedMove
from psion_port.apps.shared.match import Match
from psion_port.apps.yahtzee import commands, moves, save, words
from psion_port.apps.yahtzee.coaching import YahtzeeAdvice
from psion_port.apps.yahtzee.scene import Scene
from psion_port.apps.yahtzee.typed import YahtzeeWords
from psion_port.files.format import merge_fields
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.dialog import form
from psion_port.ui.fields import Choice
from psion_port.ui.readout import Readout

_BLANK_CARD_AND_DICE = Scene(Game(Hand((0,) * rules.DICE)))


class YahtzeeBoard(Board[Game, Move]):
    typed_words = YahtzeeWords

    def __init__(self, match: Match[Game, Move, YahtzeeAdvice]) -> None:
        self._match, self._stage, self._saved = match, match.stage, match.saved
        # The original's file holds the options for all three apps.
        self._options = match.stage.shell.saves.open(save.FORMAT)

    def cards(self, choose_box: Callable[[int], None] | None = None) -> list[MenuCard]:
        """Returns the Dice, Left and Right cards. A box scores the hand, unless it is given another use."""
        guarded, choose = self._match.guarded, choose_box or self.ask_score

        def shown() -> Scene | None:
            return self.scene() if self._saved.play.game else None

        dice = commands.dice_card(shown, guarded(self._roll), lambda die: guarded(partial(self._mark, die)))
        return [dice, *commands.box_cards(shown, lambda box: guarded(partial(choose, box)))]

    def options_command(self) -> Command:
        return commands.OPTIONS.doing(self._show_options)

    def scene(self) -> Scene:
        game, adviser, computer = self._saved.play.game, self._match.adviser, self._match.computer
        if game is None:
            return _BLANK_CARD_AND_DICE
        tumble = self._match.tumbler.tumble
        scene = Scene(
            # A finished game shows the winner's card.
            replace(game, current=game.winners[0]) if game.over else game,
            coached=self._saved.state.coach,
            advised=adviser.advice.best if adviser.advice else None,
            advice=adviser.advice,
            verdict=adviser.verdict,
            level=computer.level_name,
            tumble=tumble,
        )
        if not computer.to_move:
            return scene if tumble else scene._replace(pointers=self._pointers(game))
        move = None if tumble else computer.intention
        lines = computer.name_of(game.current), words.describe(move, game) if move else "Rolling…"
        return scene._replace(pointers=[move.box] if move and move.box is not None else [], computer=lines)

    def tell(self, before: Game, move: Move) -> None:
        game, notices = self._saved.game, self._stage.notices
        notices.say(*words.after_move(before, move, game))
        if not game.over:
            self._tumble()
        if move.box is not None and (news := words.news_of_scoring(before, move.box, game)):
            notices.show(news)

    def tell_call(self, before: Game) -> None:
        game, notices = self._saved.game, self._stage.notices
        box = game.sheet[-1].box
        assert box is not None
        notices.say(*words.after_scoring(before, box, game))
        if news := words.news_of_scoring(before, box, game):
            notices.show(news)

    def has_dice_to_show(self, game: Game) -> bool:
        return not game.over and (game.player.computer or any(game.hand.dice) or game.hand.rolls > 1)

    def can_undo(self, game: Game) -> bool:
        return game.undoable is not None

    def tell_typed_throw(self, game: Game) -> None:
        self._stage.notices.say(words.hand(game))

    def show_first_throw(self) -> None:
        self._tumble()

    def situation(self, game: Game) -> list[str]:
        return words.situation(game)

    def readouts(self, game: Game) -> list[Readout]:
        return words.readouts(game, self._pointers(game) if self._options.value.hints else None)

    def legal_moves(self, game: Game) -> list[KeyedMove[Move]]:
        return moves.legal(game)

    def report(self, game: Game) -> dict[str, object]:
        return {
            "dice": game.hand.dice,
            "held": game.hand.held,
            "rolls": game.hand.rolls,
            "boxes": dict(zip(rules.BOX_KEYS, game.boxes, strict=True)),
            "hints": [rules.BOX_KEYS[box] for box in game.hints if self._options.value.hints],
            "hand": sum(game.hand.dice),
            "deviation": rules.deviation(game.boxes),
            "bonus": game.rules.bonus(game.boxes),
            "total": game.total,
            "over": game.over,
            "rules": game.rules.name,
            "wanted": game.wanted,
        }

    def _pointers(self, game: Game) -> list[int]:
        """Returns the hints, and the Yahtzee box when it would take another."""
        if game.wanted or not self._options.value.hints:
            return []
        repeat = not game.over and game.rules.is_repeat(game.boxes, game.hand.dice)
        return [*game.hints, rules.YAHTZEE] if repeat else game.hints

    def _tumble(self) -> None:
        game = self._saved.game
        if self._options.value.animation and not game.wanted:
            self._match.tumbler.start([not held for held in game.hand.held])

    def _mark(self, die: int) -> None:
        game = self._saved.game.mark(die)
        self._saved.change_play(game=game)
        self._stage.notices.say(words.marked(game.hand, die))

    def _roll(self) -> None:
        self._match.make(Move(keep=self._saved.game.hand.kept))

    def ask_score(self, box: int) -> None:
        score = partial(self._match.make, Move(box))
        if self._saved.game.gain(box):
            score()
        else:
            self._match.ask("This hand scores nothing there", f"Put 0 in {rules.BOX_NAMES[box]}?", score)

    def _show_options(self) -> None:
        was = self._options.value
        hints = Choice("Hints", ("Off", "On"), was.hints, id="hints")
        animation = Choice("Animation", ("Off", "On"), was.animation, id="animation")

        def accept() -> None:
            chosen = was._replace(hints=bool(hints.index), animation=bool(animation.index))
            # Another window may have changed the file while this dialog was up.
            self._options.value = merge_fields(was, chosen, self._options.value)

        self._stage.show(form("options", "Options", [hints, animation], accept))
