"""The fixtures that pytest finds once this package is installed."""

from collections.abc import Iterator
from contextlib import closing

import pytest

from .testing import AsyncKit, Kit


@pytest.fixture
def fenceflow_kit() -> Iterator[Kit]:
    """An engine in memory whose workers run only when the test says, and whose time the test moves."""
    with closing(Kit()) as kit:
        yield kit


@pytest.fixture
def fenceflow_async_kit() -> Iterator[AsyncKit]:
    """The same for an async test."""
    with closing(AsyncKit()) as kit:
        yield kit
