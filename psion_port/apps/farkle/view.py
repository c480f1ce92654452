"""Draws the Farkle screen."""

from typing import NamedTuple

from psion_port.games.farkle import rules
from psion_port.games.farkle.coach import Advice
from psion_port.games.farkle.game import Game
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import dice, frames, hints
from psion_port.ui.font import CENTRE, FIGURES, PSION, RIGHT, SWISS11, SWISS13, SWISS13_BOLD, write

QUIT = Rect(3, 3, 44, 17)
_BANNER = Rect(49, 3, 407, 17)
_BOSS = Rect(458, 3, 19, 17)
_TABLE = Rect(3, 22, 358, 66)
_READOUTS = Rect(3, 90, 358, 36)
_STATUS = Rect(3, 128, 358, 29)
_BUTTONS = Rect(363, 22, 114, 104)
_HINTS = Rect(363, 128, 114, 29)
_HEADLINE_HEIGHT = 17
_DIE_WIDTH = 59


class Scene(NamedTuple):
    game: Game | None
    registered: bool
    # The game as it would be, while SUBTRACT is open.
    draft: Game | None = None
    coached: bool = False
    advice: Advice | None = None
    # While dice tumble, `game` is still the one before the throw.
    tumble: dice.Tumble | None = None


def draw(lcd: Lcd, scene: Scene) -> None:
    lcd.clear(GREY)
    frames.WINDOW.draw(lcd, SCREEN)
    _draw_top_bar(lcd, scene)
    _draw_table(lcd, scene)
    _draw_readouts(lcd, scene.game)
    _draw_buttons(lcd, scene)
    _draw_status(lcd, scene)
    frames.PANEL.draw(lcd, _HINTS)
    hints.draw(lcd, hints.MENU_AND_HELP, [_HINTS.inset(5, 3).row(place, 12) for place in range(2)])


def _draw_top_bar(lcd: Lcd, scene: Scene) -> None:
    for area in (QUIT, _BOSS):
        frames.PANEL.draw(lcd, area)
    lcd.on_click(_BOSS, Key("b"))
    lcd.fill(Rect(QUIT.x + 4, QUIT.y + 7, 12, 3), BLACK)
    write(lcd, "Esc", QUIT.split(20)[1].moved(0, 1), SWISS11)
    write(lcd, "B", _BOSS.inset(1, 2).moved(0, 1), align=CENTRE)
    lcd.rounded(_BANNER, 1, BLACK)
    room = _BANNER.inset(5, 2).moved(0, 1)
    write(lcd, "Farkle 2.0", room, shade=PAPER)
    if not scene.registered:
        write(lcd, f"Shareware: please register! It is free: {PSION}G", room, SWISS11, RIGHT, PAPER)
        lcd.on_click(_BANNER, Key("g", psion=True))


def _draw_table(lcd: Lcd, scene: Scene) -> None:
    game = scene.game
    frames.PANEL.draw(lcd, _TABLE)
    headline = _TABLE.inset(5, 2).row(0, _HEADLINE_HEIGHT - 2)
    lcd.across(_TABLE.x, _TABLE.y + _HEADLINE_HEIGHT, _TABLE.width)
    faces, kept = (0,) * rules.DICE, (False,) * rules.DICE
    if game:
        write(
            lcd, f"{game.player.name} {'to play' if game.winner is None else 'wins!'}", headline, SWISS13_BOLD
        )
        write(lcd, f"First to {game.limit:,}", headline, SWISS11, RIGHT)
    if scene.tumble:
        faces = faces[: len(scene.tumble.moving)]
    elif game and game.dice:
        faces, kept = game.dice, (scene.draft or game).kept
    tray = Rect(_TABLE.x + 2, _TABLE.y + _HEADLINE_HEIGHT + 1, len(faces) * _DIE_WIDTH, 47)
    # Hollows stand for the dice that were set aside earlier in the turn.
    for place in range(len(faces), rules.DICE):
        lcd.rounded(
            Rect(tray.x + place * _DIE_WIDTH + 15, tray.y + 3, dice.SIZE, dice.SIZE).inset(3, 3), 6, GREY
        )
    dice.draw_tray(
        lcd,
        tray,
        faces,
        kept,
        game.places_of(scene.advice.move.keep) if game and scene.advice else (),
        scene.tumble,
    )


def _draw_readouts(lcd: Lcd, game: Game | None) -> None:
    figures = (game.roll_points, game.at_stake, game.score) if game else (0, 0, 0)
    for place, label in enumerate(("Points this roll", "Turn total", "Board score")):
        panel = Rect(_READOUTS.x + place * 120, _READOUTS.y, 118, _READOUTS.height)
        frames.PANEL.draw(lcd, panel)
        write(lcd, label, Rect(panel.x + 5, panel.y + 3, panel.width - 10, 11), SWISS11)
        write(
            lcd, f"{figures[place]:,}", Rect(panel.x + 5, panel.y + 16, panel.width - 9, 18), FIGURES, RIGHT
        )


def _draw_buttons(lcd: Lcd, scene: Scene) -> None:
    subtracting = scene.draft is not None
    areas = (
        ("FINISHED" if subtracting else "ROLL", "enter"),
        ("SUBTRACT", "s"),
        ("PASS", "p"),
        ("SCORES", "tab"),
    )
    for place, (label, key) in enumerate(areas):
        area = Rect(_BUTTONS.x, _BUTTONS.y + place * 53 // 2, _BUTTONS.width, 25)
        pressed = subtracting and key == "s"
        (frames.INVERTED_PANEL if pressed else frames.PALE_BUTTON).draw(lcd, area)
        shade = PAPER if pressed else BLACK
        write(lcd, label, area.inset(4, 2), shade=shade)
        legend = key.capitalize()
        cap = Rect(area.right - SWISS11.width(legend) - 9, area.y + 5, SWISS11.width(legend) + 5, 14)
        lcd.rounded(cap, 2, GREY)
        write(lcd, legend, cap, SWISS11, CENTRE)
        lcd.on_click(area, Key(key))


def _draw_status(lcd: Lcd, scene: Scene) -> None:
    lines = _status_lines(scene)
    alarm = bool(lines and scene.game and scene.game.farkled)
    (frames.INVERTED_PANEL if alarm else frames.PANEL).draw(lcd, _STATUS)
    inside = _STATUS.inset(5, 3)
    if scene.game and scene.game.winner is not None:
        lcd.on_click(_STATUS, Key("n", psion=True))
    for place, line in enumerate(lines):
        room, font = (inside, SWISS13) if len(lines) == 1 else (inside.row(place, 12), SWISS11)
        write(lcd, line, room, font, shade=PAPER if alarm else BLACK)


def _status_lines(scene: Scene) -> tuple[str, ...]:
    game = scene.game
    if game is None or scene.tumble:
        return ()
    if game.winner is not None:
        return _last_turn(game), f"{PSION}N starts a new game. {PSION}V shows the race."
    if game.player.computer:
        # The empty line leaves room for the busy message.
        kept = " ".join(map(str, game.kept_faces))
        return f"{game.player.name} keeps {kept}." if kept else _last_turn(game), ""
    if not scene.coached:
        return (_prompt(game, scene),)
    return _prompt(game, scene), _advice_line(game, scene.advice) if scene.advice else "◆ Thinking…"


def _prompt(game: Game, scene: Scene) -> str:
    if scene.draft:
        return f"Pick 1-6. Now {scene.draft.at_stake:,}, {_dice(scene.draft.left)} to roll. Esc cancels."
    if not game.thrown:
        return _last_turn(game)
    if scene.advice and scene.advice.move.keep != game.kept_faces:
        return "Subtract first, so that just the ◆ dice stay."
    if game.may_bank:
        return f"Roll {_dice(game.left)}, or pass and bank {game.at_stake:,}."
    return f"Roll {_dice(game.left)}. A first pass needs {game.rules.opening}."


def _last_turn(game: Game) -> str:
    name, score = game.players[game.previous].name, game.scores[game.previous]
    if game.farkled:
        return f"FARKLE! {name} " + (f"loses {game.carried:,}." if game.carried else "scores nothing.")
    if game.dice:
        return f"{name} banks {game.banks[-1].points:,}: now {score:,}."
    return f"{game.player.name} rolls first."


def _advice_line(game: Game, advice: Advice) -> str:
    left, risk = (
        game.keep(game.places_of(advice.move.keep)).left if game.thrown else game.left,
        f"{advice.risk:.0%}",
    )
    move = (
        f"Roll {_dice(left)}: farkle risk {risk}."
        if advice.move.action == "roll"
        else f"Pass: a roll risks {risk}."
    )
    return f"◆ {move}  " + ("An estimate." if advice.win is None else f"Win {advice.win:.1%}.")


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"
