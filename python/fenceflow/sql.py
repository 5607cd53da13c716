"""Enqueueing in the application's own transaction, through its own driver. It needs no engine.

The connection is one of psycopg 3, asyncpg or sqlite3, or a connection or a session of SQLAlchemy, on the store's
database. The job exists if the transaction commits. What SQL refuses is raised as the driver's error.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from typing_extensions import Unpack

from ._jobs import Job, JobRef, Options, job_args
from ._values import arguments

__all__ = ["enqueue", "enqueue_async"]

R = TypeVar("R")

# All goes as text or bytes, so that no adapter which the application has given its driver comes into it.
_POSTGRES = "SELECT CAST(fenceflow.enqueue_bytes({}, {}, CAST(CAST({} AS text) AS jsonb), {}) AS text)"
_NUMBERED = _POSTGRES.format("$1", "$2", "$3", "$4")
_SQLITE = "INSERT INTO ff_enqueue (kind, payload, options, namespace) VALUES ({}, {}, {}, {}) RETURNING id"

Values = tuple[str, bytes, str, str]


def enqueue(connection: Any, job: Job[R], *, namespace: str = "default", **options: Unpack[Options]) -> JobRef[R]:
    """Enqueues on a connection that blocks. `engine.result` takes the answer, once the transaction has committed."""
    driver = _driver(connection)
    if inspect.iscoroutinefunction(driver):
        raise TypeError(f"a {type(connection).__name__} is async; await `enqueue_async` with it")
    return JobRef(driver(connection, _values(job, namespace, options)), job._result)


async def enqueue_async(
    connection: Any, job: Job[R], *, namespace: str = "default", **options: Unpack[Options]
) -> JobRef[R]:
    """The same on an async connection."""
    driver = _driver(connection)
    if not inspect.iscoroutinefunction(driver):
        raise TypeError(f"a {type(connection).__name__} is not async; call `enqueue` with it")
    return JobRef(await driver(connection, _values(job, namespace, options)), job._result)


def _values(job: Job[Any], namespace: str, options: Options) -> Values:
    args = job_args(job, options)
    return args.pop("kind"), args.pop("payload_text").encode(), arguments(args).decode(), namespace


def _driver(connection: object) -> Callable[[Any, Values], Any]:
    # By name, so that no driver is imported which the application does not use.
    for sort in type(connection).__mro__:
        if driver := _DRIVERS.get(f"{sort.__module__.partition('.')[0]}.{sort.__name__}"):
            return driver
    sort = type(connection)
    raise TypeError(
        f"cannot enqueue on a {sort.__module__}.{sort.__name__}; "
        "give a connection of psycopg 3, asyncpg or sqlite3, or a connection or a session of SQLAlchemy"
    )


def _sqlite3(connection: Any, values: Values) -> str:
    with closing(connection.cursor()) as cursor:
        cursor.row_factory = None
        [(id,)] = cursor.execute(_SQLITE.format(*"????"), values).fetchall()
    return id.decode() if isinstance(id, bytes) else str(id)


def _statement(cursor: object) -> str:
    is_raw = any(sort.__name__ in ("RawCursor", "AsyncRawCursor") for sort in type(cursor).__mro__)
    return _NUMBERED if is_raw else _POSTGRES.format(*["%s"] * 4)


def _psycopg(connection: Any, values: Values) -> str:
    with connection.cursor(row_factory=lambda _: tuple) as cursor:
        return str(cursor.execute(_statement(cursor), values).fetchone()[0])


async def _psycopg_async(connection: Any, values: Values) -> str:
    async with connection.cursor(row_factory=lambda _: tuple) as cursor:
        await cursor.execute(_statement(cursor), values)
        return str((await cursor.fetchone())[0])


async def _asyncpg(connection: Any, values: Values) -> str:
    return str(await connection.fetchval(_NUMBERED, *values))


def _scalar(connection: Any, values: Values) -> Any:
    from sqlalchemy import text

    dialect = (connection.get_bind() if hasattr(connection, "get_bind") else connection).dialect.name
    statement = {"postgresql": _POSTGRES, "sqlite": _SQLITE}.get(dialect)
    if statement is None:
        raise TypeError(f"cannot enqueue on {dialect}; the connection must be to the store, on PostgreSQL or SQLite")
    names = ("kind", "payload", "options", "namespace")
    named = text(statement.format(*(f":{name}" for name in names)))
    return connection.scalar(named, dict(zip(names, values, strict=True)))


def _sqlalchemy(connection: Any, values: Values) -> str:
    return str(_scalar(connection, values))


async def _sqlalchemy_async(connection: Any, values: Values) -> str:
    return str(await _scalar(connection, values))


_DRIVERS: dict[str, Callable[[Any, Values], Any]] = {
    "sqlite3.Connection": _sqlite3,
    "psycopg.Connection": _psycopg,
    "psycopg.AsyncConnection": _psycopg_async,
    "asyncpg.Connection": _asyncpg,
    "asyncpg.PoolConnectionProxy": _asyncpg,
    **{f"sqlalchemy.{name}": _sqlalchemy for name in ("Connection", "Session", "scoped_session")},
    **{f"sqlalchemy.{name}": _sqlalchemy_async for name in ("AsyncConnection", "AsyncSession", "async_scoped_session")},
}
