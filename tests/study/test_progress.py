from psion_port.games.record import Record
from psion_port.games.seats import Level
from tests.study.playing import TODAY, entry_for, logging_drive, played, study


def pages_of(rig):
    pages = {}
    while (sheet := rig.shell.readouts[0]).caption not in pages:
        pages[sheet.caption] = dict(sheet.rows)
        rig.press("right")
    return pages


def test_names_rules_and_sorts_are_counted_apart():
    plain = [played("yahtzee", seed, level=Level.GOOD) for seed in (1, 2, 3, 4)]
    others = [plain[0]._replace(tutored=True), played("yahtzee", 1, "Zoë,Bob,computer", "boxed")]
    pages = pages_of(study("yahtzee", [*others, *plain]).press("p"))
    assert list(pages) == [
        "Player 1: unaided games, original rules",
        "Zoë: unaided games, boxed rules",
        "Bob: unaided games, boxed rules",
        "Player 1: helped games, original rules",
    ]
    scores = [record.game.total for record in plain]
    bonuses = sum(sum(record.game.boxes[:6]) >= 63 for record in plain)
    lost = sum(entry_for(record).players[0].lost for record in plain)
    assert pages["Player 1: unaided games, original rules"] == {
        "Games": "4",
        "Mean score": f"{sum(scores) / 4:.1f}",
        "Best": str(max(scores)),
        "Bonus": f"{25 * bonuses}%",
        "Lost to choices, a game": f"{lost / 4:.1f}",
    }


def test_a_game_with_real_dice_and_help_counts_as_helped():
    real = Record(played("yahtzee").game.with_real_dice())
    assert list(pages_of(study("yahtzee", [real, real._replace(coached=True)]).press("p"))) == [
        "Player 1: helped games, original rules",
        "Player 1: real-dice games, original rules",
    ]


def test_wins_are_counted_against_each_level():
    records = [played("farkle", seed) for seed in (1, 2)]
    records += [records[1]._replace(level=Level.PERFECT), played("farkle", 2, "Ann,Bob")]
    assert [record.game.winner for record in records] == [1, 0, 0, 0]
    figures = pages_of(study("farkle", records).press("p"))["Ann: unaided games, original rules"]
    assert {label: figure for label, figure in figures.items() if "Wins" in label} == {
        "Wins against Easy": "1 of 2",
        "Wins against Perfect": "1 of 1",
        "Wins against people": "1 of 1",
    }


def test_a_long_log_is_counted_whole_and_any_of_its_games_opens():
    entries = [entry_for(played("yahtzee", 1 + (stamp > 0)), 0, stamp) for stamp in range(1234)]
    rig = study(drive=logging_drive(entries=entries)).press("p")
    assert rig.says("1,234") and rig.says("25 games to a dot")
    assert rig.press("esc l end").focus.startswith(f"1234: {TODAY}")
    assert rig.press("enter").says(f"{played('yahtzee', 1).game.total} points")


def test_the_last_ten_games_are_the_newest():
    early, late = played("yahtzee"), played("yahtzee", level=Level.GOOD)
    [figures] = pages_of(study("yahtzee", [early] * 5 + [late] * 10).press("p")).values()
    assert figures["The same, in the last 10"] == f"{entry_for(late).players[0].lost:.1f}"
