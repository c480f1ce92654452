"""An app's timers and sliced work."""

import pytest

from psion_port.games import Refused
from psion_port.machine.clock import NEVER, Clock
from psion_port.shell.jobs import Jobs


def work(answer, slices=3):
    yield from [None] * slices
    return answer


def run_out(jobs):
    redraws = []
    while jobs.due == 0:
        redraws.append(jobs.run())
    return redraws


def test_work_runs_a_share_at_a_time_and_hands_its_answer_over_once_it_has_ended():
    jobs, seen = Jobs(Clock()), []
    jobs.start("screen", work(7), lambda answer: seen.append((answer, "screen" in jobs)), seconds=0)
    assert "screen" in jobs
    assert run_out(jobs) == [False, False, False, True]
    assert (seen, jobs.due) == ([(7, False)], NEVER)


def test_an_owner_has_one_job_and_a_cancelled_one_never_ends():
    jobs, seen = Jobs(Clock()), []
    jobs.start("coach", work("old"), seen.append)
    jobs.start("coach", work("new"), seen.append)
    jobs.start("screen", work("cancelled"), seen.append)
    jobs.cancel("screen")
    run_out(jobs)
    assert seen == ["new"]


def test_unseen_work_comes_last_and_redraws_nothing():
    jobs, seen = Jobs(Clock()), []
    jobs.start("log", work("log", 0), seen.append, unseen=True)
    jobs.start("screen", work("screen", 0), seen.append)
    assert (run_out(jobs), seen) == ([True, False], ["screen", "log"])


def test_a_timer_rings_at_its_time_ahead_of_work_or_when_it_is_hurried():
    clock, seen = Clock(), []
    jobs = Jobs(clock)
    jobs.at("dice", 2, lambda: seen.append("dice"))
    jobs.at("computer", 5, lambda: seen.append("computer"))
    assert (jobs.run(), jobs.due) == (False, 2)
    clock.now = 2
    jobs.start("coach", work("coach"), seen.append)
    run_out(jobs)
    jobs.finish("computer")
    assert (seen, jobs.due) == (["dice", "coach", "computer"], NEVER)


def test_work_that_raises_leaves_nobody_waiting():
    def failing():
        yield
        raise Refused("No")

    jobs = Jobs(Clock())
    jobs.start("screen", failing())
    with pytest.raises(Refused):
        run_out(jobs)
    assert "screen" not in jobs


def test_the_end_of_one_job_may_start_the_owners_next():
    jobs, seen = Jobs(Clock()), []
    jobs.start("screen", work(1), lambda _: jobs.start("screen", work(2), seen.append))
    run_out(jobs)
    assert seen == [2]
