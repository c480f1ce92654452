import pytest

from psion_port.apps.farkle import sounds
from psion_port.machine.charset import CHARACTERS
from tests.rig import Rig, farkle, registered_drive

ROLL, SUBTRACT, PASS, SCORES = (f"click:420,{y}" for y in (34, 60, 87, 113))


def scores(rig):
    return [player["score"] for player in rig.game["players"]]


def stake(rig):
    return rig.game["turn"], rig.game["left"]


def test_the_start_is_an_introduction_then_names_then_the_limit():
    rig = Rig("farkle")
    assert all(rig.says(words) for words in ("shareware", "Richard McMillan", "unofficial"))
    rig.press("enter 3 enter").type("Bob")
    assert rig.dialog == "name"
    rig.press("enter").type("Zoë").press("enter delete enter")
    assert rig.dialog == "limit"
    game = rig.press("4 enter").game
    assert ([player["name"] for player in game["players"]], game["limit"]) == (
        ["Bob", "Zoë", "Player 3"],
        4000,
    )
    assert "Zoë" in Rig("farkle", drive=rig.drive).press("enter psion-n enter enter").text


def test_set_up_offers_2_to_9_players_and_five_limits_and_esc_goes_back():
    rig = Rig("farkle").press("enter tab")
    assert rig.text[-8:] == list("23456789")
    assert rig.press("esc enter A enter enter tab").text[-5:] == [
        "2,000",
        "4,000",
        "6,000",
        "8,000",
        "10,000",
    ]
    assert "A" in rig.press("esc esc B esc").text
    assert "B" in rig.press("enter").text
    rig.press("esc")
    assert rig.press("esc esc").app == "system"
    assert rig.press("psion-f").dialog == "players"


def test_roll_sets_every_point_die_aside_and_throws_never_combine():
    rig = farkle("444423 116 1").press("r")
    assert (rig.game["kept"], stake(rig)) == ([True] * 3 + [False] * 3, (400, 3))
    assert stake(rig.press("enter")) == (650, 6)
    assert {"Points this roll = 250", "650"} <= set(rig.text)


def test_after_a_straight_roll_throws_six_dice_with_1500_at_stake():
    rig = farkle("123456 122334").press("enter")
    assert stake(rig) == (1500, 6)
    assert (rig.press("enter").game["dice"], rig.game["turn"]) == ([1, 2, 2, 3, 3, 4], 1600)


def test_a_farkle_loses_the_turn_and_stays_up_until_the_next_throw():
    rig = farkle("111234 234 122334").press("enter enter")
    assert (rig.dialog, rig.game["current"], rig.game["dice"], scores(rig)) == (None, 1, [2, 3, 4], [0, 0])
    rig.wait(5)
    assert rig.says("FARKLE! Ann loses 1,000")
    assert stake(rig.press("enter")) == (100, 5)
    assert not rig.says("FARKLE")


def test_a_first_pass_is_refused_at_700_and_taken_at_750_and_later_ones_at_anything():
    rig = farkle("666123 62 223344 622334").press("enter p")
    assert (scores(rig), rig.game["turn"], rig.says("needs 750")) == ([0, 0], 700, True)
    assert scores(rig.press("enter p")) == [750, 0]
    assert scores(rig.press("enter enter p")) == [800, 0]


def test_banking_exactly_the_limit_wins_at_once():
    rig = farkle("111111", limit=2000).press("enter")
    assert rig.game["winner"] is None
    assert (rig.press("p").game["winner"], rig.dialog, rig.says("Ann wins")) == (0, "race", True)
    game = rig.game
    assert rig.press("enter enter s p 1").game == game


@pytest.mark.parametrize(
    ("throw", "picks", "turn", "left"),
    [
        ("111234", "1", 200, 4),
        ("666123", "2", 200, 3),
        ("222134", "3", 100, 5),
        ("444444", "5", 400, 3),
        ("222134", "3 1", 300, 2),
        ("123456", "3", 150, 4),
        ("123456", "1", 50, 5),
        ("123456", "3 4", 1500, 6),
        ("122346", "1 6", 50, 5),
        ("444413", "4", 500, 2),
    ],
)
def test_subtract(throw, picks, turn, left):
    rig = farkle(throw).press("enter")
    before = stake(rig)
    assert stake(rig.press(f"s {picks}")) == before
    assert "WHEN FINISHED" in rig.text
    assert stake(rig.press("enter")) == (turn, left)


def test_subtract_keeps_one_point_die_and_esc_cancels():
    assert farkle("222345").press("enter s 1").says("One point die must stay")
    rig = farkle("111234").press("enter")
    game = rig.game
    assert (rig.press("s 1 p esc").game, rig.dialog) == (game, None)


@pytest.mark.parametrize("key", ["s", "p", "1"])
def test_nothing_but_roll_starts_a_turn(key):
    assert farkle().press(key).says("Roll the dice first")


def test_every_box_takes_a_click():
    rig = farkle("111134").press(f"{ROLL} {SUBTRACT} click:40,60 {ROLL} {PASS}")
    assert scores(rig) == [1000, 0]
    assert [rig.press(keys).dialog for keys in (SCORES, "esc click:10,10", "n click:467,10")] == [
        *("scores", "confirm", "boss")
    ]


@pytest.mark.parametrize(
    "key", ["enter", "p", "esc", "help", "menu", "system", "psion-x", ROLL, "click:240,80"]
)
def test_any_key_or_click_closes_the_scores_and_does_nothing_else(key):
    rig = farkle("111234").press("enter")
    game = rig.game
    assert {"Ann", "Bob"} <= set(rig.press("tab").text)
    assert (rig.press(key).app, rig.dialog, rig.game) == ("farkle", None, game)


def test_esc_quits_after_asking_and_the_game_resumes():
    rig = farkle("111234 114566").press("enter p enter s 1 enter")
    game = rig.game
    assert (rig.press("esc esc").app, rig.press("esc y").app) == ("farkle", "system")
    assert (rig.press("psion-f").game, rig.dialog) == (game, None)
    assert Rig("farkle", drive=rig.drive).press("enter").game == game


def test_f1_is_the_about_box_and_the_banner_goes_with_registering():
    rig = farkle()
    assert rig.says("Please register")
    assert rig.press("f1").dialog == "about"
    assert not rig.press("r").register().says("Please register")


def test_sound_can_be_switched_off_and_is_remembered():
    rig = farkle("223344")
    assert rig.press("enter").machine.buzzer.take()[0] == sounds.FARKLE
    quiet = Rig("farkle", drive=rig.press("psion-s").drive)
    assert quiet.press("enter enter 9 p").machine.buzzer.take() is None


def test_the_boss_screen_is_silent_hides_the_game_and_leaves_it_untouched():
    rig = farkle("111234").press("enter s 1")
    rig.shell.change_settings(key_clicks=2)
    before = rig.pixels()
    for key in ["b", "p", "help", "menu", "word", "psion-.", "f1", "x", "esc", "enter"]:
        assert rig.press(key).machine.buzzer.take()[0] == ()
        assert (rig.dialog, rig.says("Farkle"), rig.says("Contrast")) == ("boss", False, False)
    assert rig.type("exit").press("enter").pixels() == before


@pytest.mark.parametrize(
    ("commands", "answer"),
    [
        ("cls;dir \\", "AUTOEXEC BAT"),
        ("cd..;cd dos", "C:\\DOS>"),
        ("cd /etc", "Invalid directory"),
        ("type memo.txt", "To: All staff"),
        ("type ../../etc/passwd", "File not found"),
        ("cls;VER", "DOS Version"),
        ("date", "Fri 05-17-1996"),
        ("time", "10:09:30"),
        ("format c:", "Bad command or file name"),
    ],
)
def test_dos(commands, answer):
    rig = farkle().press("b")
    for command in commands.split(";"):
        rig.type(command).press("enter")
    assert rig.says(answer)


def test_dos_can_echo_every_character():
    rig = farkle().press("b")
    for character in sorted(CHARACTERS - {" "}):
        assert rig.tap(f"t y p e space x {character} enter").says("File not found")


def test_the_quit_box_and_the_menu_quit_even_while_subtracting():
    for keys in ("click:10,10", "menu up enter"):
        assert farkle("111234").press(f"enter s 1 {keys}").dialog == "confirm"


def test_cls_clears_and_a_cyrillic_layout_can_exit():
    rig = farkle().press("b c l s enter")
    assert rig.text[1:] == ["C:\\WORK>"]
    assert rig.press("у ч ш е enter").dialog is None


def test_computer_offers_registration_on_the_spot_and_loses_nothing():
    rig = Rig("farkle").press("enter enter A n n enter").type("Computer").press("enter")
    assert rig.dialog == "nag"
    assert (rig.press("esc").dialog, "Computer" in rig.text) == ("name", True)
    game = rig.press("enter r").register().press("enter").game
    assert [player["name"] for player in game["players"]] == ["Ann", "COMPUTER 1"]


@pytest.mark.parametrize("level", ["easy", "good", "perfect"])
@pytest.mark.parametrize("seats", [2, 3])
def test_all_seats_may_be_computers(level, seats):
    rig = farkle(players=",".join(["computer"] * seats), limit=4000, drive=registered_drive(), level=level)
    assert scores(rig)[rig.game["winner"]] >= 4000


def test_a_computer_plays_at_a_pace_and_a_key_hurries_it_without_moving_for_it():
    rig = farkle("223344 122334 11134", "Ann,computer", drive=registered_drive())
    rig.tap("enter")
    for _ in range(18):
        rig.wait(1 / 60)
        assert not rig.says("FARKLE") and not rig.says("hurries")
    rig.wait(2)
    assert rig.says("FARKLE")
    rig.wait(0.7)
    assert (rig.game["current"], rig.game["turn"]) == (1, 100)
    rig.tap("p")
    assert rig.game["turn"] == 1100
    rig.tap("tab")
    rig.wait(5)
    assert scores(rig) == [0, 0]
    rig.tap("x")
    rig.wait(1.5)
    assert scores(rig) == [0, 1100]


@pytest.mark.parametrize("opening", ["tab", "esc", "f1", "help", "help enter", "menu", "psion-v", "psion-l"])
def test_b_is_the_boss_key_under_any_dialog_that_takes_no_text(opening):
    rig = farkle().press(opening)
    before = rig.pixels()
    assert rig.press("b").dialog == "boss"
    assert rig.type("exit").press("enter").pixels() == before


def test_b_is_a_letter_in_a_name():
    assert "b" in Rig("farkle").press("enter enter b").text


@pytest.mark.parametrize(
    ("pattern", "listed"),
    [
        ("*.txt", "BUDGET MEMO SALES TODO"),
        ("m*", "MEMO"),
        ("?o*.*", "TODO"),
        ("????.t?t", "MEMO TODO"),
        ("*.", ". .. ARCHIVE"),
        ("\\*.bat", "AUTOEXEC"),
        ("archive\\q*", "Q4-1990"),
        ("memo", "MEMO"),
        ("*.exe", ""),
    ],
)
def test_dir_takes_wildcards(pattern, listed):
    rig = farkle().press("b c l s enter").type(f"dir {pattern}").press("enter")
    assert [line.split()[0] for line in rig.text if "06-14-91" in line] == listed.split()
    assert rig.says("File not found") == (not listed)


def test_a_digit_alone_starts_subtracting_and_clicks_finish_or_cancel_it():
    rig = farkle("111234").press("enter 1")
    assert {"CLICK HERE", "WHEN FINISHED", "↑"} <= set(rig.text)
    assert (stake(rig.press(PASS)), "↑" in rig.text) == ((1000, 3), False)
    assert (stake(rig.press(f"1 {SUBTRACT}")), "↑" in rig.text) == ((200, 4), True)


def test_the_screen_names_whose_score_it_shows_the_leading_rival_and_a_pass_that_wins():
    rig = farkle("111234 111666 111111", "Ann,Bob,Cy", 2000).press("enter p enter p")
    assert {"Cy's board score = 0", "Bob: 1,600"} <= set(rig.text)
    assert rig.press("enter").says("Pass to win")


def test_only_the_first_5_that_scores_nothing_is_explained():
    rig = farkle("555123 15")
    assert [rig.press("enter").says("A 5 alone") for _ in range(2)] == [False, True]
    assert not farkle("152343 15234").press("enter enter").says("A 5 alone")
    assert not farkle("152343", rules="boxed").press("enter").says("A 5 alone")


def test_the_computers_level_is_set_with_the_limit_and_shown_by_its_name():
    rig = Rig("farkle", drive=registered_drive()).press("enter enter enter").type("COMPUTER 2")
    assert rig.press("enter down g").dialog == "limit"
    assert rig.press("enter tab").says("COMPUTER 2 (Good)")


def test_the_computer_reports_only_the_keep_that_it_makes():
    rig, seen = (
        farkle("162635 22334", "computer,Ann", drive=registered_drive(), level="good", start=False),
        set(),
    )
    while not rig.says("FARKLE"):
        rig.wait(0.05)
        seen |= {text for text in rig.text if "keeps" in text}
    assert seen == {"COMPUTER 1 (Good) keeps ⚀ and rolls."}
