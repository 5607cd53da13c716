"""The decorator that makes handlers."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar, overload

from typing_extensions import Unpack

from ._context import Context
from ._jobs import Handler, Options
from ._sync_context import SyncContext

P = TypeVar("P")
R = TypeVar("R")


class _Decorator(Protocol):
    @overload
    def __call__(self, function: Callable[[Context[Any], P], Awaitable[R]], /) -> Handler[P, R]: ...
    @overload
    def __call__(self, function: Callable[[Context[Any]], Awaitable[R]], /) -> Handler[None, R]: ...
    @overload
    def __call__(self, function: Callable[[SyncContext[Any], P], R], /) -> Handler[P, R]: ...
    @overload
    def __call__(self, function: Callable[[SyncContext[Any]], R], /) -> Handler[None, R]: ...


@overload
def job(function: Callable[[Context[Any], P], Awaitable[R]], /) -> Handler[P, R]: ...
@overload
def job(function: Callable[[Context[Any]], Awaitable[R]], /) -> Handler[None, R]: ...
@overload
def job(function: Callable[[SyncContext[Any], P], R], /) -> Handler[P, R]: ...
@overload
def job(function: Callable[[SyncContext[Any]], R], /) -> Handler[None, R]: ...
@overload
def job(kind: str | None = None, /, **options: Unpack[Options]) -> _Decorator: ...
def job(first: Any = None, /, **options: Unpack[Options]) -> Any:
    """Makes a handler of a function that takes a context, and perhaps a payload.

    Its kind is the function's name, unless one is given. The annotations of the payload and the result are their types.
    An `async def` gets a `Context` on the worker's event loop, and a plain function a `SyncContext` in a thread.
    """
    if callable(first):
        return Handler(first.__name__, first, **options)
    return lambda function: Handler(function.__name__ if first is None else first, function, **options)
