"""Flows and sagas, before they are submitted."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from ._jobs import Job, Options, job_args, merged
from ._values import Codec, codec, given, listed

R = TypeVar("R")


@dataclass(frozen=True)
class Member(Generic[R]):
    """The name of a flow's member or a saga's step, and the type of its result."""

    name: str
    _result: Codec[R] = field(repr=False, compare=False)


class Group:
    _sort: str
    _parts: str

    def __init__(
        self, *, key: str | None = None, tags: Mapping[str, str] | None = None, defaults: Options | None = None
    ) -> None:
        """`key` is an idempotency key, and `defaults` are the options for the jobs that set none."""
        self._args = given(key=key, tags=tags, defaults=merged(defaults or {}, {}))
        self._args[self._parts] = []
        self._results: dict[str, Codec[Any]] = {}

    def _add(self, name: str, job: Job[R], **more: Any) -> Member[R]:
        self._args[self._parts].append({**job_args(job), "name": name, **given(**more)})
        self._results[name] = job._result
        return Member(name, job._result)

    def _member(self, member: Member[R] | str) -> Member[R]:
        return member if isinstance(member, Member) else Member(member, self._results.get(member) or codec(Any))


class Flow(Group):
    """Jobs that wait for one another."""

    _sort, _parts = "flow", "members"

    def add(
        self,
        name: str,
        job: Job[R],
        *,
        after: Iterable[Member[Any] | str] | Member[Any] | str = (),
        join: Literal["all", "any", "finished"] | int = "all",
        cancel_remaining: bool = False,
    ) -> Member[R]:
        """Adds a member, which starts when `join` of its parents have completed, or all have `finished`."""
        parents = [self._member(parent).name for parent in listed(after)]
        needed = join if isinstance(join, str) else f"quorum({join})"
        return self._add(name, job, after=parents, join=needed, cancel_remaining=cancel_remaining)


class Saga(Group):
    """Steps in order, which are undone in reverse if one fails."""

    _sort, _parts = "saga", "steps"

    def step(self, name: str, job: Job[R], *, undo: Job[Any] | None = None) -> Member[R]:
        """Adds the next step, and what reverses it."""
        return self._add(name, job, undo=None if undo is None else job_args(undo))
