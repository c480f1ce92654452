"""Study for Yahtzee."""

from collections.abc import Mapping
from functools import partial

from psion_port.apps.shared.rule_book import RuleBook
from psion_port.apps.shared.saved import Play
from psion_port.apps.study import deck, panels
from psion_port.apps.study.app import Study
from psion_port.apps.study.subject import Question, Subject
from psion_port.apps.yahtzee import commands, view, words
from psion_port.apps.yahtzee import save as solo_save
from psion_port.apps.yahtzee.daily import save as daily_save
from psion_port.apps.yahtzee.rule_book import RULE_BOOK
from psion_port.apps.yahtzee.scene import Scene
from psion_port.apps.yahtzee.solo import journal
from psion_port.apps.yahtzee.study.ask import YahtzeeAsk
from psion_port.apps.yahtzee.table import save as table_save
from psion_port.apps.yahtzee.typed import YahtzeeWords
from psion_port.files.saves import Saves
from psion_port.games import sheet
from psion_port.games.yahtzee import endgame, rules
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import Rules
from psion_port.log.pages import OPEN_PAGES
from psion_port.machine.dice import spell
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.shell.services import Services
from psion_port.shell.stage import Stage
from psion_port.ui import frames
from psion_port.ui.commands import Action, MenuCard
from psion_port.ui.font import SWISS8, SWISS11
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.readout import Readout
from psion_port.ui.wording import Wording

_FACTS, _MOVES, _ASIDE = Rect(289, 3, 188, 24), Rect(289, 29, 188, 84), Rect(289, 115, 188, 42)
_RIVAL = "takes a rival's card, so that your last turns are played for the win"


class YahtzeeSubject(Subject[Game, Move, Rules]):
    kind = KIND
    typed_words = YahtzeeWords
    heading_area, moves_area, aside_area = Rect(290, 30, 186, 13), Rect(293, 44, 180, 67), _ASIDE
    value_name, value_word = "Expected score", "expects"
    start_name, lost_name = "Perfect play averages", "Points lost"
    how_to_ask = Wording(
        f"A to M fill in the boxes that are used, and Tab says which roll it is. R {_RIVAL}.",
        touch=f"Touch a box to fill it in, and the roll's button to say which roll it is. Rival {_RIVAL}.",
        typed=f'Name a box to fill it in. "which roll" goes on to the next roll. "rival" {_RIVAL}.',
    )

    def rule_book(self, stage: Stage) -> RuleBook[Rules]:
        return RULE_BOOK

    def draw_position(self, lcd: Lcd, game: Game, best: Move | None = None) -> None:
        view.draw_position(lcd, Scene(game, advised=best))
        for panel in (_FACTS, _MOVES, _ASIDE):
            frames.PANEL.draw(lcd, panel)
        inside = _FACTS.inset(4, 2)
        whose = game.player.name if len(game.players) > 1 else f"Turn {game.turn}"
        panels.draw_figures(lcd, [(whose, f"Roll {game.hand.rolls} of {rules.ROLLS}")], inside, 11, SWISS11)
        total = f"Total {game.total}" if game.rules == rules.ORIGINAL else f"Boxed rules   Total {game.total}"
        figures = f"Deviation {words.deviation(game)}", total
        if endgame.has_begun(game):
            # Here the rivals' cards decide the move.
            letters = " ".join(rules.BOX_KEYS[box].upper() for box in _rivals_boxes(game))
            figures = f"Open to rivals: {letters or 'none'}", endgame.margin(game) or "Level"
        panels.draw_figures(lcd, [figures], inside.moved(0, 12), 8, SWISS8)

    def with_dice_of(self, game: Game, move: Move | None) -> Game:
        return game.keep(game.hand.places_of(move.keep if move else ()))

    def describe(self, move: Move, game: Game) -> str:
        return words.describe(move, game)

    def situation(self, game: Game) -> list[str]:
        """Returns the position, with the names of the open boxes or the used, whichever are fewer."""
        mostly_open = 2 * game.filled < len(rules.BOXES)
        boxes = zip(rules.BOX_NAMES, game.boxes, strict=True)
        names = ", ".join(name for name, points in boxes if (points is not None) == mostly_open)
        sentences = [*words.situation(game), f"Boxes {'used' if mostly_open else 'open'}: {names or 'none'}."]
        if endgame.has_begun(game):
            theirs = ", ".join(rules.BOX_NAMES[box] for box in _rivals_boxes(game))
            sentences.append(f"Play to win. Open to rivals: {theirs or 'none'}.")
        return sentences

    def keeping(self, game: Game) -> str:
        return f"Keeping {spell(game.hand.kept) or 'none'}."

    def readouts(self, game: Game) -> list[Readout]:
        return words.readouts(game)

    def how_to_answer(self, game: Game) -> tuple[str, list[Hint]]:
        if game.hand.rolls == rules.ROLLS:
            return "Choose a box, A to M.", []
        roll = hint_for(commands.ROLL)
        return "Keep dice with 1 to 5, and roll. Or choose a box, A to M.", [roll]

    def answer_cards(self, question: Question[Game, Move]) -> list[MenuCard]:
        def mark(die: int) -> Action:
            return lambda: question.set_aside(game.mark(die))

        game = question.game
        shown = partial(Scene, game)
        dice = commands.dice_card(shown, partial(question.answer, Move(keep=game.hand.kept)), mark)
        return [dice, *commands.box_cards(shown, lambda box: partial(question.answer, Move(box)))]

    def rules_last_played(self, shell: Services) -> str:
        if shell.settings.at_table:
            game = shell.saves.open(table_save.FORMAT).value.play.game
        else:
            game = shell.saves.open(solo_save.FORMAT).value.play.game
        return game.rules.name if game else ""

    def saved_games(self, saves: Saves) -> Mapping[str, Play[Game]]:
        journal.recall(saves)
        return {
            "yahtzee": saves.open(solo_save.FORMAT).value.play,
            "table": saves.open(table_save.FORMAT).value.play,
            "daily": saves.open(daily_save.FORMAT).value.play,
        }

    def start_recording(self, saves: Saves) -> None:
        journal.keep(saves)


def _rivals_boxes(game: Game) -> list[int]:
    """Returns the boxes that are open on the other cards, in their order of play."""
    rivals = [game.cards[seat] for _, seat in sheet.seats_after(game, game.current) if seat != game.current]
    return [box for card in rivals for box in rules.BOXES if card.boxes[box] is None]


class YahtzeeStudy(Study[Game, Move, Rules]):
    subject = YahtzeeSubject()
    formats = OPEN_PAGES[KIND.name], deck.FORMATS[KIND.name]

    def make_ask(self) -> YahtzeeAsk:
        return YahtzeeAsk(self.desk)
