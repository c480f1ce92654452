"""Farkle's commands and dialogs."""

from collections.abc import Sequence
from functools import partial

from psion_port.apps.farkle import commands, help, results, save, sounds, view, words
from psion_port.apps.farkle.boss.screen import BossScreen
from psion_port.apps.farkle.save import Saved
from psion_port.apps.farkle.status import Scene
from psion_port.apps.shared import standings
from psion_port.apps.shared.adviser import BEST, Lesson
from psion_port.apps.shared.computer import Mind
from psion_port.apps.shared.seating import Seating
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.shared.table_app import TableApp
from psion_port.games import Refused, seats
from psion_port.games.farkle import coach, computer, rules
from psion_port.games.farkle.coach import Advice
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.game import weigh
from psion_port.games.slices import Slices
from psion_port.machine.buzzer import Tune
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Report
from psion_port.shell.services import Services
from psion_port.ui import message
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.dialog import question
from psion_port.ui.help import Topic
from psion_port.ui.sheet import Sheet


def _prepare(game: Game, move: Move) -> Game:
    return game.keep(game.places_of(move.keep)) if game.thrown else game


class Farkle(TableApp[Saved, Game, Advice]):
    title = "Farkle"
    formats = (save.FORMAT,)
    help_keys = ("help",)
    player_counts, limits = rules.PLAYER_COUNTS, rules.LIMITS
    mind = Mind(computer.think, _prepare, lambda game: game.begun and not game.thrown)
    about_rules, about_levels = help.ABOUT_RULES, help.ABOUT_LEVELS

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self.shareware = Shareware(
            self, self.file, "2.0", "The original is by Richard McMillan, MightySoft, 1991"
        )
        # The game as SUBTRACT has it so far, and the game that is shown while the dice tumble.
        self._draft: Game | None = None
        self._before_throw: Game | None = None
        # The throw in which a 5 first scored nothing.
        self._first_idle_five: Game | None = None

    def introduce(self, then: Action) -> None:
        self.shareware.show_about(then, offer_registration=True)

    def deal(self, seating: Seating) -> Game:
        return Game.start(seats.seat(seating.names), seating.limit, rules.RULE_SETS[seating.rules])

    def declare_cards(self) -> Sequence[MenuCard]:
        game = [
            *self.new_game_commands(),
            Command(
                "scores", "Scores", self._show_scores, ("tab",), button=lambda: PadButton("Scores", "action")
            ),
            Command("race-chart", "Race chart", self.show_results, ("psion-v",)),
            *self.seating_commands(),
            Command("boss-screen", "Boss screen", self._show_boss, ("b",), rule_above=True, anywhere=True),
            Command("quit", "Quit", self._ask_quit, ("esc",)),
        ]
        turn = [
            Command(
                "roll", "Roll", self.by_hand(self._roll_or_finish), ("enter", "r"), button=self._roll_button
            ),
            Command("subtract", "Subtract", self.by_hand(self._open_subtract), ("s",)),
            Command("pass", "Pass", self.by_hand(self._pass), ("p",), button=self._pass_button),
        ]
        picks = commands.picks(
            lambda: self._draft or self.play.game, lambda die: self.by_hand(partial(self._pick, die))
        )
        dice = [*picks, self.tally_command()._replace(rule_above=True)]
        about = partial(self.shareware.show_about, offer_registration=True)
        sound = Command(
            "sound", "Sound on/off", self._switch_sound, ("psion-s",), is_on=lambda: self.state.sound
        )
        special = self.special_card([sound], about, ("psion-a", "f1"))
        return [
            MenuCard("Game", game),
            MenuCard("Turn", turn),
            MenuCard("Dice", dice),
            self.study_card(),
            special,
        ]

    def help_topics(self) -> list[Topic]:
        return help.topics(
            self.play.game.rules if self.play.game else rules.RULE_SETS[self.state.seating.rules]
        )

    def press(self, key: Key) -> None:
        if self._draft and key.chord == "esc":
            self._close_subtract()
            self.notices.say("Subtracting cancelled.", *self.situation())
        else:
            super().press(key)

    def pad(self) -> list[PadButton]:
        cancel = [PadButton("Cancel", "action", Key("esc"), id="cancel")] if self._draft else []
        return super().pad() + cancel

    def advise(self, game: Game) -> Slices[Advice]:
        yield from coach.think(game)
        return coach.advise(game)

    def judge(self, game: Game, move: Move) -> Lesson | None:
        if not game.thrown:
            return None
        better, cost = weigh(coach.rank(game), move)
        if not cost:
            return Lesson(0, words.fields(better), BEST)
        about = "about " if len(game.players) > 2 else ""
        lines = f"Cost {about}{max(cost, 0.0001):.2%}.", f"Better: {words.describe(better)}."
        return Lesson(round(cost, 6), words.fields(better), lines)

    def tell(self, before: Game, move: Move) -> None:
        game = self.game
        self.notices.say(*words.after_move(before, move, game))
        if move.action == Verb.ROLL:
            self._before_throw = before
            self._play_tune(sounds.RATTLE)
            self.start_tumble([True] * len(game.dice))
            if not (self._first_idle_five or before.player.computer):
                self._explain_idle_five()
        else:
            self._play_tune(sounds.after_bank(game))

    @property
    def ends_with_a_throw(self) -> bool:
        return self.game.farkled

    def end_tumble(self) -> None:
        super().end_tumble()
        self._play_tune(sounds.after_throw(self.game))

    def forget_position(self) -> None:
        super().forget_position()
        self._draft = None

    def show_results(self) -> None:
        game = self.shown_in_results
        self.show(results.race_chart(game, self.result_buttons()))

    def spell_advice(self, advice: Advice) -> str:
        chance = "" if advice.win is None else f", and your chance of winning {advice.win:.1%}"
        return f"{words.describe(advice.move)}. The farkle risk is {advice.risk:.0%}{chance}."

    def situation(self) -> list[str]:
        if self._draft:
            return [*words.situation(self._draft), "Subtracting."]
        return words.situation(self.play.game) if self.play.game else []

    def sheets(self) -> list[Sheet]:
        return [standings.sheet(self.play.game)] if self.play.game else []

    def draw_screen(self, lcd: Lcd) -> None:
        game = self._before_throw if self.tumble else self.play.game
        computers_turn = bool(game and not game.over and game.player.computer)
        scene = Scene(
            game,
            registered=bool(self.shareware.owner),
            draft=self._draft,
            coached=self.state.coach,
            advice=self.adviser.advice,
            tumble=self.tumble,
            lesson=self.adviser.lesson_lines,
            note=words.IDLE_FIVE if game and game == self._first_idle_five else "",
            computer=self.with_level(game.current) if game and computers_turn else "",
            intention=self.computer.intention,
        )
        view.draw(lcd, scene)
        lcd.on_click(view.QUIT, self._ask_quit)
        if computers_turn and not (self.top or scene.remark):
            message.draw_busy(lcd, "Playing" if lcd.touch else "Playing: Space hurries it")

    def report_game(self) -> Report:
        if (game := self.play.game) is None:
            return None
        return {
            "players": self.report_players(),
            "current": game.current,
            "dice": game.dice,
            "kept": (self._draft or game).kept,
            "turn": game.at_stake,
            "left": game.left,
            "winner": game.winner,
            "limit": game.limit,
            "rules": game.rules.name,
            "to_beat": game.to_beat,
        }

    def report_coach(self) -> Report:
        if self.adviser.advice is None:
            return {"keep": [], "move": None, "risk": None, "win": None}
        move, risk, win = self.adviser.advice
        return {**words.fields(move), "risk": round(risk, 6), "win": None if win is None else round(win, 6)}

    def _explain_idle_five(self) -> None:
        coach_has_the_lines = self.state.coach and self.game.thrown
        if words.has_idle_five(self.game) and not coach_has_the_lines:
            self._first_idle_five = self.game
            self.notices.say(words.IDLE_FIVE)

    def _play_tune(self, tune: Tune) -> None:
        if self.state.sound:
            self.shell.beep(tune)

    def _roll_or_finish(self) -> None:
        if self._draft:
            self.change_play(game=self._draft)
            self._close_subtract()
            self.notices.say(words.stake(self.game))
        else:
            self.make(Move(Verb.ROLL, self.game.kept_faces))

    def _pass(self) -> None:
        if self._draft:
            raise Refused("Press Enter first, to finish subtracting")
        self.make(Move(Verb.PASS, self.game.kept_faces))

    def _open_subtract(self) -> None:
        self.game.require_throw()
        self._draft = self._draft or self.game
        self.stage.renew()
        self.notices.say("Subtracting. Pick dice with 1 to 6, then Enter. Esc cancels.")

    def _close_subtract(self) -> None:
        self._draft = None
        self.stage.renew()

    def _pick(self, die: int) -> None:
        self._draft = (self._draft or self.game).pick(die)
        self.notices.say(words.picked(self._draft, die))

    def _show_scores(self) -> None:
        names = [self.with_level(seat) for seat in range(len(self.game.players))]
        self.show(results.Scores(self.game, names))

    def _show_boss(self) -> None:
        self.show(BossScreen(self.machine.clock, self.notices.say))

    def _ask_quit(self) -> None:
        lines = ["A game in progress will be kept."]
        if self.file.trouble:
            lines = [f"Cannot save: {self.file.trouble}.", "This game will be lost when you leave the Psion."]
        self.show(question("Quit Farkle?", lines, self.shell.end_app))

    def _switch_sound(self) -> None:
        self.change(sound=not self.state.sound)
        self.machine.buzzer.hush()
        self.notices.inform("Sound on" if self.state.sound else "Sound off")

    def _roll_button(self) -> PadButton | None:
        if not self.play.game or self.game.over:
            return None
        if self._draft:
            return PadButton("Finished", "main", value=words.dice(self._draft.left), id="finished")
        return PadButton("Roll", "main", value=words.dice(self.game.left))

    def _pass_button(self) -> PadButton | None:
        if not self.play.game or self.game.over or self._draft:
            return None
        return PadButton("Pass", "main", value=f"{self.game.at_stake:,}", enabled=self.game.may_bank)
