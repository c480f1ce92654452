"""Takes back the last scoring, for a registered player."""

from psion_port.apps.shared import commands
from psion_port.apps.shared.match import Match
from psion_port.apps.shared.saved import UNDO
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.yahtzee import words
from psion_port.apps.yahtzee.coaching import Advice
from psion_port.games.yahtzee.game import Game, Move
from psion_port.ui.commands import Action, Command, PadButton, nothing

_NAG = ("Registering is now free, and takes a moment.", "Your game will wait for you.")


def command(match: Match[Game, Move, Advice], shareware: Shareware, undone: Action = nothing) -> Command:
    saved, stage = match.saved, match.stage

    def undo() -> None:
        saved.change_play(game=saved.game.undo(), marks=saved.play.marks | {UNDO})
        undone()
        match.adviser.forget_lesson()
        stage.renew()
        stage.notices.inform("Scoring undone")
        stage.notices.say(*words.situation(saved.game))

    def ask() -> None:
        match.require_seen()
        if shareware.owner or saved.game.over:
            undo()
        else:
            then = undo if saved.game.undoable else nothing
            shareware.nag("Undo is for registered players", _NAG, then, otherwise=nothing)

    def button() -> PadButton | None:
        return PadButton("Undo", "global") if saved.play.game and saved.game.undoable else None

    return commands.UNDO.doing(ask, button)
