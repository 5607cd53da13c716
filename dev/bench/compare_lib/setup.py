"""Installs the peers, builds our programs and starts the servers."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SOURCES = ROOT / "dev" / "bench" / "peers"
RIVER_VERSION = "0.5.0"


class Failure(Exception):
    """A cause to stop, worded for the user."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def tools(script: str) -> str:
    """Runs shell code that may call the functions of scripts/tools.sh, and gives what it prints."""
    command = ["bash", "-euo", "pipefail", "-c", f". scripts/tools.sh; {script}"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise Failure(f"`{script}` failed")
    return done.stdout.strip()


def install(program: str, folder: Path) -> list[str]:
    """Makes a peer's program ready in `folder`, and gives the command that starts it."""
    folder.mkdir(parents=True, exist_ok=True)
    cargo = [os.environ.get("CARGO", "cargo"), "install", "--root", "."]
    if program.endswith(".mjs"):
        node = Path(tools('need_node; echo "$FF_NODE"'))
        _copy([program, "common.mjs"], folder)
        # npm is a script that runs under whichever `node` comes first.
        path = f"PATH={node.parent}{os.pathsep}{os.environ['PATH']}"
        npm = ["env", path, "npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]
        _once("npm", folder, ["package.json"], [npm])
        return [str(node), str(folder / program)]
    if program.endswith(".py"):
        _copy([program], folder)
        pip = ["venv/bin/python", "-m", "pip", "install", "--quiet", "-r", "requirements.txt"]
        _once("pip", folder, ["requirements.txt"], [[sys.executable, "-m", "venv", "venv"], pip])
        return [str(folder / "venv/bin/python"), str(folder / program)]
    if program == "riverqueue":
        _once(f"river-{RIVER_VERSION}", folder, [], [[*cargo, f"riverqueue-cli@{RIVER_VERSION}"]])
    else:
        sources = ["honker-rs/Cargo.toml", "honker-rs/src/main.rs"]
        _once("honker", folder, sources, [[*cargo, "--path", "honker-rs", "--target-dir", "build-honker"]])
    return [str(folder / "bin" / program)]


def install_package(program: str, wheel: Path | None, folder: Path) -> list[str]:
    """Installs our Python package afresh, from a wheel or else the working tree, and gives the command for `program`."""
    venv = folder / "venv-fenceflow"
    say(f"Setting up the Python package in {venv}")
    pip = [str(venv / "bin/pip"), "install", "--quiet", str(wheel or ROOT / "python")]
    for command in ([sys.executable, "-m", "venv", "--clear", str(venv)], pip):
        if subprocess.run(command, stdout=sys.stderr, check=False).returncode != 0:
            raise Failure(f"setting up the Python package in {venv} failed")
    return [str(venv / "bin/python"), str(SOURCES.parent / program)]


def _copy(names: Sequence[str], folder: Path) -> None:
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy2(SOURCES / name, folder / name)


def _once(step: str, folder: Path, inputs: Sequence[str], commands: Sequence[Sequence[str]]) -> None:
    """Runs `commands` in `folder`, unless they have succeeded there on the same input files."""
    stamp = folder / f".{step}.done"
    digest = hashlib.sha256(b"".join((SOURCES / name).read_bytes() for name in inputs)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    say(f"Setting up {step} in {folder}")
    _copy(inputs, folder)
    for command in commands:
        if subprocess.run(command, cwd=folder, stdout=sys.stderr, check=False).returncode != 0:
            raise Failure(f"setting up {step} in {folder} failed")
    stamp.write_text(digest)


class Servers:
    """The URLs of the private servers, and a way to send SQL to PostgreSQL."""

    def __init__(self, postgres: str, valkey: str, psql: Path) -> None:
        self.urls = {"postgres": postgres, "valkey": valkey}
        self._psql = psql

    def sql(self, statement: str) -> None:
        command = [str(self._psql), "-Xq", "-d", self.urls["postgres"], "-c", statement]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise Failure(f"`{statement}` failed: {done.stderr}")

    @contextmanager
    def open_transaction(self) -> Iterator[None]:
        """Keeps a snapshot, so that PostgreSQL can remove no row version meanwhile."""
        command = [str(self._psql), "-XqAt", "-v", "ON_ERROR_STOP=1", "-d", self.urls["postgres"]]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as psql:
            print("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 'open';", file=psql.stdin, flush=True)
            if not psql.stdout or psql.stdout.readline().strip() != "open":
                raise Failure("no transaction could be opened")
            yield


@contextmanager
def servers(testbed: str | None) -> Iterator[Servers]:
    postgres = tools('need_postgres 18; echo "$FF_TEST_POSTGRES_BIN"')
    valkey = tools('need_valkey 9; echo "$FF_TEST_VALKEY_SERVER"')
    testbed = testbed or tools("build_program ff-testbed -p ff-testbed")
    environment = os.environ | {"FF_TEST_POSTGRES_BIN": postgres, "FF_TEST_VALKEY_SERVER": valkey}
    # The servers last until this command's input closes.
    hold = 'echo "$FF_TEST_POSTGRES_URL $FF_TEST_VALKEY_URL"; read -r _'
    command = [testbed, "run", "--bench", "--", "sh", "-c", hold]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        urls = child.stdout.readline().split() if child.stdout else []
        if len(urls) != 2:
            raise Failure("the servers did not start")
        yield Servers(urls[0], urls[1], Path(postgres) / "psql")
