"""python python_bench.py URL drain [N]

Drains N loaded jobs with 256-byte payloads through Fenceflow's Python worker, with an async handler that takes a
dataclass. The time ends when the store shows all as completed. The peak memory includes the loading.
Environment: CONCURRENCY.
Uses a fresh namespace, and removes it afterwards.
"""

import asyncio
import json
import os
import resource
import sys
import time
from dataclasses import dataclass

import fenceflow as ff

BATCH = 1000


@dataclass
class Job:
    i: int
    pad: str


async def drain(engine: ff.Engine, n: int, concurrency: int) -> dict[str, float]:
    ran: list[int] = []
    all_ran = asyncio.Event()

    @ff.job
    async def noop(ctx: ff.Context, job: Job) -> None:
        ran.append(job.i)
        if len(ran) == n:
            all_ran.set()

    async def count(state: str, cap: int) -> int:
        return sum(lane[state] for lane in (await engine.call("stats", cap=cap))["lanes"])

    for first in range(0, n, BATCH):
        numbers = range(first, min(n, first + BATCH))
        await engine.enqueue_all(noop.job(Job(i, "x" * (241 - len(str(i))))) for i in numbers)
    start, cpu = time.perf_counter(), time.process_time()
    async with engine.worker(noop, concurrency=concurrency):
        await asyncio.wait_for(all_ran.wait(), 240)
        while await count("running", 1):
            await asyncio.sleep(0.002)
        seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
    completed = await count("completed", n + 1)
    if sorted(ran) != list(range(n)) or completed != n:
        sys.exit(f"verification failed: {len(ran)} runs and {completed} completions of {n} jobs")
    return {"value": round(n / seconds), "cpu_us_a_job": round(cpu / n * 1e6, 1)}


async def main() -> None:
    if len(sys.argv) not in (3, 4) or sys.argv[2] != "drain":
        sys.exit("usage: URL drain [N]")
    n = int(sys.argv[3]) if len(sys.argv) == 4 else 50000
    concurrency = int(os.environ.get("CONCURRENCY", 1000))
    engine = await ff.connect(sys.argv[1], namespace=f"bench-{int(time.time())}-{os.getpid()}")
    try:
        measured = await drain(engine, n, concurrency)
        peak_rss_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    finally:
        await engine.destroy()
    facts = {"workload": "drain", "n": n, "unit": "jobs/s", "concurrency": concurrency, "peak_rss_mb": peak_rss_mb}
    print(json.dumps(facts | measured))


if __name__ == "__main__":
    asyncio.run(main())
