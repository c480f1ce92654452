"""What Farkle's coach and tutor say."""

from psion_port.apps.farkle import words
from psion_port.apps.shared.coaching import Coaching
from psion_port.games.farkle import coach
from psion_port.games.farkle.coach import BestMove
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.kind import KIND
from psion_port.games.kind import Decision
from psion_port.games.slices import Slices
from psion_port.shell.app import Report


class FarkleCoaching(Coaching[Game, Move, BestMove]):
    kind = KIND
    decimal_places = 6

    def advise(self, game: Game) -> Slices[BestMove]:
        yield from coach.think(game)
        return coach.advise(game)

    def spell(self, advice: BestMove, game: Game) -> str:
        chance = ", and the move is an estimate"
        if advice.win is not None:
            chance = f", and your chance of winning {advice.win:.1%}"
        return f"{words.describe(advice.move)}. The farkle risk is {advice.risk:.0%}{chance}."

    def report(self, advice: BestMove | None, game: Game | None) -> Report:
        if advice is None:
            estimate = game is not None and coach.is_estimate(game)
            return {"keep": [], "move": None, "risk": None, "win": None, "estimate": estimate}
        return {
            "keep": list(advice.move.keep),
            "move": str(advice.move.action),
            "risk": round(advice.risk, 6),
            "win": None if advice.win is None else round(advice.win, 6),
            "estimate": advice.win is None,
        }

    def describe(self, move: Move, game: Game) -> str:
        return f"{words.describe(move)}."

    def cost_words(self, mistake: Decision[Game, Move]) -> str:
        return ("about " if KIND.is_estimate(mistake.before) else "") + KIND.cost_figure(mistake)


COACHING = FarkleCoaching()
