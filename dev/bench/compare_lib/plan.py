"""Who runs against whom, at which settings, and the ratio that Fenceflow aims for."""

from __future__ import annotations

from dataclasses import dataclass, field

STORES = {"valkey": "Valkey", "postgres": "PostgreSQL", "sqlite": "SQLite"}


@dataclass(frozen=True)
class Case:
    """A workload, and what differs from its defaults."""

    workload: str
    size: int | None = None
    # For both sides.
    concurrency: int | None = None
    # The peers always go through their store, and so are always apart.
    apart: bool = False
    beside_transaction: bool = False
    # Whether our side is the Python package.
    in_python: bool = False

    @property
    def is_latency(self) -> bool:
        """Every other workload gives a rate, of which more is better."""
        return self.workload in ("pickup", "invoke", "steady")


WORKLOADS = {
    "enqueue": Case("enqueue"),
    "enqueue-single": Case("enqueue-single"),
    "drain-16": Case("drain", concurrency=16),
    "drain-1": Case("drain", concurrency=1),
    "drain": Case("drain"),
    "drain-python": Case("drain", concurrency=1000, in_python=True),
    "pickup-apart": Case("pickup", apart=True),
    "pickup": Case("pickup"),
    "invoke-apart": Case("invoke", apart=True),
    "steady": Case("steady", concurrency=16),
    "steady-beside-transaction": Case("steady", concurrency=16, beside_transaction=True),
    "chain": Case("chain"),
    "chain-2000": Case("chain", size=2000),
    "steps": Case("steps"),
    "loop": Case("loop"),
}


@dataclass(frozen=True)
class Runner:
    """A program and its settings. With several settings, the best median stands for it."""

    name: str
    program: str
    settings: tuple[dict[str, str], ...] = ({},)
    # Its own name for a workload, where that differs.
    aliases: dict[str, str] = field(default_factory=dict)
    # Whether it syncs each commit to the disk, so that on SQLite it is compared with `synchronous=FULL`.
    syncs: bool = False

    @property
    def is_ours(self) -> bool:
        return self.name.startswith("Fenceflow")


OURS = Runner("Fenceflow", "ff-bench")
OURS_FULL = Runner("Fenceflow, synchronous=FULL", "ff-bench")
OURS_PYTHON = Runner("Fenceflow, Python", "python_bench.py")
BULLMQ = Runner("BullMQ", "bullmq.mjs", ({"IN_FLIGHT": "4"},))
GRAPHILE = Runner("graphile-worker", "graphile.mjs", ({"IN_FLIGHT": "4"},))
PG_BOSS = Runner("pg-boss", "pgboss.mjs")
# River fetches as many jobs at once as it has idle workers. These are its default and its maximum.
RIVER = Runner("River", "riverqueue", ({"MAX_WORKERS": "2000"}, {"MAX_WORKERS": "10000"}))
DBOS = Runner("DBOS", "dbos_bench.py", aliases={"steps": "chain"})
AWA = Runner("awa", "awa_bench.py")
RESTATE = Runner("Restate", "restate.mjs", syncs=True)
HONKER = Runner("honker crate", "honker-bench", ({"BATCH": "5000"},))
HONKER_SINGLE = Runner("honker Python, one at a time", "honker_bench.py", ({"BATCH": "1"},))

# Only these are run. A target is our figure over the peer's: a floor for a rate, a ceiling for a latency.
PEERS: dict[tuple[str, str], list[tuple[Runner, float | None]]] = {
    ("valkey", "enqueue"): [(BULLMQ, 3)],
    ("valkey", "enqueue-single"): [(BULLMQ, 2.5)],
    ("valkey", "drain"): [(BULLMQ, 3)],
    ("valkey", "pickup"): [(BULLMQ, 0.6)],
    ("valkey", "chain"): [(BULLMQ, 4)],
    ("valkey", "drain-16"): [(BULLMQ, 4)],
    ("valkey", "drain-1"): [(BULLMQ, 3)],
    ("valkey", "pickup-apart"): [(BULLMQ, 0.75)],
    ("valkey", "invoke-apart"): [],
    ("valkey", "steady"): [(BULLMQ, None)],
    ("valkey", "chain-2000"): [(BULLMQ, 5)],
    ("valkey", "steps"): [],
    ("valkey", "loop"): [],
    ("postgres", "enqueue"): [(GRAPHILE, 1.4), (PG_BOSS, None)],
    ("postgres", "enqueue-single"): [(GRAPHILE, 20), (PG_BOSS, None)],
    ("postgres", "drain"): [(RIVER, 2), (GRAPHILE, 1.5), (PG_BOSS, None), (AWA, None)],
    ("postgres", "drain-python"): [(AWA, 3)],
    ("postgres", "drain-16"): [(GRAPHILE, 1.1)],
    ("postgres", "pickup-apart"): [(GRAPHILE, 0.9)],
    ("postgres", "invoke-apart"): [],
    ("postgres", "steady"): [(GRAPHILE, None)],
    ("postgres", "steady-beside-transaction"): [(GRAPHILE, None)],
    ("postgres", "pickup"): [(GRAPHILE, 0.6), (PG_BOSS, None)],
    ("postgres", "chain"): [(BULLMQ, 10)],
    ("postgres", "steps"): [(DBOS, 10)],
    ("postgres", "loop"): [],
    ("sqlite", "enqueue"): [(HONKER, 1.7)],
    ("sqlite", "enqueue-single"): [(HONKER, 3)],
    ("sqlite", "drain"): [(HONKER_SINGLE, 8), (HONKER, 0.7)],
    ("sqlite", "pickup"): [(HONKER, 0.6)],
    ("sqlite", "chain"): [],
    ("sqlite", "drain-16"): [],
    ("sqlite", "drain-1"): [(HONKER_SINGLE, 5)],
    ("sqlite", "invoke-apart"): [(RESTATE, 0.5)],
    ("sqlite", "steady"): [],
    ("sqlite", "steps"): [(RESTATE, None)],
    ("sqlite", "loop"): [(RESTATE, 1)],
}


def runners(store: str, workload: str) -> list[Runner]:
    if (store, workload) not in PEERS:
        return []
    ours = [OURS_PYTHON] if WORKLOADS[workload].in_python else [OURS, OURS_FULL] if store == "sqlite" else [OURS]
    return ours + [peer for peer, _ in PEERS[store, workload]]
