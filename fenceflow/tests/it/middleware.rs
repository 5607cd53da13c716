//! Code around enqueues and runs.

use crate::support::*;
use fenceflow::{BatchContext, Ending, EngineError, Kind, Middleware, NewJob, Next, async_trait};

/// Logs all that it sees, tags each job, and refuses those of the lane `closed` or with the tag `skip`.
struct Watch(Log);

#[async_trait]
impl Middleware for Watch {
    async fn enqueue(&self, job: &mut NewJob<'_>) -> fenceflow::Result<()> {
        self.0.push(format!("enqueue {}", job.kind));
        job.options.tags.insert("seen", "yes");
        match job.options.lane.as_ref().map(|lane| lane.as_str()) {
            Some("closed") => Err(EngineError::validation("the lane is closed")),
            Some("panic") => panic!("oh"),
            _ => Ok(()),
        }
    }

    async fn enqueued(&self, _: &Kind, outcome: Result<Option<ExecutionId>, &EngineError>) {
        self.0.push(if outcome.is_ok() { "stored" } else { "refused" });
    }

    async fn run(&self, claim: &Claim, next: Next<'_>) -> Ending {
        let ending = match claim.tags.get("do") {
            Some("skip") => return Ending::Failed(JobError::permanent("skipped")),
            Some("lie") => return Ending::Suspended,
            _ => next.run().await,
        };
        self.0.push(ending.name());
        match (claim.tags.get("do"), ending) {
            (Some("panic"), _) => panic!("oh"),
            (Some("harden"), _) => Ending::Failed(JobError::permanent("hardened")),
            (_, ending) => ending,
        }
    }
}

job!(Act(String) => ());

async fn act(ctx: Context<Log>, Act(how): Act) -> Result<(), JobError> {
    match &*how {
        "fail" => Err(JobError::permanent("no")),
        "panic" => panic!("oh"),
        "snooze" => Err(JobError::snooze(DAY)),
        "sleep" => ctx.sleep("nap", DAY).await,
        "restart" => ctx.start_over(Act("".into())).await,
        "child" => ctx.child("child", Act("sleep".into())).await,
        "hang" => {
            ctx.state().push("started");
            std::future::pending().await
        }
        _ => Ok(()),
    }
}

async fn watched_kit() -> (TestKit, Log) {
    let log = Log::default();
    let mut kit = TestKit::with(Engine::builder().middleware(Watch(log.clone()))).await.unwrap();
    kit.add(kit.engine().worker(log.clone()).handle(act)).unwrap();
    (kit, log)
}

#[test]
fn it_sees_every_ending() {
    on_each_store(async |store| {
        let log = Log::default();
        let connect = fenceflow::connect(&store.url).namespace(store.engine.namespace());
        let engine =
            connect.middleware(Watch(log.clone())).engine(Engine::builder()).await.unwrap();
        let worker = start(engine.worker(log.clone()).handle(act).grace(Span::ZERO));
        let add = |how: &str| engine.enqueue(Act(how.into())).max_attempts(1).max_reclaims(0);
        for (how, ending) in [
            ("", "completed"),
            ("fail", "failed"),
            ("panic", "panicked"),
            ("snooze", "snoozed"),
            ("sleep", "suspended"),
            ("restart", "started_over"),
        ] {
            add(how).await.unwrap();
            log.until(ending, 1).await;
        }
        engine.enqueue(EnqueueArgs::new("Act").payload("{")).max_attempts(1).await.unwrap();
        log.until("undecodable", 1).await;
        let mut hung = Vec::new();
        for _ in 0..3 {
            hung.push(add("hang").await.unwrap().id);
        }
        log.until("started", 3).await;
        add("hang").timeout(Span::from_secs(2)).await.unwrap();
        let _ = engine.cancel_execution(ActArgs::new(hung[0])).await.unwrap();
        let _ = engine.revoke_lease(RevokeArgs::new(hung[1])).await.unwrap();
        for ending in ["cancelled", "lease_lost", "timed_out"] {
            log.until(ending, 1).await;
        }
        worker.stop().await;
        assert_eq!(log.count("handed_back"), 1);
    });
}

#[tokio::test]
async fn it_changes_every_sort_of_new_job_once() {
    let (kit, log) = watched_kit().await;
    let (engine, job) = (kit.engine(), || Act("".into()));
    engine.enqueue(Act("child".into())).await.unwrap();
    engine.enqueue_all([job()]).await.remove(0).unwrap();
    engine.flow().member("a", job()).await.unwrap();
    engine.saga().step("a", job()).undo(job()).await.unwrap();
    engine.schedule("daily", job()).every(DAY).await.unwrap();
    kit.advance(DAY).await.unwrap();
    assert_eq!((log.count("enqueue Act"), log.count("stored")), (7, 7));
    let jobs = all(engine).await;
    assert_eq!(jobs.len(), 6);
    assert!(
        jobs.iter().all(|job| job.tags.get("seen") == Some("yes") && job.state == State::Completed)
    );
}

#[tokio::test]
async fn a_refusal_stops_its_own_job_and_a_whole_flow() {
    let (kit, log) = watched_kit().await;
    let (engine, job) = (kit.engine(), |lane| Act("".into()).with(Options::new().lane(lane)));
    let mut answers = engine.enqueue_all([job("closed"), job("open"), job("panic")]).await;
    assert_refused(answers.remove(2), ErrorClass::State, "a middleware panicked: oh");
    assert_refused(answers.remove(0), ErrorClass::Validation, "closed");
    assert_refused(
        engine.flow().member("a", job("open")).member("b", job("closed")).await,
        ErrorClass::Validation,
        "closed",
    );
    assert_eq!(
        (all(engine).await[0].id, all(engine).await.len()),
        (answers.remove(0).unwrap().id, 1)
    );
    assert_eq!((log.count("stored"), log.count("refused")), (1, 4));
}

#[tokio::test]
async fn it_can_refuse_a_run_or_change_what_was_returned_but_no_fact() {
    let (kit, _) = watched_kit().await;
    for (how, what, state, error) in [
        ("panic", "skip", State::Failed, "skipped"),
        ("", "harden", State::Failed, "hardened"),
        ("sleep", "harden", State::Suspended, ""),
        ("", "panic", State::Completed, ""),
        ("", "lie", State::Scheduled, "only the worker can"),
    ] {
        let id = kit.engine().enqueue(Act(how.into())).tag("do", what).await.unwrap().id;
        kit.run().await.unwrap();
        assert_error(&view(kit.engine(), id).await, state, error);
    }
}

#[tokio::test]
async fn the_first_is_outermost_and_each_job_of_a_batch_passes_by_itself() {
    struct Mark(Log, &'static str);

    #[async_trait]
    impl Middleware for Mark {
        async fn run(&self, _: &Claim, next: Next<'_>) -> Ending {
            self.0.push(self.1);
            next.run().await
        }
    }
    let log = Log::default();
    let builder = Engine::builder()
        .middleware(Mark(log.clone(), "a"))
        .middleware(Watch(Log::default()))
        .middleware(Mark(log.clone(), "b"));
    let mut kit = TestKit::with(builder).await.unwrap();
    let count = async |ctx: BatchContext<Log>, jobs: Vec<Task>| {
        ctx.state().push(jobs.len());
        Ok(vec![Ok(()); jobs.len()])
    };
    kit.add(kit.engine().worker(log.clone()).handle_batch(3, MOMENT, count)).unwrap();
    for what in ["run", "skip", "run"] {
        kit.engine().enqueue(Task).tag("do", what).await.unwrap();
    }
    kit.run().await.unwrap();
    assert_eq!(log.entries(), ["a", "b", "a", "a", "b", "2"]);
}
