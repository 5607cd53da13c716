"""Running the jobs that one worker is handed: async handlers as tasks, and plain ones in threads."""

from __future__ import annotations

import asyncio
import contextvars
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from ._calls import Run, is_stop
from ._context import Context
from ._endings import failure, log, report, result_of
from ._jobs import Handler
from ._native import Body, Failure, end_all
from ._port import ENTER, Event, block, loop_port, tokens
from ._sync_context import SyncContext
from ._threads import Threads

if TYPE_CHECKING:
    from ._engine import Engine

# How many seconds stopped handlers get to clean up, once their worker has ended.
TO_CLEAN_UP = 1.0


class Runs:
    """Receives jobs on the running event loop under its `token`, until it is closed."""

    def __init__(self, engine: Engine, handlers: Sequence[Handler[Any, Any]], state: object) -> None:
        self._engine, self._handlers, self._state = engine, handlers, state
        self.loop, self._port, self._context = asyncio.get_running_loop(), loop_port(), contextvars.copy_context()
        self._live: dict[int, Run] = {}
        self._leaving: set[asyncio.Task[None]] = set()
        self._endings: list[tuple[Body, bytes | Failure]] = []
        self._threads = Threads()
        self.hands_back = False
        self.token = next(tokens)
        self._port.sinks[self.token] = self._hear

    def _hear(self, event: Event) -> None:
        _, what, number, payload, body = event
        if what != ENTER:
            self._leave(number)
            return
        if self.hands_back:
            body.hand_back()
            return
        handler = self._handlers[number]
        run = self._live[body.number] = Run(body, not handler._is_async, self._threads)
        if handler._is_async:
            run.task = self._context.run(self.loop.create_task, self._work(handler, run, payload))
            return
        try:
            self._threads.start(partial(self._context.copy().run, lambda: block(self._work(handler, run, payload))))
        except RuntimeError as error:
            del self._live[body.number]
            body.end(failure("retryable", f"the handler has no thread to run in: {error}"))

    def _leave(self, number: int) -> None:
        run = self._live.pop(number, None)
        if run and run.task and run.task.cancel():
            self._leaving.add(run.task)
            run.task.add_done_callback(self._leaving.discard)

    async def _work(self, handler: Handler[Any, Any], run: Run, text: bytes) -> None:
        body = run.body
        try:
            if body.is_stopped():
                return
            try:
                args = (handler._payload.read("payload", text),) if handler._parameter else ()
            except Exception as error:
                log.warning("job %s of kind %r cannot start: %s", run.claim["id"], handler.name, error)
                # The handler never started, so even a mutating job can be tried again.
                self._end(run, failure("retryable", str(error)))
                return
            if run.blocks:
                value = handler.function(SyncContext(run, handler, self._engine, self._state), *args)
            else:
                value = await handler.function(Context(run, handler, self._engine, self._state), *args)
            self._end(run, result_of(handler._result.write, "result", value))
        except KeyboardInterrupt:
            body.hand_back()
            if not run.blocks:
                raise
        except GeneratorExit:
            raise
        except BaseException as error:
            if not await is_stop(run, body, error):
                report(error, "attempt %d of job %s of kind %r failed", *(run.claim[it] for it in _NAMED))
                self._end(run, await run.scope().fail(error))
        finally:
            self._live.pop(body.number, None)
            run.forget()

    def _end(self, run: Run, ending: bytes | Failure) -> None:
        if run.blocks:
            run.body.end(ending)
            return
        if not self._endings:
            self.loop.call_soon(self._flush)
        self._endings.append((run.body, ending))

    def _flush(self) -> None:
        endings, self._endings = self._endings, []
        end_all(endings)

    def hand_back(self) -> None:
        """Stops every handler, now and from now on, and gives its job back."""
        self.hands_back = True
        for run in list(self._live.values()):
            run.body.hand_back()

    async def settle(self, patience: float | None = None) -> None:
        """Lets the handlers that were stopped clean up."""
        if self._leaving:
            await asyncio.wait(self._leaving, timeout=patience)

    def close(self) -> None:
        self._port.sinks.pop(self.token, None)
        self._threads.close()

    async def wind_up(self) -> None:
        self.close()
        for number in list(self._live):
            self._leave(number)
        deadline = self.loop.time() + TO_CLEAN_UP
        await self.settle(TO_CLEAN_UP)
        while any(thread.is_alive() for thread in self._threads.started) and self.loop.time() < deadline:
            await asyncio.sleep(0.002)


_NAMED = ("attempt", "id", "kind")
