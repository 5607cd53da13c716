"""Payloads and results as JSON, and the arguments of calls."""

from __future__ import annotations

import functools
import inspect
import json
import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import timedelta
from types import SimpleNamespace
from typing import Any, Generic, TypeAlias, TypeVar, get_type_hints

import pydantic
import pydantic_core

from ._errors import ValidationError
from ._sameness import difference, is_plain, unset

T = TypeVar("T")

Duration: TypeAlias = timedelta | float | str
"""A `timedelta`, a number of seconds, or text such as `"500ms"`, `"5m"` or `"1d"`."""


def span(duration: Duration) -> str:
    if isinstance(duration, str):
        return duration
    seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds < 1e15:
        raise ValidationError(f'{duration!r} is not a duration; give a timedelta, seconds from 0 up, or text like "5m"')
    return f"{math.ceil(round(seconds * 1000, 3))}ms"


_SPANS = frozenset(("backoff", "delay", "every", "expires", "grace", "lease", "max_delay", "retention", "timeout"))


def given(**settings: Any) -> dict[str, Any]:
    """Those that are set, with durations as the engine reads them."""
    return {name: span(value) if name in _SPANS else value for name, value in settings.items() if value is not None}


def listed(items: object) -> list[Any]:
    """One name is not taken for a list of its letters."""
    return list(items) if isinstance(items, Iterable) and not isinstance(items, str) else [items]


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    return span(value) if isinstance(value, timedelta) else pydantic_core.to_jsonable_python(value)


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":"))


def arguments(args: object) -> bytes:
    try:
        return _ENCODER.encode(args).encode()
    except (TypeError, ValueError) as error:
        raise ValidationError(f"the arguments cannot be written as JSON: {error}") from None


# What pydantic writes in place of the values that `_check_whole` refuses.
_STAND_INS = re.compile(rb"null|NaN|Infinity|\*{10}")


def _check_whole(value: object) -> None:
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("it has a float that is NaN or infinite")
    if hasattr(value, "get_secret_value"):
        raise ValueError(f"it has a {type(value).__name__}, of which only the mask would be stored")
    if isinstance(value, Collection) and not isinstance(value, str | bytes):
        for item in value.values() if isinstance(value, Mapping) else value:
            _check_whole(item)


class Codec(Generic[T]):
    """Writes and reads the values of one type. Its errors never quote a value, since they end up in logs."""

    def __init__(self, annotation: Any) -> None:
        self._name = annotation.__name__ if isinstance(annotation, type) else str(annotation)
        self._is_plain = is_plain(annotation)
        try:
            adapter = pydantic.TypeAdapter(annotation)
            self._write, self._read = adapter.serializer, adapter.validator
        except pydantic.PydanticUserError as error:
            raise TypeError(f"{self._name} has no form in JSON; use a dataclass, a model or plain values") from error

    def show(self, what: str, value: T) -> bytes:
        """Writes what is only looked at."""
        if value is None:
            return b"null"
        try:
            text = self._write.to_json(value, by_alias=True, round_trip=True, warnings=False)
            if _STAND_INS.search(text):
                _check_whole(self._write.to_python(value, warnings=False))
                if not self._is_plain and (left_out := unset(value)):
                    text = self._write.to_json(value, by_alias=True, round_trip=True, warnings=False, exclude=left_out)
        except (TypeError, ValueError) as error:
            raise ValidationError(f"the {what} cannot be written as JSON: {error}") from None
        return text

    def read(self, what: str, text: bytes) -> T:
        try:
            value: T = self._read.validate_json(text or b"null")
        except pydantic.ValidationError as error:
            faults = error.errors(include_input=False)[:5]
            causes = "; ".join(": ".join(filter(None, (".".join(map(str, it["loc"])), it["msg"]))) for it in faults)
            raise ValidationError(f"the {what} does not decode as {self._name}: {causes}") from None
        return value

    def write(self, what: str, value: T) -> bytes:
        """Writes only what reads back the same."""
        if value is None and self._takes_none:
            return b"null"
        text = self.show(what, value)
        read = self.read(what, text)
        if not (self._is_plain and (read == value) is True) and (found := difference(value, read)):
            where = f"its part {'.'.join(map(str, found[0]))}" if found[0] else "it"
            raise ValidationError(f"the {what} does not read back the same as {self._name}: {where} {found[1]}")
        return text

    @functools.cached_property
    def _takes_none(self) -> bool:
        try:
            return self._read.validate_json(b"null") is None
        except pydantic.ValidationError:
            return False

    def field(self, outcome: Mapping[str, Any], name: str) -> T:
        """Reads a payload or a result from a contract, where it has one of three forms."""
        if name not in outcome and (outcome.get(f"{name}_text") or f"{name}_base64" in outcome):
            raise ValidationError(f"the {name} is not JSON, or was encoded by a codec; read it with `engine.call`")
        return self.read(name, json.dumps(outcome.get(name)).encode())


_codecs: Callable[[Any], Codec[Any]] = functools.lru_cache(maxsize=1024)(Codec)


def codec(annotation: Any) -> Codec[Any]:
    try:
        hash(annotation)
    except TypeError:
        return Codec(annotation)
    return _codecs(annotation)


def annotated(function: Callable[..., object], name: str) -> Any:
    """The type of one parameter, or of `return`. The other annotations need not be known at run time."""
    while isinstance(function, functools.partial):
        function = function.func
    if isinstance(function, type):
        return function
    function = inspect.unwrap(function)
    if not inspect.isroutine(function):
        function = type(function).__call__
    try:
        holder = SimpleNamespace(__annotations__={name: getattr(function, "__annotations__", {}).get(name, Any)})
        return get_type_hints(holder, getattr(function, "__globals__", {}), include_extras=True)[name]
    except NameError as error:
        where = f"the annotation of {name!r} in {function.__qualname__}"
        raise TypeError(f"{where} cannot be read: {error}; define or import it at the top of its module") from None
