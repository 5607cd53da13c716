"""Whether a value that was read back is the one that was written."""

from __future__ import annotations

import dataclasses
import pickle
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from pydantic import BaseModel

_SCALARS = frozenset((NoneType, bool, int, float, str))
_PLAIN = (Any, None, list, dict, Union, UnionType, *_SCALARS)
_MISSING = object()


def is_plain(annotation: Any) -> bool:
    """Whether it reads only JSON's own types, of which `==` tells all."""
    return (get_origin(annotation) or annotation) in _PLAIN and all(map(is_plain, get_args(annotation)))


def _is_record(value: object) -> bool:
    return isinstance(value, BaseModel) or dataclasses.is_dataclass(value)


def _parts(value: Any) -> Mapping[Any, Any] | None:
    if isinstance(value, list | tuple | deque):
        return dict(enumerate(value))
    if isinstance(value, BaseModel):
        fields = {name: vars(value).get(name, _MISSING) for name in type(value).model_fields}
        return {**fields, **(value.__pydantic_extra__ or {}), **(value.__pydantic_private__ or {})}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name, _MISSING) for field in dataclasses.fields(value)}
    return value if isinstance(value, Mapping) else None


def _class(value: object) -> type:
    """`Box[int]` is a class of its own, but is still a `Box`."""
    return getattr(value, "__pydantic_generic_metadata__", {}).get("origin") or type(value)


def _is_same_sort(given: object, read: object) -> bool:
    if _is_record(given):
        return _class(given) is _class(read)
    return isinstance(given, type(read)) or (isinstance(given, int) and isinstance(read, float))


def _is_equal(given: Any, read: Any) -> bool:
    if isinstance(given, datetime) and isinstance(read, datetime):
        # In the hour that a zone repeats, a time is equal to none of another zone.
        return given.isoformat() == read.isoformat()
    # A class of the user's may have no `==`, or one that gives no truth, as an array has.
    with suppress(Exception):
        if given == read:
            return True
    with suppress(Exception):
        return pickle.dumps(given) == pickle.dumps(read)
    return False


def difference(given: object, read: object) -> tuple[tuple[object, ...], str] | None:
    """The path to the first part that differs, and how it does. It quotes no value."""
    if type(given) is type(read) and type(given) in _SCALARS and given == read:
        return None
    if not _is_same_sort(given, read):
        change = f"would turn from {type(given).__name__} into {type(read).__name__}"
        if _is_record(given) and _is_record(read):
            return (), f"{change}; name its own class in the type, and tell those of a union apart by a `Literal` field"
        return (), f"{change}; declare its type (for a step, with `returns=`), or give a value of the declared one"
    ours, theirs = _parts(given), _parts(read)
    if ours is None or theirs is None:
        cause = "would change; look for a one-way alias, an excluded field, or a validator that changes it each time"
        return None if _is_equal(given, read) else ((), cause)
    if ours.keys() != theirs.keys():
        return (), "would have other keys or items; declare their type, or give those of the declared one"
    for name, part in ours.items():
        if found := difference(part, theirs[name]):
            return (name, *found[0]), found[1]
    return None


def unset(value: object) -> dict[Any, Any]:
    """The fields of its models that were left at a default of `None`, as pydantic's `exclude` takes them."""
    if type(value) in _SCALARS:
        return {}
    found: dict[Any, Any] = {name: inner for name, part in (_parts(value) or {}).items() if (inner := unset(part))}
    if not isinstance(value, BaseModel):
        return found
    if value.__pydantic_root_model__:
        return dict(found.get("root", {}))
    for name, field in type(value).model_fields.items():
        if field.default is None and name not in value.model_fields_set and vars(value).get(name) is None:
            found[name] = True
    return found
