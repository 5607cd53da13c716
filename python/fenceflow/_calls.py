"""A handler's calls on its run, and the code that the engine has it run on their behalf."""

from __future__ import annotations

import asyncio
import inspect
import json
import threading
from collections.abc import Callable, Coroutine, Generator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from ._endings import failure, failure_of, report, result_of
from ._errors import Stopped, job_error
from ._native import Body, Failure
from ._port import DONE, ENTER, FAILED, LEFT, Exchange
from ._values import Codec, arguments
from ._views import StepAttempt

T = TypeVar("T")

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

    def begin(self, blocks: bool, ask: bytes, waits: bool) -> Exchange:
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
        if not any(self._open.values()):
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
        else:
            self.body.idle(len(self._open))


_scope: ContextVar[Scope | None] = ContextVar("fenceflow_scope", default=None)


class Run:
    """One run of one handler."""

    task: asyncio.Task[None] | None = None
    # The exception that last left a step, and what the engine made of it.
    passing: tuple[BaseException, Failure] | None = None

    def __init__(self, body: Body, blocks: bool) -> None:
        self.body, self.blocks = body, blocks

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
        return self.passing[1] if self.passing and self.passing[0] is error else failure_of(error)

    def forget(self) -> None:
        """Breaks the circles that would keep a payload until the next collection."""
        self.task = self.passing = None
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

    async def run(self, run: Run, body: Body, attempt: bytes) -> None:
        scope = Scope(run, body)
        scope.attempt = StepAttempt(*json.loads(attempt)) if attempt else None
        before = _scope.set(scope)
        try:
            if body.is_stopped():
                return
            value = self.function(*self.args)
            if not run.blocks and inspect.isawaitable(value):
                value = await value
            body.end(result_of(self.result.write_checked, "step's result", value))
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
                body.end(run.failure_of(error))
        finally:
            _scope.reset(before)


async def is_stop(run: Run, body: Body, error: BaseException) -> bool:
    """Whether an exception only ends code that the engine no longer waits for."""
    if not isinstance(error, asyncio.CancelledError):
        return False
    if not run.blocks and not body.is_stopped():
        # Whoever cancels every task cancels the worker too, which is about to hand this run back.
        await asyncio.sleep(0)
    return body.is_stopped()


class Call(Coroutine[Any, Any, T]):
    """A call of a handler, which is made when it is awaited or raced."""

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
        tasks: dict[int, asyncio.Task[None]] = {}
        leaving: list[asyncio.Task[None]] = []
        exchange = scope.begin(run.blocks, arguments(self._ask), self._waits)
        try:
            with exchange:
                while (event := await exchange.next())[1] in (ENTER, LEFT):
                    _, what, number, data, body = event
                    if what == LEFT:
                        if (task := tasks.pop(number, None)) and task.cancel():
                            leaving.append(task)
                    elif isinstance(code := self._code[number], Codec):
                        body.end(_readable(code, data))
                    elif code and run.blocks:
                        await code.run(run, body, data)
                    elif code:
                        tasks[body.number] = asyncio.create_task(code.run(run, body, data))
        except GeneratorExit:
            tasks.clear()
            leaving.clear()
            raise
        except BaseException:
            scope.end(run.blocks, exchange)
            raise
        else:
            scope.end(run.blocks, exchange)
        finally:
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
                    self._run.passing = (step.raised, failed)
                    return step.raised
                error.__cause__ = step.raised
        return error


def _readable(signal: Codec[Any], payload: bytes) -> bytes | Failure:
    try:
        signal.read("signal", payload)
    except Exception as error:
        return failure("permanent", str(error))
    return b""
