//! A server on an engine in memory, and requests to it.

use async_trait::async_trait;
use axum::Router;
use ff_core::{ExecutionId, Operations, Request, Response, Result, contracts::*};
use ff_engine::{Engine, testing::MemoryBackend};
use ff_server::Server;
use reqwest::{Method, RequestBuilder, header::HeaderMap};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::{
    net::SocketAddr,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};
use tokio::{net::TcpListener, sync::watch, task::JoinHandle};
use tokio_util::sync::{CancellationToken, DropGuard};

pub(crate) const TOKEN: &str = "correct-horse";
/// Only turns a hang into a failure.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// A namespace of its own, since all tests share the process's metrics.
pub(crate) fn backend() -> Arc<MemoryBackend> {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    Arc::new(MemoryBackend::new(format!("test-{}", NEXT.fetch_add(1, Ordering::Relaxed))))
}

pub(crate) async fn engine() -> Engine {
    Engine::builder().on_current_runtime().open(backend()).await.unwrap()
}

/// Some tests hold both ends of a thousand connections, so this also lifts the limit on open files.
pub(crate) fn any_port() -> SocketAddr {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).ok();
    SocketAddr::from(([127, 0, 0, 1], 0))
}

/// Something that listens. Its requests carry the token, if it has one.
pub(crate) struct Site {
    pub(crate) address: SocketAddr,
    pub(crate) url: String,
    pub(crate) token: Option<&'static str>,
    /// Making one reads the system's certificates, and most scenarios need none.
    http: LazyLock<reqwest::Client>,
    task: JoinHandle<()>,
    stop: DropGuard,
}

impl Site {
    pub(crate) async fn serve(engine: &Engine, token: Option<&'static str>) -> Self {
        let server = Server::bind(engine.clone(), any_port(), token.map(Into::into)).await.unwrap();
        Self { token, ..Self::run(server) }
    }

    pub(crate) fn run(server: Server) -> Self {
        let stop = CancellationToken::new();
        let address = server.local_addr();
        Self::at(address, tokio::spawn(server.run_until(stop.clone().cancelled_owned())), stop)
    }

    /// An application's own server, which runs no tick.
    pub(crate) async fn mount(router: Router) -> Self {
        let listener = TcpListener::bind(any_port()).await.unwrap();
        let (address, stop) = (listener.local_addr().unwrap(), CancellationToken::new());
        let stopped = stop.clone().cancelled_owned();
        let serving = axum::serve(listener, router).with_graceful_shutdown(stopped);
        Self::at(address, tokio::spawn(async { serving.await.unwrap() }), stop)
    }

    fn at(address: SocketAddr, task: JoinHandle<()>, stop: CancellationToken) -> Self {
        let http: fn() -> _ = || {
            let never = reqwest::redirect::Policy::none();
            reqwest::Client::builder().no_proxy().redirect(never).build().unwrap()
        };
        let (url, http) = (format!("http://{address}"), LazyLock::new(http));
        Self { address, url, token: None, http, task, stop: stop.drop_guard() }
    }

    pub(crate) async fn stop(self) {
        drop(self.stop);
        self.task.await.unwrap();
    }

    pub(crate) fn anonymous(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).timeout(PATIENCE)
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.token.into_iter().fold(self.anonymous(method, path), RequestBuilder::bearer_auth)
    }

    pub(crate) async fn get(&self, path: &str) -> Answer {
        send(self.request(Method::GET, path)).await
    }

    pub(crate) async fn post(&self, path: &str, json: impl Into<reqwest::Body>) -> Answer {
        let request = self.request(Method::POST, path).header("content-type", "application/json");
        send(request.body(json)).await
    }

    /// Signs in, and gives the session as a `Cookie` header has it.
    pub(crate) async fn sign_in(&self, token: &str) -> String {
        let answer = self.submit("/sign-in", &format!("token={token}")).await;
        answer.header("set-cookie").split_once(';').expect(&answer.text).0.into()
    }

    /// Posts one of the dashboard's forms.
    pub(crate) async fn submit(&self, path: &str, form: &str) -> Answer {
        send(self.request(Method::POST, path).body(form.to_owned())).await
    }
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

pub(crate) async fn send(request: RequestBuilder) -> Answer {
    let answer = request.send().await.unwrap();
    let (status, headers) = (answer.status().as_u16(), answer.headers().clone());
    Answer { status, headers, text: answer.text().await.unwrap() }
}

impl Answer {
    #[track_caller]
    pub(crate) fn ok(&self) -> serde_json::Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Asserts a refusal in JSON, with this status and code, whose message has these words.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str, words: &str) {
        let body: serde_json::Value = serde_json::from_str(&self.text).expect(&self.text);
        assert_eq!((self.status, &body["error"]["code"]), (status, &code.into()), "{body}");
        assert!(body["error"]["message"].as_str().unwrap().contains(words), "{body}");
    }

    #[track_caller]
    pub(crate) fn shows(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "{words} is not in {}", self.text);
        self
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

pub(crate) async fn add(ops: &dyn Operations, kind: &str, options: Options) -> ExecutionId {
    ops.enqueue(EnqueueArgs::new(kind).options(options)).await.unwrap().id
}

/// The text of a new named token.
pub(crate) async fn token(ops: &dyn Operations, name: &str, role: Role) -> String {
    ops.create_token(TokenArgs::new(name, role)).await.unwrap().token.as_str().into()
}

pub(crate) async fn take(ops: &dyn Operations, lane: &str) -> Claim {
    let mut outcome = ops.claim(ClaimArgs::new("w").lane(lane)).await.unwrap();
    outcome.claims.pop().expect("there is work")
}

pub(crate) async fn show(ops: &dyn Operations, id: ExecutionId) -> ExecutionView {
    ops.get_execution(ExecutionArgs::new(id)).await.unwrap()
}

/// All that a refused request must leave as it is.
pub(crate) async fn contents(ops: &dyn Operations) -> (Vec<ExecutionSummary>, Vec<FeedEvent>) {
    let executions = ops.list_executions(ListArgs::new()).await.unwrap().items;
    (executions, ops.read_feed(FeedArgs::new()).await.unwrap().events)
}

/// Notes each call before it is passed on.
pub(crate) struct Watched {
    inner: Engine,
    pub(crate) calls: watch::Sender<Vec<Request>>,
}

impl Watched {
    pub(crate) fn new(engine: &Engine) -> Arc<Self> {
        Arc::new(Self { inner: engine.clone(), calls: watch::Sender::default() })
    }

    pub(crate) async fn called(&self, name: &str) {
        let seen = |calls: &Vec<Request>| calls.iter().any(|call| call.name() == name);
        self.calls.subscribe().wait_for(seen).await.unwrap();
    }
}

#[async_trait]
impl Operations for Watched {
    async fn call(&self, request: Request) -> Result<Response> {
        self.calls.send_modify(|calls| calls.push(request.clone()));
        self.inner.call(request).await
    }
}

/// Waits for a condition that nothing signals.
pub(crate) async fn until(mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(PATIENCE, polling).await.expect("the condition comes to hold");
}
