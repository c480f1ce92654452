"""Yahtzee at a table: seats, COMPUTER, everyone's cards and the standings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from psion_port.apps.shared import standings, tips
from psion_port.apps.shared.commands import REMATCH
from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.seats import Seats
from psion_port.apps.yahtzee import undo, view, words
from psion_port.apps.yahtzee.board import YahtzeeBoard
from psion_port.apps.yahtzee.coaching import COACHING, Advice
from psion_port.apps.yahtzee.commands import ALL_CARDS, STANDINGS
from psion_port.apps.yahtzee.rule_book import RULE_BOOK
from psion_port.apps.yahtzee.score_cards import ScoreCards
from psion_port.apps.yahtzee.table import help, results, save
from psion_port.apps.yahtzee.table.save import Saved
from psion_port.apps.yahtzee.terms import TERMS
from psion_port.games.seats import is_computer
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.font import SWISS8
from psion_port.ui.help import Topic
from psion_port.ui.hints import hint_for

_NAME_WIDTH = 56
_SOLO = Start(KIND.name, KIND.name)
_NEXT_STEPS = hint_for(REMATCH), hint_for(STANDINGS)


class Table(GameApp[Saved, Game, Move, Advice]):
    formats = (save.FORMAT,)

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: YahtzeeBoard = YahtzeeBoard(self.match)
        self.seats = Seats(self.match, self.shareware, RULE_BOOK, self.start_game)

    def begin(self, start: Start) -> Action:
        # Rules with no names are a game for one.
        if start.rules and not start.players:
            people = (name for name in self.seats.seating.names if not is_computer(name))
            start = start._replace(players=(next(people, ""),))
        return self.seats.begin(start, self.launched)

    def declare_cards(self) -> Sequence[MenuCard]:
        def cards_button() -> PadButton | None:
            game = self.saved.play.game
            return PadButton("Cards", "action") if game and len(game.players) > 1 else None

        game = [
            self.seats.new_game,
            self.seats.rematch,
            self.real_dice.undo if self.real_dice.in_use else undo.command(self.match, self.shareware),
            ALL_CARDS.doing(lambda: self.show(ScoreCards(self.saved.game)), cards_button),
            STANDINGS.doing(self.show_results),
            self.seats.faces_thrown,
            *self.seats.choice_commands(help.ABOUT_LEVELS),
        ]
        solo = Command("solo-game", "Solo game", partial(self.shell.open, _SOLO), ("psion-s",))
        special = self.special_card([self.board.options_command()], [solo])
        playing = self.board.cards(self.real_dice.face_commands())
        return [MenuCard("Game", game), *playing, self.study_card(), special]

    def help_topics(self) -> list[Topic]:
        game = self.saved.play.game
        return [*self.real_dice.help_topics(), *help.topics(game.rules if game else rules.ORIGINAL)]

    def after_action(self) -> None:
        if self.saved.differs_from_shown:
            self.shell.change_settings(at_table=True)
        super().after_action()

    def draw_screen(self, lcd: Lcd) -> None:
        scene = self.board.scene()
        if game := self.saved.play.game:
            if game.over:
                game = replace(game, current=game.winners[0])
            scene = scene._replace(game=game, caption=_caption(game), next_steps=_NEXT_STEPS)
        view.draw(lcd, scene)

    def report_game(self, game: Game) -> Report:
        return self.board.report(game) | {
            "players": standings.report(game),
            "current": game.current,
            "winners": game.winners or None,
            "extra": game.card.extra,
        }

    def show_results(self) -> None:
        game = self.seats.game_for_results
        buttons = self.seats.result_buttons(self.study.every_move, self.real_dice.undo)
        tip = tips.rows_at_table(self.shell, self.press, self.saved.play)
        self.show(results.standings(game, buttons, partial(self.show, ScoreCards(game)), tip))


def _caption(game: Game) -> str:
    if len(game.players) > 1 and (scoring := words.last_scoring(game)):
        name, points = scoring
        return f"Turn {game.turn}. {SWISS8.shorten(name, _NAME_WIDTH)}: {points}"
    turn = f"Turn {game.turn} of {game.turns}"
    return turn if game.rules == rules.ORIGINAL else f"{turn}, {game.rules.name}"
