import ast
import asyncio
import contextvars
import enum
import math
import pathlib
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import pytest
from pydantic import BaseModel, Field, SecretStr
from support import on, reaches

import fenceflow as ff


class Size(enum.Enum):
    SMALL = "small"


class Address(BaseModel):
    post_code: str = Field(alias="postCode")


@dataclass
class Order:
    id: uuid.UUID
    price: Decimal
    at: datetime
    size: Size
    address: Address
    numbers: list[int | float | None] = field(default_factory=list)


@ff.job
async def echo(ctx, value):
    return value


@ff.job("double")
def twice(ctx, number: int) -> int:
    return 2 * number


async def test_dataclasses_and_models_come_back_as_they_were_sent(engine):
    @ff.job
    async def keep(ctx, order: Order) -> Order:
        assert isinstance(order.address, Address)
        return order

    when = datetime(2031, 2, 3, tzinfo=timezone.utc)
    numbers = [2**70, 0.1 + 0.2, None]
    order = Order(uuid.uuid4(), Decimal("1.10"), when, Size.SMALL, Address(postCode="å\0😀"), numbers)
    async with engine.worker(keep):
        job = await engine.enqueue(keep.job(order))
        assert await job.result() == order
    assert await engine.result(uuid.UUID(job.id), Order) == order
    assert (await engine.result(job.id))["address"] == {"postCode": "å\0😀"}


async def test_each_of_many_jobs_runs_once_and_gets_its_own_result(engine):
    ran = []

    @ff.job
    async def count(ctx, number: int) -> int:
        ran.append(number)
        return -number

    jobs = await engine.enqueue_all(count.job(n) for n in range(500))
    plain = await engine.enqueue_all(twice.job(n) for n in range(100))
    await engine.worker(count, twice, concurrency=50, drain=True).run()
    assert sorted(ran) == list(range(500))
    assert await asyncio.gather(*(job.result() for job in jobs)) == [-n for n in range(500)]
    assert [await job.result() for job in plain] == [2 * n for n in range(100)]


async def test_a_namespace_can_have_partitions(store):
    engine = await ff.connect(store.url, namespace=store.namespace, partitions=3)
    with pytest.raises(ff.EngineError, match="partitions"):
        await ff.connect(store.url, namespace=store.namespace, partitions=2)
    async with engine.worker(twice):
        jobs = [await engine.enqueue(twice.job(n), key=str(n)) for n in range(12)]
        assert [await job.result() for job in jobs] == [2 * n for n in range(12)]
    await engine.destroy()


def test_threads_share_an_engine_that_blocks(sync_engine):
    with sync_engine.worker(twice), ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda n: sync_engine.enqueue(twice.job(n)).result(), range(40))
        assert list(results) == [2 * n for n in range(40)]


@on("sqlite")
def test_an_engine_serves_one_event_loop_after_another(engine):
    async def once(number):
        async with engine.worker(echo):
            return await (await engine.enqueue(echo.job(number))).result()

    assert [asyncio.run(once(n)) for n in range(3)] == [0, 1, 2]


async def test_a_repeated_key_finds_the_first_job(engine):
    first, second = [await engine.enqueue(echo.job(n), key="k") for n in range(2)]
    assert (second.id, first.created, second.created, second.payload_differs) == (first.id, True, False, True)
    assert (await engine.find(echo, "k")).payload == 0
    assert await engine.find("echo", "other") is None


async def test_a_wait_that_times_out_or_is_cancelled_leaves_the_job(engine):
    job = await engine.enqueue(echo.job(1), delay=timedelta(hours=1))
    with pytest.raises(TimeoutError, match="still scheduled after 20ms"):
        await job.result(timeout=0.02)
    with pytest.raises(asyncio.TimeoutError):
        await asyncio.wait_for(job.result(), 0.02)
    assert await engine.cancel(job, "no longer wanted") == "applied"
    with pytest.raises(ff.JobFailed) as raised:
        await job.result()
    assert (raised.value.id, raised.value.state) == (job.id, "cancelled")


def test_options_come_from_the_call_then_the_job_then_the_handler(kit):
    @ff.job(lane="a", priority=1, max_attempts=2, delay="1h", tags={"x": "1"})
    def task(ctx): ...

    noon = datetime(2030, 1, 1, 12, tzinfo=timezone.utc)
    job = kit.engine.enqueue(task.job(priority=2, lane="b", tags={"y": "2"}), lane="c", at=noon, timeout=90)
    view = kit.engine.call("get_execution", id=job.id)
    assert (view["lane"], view["priority"], view["tags"]) == ("c", 2, {"x": "1", "y": "2"})
    assert (view["options"]["max_attempts"], view["options"]["timeout"]) == (2, "1m30s")
    assert kit.engine.get(job).due_at == noon


def test_a_handler_knows_its_run_and_has_its_workers_state_and_context(kit):
    tenant = contextvars.ContextVar("tenant")

    def facts(ctx):
        seen = tenant.get()
        tenant.set("leaked")
        keys = [ctx.stable_key.startswith(ctx.id), ctx.attempt_key != ctx.stable_key]
        return [ctx.id, ctx.lane, ctx.attempt, ctx.tags, ctx.state, seen, keys, threading.current_thread().name]

    @ff.job
    async def on_loop(ctx):
        return facts(ctx)

    in_thread = ff.job(facts)
    tenant.set("acme")
    kit.add(on_loop, in_thread, state="app", lanes="mail", concurrency=1)
    jobs = [kit.engine.enqueue(it.job(), lane="mail", tags={"t": "1"}) for it in (on_loop, in_thread) * 2]
    kit.run()
    for job, is_on_loop in zip(jobs, [True, False] * 2, strict=True):
        *known, thread = job.result()
        assert known == [job.id, "mail", 1, {"t": "1"}, "app", "acme", [True, True]]
        assert (thread == "MainThread") == is_on_loop


@pytest.mark.parametrize("is_async", [True, False])
@pytest.mark.parametrize(
    ("error", "idempotent", "mutating", "text"),
    [
        (ff.Retry("busy"), "scheduled", "scheduled", "busy"),
        (ff.Permanent("never"), "failed", "failed", "never"),
        (ff.InDoubt("perhaps"), "scheduled", "needs_repair", "perhaps"),
        (KeyError("k"), "scheduled", "needs_repair", "KeyError: 'k'\n  at fail ("),
        (ValueError("a\udc80\nb"), "scheduled", "needs_repair", "ValueError: a\\udc80\n  b"),
        (SystemExit(3), "scheduled", "needs_repair", "SystemExit: 3"),
        (asyncio.CancelledError(), "scheduled", "needs_repair", "asyncio.exceptions.CancelledError"),
        (ff.Retry("busy", after="soon"), "scheduled", "needs_repair", 'ValueError: "soon" is not a duration'),
    ],
)
def test_an_exception_says_how_the_attempt_ended(kit, caplog, is_async, error, idempotent, mutating, text):
    def fail(ctx):
        raise error.with_traceback(None)

    async def fail_async(ctx):
        fail(ctx)

    handler = ff.job(fail_async if is_async else fail)
    kit.add(handler)
    jobs = [kit.engine.enqueue(handler.job(), effect=effect) for effect in ("idempotent", "mutating")]
    kit.run()
    found = [kit.engine.get(job) for job in jobs]
    assert [it.state for it in found] == [idempotent, mutating]
    assert found[0].error.startswith(text)
    assert [record.exc_info[1] for record in caplog.records] == [error, error]


def test_a_snooze_uses_no_attempt_and_a_retry_can_name_its_wait(kit):
    ran = []

    @ff.job
    async def slow(ctx):
        ran.append((ctx.attempt, ctx.engine.now().hour))
        if len(ran) < 3:
            raise [ff.Snooze("2h"), ff.Retry("busy", after=timedelta(hours=3))][len(ran) - 1]

    kit.add(slow)
    kit.engine.enqueue(slow.job())
    kit.advance("1d")
    assert ran == [(1, 0), (1, 2), (2, 5)]


def test_a_payload_that_does_not_decode_is_retried_and_not_quoted(kit):
    kit.add(twice)
    job = kit.engine.enqueue(ff.Kind("double").job("secret"), effect="mutating")
    kit.run()
    found = kit.engine.get(job)
    assert found.state == "scheduled"
    assert "the payload does not decode as int" in found.error and "secret" not in found.error


@pytest.mark.parametrize("result", [object(), [math.nan], {"a": math.inf}, "\udc80", "x" * (2 << 20)], ids=range(5))
def test_a_result_that_cannot_be_stored_fails_its_job_at_once(kit, result):
    handler = ff.job("odd")(lambda ctx: result)
    kit.add(handler)
    job = kit.engine.enqueue(handler.job())
    kit.run()
    with pytest.raises(ff.JobFailed, match="result"):
        job.result(0)


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (lambda e: twice.job("seven"), "the payload does not decode as int"),
        (lambda e: echo.job(math.nan), "NaN or infinite"),
        (lambda e: ff.Kind("k", float).job(math.inf), "NaN or infinite"),
        (lambda e: echo.job({"password": SecretStr("s")}), "a SecretStr, of which only the mask"),
        (lambda e: echo.job(1, prioirty=1), "prioirty"),
        (lambda e: echo.job(1, delay=-1), "-1 is not a duration"),
        (lambda e: echo.job(1, delay="soon"), 'delay: "soon" is not a duration'),
        (lambda e: echo.job(1, at=datetime(2031, 1, 1)), "with an offset"),
        (lambda e: e.enqueue(echo.job(1), max_attempts=0), "max_attempts"),
        (lambda e: e.enqueue(echo.job("x" * (2 << 20))), "the limit is 1 MiB"),
        (lambda e: e.get("7"), "7"),
        (lambda e: e.call("pause"), 'no call named "pause"'),
        (lambda e: e.call("pause_lane", name="a"), "missing field `lane`"),
        (lambda e: e.worker(echo, concurrency=0).run(), "concurrency is 0"),
        (lambda e: e.worker(echo, lane="a").run(), "unknown field `lane`"),
        (lambda e: e.worker(echo, echo).run(), "two handlers"),
        (lambda e: e.worker().run(), "no handler"),
        (lambda e: ff.connect_sync("mysql://user:secret@host"), 'unknown scheme "mysql"'),
    ],
)
def test_bad_input_is_refused_by_name(kit, call, text):
    with pytest.raises(ff.ValidationError, match=text):
        call(kit.engine)


def test_a_misused_handler_is_refused_by_name(kit):
    def unknown(ctx: "Missing", payload: "Missing"): ...  # noqa: F821
    def opaque(ctx, payload: threading.Thread): ...

    for call, text in [
        (lambda: ff.job(lambda: None), r"give it \(ctx\) or \(ctx, payload\)"),
        (lambda: ff.job(lambda ctx, a, b: None), r"give it \(ctx\) or \(ctx, payload\)"),
        (lambda: kit.add(unknown), "decorate its function"),
        (lambda: kit.add(ff.job(unknown)), "annotation of 'payload' .* 'Missing' is not defined"),
        (lambda: kit.add(ff.job(opaque)), "Thread has no form in JSON"),
        (lambda: kit.engine.enqueue(echo), "make one with `handler.job"),
    ]:
        with pytest.raises(TypeError, match=text):
            call()


def test_a_refusal_among_many_is_raised_and_the_rest_are_enqueued(kit):
    with pytest.raises(ff.PartlyRefused, match="1 of 3 jobs") as raised:
        kit.engine.enqueue_all(echo.job(n, max_attempts=n) for n in (1, 0, 2))
    first, refusal, last = raised.value.answers
    assert isinstance(refusal, ff.ValidationError)
    assert [kit.engine.get(job).payload for job in (first, last)] == [1, 2]


async def test_a_missing_namespace_a_missing_job_and_a_closed_engine_say_so(store, engine):
    with pytest.raises(ff.NotFound):
        await ff.connect(store.url, namespace="absent", create=False)
    async with ff.connect(store.url, namespace=store.namespace) as other:
        with pytest.raises(ff.NotFound):
            await other.result(uuid.uuid4())
        await reaches(engine, await other.enqueue(echo.job(1)), "ready")
    with pytest.raises(ff.EngineError) as raised:
        await other.enqueue(echo.job(1))
    assert raised.value.code == "closed"


def test_the_stub_matches_the_native_module():
    native = sys.modules["fenceflow._native"]
    stub = ast.parse(pathlib.Path(ff.__file__).with_name("_native.pyi").read_text())
    public = lambda names: {name for name in names if not name.startswith("_")}  # noqa: E731
    declared = [node for node in stub.body if hasattr(node, "name")]
    assert {node.name for node in declared} == public(dir(native))
    for node in declared:
        if isinstance(node, ast.ClassDef):
            assert public(it.name for it in node.body) == public(dir(getattr(native, node.name)))
