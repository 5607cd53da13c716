#!/usr/bin/env python3
"""A Fenceflow worker over HTTP, in Python 3.10+ with the standard library only.

Usage: worker.py [URL] [--drain]. The token, if the server has one, is read from FF_TOKEN.
"""

import argparse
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
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

LEASE_SECONDS = 30
WORKER = f"{socket.gethostname()}-{os.getpid()}"


def add(payload: Any) -> Any:
    return {"sum": sum(payload["numbers"])}


HANDLERS: dict[str, Callable[[Any], Any]] = {"add": add}


class Refused(Exception):
    """The server refused a call, and a retry cannot help."""

    def __init__(self, status: int, body: str) -> None:
        super().__init__(f"{status}: {body}")
        self.status = status


class Server:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Content-Type": "application/json"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def call(self, name: str, **arguments: Any) -> Json:
        """Calls until there is an answer. Repeating a complete or a fail is safe."""
        body = json.dumps(arguments, allow_nan=False).encode()
        request = urllib.request.Request(f"{self.url}/v1/{name}", body, self.headers)
        while True:
            try:
                with urllib.request.urlopen(request, timeout=60) as answer:
                    outcome: Json = json.load(answer)
                    return outcome
            except urllib.error.HTTPError as error:
                if error.code not in (502, 503, 504):
                    raise Refused(error.code, error.read().decode()) from None
                print(f"{name}: {error}; trying again", file=sys.stderr)
            except (OSError, http.client.HTTPException) as error:
                print(f"{name}: {error}; trying again", file=sys.stderr)
            time.sleep(1)


def keep_renewing(server: Server, handle: str, done: threading.Event) -> None:
    while not done.wait(LEASE_SECONDS / 3):
        try:
            server.call("renew", handle=handle)
        except Refused:
            return  # The lease is lost, so the run's outcome will be refused too.


def run(server: Server, claim: Json) -> None:
    handle, done = claim["handle"], threading.Event()
    threading.Thread(target=keep_renewing, args=(server, handle, done), daemon=True).start()
    try:
        server.call("complete", handle=handle, result=HANDLERS[claim["kind"]](claim.get("payload")))
    except Exception:
        # With in_doubt, a mutating execution waits for repair; any other is retried.
        server.call("fail", handle=handle, error=traceback.format_exc(), in_doubt=True)
    finally:
        done.set()


def main() -> None:
    parser = argparse.ArgumentParser(description="Runs executions of the kind `add`.")
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:7474")
    parser.add_argument("--drain", action="store_true", help="exit when no work is ready")
    options = parser.parse_args()
    server = Server(options.url, os.environ.get("FF_TOKEN"))
    lease, wait = f"{LEASE_SECONDS}s", "0s" if options.drain else "30s"
    while True:
        claims = server.call("claims", worker=WORKER, kinds=[*HANDLERS], lease=lease, wait=wait)["claims"]
        if options.drain and not claims:
            return
        for claim in claims:
            try:
                run(server, claim)
            except Refused as refusal:
                if refusal.status not in (404, 409):
                    raise
                print(f"{claim['id']} is no longer ours: {refusal}", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except Refused as refusal:
        sys.exit(f"refused with {refusal}")
