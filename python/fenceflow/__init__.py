"""Durable jobs, flows and sagas, with identical outcomes on SQLite, PostgreSQL and Valkey.

`job` makes a handler of a function, and `connect` gives an `Engine`, which enqueues jobs and runs workers.
"""

from . import sql
from ._calls import Call
from ._context import Child, Context, Finished
from ._engine import Engine, Enqueued, Submitted, connect
from ._errors import (
    Conflict,
    EngineError,
    InDoubt,
    JobError,
    JobFailed,
    NotFound,
    PartlyRefused,
    Permanent,
    Retry,
    SignalTimeout,
    Snooze,
    Stopped,
    Unavailable,
    ValidationError,
)
from ._groups import Flow, Member, Saga
from ._handlers import job
from ._jobs import Handler, Job, JobRef, Kind, Options, Signal
from ._sync_context import SyncChild, SyncContext, SyncFinished
from ._sync_engine import SyncEngine, SyncEnqueued, SyncSubmitted, SyncWorker, connect_sync
from ._values import Duration
from ._views import Execution, StepAttempt
from ._worker import Worker, WorkerOptions

__all__ = [
    "Call",
    "Child",
    "Conflict",
    "Context",
    "Duration",
    "Engine",
    "EngineError",
    "Enqueued",
    "Execution",
    "Finished",
    "Flow",
    "Handler",
    "InDoubt",
    "Job",
    "JobError",
    "JobFailed",
    "JobRef",
    "Kind",
    "Member",
    "NotFound",
    "Options",
    "PartlyRefused",
    "Permanent",
    "Retry",
    "Saga",
    "Signal",
    "SignalTimeout",
    "Snooze",
    "StepAttempt",
    "Stopped",
    "Submitted",
    "SyncChild",
    "SyncContext",
    "SyncEngine",
    "SyncEnqueued",
    "SyncFinished",
    "SyncSubmitted",
    "SyncWorker",
    "Unavailable",
    "ValidationError",
    "Worker",
    "WorkerOptions",
    "connect",
    "connect_sync",
    "job",
    "sql",
]
