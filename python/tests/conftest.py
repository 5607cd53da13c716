import asyncio
import inspect
import os
import uuid

import pytest
from support import PATIENCE, Processes, Store

import fenceflow as ff


def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    args = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    asyncio.run(asyncio.wait_for(test(**args), PATIENCE))
    return True


@pytest.fixture(params=["sqlite", "postgres", "valkey"])
def store(request, tmp_path):
    name = request.param
    url = f"sqlite://{tmp_path}/jobs.db" if name == "sqlite" else os.environ[f"FF_TEST_{name.upper()}_URL"]
    return Store(url, f"py-{uuid.uuid4().hex[:12]}")


@pytest.fixture
def sync_engine(store):
    engine = ff.connect_sync(store.url, namespace=store.namespace)
    yield engine
    engine.destroy()


@pytest.fixture
def engine(sync_engine):
    return sync_engine.aio


@pytest.fixture
def kit(fenceflow_kit):
    return fenceflow_kit


@pytest.fixture
def processes(store, sync_engine, tmp_path):
    started = Processes(store, tmp_path)
    yield started
    started.kill()
