//! What the client does beyond the scenarios.

use crate::kit::*;
use axum::{Router, http::StatusCode, routing::post};
use ff_core::{ErrorClass, Operations, Request, Response, Result, Span, State, contracts::*};
use ff_server::{Auth, Client, Mount};
use std::sync::Arc;
use tokio::{io::AsyncReadExt, net::TcpListener};

#[tokio::test]
async fn client_reaches_a_nested_router_with_its_token() {
    let ours = Mount::new(Arc::new(engine().await), Auth::token(TOKEN).unwrap()).router();
    let site = Site::mount(Router::new().nest("/{tenant}/jobs", ours)).await;
    let client = Client::new(&format!("{}/acme/jobs/", site.url)).unwrap();
    let refused = client.stats(StatsArgs::new()).await.unwrap_err();
    assert!(refused.to_string().contains("needs its token") && !refused.is_retryable());

    let id = add(&client.token(TOKEN).unwrap(), "k", Options::new()).await;
    let shown = site.anonymous(reqwest::Method::GET, &format!("/acme/jobs/v1/executions/{id}"));
    assert_eq!(send(shown.bearer_auth(TOKEN)).await.ok()["kind"], "k");
}

#[tokio::test]
async fn lost_answer_says_that_the_call_may_have_happened() {
    let listener = TcpListener::bind(any_port()).await.unwrap();
    let client = Client::new(&format!("http://{}", listener.local_addr().unwrap())).unwrap();
    let hang_up = async { listener.accept().await.unwrap().0.read_u8().await.unwrap() };
    let (lost, _) = tokio::join!(client.enqueue(EnqueueArgs::new("k")), hang_up);
    let lost = lost.unwrap_err();
    assert_eq!((lost.class(), lost.may_have_committed()), (ErrorClass::Unavailable, true));

    let gateway = post(async || (StatusCode::BAD_GATEWAY, "<html>"));
    let limiter = post(async || (StatusCode::TOO_MANY_REQUESTS, "<html>"));
    let proxy = Router::new().route("/v1/enqueue", gateway).route("/v1/tick", limiter);
    let site = Site::mount(proxy).await;
    let client = Client::new(&site.url).unwrap();
    let cut = client.enqueue(EnqueueArgs::new("k")).await.unwrap_err();
    assert!(cut.is_retryable() && cut.may_have_committed() && cut.to_string().contains("502"));
    let turned_away = client.tick(NoArgs::new()).await.unwrap_err();
    assert!(turned_away.is_retryable() && !turned_away.may_have_committed());
    let astray = client.stats(StatsArgs::new()).await.unwrap_err();
    assert!(!astray.is_retryable() && astray.to_string().contains("check the URL"));
}

#[tokio::test]
async fn result_that_a_proxy_finds_too_large_fails_its_job_only_if_that_was_asked() {
    let engine = engine().await;
    let jobs = Mount::new(Arc::new(engine.clone()), Auth::none_on_loopback()).router();
    let too_large = post(async || (StatusCode::PAYLOAD_TOO_LARGE, "<html>"));
    let site =
        Site::mount(Router::new().route("/v1/complete", too_large).fallback_service(jobs)).await;
    let (client, id) = (Client::new(&site.url).unwrap(), add(&engine, "k", Options::new()).await);
    let end = CompleteArgs::new(take(&engine, "default").await.handle);
    assert_eq!(client.complete(end.clone()).await.unwrap_err().class(), ErrorClass::Validation);
    assert_eq!(client.complete(end.or_fail(true)).await.unwrap().state, State::Failed);
    assert!(show(&engine, id).await.error.as_ref().unwrap().contains("413"));
}

/// Lets each wait run out at once, as it would after 30 s.
struct Impatient(Arc<Watched>);

#[async_trait::async_trait]
impl Operations for Impatient {
    async fn call(&self, mut request: Request) -> Result<Response> {
        if let Request::AwaitExecution(args) = &mut request {
            args.wait = Some(Span::ZERO);
        }
        self.0.call(request).await
    }
}

#[tokio::test]
async fn wait_longer_than_the_servers_goes_on_in_further_requests() {
    let engine = engine().await;
    let id = add(&engine, "k", Options::new()).await;
    let watched = Watched::new(&engine);
    let mount = Mount::new(Arc::new(Impatient(watched.clone())), Auth::none_on_loopback());
    let site = Site::mount(mount.router()).await;
    let client = Client::new(&site.url).unwrap();
    let short = client.await_execution(AwaitArgs::new(id).wait(Span::from_secs(30))).await;
    assert_eq!((short.unwrap().state, watched.calls.borrow().len()), (State::Ready, 1));

    let (ended, _) = tokio::join!(client.await_execution(AwaitArgs::new(id)), async {
        watched.calls.subscribe().wait_for(|calls| calls.len() > 3).await.unwrap();
        engine.cancel_execution(ActArgs::new(id)).await.unwrap()
    });
    assert_eq!(ended.unwrap().state, State::Cancelled);
}

#[tokio::test]
async fn untyped_worker_runs_steps_and_races_through_the_client_alone() {
    use ff_engine::worker::{Handler, Plan, Scope, Seats, Shift};
    let engine = engine().await;
    let site =
        Site::mount(Mount::new(Arc::new(engine.clone()), Auth::none_on_loopback()).router()).await;
    let id = add(&engine, "k", Options::new()).await;
    let handler: Handler = Box::new(|run| {
        Box::pin(async move {
            let (run, top) = (&*run, &Scope::default());
            let stored =
                run.step(top, "first", async |_| Ok(run.claim.epoch.to_string().into())).await?;
            let side = |is_signal| {
                async move |side| match is_signal {
                    true => {
                        let never = SignalWaitArgs::new(&run.claim.handle, "never");
                        run.wait_for_signal(&side, never, async |_| Ok(())).await.map(drop)
                    }
                    false => run.sleep(&side, "nap", Span::from_millis(1300)).await,
                }
            };
            assert_eq!(run.race(top, "race", vec![side(true), side(false)]).await?, (1, ()));
            Ok(stored)
        })
    });
    let plan = Plan {
        seats: Seats::new(2),
        load: ff_engine::worker::Load::new(1 << 20),
        serves: ClaimArgs::new("remote").drain(true),
        concurrency: 2,
        slots: Arc::new(tokio::sync::Semaphore::new(2)),
        shares_slots: false,
        middleware: Vec::new(),
        grace: std::time::Duration::from_secs(1),
    };
    let shift = Shift::new(
        Arc::new(Client::new(&site.url).unwrap()),
        plan,
        "one".into(),
        ff_engine::worker::Work::Each(handler),
    );
    let stop = tokio_util::sync::CancellationToken::new();
    let shift = shift.unwrap();
    // A run that waits for a signal as well counts as waiting for a person, so one drain may end before the nap does.
    while !engine.get_execution(ExecutionArgs::new(id)).await.unwrap().state.is_terminal() {
        shift.clone().work(stop.child_token()).await.unwrap();
    }
    assert_eq!(engine.result::<u32>(id).await, Ok(1));
}
