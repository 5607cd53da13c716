import inspect
import json
import sqlite3
import threading
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass

import asyncpg
import psycopg
import pytest
import sqlalchemy
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session
from support import ending, on

import fenceflow as ff


@dataclass
class Note:
    text: str
    number: int


@ff.job(lane="mail", tags={"a": "1"})
async def echo(ctx, note: Note) -> Note:
    return note


def path(store):
    return store.url.removeprefix("sqlite://")


def alchemy_url(store, driver):
    return f"sqlite:///{path(store)}" if driver == "sqlite" else f"postgresql+{driver}:{store.url.partition(':')[2]}"


class Asyncpg:
    """Commits and rolls back as the others do."""

    def __init__(self, connection):
        self.connection = connection

    async def commit(self):
        await self.connection.execute("COMMIT")

    async def rollback(self):
        await self.connection.execute("ROLLBACK; BEGIN")


async def open_connection(stack, store, driver):
    library, _, below = driver.partition(" on ")
    if library == "sqlite3":
        connection = stack.enter_context(closing(sqlite3.connect(path(store))))
        connection.row_factory = lambda *_: {}
    elif library == "psycopg":
        connection = stack.enter_context(psycopg.connect(store.url, row_factory=psycopg.rows.dict_row))
    elif library == "raw psycopg":
        connection = stack.enter_context(psycopg.connect(store.url, cursor_factory=psycopg.RawCursor))
    elif library == "async raw psycopg":
        opened = await psycopg.AsyncConnection.connect(store.url, cursor_factory=psycopg.AsyncRawCursor)
        connection = await stack.enter_async_context(opened)
    elif library == "async psycopg":
        connection = await stack.enter_async_context(await psycopg.AsyncConnection.connect(store.url))
    elif library == "async asyncpg":
        pool = await stack.enter_async_context(asyncpg.create_pool(store.url, min_size=1))
        connection = await stack.enter_async_context(pool.acquire())
        await connection.set_type_codec("jsonb", encoder=json.dumps, decoder=json.loads, schema="pg_catalog")
        await connection.execute("BEGIN")
        return connection, Asyncpg(connection)
    elif library.startswith("async"):
        database = create_async_engine(alchemy_url(store, below))
        stack.push_async_callback(database.dispose)
        opened = AsyncSession(database) if library.endswith("session") else database.connect()
        connection = await stack.enter_async_context(opened)
    else:
        database = sqlalchemy.create_engine(alchemy_url(store, below))
        stack.callback(database.dispose)
        connection = stack.enter_context(Session(database) if library == "session" else database.connect())
    return connection, connection


async def done(answer):
    return await answer if inspect.isawaitable(answer) else answer


@pytest.mark.parametrize(
    ("store", "driver"),
    [
        ("sqlite", "sqlite3"),
        ("sqlite", "session on sqlite"),
        ("postgres", "psycopg"),
        ("postgres", "async psycopg"),
        ("postgres", "raw psycopg"),
        ("postgres", "async raw psycopg"),
        ("postgres", "async asyncpg"),
        ("postgres", "session on psycopg"),
        ("postgres", "connection on psycopg"),
        ("postgres", "async session on asyncpg"),
        ("postgres", "async connection on psycopg"),
    ],
    indirect=["store"],
)
async def test_a_job_commits_and_rolls_back_with_its_transaction(store, engine, driver):
    note = Note("'); -- %s :kind $1 ? \0 😀", 2**70)
    enqueue, wrong = (ff.sql.enqueue, ff.sql.enqueue_async)[:: -1 if driver.startswith("async") else 1]
    async with AsyncExitStack() as stack:
        connection, transaction = await open_connection(stack, store, driver)
        with pytest.raises(TypeError, match="async"):
            await done(wrong(connection, echo.job(note)))
        lost = await done(enqueue(connection, echo.job(note), namespace=store.namespace))
        await done(transaction.rollback())
        kept = await done(enqueue(connection, echo.job(note), namespace=store.namespace, tags={"b": "2"}, timeout=60))
        await done(transaction.commit())
    async with engine.worker(echo, lanes=["mail"]):
        assert await engine.result(kept) == note
    assert [(it["id"], it["tags"]) for it in (await engine.call("list_executions"))["items"]] == [
        (kept.id, {"a": "1", "b": "2"})
    ]
    with pytest.raises(ff.NotFound):
        await engine.get(lost)


@on("postgres")
def test_an_interval_and_a_number_are_given_as_the_manual_says(store, sync_engine):
    options = "'delay', ceil(extract(epoch FROM interval '5 minutes') * 1000) || 'ms', 'key', 7::text"
    with psycopg.connect(store.url) as db:
        db.execute(f"SELECT fenceflow.enqueue('k', '1', jsonb_build_object({options}), %s)", [store.namespace])
    sync_engine.worker(echo, drain=True).run()
    assert 240 < (sync_engine.find("k", "7").due_at - sync_engine.now()).total_seconds() <= 300


def test_what_is_no_connection_is_refused():
    with pytest.raises(TypeError, match=r"cannot enqueue on a sqlalchemy\.engine\.base\.Engine"):
        ff.sql.enqueue(sqlalchemy.create_engine("sqlite://"), echo.job(Note("", 0)))


@on("sqlite")
def test_the_engine_waits_for_a_transaction_of_sqlite3_in_its_own_process(store, sync_engine):
    with closing(sqlite3.connect(path(store), isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        producer = threading.Thread(target=sync_engine.enqueue, args=[echo.job(Note("", 0))])
        producer.start()
        producer.join(0.5)
        assert producer.is_alive()
        db.execute("COMMIT")
        producer.join()
    assert len(sync_engine.call("list_executions")["items"]) == 1


@on("sqlite")
def test_neither_sqlite_drops_the_others_locks_by_closing(processes):
    process = processes.python("""
        import sqlite3, subprocess
        file = sys.argv[1].removeprefix("sqlite://")
        other = file + "2"

        def elsewhere(statements):
            code = f"import sqlite3; sqlite3.connect({other!r}, timeout=0).executescript({statements!r})"
            return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr.split()[-3:]

        engine = ff.connect_sync("sqlite:" + other)
        db = sqlite3.connect(other)
        db.execute("SELECT * FROM ff_store").fetchall()
        db.close()
        print(elsewhere("PRAGMA journal_mode = DELETE"), os.path.exists(other + "-wal"))

        db = sqlite3.connect(other, isolation_level=None)
        db.execute("BEGIN IMMEDIATE")
        engine.close()
        del engine
        time.sleep(0.3)
        print(elsewhere("BEGIN IMMEDIATE"))
        db.close()
        print(elsewhere("PRAGMA journal_mode = DELETE"))
    """)
    assert ending(process) == (0, "['database', 'is', 'locked'] True\n['database', 'is', 'locked']\n[]\n", "")


@on("sqlite")
def test_sqlite3_and_a_worker_write_to_one_file_side_by_side(store, sync_engine):
    def place(number):
        with closing(sqlite3.connect(path(store), timeout=30)) as db, db:
            db.execute("INSERT INTO orders VALUES (?)", [number])
            return ff.sql.enqueue(db, echo.job(Note("x" * 2000, number)), namespace=store.namespace)

    with closing(sqlite3.connect(path(store))) as db:
        db.execute("CREATE TABLE orders (number)")
    with sync_engine.worker(echo, lanes=["mail"]):
        sync_engine.enqueue_all(echo.job(Note("", n)) for n in range(500))
        jobs = [place(n) for n in range(100)]
        assert [sync_engine.result(job).number for job in jobs] == list(range(100))
    with closing(sqlite3.connect(path(store))) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("SELECT count(*) FROM orders").fetchall() == [(100,)]
