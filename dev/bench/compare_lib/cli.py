"""Sets up the peers and private servers, alternates Fenceflow's runs with theirs, and prints the medians."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from . import report, setup
from .measure import Bench, Result
from .plan import OURS, OURS_PYTHON, PEERS, STORES, WORKLOADS, Runner, runners
from .setup import ROOT, Failure, say

NAMES = sorted({peer.name for peers in PEERS.values() for peer, _ in peers})
VARIABLES = """\
CONCURRENCY is passed to ff-bench alone, unless the workload names its own.
FF_PEERS_DIR is where the peers are installed (default: target/peers). FF_TEST_POSTGRES_BIN and FF_TEST_VALKEY_SERVER choose servers other than PostgreSQL 18
and Valkey 9. The exit code is 1 if a run failed; a missed target is only reported."""


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _program(text: str) -> str:
    if not (os.path.isfile(text) and os.access(text, os.X_OK)):
        raise argparse.ArgumentTypeError(f"{text} is not an executable file")
    return os.path.abspath(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="dev/bench/compare", description=__doc__, epilog=VARIABLES)
    add = parser.add_argument
    add("--store", nargs="+", action="extend", choices=STORES, help="default: all")
    add("--workload", nargs="+", action="extend", choices=WORKLOADS, help="default: all")
    add("--rounds", type=_positive, default=5, help="runs of each engine (default: 5)")
    add("--size", type=_positive, metavar="N", help="jobs, samples or flows in a run (default: the workload's own)")
    add("--only", choices=("ours", "peers"), help="run one side")
    add("--peer", nargs="+", action="extend", choices=NAMES, metavar="NAME", help=f"of {NAMES} (default: all)")
    add("--ff-bench", type=_program, metavar="PATH", help="use this binary and do not build ff-bench")
    add("--wheel", type=Path, metavar="PATH", help="use this wheel and do not build the Python package")
    add("--ff-testbed", type=_program, metavar="PATH", help="use this binary and do not build ff-testbed")
    add("--json", type=Path, metavar="FILE", help="where each run's line goes (default: target/compare.jsonl)")
    add("--svg", type=Path, metavar="FILE", help="also draw a chart")
    return parser.parse_args()


def _schedule(arguments: argparse.Namespace) -> Iterator[tuple[str, str, int, Runner, dict[str, str]]]:
    for store in dict.fromkeys(arguments.store or STORES):
        for workload in dict.fromkeys(arguments.workload or WORKLOADS):
            entrants = [
                (runner, settings)
                for runner in runners(store, workload)
                if arguments.only in (None, "ours" if runner.is_ours else "peers")
                if runner.is_ours or runner.name in (arguments.peer or NAMES)
                for settings in runner.settings
            ]
            for turn in range(1, arguments.rounds + 1):
                for runner, settings in entrants:
                    yield store, workload, turn, runner, settings
                # Nobody always goes first.
                entrants = entrants[1:] + entrants[:1]


def _compare(arguments: argparse.Namespace) -> None:
    schedule = list(_schedule(arguments))
    if not schedule:
        raise Failure("no peer has those workloads on those stores")
    raw: Path = arguments.json or ROOT / "target" / "compare.jsonl"
    for path in filter(None, (raw, arguments.svg)):
        path.parent.mkdir(parents=True, exist_ok=True)

    folder = Path(os.environ.get("FF_PEERS_DIR") or ROOT / "target" / "peers").resolve()
    commands = {}
    for program in dict.fromkeys(runner.program for _, _, _, runner, _ in schedule):
        if program == OURS.program:
            commands[program] = [arguments.ff_bench or setup.tools("build_program ff-bench -p ff-bench --release")]
        elif program == OURS_PYTHON.program:
            commands[program] = setup.install_package(program, arguments.wheel, folder)
        else:
            commands[program] = setup.install(program, folder)

    results: list[Result] = []
    failures = 0
    serverless = all(store == "sqlite" for store, *_ in schedule)
    with nullcontext() if serverless else setup.servers(arguments.ff_testbed) as servers, raw.open("w") as lines:
        bench = Bench(commands, servers, arguments.size)
        for count, (store, workload, turn, runner, settings) in enumerate(schedule, 1):
            heading = f"[{count}/{len(schedule)}] {store} {workload}, {runner.name}"
            try:
                result = bench.run(runner, settings, store, workload)
            except Failure as failure:
                failures += 1
                say(f"{heading} FAILED: {failure}")
                continue
            result |= {"store": store, "workload": workload, "runner": runner.name, "settings": settings, "round": turn}
            say(f"{heading}: {result['value']} {result['unit']}")
            print(json.dumps(result), file=lines, flush=True)
            results.append(result)

    rows = report.summarise(results)
    print(report.table(rows))
    say(f"Each run's line is in {raw}")
    if arguments.svg:
        arguments.svg.write_text(report.chart(rows), encoding="utf-8")
    if failures:
        raise Failure(f"{failures} of {len(schedule)} runs failed, and the table leaves them out")


def main() -> None:
    try:
        _compare(_arguments())
    except (Failure, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
