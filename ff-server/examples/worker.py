#!/usr/bin/env python3
"""A Fenceflow worker over HTTP, in Python 3.10+ with the standard library only. docs/protocol.md explains its calls.

Usage: worker.py [URL] [--lane L]... [--drain]. The token, if the server has one, is read from FF_TOKEN.
"""

import argparse
import contextlib
import http.client
import json
import os
import socket
import sys
import threading
import time
import traceback
import urllib.error
import urllib.request
import uuid
from collections.abc import Callable, Iterator
from typing import Any

Json = dict[str, Any]

LEASE_SECONDS = 30
WORKER = f"{socket.gethostname()}-{os.getpid()}"


class Refused(Exception):
    """The server refused a call, and a retry cannot help."""

    def __init__(self, status: int, body: str) -> None:
        super().__init__(f"{status}: {body}")
        self.status = status


class Suspended(BaseException):
    """Ends a run that waits. It is no `Exception`, so that a handler does not catch it."""


class Server:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Content-Type": "application/json"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def call(self, route: str, /, **arguments: Any) -> Json:
        """Calls until there is an answer. Every call that this worker makes is safe to repeat."""
        body = json.dumps(arguments, allow_nan=False).encode()
        request = urllib.request.Request(f"{self.url}/v1/{route}", body, self.headers)
        while True:
            try:
                with urllib.request.urlopen(request, timeout=60) as answer:
                    outcome: Json = json.load(answer)
                    return outcome
            except urllib.error.HTTPError as error:
                if error.code not in (502, 503, 504):
                    raise Refused(error.code, error.read().decode(errors="replace")) from None
                print(f"{route}: {error}; trying again", file=sys.stderr)
            except (OSError, http.client.HTTPException) as error:
                print(f"{route}: {error}; trying again", file=sys.stderr)
            time.sleep(1)


class Run:
    """The steps and waits of one run. Each has a name, by which the next run finds its outcome."""

    def __init__(self, server: Server, handle: str) -> None:
        self.server, self.handle = server, handle

    def call(self, route: str, /, **arguments: Any) -> Json:
        return self.server.call(route, handle=self.handle, **arguments)

    def step(self, name: str, work: Callable[[], Any]) -> Any:
        outcome = self.call("get_step", name=name)
        if outcome["status"] == "pending":
            outcome = self.call("record_step", name=name, result=work())
        return outcome.get("result")

    def wait(self, route: str, name: str, **arguments: Any) -> Json:
        outcome = self.call(route, name=name, **arguments)
        if outcome["status"] == "pending":
            self.call("suspend", steps=[name])
            raise Suspended
        return outcome

    def child(self, name: str, **job: Any) -> Any:
        outcome = self.wait("spawn_child", name, child=job)
        if outcome["child_state"] != "completed":
            raise RuntimeError(f"the child {name} is {outcome['child_state']}: {outcome['error']}")
        return outcome.get("result")


def add(_: Run, payload: Any) -> Any:
    for number in payload["numbers"]:
        if not isinstance(number, int | float):
            raise TypeError(f"{number} is no number")
    return {"sum": sum(payload["numbers"])}


def invoice(run: Run, payload: Any) -> Any:
    number = run.step("number", lambda: uuid.uuid4().hex)
    total = run.child("total", kind="add", payload=payload)["sum"]
    run.wait("sleep", "pause", duration="200ms")
    approval = run.wait("wait_for_signal", "approval", timeout="3d")
    return {"number": number, "total": total, "approved_by": approval.get("result")}


HANDLERS: dict[str, Callable[[Run, Any], Any]] = {"add": add, "invoice": invoice}


@contextlib.contextmanager
def repeating(call: Callable[[], object]) -> Iterator[None]:
    """Makes a call three times in each lease's length, until it is refused or the block is left."""
    done = threading.Event()

    def repeat() -> None:
        with contextlib.suppress(Refused):
            while not done.wait(LEASE_SECONDS / 3):
                call()

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def perform(server: Server, claim: Json) -> None:
    run = Run(server, claim["handle"])
    # Once a renewal is refused the lease is lost, and so the run's outcome will be refused too.
    with repeating(lambda: run.call("renew")), contextlib.suppress(Suspended):
        try:
            result = HANDLERS[claim["kind"]](run, claim.get("payload"))
            run.call("complete", result=result, or_fail=True)
        except Exception:
            # With in_doubt, a mutating execution waits for repair; any other is retried.
            run.call("fail", error=traceback.format_exc(), in_doubt=True)


def work(server: Server, lanes: list[str], drain: bool) -> None:
    serves: Json = {"worker": WORKER, "lanes": lanes, "kinds": [*HANDLERS]}
    report: Json = {**serves, "instance": uuid.uuid4().hex, "concurrency": 1}
    lease = f"{LEASE_SECONDS}s"
    holding: list[str] = []

    def report_alive() -> None:
        server.call("report_worker", **report, ttl=lease, running=len(holding), holding=holding)

    report_alive()
    with repeating(report_alive):
        while not (outcome := server.call("claims", **serves, lease=lease, wait="30s", drain=drain))["drained"]:
            for claim in outcome["claims"]:
                holding = [claim["id"]]
                try:
                    perform(server, claim)
                except Refused as refusal:
                    if refusal.status not in (404, 409):
                        raise
                    print(f"{claim['id']} is no longer ours: {refusal}", file=sys.stderr)
                holding = []
    server.call("report_worker", **report, ttl="0s")


def main() -> None:
    parser = argparse.ArgumentParser(description="Runs executions of the kinds `add` and `invoice`.")
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:7474")
    parser.add_argument("--lane", action="append", help="a lane to serve; repeat for more")
    parser.add_argument("--drain", action="store_true", help="exit when no work is left")
    options = parser.parse_args()
    try:
        work(Server(options.url, os.environ.get("FF_TOKEN")), options.lane or ["default"], options.drain)
    except Refused as refusal:
        sys.exit(f"refused with {refusal}")


if __name__ == "__main__":
    main()
