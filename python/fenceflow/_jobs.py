"""Kinds of jobs and signals, and single jobs before they are enqueued."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, Literal, TypeAlias, TypedDict, overload
from uuid import UUID

from typing_extensions import TypeVar, Unpack

from . import _native
from ._errors import ValidationError
from ._values import Codec, Duration, annotated, arguments, codec, given

P = TypeVar("P", default=Any)
R = TypeVar("R", default=Any)


class Options(TypedDict, total=False):
    """How a job is to be run. Concepts, in the manual, has their meanings and defaults."""

    lane: str | None
    priority: int | None
    delay: Duration | None
    at: datetime | str | None
    expires: Duration | None
    max_attempts: int | None
    backoff: Duration | None
    timeout: Duration | None
    lease: Duration | None
    max_reclaims: int | None
    reclaim: Literal["auto", "grant"] | None
    effect: Literal["idempotent", "mutating"] | None
    key: str | None
    unique: str | None
    debounce: str | None
    max_delay: Duration | None
    tags: Mapping[str, str] | None
    require: Sequence[str] | None
    limit_key: str | None
    weight: int | None
    budget: str | None
    retention: Duration | None
    traceparent: str | None
    tracestate: str | None


def merged(options: Options, fallback: dict[str, Any]) -> dict[str, Any]:
    if not options:
        return fallback
    try:
        both: dict[str, Any] = json.loads(_native.merge_options(arguments(given(**options)), arguments(fallback)))
    except ValueError as error:
        raise ValidationError(f"the options are refused: {error}") from None
    return both


@dataclass(frozen=True)
class Job(Generic[R]):
    """One job, to enqueue, schedule, or make a child or a member of. `Kind.job` makes it."""

    kind: str
    payload: str = field(repr=False)
    """As JSON."""
    options: dict[str, Any]
    _result: Codec[R] = field(repr=False, compare=False)


def job_args(job: Job[Any], options: Options | None = None) -> dict[str, Any]:
    if not isinstance(job, Job):
        raise TypeError(f"a {type(job).__name__} is not a job; make one with `handler.job(payload)`")
    return {"kind": job.kind, "payload_text": job.payload, **merged(options or {}, job.options)}


class Kind(Generic[P, R]):
    """A kind of job whose handler is elsewhere, as in another service or in Rust."""

    def __init__(
        self, name: str, payload: type[P] | None = None, result: type[R] | None = None, **options: Unpack[Options]
    ) -> None:
        self.name = name
        self._types = (payload or Any, result or Any)
        self._options = merged(options, {})

    @cached_property
    def _payload(self) -> Codec[P]:
        return codec(self._types[0])

    @cached_property
    def _result(self) -> Codec[R]:
        return codec(self._types[1])

    @overload
    def job(self: Kind[None, R], /, **options: Unpack[Options]) -> Job[R]: ...
    @overload
    def job(self, payload: P, /, **options: Unpack[Options]) -> Job[R]: ...
    def job(self, payload: Any = None, /, **options: Unpack[Options]) -> Job[R]:
        """A job of this kind. Its options come before the kind's."""
        text = self._payload.write("payload", payload).decode()
        return Job(self.name, text, merged(options, self._options), self._result)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"


class Handler(Kind[P, R]):
    """A kind of job and the function that runs it. See `job`."""

    def __init__(self, name: str, function: Callable[..., Any], **options: Unpack[Options]) -> None:
        super().__init__(name, **options)
        self.function = function
        self.__doc__ = function.__doc__
        self._is_async = any(map(inspect.iscoroutinefunction, (function, type(function).__call__)))
        signature = inspect.signature(function, follow_wrapped=True)
        names = [it.name for it in signature.parameters.values() if it.kind <= it.POSITIONAL_OR_KEYWORD]
        self._parameter = names[1] if len(names) > 1 else None
        try:
            signature.bind(*[None] * (2 if self._parameter else 1))
        except TypeError:
            raise TypeError(f"the handler of {name!r} takes {signature}; give it (ctx) or (ctx, payload)") from None

    # Read late, since an annotation may name what is defined further down.
    @cached_property
    def _payload(self) -> Codec[P]:
        return codec(annotated(self.function, self._parameter) if self._parameter else Any)

    @cached_property
    def _result(self) -> Codec[R]:
        return codec(annotated(self.function, "return"))


class Signal(Generic[P]):
    """A sort of signal, so that its senders and its waiter agree on its name and its payload."""

    def __init__(self, name: str, payload: type[P] | None = None) -> None:
        self.name = name
        self._payload: Codec[P] = codec(payload or Any)

    def __repr__(self) -> str:
        return f"<Signal {self.name!r}>"


def signal_of(signal: Signal[P] | str) -> Signal[P]:
    return Signal(signal) if isinstance(signal, str) else signal


def signal_args(signal: Signal[Any] | str, payload: object, key: str | None = None) -> dict[str, Any]:
    sort = signal_of(signal)
    return given(name=sort.name, payload_text=sort._payload.write("signal", payload).decode(), key=key)


@dataclass(frozen=True)
class JobRef(Generic[R]):
    """A job's id, and the type of its result."""

    id: str
    _result: Codec[R] = field(repr=False, compare=False)


Id: TypeAlias = JobRef[Any] | str | UUID


def id_of(job: Id) -> str:
    return job.id if isinstance(job, JobRef) else str(job)
