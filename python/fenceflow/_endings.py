"""From what Python code returns or raises to what the engine stores."""

from __future__ import annotations

import asyncio
import logging
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from ._errors import JobError, Snooze, ValidationError
from ._native import Failure
from ._values import span

log = logging.getLogger("fenceflow")

FRAMES = 8


def failure(sort: str, text: str, after: str | None = None) -> Failure:
    return Failure(sort, text.encode(errors="backslashreplace").decode(), after)


def members(error: BaseException) -> Sequence[BaseException]:
    """Those of an exception group. On Python 3.10 a library brings that class."""
    is_group = any(sort.__name__ == "BaseExceptionGroup" for sort in type(error).__mro__)
    return getattr(error, "exceptions", ()) if is_group else ()


def is_only(sort: type[BaseException], error: BaseException) -> bool:
    inner = members(error)
    return all(is_only(sort, it) for it in inner) if inner else isinstance(error, sort)


def _headline(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(error)).strip()


def _describe(error: BaseException) -> str:
    """The engine groups errors by their last line that is not indented, and cuts off the end of a long one."""
    if isinstance(error, JobError):
        lines = [str(error) or type(error).__name__]
    else:
        frames = traceback.StackSummary.extract(traceback.walk_tb(error.__traceback__), lookup_lines=False)
        theirs = [frame for frame in frames if not frame.filename.startswith(__file__.removesuffix("_endings.py"))]
        lines = [_headline(error), *(f"at {it.name} ({it.filename}:{it.lineno})" for it in theirs[::-1][:FRAMES])]
    if error.__cause__:
        lines.append(f"from {_headline(error.__cause__)}")
    return "\n".join(lines).replace("\n", "\n  ")


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, JobError):
        return failure("in_doubt", _describe(error))
    try:
        return error._failure or failure(
            error._sort, _describe(error), None if error.after is None else span(error.after)
        )
    except Exception as refusal:
        return failure_of(refusal)


def gravest(error: BaseException, known: Callable[[BaseException], Failure | None]) -> Failure:
    """A group ends as its gravest member: doubt comes before a permanent error, a retry and a snooze."""
    if found := known(error):
        return found
    endings = [(it, gravest(it, known)) for it in members(error) if not is_only(asyncio.CancelledError, it)]
    return max(endings, key=lambda it: _gravity(*it))[1] if endings else failure_of(error)


def _gravity(error: BaseException, ending: Failure) -> tuple[bool, ...]:
    return ending.sort == "in_doubt", ending.sort == "permanent", ending.may_have_had_effect, not is_only(Snooze, error)


def result_of(write: Callable[[str, Any], bytes], what: str, value: object) -> bytes | Failure:
    try:
        return write(what, value)
    except ValidationError as error:
        return failure("result_refused", str(error))


def report(error: BaseException, what: str, *args: object) -> None:
    if not is_only(Snooze, error):
        log.warning(what, *args, exc_info=error)
