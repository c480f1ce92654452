"""What Yahtzee's coach and tutor say."""

from psion_port.apps.shared.coaching import Coaching
from psion_port.apps.yahtzee import words
from psion_port.games.kind import Advice, Decision
from psion_port.games.reason import percent
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import plans
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import BOX_KEYS
from psion_port.shell.app import Report

YahtzeeAdvice = Advice[Move]


class YahtzeeCoaching(Coaching[Game, Move, YahtzeeAdvice]):
    kind = KIND
    decimal_places = 4

    def advise(self, game: Game) -> Slices[YahtzeeAdvice]:
        return KIND.advise(game)

    def spell(self, advice: YahtzeeAdvice, game: Game) -> str:
        move = words.describe(advice.best, game)
        if advice.wins:
            return f"{move}, and your chance of winning is {percent(advice.wins[advice.best], 1)}."
        return f"{move}, expecting {advice.values[advice.best]:.1f} in the end."

    def report(self, advice: YahtzeeAdvice | None, game: Game | None) -> Report:
        if advice is None or game is None:
            return {"move": None, "expected": game and game.total, "win": None, "parts": None, "aims": None}
        best = advice.best
        aims = plans.aims(plans.outcomes(game, best))
        return {
            "move": KIND.move_fields(best),
            "expected": round(advice.values[best], self.decimal_places),
            "win": advice.wins and round(advice.wins[best], 6),
            # Adding 0 turns a rounded -0.0 into 0.0.
            "parts": {name: round(part, 6) + 0 for name, part in plans.parts(game, best)._asdict().items()},
            "aims": {BOX_KEYS[box]: round(chance, 6) for box, chance in aims.items()},
        }

    def describe(self, move: Move, game: Game) -> str:
        return words.describe(move, game)

    def cost_words(self, mistake: Decision[Game, Move]) -> str:
        return f"{KIND.cost_figure(mistake)} {'points' if mistake.win is None else 'of a win'}"


COACHING = YahtzeeCoaching()
