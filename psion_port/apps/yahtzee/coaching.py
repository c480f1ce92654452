"""What Yahtzee's coach and tutor say."""

from psion_port.apps.shared.adviser import BEST, Coaching, Lesson
from psion_port.apps.yahtzee import words
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee.coach import Option
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.shell.app import Report

# Every legal move, best first.
Advice = list[Option]


class YahtzeeCoaching(Coaching[Game, Move, Advice]):
    def advise(self, game: Game) -> Slices[Advice]:
        yield from coach.think(game)
        return coach.rank(game)

    def spell(self, advice: Advice, game: Game) -> str:
        best = advice[0]
        return f"{words.describe(best.move, game)}, expecting {best.expected:.1f} in the end."

    def report(self, advice: Advice | None, game: Game | None) -> Report:
        if not advice:
            return {"move": None, "expected": game and game.total}
        best = advice[0]
        return {"move": KIND.move_fields(best.move), "expected": round(best.expected, 4)}

    def judge(self, before: Game, move: Move) -> Lesson:
        decision = KIND.judge(before, move)
        cost, better = decision.cost, decision.better
        report = {"cost": round(cost, 4) if cost else 0, "better": KIND.move_fields(better)}
        if not cost:
            return Lesson(report, BEST)
        return Lesson(
            report, (f"Cost {max(cost, 0.01):.2f} points.", f"Better: {words.describe(better, before)}")
        )


COACHING = YahtzeeCoaching()
