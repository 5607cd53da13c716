//! Enqueueing from SQL.

mod client;
mod postgres;
mod refusals;

use crate::{codecs::Invert, support::*};
use client::{Client, on, on_both};
use fenceflow::{
    Ending, EngineError, Middleware, NewJob, Next, Timestamp, async_trait, testing::ManualClock,
};
use std::{sync::Arc, time::SystemTime};

async fn tick(engine: &Engine) {
    engine.tick(NoArgs::new()).await.unwrap();
}

async fn drain(engine: &Engine) {
    engine.worker(()).handle(double).drain(true).run().await.unwrap();
}

/// An engine whose time runs ahead only when it is told to.
async fn with_clock(store: &Store) -> (Engine, Arc<ManualClock>) {
    let clock = Arc::new(ManualClock::new(Timestamp::from(SystemTime::now())));
    let connect = fenceflow::connect(&store.url).namespace(store.engine.namespace());
    (connect.engine(Engine::builder().clock(clock.clone())).await.unwrap(), clock)
}

#[test]
fn a_commit_makes_a_job_with_its_options_and_a_rollback_leaves_nothing() {
    on_both(async |Store { engine, .. }, db| {
        let options = r#"{"lane": "it's", "priority": 3, "delay": "1h", "tags": {"a": "é\"\\"}}"#;
        db.run("BEGIN").await;
        let undone = db.enqueue("Double", "1", options).await;
        db.run("ROLLBACK").await;
        assert_eq!(db.records("IQ").await, 0);
        let missing = engine.get_execution(ExecutionArgs::new(undone)).await;
        assert_refused(missing, ErrorClass::NotFound, &undone.to_string());

        db.run("BEGIN").await;
        let id = db.enqueue("Double", "2", options).await;
        db.run("COMMIT").await;
        let job = view(engine, id).await;
        assert_eq!((job.id, job.state, job.priority), (id, State::Scheduled, 3));
        assert_eq!((job.lane.as_str(), job.tags.get("a")), ("it's", Some("é\"\\")));
        assert_eq!(job.due_at, job.created_at + Span::from_secs(3600));
        assert_eq!((db.records("IQ").await, all(engine).await.len()), (0, 1));
    });
}

#[test]
fn bytes_stay_as_they_are_and_a_payload_may_be_left_out() {
    on_both(async |Store { engine, .. }, db| {
        let bytes = db.either(
            "INSERT INTO ff_enqueue (kind, payload, namespace) VALUES ('a\"', x'000aff0a', $NS) RETURNING id",
            "SELECT fenceflow.enqueue_bytes('a\"', decode('000aff0a', 'hex'), NULL, $NS)",
        );
        let none = db.either(
            "INSERT INTO ff_enqueue (kind, namespace) VALUES ('a\"', $NS) RETURNING id",
            "SELECT fenceflow.enqueue('a\"', namespace => $NS)",
        );
        for (sql, payload) in [(bytes, &b"\0\n\xff\n"[..]), (none, b"")] {
            let job = view(engine, db.run(sql).await[0].parse().unwrap()).await;
            assert_eq!(
                (job.kind.as_str(), job.state, &job.payload[..]),
                ("a\"", State::Ready, payload)
            );
        }
    });
}

#[test]
fn an_idle_worker_runs_what_comes_and_one_that_drains_leaves_no_entry() {
    on_both(async |store, db| {
        let (engine, log) = (&store.engine, Log::default());
        let logged = async |ctx: Context<Log>, Task| ctx.state().step("ran").await;
        let worker = start(engine.worker(log.clone()).handle(logged));
        for runs in 1..=3 {
            db.enqueue("Task", "null", "{}").await;
            log.until("ran", runs).await;
        }
        worker.stop().await;
        db.run("BEGIN").await;
        for _ in 0..300 {
            db.enqueue("Double", "1", r#"{"lane": "other"}"#).await;
        }
        let last = db.enqueue("Double", "4", "{}").await;
        db.run("COMMIT").await;
        drain(engine).await;
        assert_eq!((db.waiting().await, view(engine, last).await.state), (0, State::Completed));
    });
}

#[test]
fn a_triggers_many_jobs_are_admitted_once_in_order_and_in_bounded_steps() {
    const ROWS: usize = 3000;
    on_both(async |store, db| {
        db.run("CREATE TEMP TABLE orders (id integer)").await;
        db.run(db.either(
            "CREATE TEMP TRIGGER placed AFTER INSERT ON orders BEGIN
                INSERT INTO ff_enqueue (kind, payload, namespace) VALUES ('Double', NEW.id, $NS);
             END",
            "CREATE FUNCTION pg_temp.placed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                PERFORM fenceflow.enqueue('Double', to_jsonb(NEW.id), namespace => $NS);
                RETURN NULL;
             END $$;
             CREATE TRIGGER placed AFTER INSERT ON orders FOR EACH ROW EXECUTE FUNCTION pg_temp.placed()",
        ))
        .await;
        db.run(&format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ROWS})
             INSERT INTO orders SELECT i FROM n"
        ))
        .await;
        let (engine, rival) = (&store.engine, store.connect().await);
        tokio::join!(tick(engine), tick(&rival));
        assert_eq!((db.records("IQ").await, db.commits().await), (0, vec![250; ROWS / 250]));
        let mut payloads = Vec::new();
        while payloads.len() < ROWS {
            let claims = engine.claim(ClaimArgs::new("w").max(1000)).await.unwrap().claims;
            payloads.extend(claims.into_iter().map(|claim| claim.payload));
        }
        assert!(payloads.iter().eq(&Vec::from_iter((1..=ROWS).map(|row| row.to_string()))));
    });
}

#[test]
fn a_step_is_bounded_by_bytes_too() {
    on_both(async |Store { engine, .. }, db| {
        let payload = format!("\"{}\"", "x".repeat(1_000_000));
        for _ in 0..6 {
            db.enqueue("Large", &payload, "{}").await;
        }
        tick(engine).await;
        assert_eq!(db.commits().await, [4, 2]);
    });
}

#[test]
fn an_id_stands_for_the_execution_that_its_key_led_to() {
    on_both(async |store, db| {
        let engine = &store.engine;
        for (option, result) in [("key", 2), ("unique", 2), ("debounce", 6)] {
            let (options, mut ids) = (format!(r#"{{"{option}": "k"}}"#), Vec::new());
            db.run("BEGIN").await;
            for payload in ["1", "2", "3"] {
                ids.push(db.enqueue("Double", payload, &options).await);
            }
            db.run("COMMIT").await;
            let other = store.connect().await;
            let (awaited, ()) = tokio::join!(other.result(ids[2]), drain(engine));
            assert_eq!(awaited, Ok(result), "{option}");
            assert_eq!(
                (view(engine, ids[1]).await.id, engine.result(ids[1]).await),
                (ids[0], Ok(result))
            );
            assert_eq!(history(engine, ids[2]).await.last(), Some(&"completed"));
        }
        assert_eq!(all(engine).await.len(), 3);
    });
}

#[test]
fn such_an_id_lasts_as_long_as_that_execution_and_then_leaves_nothing() {
    on_both(async |store, db| {
        let (engine, clock) = with_clock(store).await;
        let holder = engine.enqueue(Task).unique("u").await.unwrap().id;
        let id = db.enqueue("Task", "null", r#"{"unique": "u"}"#).await;
        for _ in 0..3 {
            tick(&engine).await;
            clock.advance(DAY);
        }
        let cancelled = engine.cancel_execution(ActArgs::new(id)).await.unwrap();
        assert_eq!((cancelled.id, cancelled.state), (holder, State::Cancelled));
        let deleted = engine.delete_execution(ActArgs::new(id)).await.unwrap();
        assert_eq!((deleted.outcome, db.records("a").await), (Effected::Applied, 1));
        tick(&engine).await;
        assert_eq!(db.records("aT").await, 0);
    });
}

#[test]
fn a_cancel_or_a_signal_reaches_a_job_that_is_not_yet_admitted() {
    job!(Listen => u32);
    job!(Tell(ExecutionId) => ());
    on_both(async |Store { engine, .. }, db| {
        let cancelled = db.enqueue("Listen", "null", "{}").await;
        let outcome = engine.cancel_execution(ActArgs::new(cancelled)).await.unwrap();
        assert_eq!(outcome.outcome, Effected::Applied);
        let signalled = db.enqueue("Listen", "null", "{}").await;
        let sent = engine.send_signal(signalled, "go", 7).await.unwrap();
        assert_eq!(sent.outcome, Delivery::Buffered);
        db.enqueue("Listen", "null", r#"{"key": "k"}"#).await;
        let repeated = db.enqueue("Listen", "null", r#"{"key": "k"}"#).await;
        engine.enqueue(Tell(repeated)).await.unwrap();

        let listen = async |ctx: Context<()>, Listen| {
            Ok(ctx.wait_for_signal("go", Bound::NONE).await?.unwrap_or_default())
        };
        let tell =
            async |ctx: Context<()>, Tell(id)| ctx.send_signal("tell", id, "go", 8).await.map(drop);
        engine.worker(()).handle(listen).handle(tell).drain(true).run().await.unwrap();
        assert_eq!((engine.result(signalled).await, engine.result(repeated).await), (Ok(7), Ok(8)));
        assert_eq!(history(engine, cancelled).await, ["enqueued", "cancelled"]);
    });
}

#[test]
fn a_transaction_can_signal_the_job_that_its_sql_has_just_enqueued() {
    on_store(&sqlite_url(&tempfile::tempdir().unwrap()), async |Store { url, engine }| {
        let mut db = fenceflow::rusqlite::Connection::open(&url["sqlite:".len()..]).unwrap();
        let mut tx = db.transaction().unwrap();
        let sql = "INSERT INTO ff_enqueue (kind, namespace) VALUES ('Task', ?) RETURNING id";
        let id: String =
            tx.query_row(sql, [engine.namespace().as_str()], |row| row.get(0)).unwrap();
        let sent = engine.send_signal(id.parse().unwrap(), "go", ()).in_tx(&mut tx).await;
        assert_eq!(sent.unwrap().outcome, Delivery::Buffered);
        tx.commit().unwrap();
        tick(engine).await;
        assert_eq!(all(engine).await.len(), 1);
    });
}

#[test]
fn middleware_and_a_codec_see_the_run_and_not_the_enqueue() {
    struct Strict(Log);
    #[async_trait]
    impl Middleware for Strict {
        async fn enqueue(&self, _: &mut NewJob<'_>) -> fenceflow::Result<()> {
            Err(EngineError::validation("no new jobs"))
        }

        async fn run(&self, _: &Claim, next: Next<'_>) -> Ending {
            self.0.push("run");
            next.run().await
        }
    }
    on_both(async |store, db| {
        let log = Log::default();
        let connect = fenceflow::connect(&store.url).namespace(store.engine.namespace());
        let engine =
            connect.middleware(Strict(log.clone())).codec(Invert::default()).await.unwrap();
        let id = db.enqueue("Double", "21", r#"{"tags": {"tenant": "a"}}"#).await;
        assert_eq!(engine.send_signal(id, "go", 1).await.unwrap().outcome, Delivery::Buffered);
        drain(&engine).await;
        assert_eq!((engine.result(id).await, log.count("run")), (Ok(42), 1));
        let stored = view(&store.engine, id).await;
        assert!(stored.payload == "21" && stored.result.unwrap() != "42");
    });
}

#[test]
fn a_copy_and_an_export_carry_the_inbox_and_a_sealed_namespace_takes_no_more() {
    on_both(async |Store { engine, .. }, db| {
        db.enqueue("Double", "1", r#"{"key": "k"}"#).await;
        let repeat = db.enqueue("Double", "1", r#"{"key": "k"}"#).await;
        tick(engine).await;
        let waiting = db.enqueue("Double", "2", "{}").await;
        let (copy, restored) =
            (Store::open("sqlite::memory:").await, Store::open("sqlite::memory:").await);
        let mut file = Vec::new();
        engine.export(&mut file, |_, _| ()).await.unwrap();
        restored.engine.import(&file[..], |_, _| ()).await.unwrap();
        engine.copy_to(&copy.engine, |_, _| ()).await.unwrap();
        for Store { engine, .. } in [copy, restored] {
            drain(&engine).await;
            assert_eq!((engine.result(repeat).await, engine.result(waiting).await), (Ok(2), Ok(4)));
        }

        assert!(db.try_enqueue("Double", "3", "{}").await.unwrap_err().contains("is sealed"));
        assert_eq!(view(engine, repeat).await.state, State::Ready);
        let unread = engine.get_execution(ExecutionArgs::new(waiting)).await;
        assert_refused(unread, ErrorClass::MaintenanceRequired, "sealed");
        engine.unseal().await.unwrap();
        assert_eq!(view(engine, waiting).await.state, State::Ready);
    });
}

#[test]
fn the_doctor_names_an_inbox_that_nobody_drains_and_expiry_counts_from_the_call() {
    on_both(async |store, db| {
        let id = db.enqueue("Task", "null", r#"{"expires": "1m"}"#).await;
        let (engine, clock) = with_clock(store).await;
        let warning = async || {
            let findings = engine.diagnose(NoArgs::new()).await.unwrap().findings;
            findings.into_iter().find(|it| it.check == "inbox").map(|it| it.message)
        };
        assert_eq!(warning().await, None);
        clock.advance(Span::from_secs(120));
        assert!(warning().await.unwrap().contains("wait in the inbox: 1, the oldest for 2m"));
        tick(&engine).await;
        assert_eq!((warning().await, view(&engine, id).await.state), (None, State::Expired));
    });
}

#[test]
fn an_ordered_key_runs_a_transactions_jobs_in_order_through_a_retry() {
    on_both(async |Store { engine, .. }, db| {
        let ordered = LimitArgs::new(LimitTarget::each_key("default")).ordered(true);
        let _ = engine.set_limit(ordered).await.unwrap();
        db.run("BEGIN").await;
        for payload in ["1", "2", "3"] {
            db.enqueue("Double", payload, r#"{"limit_key": "a", "backoff": "20ms"}"#).await;
        }
        db.run("COMMIT").await;
        let flaky = async |ctx: Context<Log>, Double(number)| {
            ctx.state().push(number);
            if ctx.attempt() == 1 { Err(JobError::retryable("once more")) } else { Ok(number) }
        };
        let log = Log::default();
        engine.worker(log.clone()).handle(flaky).drain(true).run().await.unwrap();
        assert_eq!(log.entries(), ["1", "1", "2", "2", "3", "3"]);
    });
}
