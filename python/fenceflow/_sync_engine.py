"""The engine, for code that blocks."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from typing_extensions import TypeVar, Unpack

from ._endings import log
from ._engine import Engine, Enqueued, Submitted, opened
from ._errors import EngineError, PartlyRefused
from ._groups import Flow, Saga
from ._jobs import Handler, Job, JobRef, Options, Signal
from ._port import block, blocking
from ._values import Duration
from ._worker import Worker, WorkerOptions

T = TypeVar("T", default=Any)


def connect_sync(
    url: str, *, namespace: str = "default", create: bool = True, partitions: int | None = None
) -> SyncEngine:
    """As `connect`, with calls that block. `with` closes it."""
    return SyncEngine(block(opened(True, url, namespace, create, partitions)))


class SyncEngine:
    """It has the calls of `Engine`, and they block. Any number of threads can share it."""

    def __init__(self, inner: Engine) -> None:
        self._inner, self.namespace = inner, inner.namespace

    @property
    def aio(self) -> Engine:
        """The same engine, for async code."""
        return Engine(self._inner._connection, self.namespace)

    def now(self) -> datetime:
        """See `Engine.now`."""
        return self._inner.now()

    def enqueue(self, job: Job[T], **options: Unpack[Options]) -> SyncEnqueued[T]:
        """See `Engine.enqueue`."""
        return _enqueued(block(self._inner.enqueue(job, **options)))

    def enqueue_all(self, jobs: Iterable[Job[T]]) -> list[SyncEnqueued[T]]:
        """See `Engine.enqueue_all`."""
        try:
            return [_enqueued(job) for job in block(self._inner.enqueue_all(jobs))]
        except PartlyRefused as error:
            error.answers = [it if isinstance(it, EngineError) else _enqueued(it) for it in error.answers]
            raise

    def result(
        self, job: JobRef[T] | str | UUID, returns: type[T] | None = None, *, timeout: Duration | None = None
    ) -> T:
        """See `Engine.result`."""
        return block(self._inner.result(job, returns, timeout=timeout))

    def send_or_start(
        self, job: Job[T], signal: Signal[Any] | str, payload: object = None, *, key: str | None = None
    ) -> SyncEnqueued[T]:
        """See `Engine.send_or_start`."""
        return _enqueued(block(self._inner.send_or_start(job, signal, payload, key=key)))

    def submit(self, group: Flow | Saga) -> SyncSubmitted:
        """See `Engine.submit`."""
        return SyncSubmitted(block(self._inner.submit(group)))

    def worker(self, *handlers: Handler[Any, Any], **options: Unpack[WorkerOptions]) -> SyncWorker:
        """See `Engine.worker`."""
        return SyncWorker(self.aio.worker(*handlers, **options))

    call = blocking(Engine.call)
    get = blocking(Engine.get)
    find = blocking(Engine.find)
    cancel = blocking(Engine.cancel)
    send = blocking(Engine.send)
    schedule = blocking(Engine.schedule)
    close = blocking(Engine.close)
    destroy = blocking(Engine.destroy)

    def __enter__(self) -> SyncEngine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<SyncEngine of {self.namespace!r}>"


@dataclass(frozen=True)
class SyncEnqueued(JobRef[T]):
    """See `Enqueued`."""

    created: bool
    payload_differs: bool
    _inner: Enqueued[T] = field(repr=False, compare=False)

    def result(self, timeout: Duration | None = None) -> T:
        """See `Engine.result`."""
        return block(self._inner.result(timeout))


def _enqueued(job: Enqueued[T]) -> SyncEnqueued[T]:
    return SyncEnqueued(job.id, job._result, job.created, job.payload_differs, job)


class SyncSubmitted:
    """See `Submitted`."""

    def __init__(self, inner: Submitted) -> None:
        self._inner, self.id, self.created, self.members = inner, inner.id, inner.created, inner.members

    result = blocking(Submitted.result)
    ended = blocking(Submitted.ended)


class SyncWorker:
    """A `Worker` with an event loop of its own: in `run`, or in the background of a `with`."""

    def __init__(self, inner: Worker) -> None:
        self._inner = inner

    def run(self, *, signals: bool = True) -> None:
        """See `Worker.run`."""
        asyncio.run(self._inner.run(signals=signals))

    def stop(self) -> None:
        """See `Worker.stop`."""
        self._inner.stop()

    def __enter__(self) -> SyncWorker:
        self._ended: Future[None] = Future()
        threading.Thread(target=self._work, name="fenceflow-worker", daemon=True).start()
        return self

    def _work(self) -> None:
        try:
            self.run()
        except BaseException as error:
            # Nothing can interrupt the block, which may be waiting for results.
            log.error("the worker has stopped: %s", error)
            self._ended.set_exception(error)
        else:
            self._ended.set_result(None)

    def __exit__(self, *_: object) -> None:
        if not self._ended.done():
            self.stop()
        try:
            self._ended.exception()
        except BaseException:
            # Such as a second Ctrl-C.
            self._inner._hurry()
            self._ended.exception()
            raise
        self._ended.result()
