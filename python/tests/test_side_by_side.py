"""Failures among calls that run side by side."""

import asyncio
import sys

import pytest
from support import on, reaches

import fenceflow as ff

with_groups = pytest.mark.skipif(sys.version_info < (3, 11), reason="asyncio has no task groups before 3.11")


def throw(error):
    raise error


def after_one_run(kit, handler, **options):
    kit.add(handler)
    job = kit.engine.enqueue(handler.job(), **options)
    kit.run()
    return kit.engine.get(job)


@with_groups
@pytest.mark.parametrize(
    ("errors", "state", "text"),
    [
        ([ff.Permanent("declined")], "failed", "declined"),
        ([ff.Snooze("1h")], "scheduled", None),
        ([ff.Snooze("1h"), ff.Retry("busy")], "scheduled", "busy"),
        ([ff.Retry("busy"), ff.Permanent("declined"), asyncio.CancelledError()], "failed", "declined"),
        ([ff.Permanent("declined"), KeyError("k")], "needs_repair", "KeyError: 'k'"),
    ],
)
@pytest.mark.parametrize("is_in_step", [True, False])
def test_a_group_ends_as_its_gravest_member(kit, errors, state, text, is_in_step):
    group = BaseExceptionGroup("outer", [BaseExceptionGroup("inner", errors)])  # noqa: F821

    @ff.job(effect="mutating")
    async def task(ctx):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(ctx.step("x", throw, group)) if is_in_step else throw(group)

    job = after_one_run(kit, task)
    assert (job.state, job.error and text in job.error) == (state, text and True)


@with_groups
def test_a_suspension_passes_through_a_task_group(kit, caplog):
    @ff.job
    async def task(ctx):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(ctx.sleep("a", "1d"))
            tasks.create_task(ctx.sleep("b", "2d"))
        try:
            await ctx.sleep("c", "1d")
        except asyncio.CancelledError as error:
            raise BaseExceptionGroup("wrapped", [error]) from None  # noqa: F821

    job = after_one_run(kit, task)
    kit.advance("4d")
    assert (job.state, kit.engine.get(job.id).state, caplog.text) == ("suspended", "completed", "")


@with_groups
@pytest.mark.parametrize(("effect", "state"), [("mutating", "needs_repair"), ("idempotent", "scheduled")])
def test_a_step_that_a_task_group_cuts_short_is_in_doubt(kit, effect, state):
    @ff.job
    async def task(ctx):
        started = asyncio.Event()

        async def charge():
            started.set()
            await asyncio.Event().wait()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(ctx.step("charge", charge))
            await started.wait()
            raise ff.Retry("busy")

    job = after_one_run(kit, task, effect=effect)
    assert (job.state, "busy" in job.error) == (state, True)


def beside_a_failure(ctx, log, error=None, **options):
    started = asyncio.Event()

    async def charge():
        log.append("start")
        started.set()
        await asyncio.sleep(0.1)
        log.append("end")
        return error and throw(error)

    async def branch():
        await ctx.step("charge", charge, **options)
        await ctx.step("next", log.append, f"next in {ctx.attempt}")

    async def bad():
        if ctx.attempt == 1:
            await started.wait()
            raise ff.Retry("busy")

    return branch(), ctx.step("bad", bad)


@on("sqlite")
@pytest.mark.parametrize("options", [{}, {"max_attempts": 2}])
async def test_steps_in_flight_finish_before_a_failure_and_no_others_begin(engine, options):
    log = []

    @ff.job(backoff="10ms")
    async def task(ctx):
        await asyncio.gather(*beside_a_failure(ctx, log, **options), ctx.receive("go"))

    async with engine.worker(task, concurrency=1):
        job = await engine.enqueue(task.job())
        await reaches(engine, job, "suspended")
    assert log == ["start", "end", "next in 2"]


@pytest.mark.parametrize(("effect", "state"), [("mutating", "needs_repair"), ("idempotent", "scheduled")])
@pytest.mark.parametrize("options", [{}, {"max_attempts": 2, "backoff": "1d"}])
def test_a_step_that_then_fails_too_keeps_its_doubt_and_is_not_tried_again(kit, effect, state, options):
    log = []

    @ff.job
    async def task(ctx):
        await asyncio.gather(*beside_a_failure(ctx, log, KeyError("k"), **options))

    assert (after_one_run(kit, task, effect=effect).state, log) == (state, ["start", "end"])


@on("sqlite")
async def test_a_step_that_is_about_to_begin_at_a_failure_is_not_cut_short(engine):
    log = []

    async def charge(id):
        log.append(id)
        await asyncio.sleep(0.02)

    @ff.job(backoff="10ms")
    async def task(ctx, turns: int):
        async def bad():
            for _ in range(turns):
                await asyncio.sleep(0)
            return ctx.attempt > 1 or throw(ff.Retry("busy"))

        await asyncio.gather(ctx.step("charge", charge, ctx.id), bad())

    async with engine.worker(task):
        jobs = await engine.enqueue_all(task.job(turns) for turns in range(60))
        await asyncio.gather(*(job.result() for job in jobs))
    assert sorted(log) == sorted(job.id for job in jobs)
