"""What a plain handler is given."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from typing_extensions import TypeVar, TypeVarTuple, Unpack

from ._calls import Call
from ._context import Child, Context, Facts, Finished
from ._groups import Flow, Member, Saga
from ._jobs import Job, JobRef, Signal
from ._port import block, blocking
from ._values import Duration

if TYPE_CHECKING:
    from ._sync_engine import SyncEngine

S = TypeVar("S", default=Any)
T = TypeVar("T", default=Any)
Ts = TypeVarTuple("Ts")


class SyncContext(Facts[S]):
    """A plain handler's view of its run. It has the calls of `Context`, and they block."""

    @cached_property
    def _inner(self) -> Context[S]:
        return Context(self._run, self._handler, self._engine, self.state)

    @property
    def sides(self) -> Context[S]:
        """The same calls unmade, for `race`."""
        return self._inner

    @cached_property
    def engine(self) -> SyncEngine:
        """The engine that the job came from."""
        return self._inner.engine.sync

    def step(
        self,
        name: str,
        function: Callable[[Unpack[Ts]], T],
        *args: Unpack[Ts],
        returns: type[T] | None = None,
        max_attempts: int | None = None,
        backoff: Duration | None = None,
        timeout: Duration | None = None,
    ) -> T:
        """See `Context.step`. The function runs in this thread."""
        options: dict[str, Any] = {"max_attempts": max_attempts, "backoff": backoff, "timeout": timeout}
        return block(self._inner.step(name, function, *args, returns=returns, **options))

    def receive(self, signal: Signal[T] | str, *, timeout: Duration | None = None, name: str | None = None) -> T:
        """See `Context.receive`."""
        return block(self._inner.receive(signal, timeout=timeout, name=name))

    @overload
    def child(self, name: str, job: Job[T]) -> T: ...
    @overload
    def child(self, name: str, job: Flow | Saga) -> SyncFinished: ...
    def child(self, name: str, job: Job[Any] | Flow | Saga) -> Any:
        """See `Context.child`."""
        return _blocking(block(self._inner.child(name, job)))

    def spawn(self, name: str, job: Job[T]) -> SyncChild[T]:
        """See `Context.spawn`."""
        child = block(self._inner.spawn(name, job))
        return SyncChild(child.id, child._result, child)

    def race(self, name: str, *sides: Call[Any]) -> tuple[int, Any]:
        """See `Context.race`. Its sides come from `sides`, as in `ctx.sides.sleep(...)`."""
        index, value = block(self._inner.race(name, *sides))
        return index, _blocking(value)

    sleep = blocking(Context.sleep)
    enqueue = blocking(Context.enqueue)
    send = blocking(Context.send)
    undo = blocking(Context.undo)
    patched = blocking(Context.patched)
    publish = blocking(Context.publish)
    start_over = blocking(Context.start_over)
    parent = blocking(Context.parent)
    parent_results = blocking(Context.parent_results)
    parents = blocking(Context.parents)
    receipt = blocking(Context.receipt)
    progress = blocking(Context.progress)
    output = blocking(Context.output)
    waitpoint = blocking(Context.waitpoint)
    report_usage = blocking(Context.report_usage)


def _blocking(value: Any) -> Any:
    return SyncFinished(value) if isinstance(value, Finished) else value


@dataclass(frozen=True)
class SyncChild(JobRef[T]):
    """A child that a plain handler has spawned."""

    _inner: Child[T] = field(repr=False, compare=False)

    def result(self) -> T:
        """See `Child.result`."""
        return block(self._inner.result())


class SyncFinished:
    """A flow or a saga that has completed as a plain handler's child."""

    def __init__(self, inner: Finished) -> None:
        self._inner, self.id = inner, inner.id

    def result(self, member: Member[T] | str) -> T:
        """See `Finished.result`."""
        return block(self._inner.result(member))
