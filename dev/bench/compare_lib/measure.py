"""One timed run of one program."""

from __future__ import annotations

import json
import os
import re
import subprocess
import tempfile
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from .plan import DBOS, OURS, OURS_FULL, RIVER, WORKLOADS, Case, Runner
from .setup import RIVER_VERSION, Failure, Servers

Result = dict[str, Any]

TIMEOUT_S = 900
DRAIN_JOBS = 50_000
# The caller's values for these are not passed on, so that no peer runs at other settings by accident.
PEER_SETTINGS = frozenset(
    "BATCH BENCH_PRELOAD CALLERS CONCURRENCY IN_FLIGHT KEEP LOCAL_QUEUE NOTIFY POOL RATE SYNCHRONOUS".split()
)


@dataclass(frozen=True)
class Bench:
    commands: dict[str, list[str]]
    servers: Servers | None
    size: int | None

    def run(self, runner: Runner, settings: dict[str, str], store: str, workload: str) -> Result:
        command, case = self.commands[runner.program], WORKLOADS[workload]
        if store == "sqlite" or self.servers is None:
            with tempfile.TemporaryDirectory(prefix="ff-compare-") as folder:
                url = f"sqlite://{folder}/bench.db" + ("?synchronous=normal" if runner is OURS else "")
                return self._script(runner, settings, [*command, url], case)
        url = self.servers.urls[store]
        if store == "postgres":
            # Every peer starts on new tables and drops them. Removing our namespace would leave dead
            # rows, for the runs after it to step over and to vacuum.
            self.servers.sql("DROP SCHEMA IF EXISTS fenceflow CASCADE")
            # No run pays for writing out the pages of the one before it.
            self.servers.sql("CHECKPOINT")
        if runner is RIVER:
            return self._river(command, self.servers, settings["MAX_WORKERS"])
        if runner is DBOS:
            url = url.replace("postgres://", "postgresql://")
        elif runner is not OURS:
            url = url.replace("valkey://", "redis://")
        with self.servers.open_transaction() if case.beside_transaction else nullcontext():
            return self._script(runner, settings, [*command, url], case)

    def _script(self, runner: Runner, settings: dict[str, str], command: list[str], case: Case) -> Result:
        environment = {name: value for name, value in os.environ.items() if name not in PEER_SETTINGS} | settings
        is_ours = runner in (OURS, OURS_FULL)
        if case.concurrency:
            environment["CONCURRENCY"] = str(case.concurrency)
        elif is_ours and "CONCURRENCY" in os.environ:
            environment["CONCURRENCY"] = os.environ["CONCURRENCY"]
        command = [*command, runner.aliases.get(case.workload, case.workload)]
        if size := self.size or case.size:
            command.append(str(size))
        printed = _output(command + ["--apart"] * (is_ours and case.apart), environment)
        try:
            result: Result = json.loads(printed.splitlines()[-1])
            if result["value"] > 0 and result["unit"]:
                return result
        except (IndexError, KeyError, TypeError, ValueError):
            pass
        raise Failure(f"its last line is not JSON with a positive `value` and a `unit`: {printed[-300:]!r}")

    def _river(self, command: list[str], servers: Servers, workers: str) -> Result:
        n = self.size or DRAIN_JOBS
        # A whole database, because the client in River's bench command ignores `--schema`.
        place = ["--database-url", servers.urls["postgres"].rpartition("/")[0] + "/river"]
        servers.sql("CREATE DATABASE river")
        try:
            _output([*command, "migrate-up", *place])
            printed = _output([*command, "bench", *place, "-n", str(n), "--backlog", str(n), "--max-workers", workers])
        finally:
            servers.sql("DROP DATABASE river WITH (FORCE)")
        total = re.search(r"total jobs worked \[ *(\d+) \].*overall job/sec \[ *([\d.]+) \]", printed)
        if not total or int(total[1]) != n:
            raise Failure(f"it did not report {n} jobs worked: {printed[-300:]!r}")
        return {
            "peer": "river",
            "version": RIVER_VERSION,
            "n": n,
            "value": float(total[2]),
            "unit": "jobs/s",
            "concurrency": int(workers),
            "finished_jobs": "kept",
        }


def _output(command: list[str], environment: dict[str, str] | None = None) -> str:
    try:
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=TIMEOUT_S, check=False)
    except subprocess.TimeoutExpired:
        raise Failure(f"it did not end within {TIMEOUT_S} s") from None
    if done.returncode != 0:
        raise Failure(f"it ended with code {done.returncode}: {done.stderr[-2000:].strip()}")
    return done.stdout.strip()
