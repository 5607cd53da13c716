"""What the engine raises, and what a handler raises to say how it ended."""

from __future__ import annotations

import asyncio
import json
from typing import TYPE_CHECKING, Any, ClassVar

from ._native import Failure

if TYPE_CHECKING:
    from ._values import Duration


class EngineError(Exception):
    """A call was refused, or failed."""

    code: str = "state"
    """What to do about it, as a stable word such as `not_found`."""
    retryable: bool = False
    """Whether the same call can succeed later."""
    may_have_committed: bool = False
    """Whether its write may have landed all the same."""


class ValidationError(EngineError, ValueError):
    """The input is wrong."""

    code = "validation"


class NotFound(EngineError, LookupError):
    """What the call names does not exist."""

    code = "not_found"


class Conflict(EngineError):
    """Another job holds the unique key."""

    code = "conflict"
    holder: str | None = None


class Unavailable(EngineError):
    """The store cannot be reached, or cannot take the write now."""

    code = "unavailable"
    retryable = True


class JobFailed(EngineError):
    """The job that was awaited ended with no result."""

    id: str
    state: str
    """`failed`, `cancelled`, `expired` or `skipped`."""
    error: str | None


class PartlyRefused(EngineError):
    """Some of several jobs were refused. The others are enqueued."""

    answers: list[Any]
    """For each job in order, its handle or its `EngineError`."""


_CLASSES = {error.code: error for error in (ValidationError, NotFound, Conflict, Unavailable)}


def engine_error(fields: dict[str, Any] | bytes, text: str | None = None) -> EngineError:
    known: dict[str, Any] = json.loads(fields) if isinstance(fields, bytes) else fields
    error = _CLASSES.get(known["code"], EngineError)(text or known["message"])
    vars(error).update((name, value) for name, value in known.items() if name != "message")
    return error


class JobError(Exception):
    """How an attempt failed. Any other exception counts as `InDoubt`."""

    _sort: ClassVar[str] = "in_doubt"
    _failure: Failure | None = None

    def __init__(self, message: str = "", *, after: Duration | None = None) -> None:
        """`after` is the wait before the next attempt, in place of the backoff."""
        super().__init__(message)
        self.after = after

    @property
    def step(self) -> str | None:
        """The name of the step, child, flow or saga that it comes from."""
        return self._failure.step if self._failure else None

    @property
    def may_have_had_effect(self) -> bool:
        """Whether it is in doubt, or is the last of a step's failures of which one was."""
        return self._failure.may_have_had_effect if self._failure else self._sort == "in_doubt"


class Retry(JobError):
    """The attempt had no effect: try again after the backoff, while attempts are left."""

    _sort = "retryable"


class Permanent(JobError):
    """No attempt can succeed: the job fails now."""

    _sort = "permanent"


class InDoubt(JobError):
    """The effect may or may not have happened. An idempotent job is retried, and a mutating one needs repair."""


class Snooze(JobError):
    """Nothing failed: run again after `delay`, in the same attempt."""

    _sort = "snooze"

    def __init__(self, delay: Duration) -> None:
        super().__init__("snoozed", after=delay)


class SignalTimeout(Permanent, TimeoutError):
    """The signal did not come in time. Every resume finds the same."""


class Stopped(asyncio.CancelledError):
    """The run is over: it is suspended, cancelled, timed out or handed back. Let this pass."""


def job_error(failure: Failure) -> JobError:
    error = {"retryable": Retry, "permanent": Permanent}.get(failure.sort, InDoubt)(failure.message)
    error._failure = failure
    return error
