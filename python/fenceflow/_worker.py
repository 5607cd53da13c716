"""A worker, from its start to its shutdown."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING, Any, TypedDict

from ._endings import log
from ._errors import EngineError
from ._jobs import Handler
from ._native import Ticket
from ._port import Exchange
from ._process import engine_log, on_signals
from ._runs import Runs
from ._values import Duration, arguments, given, listed

if TYPE_CHECKING:
    from ._engine import Engine

# How many seconds a worker in a hurry waits for the store to take its jobs back.
TO_HAND_BACK = 5.0


class WorkerOptions(TypedDict, total=False):
    """A worker's settings. Workers, in the manual, has their meanings and defaults."""

    state: Any
    """What its handlers find in `ctx.state`."""
    lanes: Iterable[str] | None
    capabilities: Iterable[str] | None
    concurrency: int | None
    max_bytes: int | None
    lease: Duration | None
    grace: Duration | None
    drain: bool
    id: str | None


class Worker:
    """Runs the jobs that it has handlers for: in `run`, or in the background of an `async with`."""

    def __init__(self, engine: Engine, handlers: Sequence[Handler[Any, Any]], options: WorkerOptions) -> None:
        for handler in handlers:
            if not isinstance(handler, Handler):
                raise TypeError(f"{handler!r} is not a handler; decorate its function with `fenceflow.job`")
            # An annotation that cannot be used is refused now, and not for each job.
            _ = handler._payload, handler._result
        settings = given(**options)
        self._engine, self._handlers, self._state = engine, handlers, settings.pop("state", None)
        for name in ("lanes", "capabilities"):
            settings[name] = listed(settings.get(name, ()))
        self._settings = arguments({**settings, "kinds": [handler.name for handler in handlers]})
        self._is_stopping = False
        self._running: tuple[Ticket, Runs] | None = None

    def _begin(self, in_kit: bool) -> tuple[Runs, Exchange]:
        runs = Runs(self._engine, self._handlers, self._state)
        return runs, Exchange(False, self._engine._connection.work, runs.token, self._settings, in_kit)

    async def run(self, *, signals: bool = True) -> None:
        """Works until `stop`, Ctrl-C or SIGTERM, or until it has drained if that was asked for.

        A second signal, or a cancel of this task, hands the running jobs back without waiting for the grace.
        """
        if self._running:
            raise RuntimeError("this worker is running already")
        runs, exchange = self._begin(in_kit=False)
        self._running = exchange.ticket, runs
        try:
            with exchange, engine_log(), on_signals(self._on_signal) if signals else nullcontext():
                if self._is_stopping:
                    self.stop()
                try:
                    await exchange.answer()
                except EngineError:
                    if not runs.hands_back:
                        raise
                except asyncio.CancelledError:
                    if not runs.hands_back:
                        self._hurry()
                        with suppress(EngineError):
                            await exchange.answer()
                    raise
        except GeneratorExit:
            runs.close()
            raise
        except BaseException:
            await runs.wind_up()
            raise
        else:
            await runs.wind_up()
        finally:
            self._running, self._is_stopping = None, False

    def stop(self) -> None:
        """Stops claiming, and lets running handlers go on for the grace. Any thread may call it."""
        self._is_stopping = True
        if running := self._running:
            running[0].stop()

    def _hurry(self) -> None:
        self.stop()
        if self._running:
            ticket, runs = self._running
            runs.hand_back()
            runs.loop.call_soon_threadsafe(runs.loop.call_later, TO_HAND_BACK, self._give_up, ticket)

    def _give_up(self, ticket: Ticket) -> None:
        if self._running and self._running[0] is ticket:
            log.warning("the store does not answer, so the worker leaves its leases to expire")
            ticket.cancel()

    def _on_signal(self) -> bool:
        is_first = not self._is_stopping
        self.stop() if is_first else self._hurry()
        return is_first

    async def __aenter__(self) -> Worker:
        self._host = asyncio.current_task()
        self._task = asyncio.create_task(self.run(signals=False))
        self._task.add_done_callback(self._on_end)
        self._has_interrupted = False
        return self

    def _on_end(self, task: asyncio.Task[None]) -> None:
        # The block may be waiting for results that will now never come.
        if self._host and not task.cancelled() and task.exception():
            self._has_interrupted = self._host.cancel()

    async def __aexit__(self, *_: object) -> None:
        host, self._host = self._host, None
        if sys.version_info >= (3, 11) and host and self._has_interrupted:
            host.uncancel()
        if not self._task.done():
            self.stop()
        await self._task
