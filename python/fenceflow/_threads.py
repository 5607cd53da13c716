"""The threads of a worker's plain handlers and blocking steps."""

from __future__ import annotations

import asyncio
import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any


class Threads:
    """As many threads as there are calls. The interpreter would wait for those of `concurrent.futures` at its exit."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._spare = threading.Semaphore(0)
        self.started: list[threading.Thread] = []

    def start(self, call: Callable[[], None]) -> None:
        if not self._spare.acquire(blocking=False):
            thread = threading.Thread(target=self._serve, name=f"fenceflow-{len(self.started)}", daemon=True)
            thread.start()
            self.started.append(thread)
        self._calls.put(call)

    async def call(self, function: Callable[..., Any], *args: object) -> Any:
        """As `asyncio.to_thread`."""
        context, answer = contextvars.copy_context(), Future[Any]()

        def work() -> None:
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(context.run(function, *args))
                except BaseException as error:
                    answer.set_exception(error)

        self.start(work)
        return await asyncio.wrap_future(answer)

    def _serve(self) -> None:
        while call := self._calls.get():
            call()
            del call
            self._spare.release()

    def close(self) -> None:
        for _ in self.started:
            self._calls.put(None)
