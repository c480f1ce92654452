"""Draws the Farkle screen."""

from psion_port.apps.farkle import status, words
from psion_port.apps.farkle.commands import BOSS, CALL, PASS, ROLL, SCORES, SUBTRACT
from psion_port.apps.farkle.status import Scene
from psion_port.apps.shared import face_keys, standings, why
from psion_port.apps.shared.commands import REGISTER, REMATCH, UNDO
from psion_port.games.farkle import rules
from psion_port.games.farkle.game import Game
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import dice, frames, hints
from psion_port.ui.commands import psion_legend
from psion_port.ui.font import (
    CENTRE,
    FIGURES,
    RIGHT,
    SWISS8,
    SWISS11,
    SWISS13,
    SWISS13_BOLD,
    Font,
    write,
    write_to_fit,
)

QUIT = Rect(3, 3, 44, 17)
_BANNER = Rect(49, 3, 327, 17)
_MENU_AND_HELP = Rect(378, 3, 40, 17), Rect(420, 3, 36, 17)
_BOSS = Rect(458, 3, 19, 17)
_TRAY = Rect(3, 22, 358, 66)
_POINTS, _TURN_TOTAL = Rect(3, 90, 258, 29), Rect(263, 90, 98, 29)
_STATUS = Rect(3, 121, 474, 36)
_BUTTONS = [Rect(363, 22 + place * 74 // 3, 114, 23) for place in range(4)]
_REAL_BUTTONS = [
    *(Rect(363, 22 + place * 20, 114, 19) for place in range(3)),
    *(Rect(363 + column * 58, 82 + row * 19, 56, 18) for row in range(2) for column in range(2)),
]
_HEADLINE_HEIGHT = 17
_DIE_WIDTH = 59


def draw(lcd: Lcd, scene: Scene) -> None:
    draw_position(lcd, scene, subtracted_leave=True)
    _draw_points(lcd, scene.draft or scene.game)
    _draw_buttons(lcd, scene)
    _draw_status(lcd, scene)


def draw_position(lcd: Lcd, scene: Scene, subtracted_leave: bool = False) -> None:
    """Draws the top bar, the scores and the dice. For study, a subtracted die stays in view, in grey."""
    lcd.clear(GREY)
    frames.WINDOW.draw(lcd, SCREEN)
    _draw_top_bar(lcd, scene)
    _draw_tray(lcd, scene, subtracted_leave)


def _draw_top_bar(lcd: Lcd, scene: Scene) -> None:
    for area in (QUIT, *_MENU_AND_HELP, _BOSS):
        frames.PANEL.draw(lcd, area)
    hints.draw(lcd, hints.MENU_AND_HELP, [area.moved(0, 1) for area in _MENU_AND_HELP])
    lcd.on_click(_BOSS, BOSS.key)
    lcd.fill(Rect(QUIT.x + 4, QUIT.y + 7, 12, 3), BLACK)
    write(lcd, "Esc", QUIT.split(20)[1].moved(0, 1), SWISS11)
    write(lcd, BOSS.legend, _BOSS.inset(1, 2).moved(0, 1), align=CENTRE)
    lcd.rounded(_BANNER, 1, BLACK)
    room = _BANNER.inset(5, 2).moved(0, 1)
    in_play = scene.game.rules if scene.game else rules.ORIGINAL
    title = "Farkle 2.0" if in_play == rules.ORIGINAL else f"Farkle, {in_play.name} rules"
    write(lcd, title, room, shade=PAPER)
    if not scene.registered:
        write(lcd, f"Please register! It is free: {REGISTER.legend}", room, SWISS11, RIGHT, PAPER)
        lcd.on_click(_BANNER, REGISTER.key)


def _draw_tray(lcd: Lcd, scene: Scene, subtracted_leave: bool) -> None:
    game = scene.draft or scene.game
    frames.PANEL.draw(lcd, _TRAY)
    lcd.across(_TRAY.x, _TRAY.y + _HEADLINE_HEIGHT, _TRAY.width)
    if game:
        _draw_headline(lcd, game, _TRAY.inset(5, 2).row(0, _HEADLINE_HEIGHT - 2))
    shown = game if game and game.dice and not scene.tumble else None
    faces = shown.dice if shown else (0,) * (len(scene.tumble.moving) if scene.tumble else rules.DICE)
    tray = Rect(_TRAY.x + 2, _TRAY.y + _HEADLINE_HEIGHT + 1, len(faces) * _DIE_WIDTH, 47)
    # Hollows stand for the dice that were set aside earlier in the turn.
    for place in range(len(faces), rules.DICE):
        hollow = Rect(tray.x + place * _DIE_WIDTH + 15, tray.y + 3, dice.SIZE, dice.SIZE)
        lcd.rounded(hollow.inset(3, 3), 6, GREY)
    if not (shown and shown.thrown):
        dice.draw_tray(lcd, tray, faces, [False] * len(faces), (), scene.tumble)
        return
    advised = shown.places_of(scene.advice.move.keep) if scene.advice else ()
    scoring = shown.rules.point_dice(faces)
    subtracted = [scores and not kept for scores, kept in zip(scoring, shown.kept, strict=True)]
    if subtracted_leave:
        faces = tuple(dice.GONE if gone else face for face, gone in zip(faces, subtracted, strict=True))
    dice.draw_tray(lcd, tray, faces, shown.kept, advised, None, returned=subtracted)


def _draw_headline(lcd: Lcd, game: Game, room: Rect) -> None:
    title = f"{game.player.name} {'wins!' if game.over else 'to play'}"
    face = SWISS13_BOLD if SWISS13_BOLD.width(title) <= room.width // 2 else SWISS11
    write(lcd, title, room, face)
    room = room.split(face.width(title) + 6)[1]
    if game.last_round:
        write_to_fit(lcd, f"Last round: {game.to_beat:,} to beat", room, (SWISS11, SWISS8), RIGHT)
        return
    goal = f"First to {game.limit:,}"
    write(lcd, goal, room, SWISS11, RIGHT)
    room = room.split(-SWISS11.width(goal) - 10)[0]
    rival = next(seat for seat in standings.order(game) if seat != game.current)
    name, score = game.players[rival].name, f": {game.scores[rival]:,}"
    font = SWISS11 if SWISS11.width(name + score) <= room.width else SWISS8
    write(lcd, font.shorten(name, room.width - font.width(score)) + score, room, font, RIGHT)
    lcd.down(room.right + 4, room.y - 1, _HEADLINE_HEIGHT - 1, GREY)


def _draw_points(lcd: Lcd, game: Game | None) -> None:
    this_roll, this_turn, board = (game.roll_points, game.at_stake, game.score) if game else (0, 0, 0)
    whose = f"{game.player.name}'s board" if game else "Board"
    frames.PANEL.draw(lcd, _POINTS)
    for place, line in enumerate((f"Points this roll = {this_roll:,}", f"{whose} score = {board:,}")):
        write_to_fit(lcd, line, _POINTS.inset(5, 2).row(place, 13), (SWISS13, SWISS11, SWISS8))
    frames.PANEL.draw(lcd, _TURN_TOTAL)
    label, figure = _TURN_TOTAL.inset(4, 3).split(28)
    for place, word in enumerate(("Turn", "total")):
        write(lcd, word, label.row(place, 12), SWISS11)
    write_to_fit(lcd, f"{this_turn:,}", figure, (FIGURES, SWISS13), RIGHT)


def _draw_buttons(lcd: Lcd, scene: Scene) -> None:
    roll, subtract, pass_, scores = _BUTTONS
    if scene.game and scene.game.real:
        _draw_real_buttons(lcd, scene, scene.game)
        return
    if scene.draft:
        finished = roll.with_height(subtract.bottom - roll.y)
        _draw_button(lcd, finished, "", ROLL.key, finished.moved(0, 24))
        for place, line in enumerate(("CLICK HERE", "WHEN FINISHED")):
            write(lcd, line, finished.inset(4, 3).row(place, 12), SWISS11)
        _draw_button(lcd, pass_, "CANCEL", Key("esc"))
    else:
        _draw_button(lcd, roll, "ROLL", ROLL.key)
        _draw_button(lcd, subtract, "SUBTRACT", SUBTRACT.key)
        _draw_button(lcd, pass_, "PASS", PASS.key)
    _draw_button(lcd, scores, "SCORES", SCORES.key)


def _draw_real_buttons(lcd: Lcd, scene: Scene, game: Game) -> None:
    """Draws every button that real dice need. Each has one place, and is pale while it does not apply."""
    faces, roll, pass_, *halves = _REAL_BUTTONS
    frames.PANEL.draw(lcd, faces)
    if scene.typing:
        face_keys.draw(lcd, faces)
    else:
        write(lcd, "1-6 pick a die" if game.thrown and not lcd.touch else "", faces, SWISS8, CENTRE)
    buttons = [
        (roll, "FINISHED" if scene.draft else "ROLL", ROLL, not (game.wanted or game.over)),
        (pass_, "PASS", PASS, game.thrown and not scene.draft),
        (halves[0], "Erase", face_keys.ERASE, True),
        (halves[1], "Undo", UNDO, True),
        (halves[2], "Points", CALL, not game.over),
        (halves[3], "Sheet", SCORES, True),
    ]
    for area, label, command, applies in buttons:
        font = SWISS8 if area in halves else SWISS11
        frames.PALE_BUTTON.draw(lcd, area)
        write(lcd, label, area.inset(4, 2), font, shade=BLACK if applies else GREY)
        _draw_key(
            lcd, hints.hint_for(command).words.split()[0], area.centre(area.width, font.height + 2), font
        )
        lcd.on_click(area.inset(-1), command.key)


def _draw_button(lcd: Lcd, area: Rect, label: str, key: Key, key_row: Rect | None = None) -> None:
    frames.PALE_BUTTON.draw(lcd, area)
    write(lcd, label, area.inset(4, 2))
    _draw_key(lcd, psion_legend(key.chord), (key_row or area).moved(0, 4).with_height(14), SWISS11)
    lcd.on_click(area.inset(-1, -1), key)


def _draw_key(lcd: Lcd, legend: str, row: Rect, font: Font) -> None:
    cap = Rect(row.right - font.width(legend) - 9, row.y, font.width(legend) + 5, row.height)
    lcd.rounded(cap, 2, GREY)
    write(lcd, legend, cap, font, CENTRE)


def _draw_status(lcd: Lcd, scene: Scene) -> None:
    lines, aside, reason, lead, footnote = status.status(scene, lcd.touch)
    game = scene.game
    # With real dice, subtracting may have been begun by one face too many.
    alarm = bool(
        lines and game and (game.farkled or words.last_round_begins(game) or (scene.draft and game.real))
    )
    (frames.INVERTED_PANEL if alarm else frames.PANEL).draw(lcd, _STATUS)
    if scene.game and scene.game.over:
        lcd.on_click(_STATUS, REMATCH.key)
    shade = PAPER if alarm else BLACK
    inside = _STATUS.inset(5, 2)
    if not lead:
        for place, line in enumerate(lines):
            room = inside.row(place, inside.height // len(lines))
            write_to_fit(lcd, line, room, (SWISS13, SWISS11), shade=shade)
        return
    top = inside.row(0, SWISS11.height)
    write_to_fit(lcd, lines[0], top, (SWISS11,), shade=shade)
    write_to_fit(lcd, aside, top.split(SWISS11.width(lines[0]) + 8)[1], (SWISS11, SWISS8), RIGHT, shade)
    below = top.moved(0, top.height).with_height(2 * top.height)
    if reason:
        write_to_fit(lcd, footnote, why.draw(lcd, reason, below, shade, lead), (SWISS8,), RIGHT, shade)
    else:
        write(lcd, lead, below.row(0, top.height), SWISS11, shade=shade)
