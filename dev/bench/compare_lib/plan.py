"""Who runs against whom, at which settings, and the ratio that Fenceflow aims for."""

from __future__ import annotations

from dataclasses import dataclass, field

STORES = {"valkey": "Valkey", "postgres": "PostgreSQL", "sqlite": "SQLite"}
WORKLOADS = ("enqueue", "enqueue-single", "drain", "pickup", "chain", "steps", "loop")
# Every other workload gives a rate, of which more is better.
LATENCY_WORKLOAD = "pickup"


@dataclass(frozen=True)
class Runner:
    """A program and its settings. With several settings, the best median stands for it."""

    name: str
    program: str
    settings: tuple[dict[str, str], ...] = ({},)
    # Its own name for a workload, where that differs.
    aliases: dict[str, str] = field(default_factory=dict)


OURS = Runner("Fenceflow", "ff-bench")
OURS_FULL = Runner("Fenceflow, synchronous=FULL", "ff-bench")
BULLMQ = Runner("BullMQ", "bullmq.mjs", ({"IN_FLIGHT": "4"},))
GRAPHILE = Runner("graphile-worker", "graphile.mjs", ({"IN_FLIGHT": "4"},))
PG_BOSS = Runner("pg-boss", "pgboss.mjs")
# River fetches as many jobs at once as it has idle workers. These are its default and its maximum.
RIVER = Runner("River", "riverqueue", ({"MAX_WORKERS": "2000"}, {"MAX_WORKERS": "10000"}))
DBOS = Runner("DBOS", "dbos_bench.py", aliases={"steps": "chain"})
RESTATE = Runner("Restate", "restate.mjs")
HONKER = Runner("honker crate", "honker-bench", ({"BATCH": "5000"},))
HONKER_SINGLE = Runner("honker Python, one at a time", "honker_bench.py", ({"BATCH": "1"},))

# A target is our figure over the peer's: a floor for a rate, a ceiling for a latency.
PEERS: dict[tuple[str, str], list[tuple[Runner, float | None]]] = {
    ("valkey", "enqueue"): [(BULLMQ, 3)],
    ("valkey", "enqueue-single"): [(BULLMQ, 2.5)],
    ("valkey", "drain"): [(BULLMQ, 3)],
    ("valkey", "pickup"): [(BULLMQ, 0.6)],
    ("valkey", "chain"): [(BULLMQ, 4)],
    ("valkey", "steps"): [],
    ("valkey", "loop"): [],
    ("postgres", "enqueue"): [(GRAPHILE, 1.4), (PG_BOSS, None)],
    ("postgres", "enqueue-single"): [(GRAPHILE, 20), (PG_BOSS, None)],
    ("postgres", "drain"): [(RIVER, 2), (GRAPHILE, 1.1), (PG_BOSS, None)],
    ("postgres", "pickup"): [(GRAPHILE, 0.6), (PG_BOSS, None)],
    ("postgres", "chain"): [(BULLMQ, 10)],
    ("postgres", "steps"): [(DBOS, 10)],
    ("postgres", "loop"): [],
    ("sqlite", "enqueue"): [(HONKER, 1.7)],
    ("sqlite", "enqueue-single"): [(HONKER, 3)],
    ("sqlite", "drain"): [(HONKER_SINGLE, 8), (HONKER, 0.7)],
    ("sqlite", "pickup"): [(HONKER, 0.6)],
    ("sqlite", "chain"): [],
    ("sqlite", "steps"): [],
    ("sqlite", "loop"): [(RESTATE, 1)],
}


def runners(store: str, workload: str) -> list[Runner]:
    ours = [OURS, OURS_FULL] if store == "sqlite" else [OURS]
    return ours + [peer for peer, _ in PEERS[store, workload]]
