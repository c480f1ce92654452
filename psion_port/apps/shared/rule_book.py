"""How a game's rule sets are offered, wherever a player chooses between them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from psion_port.games.game import G, M, R
from psion_port.games.kind import GameKind
from psion_port.ui.commands import Action
from psion_port.ui.fields import Choice
from psion_port.ui.font import LEFT, SWISS11
from psion_port.ui.rows import Row, Text


class RuleBook(Generic[R]):
    """This book serves a game whose rule sets are all fixed. A game with house rules extends it."""

    def __init__(self, kind: GameKind[G, M, R], about: Mapping[str, str]) -> None:
        """`about` has a few words for each rule set, which tell a newcomer what it is."""
        self._rule_sets, self._limits_of, self._about = kind.rule_sets, kind.limits, about
        self.names = kind.rule_names

    def rules(self, name: str) -> R:
        return self._rule_sets[name]

    def limits(self, name: str) -> Sequence[int]:
        return self._limits_of(self.rules(name))

    def ask_to_change(self, rules: R, accept: Callable[[R], None], back: Action) -> None:
        """Lets the player settle whatever these rules leave open, and hands the result on unsaved."""
        accept(rules)

    def remember(self, rules: R) -> None:
        """Makes these the rules that their name stands for from now on."""

    def ask_details(self, name: str, onward: Action, back: Action) -> None:
        """Lets the player settle whatever the named rules leave open, remembers that, and goes on."""

        def accept(rules: R) -> None:
            self.remember(rules)
            onward()

        self.ask_to_change(self.rules(name), accept, back)

    def choice(self, chosen: str) -> Choice:
        labels = [name.capitalize() for name in self.names]
        return Choice("Rules", labels, self.names.index(chosen), id="rules", option_ids=self.names)

    def line(self, name: str) -> str:
        return f"{name.capitalize()}: {self._about.get(name, 'another way to play')}."

    def notes(self) -> list[Row]:
        return [Text(self.line(name), LEFT, SWISS11) for name in self.names]
