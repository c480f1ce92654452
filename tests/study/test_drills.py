import pytest

from psion_port.apps.study import deck
from psion_port.games import drills, kinds
from psion_port.games.farkle.game import Move as FarkleMove
from psion_port.games.kinds import kind_of
from psion_port.games.slices import finish
from psion_port.games.yahtzee.rules import BOX_KEYS
from tests.games.playing import reviewed
from tests.study.playing import TODAY, entry_for, on_day, played, study

KINDS = ["yahtzee", "farkle"]


def position(rig):
    return rig.shell.app.desk.screen.drill.position


def answer(rig, rank):
    """Plays the move of this rank, with the game's own keys."""
    game = position(rig)
    move = kind_of(game).rank(game)[rank][0]
    if isinstance(move, FarkleMove):
        while wrong := [
            die for die, kept in enumerate(position(rig).kept) if kept != game.places_of(move.keep)[die]
        ]:
            rig.press(str(min(wrong, key=position(rig).kept.__getitem__) + 1))
        return rig.press(move.action[0])
    if move.box is not None:
        return rig.press(BOX_KEYS[move.box])
    return rig.press(
        " ".join(str(die + 1) for die, kept in enumerate(game.hand.places_of(move.keep)) if kept) + " enter"
    )


def due(drive, days, kind):
    rig = on_day(days, drive, kind, "study")
    return next((int(text.split()[0]) for text in rig.text if text.endswith(" due")), 0)


@pytest.mark.parametrize("kind", KINDS)
def test_the_worst_mistake_comes_first_and_comes_back_later_each_time_it_is_solved(kind):
    record = played(kind)
    own = [each for each in reviewed(record.game).decisions if each.seat == 0]
    rig = study(kind, [record]).press("d")
    assert position(rig).history == max(own, key=lambda each: each.cost).before.history
    drive, day, count = rig.drive, 0, due(rig.drive, 0, kind)
    for wait in (2, 5):
        rig = on_day(day, drive, kind, "study").press("d")
        for _ in range(count):
            assert answer(rig, 0).says(f"Again in {wait} days")
            rig.press("enter")
        assert rig.says("A dealt position")
        day += wait
        assert (due(drive, day - 1, kind), due(drive, day, kind)) == (0, count)


@pytest.mark.parametrize("kind", KINDS)
def test_with_no_log_it_deals_and_a_miss_is_back_after_three_others(kind):
    rig = study(kind).press("d")
    shown = [position(rig)]
    assert answer(rig, -1).says("0 of 1 solved. Again soon")
    for _ in range(3):
        shown.append(position(rig.press("enter")))
        assert answer(rig, 0).says("Right")
    assert position(rig.press("enter")) == shown[0] and len(set(shown)) == 4
    assert due(rig.drive, 0, kind) == 1


def test_an_illegal_answer_is_refused_and_does_not_count():
    rig = study("yahtzee", [played("yahtzee")]).press("d")
    assert rig.press("a").says("already used") and "yahtzee.drl" not in rig.drive.files


def test_a_deleted_game_takes_its_drills_with_it():
    rig = study("yahtzee", [played("yahtzee")])
    answer(rig.press("d"), -1).press("esc l delete y")
    assert due(rig.drive, 0, "yahtzee") == 0


def test_dealt_drills_follow_the_chosen_rules_and_work_on_the_pad():
    rig = study("farkle").press("psion-b").touch("Drills")
    assert position(rig).rules.name == "boxed"
    assert rig.touch("Roll").says("of 1 solved")


def test_two_windows_keep_both_their_answers():
    one = study("yahtzee", [played("yahtzee")]).press("d")
    other = answer(study(drive=one.drive).press("d"), 0).press("enter")
    answer(one, 0), answer(other, 0)
    assert len(deck.FORMATS["yahtzee"].peek(one.drive)) == 2


def test_a_damaged_schedule_is_set_aside():
    drive = answer(study("yahtzee", [played("yahtzee")]).press("d"), 0).drive
    drive.files["yahtzee.drl"] = drive.files["yahtzee.drl"][:-1]
    rig = study(drive=drive)
    assert rig.says("set aside") and rig.says("3 due")


def test_computers_mistakes_are_nobodys_drills():
    record = played("yahtzee", 1, "Ann,computer")
    seats = {len(each.before.history): each.seat for each in reviewed(record.game).decisions}
    assert [seats[place] for place in entry_for(record).mistakes] == [0, 0, 0]


def test_only_the_last_twenty_games_give_new_drills():
    assert due(study(records=[played("yahtzee")] * 21).drive, 0, "yahtzee") == 60


def test_a_full_schedule_drops_the_drill_that_is_due_last_and_still_fits_its_file():
    missed = {deck.Source(True, seed, 0): deck.Wait(0, TODAY.toordinal()) for seed in range(500)}
    after = deck.after_answer(missed, deck.Source(False, 1, 1), True, TODAY)
    assert deck.FORMATS["yahtzee"].decode(deck.FORMATS["yahtzee"].encode(after)) == missed


def test_an_answer_that_costs_next_to_nothing_is_near_enough():
    rig = study().press("d")
    for _ in range(40):
        (_, best), (_, second), *_ = kind_of(position(rig)).rank(position(rig))
        if 0.005 < best - second < 0.2:
            break
        answer(rig, 0).press("enter")
    assert answer(rig, 1).says("Near enough")


@pytest.mark.parametrize("kind", KINDS)
def test_a_deals_seed_keeps_the_position_that_released_drill_files_mean_by_it(kind):
    released = {
        "yahtzee": [(29, "31226"), (5, "14513"), (21, "45523"), (17, "55653"), (39, "32435"), (29, "52613")],
        "farkle": [
            (49, "434665"),
            (104, "636536"),
            (44, "142261"),
            (29, "166"),
            (11, "456614"),
            (27, "516156"),
        ],
    }
    named = kinds.named(kind)
    games = [finish(drills.deal(named, named.rule_sets["original"], seed)).before for seed in range(6)]
    dealt = [(len(game.history), "".join(map(str, named.turn_and_dice(game)[1]))) for game in games]
    assert dealt == released[kind]
