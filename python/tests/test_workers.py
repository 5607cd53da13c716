import asyncio
import ctypes
import gc
import os
import threading
import time
import weakref
from dataclasses import dataclass

import pytest
from support import on, reaches, until

import fenceflow as ff


@dataclass
class Order:
    item: str
    count: int


@dataclass
class Price:
    item: str


class Gate:
    """A handler that runs until it is let through."""

    def __init__(self):
        self.started, self.opened, self.cleaned = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self.handler = ff.job("gate")(self.run)

    async def run(self, ctx):
        try:
            return await ctx.step("wait", self.wait)
        finally:
            assert self.cleaned.is_set()

    async def wait(self):
        self.started.set()
        try:
            return await self.opened.wait()
        finally:
            await asyncio.sleep(0.01)
            self.cleaned.set()


async def test_a_handler_that_holds_the_gil_keeps_its_lease(engine):
    @ff.job(lease="1s", effect="mutating")
    async def hog(ctx):
        # A call through PyDLL does not release the GIL.
        ctypes.PyDLL(None).sleep(2)
        return "kept"

    job = await engine.enqueue(hog.job())
    await engine.worker(hog, drain=True).run()
    assert await job.result(0) == "kept"


async def test_a_stopped_worker_finishes_its_jobs_and_claims_no_more(engine):
    gate = Gate()
    first, second = await engine.enqueue_all([gate.handler.job(), gate.handler.job()])
    async with engine.worker(gate.handler, concurrency=1) as worker:
        await gate.started.wait()
        worker.stop()
        await reaches(engine, first, "running")
        gate.opened.set()
    assert (await first.result(0), (await engine.get(second)).state) == (True, "ready")


@pytest.mark.parametrize("how", ["grace", "cancel"])
async def test_what_outlasts_its_worker_is_handed_back_with_no_attempt_used(engine, how):
    gate = Gate()
    job = await engine.enqueue(gate.handler.job())
    worker = engine.worker(gate.handler, grace=0.05 if how == "grace" else "1h")
    running = asyncio.create_task(worker.run())
    await gate.started.wait()
    worker.stop() if how == "grace" else running.cancel()
    await asyncio.wait([running])
    view = await engine.call("get_execution", id=job.id)
    assert (view["state"], view["failures"], view["reclaims"]) == ("ready", 0, 0)
    assert gate.cleaned.is_set() and running.cancelled() == (how == "cancel")


async def test_a_cancel_stops_an_async_handler_and_tells_a_plain_one(engine):
    gate, seen = Gate(), []

    @ff.job
    def plain(ctx):
        seen.append("started")
        until(lambda: ctx.is_stopped)
        try:
            ctx.step("late", seen.append, "late")
        except ff.Stopped:
            seen.append("stopped")
            raise

    async with engine.worker(gate.handler, plain):
        jobs = await engine.enqueue_all([gate.handler.job(), plain.job()])
        await asyncio.gather(gate.started.wait(), asyncio.to_thread(until, lambda: seen))
        assert [await engine.cancel(job) for job in jobs] == ["applied", "applied"]
        await asyncio.gather(gate.cleaned.wait(), asyncio.to_thread(until, lambda: len(seen) > 1))
    assert seen == ["started", "stopped"]


@on("sqlite")
async def test_a_run_that_times_out_is_stopped_and_the_engine_logs_it(engine, caplog):
    gate = Gate()
    job = await engine.enqueue(gate.handler.job(), timeout=0.5, max_attempts=1)
    await engine.worker(gate.handler, drain=True).run()
    assert gate.cleaned.is_set() and (await engine.get(job)).state == "failed"
    assert "the run timed out" in caplog.text and job.id in caplog.text


@on("sqlite")
async def test_plain_handlers_run_side_by_side_and_leave_no_threads(engine):
    barrier = threading.Barrier(8, timeout=30)
    meet = ff.job("meet", max_attempts=1)(lambda ctx: barrier.wait())
    jobs = await engine.enqueue_all([meet.job()] * 16)
    await engine.worker(meet, concurrency=8, drain=True).run()
    assert sorted([await job.result() for job in jobs]) == sorted([*range(8)] * 2)
    until(lambda: not any(thread.name.startswith("fenceflow") for thread in threading.enumerate()))


@on("sqlite")
async def test_a_background_worker_that_fails_interrupts_its_block(engine):
    with pytest.raises(ff.ValidationError, match="concurrency is 0"):
        async with engine.worker(Gate().handler, concurrency=0):
            await asyncio.Event().wait()


@on("sqlite")
async def test_closing_the_engine_ends_its_worker_and_its_waits(store, engine):
    gate, other = Gate(), await ff.connect(store.url, namespace=store.namespace)
    job = await other.enqueue(gate.handler.job())
    waits = asyncio.gather(other.worker(gate.handler).run(), job.result(), return_exceptions=True)
    await gate.started.wait()
    await other.close()
    assert [error.code for error in await waits] == ["closed", "closed"]
    assert gate.cleaned.is_set()


@on("sqlite")
async def test_a_worker_keeps_nothing_of_the_runs_that_are_over(engine):
    payloads = []

    @ff.job
    async def task(ctx, order: Order):
        payloads.append(weakref.ref(order))
        await ctx.step("count", lambda: order.count)
        await ctx.sleep("nap", "1h")

    async with engine.worker(task):
        for job in await engine.enqueue_all([task.job(Order("tea", 1))] * 5):
            await reaches(engine, job, "suspended")
        while gc.collect() >= 0 and any(payload() for payload in payloads):
            await asyncio.sleep(0.01)
    assert len(payloads) == 5


@on("sqlite")
def test_an_engine_that_is_dropped_frees_its_threads_and_files(store, sync_engine):
    def held():
        gc.collect()
        return len(os.listdir("/proc/self/task")), len(os.listdir("/proc/self/fd"))

    async def use():
        await (await ff.connect(store.url, namespace=store.namespace)).call("stats")

    threads, files = held()
    for _ in range(30):
        asyncio.run(use())
        time.sleep(0.01)
    until(lambda: held()[0] <= threads and held()[1] < files + 15)


async def test_rust_and_python_share_a_lane_and_are_each_others_children(engine, processes):
    rust_total = ff.Kind("rust_total", Order, int)

    @ff.job
    def python_price(ctx, price: Price) -> int:
        return len(price.item)

    @ff.job
    async def checkout(ctx, order: Order) -> str:
        return f"{await ctx.child('total', rust_total.job(order))} coins"

    processes.program(os.environ["FF_TEST_RUST_PEER"])
    async with engine.worker(checkout, python_price):
        assert await (await engine.enqueue(checkout.job(Order("tea", 4)))).result() == "12 coins"
