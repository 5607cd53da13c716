"""What the engine says of jobs."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple, TypeAlias

from ._values import codec

Delivery: TypeAlias = Literal["delivered", "buffered", "duplicate", "not_eligible"]
Effected: TypeAlias = Literal["applied", "already_satisfied", "not_eligible"]


@dataclass(frozen=True)
class Execution:
    """A job as it stands. `engine.call("get_execution", id=...)` says more."""

    id: str
    kind: str
    lane: str
    state: str
    attempt: int
    created_at: datetime
    due_at: datetime
    updated_at: datetime
    tags: dict[str, str] = field(default_factory=dict)
    error: str | None = None
    why: str | None = None
    """What it waits for."""
    receipt: str | None = None
    progress: dict[str, Any] | None = None
    parent: str | None = None
    flow: str | None = None
    saga: str | None = None
    payload: Any = field(default=None, repr=False)
    result: Any = field(default=None, repr=False)
    published: Any = field(default=None, repr=False)
    """What its handler last gave to `ctx.publish`."""


def execution(view: bytes) -> Execution:
    found: Execution = codec(Execution).read("execution", view)
    return found


class StepAttempt(NamedTuple):
    """One attempt of a step that has attempts of its own."""

    number: int
    key: str
    """An idempotency key that is the same in all of this step's attempts, and no other step's."""
