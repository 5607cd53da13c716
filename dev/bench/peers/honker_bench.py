"""python honker_bench.py sqlite:PATH enqueue|enqueue-single|drain|pickup [N]

PATH must not exist; the database is removed afterwards.
Environment: BATCH (jobs per claim and ack; 1 uses claim_one and ack),
CALLERS (threads in enqueue-single).
"""

import asyncio
import json
import math
import os
import random
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Any

import honker

BATCH = int(os.environ.get("BATCH", 1000))
CALLERS = int(os.environ.get("CALLERS", 64))


def payload(i: int) -> dict[str, Any]:
    return {"i": i, "pad": "x" * (241 - len(str(i)))}


def verify(db: honker.Database, ran: list[int], n: int) -> None:
    left = db.query("select count(*) as n from _honker_jobs")[0]["n"]
    if left or sorted(ran) != list(range(n)):
        sys.exit(f"verification failed: {len(ran)} of {n} jobs ran, {left} left")


def load(db: honker.Database, queue: honker.Queue, n: int) -> None:
    for first in range(0, n, 1000):
        with db.transaction() as tx:
            for i in range(first, min(n, first + 1000)):
                queue.enqueue(payload(i), tx=tx)


def work(queue: honker.Queue) -> list[int]:
    ran = []
    if BATCH == 1:
        while job := queue.claim_one("w"):
            ran.append(job.payload["i"])
            job.ack()
    else:
        while jobs := queue.claim_batch("w", BATCH):
            ran.extend(job.payload["i"] for job in jobs)
            queue.ack_batch([job.id for job in jobs], "w")
    return ran


def rate(n: int, start: float) -> dict[str, Any]:
    return {"value": round(n / (time.perf_counter() - start)), "unit": "jobs/s"}


def enqueue(db: honker.Database, queue: honker.Queue, n: int) -> dict[str, Any]:
    start = time.perf_counter()
    load(db, queue, n)
    result = rate(n, start)
    verify(db, work(queue), n)
    return result | {"batch": 1000}


def enqueue_single(db: honker.Database, queue: honker.Queue, n: int) -> dict[str, Any]:
    def caller(first: int) -> None:
        for i in range(first, n, CALLERS):
            queue.enqueue(payload(i))

    start = time.perf_counter()
    with ThreadPoolExecutor(CALLERS) as pool:
        list(pool.map(caller, range(CALLERS)))
    result = rate(n, start)
    verify(db, work(queue), n)
    return result | {"callers": CALLERS}


def drain(db: honker.Database, queue: honker.Queue, n: int) -> dict[str, Any]:
    load(db, queue, n)
    start = time.perf_counter()
    ran = work(queue)
    result = rate(n, start)
    rss = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    verify(db, ran, n)
    return result | {"claim_batch": BATCH, "peak_rss_mb": rss}


def pickup(db: honker.Database, queue: honker.Queue, n: int) -> dict[str, Any]:
    warmup, ran, samples = 20, [], []

    async def run() -> None:
        started = asyncio.Queue()

        async def worker() -> None:
            async for job in queue.claim("w"):
                now = time.perf_counter()
                ran.append(job.payload["i"])
                job.ack()
                started.put_nowait(now)

        task = asyncio.create_task(worker())
        for i in range(warmup + n):
            await asyncio.sleep(random.uniform(0.01, 0.02))
            start = time.perf_counter()
            queue.enqueue(payload(i))
            samples.append((await started.get() - start) * 1000)
        task.cancel()

    asyncio.run(run())
    verify(db, ran, warmup + n)
    ms = sorted(samples[warmup:])
    p50, p99 = (round(ms[math.ceil(q * n) - 1], 3) for q in (0.5, 0.99))
    return {"value": p50, "unit": "ms p50", "p99_ms": p99}


WORKLOADS = {
    "enqueue": (enqueue, 50_000),
    "enqueue-single": (enqueue_single, 10_000),
    "drain": (drain, 50_000),
    "pickup": (pickup, 300),
}


def main() -> None:
    args = sys.argv[1:]
    if len(args) not in (2, 3) or not args[0].startswith("sqlite:") or args[1] not in WORKLOADS:
        sys.exit(f"usage: sqlite:PATH {'|'.join(WORKLOADS)} [N]")
    path = args[0].removeprefix("sqlite:").removeprefix("//")
    workload, n = WORKLOADS[args[1]]
    n = int(args[2]) if len(args) == 3 else n
    if os.path.exists(path):
        sys.exit(f"{path} already exists")

    db = honker.open(path)
    try:
        queue = db.queue("q")
        with db.transaction() as tx:
            level = tx.query("pragma synchronous")[0]["synchronous"]
        result = workload(db, queue, n)
    finally:
        db.close()
        for suffix in ("", "-wal", "-shm"):
            Path(path + suffix).unlink(missing_ok=True)

    head = {"peer": "honker (Python)", "version": version("honker"), "workload": args[1], "n": n}
    tail = {"store": "sqlite", "synchronous": ("OFF", "NORMAL", "FULL", "EXTRA")[level], "finished_jobs": "deleted"}
    print(json.dumps(head | result | tail))


if __name__ == "__main__":
    main()
