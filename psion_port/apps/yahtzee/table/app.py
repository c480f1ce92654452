"""Yahtzee at a table: seats, COMPUTER, everyone's cards and the standings."""

from collections.abc import Sequence
from functools import partial

from psion_port.apps.shared import face_keys
from psion_port.apps.shared.commands import REMATCH
from psion_port.apps.shared.game_app import HURRY
from psion_port.apps.shared.table.app import TableApp
from psion_port.apps.shared.table.race import Race
from psion_port.apps.yahtzee import undo, view, words
from psion_port.apps.yahtzee.board import YahtzeeBoard
from psion_port.apps.yahtzee.coaching import COACHING, YahtzeeAdvice
from psion_port.apps.yahtzee.commands import ALL_CARDS, STANDINGS
from psion_port.apps.yahtzee.rule_book import RULE_BOOK
from psion_port.apps.yahtzee.score_cards import CARDS
from psion_port.apps.yahtzee.table import help, results, save
from psion_port.apps.yahtzee.table.real_turns import RealTurns
from psion_port.apps.yahtzee.table.save import Saved
from psion_port.apps.yahtzee.terms import TERMS
from psion_port.games.seats import is_computer
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.dice import FACES
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, PadButton, pad_for
from psion_port.ui.font import SWISS8
from psion_port.ui.help import Topic
from psion_port.ui.hints import hint_for

_SOLO = Start(KIND.name, KIND.name)


class Table(TableApp[Saved, Game, Move, YahtzeeAdvice]):
    formats = (save.FORMAT,)
    next_steps = hint_for(REMATCH), hint_for(STANDINGS)

    def __init__(self, shell: Services) -> None:
        super().__init__(shell, KIND, COACHING, TERMS)
        self.board: YahtzeeBoard = YahtzeeBoard(self.match)
        self.lay_table(RULE_BOOK, CARDS)
        self._real_turns = RealTurns(self.match, self.board, self.real_dice, self.keeper)

    def begin(self, start: Start) -> Action:
        # Rules with no names are a game for one.
        if start.rules and not start.players:
            people = (name for name in self.new_games.seating.names if not is_computer(name))
            start = start._replace(players=(next(people, ""),))
        return super().begin(start)

    def declare_cards(self) -> Sequence[MenuCard]:
        def cards_button() -> PadButton | None:
            game = self.saved.play.game
            return PadButton("Cards", "action") if game and (len(game.players) > 1 or game.real) else None

        game = [
            self.new_games.new_game,
            self.new_games.rematch,
            self.undo,
            ALL_CARDS.doing(self.keeper.show_sheet, cards_button),
            STANDINGS.doing(self.show_results),
            self.faces_thrown,
            *self.new_games.choice_commands(help.ABOUT_LEVELS),
        ]
        solo = Command("solo-game", "Solo game", partial(self.shell.open, _SOLO), ("psion-s",))
        special = self.special_card([self.board.options_command()], [solo])
        dice, *boxes = self.board.cards(self._real_turns.choose_box)
        if self.takes_faces:
            dice = MenuCard(dice.title, [*self.real_dice.commands(), dice.commands[0]])
        elif self.saved.has_real_dice:
            dice = dice._replace(
                commands=[*dice.commands, *self.real_dice.commands(), self._real_turns.new_hand]
            )
        return [MenuCard("Game", game), dice, *boxes, self.keeper.card(), self.study_card(), special]

    def help_topics(self) -> list[Topic]:
        game = self.saved.play.game
        return [
            *help.REAL_DICE * self.saved.has_real_dice,
            *help.topics(game.rules if game else rules.ORIGINAL),
        ]

    def after_action(self) -> None:
        if self.saved.differs_from_shown:
            self.shell.change_settings(at_table=True)
        super().after_action()

    def undo_machine_move(self) -> None:
        undo.undo_scoring(self.match, self.shareware)

    def real_dice_pad(self) -> list[PadButton]:
        game, type_faces = self.saved.game, self.real_dice.type_faces
        faces = [
            PadButton(f"Type {face}", "face", partial(type_faces, (face,)), face, enabled=self.takes_faces)
            for face in FACES
        ]
        erase = PadButton("Erase", "action", self.real_dice.erase, id=face_keys.ERASE.id)
        playing = pad_for(self.board.cards(self._real_turns.choose_box))
        roll = next((each for each in playing if each.group == "main"), PadButton("Roll", "main"))
        buttons = [
            *(
                each._replace(enabled=False) if game.wanted and each.group == "die" else each
                for each in playing
            ),
            *faces,
            self.keeper.redo_button("action"),
            erase,
        ]
        others = [each for each in buttons if each is not roll]
        if self.plays_itself:
            others, roll = [each._replace(enabled=False) for each in others], HURRY
        elif game.wanted:
            roll = roll._replace(enabled=False)
        return [*others, self.keeper.sheet_button("action"), roll]

    def draw_dice(self, lcd: Lcd) -> None:
        scene = self.board.scene()
        if self.saved.play.game:
            news = self._real_turns.warning
            scene = scene._replace(caption=_caption(scene.game), news=news, next_steps=self.next_steps)
        view.draw(lcd, scene)

    def report_game(self, game: Game) -> Report:
        table = super().report_game(game) or {}
        return table | {"winners": game.winners or None, "extra": game.card.extra}

    def race(self, game: Game) -> Race:
        return results.race(game)


def _caption(game: Game) -> str:
    """Returns the turn and the last scoring, with as much of its player's name as there is room for."""
    if len(game.players) > 1 and (scoring := words.last_scoring(game)):
        name, points = scoring
        for turn in (f"Turn {game.turn}. ", ""):
            room = view.CAPTION_WIDTH - SWISS8.width(f"{turn}: {points}")
            if SWISS8.width(name) <= room or not turn:
                return f"{turn}{SWISS8.shorten(name, room)}: {points}"
    turn = f"Turn {game.turn} of {game.turns}"
    return turn if game.rules == rules.ORIGINAL else f"{turn}, {game.rules.name}"
