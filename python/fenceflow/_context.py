"""What an async handler is given."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, overload

from typing_extensions import TypeVar, TypeVarTuple, Unpack

from ._calls import Asking, Call, Run, Step
from ._errors import SignalTimeout
from ._groups import Flow, Group, Member, Saga
from ._jobs import Handler, Id, Job, JobRef, Signal, id_of, job_args, signal_args, signal_of
from ._values import Duration, annotated, codec, given, span
from ._views import Delivery, StepAttempt

if TYPE_CHECKING:
    from ._engine import Engine

S = TypeVar("S", default=Any)
T = TypeVar("T", default=Any)
Ts = TypeVarTuple("Ts")


def _nothing(_: bytes) -> None:
    return None


class Facts(Generic[S]):
    """What a handler knows of its run."""

    def __init__(self, run: Run, handler: Handler[Any, Any], engine: Engine, state: S) -> None:
        self._run, self._handler, self._engine = run, handler, engine
        self.state = state
        """What the worker was given as `state`."""

    @property
    def id(self) -> str:
        """The job's id."""
        return str(self._run.claim["id"])

    @property
    def kind(self) -> str:
        return self._handler.name

    @property
    def lane(self) -> str:
        return str(self._run.claim["lane"])

    @property
    def attempt(self) -> int:
        """The attempt's number, from 1."""
        return int(self._run.claim["attempt"])

    @property
    def tags(self) -> dict[str, str]:
        return dict(self._run.claim.get("tags", {}))

    @property
    def stable_key(self) -> str:
        """An idempotency key for outside systems that is the same in every attempt."""
        return str(self._run.claim["stable_key"])

    @property
    def attempt_key(self) -> str:
        """An idempotency key for outside systems that is new in each attempt."""
        return str(self._run.claim["attempt_key"])

    @property
    def claim(self) -> dict[str, Any]:
        """All about this run's lease, such as its `flow`, `saga` and `traceparent`."""
        return self._run.claim

    @property
    def step_attempt(self) -> StepAttempt:
        """Within a step that has attempts of its own: which this is, and the step's idempotency key."""
        attempt = self._run.scope().attempt
        if attempt is None:
            raise RuntimeError("only a step with `max_attempts`, `backoff` or `timeout` has attempts of its own")
        return attempt

    @property
    def is_stopped(self) -> bool:
        """Whether the run, or this attempt of a step, is over. Code that cannot be interrupted should look at it."""
        return self._run.scope().body.is_stopped()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.kind} {self.id}, attempt {self.attempt}>"


class Context(Facts[S]):
    """An async handler's view of its run. Calls are matched by name across runs, so each needs its own."""

    @cached_property
    def engine(self) -> Engine:
        """The engine that the job came from."""
        return self._engine._within(self._run)

    def _ask(self, what: str, read: Callable[[bytes], T], waits: bool = False, **args: Any) -> Call[T]:
        return Asking(self._run, {what: args}, read, waits=waits)

    @overload
    def step(
        self,
        name: str,
        function: Callable[[Unpack[Ts]], Awaitable[T]],
        *args: Unpack[Ts],
        returns: type[T] | None = None,
        max_attempts: int | None = None,
        backoff: Duration | None = None,
        timeout: Duration | None = None,
    ) -> Call[T]: ...
    @overload
    def step(
        self,
        name: str,
        function: Callable[[Unpack[Ts]], T],
        *args: Unpack[Ts],
        returns: type[T] | None = None,
        max_attempts: int | None = None,
        backoff: Duration | None = None,
        timeout: Duration | None = None,
    ) -> Call[T]: ...
    def step(
        self,
        name: str,
        function: Callable[[Unpack[Ts]], Any],
        *args: Unpack[Ts],
        returns: Any = None,
        max_attempts: int | None = None,
        backoff: Duration | None = None,
        timeout: Duration | None = None,
    ) -> Call[Any]:
        """Calls `function(*args)` and stores its result, which a later run gets without the call.

        The result is read back as `returns`, or else as the function's annotation says; with neither it must be
        plain JSON. With any of the last three arguments the step has attempts of its own, and its final failure is
        stored and raised as `Permanent`.
        """
        if not callable(function):
            raise TypeError(f"the step {name!r} was given a {type(function).__name__}; give the function, uncalled")
        passes_on: Any = asyncio.to_thread
        inner: Any = next(iter(args), function) if function is passes_on else function
        result = codec(returns or annotated(inner, "return"))
        options = given(max_attempts=max_attempts, backoff=backoff, timeout=timeout)
        ask = {"step_with": {"name": name, "options": options}} if options else {"step": {"name": name}}
        code = [Step(name, function, args, result, bool(options))]
        return Asking(
            self._run, ask, lambda it: result.read("step's stored result", it), waits=bool(options), code=code
        )

    def sleep(self, name: str, duration: Duration) -> Call[None]:
        """Sleeps durably. It uses no attempt, and keeps no other job from a slot."""
        return self._ask("sleep", _nothing, True, name=name, duration=span(duration))

    def receive(self, signal: Signal[T] | str, *, timeout: Duration | None = None, name: str | None = None) -> Call[T]:
        """Waits for a signal, which may have been sent earlier, or raises `SignalTimeout`.

        The wait has the signal's name unless it is given one. A signal that does not decode is set aside.
        """
        sort = signal_of(signal)

        def read(payload: bytes) -> T:
            if not payload:
                raise SignalTimeout(f"the signal {sort.name!r} did not come within {timeout}")
            return sort._payload.read("signal", payload)

        ask = {"receive": given(name=sort.name if name is None else name, signal=sort.name, timeout=timeout)}
        return Asking(self._run, ask, read, waits=True, code=[sort._payload])

    @overload
    def child(self, name: str, job: Job[T]) -> Call[T]: ...
    @overload
    def child(self, name: str, job: Flow | Saga) -> Call[Finished]: ...
    def child(self, name: str, job: Job[Any] | Flow | Saga) -> Call[Any]:
        """Starts a job, a flow or a saga, once, and waits for it. Raises `Permanent` if it does not complete."""
        if isinstance(job, Group):
            group, ask = job, {job._sort: {"name": name, job._sort: job._args}}
            return Asking(self._run, ask, lambda it: Finished(self, name, group, json.loads(it)), waits=True)
        return self._ask("child", lambda it: job._result.read("child's result", it), True, name=name, job=job_args(job))

    def spawn(self, name: str, job: Job[T]) -> Call[Child[T]]:
        """Starts a child, once, and goes on."""

        def read(answer: bytes) -> Child[T]:
            spawned = json.loads(answer)
            return Child(spawned["child"], job._result, self, name, spawned)

        return self._ask("spawn", read, name=name, job=job_args(job))

    def race(self, name: str, *sides: Call[Any]) -> Call[tuple[int, Any]]:
        """Waits for the first of some calls, drops the others, and stores which won. Gives its index and its value."""
        asked: list[Asking[Any]] = []
        for side in sides:
            if not isinstance(side, Asking) or side._is_used or "race" in side._ask:
                raise TypeError(f"the sides of the race {name!r} must be fresh calls such as `ctx.sleep(...)`")
            side._is_used = True
            asked.append(side)

        def read(answer: bytes) -> tuple[int, Any]:
            index, _, value = answer.partition(b" ")
            return int(index), asked[int(index)]._read(value)

        ask = {"race": {"name": name, "sides": [side._ask for side in asked]}}
        return Asking(self._run, ask, read, waits=True, code=[side._code[0] for side in asked])

    def enqueue(self, name: str, job: Job[T]) -> Call[JobRef[T]]:
        """Enqueues a job that is no child, once however often this runs."""
        return self._ask("enqueue", lambda it: JobRef(json.loads(it), job._result), name=name, job=job_args(job))

    def send(self, name: str, to: Id, signal: Signal[T] | str, payload: T | None = None) -> Call[Delivery]:
        """Sends a signal, once however often this runs."""
        return self._ask("send", json.loads, name=name, signal={"id": id_of(to), **signal_args(signal, payload)})

    def undo(self, name: str, job: Job[Any]) -> Call[None]:
        """Registers a job that runs if this one is cancelled or fails for good. Undos run last first."""
        return self._ask("undo", _nothing, name=name, job=job_args(job))

    def patched(self, name: str) -> Call[bool]:
        """Whether newer code applies here: not wherever this job has gone past before, and from then on."""
        return self._ask("patched", json.loads, name=name)

    def publish(self, state: object) -> Call[None]:
        """Shows a state to the outside, in place of the last."""
        return self._ask("publish", _nothing, state=codec(Any).show("state", state).decode())

    def start_over(self, payload: object = None) -> Call[Any]:
        """Ends this run, drops the stored steps, and starts the handler from the top with a new payload."""
        return self._ask("start_over", _nothing, payload=self._handler.job(payload).payload)

    def parent(self, name: str, returns: type[T] | None = None) -> Call[T]:
        """The result of this member's parent, or of an earlier step of its saga."""
        return self._ask("parent", lambda it: codec(returns or Any).read("parent's result", it), name=name)

    def parent_results(self, returns: type[T] | None = None) -> Call[list[T]]:
        """The results of those parents that have completed, in their order."""
        results = codec(list[returns or Any])  # type: ignore[misc]
        return self._ask("parent_results", lambda it: results.read("parents' results", it))

    def parents(self) -> Call[list[dict[str, Any]]]:
        """All that this job follows, each with its `name`, `state`, `payload`, `result`, `error` and `receipt`."""
        return self._ask("parents", json.loads)

    def receipt(self, receipt: str) -> Call[None]:
        """Records the outside system's reference, which an operator sees if the attempt is left in doubt."""
        return self._ask("receipt", _nothing, receipt=receipt)

    def progress(self, percent: int, message: str = "") -> Call[None]:
        """Reports how far the run has come, from 0 to 100."""
        return self._ask("progress", _nothing, percent=max(0, int(percent)), message=message)

    def output(self, text: str) -> Call[None]:
        """Appends to the output that clients can tail."""
        return self._ask("output", _nothing, frame=text)

    def waitpoint(self, signal: Signal[Any] | str, ttl: Duration) -> Call[str]:
        """Makes a token with which an outside party can send this job one signal of this sort."""
        return self._ask("waitpoint", json.loads, signal=signal_of(signal).name, ttl=span(ttl))

    def report_usage(self, key: str, dimension: str, amount: int) -> Call[str]:
        """Counts usage against the job's budget, and says how the budget stands."""
        return self._ask("report_usage", json.loads, key=key, dimension=dimension, amount=amount)


@dataclass(frozen=True)
class Child(JobRef[T]):
    """A child that was spawned."""

    _context: Context[Any] = field(repr=False, compare=False)
    name: str
    _spawned: dict[str, Any] = field(repr=False, compare=False)

    def result(self) -> Call[T]:
        """Waits for it. Raises `Permanent` if it does not complete."""
        args = {"name": self.name, "spawned": self._spawned}
        return self._context._ask("child_result", lambda it: self._result.read("child's result", it), True, **args)


class Finished:
    """A flow or a saga that has completed as a child."""

    def __init__(self, context: Context[Any], name: str, group: Group, outcome: dict[str, Any]) -> None:
        self._context, self._args, self._group = context, {"name": name, "finished": outcome}, group
        self.id: str = outcome[group._sort]

    def result(self, member: Member[T] | str) -> Call[T]:
        """The result of one of its members or steps. It is stored as a step, so read each once."""
        found = self._group._member(member)
        args = {"member": found.name, **self._args}
        return self._context._ask("member_result", lambda it: found._result.read("result", it), False, **args)
