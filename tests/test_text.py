"""`psion-port text`, played by someone who has only its lines to go by."""

import os
import pty
import re
import signal
import subprocess
from collections import Counter
from random import Random

import psutil
import pytest

from psion_port.apps.shared import shareware
from psion_port.games.yahtzee.rules import BOX_NAMES
from psion_port.hosts.terminal.conversation import Conversation
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Start
from tests.command import COMMAND, run, script
from tests.rig import Rig, registered_drive
from tests.window.desk import eventually


class Listener:
    """Keeps track of a game from what it is told."""

    def __init__(self, program, players="", dice="", drive=None, **options):
        self.rig = Rig(dice=dice, drive=drive or registered_drive())
        self.dice, self.scores, self.heard = [], Counter(), ""
        self._mover = "Player 1"
        self.conversation = Conversation(self.rig.shell, self._hear)
        self.conversation.open(Start(program, players=tuple(filter(None, players.split(","))), **options))

    def type(self, *lines):
        """Returns the answer to the last."""
        for line in lines:
            self.heard = ""
            self.conversation.answer(line)
        return self.heard

    def _hear(self, line):
        self.heard += line + "\n"
        if dice := re.search(r"(?:Roll \d of 3:|throws|dice show) ([1-6 ]+)", line):
            self.dice = [int(face) for face in dice[1].split()]
        if scorer := re.match(r"(.+) (?:scores|banks) \d", line):
            self._mover = scorer[1]
        if total := re.search(r"(?:That makes|: now|^Turn .* with|^Game over, with) ([\d,]*\d)", line):
            self.scores[self._mover] = int(total[1].replace(",", ""))

    def check(self):
        game = self.rig.game
        players = game.get("players") or [{"name": "Player 1", "score": game["total"]}]
        if len(players) == 1:
            players[0]["name"] = "Player 1"
        assert +self.scores == +Counter({player["name"]: player["score"] for player in players})
        assert self.dice == game["dice"]


def own_yahtzee_turn(player):
    for _ in range(2):
        face, count = Counter(player.dice).most_common(1)[0]
        player.type(f"keep {str(face) * count}", "roll")
        player.check()
    for box in BOX_NAMES:
        if "Put 0" in player.type(box):
            player.type("yes")
        if re.search(rf"(Scored|scores) \d+ in {box}", player.heard):
            return
    pytest.fail("no box took the hand")


def own_farkle_move(player):
    may_pass = "pass and bank" in player.heard or "Pass to win" in player.heard
    player.type("pass" if may_pass else "roll")


def coachs_move(player):
    advice = re.findall(r"Coach: ([^.,]+)", player.heard)[-1]
    if "Put 0" in player.type(advice):
        player.type("y")
    elif re.fullmatch("Keep[ 1-6]+", advice):
        player.type("roll")


TABLES = [
    ("yahtzee", "", ""),
    ("yahtzee", "Ann", "boxed"),
    ("yahtzee", "Ann,Bob", "original"),
    ("yahtzee", "COMPUTER,Ann", "boxed"),
    ("farkle", "Ann,Bob", "original"),
    ("farkle", "Ann,COMPUTER", "original"),
    ("farkle", "COMPUTER,Ann,Bob", "boxed"),
]


@pytest.mark.parametrize("coached", [False, True], ids=["alone", "in the coach's words"])
@pytest.mark.parametrize(("program", "players", "rules"), TABLES)
def test_a_whole_game_with_the_dice_and_scores_always_known(program, players, rules, coached):
    player = Listener(program, players, rules=rules, limit=2000)
    player.type("coach on" if coached else "")
    move = coachs_move if coached else own_yahtzee_turn if program == "yahtzee" else own_farkle_move
    for _ in range(300):
        player.check()
        if "Game over" in player.heard:
            return
        move(player)
    pytest.fail("the game did not end")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("chanse", 'Did you mean "chance"?'),
        ("rol", 'Did you mean "roll"?'),
        ("three", '"threes" or "three of a kind"'),
        ("334", '"keep 334"'),
        ("keep 335", "the dice show 3 3 3 4 4"),
        ("keep", "which faces"),
        ("keep 9", "the dice show"),
        ("q", "does nothing"),
        ("\x1b[2J xyzzy", "'\\x1b[2j xyzzy' means nothing"),
        ("x" * 100_000, "too long"),
        ("", "Roll 1 of 3: 3 3 3 4 4"),
        ("help", "full house (k)"),
        ("card", "Full house         open"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_line_that_is_no_move_gets_a_helpful_answer_and_changes_nothing(line, answer):
    player = Listener("yahtzee", dice="33344")
    player.type("")
    before = player.rig.game
    assert answer in player.type(line)
    assert (player.rig.game, player.conversation.over) == (before, False)


@pytest.mark.parametrize(
    ("line", "kept", "rolls"),
    [
        ("keep 3s", [3, 3], 1),
        ("Hold the threes.", [3, 3], 1),
        ("keep 4 and 5", [4, 5], 1),
        ("keep 4,5", [4, 5], 1),
        ("keep two 3’s & the 5", [3, 3, 5], 1),
        ("keep a pair of 3s", [3, 3], 1),
        ("keep one 3", None, 1),
        ("keep all but the 1", [3, 3, 4, 5], 1),
        ("ｋｅｅｐ ３３", [3, 3], 1),
        ("reroll 1 5", [3, 3, 4], 2),
        ("re-roll the 1", [3, 3, 4, 5], 2),
        ("roll all but the 3s", [3, 3], 2),
        ("roll everything except 3 4 5", [3, 4, 5], 2),
        ("keep 33, then roll the rest", [3, 3], 2),
        ("keep 33 and roll 3 dice", [3, 3], 2),
        ("keep 33 roll 4 1 5", [3, 3], 2),
        ("roll all five", [], 2),
        ("keep die 3", [4], 1),
        ("1 2 enter", [3, 3], 2),
        # These are refused.
        ("5 6", None, 1),
        ("1 2 q", None, 1),
        ("m q", None, 1),
        ("roll all but the 6s", None, 1),
        ("roll all the good ones", None, 1),
        ("keep 33 please", None, 1),
        ("keep 33 pass", None, 1),
        ("keep 33 roll 2 dice", None, 1),
        ("keep 33 roll 1", None, 1),
        ("keep all roll", None, 1),
        ("1 2 3 4 5 enter", None, 1),
        ("roll 5", None, 1),
        ("0 in chance", None, 1),
        ("bank", None, 1),
    ],
)
def test_a_line_about_the_dice_is_obeyed_whole_or_changes_nothing(line, kept, rolls):
    player = Listener("yahtzee", dice="33415")
    player.type("")
    before = player.rig.game
    heard, game = player.type(line), player.rig.game
    if kept is None:
        assert game == before and heard.count("\n") == 1 and not re.search("Kept|Keeping|Scored", heard)
    else:
        held = sorted(face for face, held in zip(game["dice"], game["held"], strict=True) if held)
        assert (held, game["rolls"]) == (kept, rolls)


@pytest.mark.parametrize(
    ("line", "box"),
    [
        ("aces", "a"),
        ("4s", "d"),
        ("3 of a kind", "g"),
        ("sm. straight", "i"),
        ("take the lg straight", "j"),
        ("score 17 in chance", "m"),
    ],
)
def test_a_box_answers_to_its_other_names(line, box):
    player = Listener("yahtzee", dice="13445")
    player.type(line, "y")
    assert [key for key, points in player.rig.game["boxes"].items() if points is not None] == [box]


def test_all_that_the_screen_shows_can_be_asked_for():
    player = Listener("yahtzee", "Ann,Bob", dice="33344 55512 11123")
    assert "Hints: Fives, Three of a kind." in player.type("", "full house")
    assert player.type("open").startswith("Three of a kind for 18. Chance for 18. Fives for 15.")
    assert [player.type(word) for word in ("hand", "deviation")] == [
        "Points in hand: 18.\n",
        "Left deviation: 0.\n",
    ]
    assert "Points in hand: 18. Left deviation: 0. Hints:" in player.type("look")
    assert re.search(r"Box +Ann\n.*Full house +25\n", player.type("card ANN"), re.DOTALL)
    assert '"card Ann" or "card Bob"' in player.type("card Cy")


def test_a_farkle_line_that_cannot_end_as_it_says_leaves_the_dice_alone():
    player = Listener("farkle", "Ann,Bob", dice="111623")
    assert "no dice to keep now" in player.type("", "keep 1")
    assert "Keep 1 1 1 6 for 1,050." in player.type("roll", "open")
    before = player.rig.game
    for line, reason in [
        ("keep 6 and bank", "needs 750"),
        ("keep 1s bank 500", "1,000, not 500"),
        ("bank run", "just"),
    ]:
        assert reason in player.type(line)
        assert player.rig.game == before
    assert "banks 1,000" in player.type("Keep 1 1 1, bank 1,000")


@pytest.mark.parametrize(
    ("program", "options"),
    [
        ("system", {}),
        ("yahtzee", {}),
        ("yahtzee", {"players": "Ann,Bob"}),
        ("yahtzee", {"entry": "daily"}),
        ("farkle", {"players": "Ann,Bob"}),
        ("yahtzee", {"entry": "study"}),
        ("farkle", {"entry": "study"}),
    ],
)
def test_the_manual_speaks_of_words_and_not_of_keys_or_pictures(program, options):
    player = Listener(program, **options)
    topics = re.search("Type one of: (.*)\\.", player.type("", "manual"))[1]
    assert topics
    for button in [button for button in player.rig.shell.pad if button.group == "item"]:
        page = player.type(button.label)
        assert len(page) > 80
        assert not re.search(
            r"Psion-[A-Z]|\b(Enter|Esc|Tab|Space|Del|[Pp]ress|[Cc]lick|[Tt]ouch|Menu|diamond|pointer)\b|[←→↑↓▶]",
            page,
        )
        player.type("close")


def test_studys_screens_are_a_word_away_from_each_other():
    player = Listener("farkle", entry="study")
    player.type("log on")
    for word in ("drills", "progress", "ask", "drills", "ask", "progress"):
        player.type(word)
        assert player.rig.study["screen"] == word


@pytest.mark.parametrize(
    ("word", "summary"),
    [
        ("review", True),
        ("review game", True),
        ("summary", True),
        ("every move", False),
        ("review moves", False),
    ],
)
def test_the_summary_and_the_review_answer_to_their_released_names_too(word, summary):
    player = Listener("yahtzee")
    player.type("")
    player.rig.play_yahtzee_to_the_end().press("enter enter")
    assert "Lost to choices" in player.type(word)
    assert (player.rig.dialog == "review") == summary


@pytest.mark.parametrize("line", ["k", "full", "Full  House", "score full house"])
def test_keys_and_words_make_the_same_move_and_undo_takes_it_back(line):
    player = Listener("yahtzee", dice="33344")
    assert "Scored 25 in Full house" in player.type("", line)
    assert "Roll 1 of 3: 3 3 3 4 4" in player.type("undo")


def test_a_farkle_keep_is_made_whole_or_not_at_all():
    player = Listener("farkle", "Ann,Bob", dice="222164")
    player.type("roll")
    before = player.rig.game
    for line in ("keep 22", "keep 14 roll", "keep none"):
        assert "Keeping" not in player.type(line)
        assert player.rig.game == before
    assert "Keeping 1: 100" in player.type("keep 1")
    assert "Keeping 2 2 2: 200" in player.type("keep 2 2 2")


def test_a_question_is_not_answered_by_another_move():
    player = Listener("yahtzee", dice="33344")
    assert "First answer this" in player.type("yahtzee", "chance")
    player.type("no")
    assert player.rig.game["total"] == 0


def test_a_throw_for_the_coach_is_typed_as_one_word():
    player = Listener("yahtzee", entry="study")
    assert "3 3 3 4 4" in player.type("ask", "33344")
    assert "3 3 4 1 5" in player.type("123", "33415")
    assert "2 2 6 6 1" in player.type("226", "61")
    assert "A die shows 1 to 6" in player.type("33417")
    assert "up to 5 dice" in player.type("123456")
    assert "2 2 6 6 1" in player.type("")


@pytest.mark.parametrize("line", ["coach", "tutor on", "undo"])
def test_the_daily_game_says_that_it_has_no_help(line):
    assert f"has no {line.split()[0]}" in Listener("yahtzee", entry="daily").type(line)


def test_setting_up_by_names_and_choices():
    player = Listener("farkle")
    assert "No more than 12" in player.type("", "3", "Wolfgang Amadeus")
    player.type("Zoë", "Roll", "back", "", "computer", "4,000", "good", "")
    assert [each["name"] for each in player.rig.game["players"]] == ["Zoë", "Roll", "COMPUTER 1"]
    assert player.rig.game["limit"] == 4000
    assert "(Good)" in player.type("tab")


@pytest.mark.parametrize("program", ["system", "yahtzee", "farkle"])
def test_every_word_on_offer_gets_an_answer(program):
    player, random = Listener(program), Random(1)
    for _ in range(300):
        line = random.choice([*player.conversation.words, "", "esc", "keep 1", "keep all roll"])
        assert player.type(line) or player.conversation.over, line
        player.conversation.over = False


def test_piped_lines_play_on_the_windows_saves_with_no_display(tmp_path):
    lines = "\ufeff\r\n\r\nchance\r\nquit\r\nroll\r\n"
    variables = {"DISPLAY": None, "SDL_VIDEODRIVER": "none", "PSION_PORT_DATA": str(tmp_path)}
    result = run("text", "yahtzee", "--seed", 1, keys=lines, **variables)
    assert (result.returncode, result.stderr, "Scored 17 in Chance" in result.stdout) == (0, "", True)
    game = script("yahtzee", "--data-dir", tmp_path)[0]["game"]
    assert (game["total"], game["rolls"]) == (17, 1)


@pytest.mark.parametrize("ending", ["Ctrl-C", "Ctrl-D"])
def test_a_terminal_has_line_editing_and_ends_cleanly(ending):
    ours, theirs = pty.openpty()
    call, environment = [*COMMAND, "text", "yahtzee", "--seed", "1"], os.environ | {"TERM": "vt100"}
    process = subprocess.Popen(call, stdin=theirs, stdout=theirs, stderr=subprocess.PIPE, env=environment)

    def read_to_prompt():
        text = b""
        while not text.endswith(b"\n> "):
            text += os.read(ours, 4096)
        return text

    read_to_prompt()
    # Ctrl-A goes to the start of the line.
    os.write(ours, b"hance\x01c\n")
    assert b"Scored 17 in Chance" in read_to_prompt()
    if ending == "Ctrl-C":
        # Python misses a signal that comes between its prompt and its wait for a key.
        assert eventually(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
        process.send_signal(signal.SIGINT)
    else:
        os.write(ours, b"\x04")
    assert (process.communicate()[1], process.returncode) == (b"", 0)
    os.close(ours)
    os.close(theirs)


def test_log_opens_the_log_and_every_switch_takes_on_or_off():
    player = Listener("yahtzee")
    assert "Tutor on" in player.type("tutor on") and "on already" in player.type("tutor on")
    player.type("study", "log on", "log")
    assert (player.rig.study["screen"], player.rig.shell.settings.log) == ("log", True)


def test_a_dialogs_fields_are_typed_a_line_each():
    player = Listener("farkle", entry="study")
    player.type("ask", "112234", "tab", "2000", "800", "900 3000", "4,000", "")
    assert {"First to 4,000", "Player 3: 3,000", "800", "2,000"} <= set(player.rig.text)


def test_a_short_line_adds_to_the_dice_that_the_coach_has_kept():
    assert "Dice: 3 3 1 2." in Listener("yahtzee", entry="study").type("ask", "33415", "enter", "12")


@pytest.mark.parametrize(
    ("word", "heard"), [("roll", "throws"), ("pass", "banks 1,000"), ("bank", "banks 1,000")]
)
def test_a_move_finishes_a_subtraction(word, heard):
    assert heard in Listener("farkle", "Ann,Bob", dice="111623").type("roll", "4", word)


def test_a_box_s_letter_closes_the_about_box():
    assert "in Chance" in Listener("yahtzee").type("m")


def test_a_line_that_a_field_refuses_leaves_the_field_as_it_was():
    player = Listener("farkle")
    assert "No more than 12" in player.type("", "", "Wolfgang Amadeus")
    assert player.rig.focus == "Name: Player 1"


def test_a_slip_over_a_dialog_says_that_one_is_open():
    assert "dialog is open" in Listener("yahtzee").type("", "options", "33415")


def test_the_tutor_speaks_before_the_next_turn_and_review_works_at_a_table():
    player = Listener("yahtzee", "Ann,COMPUTER")
    heard = player.type("tutor on", "chance")
    assert heard.index("Tutor") < heard.index("COMPUTER 1 to play")
    player.rig.play_yahtzee_to_the_end()
    assert "Lost to choices" in player.type("review")


def test_the_coach_is_heard_after_the_dice_and_again_on_asking():
    player = Listener("yahtzee", dice="33415")
    player.type("coach on")
    assert "Coach: Keep 3 3" in player.type("")
    again = Listener("yahtzee", drive=player.rig.drive)
    assert "Coach" not in again.heard
    assert re.search("Roll 1 of 3.*\nCoach: Keep 3 3", again.type("")) and again.heard.count("Coach") == 1


@pytest.mark.parametrize(
    ("line", "rules"), [("boxed rules", "Boxed"), ("boxed", "Boxed"), ("house", "House")]
)
def test_a_rule_set_can_be_named_before_the_set_up_shows_its_row(line, rules):
    assert f"Rules: {rules}" in Listener("farkle").type("", line)


def test_a_real_throw_may_be_typed_with_the_dice_that_were_kept():
    player = Listener("yahtzee", "Ann", real_dice=True)
    assert "5 faces, for a throw of 3" in player.type("", "33415", "keep 33 roll", "31266")
    player.type("63363")
    assert (sorted(player.dice), player.rig.game["rolls"]) == ([3, 3, 3, 6, 6], 2)


@pytest.mark.parametrize("line", ["roll 66612", "keep 33", "help"])
def test_a_player_is_told_how_to_type_real_dice(line):
    player = Listener("yahtzee", "Ann", real_dice=True)
    assert "Type the faces that you threw" in player.type("", line) and player.rig.game["wanted"] == 5


@pytest.mark.parametrize("line", ["33415", "3 3 4 1 5", "3,3,4,1,5"])
@pytest.mark.parametrize("drive", [registered_drive, MemoryDrive])
def test_the_first_throw_may_be_typed_under_the_opening_dialogs(line, drive):
    player = Listener("yahtzee", "Ann", real_dice=True, drive=drive())
    assert "Roll 1 of 3: 3 3 4 1 5" in player.type(line)
    assert "Scored 16 in Chance" in player.type("chance")


@pytest.mark.parametrize(
    ("program", "line", "heard"),
    [
        ("yahtzee", "66612 sixes", "Ann scores 18 in Sixes"),
        ("yahtzee", "6 6 6 1 2, 3 of a kind", "Ann scores 21 in Three of a kind"),
        ("yahtzee", "66612 6s for 18", "Ann scores 18 in Sixes"),
        ("yahtzee", "66612 keep 6s and roll", "Type the 2 dice"),
        ("farkle", "111234 pass", "Ann banks 1,000"),
        ("farkle", "111623 keep 111 bank 1,000", "Ann banks 1,000"),
    ],
)
def test_a_real_throw_and_its_move_may_share_a_line(program, line, heard):
    assert heard in Listener(program, "Ann,Bob", real_dice=True).type(line)


@pytest.mark.parametrize(
    ("program", "line", "reason"),
    [
        ("yahtzee", "6661 sixes", "lacks 1"),
        ("yahtzee", "66612 sixes 24", "18, not 24"),
        ("yahtzee", "66612 keep 5", "the dice show 6 6 6 1 2"),
        ("yahtzee", "66617 sixes", "1 to 6"),
        ("farkle", "123344 pass", "needs 750"),
        ("farkle", "122344 keep 2", "Every die that stays must score"),
    ],
)
def test_a_throw_whose_move_is_refused_is_not_taken(program, line, reason):
    player = Listener(program, "Ann,Bob", real_dice=True)
    player.type("")
    before = player.rig.game
    assert reason in player.type(line)
    assert player.rig.game == before


def test_a_die_that_cannot_be_kept_is_named_by_its_face():
    heard = Listener("farkle", "Ann,Bob", dice="512344").type("roll", "keep 2")
    assert heard.startswith("Every die that stays must score, and 2 would not.")


@pytest.mark.parametrize(("program", "line"), [("yahtzee", "roll all"), ("farkle", "keep all and roll")])
def test_a_drill_is_answered_in_faces(program, line):
    player = Listener(program, entry="study")
    while "Roll 3 of 3" in player.type("drills"):
        player.type("esc")
    assert 'Type "next" to go on' in player.type(line)
    assert "What is the best move?" in player.type("next")


def test_registering_takes_a_name_and_then_its_code():
    player = Listener("farkle", "Ann,Bob", drive=MemoryDrive())
    assert "Registered to Ada" in player.type("", "register", "Ada", shareware.code_for("Farkle", "Ada"))


def test_real_farkle_asks_for_each_throw_and_tells_what_is_at_stake():
    player = Listener("farkle", "Ann,Bob", real_dice=True, limit=2000)
    assert "Throw six dice" in player.type("")
    assert "Throw six dice" in player.type("111234", "roll", "234")
    assert "1,000 set aside" in player.type("undo")
    assert "keep" not in player.type("111", "pass", "123456")


def test_the_tutor_says_keep_however_many_dice_are_better():
    player = Listener("farkle", "Ann,Bob", dice="111166")
    assert "Better: keep 1 1 1 1 6 6" in player.type("", "tutor on", "roll", "keep 1 roll")


def test_ask_tells_which_move_it_has_played():
    assert "Played: Keep 6 6 6." in Listener("yahtzee").type("", "study", "ask", "66621", "play")


def test_a_text_field_can_be_named_even_after_the_dialog_has_refused():
    player = Listener("farkle", "Ann,Bob", rules="boxed")
    assert "500 or more" in player.type("", "study", "ask", "set the scores", "your score 300", "0", "")
    player.type("Your score: 600", "rivals 1500,2000", "")
    assert re.findall(r"[\d,]+$", player.type("scores"), re.MULTILINE) == ["2,000", "1,500", "600"]


def test_a_box_that_was_filled_in_for_the_coach_can_be_opened_again():
    player = Listener("yahtzee")
    assert 'Type "open"' in player.type("", "study", "ask", "ones", "3", "ones")
    assert re.search("Ones +open", player.type("open", "card"))
