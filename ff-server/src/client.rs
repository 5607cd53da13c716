//! `Operations` over HTTP.

use crate::{
    api::{
        calls::{self, CALLS},
        namespace,
        waits::{MAX_WAIT, is_fruitless, wait_of},
    },
    auth::check_token,
    refusal::ErrorAnswer,
};
use async_trait::async_trait;
use ff_core::{
    EngineError, ErrorClass, Namespace, Operations, Request, Response, Result, Span,
    contracts::FailArgs,
};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use std::time::Duration;
use tokio::time::Instant;
use url::Url;

/// How long a call may take beyond its wait.
const CALL_TIME: Duration = Duration::from_secs(120);

/// Calls a Fenceflow server, with the outcomes and errors of its engine.
///
/// A wait of more than 30 s is made of several requests. Nothing else is sent twice: a call whose
/// answer is lost fails, and [says](EngineError::may_have_committed) that it may have happened. For
/// `https`, turn on the feature `https`, or one of reqwest's TLS features in the application.
///
/// ```no_run
/// use ff_core::{Operations, contracts::EnqueueArgs};
/// # async fn run(token: &str) -> ff_core::Result<()> {
/// let client = ff_server::Client::new("http://127.0.0.1:7474")?.token(token)?;
/// client.enqueue(EnqueueArgs::new("welcome").payload(r#"{"user":7}"#)).await?;
/// # Ok(()) }
/// ```
#[derive(Debug, Clone)]
pub struct Client {
    http: reqwest::Client,
    base: String,
    headers: HeaderMap,
}

impl Client {
    /// A client of the server at `url`, which may have a path. It connects at its first call.
    pub fn new(url: &str) -> Result<Self> {
        let plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && (url.username(), url.password()) == ("", None)
                && (url.query(), url.fragment()) == (None, None)
        };
        let url = Url::parse(url).ok().filter(plain).ok_or_else(|| {
            EngineError::validation(
                "the server's URL cannot be used; write http://HOST:PORT, with no user or query",
            )
        })?;
        let http = reqwest::Client::builder();
        #[cfg(feature = "https")]
        let http = http.tls_backend_preconfigured(tls()?);
        let http = http
            .redirect(reqwest::redirect::Policy::none())
            .no_proxy()
            .connect_timeout(Duration::from_secs(10))
            .pool_idle_timeout(Duration::from_secs(30))
            .build()
            .map_err(|error| {
                EngineError::unavailable(format!("cannot make an HTTP client: {error}"))
                    .with_source(error)
            })?;
        Ok(Self {
            http,
            base: url.as_str().trim_end_matches('/').into(),
            headers: HeaderMap::new(),
        })
    }

    /// Sends this token with every call.
    pub fn token(mut self, token: &str) -> Result<Self> {
        check_token(token)?;
        if let Ok(mut value) = HeaderValue::try_from(format!("Bearer {token}")) {
            value.set_sensitive(true);
            self.headers.insert(AUTHORIZATION, value);
        }
        Ok(self)
    }

    /// Has the server refuse every call unless this is the namespace that it serves.
    pub fn namespace(mut self, namespace: impl Into<Namespace>) -> Result<Self> {
        self.headers.insert(namespace::HEADER, namespace::written(&namespace.into())?);
        Ok(self)
    }

    async fn send(&self, request: &Request) -> Result<Response> {
        let call = CALLS.iter().find(|call| call.name == request.name());
        let call = call.ok_or_else(calls::unknown_call)?;
        let answer = self
            .http
            .post(format!("{}/v1/{}", self.base, call.name))
            .headers(self.headers.clone())
            .header(CONTENT_TYPE, "application/json")
            .timeout(CALL_TIME + MAX_WAIT.as_duration())
            .body(calls::write_request(request)?)
            .send()
            .await
            .map_err(|error| self.unanswered(error))?;
        let status = answer.status();
        let body = answer.bytes().await.map_err(|error| self.unanswered(error))?;
        let read = if status.is_success() {
            (call.read_response)(&body).map(Ok)
        } else {
            serde_json::from_slice(&body).map(|ErrorAnswer { error }| Err(error))
        };
        read.unwrap_or_else(|error| {
            let message = format!(
                "{} answered {status}, and not as Fenceflow does; check the URL and any proxy",
                self.base
            );
            Err(match status.as_u16() {
                // A proxy that is short of time or room has not passed the call on.
                408 | 429 => EngineError::unavailable(message),
                300..500 => EngineError::validation(message),
                _ => EngineError::unavailable(message).in_doubt(),
            }
            .with_source(error))
        })
    }

    fn unanswered(&self, error: reqwest::Error) -> EngineError {
        let chain = std::iter::successors(Some(&error as &dyn std::error::Error), |e| e.source());
        let cause = chain.last().map(ToString::to_string).unwrap_or_default();
        let sent = !error.is_connect() && !error.is_builder();
        let message = format!("no answer from {}: {cause}; check that it is serving", self.base);
        let error = EngineError::unavailable(message).with_source(error);
        if sent { error.in_doubt() } else { error }
    }
}

/// One for all clients, since it takes a tenth of a second to read the system's certificates.
#[cfg(feature = "https")]
fn tls() -> Result<native_tls::TlsConnector> {
    use native_tls::TlsConnector;
    use std::sync::LazyLock;
    static TLS: LazyLock<native_tls::Result<TlsConnector>> = LazyLock::new(TlsConnector::new);
    TLS.as_ref()
        .cloned()
        .map_err(|error| EngineError::unavailable(format!("cannot start TLS: {error}")))
}

#[async_trait]
impl Operations for Client {
    async fn call(&self, mut request: Request) -> Result<Response> {
        let mut asked_at = None;
        loop {
            let started = Instant::now();
            let mut response = match (self.send(&request).await, &request) {
                // A result that is too large for a proxy, or for a body, never reaches the rule. Left so, its job would run again and again.
                (Err(error), Request::Complete(end))
                    if end.or_fail && error.class() == ErrorClass::Validation =>
                {
                    let refusal =
                        FailArgs::new(&end.handle).error(error.to_string()).result_refused(true);
                    Response::Complete(Box::new(self.fail(refusal).await?))
                }
                (answer, _) => answer?,
            };
            let nothing_yet = match (&mut request, &mut response) {
                (Request::Claim(args), Response::Claim(outcome)) => {
                    outcome.asked_at = *asked_at.get_or_insert(outcome.asked_at);
                    is_fruitless(outcome) && args.instance.is_none()
                }
                (Request::ReadFeed(args), Response::ReadFeed(page)) => {
                    args.after = Some(page.cursor.clone());
                    page.events.is_empty()
                }
                (_, Response::ReadOutput(page)) => page.frames.is_empty() && !page.ended,
                (_, Response::AwaitExecution(view)) => !view.state.is_terminal(),
                (_, Response::AwaitFlow(flow)) => flow.ended_at.is_none(),
                (_, Response::AwaitSaga(saga)) => saga.state.is_moving(),
                _ => false,
            };
            match wait_of(&mut request).filter(|wait| nothing_yet && **wait > MAX_WAIT) {
                Some(wait) => {
                    *wait = Span::from(wait.as_duration().saturating_sub(started.elapsed()));
                }
                None => return Ok(response),
            }
        }
    }
}
