"""What Farkle's coach and tutor say."""

from psion_port.apps.farkle import words
from psion_port.apps.shared.adviser import BEST, Coaching, Lesson
from psion_port.games.farkle import coach
from psion_port.games.farkle.coach import Advice
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.kind import KIND
from psion_port.games.slices import Slices
from psion_port.shell.app import Report


class FarkleCoaching(Coaching[Game, Move, Advice]):
    def advise(self, game: Game) -> Slices[Advice]:
        yield from coach.think(game)
        return coach.advise(game)

    def spell(self, advice: Advice, game: Game) -> str:
        chance = "" if advice.win is None else f", and your chance of winning {advice.win:.1%}"
        return f"{words.describe(advice.move)}. The farkle risk is {advice.risk:.0%}{chance}."

    def report(self, advice: Advice | None, game: Game | None) -> Report:
        if advice is None:
            return {"keep": [], "move": None, "risk": None, "win": None}
        return {
            "keep": list(advice.move.keep),
            "move": str(advice.move.action),
            "risk": round(advice.risk, 6),
            "win": None if advice.win is None else round(advice.win, 6),
        }

    def judge(self, before: Game, move: Move) -> Lesson | None:
        if not KIND.is_choice(before):
            return None
        decision = KIND.judge(before, move)
        cost, better = decision.cost, decision.better
        report = {"cost": round(cost, 6) if cost else 0, "better": KIND.move_fields(better)}
        if not cost:
            return Lesson(report, BEST)
        about = "about " if KIND.is_estimate(before) else ""
        return Lesson(report, (f"Cost {about}{max(cost, 0.0001):.2%}.", f"Better: {words.describe(better)}."))


COACHING = FarkleCoaching()
