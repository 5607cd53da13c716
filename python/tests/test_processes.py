"""What happens to a process: kills, signals, forks and exits."""

import signal
import sqlite3
from contextlib import closing

import pytest
from support import ending, on, until

import fenceflow as ff

stuck = ff.Kind("stuck")

TELLS_OF_STOP = """
import os
from fenceflow._worker import Worker
Worker.stop = lambda self, stop=Worker.stop: (stop(self), os.write(1, b"stopping\\n"))
"""
STUCK = {
    "async": "async def stuck(ctx): print('started'); await asyncio.sleep(600)",
    "plain": "def stuck(ctx): print('started'); time.sleep(600)",
    "blocking": "async def stuck(ctx): print('started'); time.sleep(600)",
}


def test_a_workflow_whose_worker_is_killed_goes_on_from_its_last_step(sync_engine, processes):
    code = """
        def act(name):
            print(name)
            if name == "ship" and not os.path.exists("second"):
                open("second", "w").close()
                time.sleep(600)
            return f"{name} by {os.getpid()}"

        @ff.job
        async def order(ctx):
            done = [await ctx.step("charge", act, "charge")]
            await ctx.sleep("nap", "10ms")
            return [*done, await ctx.step("ship", act, "ship"), await ctx.step("mail", act, "mail")]

        engine.worker(order, lease="1s", drain=True).run()
    """
    job = sync_engine.enqueue(ff.Kind("order").job())
    first = processes.python(code)
    assert [first.stdout.readline() for _ in range(2)] == ["charge\n", "ship\n"]
    until((processes.folder / "second").exists)
    first.kill()
    second = processes.python(code)
    assert ending(second) == (0, "ship\nmail\n", "")
    assert job.result(0) == [f"charge by {first.pid}", f"ship by {second.pid}", f"mail by {second.pid}"]
    assert sync_engine.call("get_execution", id=job.id)["reclaims"] == 1


@on("sqlite")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_lets_the_running_job_finish(sync_engine, processes, number):
    job = sync_engine.enqueue(stuck.job())
    worker = processes.python("""
        @ff.job
        def stuck(ctx):
            print("started")
            return input()

        engine.worker(stuck).run()
        print(signal.getsignal(signal.SIGTERM) == signal.SIG_DFL)
    """)
    assert worker.stdout.readline() == "started\n"
    worker.send_signal(number)
    print("finished", file=worker.stdin, flush=True)
    assert (ending(worker), job.result(0)) == ((0, "True\n", ""), "finished")


def signal_twice(worker):
    worker.send_signal(signal.SIGINT)
    # While one signal is pending, the system gives the next to another thread, where Python does not notice it.
    assert worker.stdout.readline() == "stopping\n"
    worker.send_signal(signal.SIGTERM)


@on("sqlite")
@pytest.mark.parametrize("sort", STUCK)
def test_a_second_signal_hands_the_job_back_and_a_third_frees_a_blocked_loop(sync_engine, processes, sort):
    job = sync_engine.enqueue(stuck.job())
    worker = processes.python(f"{TELLS_OF_STOP}\n@ff.job\n{STUCK[sort]}\nengine.worker(stuck, grace='1h').run()")
    assert worker.stdout.readline() == "started\n"
    signal_twice(worker)
    until(lambda: sync_engine.get(job).state == "ready")
    if sort == "blocking":
        worker.send_signal(signal.SIGINT)
    assert ending(worker)[0] == (-signal.SIGINT if sort == "blocking" else 0)
    assert sync_engine.call("get_execution", id=job.id)["failures"] == 0


@on("sqlite")
@pytest.mark.parametrize(
    "run", ["engine.worker(stuck, grace=0.1).run()", "asyncio.run(engine.aio.worker(stuck, grace=0.1).run())"]
)
def test_a_step_in_a_thread_does_not_keep_the_process_past_the_grace(sync_engine, processes, run):
    job = sync_engine.enqueue(stuck.job())
    step = "await ctx.step('slow', asyncio.to_thread, lambda: print('started') or time.sleep(600))"
    worker = processes.python(f"@ff.job\nasync def stuck(ctx): {step}\n{run}")
    assert worker.stdout.readline() == "started\n"
    worker.terminate()
    assert (ending(worker)[0], sync_engine.get(job).state) == (0, "ready")


@on("sqlite")
def test_ctrl_c_at_the_end_of_a_workers_block_hands_the_job_back(sync_engine, processes):
    job = sync_engine.enqueue(stuck.job())
    worker = processes.python(f"""
        @ff.job
        {STUCK["plain"]}

        with engine.worker(stuck, grace="1h", lease="1h"):
            input()
            threading.Timer(0.5, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    """)
    assert worker.stdout.readline() == "started\n"
    print(file=worker.stdin, flush=True)
    assert (ending(worker)[0], sync_engine.get(job).state) == (-signal.SIGINT, "ready")


@on("sqlite")
def test_a_second_signal_ends_a_worker_whose_store_is_locked(store, sync_engine, processes):
    sync_engine.enqueue(stuck.job())
    run = "engine.worker(stuck, grace='1h', lease='1h').run()"
    worker = processes.python(f"{TELLS_OF_STOP}\n@ff.job\n{STUCK['async']}\n{run}")
    assert worker.stdout.readline() == "started\n"
    with closing(sqlite3.connect(store.url.removeprefix("sqlite://"), timeout=30)) as db:
        db.execute("BEGIN IMMEDIATE")
        signal_twice(worker)
        code, _, errors = ending(worker)
    assert code == 0 and "the store does not answer" in errors


@on("sqlite")
@pytest.mark.parametrize("wait", ["job.result()", "asyncio.run(engine.aio.result(job))"])
def test_ctrl_c_ends_a_wait(processes, wait):
    waiter = processes.python(f"""
        job = engine.enqueue(ff.Kind("none").job())
        threading.Timer(0.2, print, ["waiting"]).start()
        {wait}
    """)
    assert waiter.stdout.readline() == "waiting\n"
    waiter.send_signal(signal.SIGINT)
    code, _, errors = ending(waiter)
    assert (code, errors.splitlines()[-1]) == (-signal.SIGINT, "KeyboardInterrupt")


@on("sqlite")
@pytest.mark.parametrize("sort", ["async", "plain"])
def test_a_worker_that_main_leaves_running_hands_its_job_back(sync_engine, processes, sort):
    job = sync_engine.enqueue(stuck.job())
    worker = processes.python(
        f"@ff.job\n{STUCK[sort]}\n"
        "async def main():\n"
        "    task = asyncio.create_task(engine.aio.worker(stuck).run())\n"
        "    await asyncio.to_thread(input)\n"
        "asyncio.run(main())"
    )
    assert worker.stdout.readline() == "started\n"
    print(file=worker.stdin, flush=True)
    assert ending(worker) == (0, "", "")
    view = sync_engine.call("get_execution", id=job.id)
    assert (view["state"], view["failures"], view.get("error")) == ("ready", 0, None)


def test_the_interpreter_exits_cleanly_in_the_middle_of_everything(processes):
    code = """
        busy = threading.Semaphore(0)

        @ff.job(f"spin-{os.getpid()}")
        def spin(ctx):
            for n in range(10**9):
                ctx.step(str(n), busy.release)

        def produce():
            while True:
                engine.enqueue(ff.Kind("other").job())

        job = engine.enqueue_all([spin.job()] * 4)[0]
        for target in (produce, job.result, engine.worker(spin).run):
            threading.Thread(target=target, daemon=True).start()
        for _ in range(20):
            busy.acquire()
    """
    assert [ending(process) for process in [processes.python(code) for _ in range(3)]] == [(0, "", "")] * 3


def test_a_fork_after_connect_gets_a_clear_error_and_harms_nothing(processes):
    parent = processes.python("""
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        job = ff.Kind("k").job()
        if os.fork() == 0:
            for use in (
                lambda: engine.enqueue(job),
                lambda: asyncio.run(engine.aio.enqueue(job)),
                lambda: engine.worker(ff.job("k")(lambda ctx: None)).run(),
                lambda: ff.connect_sync(sys.argv[1]),
            ):
                try:
                    use()
                except RuntimeError as error:
                    print(str(error).partition(",")[0])
            sys.exit(7)
        print(os.waitstatus_to_exitcode(os.wait()[1]), engine.get(engine.enqueue(job)).state)
    """)
    assert ending(parent) == (0, "this process was forked after fenceflow.connect\n" * 4 + "7 ready\n", "")


@on("sqlite")
def test_a_handler_can_fork_a_child_that_dies_of_sigterm(processes):
    worker = processes.python("""
        import multiprocessing, warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        @ff.job
        def forks(ctx):
            forking = multiprocessing.get_context("fork")
            started = forking.Event()
            child = forking.Process(target=lambda: (started.set(), time.sleep(600)))
            child.start()
            started.wait()
            child.terminate()
            child.join()
            return ctx.step("code", lambda: child.exitcode)

        job = engine.enqueue(forks.job())
        engine.worker(forks, drain=True).run()
        print(job.result())
    """)
    assert ending(worker) == (0, f"{-signal.SIGTERM}\n", "")
