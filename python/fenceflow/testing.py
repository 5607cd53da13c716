"""The test kit: the real engine and worker on a store in memory, with a clock that the test moves."""

from __future__ import annotations

import asyncio
import json
from typing import Any

from typing_extensions import Unpack

from ._engine import Engine
from ._jobs import Handler
from ._native import Connection
from ._port import block, request
from ._runs import TO_CLEAN_UP, Runs
from ._values import Duration, span
from ._worker import Worker, WorkerOptions

__all__ = ["AsyncKit", "Kit"]


class AsyncKit:
    """A kit for an async test, on whose event loop the handlers run. Its clock starts at 2030-01-01T00:00:00Z."""

    def __init__(self, *, seed: int | None = None) -> None:
        """A `seed` makes ids and jitter repeatable."""
        connection = Connection()
        block(request(connection, True, "open_kit", seed))
        self.engine = Engine(connection, "default")
        self._unstarted: list[Worker] = []
        self._runs: list[Runs] = []
        self._loop: asyncio.AbstractEventLoop | None = None

    def add(self, *handlers: Handler[Any, Any], **options: Unpack[WorkerOptions]) -> None:
        """Adds a worker, which works only inside `run` and `advance`."""
        self._unstarted.append(self.engine.worker(*handlers, **options))

    async def _call(self, name: str, args: object) -> bytes:
        self._loop = self._loop or asyncio.get_running_loop()
        if self._loop is not asyncio.get_running_loop():
            raise RuntimeError("this kit's handlers run on another event loop; make a kit for each")
        while self._unstarted:
            runs, exchange = self._unstarted.pop(0)._begin(in_kit=True)
            self._runs.append(runs)
            with exchange:
                await exchange.answer()
        answer = await self.engine._request(name, args)
        for runs in self._runs:
            await runs.settle(TO_CLEAN_UP)
        return answer

    async def run(self) -> None:
        """Runs all that can run now, and what that leads to, without moving the clock."""
        await self.advance(0)

    async def advance(self, duration: Duration) -> None:
        """Moves the clock, and stops at each delay, retry, sleep and schedule on the way to run what is due."""
        await self._call("advance_kit", span(duration))

    async def rehearse(self, saved: dict[str, Any]) -> list[str]:
        """Resumes a job that `ff save` printed under this kit's handlers, and names the steps that ran anew."""
        anew: list[str] = json.loads(await self._call("rehearse", saved))
        return anew

    def close(self) -> None:
        """Frees its threads."""
        for runs in self._runs:
            runs.close()
        self.engine.sync.close()


class Kit:
    """The same for a plain test. Async handlers run on an event loop of its own."""

    def __init__(self, *, seed: int | None = None) -> None:
        self._inner, self._loop = AsyncKit(seed=seed), asyncio.new_event_loop()
        self.engine = self._inner.engine.sync

    def add(self, *handlers: Handler[Any, Any], **options: Unpack[WorkerOptions]) -> None:
        """See `AsyncKit.add`."""
        self._inner.add(*handlers, **options)

    def run(self) -> None:
        """See `AsyncKit.run`."""
        self.advance(0)

    def advance(self, duration: Duration) -> None:
        """See `AsyncKit.advance`."""
        self._loop.run_until_complete(self._inner.advance(duration))

    def rehearse(self, saved: dict[str, Any]) -> list[str]:
        """See `AsyncKit.rehearse`."""
        return self._loop.run_until_complete(self._inner.rehearse(saved))

    def close(self) -> None:
        """Frees its threads and its event loop."""
        self._inner.close()
        self._loop.close()
