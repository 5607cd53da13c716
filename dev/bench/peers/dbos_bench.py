"""python dbos_bench.py postgresql://USER@HOST:PORT/DB chain [N]

Runs N workflows of 10 no-op steps, each step taking and returning a 256-byte payload.
Environment: CONCURRENCY (threads that call the workflow).
Uses a fresh schema, and drops it afterwards.
"""

import json
import os
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from typing import Any

import psycopg
from dbos import DBOS

STEPS = 10
ran: list[int] = []


@DBOS.step()
def step(payload: dict[str, Any], index: int) -> dict[str, Any]:
    ran.append(payload["i"] * STEPS + index)
    return payload


@DBOS.workflow()
def chain(payload: dict[str, Any]) -> None:
    for index in range(STEPS):
        step(payload, index)


def payload(i: int) -> dict[str, Any]:
    return {"i": i, "pad": "x" * (241 - len(str(i)))}


def main() -> None:
    if len(sys.argv) not in (3, 4) or sys.argv[2] != "chain":
        sys.exit("usage: URL chain [N]")
    url = sys.argv[1]
    n = int(sys.argv[3]) if len(sys.argv) == 4 else 200
    concurrency = int(os.environ.get("CONCURRENCY", 16))
    schema = f"bench_{int(time.time())}_{os.getpid()}"

    with psycopg.connect(url, autocommit=True) as admin:
        DBOS(
            config={
                "name": "bench",
                "system_database_url": url,
                "dbos_system_schema": schema,
                "enable_otlp": False,
                "log_level": "ERROR",
            }
        )
        try:
            DBOS.launch()
            start = time.perf_counter()
            with ThreadPoolExecutor(concurrency) as pool:
                list(pool.map(chain, map(payload, range(n))))
            seconds = time.perf_counter() - start

            recorded = admin.execute(
                f"select (select count(*) from {schema}.workflow_status where status = 'SUCCESS'),"
                f" (select count(*) from {schema}.operation_outputs)"
            ).fetchone()
            if sorted(ran) != list(range(n * STEPS)) or recorded != (n, n * STEPS):
                sys.exit(f"verification failed: {len(ran)} steps ran, recorded {recorded}")
        finally:
            DBOS.destroy()
            admin.execute(f"drop schema if exists {schema} cascade")

    result = {
        "peer": "dbos",
        "version": version("dbos"),
        "workload": "chain",
        "n": n,
        "value": round(n * STEPS / seconds),
        "unit": "steps/s",
        "store": "postgres",
        "chain_length": STEPS,
        "concurrency": concurrency,
        "finished_jobs": "kept",
        "peak_rss_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
