"""The engine, for async code."""

from __future__ import annotations

import json
from collections.abc import Coroutine, Generator, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone, tzinfo
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal
from uuid import UUID

from typing_extensions import TypeVar, Unpack

from ._calls import Run
from ._errors import EngineError, JobFailed, NotFound, PartlyRefused, engine_error
from ._groups import Flow, Group, Member, Saga
from ._jobs import Handler, Id, Job, JobRef, Kind, Options, Signal, id_of, job_args, signal_args
from ._native import Connection
from ._port import request
from ._values import Duration, codec, given, span
from ._views import Delivery, Effected, Execution, execution
from ._worker import Worker, WorkerOptions

if TYPE_CHECKING:
    from ._sync_engine import SyncEngine

T = TypeVar("T", default=Any)

# How many jobs `enqueue_all` hands to the engine at a time.
BATCH = 10_000
_UNCOMPLETED = ("failed", "cancelled", "expired", "skipped")


def connect(url: str, *, namespace: str = "default", create: bool = True, partitions: int | None = None) -> Connecting:
    """Opens the store at `sqlite:jobs.db`, `postgres://...` or `valkey://...`, and creates what is missing.

    Await it for the engine, or use it in `async with`, which also closes that.
    """
    return Connecting(opened(False, url, namespace, create, partitions))


async def opened(blocks: bool, url: str, namespace: str, create: bool, partitions: int | None) -> Engine:
    engine = Engine(Connection(), namespace, blocks)
    await engine._request("connect", {"url": url, "namespace": namespace, "create": create, "partitions": partitions})
    return engine


class Connecting(Coroutine[Any, Any, "Engine"]):
    """See `connect`."""

    def __init__(self, opening: Coroutine[Any, Any, Engine]) -> None:
        self._opening = opening

    def __await__(self) -> Generator[Any, None, Engine]:
        return self._opening.__await__()

    def send(self, value: Any) -> Any:
        return self._opening.send(value)

    def throw(self, *error: Any) -> Any:
        return self._opening.throw(*error)

    def close(self) -> None:
        self._opening.close()

    async def __aenter__(self) -> Engine:
        self._engine = await self._opening
        return self._engine

    async def __aexit__(self, *_: object) -> None:
        await self._engine.close()


class Engine:
    """One namespace of one store. Make one, and share it between tasks, event loops and threads."""

    def __init__(self, connection: Connection, namespace: str, blocks: bool = False) -> None:
        self._connection, self._blocks = connection, blocks
        self.namespace = namespace

    def _within(self, run: Run) -> Engine:
        return Engine(self._connection.within(run.body), self.namespace)

    async def _request(self, name: str, args: object) -> bytes:
        return await request(self._connection, self._blocks, name, args)

    @property
    def sync(self) -> SyncEngine:
        """The same engine, with calls that block."""
        from ._sync_engine import SyncEngine

        return SyncEngine(Engine(self._connection, self.namespace, blocks=True))

    def now(self) -> datetime:
        """The time on the store's clock."""
        return datetime(1970, 1, 1, tzinfo=timezone.utc) + timedelta(milliseconds=self._connection.now())

    async def call(self, operation: str, /, **args: Any) -> Any:
        """Makes any call of the HTTP API, with the same arguments and answer: `call("pause_lane", lane="mail")`."""
        return json.loads(await self._request(operation, args))

    async def enqueue(self, job: Job[T], **options: Unpack[Options]) -> Enqueued[T]:
        """Adds a job, or finds the one that holds its key. These options come before the job's own."""
        return self._enqueued(job, await self.call("enqueue", **job_args(job, options)))

    def _enqueued(self, job: Job[T], outcome: dict[str, Any]) -> Enqueued[T]:
        return Enqueued(outcome["id"], job._result, outcome["created"], outcome.get("payload_differs", False), self)

    async def enqueue_all(self, jobs: Iterable[Job[T]]) -> list[Enqueued[T]]:
        """Adds any number of jobs, in few commits. If some are refused, it adds the rest and raises `PartlyRefused`."""
        answers: list[Any] = []
        # A payload that cannot be written is refused before any job is enqueued.
        waiting = iter(list(jobs))
        while some := list(islice(waiting, BATCH)):
            items = (await self.call("enqueue_batch", items=[job_args(job) for job in some]))["items"]
            for job, item in zip(some, items, strict=True):
                answers.append(self._enqueued(job, item["ok"]) if "ok" in item else engine_error(item["error"]))
        if refused := [answer for answer in answers if isinstance(answer, EngineError)]:
            error = PartlyRefused(f"{len(refused)} of {len(answers)} jobs were refused, the first since {refused[0]}")
            error.answers, error.code, error.retryable = answers, refused[0].code, refused[0].retryable
            error.may_have_committed = len(refused) < len(answers) or any(it.may_have_committed for it in refused)
            raise error
        return answers

    async def _await(self, operation: str, id: str, timeout: Duration | None) -> dict[str, Any]:
        view: dict[str, Any] = await self.call(operation, id=id, **({} if timeout is None else {"wait": span(timeout)}))
        return view

    async def result(
        self, job: JobRef[T] | str | UUID, returns: type[T] | None = None, *, timeout: Duration | None = None
    ) -> T:
        """Waits for a job's result. Raises `JobFailed` if it ends with none, or `TimeoutError`, which leaves it be."""
        view = await self._await("await_execution", id_of(job), timeout)
        if view["state"] == "completed":
            result = job._result if isinstance(job, JobRef) and not returns else codec(returns or Any)
            return result.field(view, "result")
        if view["state"] not in _UNCOMPLETED:
            raise TimeoutError(f"job {view['id']} is still {view['state']} after {span(timeout or 0)}")
        error = JobFailed(f"job {view['id']} ended {view['state']}: {view.get('error') or 'with no error'}")
        error.id, error.state, error.error = view["id"], view["state"], view.get("error")
        raise error

    async def get(self, job: Id) -> Execution:
        """Reads a job, and says why it is not running."""
        return execution(await self._request("get_execution", {"id": id_of(job)}))

    async def find(self, kind: Kind[Any, Any] | str, key: str) -> Execution | None:
        """The job of this kind that holds this `unique`, or else has this `key`."""
        args = {"kind": kind if isinstance(kind, str) else kind.name, "key": key}
        try:
            return execution(await self._request("find_execution", args))
        except NotFound:
            return None

    async def cancel(self, job: Id, reason: str | None = None) -> Effected:
        """Cancels a job and its children, and stops its handler."""
        outcome: Effected = (await self.call("cancel_execution", **given(id=id_of(job), reason=reason)))["outcome"]
        return outcome

    async def send(
        self, to: Id, signal: Signal[T] | str, payload: T | None = None, *, key: str | None = None
    ) -> Delivery:
        """Sends a signal, which is kept until the job waits for it. A repeat with the same `key` does nothing."""
        outcome: Delivery = (await self.call("signal", id=id_of(to), **signal_args(signal, payload, key)))["outcome"]
        return outcome

    async def send_or_start(
        self, job: Job[T], signal: Signal[Any] | str, payload: object = None, *, key: str | None = None
    ) -> Enqueued[T]:
        """Signals the holder of the job's `unique` or `key`, and enqueues the job in the same commit if it has none."""
        outcome = await self.call("signal_or_start", job=job_args(job), **signal_args(signal, payload, key))
        if outcome["outcome"] == "not_eligible":
            raise EngineError(f"job {outcome['id']} holds the key and has ended, so it takes no signal")
        return self._enqueued(job, outcome)

    async def submit(self, group: Flow | Saga) -> Submitted:
        """Submits a flow or a saga, whole or not at all."""
        return Submitted(self, group, await self.call(f"submit_{group._sort}", **group._args))

    async def schedule(
        self,
        name: str,
        job: Job[Any],
        *,
        cron: str | None = None,
        every: Duration | None = None,
        zone: str | tzinfo | None = None,
        catch_up: Literal["latest", "none", "all"] | None = None,
        overlap: Literal["allow", "skip"] | None = None,
    ) -> datetime | None:
        """Creates or edits a schedule, and says when it next fires. Setting it again unchanged keeps that time."""
        zone = str(zone) if isinstance(zone, tzinfo) else zone
        cadence, more = given(cron=cron, every=every, zone=zone), given(catch_up=catch_up, overlap=overlap)
        outcome = await self.call("set_schedule", name=name, job=job_args(job), cadence=cadence, **more)
        next_at: datetime | None = codec(datetime | None).field(outcome, "next_at")
        return next_at

    def worker(self, *handlers: Handler[Any, Any], **options: Unpack[WorkerOptions]) -> Worker:
        """A worker for these kinds. It leaves the other jobs of its lanes to other workers."""
        return Worker(self, handlers, options)

    async def close(self) -> None:
        """Finishes the calls that are under way, and closes the connections."""
        await self._request("close", {})

    async def destroy(self) -> None:
        """Removes the namespace and all that it holds, and closes the engine."""
        await self._request("destroy", {})

    def __repr__(self) -> str:
        return f"<Engine of {self.namespace!r}>"


@dataclass(frozen=True)
class Enqueued(JobRef[T]):
    """The job that an enqueue made or found."""

    created: bool
    payload_differs: bool
    """Whether the job that was found has another payload."""
    _engine: Engine = field(repr=False, compare=False)

    async def result(self, timeout: Duration | None = None) -> T:
        """See `Engine.result`."""
        return await self._engine.result(self, timeout=timeout)


class Submitted:
    """The flow or the saga that a submit made or found."""

    def __init__(self, engine: Engine, group: Group, outcome: dict[str, Any]) -> None:
        self._engine, self._group = engine, group
        self.id: str = outcome["id"]
        self.created: bool = outcome["created"]
        self.members: dict[str, str] = outcome["members"]
        """The id of each member or step, by its name."""

    async def result(self, member: Member[T] | str, timeout: Duration | None = None) -> T:
        """Waits for the result of one member or step. See `Engine.result`."""
        found = self._group._member(member)
        if found.name not in self.members:
            raise NotFound(f"no member or step is named {found.name!r}; use a name that was submitted")
        return await self._engine.result(JobRef(self.members[found.name], found._result), timeout=timeout)

    async def ended(self, timeout: Duration | None = None) -> str:
        """Waits for its end and gives its state, such as `completed`, `failed` or `compensated`."""
        view = await self._engine._await(f"await_{self._group._sort}", self.id, timeout)
        if not view.get("ended_at") and view["state"] != "compensation_failed":
            raise TimeoutError(f"{self._group._sort} {self.id} has not ended after {span(timeout or 0)}")
        return str(view["state"])
