"""Habits on the screens: in progress, in their own drills, and in a review."""

from datetime import timedelta
from itertools import count

from psion_port.apps.study import deck
from psion_port.games import solution
from psion_port.games.habits import mistakes, weaknesses
from psion_port.games.record import Record
from psion_port.games.seats import Level, seat
from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, habits
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.kind import KIND
from psion_port.machine.dice import DiceCup
from tests.games.test_habits import keeps_filled_faces, spends_chance
from tests.games.test_habits import played as played_by
from tests.play import monkey
from tests.play.test_why import behind_by_28
from tests.study.playing import TODAY, entry_for, logging_drive, played, reviewing, study
from tests.study.test_drills import answer


def by_bot(bot, seeds):
    return [Record(played_by(KIND, bot, seed)) for seed in seeds]


def listed(rig):
    return rig.shell.readouts[1].rows


def drilled(rig):
    return rig.shell.app.desk.screen.drill


def answer_anyhow(rig):
    position = drilled(rig).position
    return rig.press("abcdefghijklm"[KIND.rank(position)[-1][0].box or position.open_boxes[0]])


def test_progress_names_the_habit_with_its_cost_trend_and_rule():
    records = [*by_bot(keeps_filled_faces, range(4)), *by_bot(lambda *_: None, range(4))]
    rig = study("yahtzee", records).press("p")
    name, cost, trend, rule = listed(rig)[0]
    assert (name, trend, rule) == (habits.FILLED_FACE.name, "shrinking", habits.FILLED_FACE.rule_of_thumb)
    lost = sum(entry_for(record).players[0].lost for record in records) / len(records)
    assert 0.6 * lost < float(cost) <= lost + 0.05
    assert {cost, trend, rule} <= set(rig.text) and any(rule in sentence for sentence in rig.events)
    assert "Easy loses 79 in a game, and Good 30." in rig.events and {"Easy 79", "Good 30"} <= set(rig.text)
    monkey.check_text(rig)


def test_only_the_last_twenty_games_of_the_page_count():
    (old,), (new,) = by_bot(keeps_filled_faces, [0]), by_bot(spends_chance, [0])
    helped = old._replace(tutored=True)
    rig = study("yahtzee", [old] * 5 + [new, helped] * 19 + [helped, new]).press("p")
    assert [row[0] for row in listed(rig)] == [habits.EARLY_CHANCE.name] and rig.says("last 20 games")
    assert listed(rig.press("right"))[0][0] == habits.FILLED_FACE.name


def test_progress_is_drawn_before_its_habits_are_known():
    rig = study("yahtzee", [played("yahtzee", seed) for seed in range(6)]).tap("p")
    assert rig.says("Mean score") and rig.says("Looking")
    rig.wait(5)
    assert len(listed(rig)) == 3


def test_enter_drills_one_habit_from_own_games_and_then_from_deals():
    rig = study("yahtzee", [played("yahtzee", 1)]).press("p")
    habit = next(habit for habit in KIND.habits if habit.name == listed(rig)[1][0])
    made = list(KIND.moves_made(played("yahtzee", 1).game))
    rig.press("2 enter")
    origins = []
    while len(origins) < 20 and origins[-2:] != ["A dealt position"] * 2:
        source, position, origin = drilled(rig)
        origins.append(origin)
        if not source.dealt:
            move = next(move for before, move in made if len(before.history) == source.place)
            assert finish(KIND.habit_of(KIND.judge(position, move))) == habit
        best = KIND.rank(position)[0][0]
        marks = [str(die + 1) for die, kept in enumerate(position.hand.places_of(best.keep)) if kept]
        assert rig.press(" ".join([*marks, "enter"]) if best.box is None else str(best)).says("Right")
        rig.press("enter")
    assert origins[0].startswith("From your game") and origins == sorted(origins, reverse=True)
    assert origins[-1] == "A dealt position"
    assert rig.press("esc").study["screen"] == "progress"


def test_a_missed_deal_of_a_habit_comes_back_as_the_same_position():
    rig = study("yahtzee", by_bot(spends_chance, [0])).press("p enter")
    while not drilled(rig).source.dealt:
        answer_anyhow(rig).press("enter")
    source, position, _ = drilled(rig)
    answer_anyhow(rig)
    form = deck.FORMATS["yahtzee"]
    rig.drive.write(form.name, form.encode({source: deck.Wait(0, 1)}))
    assert drilled(study(drive=rig.drive).press("d")).position == position


def test_a_solved_drill_of_a_habit_waits_like_any_other():
    rig = study("yahtzee", by_bot(spends_chance, [0])).press("p enter")
    source = drilled(rig).source
    assert answer(rig, 0).says("Again in 2 days") and not source.dealt
    assert drilled(rig.press("esc enter")).source != source


def test_an_answer_that_is_not_due_never_lengthens_the_wait_but_a_miss_ends_it():
    source = deck.Source(False, 1, 1)
    waiting = deck.after_answer({}, source, True, TODAY)
    assert deck.after_answer(waiting, source, True, TODAY + timedelta(1)) == waiting
    assert deck.days_to_wait(deck.after_answer(waiting, source, False, TODAY), source, TODAY) == 0


def test_progress_counts_playing_for_points_in_chance_of_winning():
    for seed in count():
        game = Game.start(throw := DiceCup(seed).throw, seat(["Ann", "Bob"]))
        while not game.over:
            game = game.play(coach.rank_by_points(game)[0][0], throw)
        if found := finish(mistakes(KIND, game, 0)):
            break
    rig = study("yahtzee", [Record(game)]).press("p")
    cost = f"{sum(each.win_cost for each in found):.1%} of a win"
    assert [row[:2] for row in listed(rig)] == [[habits.RACE.name, cost]] and rig.says(cost)
    monkey.check_text(rig)
    assert rig.press("enter").study["screen"] == "drills"


def test_perfect_play_has_no_habit_to_drill():
    rig = study("yahtzee", [played("yahtzee", level=Level.PERFECT)]).press("p")
    assert rig.says("No mistakes") and rig.press("enter").says("no such habit")


def test_progress_opens_without_the_coachs_data(monkeypatch, tmp_path):
    rig = study("yahtzee", [played("yahtzee")])
    monkeypatch.setattr(solution, "FOLDER", tmp_path)
    solution.load.cache_clear()
    assert rig.press("p").study["screen"] == "progress" and rig.says("data is missing")


def test_a_review_names_the_habit_and_gives_the_figures():
    rig = reviewing(by_bot(spends_chance, [0])[0]).press("down")
    assert rig.says("Habit: Spending Chance too early") and "Spending Chance" in rig.events[-1]
    assert rig.press("w").dialog == "why" and rig.says(habits.EARLY_CHANCE.name)
    assert rig.press("esc").study["screen"] == "review"


def test_a_move_that_was_best_for_the_win_is_not_drilled_even_if_an_older_log_lists_it():
    game = behind_by_28().press("enter m").shell.app.saved.game
    *_, (before, _), _ = KIND.moves_made(game)
    entry = entry_for(Record(game))
    assert len(before.history) not in entry.mistakes
    rig = study(drive=logging_drive(entries=[entry._replace(mistakes=(len(before.history),))])).press("d")
    assert drilled(rig).origin == "A dealt position"
    rig = reviewing(Record(game)).press("end left")
    assert "the best." in rig.events[-1] and rig.says("win 2.0%") and not rig.says("Habit")
    assert {"28 behind", "Open to rivals: none"} <= set(rig.text)


def test_the_fullest_page_of_progress_fits():
    tables = [played("yahtzee", 1, "Ann,computer")._replace(level=level) for level in Level]
    entries = [entry_for(record) for record in (*tables, played("yahtzee", 1, "Ann,Bob"))]
    drive = logging_drive(entries=[entries[stamp % 4]._replace(stamp=stamp) for stamp in range(1203)])
    rig = study(drive=drive).press("p")
    assert len(rig.shell.readouts[0].rows) == 10 and rig.says("Wins against Perfect")
    monkey.check_text(rig)
    monkey.check_no_overlap(rig.machine.lcd.texts)
    assert not rig.says("…")


def test_each_player_at_a_table_has_their_own_habits():
    record = played("yahtzee", 1, "Ann,Bob")
    rig = study("yahtzee", [record]).press("p")
    for place, name in enumerate(("Ann", "Bob")):
        worst = weaknesses([finish(mistakes(KIND, record.game, place))], KIND.costly)[0]
        assert rig.says(f"{name}: ") and listed(rig)[0][:2] == [worst.habit.name, f"{worst.cost:.1f}"]
        rig.press("right")


def test_a_habits_drills_begin_with_its_worst_mistake():
    (record,) = by_bot(keeps_filled_faces, [0])
    rig = study("yahtzee", [record]).press("p enter")
    worst = max(finish(mistakes(KIND, record.game, 0)), key=lambda mistake: mistake.cost)
    assert drilled(rig).source.place == worst.steps
