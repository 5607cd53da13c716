"""Hearing from the engine's thread, on an event loop or in a thread that blocks.

Each call is written once, as a coroutine. One that waits on a thread's port never yields, so `block` can run it.
"""

from __future__ import annotations

import asyncio
import functools
import itertools
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias, TypeVar
from weakref import WeakKeyDictionary

from ._errors import EngineError, engine_error
from ._native import Connection, Mailbox, Ticket
from ._values import arguments

T = TypeVar("T")
Inner = TypeVar("Inner", covariant=True)
Args = ParamSpec("Args")

# A token, one of the numbers below, a number, data and an object. See `Event` in mailbox.rs.
Event: TypeAlias = tuple[int, int, int, bytes, Any]
DONE, REFUSED, FAILED, DROPPED, ENTER, LEFT = range(6)

tokens = itertools.count()


class Port:
    """A mailbox, and who waits for each of its tokens."""

    def __init__(self, for_loop: bool) -> None:
        self.mailbox = Mailbox(for_loop)
        self.sinks: dict[int, Callable[[Event], None]] = {}
        self._taken: deque[Event] = deque()

    def deliver(self) -> None:
        taken, sinks = self._taken, self.sinks
        taken.extend(self.mailbox.take())
        while taken:
            event = taken.popleft()
            if sink := sinks.get(event[0]):
                sink(event)

    def on_readable(self) -> None:
        try:
            self.deliver()
        finally:
            # Ctrl-C can come between any two events.
            if self._taken:
                asyncio.get_running_loop().call_soon(self.on_readable)


_of_loops: WeakKeyDictionary[asyncio.AbstractEventLoop, Port] = WeakKeyDictionary()
_of_thread = threading.local()


def loop_port() -> Port:
    loop = asyncio.get_running_loop()
    port = _of_loops.get(loop)
    if port is None:
        port = Port(for_loop=True)
        loop.add_reader(port.mailbox.fileno(), port.on_readable)
        _of_loops[loop] = port
    return port


def _thread_port() -> Port:
    port: Port | None = getattr(_of_thread, "port", None)
    if port is None:
        port = _of_thread.port = Port(for_loop=False)
    return port


class Exchange:
    """The events of one call. The call is dropped if it has not ended when this is left."""

    __slots__ = ("_blocks", "_events", "_port", "_token", "_waiter", "ticket")

    def __init__(self, blocks: bool, start: Callable[..., Ticket], *args: object) -> None:
        self._blocks, self._token = blocks, next(tokens)
        self._port = _thread_port() if blocks else loop_port()
        self._events: deque[Event] = deque()
        self._waiter: asyncio.Future[None] | None = None
        self.ticket = start(self._port.mailbox, self._token, *args)
        self._port.sinks[self._token] = self._put

    def __enter__(self) -> Exchange:
        return self

    def __exit__(self, *_: object) -> None:
        self.ticket.cancel()
        del self._port.sinks[self._token]

    def _put(self, event: Event) -> None:
        self._events.append(event)
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def next(self) -> Event:
        while not self._events:
            if self._blocks:
                self._port.mailbox.wait()
                self._port.deliver()
            else:
                self._waiter = asyncio.get_running_loop().create_future()
                await self._waiter
        return self._events.popleft()

    async def answer(self) -> bytes:
        _, what, _, data, text = await self.next()
        if what == DONE:
            return data
        raise engine_error(data, text) if what == REFUSED else EngineError("the engine dropped the call unanswered")


async def request(connection: Connection, blocks: bool, name: str, args: object) -> bytes:
    with Exchange(blocks, connection.call, name, arguments(args)) as exchange:
        return await exchange.answer()


def block(call: Coroutine[Any, Any, T]) -> T:
    try:
        call.send(None)
    except StopIteration as returned:
        value: T = returned.value
        return value
    call.close()
    raise RuntimeError("a blocking call tried to wait on an event loop")


class _Wrapper(Protocol[Inner]):
    @property
    def _inner(self) -> Inner: ...


def blocking(
    method: Callable[Concatenate[Any, Args], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[_Wrapper[Any], Args], T]:
    """The same method, for a class that wraps the method's own as `_inner`."""

    @functools.wraps(method)
    def blocked(self: _Wrapper[Any], /, *args: Args.args, **kwargs: Args.kwargs) -> T:
        return block(method(self._inner, *args, **kwargs))

    return blocked
