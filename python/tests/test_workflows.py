import asyncio
import gc
import threading
from dataclasses import dataclass
from datetime import datetime

import pytest
from support import on, reaches

import fenceflow as ff


@dataclass
class Approval:
    by: str


approved = ff.Signal("approved", Approval)


@ff.job
async def square(ctx, number: int) -> int:
    if number < 0:
        raise ff.Permanent("negative")
    return number * number


def outcome(kit, handler, *others, payload=None, after="30d", **options):
    kit.add(handler, *others)
    job = kit.engine.enqueue(handler.job(payload), **options)
    kit.advance(after)
    return job.result(0)


@pytest.mark.parametrize("is_async", [True, False])
async def test_a_workflow_is_suspended_past_except_exception_and_resumes_from_its_steps(engine, is_async):
    log = []

    def draft() -> Approval:
        log.append("step")
        return Approval("draft")

    async def on_loop(ctx) -> list[Approval | int]:
        first = await ctx.step("draft", draft)
        try:
            second = await ctx.receive(approved)
        except Exception:
            log.append("swallowed")
        finally:
            log.append("left")
        await ctx.sleep("nap", 0.01)
        return [first, second, await ctx.child("square", square.job(3))]

    def in_thread(ctx) -> list[Approval | int]:
        first = ctx.step("draft", draft)
        try:
            second = ctx.receive(approved)
        except Exception:
            log.append("swallowed")
        finally:
            log.append("left")
        ctx.sleep("nap", 0.01)
        return [first, second, ctx.child("square", square.job(3))]

    handler = ff.job(on_loop if is_async else in_thread)
    job = await engine.enqueue(handler.job())
    async with engine.worker(handler, concurrency=1):
        await reaches(engine, job, "suspended")
    assert log == ["step", "left"]
    assert await engine.send(job, approved, Approval("ada")) == "delivered"
    async with engine.worker(handler, square):
        assert await job.result() == [Approval("draft"), Approval("ada"), 9]
    assert (log.count("step"), log.count("swallowed"), (await engine.get(job)).attempt) == (1, 0, 1)


def test_a_handler_that_catches_its_suspension_changes_nothing(kit):
    @ff.job
    async def stubborn(ctx):
        try:
            await ctx.sleep("nap", "1d")
        except BaseException:
            with pytest.raises(ff.Stopped):
                await ctx.step("early", ctx.state.append, "early")
            return "early"
        return ctx.engine.now().day

    ran = []
    kit.add(stubborn, state=ran)
    job = kit.engine.enqueue(stubborn.job())
    kit.advance("2d")
    assert (job.result(0), ran) == (2, [])


async def test_a_wait_does_not_cut_off_the_calls_beside_it(engine):
    @ff.job
    async def busy(ctx):
        async def chain():
            for n in range(10):
                await asyncio.gather(asyncio.gather(asyncio.wait_for(ctx.step(f"step {n}", asyncio.sleep, 0.001), 60)))
            await ctx.send("wake", ctx.id, "done", 7)
            return await ctx.child("child", square.job(2))

        return await asyncio.gather(ctx.receive("done"), chain())

    async with engine.worker(busy, square, concurrency=1):
        assert await (await engine.enqueue(busy.job())).result() == [7, 4]


@on("sqlite")
async def test_branches_that_are_suspended_again_and_again_run_each_step_once_and_log_nothing(engine, caplog):
    ran = []

    @ff.job
    def leaf(ctx):
        ctx.sleep("nap", 0.01)
        return 1

    @ff.job
    async def tree(ctx):
        async def branch(name):
            for n in range(3):
                await ctx.step(f"{name} {n}", ran.append, (ctx.id, name, n))
                await ctx.sleep(f"{name} nap {n}", n / 100)
            await ctx.send(f"{name} done", ctx.id, name, await ctx.child(f"{name} child", leaf.job()))

        return await asyncio.gather(ctx.receive("a"), ctx.receive("b"), branch("a"), branch("b"))

    jobs = await engine.enqueue_all([tree.job()] * 30)
    async with engine.worker(tree, leaf, concurrency=3), engine.worker(tree, leaf, concurrency=10):
        assert [await job.result() for job in jobs] == [[1, 1, None, None]] * 30
    assert (len(ran), len(set(ran)), caplog.text) == (180, 180, "")


def test_a_wait_that_is_given_up_does_not_suspend_the_run(kit):
    @ff.job
    async def impatient(ctx):
        waiting = asyncio.create_task(ctx.receive("never"))
        await ctx.step("first", int)
        waiting.cancel()
        await asyncio.sleep(0.05)
        await ctx.sleep("nap", "1h")
        return "done"

    assert outcome(kit, impatient) == "done"


def test_a_steps_exception_is_raised_as_it_is_and_is_not_stored(kit):
    calls = []

    def flaky():
        calls.append("flaky")
        if calls.count("flaky") < 3:
            raise KeyError("not yet")
        return "ok"

    @ff.job
    async def task(ctx):
        await ctx.step("once", calls.append, "once")
        try:
            return await ctx.step("flaky", flaky)
        except KeyError:
            calls.append("seen")
            raise

    assert outcome(kit, task) == "ok"
    assert calls == ["once", "flaky", "seen", "flaky", "seen", "flaky"]


def test_a_step_with_attempts_stores_its_final_failure(kit):
    attempts = []

    @ff.job
    def pay(ctx):
        def charge():
            attempts.append((ctx.step_attempt, ctx.engine.now().hour, threading.get_ident() == thread))
            raise ff.Retry("declined")

        thread = threading.get_ident()
        try:
            ctx.step("card", charge, max_attempts=3, backoff="1h")
        except ff.Permanent as error:
            ctx.sleep("think", "1d")
            return [str(error), error.step, error.may_have_had_effect, ctx.attempt, ctx.stable_key]

    *seen, key = outcome(kit, pay)
    assert seen == ['its step "card" failed after 3 attempts: declined', "card", False, 1]
    assert attempts == [((n + 1, f"{key}:card"), n, True) for n in range(3)]


def test_a_step_that_times_out_is_cancelled_and_tried_again(kit):
    cancelled = []

    @ff.job
    async def task(ctx):
        async def hang():
            try:
                return ctx.step_attempt.number > 1 or await asyncio.Event().wait()
            except asyncio.CancelledError:
                cancelled.append(True)
                raise

        return await ctx.step("hang", hang, timeout=0.5, backoff="1m")

    assert (outcome(kit, task), cancelled) == (True, [True])


def test_a_steps_result_is_the_same_in_its_first_run_and_after(kit):
    seen = []

    @ff.job
    async def task(ctx):
        async def outer() -> list[Approval]:
            return [await ctx.step("inner", lambda: Approval("a"), returns=Approval)]

        untyped = await ctx.step("untyped", lambda: [{"by": "b"}])
        seen.append([await ctx.step("outer", outer), untyped, await ctx.step("now", asyncio.to_thread, ctx.engine.now)])
        await ctx.sleep("nap", "1d")

    outcome(kit, task)
    assert seen == [[[Approval("a")], [{"by": "b"}], datetime.fromisoformat("2030-01-01T00:00:00+00:00")]] * 2


async def twice_named(ctx):
    await ctx.step("a", int)
    await ctx.step("a", int)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        (twice_named, "used twice"),
        (lambda ctx: ctx.step("a", lambda: ctx.sleep("b", 5)), "waits inside a step"),
        (lambda ctx: ctx.step("a", object), "result cannot be written as JSON"),
        (lambda ctx: ctx.step("a", lambda: "x", returns=int), "result does not decode as int"),
        (lambda ctx: ctx.step("a", lambda: Approval("a")), "from Approval into dict; .* `returns=`"),
        (lambda ctx: ctx.race("none"), "has 0 sides"),
    ],
)
def test_a_broken_rule_fails_the_job_and_cannot_be_caught(kit, code, text):
    @ff.job
    async def task(ctx):
        try:
            await code(ctx)
        except Exception:
            return "caught"

    with pytest.raises(ff.JobFailed, match=text):
        outcome(kit, task, after=0)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        (lambda ctx: ctx.sleep("a", "soon"), '"soon" is not a duration'),
        (lambda ctx: ctx.step("a", int, max_attempts=0), 'the step "a": max_attempts'),
        (lambda ctx: ctx.receive("a", timeout="1s"), "the signal 'a' did not come within 1s"),
        (lambda ctx: ctx.child("a", square.job(-1)), 'its child "a" ended failed: negative'),
    ],
)
def test_what_no_attempt_can_mend_fails_the_job_in_its_first(kit, code, text):
    @ff.job
    async def task(ctx):
        await code(ctx)

    with pytest.raises(ff.JobFailed, match=text) as raised:
        outcome(kit, task, square)
    assert kit.engine.get(raised.value.id).attempt == 1


def test_a_call_that_is_never_awaited_warns(kit):
    @ff.job
    async def forgetful(ctx):
        ctx.sleep("nap", "1d")
        gc.collect()

    with pytest.warns(RuntimeWarning, match="'ctx.sleep' was never awaited"):
        outcome(kit, forgetful)


def test_a_signal_that_does_not_decode_is_set_aside_and_an_empty_one_is_no_timeout(kit):
    @ff.job
    async def task(ctx) -> tuple[Approval, None]:
        return await ctx.receive(approved), await ctx.receive("go", timeout="1d")

    kit.add(task)
    job = kit.engine.enqueue(task.job())
    kit.engine.send(job, "approved", {"who": "secret"})
    kit.run()
    [aside] = kit.engine.call("get_execution", id=job.id)["set_aside"]
    assert aside["error"] == "the signal does not decode as Approval: by: Field required"
    kit.engine.send(job, approved, Approval("ada"))
    kit.engine.call("signal", id=job.id, name="go")
    kit.run()
    assert job.result(0) == (Approval("ada"), None)


@pytest.mark.parametrize("is_async", [True, False])
def test_a_race_keeps_its_winner_and_its_loser_consumes_no_signal(kit, is_async):
    async def on_loop(ctx) -> list[tuple | str]:
        won = await ctx.race("race", ctx.receive("a"), ctx.receive("b"), ctx.sleep("patience", "1d"))
        await ctx.sleep("nap", "2d")
        return [won, await ctx.receive("b", name="b again")]

    def in_thread(ctx) -> list[tuple | str]:
        won = ctx.race("race", ctx.sides.receive("a"), ctx.sides.receive("b"), ctx.sides.sleep("patience", "1d"))
        ctx.sleep("nap", "2d")
        return [won, ctx.receive("b", name="b again")]

    handler = ff.job(on_loop if is_async else in_thread)
    kit.add(handler)
    early, late = kit.engine.enqueue_all([handler.job(), handler.job()])
    for job, after in ((early, "2d"), (late, "2d")):
        kit.engine.send(job, "b", "B")
        kit.engine.send(job, "a", "A")
        kit.advance(after)
    assert (early.result(0), late.result(0)) == ([(0, "A"), "B"], [(2, None), "B"])


def test_a_step_that_loses_a_race_is_cancelled(kit):
    @ff.job
    async def task(ctx) -> tuple[int, str]:
        forever = ctx.step("slow", asyncio.Event().wait)
        return await ctx.race("race", forever, ctx.step("fast", asyncio.sleep, 0.01, "fast"))

    assert outcome(kit, task) == (1, "fast")


def test_spawned_children_and_enqueued_jobs_are_made_once(kit):
    @ff.job
    def parent(ctx):
        children = [ctx.spawn(f"child {n}", square.job(n)) for n in range(3)]
        other = ctx.enqueue("other", square.job(9))
        ctx.sleep("nap", "1d")
        return [sum(child.result() for child in children), ctx.engine.result(other)]

    assert outcome(kit, parent, square) == [5, 81]
    assert len(kit.engine.call("list_executions", filter={"kind": "square"})["items"]) == 4


def test_undos_run_last_first_when_a_workflow_is_cancelled(kit):
    undone = []
    undo = ff.job("undo")(lambda ctx, what: undone.append(what))

    @ff.job
    async def trip(ctx):
        for what in ("flight", "hotel"):
            await ctx.undo(what, undo.job(what))
        await ctx.sleep("nap", "1d")

    kit.add(trip, undo)
    job = kit.engine.enqueue(trip.job())
    kit.run()
    kit.engine.cancel(job)
    kit.run()
    assert undone == ["hotel", "flight"]


def test_a_workflow_starts_over_publishes_and_is_reached_by_its_key(kit):
    @ff.job
    async def counter(ctx, total: int):
        await ctx.publish({"total": total})
        await ctx.start_over(total + await ctx.receive("add"))

    kit.add(counter)
    sent = [kit.engine.send_or_start(counter.job(0, unique="c"), "add", n) for n in (1, 2, 3)]
    kit.run()
    assert [job.created for job in sent] == [True, False, False]
    assert kit.engine.find(counter, "c").published == {"total": 6}


def test_a_handler_reports_and_can_be_woken_by_a_token(kit):
    @ff.job
    def task(ctx):
        ctx.progress(40, "going")
        ctx.receipt("ch_1")
        ctx.output("hello")
        ctx.publish([ctx.report_usage("call", "tokens", 5), ctx.waitpoint(approved, "1d")])
        return ctx.receive(approved).by

    kit.add(task)
    kit.engine.call("set_budget", name="b", dimensions=[{"name": "tokens", "hard": 100}])
    job = kit.engine.enqueue(task.job(), budget="b")
    kit.run()
    found = kit.engine.get(job)
    assert (found.progress, found.receipt, found.published[0]) == (
        {"percent": 40, "message": "going"},
        "ch_1",
        "within",
    )
    assert kit.engine.call("read_output", id=job.id)["frames"][0]["payload_text"] == "hello"
    kit.engine.call("redeem_waitpoint", token=found.published[1], payload=Approval("ada"))
    kit.run()
    assert job.result(0) == "ada"


def test_a_job_that_enqueues_its_own_unique_key_makes_its_successor(kit):
    ran = []

    @ff.job(unique="chain")
    async def link(ctx, number: int):
        ran.append(number)
        if number < 3:
            await ctx.engine.enqueue(link.job(number + 1))

    outcome(kit, link, payload=1)
    assert ran == [1, 2, 3]


@on("sqlite")
@pytest.mark.parametrize(("is_guarded", "anew"), [(True, []), (False, ["added"])])
async def test_a_rehearsal_names_the_steps_that_new_code_would_run(engine, fenceflow_async_kit, is_guarded, anew):
    @ff.job("trial")
    async def old(ctx):
        await ctx.step("first", int)
        await ctx.sleep("nap", "1d")

    @ff.job("trial")
    async def new(ctx):
        if not is_guarded or await ctx.patched("change"):
            await ctx.step("added", int)
        await old.function(ctx)

    job = await engine.enqueue(old.job())
    async with engine.worker(old):
        await reaches(engine, job, "suspended")
    fenceflow_async_kit.add(new)
    assert await fenceflow_async_kit.rehearse(await engine.call("save", id=job.id)) == anew
