//! Workers on servers that vanish, fill up, pool connections or fail over.

use crate::support::*;
use ff_testbed::Proxy;
use std::net::SocketAddr;

/// Breaks a worker's way to its store while one job runs and others fall due, and then mends it.
fn outage(
    direct: &str,
    address: SocketAddr,
    via: impl Fn(SocketAddr) -> String,
    fault: fn(&Proxy),
) {
    on_store(direct, async |store| {
        let (proxy, log) = (Proxy::start(address).unwrap(), Log::default());
        let far = fenceflow::connect(via(proxy.address())).namespace(store.engine.namespace());
        let (near, far) = (&store.engine, far.await.unwrap());
        let worker = start(far.worker(log.clone()).handle(held).handle(double));
        let running = near.enqueue(Task).lease(Span::from_secs(2)).await.unwrap();
        log.until("started", 1).await;

        fault(&proxy);
        let later = Options::new().delay(Span::from_millis(200));
        let due = near.enqueue_all((0..20).map(|n| Double(n).with(later.clone()))).await;
        // The worker cannot vouch for the lease, and nobody can tell it so.
        log.until("dropped", 1).await;
        assert_refused(far.diagnose(NoArgs::new()).await, ErrorClass::Unavailable, "");

        log.push("go");
        proxy.restore();
        for (job, number) in due.into_iter().zip(0..) {
            assert_eq!(job.unwrap().result().await, Ok(2 * number));
        }
        assert_eq!(running.result().await, Ok(()));
        assert!(view(near, running.id).await.reclaims > 0);
        proxy.cut();
        proxy.restore();
        worker.stop().await;
    });
}

/// Has calls queue behind one that the store does not answer.
fn silence(direct: &str, address: SocketAddr, via: impl Fn(SocketAddr) -> String) {
    on_store(direct, async |store| {
        let proxy = Proxy::start(address).unwrap();
        let far = fenceflow::connect(via(proxy.address())).namespace(store.engine.namespace());
        let far = far.await.unwrap();
        far.enqueue(Double(0)).await.unwrap();
        proxy.black_hole();
        let behind = async {
            tokio::time::sleep(Span::from_millis(500).into()).await;
            let refusal = far.enqueue(Task).await.unwrap_err();
            let text = refusal.to_string();
            assert!(text.contains("not sent") && !text.contains("committed"), "{text}");
            assert!(!refusal.may_have_committed());
            proxy.restore();
        };
        _ = tokio::join!(far.enqueue(Double(1)).into_future(), behind);
        far.enqueue(Double(2)).await.unwrap();
        assert!(all(&store.engine).await.iter().all(|job| job.kind == Double::KIND));
    });
}

#[tokio::test]
async fn a_call_whose_caller_leaves_before_it_is_sent_is_dropped() {
    let kit = TestKit::new().await.unwrap();
    assert!(
        futures_util::FutureExt::now_or_never(kit.engine().enqueue(Task).into_future()).is_none()
    );
    let kept = kit.engine().enqueue(Double(1)).await.unwrap().id;
    assert_eq!(Vec::from_iter(all(kit.engine()).await.iter().map(|job| job.id)), [kept]);
}

fn outages(direct: &str, address: SocketAddr, via: impl Fn(SocketAddr) -> String + Sync) {
    std::thread::scope(|scope| {
        scope.spawn(|| outage(direct, address, &via, Proxy::cut));
        scope.spawn(|| outage(direct, address, &via, Proxy::black_hole));
        scope.spawn(|| silence(direct, address, &via));
    });
}

#[cfg(feature = "postgres")]
mod postgres {
    use super::*;
    use ff_testbed::{PgBouncer, Postgres};

    #[test]
    fn the_backlog_drains_after_a_cut_and_after_a_black_hole() {
        let server = Postgres::start().unwrap();
        outages(&server.url(), server.address(), |proxy| server.url_via(proxy));
    }

    #[test]
    fn a_worker_behind_pgbouncer_finds_the_jobs_of_another_engine() {
        let server = Postgres::start().unwrap();
        let pooler = PgBouncer::start(&server).unwrap();
        on_store(&pooler.url(), async |store| {
            let worker = start(store.connect().await.worker(()).handle(double));
            for _ in 0..2 {
                let jobs = store.engine.enqueue_all((0..30).map(Double)).await;
                for (job, number) in jobs.into_iter().zip(0..) {
                    assert_eq!(job.unwrap().result().await, Ok(2 * number));
                }
            }
            worker.stop().await;
        });
    }

    #[test]
    fn a_worker_waits_at_a_standby_and_goes_on_when_it_is_promoted() {
        let mut primary = Postgres::start().unwrap();
        let standby = primary.standby().unwrap();
        let proxy = Proxy::start(primary.address()).unwrap();
        block_on(async {
            let engine = fenceflow::connect(primary.url_via(proxy.address())).await.unwrap();
            let worker = start(engine.worker(()).handle(double));
            assert_eq!(engine.enqueue(Double(1)).await.unwrap().result().await, Ok(2));
            let waiting = engine.enqueue(Double(2)).delay(DAY).await.unwrap();

            standby.catch_up_with(&primary).unwrap();
            primary.kill().unwrap();
            proxy.retarget(standby.address()).unwrap();
            proxy.cut();
            proxy.restore();
            let hurry = || engine.run_now(ActArgs::new(waiting.id));
            while !hurry().await.unwrap_err().to_string().contains("read-only") {
                tokio::time::sleep(MOMENT.into()).await;
            }
            // Longer than the worker's longest pause, so that it meets the standby too.
            tokio::time::sleep(std::time::Duration::from_millis(1500)).await;

            standby.promote().unwrap();
            while let Err(error) = hurry().await {
                assert!(error.is_retryable(), "{error}");
                tokio::time::sleep(MOMENT.into()).await;
            }
            assert_eq!(waiting.result().await, Ok(4));
            worker.stop().await;
        });
    }
}

#[cfg(feature = "valkey")]
mod valkey {
    use super::*;
    use ff_testbed::Valkey;

    #[test]
    fn the_backlog_drains_after_a_cut_and_after_a_black_hole() {
        let server = Valkey::start().unwrap();
        outages(&server.url(), server.address(), |proxy| server.url_via(proxy));
    }

    #[test]
    fn a_full_server_refuses_new_jobs_and_a_new_worker_still_drains_it() {
        job!(Big(String) => usize);
        async fn measure(ctx: Context<()>, Big(text): Big) -> Result<usize, JobError> {
            ctx.step("measure", async || Ok::<_, JobError>(text.len())).await
        }
        let server = Valkey::builder().args(["--maxmemory", "8mb"]).start().unwrap();
        on_store(&server.url(), async |store| {
            let mut jobs = Vec::new();
            let refusal = loop {
                match store.engine.enqueue(Big("x".repeat(100_000))).await {
                    Ok(job) => jobs.push(job),
                    refusal => break refusal,
                }
            };
            assert_refused(refusal, ErrorClass::Unavailable, "maxmemory");
            server.command(&["CONFIG", "SET", "maxmemory", "4mb"]).unwrap();
            assert!(!jobs.is_empty());
            assert_eq!(all(&store.engine).await.len(), jobs.len());
            store.connect().await.worker(()).handle(measure).drain(true).run().await.unwrap();
            for job in jobs {
                assert_eq!(job.result().await, Ok(100_000));
            }
        });
    }
}
