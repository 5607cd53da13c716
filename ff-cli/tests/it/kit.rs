//! Running `ff` against a fresh namespace.

use rustix::process::{Pid, Signal, WaitOptions, kill_process, test_kill_process, waitpid};
use serde_json::Value;
use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Output, Stdio},
    time::{Duration, Instant},
};
use tempfile::TempDir;

pub(crate) const FF: &str = env!("CARGO_BIN_EXE_ff");

pub(crate) const TOKEN: &str = "zzzzzz-token";

/// Makes a test for each store out of each `fn(&Store)`.
macro_rules! on_every_store {
    ($($test:ident),+ $(,)?) => {$(on!($test: sqlite postgres valkey);)+};
}

/// The same, and one more through a server.
macro_rules! on_every_store_and_a_server {
    ($($test:ident),+ $(,)?) => {$(on!($test: sqlite postgres valkey served);)+};
}

macro_rules! on {
    ($test:ident: $($store:ident)+) => {
        mod $test {$(
            #[test]
            fn $store() {
                super::$test(&crate::kit::Store::$store());
            }
        )+}
    };
}

/// A namespace that does not exist yet, and a folder in which commands run.
pub(crate) struct Store {
    pub(crate) url: String,
    pub(crate) namespace: String,
    server: Option<Running>,
    folder: TempDir,
}

impl Store {
    pub(crate) fn sqlite() -> Self {
        let mut store = Self::at(String::new());
        store.url = format!("sqlite:{}", store.path("jobs.db").display());
        store
    }

    pub(crate) fn postgres() -> Self {
        Self::at(ff_testbed::postgres_url())
    }

    pub(crate) fn valkey() -> Self {
        Self::at(ff_testbed::valkey_url())
    }

    /// A SQLite file behind `ff serve`, which commands reach with [`TOKEN`].
    pub(crate) fn served() -> Self {
        let mut store = Self::sqlite();
        let mut serve = store.command("serve --listen 127.0.0.1:0 --base-path /jobs");
        let mut server =
            Running(serve.env("FF_TOKEN", TOKEN).stderr(Stdio::null()).spawn().unwrap());
        let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (store.url, store.server) = (line.rsplit(' ').next().unwrap().into(), Some(server));
        store
    }

    fn at(url: String) -> Self {
        let folder = tempfile::Builder::new().prefix("cli-").rand_bytes(12).tempdir().unwrap();
        let namespace = folder.path().file_name().unwrap().to_str().unwrap().into();
        Self { url, namespace, server: None, folder }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// The lines of a file that commands append to. None while it is missing.
    pub(crate) fn lines(&self, name: &str) -> Vec<String> {
        let text = std::fs::read_to_string(self.path(name)).unwrap_or_default();
        text.split_inclusive('\n')
            .filter_map(|line| Some(line.strip_suffix('\n')?.into()))
            .collect()
    }

    /// Waits until the file has this many lines.
    pub(crate) fn await_lines(&self, name: &str, count: usize) -> Vec<String> {
        until(&format!("{name} has {count} lines"), || self.lines(name).len() >= count);
        self.lines(name)
    }

    /// `ff` with arguments that are split as a shell would.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(FF);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.folder.path());
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("FF", FF);
        command.env("FF_URL", &self.url).env("FF_NAMESPACE", &self.namespace);
        command.envs(self.server.as_ref().map(|_| ("FF_TOKEN", TOKEN)));
        command.env("TMPDIR", self.folder.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    pub(crate) fn feed(&self, arguments: &str, input: &[u8]) -> Ran {
        let mut child = self.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// The lines of a command that must succeed.
    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Vec<Value> {
        self.run(&format!("--json {arguments}")).ok().json()
    }

    /// The only line of a command that must succeed.
    #[track_caller]
    pub(crate) fn one(&self, arguments: &str) -> Value {
        let [line] = <[Value; 1]>::try_from(self.json(arguments)).unwrap();
        line
    }

    /// One field of each line.
    #[track_caller]
    pub(crate) fn column(&self, arguments: &str, field: &str) -> Vec<String> {
        self.json(arguments).iter().map(|line| text(&line[field])).collect()
    }

    #[track_caller]
    pub(crate) fn field(&self, arguments: &str, field: &str) -> String {
        text(&self.one(arguments)[field])
    }

    /// Checks that the command exits 1 with this code, and a message that has each of `words`.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, code: &str, words: &[&str]) -> Ran {
        self.run(&format!("--json {arguments}")).refused(code, words)
    }

    /// Checks that the command prints an outcome that refuses.
    #[track_caller]
    pub(crate) fn declines(&self, arguments: &str, outcome: &str) {
        assert_eq!(self.refuses(arguments, outcome, &[]).json()[0]["outcome"], outcome);
    }

    #[track_caller]
    pub(crate) fn enqueue(&self, arguments: &str) -> String {
        self.field(&format!("enqueue {arguments}"), "id")
    }

    #[track_caller]
    pub(crate) fn enqueue_many(&self, count: usize, flags: &str) -> Vec<String> {
        let line = |n| format!("{{\"kind\":\"job\",\"payload\":{n}}}\n");
        self.write("many.jsonl", (0..count).map(line).collect::<String>());
        self.column(&format!("enqueue --file many.jsonl {flags}"), "id")
    }

    /// The handle of the next execution.
    #[track_caller]
    pub(crate) fn claim(&self) -> String {
        self.field("claim --worker w --lease 1h", "handle")
    }

    #[track_caller]
    pub(crate) fn show(&self, id: &str) -> Value {
        self.one(&format!("show {id}"))
    }

    /// Lets a long lease run out now. A short one would be lost early on a loaded machine.
    pub(crate) fn expire(&self, handle: &str) {
        self.one(&format!("renew {handle} --lease 1ms"));
    }

    /// Sends SIGSTOP at a moment when the worker holds no lock on a SQLite file.
    pub(crate) fn freeze(&self, worker: &Running) {
        let _writer = self.url.strip_prefix("sqlite:").map(|path| {
            let file = rusqlite::Connection::open(path).unwrap();
            until("the file is ours", || file.execute_batch("BEGIN IMMEDIATE").is_ok());
            file
        });
        worker.signal(Signal::STOP);
        waitpid(Some(Pid::from_child(&worker.0)), WaitOptions::UNTRACED).unwrap();
    }

    pub(crate) fn history(&self, id: &str) -> Vec<String> {
        self.column(&format!("history {id}"), "type")
    }

    /// Starts `ff work` with a shell script as its command.
    pub(crate) fn worker(&self, flags: &str, script: &str) -> Running {
        let mut command = self.command(&format!("work --share-token {flags} -- sh -c"));
        let mut worker = Running(command.arg(script).stdout(Stdio::null()).spawn().unwrap());
        let log = BufReader::new(worker.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        // The harness shows this only if the test fails.
        std::thread::spawn(|| log.for_each(|line| eprintln!("{line}")));
        worker
    }

    pub(crate) fn drain(&self, script: &str) {
        self.worker("--drain", script).succeeds();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if !self.url.starts_with("sqlite:") && self.server.is_none() {
            self.run(&format!("namespace delete {} --yes", self.namespace));
        }
    }
}

/// A string's content, or any other value's JSON.
pub(crate) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// Checks the fields that `expected` has.
#[track_caller]
pub(crate) fn assert_has(found: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(field), Some(value), "{field} in {found}");
    }
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) bytes: Vec<u8>,
    pub(crate) stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let stderr = String::from_utf8(output.stderr).unwrap();
        Self { code: output.status.code(), bytes: output.stdout, stderr }
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn refused(self, code: &str, words: &[&str]) -> Self {
        assert_eq!(self.code, Some(1), "{}", self.stderr);
        let line: Value = serde_json::from_str(self.stderr.lines().last().unwrap()).unwrap();
        assert_eq!(line["error"]["code"], code, "{line}");
        let message = text(&line["error"]["message"]);
        for word in words {
            assert!(message.contains(word), "{word:?} is not in: {message}");
        }
        self
    }

    pub(crate) fn stdout(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    pub(crate) fn json(&self) -> Vec<Value> {
        self.stdout().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A process that is killed when the test ends.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        until("the process has exited", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }

    #[track_caller]
    pub(crate) fn succeeds(mut self) {
        assert_eq!(self.exit_code(), Some(0));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Polls `done`, with patience enough for a heavily loaded machine.
#[track_caller]
pub(crate) fn until(what: &str, mut done: impl FnMut() -> bool) {
    let (deadline, mut pause) =
        (Instant::now() + Duration::from_secs(180), Duration::from_millis(5));
    while !done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(pause);
        pause = (pause * 2).min(Duration::from_millis(100));
    }
}

/// Whether the process is gone, or is a zombie that nobody has reaped yet.
pub(crate) fn is_dead(pid: &str) -> bool {
    let process = Pid::from_raw(pid.parse().unwrap()).unwrap();
    std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "))
        || test_kill_process(process).is_err()
}

pub(crate) fn await_death(pid: &str) {
    until(&format!("process {pid} is dead"), || is_dead(pid));
}

/// A script that starts a grandchild, adds its process id to the file `pids`, and never ends.
pub(crate) const HANG: &str = "sleep 600 & echo $! >> pids; wait";
