"""The part of a table that starts its games: the set-up, the rules, COMPUTER's level and rematches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from psion_port.apps.shared import commands
from psion_port.apps.shared.match import Match
from psion_port.apps.shared.rule_book import RuleBook
from psion_port.apps.shared.saved import Wins
from psion_port.apps.shared.seating import Seating, limit_for
from psion_port.apps.shared.set_up import SetUp, level_choice
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.shared.table import tally
from psion_port.games import Refused, seats, sheet
from psion_port.games.game import AnyRules, G, M
from psion_port.games.seats import Level
from psion_port.machine.dice import blanks
from psion_port.shell.events import Start
from psion_port.ui.commands import Action, Command, nothing
from psion_port.ui.dialog import form
from psion_port.ui.font import SWISS11
from psion_port.ui.rows import Rule, Text

_COMPUTER_NAG = (
    "Registering is now free, and takes a moment.",
    "The names that you typed will wait for you.",
)


class NewGames(Generic[G, M]):
    """The choices for the next game are kept in the `seating` of the saved state."""

    def __init__(
        self,
        match: Match[G, M, Any],
        shareware: Shareware,
        rule_book: RuleBook[Any],
        start_game: Callable[[G, Wins], None],
    ) -> None:
        self._match, self._shareware, self._start_game = match, shareware, start_game
        self._stage, self._kind, self._saved = match.stage, match.kind, match.saved
        self._rule_book = rule_book
        when_over = match.button_when_over
        self.new_game = commands.NEW_GAME.doing(self._ask_new_game, when_over("New game", "action"))
        self.rematch = commands.REMATCH.doing(match.guarded(self._rematch), when_over("Rematch", "main"))

    @property
    def seating(self) -> Seating:
        seating: Seating = self._saved.file.value.seating
        return seating

    def begin(self, start: Start, at_once: bool, launched_before: bool) -> Action:
        """Applies a start, whose options may begin a game at once, without the set-up.

        Returns what is left to do once the player has the screen.
        """
        if start.level:
            self._change(level=Level[start.level.upper()])
        if not at_once:
            no_game = self._saved.play.game is None or (self._saved.over and not launched_before)
            return self._set_up if no_game else nothing
        last = self.seating
        names = tuple(seats.seat_name(name, seat) for seat, name in enumerate(start.players or last.names))
        seating = last._replace(names=names, rules=start.rules or last.rules, limit=start.limit or last.limit)
        seat = partial(self._seat, seating, start.real_dice)
        if seating.has_computer and not self._shareware.owner:
            set_up = partial(self._set_up_from, seating, start.real_dice)
            return partial(self.check_computer, names, seat, set_up)
        seat()
        return nothing

    def choice_commands(self, about_levels: Sequence[str]) -> list[Command]:
        """Returns the commands that choose the rules and the level, whose dialog shows these notes."""
        return [
            commands.RULES.doing(self._show_rules),
            commands.LEVEL.doing(partial(self._show_level, about_levels)),
        ]

    def adopt_choices_of(self, game: G) -> None:
        """Makes a game that has come back the one that a rematch follows."""
        self._rule_book.remember(game.rules)
        self._change(names=self._names_at(game), rules=game.rules.name, limit=self._kind.limit_of(game))

    def _names_at(self, game: G) -> tuple[str, ...]:
        """Returns the names of those who have not left, or everyone's if those would make no game."""
        staying = sheet.playing(game)
        has_a_person = not all(game.players[seat].computer for seat in staying)
        is_a_game = has_a_person and len(staying) in self._kind.player_counts
        chosen = staying if is_a_game else range(len(game.players))
        return tuple(game.players[seat].name for seat in chosen)

    @property
    def _with_players_now(self) -> Seating:
        """Returns the seating, with any changes of players that the last game has had."""
        game = self._saved.play.game
        is_changed = game and game.history and game.history.has_changes
        return self.seating._replace(names=self._names_at(game)) if game and is_changed else self.seating

    def _change(self, **changes: Any) -> None:
        self._saved.change(seating=self.seating._replace(**changes))

    def _seat(self, seating: Seating, real_dice: bool, earlier_wins: Wins = ()) -> None:
        limit = limit_for(seating.limit, self._rule_book.limits(seating.rules))
        self._saved.change(seating=seating._replace(limit=limit))
        players, rules = seats.seat(seating.names), self._rule_book.rules(seating.rules)
        throw = self._stage.machine.cup.throw
        game = self._kind.start(players, rules, limit, blanks if real_dice else throw)
        self._start_game(self._match.with_machine_throw(game.with_real_dice(real_dice)), earlier_wins)
        if limit != seating.limit:
            self._stage.notices.inform(
                f"These rules have no limit of {seating.limit:,}: playing to {limit:,}"
            )

    def _ask_new_game(self) -> None:
        self._match.ask_to_abandon(self._saved.play.under_way, self._set_up)

    def _rematch(self) -> None:
        """Starts again with the same players, and with the first of them last."""
        if not self._saved.game.over:
            raise Refused("A rematch comes when the game is over")
        before = self._saved.game
        first, *others = self._names_at(before)
        seating = self.seating._replace(names=(*others, first))
        self._seat(seating, before.real, tally.carried_on(self._saved.play))
        if (rules := self._saved.game.rules) != before.rules:
            self._stage.notices.inform(f"This game has the {_which(rules, before.rules)} rules")

    def _set_up(self) -> None:
        self._set_up_from(self._with_players_now, self._saved.has_real_dice)

    def _set_up_from(self, seating: Seating, real_dice: bool) -> None:
        given_up = self._saved.play.game

        def start(chosen: Seating, rules: Any, real: bool) -> None:
            def seat() -> None:
                self._rule_book.remember(rules)
                self._seat(chosen, real)

            # Another window may have played meanwhile.
            at_stake = self._saved.play.under_way and self._saved.play.game != given_up
            self._match.ask_to_abandon(at_stake, seat)

        cancel = nothing if given_up else self._stage.shell.go_back
        choices = seating, real_dice, self._kind.player_counts, self._rule_book
        SetUp(self._stage, *choices, self.check_computer, start, cancel).ask_count()

    def check_computer(self, names: Sequence[str], allowed: Action, declined: Action) -> None:
        self._shareware.require("COMPUTER is for registered players", _COMPUTER_NAG, allowed, declined, names)

    def _show_rules(self) -> None:
        book = self._rule_book
        choice = book.choice(self.seating.rules)

        def ask() -> None:
            self._stage.show(form("rules", "Rules", [choice, Rule(), *book.notes()], ask_details))

        def ask_details() -> None:
            name = book.names[choice.index]
            book.ask_details(name, partial(self._change_rules, name), ask)

        ask()

    def _change_rules(self, name: str) -> None:
        play = self._saved.play
        self._change(rules=name)
        if play.game is None or play.game.rules == self._rule_book.rules(name):
            return
        restart = partial(self._seat, self._with_players_now, play.game.real, tally.carried_on(play))
        if play.under_way:
            title = f"The next game has the {_which(self._rule_book.rules(name), play.game.rules)} rules"
            self._match.ask(title, "Abandon this one, and start it now?", restart)
        else:
            restart()

    def _show_level(self, notes: Sequence[str]) -> None:
        choice = level_choice(self.seating.level)

        def accept() -> None:
            self._change(level=Level(choice.index))

        rows = [choice, Rule(), *(Text(line, font=SWISS11) for line in notes)]
        self._stage.show(form("level", "How well COMPUTER plays", rows, accept))


def _which(rules: AnyRules, before: AnyRules) -> str:
    """Returns the word that tells these rules from those of the game before."""
    return "new" if rules.name == before.name else rules.name
