"""What the workers of one process share: its signals, and the engine's log."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ._endings import log
from ._native import send_logs
from ._port import Event, Port, loop_port, tokens

_DEFAULTS: dict[int, Any] = {signal.SIGINT: signal.default_int_handler, signal.SIGTERM: signal.SIG_DFL}
_listeners: list[Callable[[], bool]] = []
_before: dict[int, Any] = {}


def _on_signal(*_: object) -> None:
    # Unlike a handler of the event loop's, this runs while that is blocked.
    if not all([listener() for listener in _listeners]):
        for number, default in _DEFAULTS.items():
            signal.signal(number, default)


def _restore() -> None:
    _listeners.clear()
    while _before:
        number, handler = _before.popitem()
        signal.signal(number, _DEFAULTS[number] if handler is None else handler)


# A handler's child process must still die of SIGTERM.
os.register_at_fork(after_in_child=_restore)


@contextmanager
def on_signals(listener: Callable[[], bool]) -> Iterator[None]:
    """Calls `listener` at Ctrl-C and SIGTERM. Once it has answered false, the next one has its usual effect."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    _listeners.append(listener)
    for number in _DEFAULTS.keys() - _before.keys():
        _before[number] = signal.signal(number, _on_signal)
    try:
        yield
    finally:
        _listeners[:] = [other for other in _listeners if other is not listener]
        if not _listeners:
            _restore()


_readers: dict[int, Port] = {}
_readers_lock = threading.Lock()
# These are logged where they are raised, with their tracebacks.
_OURS = (b"the attempt failed", b"a step's attempt failed")


def _log(event: Event) -> None:
    line = event[3].strip()
    if not line.startswith(_OURS):
        log.warning("%s", line.decode(errors="replace"))


def _choose_reader() -> None:
    token = max(_readers, default=0)
    send_logs(_readers[token].mailbox if _readers else None, token)


@contextmanager
def engine_log() -> Iterator[None]:
    """Has the engine's warnings logged, through the event loop of the newest worker."""
    token, port = next(tokens), loop_port()
    with _readers_lock:
        _readers[token], port.sinks[token] = port, _log
        _choose_reader()
    try:
        yield
    finally:
        with _readers_lock:
            del _readers[token], port.sinks[token]
            _choose_reader()
