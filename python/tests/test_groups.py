import asyncio
from datetime import datetime, timezone
from zoneinfo import ZoneInfo

import pytest

import fenceflow as ff


@ff.job
async def number(ctx, value: int) -> int:
    if value < 0:
        raise ff.Permanent("negative")
    return value


@ff.job
async def total(ctx) -> tuple[int, int]:
    return sum(await ctx.parent_results(int)), await ctx.parent("a", int)


def summing(*values, join="all"):
    flow = ff.Flow(tags={"t": "1"}, defaults={"timeout": 60})
    parts = [flow.add(name, number.job(value)) for name, value in zip("abc", values, strict=False)]
    return flow, flow.add("total", total.job(), after=parts, join=join)


async def test_a_flow_joins_its_members(engine):
    flows = [summing(1, 2, 3), summing(1, -1, 3, join=2), summing(1, -1)]
    whole, quorum, failed = [await engine.submit(flow) for flow, _ in flows]
    with pytest.raises(TimeoutError, match="has not ended"):
        await whole.ended(timeout=0.01)
    async with engine.worker(number, total):
        assert [await it.ended() for it in (whole, quorum, failed)] == ["completed", "completed", "failed"]
    assert (await whole.result(flows[0][1]), await quorum.result("total")) == ((6, 1), (4, 1))
    with pytest.raises(ff.JobFailed, match="ended skipped"):
        await failed.result("total")
    with pytest.raises(ff.NotFound, match="no member or step is named 'd'"):
        await whole.result("d")


def test_a_saga_undoes_its_steps_last_first(sync_engine):
    undone = []

    @ff.job
    def undo(ctx, fails: bool):
        undone.extend((parent["name"], parent["result"]) for parent in ctx.parents())
        if fails:
            raise ff.Permanent("stuck")

    def saga(undo_fails):
        saga = ff.Saga()
        saga.step("one", number.job(1), undo=undo.job(undo_fails))
        saga.step("two", number.job(2), undo=undo.job(False))
        saga.step("three", number.job(-1))
        return saga

    with sync_engine.worker(number, undo):
        assert sync_engine.submit(saga(False)).ended() == "compensated"
        assert undone == [("two", 2), ("one", 1)]
        assert sync_engine.submit(saga(True)).ended() == "compensation_failed"


def test_flows_and_sagas_are_children(kit):
    @ff.job
    def parent(ctx) -> list[tuple | str]:
        flow, summed = summing(1, 2)
        saga = ff.Saga()
        saga.step("only", number.job(-1))
        try:
            ctx.child("saga", saga)
        except ff.Permanent as error:
            return [ctx.child("flow", flow).result(summed), error.step]

    kit.add(parent, number, total)
    job = kit.engine.enqueue(parent.job())
    kit.run()
    assert job.result(0) == [(3, 1), "saga"]


def test_a_flow_with_a_cycle_is_refused(kit):
    flow = ff.Flow()
    flow.add("first", number.job(1), after="second")
    flow.add("second", number.job(1), after="first")
    with pytest.raises(ff.ValidationError, match="cycle"):
        kit.engine.submit(flow)


async def test_a_schedule_fires(engine):
    fired = asyncio.Queue()

    @ff.job
    async def beat(ctx, word: str):
        fired.put_nowait(word)

    await engine.schedule("beat", beat.job("tick"), every=1)
    async with engine.worker(beat):
        assert await fired.get() == "tick"


@pytest.mark.parametrize("zone", ["Europe/Oslo", ZoneInfo("Europe/Oslo")])
async def test_a_cron_schedule_follows_its_zone(fenceflow_async_kit, zone):
    kit, fired = fenceflow_async_kit, []

    @ff.job
    async def report(ctx):
        fired.append(ctx.engine.now())

    kit.add(report)
    first = await kit.engine.schedule("nightly", report.job(), cron="0 2 * * *", zone=zone)
    await kit.advance("2d")
    assert fired == [first, datetime(2030, 1, 2, 1, tzinfo=timezone.utc)]
