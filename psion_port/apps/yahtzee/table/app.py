"""Yahtzee at a table: seats, COMPUTER, everyone's cards and the standings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from psion_port.apps.shared.computer import Mind
from psion_port.apps.shared.seating import Seating
from psion_port.apps.shared.table_app import TableApp
from psion_port.apps.yahtzee import words
from psion_port.apps.yahtzee.base import Yahtzee
from psion_port.apps.yahtzee.cards import Cards
from psion_port.apps.yahtzee.scene import Scene
from psion_port.apps.yahtzee.table import help, results, save
from psion_port.apps.yahtzee.table.save import Saved
from psion_port.games import seats
from psion_port.games.yahtzee import computer, rules
from psion_port.games.yahtzee.coach import Option
from psion_port.games.yahtzee.game import Game, Move
from psion_port.shell.app import Report
from psion_port.shell.events import Start
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.font import PSION
from psion_port.ui.help import Topic
from psion_port.ui.hints import Hint

_NEXT_STEPS = Hint("N Rematch", "n", "Rematch"), Hint(f"{PSION}V Standings", "psion-v", "Standings")


def _prepare(game: Game, move: Move) -> Game:
    return game.keep(game.hand.places_of(move.keep)) if move.box is None else game


class Table(Yahtzee[Saved], TableApp[Saved, Game, list[Option]]):
    formats = (save.FORMAT,)
    at_table = True
    player_counts = rules.PLAYER_COUNTS
    mind = Mind(computer.think, _prepare, lambda game: game.hand.rolls == 1 and not game.hand.kept)
    about_rules = help.ABOUT_RULES
    about_levels = help.ABOUT_LEVELS

    def begin(self, start: Start) -> Action:
        if start.rules and not start.players:
            humans = (name for name in self.state.seating.names if not seats.is_computer(name))
            start = start._replace(players=(next(humans, ""),))
        return super().begin(start)

    def deal(self, seating: Seating) -> Game:
        return Game.start(self.machine.cup.throw, seats.seat(seating.names), rules.RULE_SETS[seating.rules])

    def declare_cards(self) -> Sequence[MenuCard]:
        def cards_button() -> PadButton | None:
            return PadButton("Cards", "action") if self.play.game and len(self.game.players) > 1 else None

        game = [
            *self.new_game_commands(),
            self.undo_command(),
            Command(
                "all-cards",
                "All cards",
                lambda: self.show(Cards(self.game)),
                ("tab",),
                rule_above=True,
                button=cards_button,
            ),
            Command("standings", "Standings", self.show_results, ("psion-v",)),
            self.tally_command(),
            *self.seating_commands(),
        ]
        return [MenuCard("Game", game), *self.playing_cards(), self.study_card(), self.options_card()]

    def help_topics(self) -> list[Topic]:
        return help.topics(self.play.game.rules if self.play.game else rules.ORIGINAL)

    def tell(self, before: Game, move: Move) -> None:
        super().tell(before, move)
        if move.box is not None and len(before.players) > 1:
            news = (
                words.another_yahtzee(before, move.box)
                or f"{before.gain(move.box)} in {rules.BOX_NAMES[move.box]}"
            )
            self.notices.show(f"{before.player.name}: {news}")

    def scene(self, game: Game) -> Scene:
        if game.over:
            game = replace(game, current=game.winners[0])
        caption = f"Turn {game.turn} of {game.turns}"
        if game.rules != rules.ORIGINAL:
            caption += f", {game.rules.name}"
        scene = super().scene(game)._replace(caption=caption, next_steps=_NEXT_STEPS, level=self.level_name)
        if not self.computer.to_move:
            return scene
        move = None if self.tumble else self.computer.intention
        lines = self.with_level(game.current), words.describe(move, game) if move else "Rolling…"
        return scene._replace(pointers=[move.box] if move and move.box is not None else [], computer=lines)

    def report_game(self) -> Report:
        report = super().report_game()
        return report and {
            **report,
            "players": self.report_players(),
            "current": self.game.current,
            "winners": self.game.winners or None,
            "extra": self.game.card.extra,
        }

    def show_results(self) -> None:
        game = self.shown_in_results
        self.show(results.standings(game, self.result_buttons(), partial(self.show, Cards(game))))
