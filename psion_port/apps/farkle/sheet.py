"""Farkle's score sheet, which has a line for each round."""

from psion_port.apps.shared import standings
from psion_port.apps.shared.table.score_sheet import Cell, Entry, Line, ScoreSheet
from psion_port.games.farkle.game import Game
from psion_port.ui.font import SWISS8, SWISS11, SWISS13


class FarkleSheet(ScoreSheet[Game]):
    name = "scores"
    title = "Sheet"
    fonts = SWISS13, SWISS11, SWISS8
    how_to_call = (
        "Type the points, or the six faces. 0 is a farkle.",
        "Give the points, or touch a turn to correct it.",
    )

    def lines(self, game: Game) -> list[Line]:
        last = (game.sheet[-1].round if game.sheet else 0) if game.over else game.round
        cells = [[Cell()] * len(game.players) for _ in range(last + 1)]
        for place, (round_, seat, points, _) in enumerate(game.sheet):
            cells[round_][seat] = Cell(str(points), place)
        return [Line(str(number), each) for number, each in enumerate(cells, 1)]

    def line_of(self, game: Game, entry: Entry) -> int:
        return game.round if entry.place is None else game.sheet[entry.place].round

    def words(self, game: Game) -> str:
        sentences = []
        for seat, score in enumerate(game.scores):
            turns = ", ".join(str(turn.points) for turn in game.sheet if turn.seat == seat)
            sentences.append(f"{standings.name_of(game, seat)}: {turns or 'no turns'}. Total {score:,}.")
        return " ".join(["Score sheet.", *sentences])

    def progress(self, game: Game) -> str:
        return f"Last round: beat {game.to_beat:,}" if game.last_round else f"First to {game.limit:,}"

    def which_turn(self, game: Game, entry: Entry) -> str:
        return f"round {self.line_of(game, entry) + 1}"

    def guidance(self, game: Game, entry: Entry) -> str:
        least = f" {game.pass_needs}." if game.least_pass else ""
        return f"Give the turn's points, or 0 for a farkle.{least}"


SHEET = FarkleSheet()
