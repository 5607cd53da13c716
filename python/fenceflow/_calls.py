"""A handler's calls on its run, and the code that the engine has it run on their behalf."""

from __future__ import annotations

import asyncio
import inspect
import json
import sys
import threading
from collections.abc import Callable, Coroutine, Generator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeAlias, TypeVar

from ._endings import failure, gravest, is_only, members, report, result_of
from ._errors import Stopped, job_error
from ._native import Body, Failure
from ._port import DONE, ENTER, FAILED, LEFT, Exchange
from ._threads import Threads
from ._values import Codec, arguments
from ._views import StepAttempt

T = TypeVar("T")

# Type checkers tell of a missing `await` only for this very type.
Call: TypeAlias = Coroutine[Any, Any, T]
"""A call of a handler, which is made when it is awaited or raced."""

# How many of one run's steps can be in threads at a time.
THREADS = 32

# How many turns of the event loop a handler gets to make its next call, before it counts as only waiting. Each level
# of `gather`, `TaskGroup` or `wait_for` takes up to three.
TURNS = 24


class Scope:
    """A handler, or one of its steps."""

    attempt: StepAttempt | None = None

    def __init__(self, run: Run, body: Body) -> None:
        self.run, self.body = run, body
        # The calls that are under way, and whether each can wait.
        self._open: dict[Exchange, bool] = {}
        self._turns = 0
        self._lock = threading.Lock()
        # For each step that has begun and is not yet stored, the exception that it ends with, if any.
        self._flights: set[asyncio.Future[BaseException | None]] = set()
        self.has_failed = False
        self.has_cut_a_step = False

    def begin(self, blocks: bool, ask: bytes, waits: bool) -> Exchange:
        if self.has_failed:
            raise Stopped("the code that this call belongs to has failed")
        with self._lock:
            exchange = Exchange(blocks, self.body.call, ask)
            self._open[exchange] = waits
            self._stir(blocks)
        return exchange

    def end(self, blocks: bool, exchange: Exchange) -> None:
        with self._lock:
            del self._open[exchange]
            self._stir(blocks)

    def _stir(self, blocks: bool) -> None:
        """The engine suspends a run only when it has heard that no further call is on its way."""
        if self.has_failed or not any(self._open.values()):
            return
        if blocks:
            self.body.idle(len(self._open))
            return
        if not self._turns:
            asyncio.get_running_loop().call_soon(self._turn)
        self._turns = TURNS

    def _turn(self) -> None:
        self._turns -= 1
        if self._turns:
            asyncio.get_running_loop().call_soon(self._turn)
        elif not self.has_failed:
            self.body.idle(len(self._open))

    def take_off(self) -> asyncio.Future[BaseException | None]:
        flight: asyncio.Future[BaseException | None] = asyncio.get_running_loop().create_future()
        self._flights.add(flight)
        flight.add_done_callback(self._flights.discard)
        return flight

    async def fail(self, error: BaseException) -> Failure:
        """Lets the steps in flight finish, and gives the failure that this code ends with."""
        self.has_failed = True
        ending = self.run.failure_of(error)
        doubts = []
        if self.has_cut_a_step and members(error):
            doubts.append(failure("in_doubt", f"{ending.message}\n  and its task group cancelled a step in flight"))
        if self._flights:
            # No count of calls is this high, so no wait beside them suspends the run and loses the failure.
            self.body.idle(sys.maxsize)
        while self._flights:
            landed, _ = await asyncio.wait(self._flights)
            others = [self.run.failure_of(raised) for flight in landed if (raised := flight.result())]
            doubts += [other for other in others if other.sort == "in_doubt"]
        if doubts and ending.sort != "in_doubt" and self.run.claim.get("effect") == "mutating":
            return doubts[0]
        return ending


_scope: ContextVar[Scope | None] = ContextVar("fenceflow_scope", default=None)


class Run:
    """One run of one handler."""

    task: asyncio.Task[None] | None = None

    def __init__(self, body: Body, blocks: bool, threads: Threads) -> None:
        self.body, self.blocks, self._threads = body, blocks, threads
        # By their ids, the exceptions that have left steps, and what the engine made of each.
        self.passing: dict[int, tuple[BaseException, Failure]] = {}

    @cached_property
    def claim(self) -> dict[str, Any]:
        claim: dict[str, Any] = json.loads(self.body.claim())
        return claim

    @cached_property
    def _top(self) -> Scope:
        return Scope(self, self.body)

    def scope(self) -> Scope:
        scope = _scope.get()
        return scope if scope and scope.run is self else self._top

    def failure_of(self, error: BaseException) -> Failure:
        return gravest(error, lambda it: self.passing[id(it)][1] if id(it) in self.passing else None)

    @cached_property
    def _room(self) -> asyncio.Semaphore:
        return asyncio.Semaphore(THREADS)

    async def to_thread(self, function: Callable[..., Any], *args: object) -> Any:
        """In place of `asyncio.to_thread`, whose threads keep a process from ending."""
        async with self._room:
            return await self._threads.call(function, *args)

    def forget(self) -> None:
        """Breaks the circles that would keep a payload until the next collection."""
        self.task = None
        self.passing.clear()
        vars(self).pop("_top", None)


@dataclass
class Step:
    """The code of a step."""

    name: str
    function: Callable[..., Any]
    args: tuple[Any, ...]
    result: Codec[Any]
    has_attempts: bool
    raised: BaseException | None = None

    async def run(self, run: Run, body: Body, attempt: bytes) -> BaseException | None:
        """Gives the exception that it failed with."""
        scope = Scope(run, body)
        scope.attempt = StepAttempt(*json.loads(attempt)) if attempt else None
        before = _scope.set(scope)
        try:
            if body.is_stopped():
                return None
            value = (run.to_thread if self.function is asyncio.to_thread else self.function)(*self.args)
            if not run.blocks and inspect.isawaitable(value):
                value = await value
            body.end(result_of(self.result.write, "step's result", value))
        except KeyboardInterrupt:
            body.hand_back()
            raise
        except GeneratorExit:
            raise
        except BaseException as error:
            if not await is_stop(run, body, error):
                self.raised = error
                if self.has_attempts:
                    report(error, "an attempt of the step %r of job %s failed", self.name, run.claim["id"])
                body.end(await scope.fail(error))
                return error
        finally:
            _scope.reset(before)
        return None


async def is_stop(run: Run, body: Body, error: BaseException) -> bool:
    """Whether an exception only ends code that the engine no longer waits for."""
    if not is_only(asyncio.CancelledError, error):
        return False
    if not run.blocks and not body.is_stopped():
        # Whoever cancels every task cancels the worker too, which is about to hand this run back.
        await asyncio.sleep(0)
    return body.is_stopped()


class Asking(Coroutine[Any, Any, T]):
    """See `Call`."""

    def __init__(
        self,
        run: Run,
        ask: dict[str, Any],
        read: Callable[[bytes], T],
        *,
        waits: bool = False,
        code: Sequence[Step | Codec[Any] | None] = (None,),
    ) -> None:
        """`code` has, for the call or each of its sides, the step to run or the type of the signal to read."""
        self._run, self._ask, self._read, self._waits, self._code = run, ask, read, waits, code
        self._is_used = False

    @cached_property
    def _coroutine(self) -> Coroutine[Any, Any, T]:
        self._is_used = True
        return self._make()

    def __await__(self) -> Generator[Any, None, T]:
        return self._coroutine.__await__()

    def send(self, value: Any) -> Any:
        return self._coroutine.send(value)

    def throw(self, *error: Any) -> Any:
        return self._coroutine.throw(*error)

    def close(self) -> None:
        self._coroutine.close()

    def __del__(self) -> None:
        if not self._is_used:
            # Python warns of this coroutine as of any other that was never awaited.
            self._make().__qualname__ = f"ctx.{next(iter(self._ask))}"  # type: ignore[attr-defined]

    async def _make(self) -> T:
        run, scope = self._run, self._run.scope()
        tasks: dict[int, asyncio.Task[BaseException | None]] = {}
        leaving: list[asyncio.Task[BaseException | None]] = []
        flights: dict[int, asyncio.Future[BaseException | None]] = {}
        unbegun: list[Body] = []
        exchange = scope.begin(run.blocks, arguments(self._ask), self._waits)
        try:
            with exchange:
                while (event := await exchange.next())[1] in (ENTER, LEFT):
                    _, what, number, data, body = event
                    if what == LEFT:
                        if (task := tasks.pop(number, None)) and task.cancel():
                            leaving.append(task)
                            _land(flights[number])
                    elif isinstance(code := self._code[number], Codec):
                        body.end(_readable(code, data))
                    elif code and run.blocks:
                        await code.run(run, body, data)
                    elif scope.has_failed:
                        # It is held, since the engine takes a body that is dropped for one in doubt.
                        unbegun.append(body)
                    elif code:
                        tasks[body.number] = asyncio.create_task(code.run(run, body, data))
                        flights[body.number] = scope.take_off()
                        tasks[body.number].add_done_callback(partial(_land_if_failed, flights[body.number]))
        except GeneratorExit:
            tasks.clear()
            leaving.clear()
            flights.clear()
            raise
        except BaseException:
            scope.has_cut_a_step |= not all(flight.done() for flight in flights.values())
            scope.end(run.blocks, exchange)
            raise
        else:
            scope.end(run.blocks, exchange)
        finally:
            for flight in flights.values():
                _land(flight)
            # A step cleans up before the handler around it does.
            leaving += [task for task in tasks.values() if task.cancel()]
            if leaving:
                await asyncio.wait(leaving)
        _, what, _, data, failed = event
        if what == DONE:
            return self._read(data)
        raise self._error(failed) if what == FAILED else Stopped("the run is over, or the step that made this call")

    def _error(self, failed: Failure) -> BaseException:
        error = job_error(failed)
        for step in self._code:
            if isinstance(step, Step) and step.name == failed.step and step.raised:
                if not step.has_attempts:
                    self._run.passing[id(step.raised)] = (step.raised, failed)
                    return step.raised
                error.__cause__ = step.raised
        return error


def _land(flight: asyncio.Future[BaseException | None], raised: BaseException | None = None) -> None:
    if not flight.done():
        flight.set_result(raised)


def _land_if_failed(flight: asyncio.Future[BaseException | None], task: asyncio.Task[BaseException | None]) -> None:
    """A result is yet to be stored, but a step's next attempt is not waited for."""
    if task.cancelled() or task.exception():
        _land(flight)
    elif raised := task.result():
        _land(flight, raised)


def _readable(signal: Codec[Any], payload: bytes) -> bytes | Failure:
    try:
        signal.read("signal", payload)
    except Exception as error:
        return failure("permanent", str(error))
    return b""
