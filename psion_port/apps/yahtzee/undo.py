"""Takes back the last scoring, for a registered player."""

from psion_port.apps.shared.match import Match
from psion_port.apps.shared.saved import UNDO
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.yahtzee import words
from psion_port.apps.yahtzee.coaching import YahtzeeAdvice
from psion_port.games.yahtzee.game import Game, Move
from psion_port.ui.commands import Action, nothing

_NAG = ("Registering is now free, and takes a moment.", "Your game will wait for you.")


def undo_scoring(
    match: Match[Game, Move, YahtzeeAdvice], shareware: Shareware, undone: Action = nothing
) -> None:
    saved, stage = match.saved, match.stage

    def undo() -> None:
        saved.change_play(game=saved.game.undo(), marks=saved.play.marks | {UNDO})
        undone()
        match.adviser.forget_verdict()
        stage.renew()
        stage.notices.inform("Scoring undone")
        stage.notices.say(*words.situation(saved.game))

    if shareware.owner or saved.game.over:
        undo()
    else:
        then = undo if saved.game.undoable else nothing
        shareware.nag("Undo is for registered players", _NAG, then, otherwise=nothing)
