import asyncio
import subprocess
import sys
import textwrap
import time
from typing import NamedTuple

import pytest

PATIENCE = 60


class Store(NamedTuple):
    url: str
    namespace: str


def on(*stores):
    """For a test of what no store has a part in, or only these."""
    return pytest.mark.parametrize("store", stores, indirect=True)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.01)
    return found


async def reaches(engine, job, state):
    while (found := await engine.get(job)).state != state:
        await asyncio.sleep(0.01)
    return found


class Processes:
    """Starts programs that are given the store's URL and namespace."""

    def __init__(self, store, folder):
        self.store, self.folder, self.started = store, folder, []

    def program(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.started.append(subprocess.Popen([*command, *self.store], cwd=self.folder, text=True, **pipes))
        return self.started[-1]

    def python(self, code):
        """The code finds `engine`, which blocks."""
        start = "import asyncio, os, signal, sys, threading, time, fenceflow as ff\n"
        start += "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        start += "engine = ff.connect_sync(sys.argv[1], namespace=sys.argv[2])\n"
        return self.program(sys.executable, "-u", "-c", start + textwrap.dedent(code))

    def kill(self):
        for process in self.started:
            process.kill()
            process.__exit__(None, None, None)


def ending(process):
    """Its exit code, and the rest of its output and its errors."""
    process.wait(PATIENCE)
    return process.returncode, process.stdout.read(), process.stderr.read()
