//! What a process counts: from zero, by kind and outcome, and within bounds.

use super::{recorded, scrape, total, value, work_one};
use crate::kit::*;
use ff_core::{Operations, Span, State, contracts::*};
use ff_engine::{Context, Engine, Job};

fn runs(text: &str, engine: &Engine, kind: &str, outcome: &str) -> f64 {
    let labels = format!(r#",lane="default",kind="{kind}",outcome="{outcome}""#);
    value(text, engine, "ff_runs_total", &labels)
}

fn dead(text: &str, engine: &Engine, kind: &str, state: &str) -> f64 {
    let labels = format!(r#",lane="default",kind="{kind}",state="{state}""#);
    value(text, engine, "ff_dead_letters_total", &labels)
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Mail;

impl Job for Mail {
    const KIND: &'static str = "mail";
    type Output = ();
}

#[tokio::test]
async fn worker_begins_the_counters_of_its_kinds_before_any_job() {
    let (engine, _) = recorded().await;
    let worker = engine.worker(()).handle(async |_: Context<()>, _: Mail| Ok(()));
    worker.drain(true).run_until(std::future::pending::<()>()).await.unwrap();
    let text = scrape(&engine).await;
    assert_eq!(runs(&text, &engine, "mail", "failed"), 0.0);
    assert_eq!(dead(&text, &engine, "mail", "failed"), 0.0);
}

#[tokio::test]
async fn scrape_begins_the_counters_of_waiting_jobs_and_of_workers_elsewhere() {
    let (engine, _) = recorded().await;
    add(&engine, "waiting", Options::new()).await;
    let worker = WorkerArgs::new("w", "1", Span::from_secs(60)).kinds(["served"]);
    let _ = engine.report_worker(worker).await.unwrap();
    let text = scrape(&engine).await;
    for kind in ["waiting", "served"] {
        assert_eq!(runs(&text, &engine, kind, "failed"), 0.0);
        assert_eq!(dead(&text, &engine, kind, "expired"), 0.0);
    }
}

#[tokio::test]
async fn first_run_of_a_kind_begins_all_its_counters() {
    let (engine, _) = recorded().await;
    let id = add(&engine, "new", Options::new()).await;
    work_one(&engine, "default").await;
    let _ = engine.delete_execution(ActArgs::new(id)).await.unwrap();
    let text = scrape(&engine).await;
    assert_eq!(total(&text, "ff_runs_total", ""), (1.0, 10));
    assert_eq!(total(&text, "ff_dead_letters_total", ""), (0.0, 2));
}

#[tokio::test]
async fn each_end_of_a_run_has_its_own_outcome_whether_or_not_the_job_is_due_again() {
    let (engine, clock) = recorded().await;
    let (now, later) = (Span::ZERO, Span::from_days(1));
    let ends = [
        ("completed", later),
        ("failed", later),
        ("retried", now),
        ("retried", later),
        ("snoozed", now),
        ("snoozed", later),
        ("suspended", later),
        ("started_over", now),
        ("handed_back", now),
        ("reclaimable", now),
        ("needs_repair", now),
        ("cancelled", now),
    ];
    for (outcome, delay) in ends {
        let mutating = (outcome == "needs_repair").then(|| Options::new().effect(Effect::Mutating));
        let id = add(&engine, outcome, mutating.unwrap_or_default()).await;
        let handle = take(&engine, "default").await.handle;
        let fail = FailArgs::new(&handle);
        match outcome {
            "completed" => engine.complete(CompleteArgs::new(&handle)).await.map(drop),
            "failed" => engine.fail(fail.permanent(true)).await.map(drop),
            "retried" => engine.fail(fail.retry_after(delay)).await.map(drop),
            "needs_repair" => engine.fail(fail.in_doubt(true)).await.map(drop),
            "snoozed" => engine.snooze(SnoozeArgs::new(&handle, delay)).await.map(drop),
            "suspended" => {
                engine.sleep(SleepArgs::new(&handle, "nap", delay)).await.unwrap();
                engine.suspend(SuspendArgs::new(&handle).steps(["nap"])).await.map(drop)
            }
            "started_over" => engine.start_over(StartOverArgs::new(&handle)).await.map(drop),
            "handed_back" => engine.hand_back(HandleArgs::new(&handle)).await.map(drop),
            "reclaimable" => {
                clock.advance(Span::from_secs(3600));
                engine.get_execution(ExecutionArgs::new(id)).await.map(drop)
            }
            _ => Ok(()),
        }
        .unwrap();
        let _ = engine.cancel_execution(ActArgs::new(id)).await.unwrap();
    }
    let text = scrape(&engine).await;
    for (outcome, _) in ends {
        let times = ends.iter().filter(|(other, _)| *other == outcome).count();
        assert_eq!(runs(&text, &engine, outcome, outcome), times as f64, "{outcome}");
    }
    assert_eq!(total(&text, "ff_runs_total", "").0, ends.len() as f64);
    assert_eq!(total(&text, "ff_dead_letters_total", "").0, 1.0);
    assert_eq!(dead(&text, &engine, "failed", "failed"), 1.0);
}

#[tokio::test]
async fn dead_letters_that_arise_with_no_run_are_counted() {
    let (engine, clock) = recorded().await;
    let doubtful = add(&engine, "k", Options::new().effect(Effect::Mutating)).await;
    let handle = take(&engine, "default").await.handle;
    engine.fail(FailArgs::new(handle).in_doubt(true)).await.unwrap();
    let _ = engine.repair_execution(RepairArgs::new(doubtful, Resolution::Failed)).await.unwrap();
    let late = add(&engine, "k", Options::new().expires(Span::from_secs(5))).await;
    clock.advance(Span::from_secs(6));
    assert_eq!(show(&engine, late).await.state, State::Expired);

    let text = scrape(&engine).await;
    assert_eq!(["failed", "expired"].map(|state| dead(&text, &engine, "k", state)), [1.0; 2]);
    assert_eq!(runs(&text, &engine, "k", "failed"), 0.0);
}

#[tokio::test]
async fn mixed_kinds_of_one_commit_are_counted_apart() {
    let (engine, _) = recorded().await;
    for kind in ["a", "b", "a", "b", "a"] {
        add(&engine, kind, Options::new()).await;
    }
    assert_eq!(engine.claim(ClaimArgs::new("w").max(5)).await.unwrap().claims.len(), 5);
    let text = scrape(&engine).await;
    assert_eq!(total(&text, "ff_wait_seconds_count", r#"kind="a""#), (3.0, 1));
    assert_eq!(total(&text, "ff_wait_seconds_count", r#"kind="b""#), (2.0, 1));
}

#[tokio::test]
async fn kinds_and_then_lanes_past_the_bound_are_counted_as_other() {
    let (engine, _) = recorded().await;
    let run = async |lane: &str, kind: &str| {
        add(&engine, kind, Options::new().lane(lane)).await;
        engine.complete(CompleteArgs::new(take(&engine, lane).await.handle)).await.unwrap();
    };
    for n in 0..503 {
        run("default", &format!("kind-{n}")).await;
    }
    for n in 0..104 {
        run(&format!("lane-{n}"), "k").await;
    }
    run("default", "kind-0").await;

    let text = scrape(&engine).await;
    assert_eq!(total(&text, "ff_runs_total", r#"outcome="completed""#), (608.0, 601));
    assert_eq!(runs(&text, &engine, "kind-0", "completed"), 2.0);
    assert_eq!(runs(&text, &engine, "__other__", "completed"), 3.0);
    assert_eq!(total(&text, "ff_runs_total", r#"lane="__other__",kind="__other__""#).0, 5.0);
}

#[tokio::test]
async fn kinds_that_are_only_announced_leave_room_for_those_that_run() {
    let (engine, _) = recorded().await;
    let names = || (0..30).map(|n| format!("name-{n}"));
    let worker = WorkerArgs::new("w", "1", Span::from_secs(60)).lanes(names()).kinds(names());
    let _ = engine.report_worker(worker).await.unwrap();
    assert_eq!(total(&scrape(&engine).await, "ff_runs_total", r#""failed""#), (0.0, 250));
    add(&engine, "real", Options::new()).await;
    work_one(&engine, "default").await;
    assert_eq!(runs(&scrape(&engine).await, &engine, "real", "completed"), 1.0);
}
