//! Values on their way through a codec.

use crate::support::*;
use fenceflow::{Bytes, Codec, EngineError, async_trait};

/// Inverts each byte, behind its tenant's initial and a random byte. It cannot read a tenant whose initial is logged.
#[derive(Clone, Default)]
pub(crate) struct Invert(Log);

#[async_trait]
impl Codec for Invert {
    fn name(&self) -> &str {
        "invert"
    }

    async fn encode(&self, value: Bytes, tags: &Tags) -> fenceflow::Result<Option<Bytes>> {
        let tenant = tags
            .get("tenant")
            .filter(|_| value != "\"refuse\"")
            .ok_or_else(|| EngineError::validation("no key"))?;
        Ok(Some(
            [tenant.as_bytes()[0], rand::random()]
                .into_iter()
                .chain(value.into_iter().map(|byte| !byte))
                .collect(),
        ))
    }

    async fn decode(&self, _: &str, encoded: Bytes) -> fenceflow::Result<Bytes> {
        match char::from(encoded[0]) {
            'p' => panic!("oh"),
            tenant if self.0.count(&tenant.to_string()) > 0 => {
                Err(EngineError::validation("the key is gone"))
            }
            _ => Ok(encoded.into_iter().skip(2).map(|byte| !byte).collect()),
        }
    }
}

impl Invert {
    pub(crate) async fn on(&self, store: &Store) -> Engine {
        fenceflow::connect(&store.url)
            .namespace(store.engine.namespace())
            .codec(self.clone())
            .await
            .unwrap()
    }
}

job!(Echo(String) => String);
job!(Story(String) => String);
job!(Listen => String);

async fn echo(_: Context<()>, Echo(text): Echo) -> Result<String, JobError> {
    Ok(text)
}

async fn story(ctx: Context<()>, Story(text): Story) -> Result<String, JobError> {
    if text != "secret 2" {
        return ctx.start_over(Story("secret 2".into())).await;
    }
    let step: String = ctx.run("step", async || Ok("secret 3".into())).await?;
    ctx.undo("undo", Echo("secret 4".into())).await?;
    ctx.enqueue("later", Echo("secret".into())).await?;
    let child = ctx.child("child", Echo("secret 5".into())).await?;
    ctx.publish("secret 6").await?;
    ctx.output("secret 7").await?;
    let signal: Option<String> = ctx.wait_for_signal("go", Bound::NONE).await?;
    Ok([text, step, child, signal.unwrap_or_default()].join(", "))
}

async fn drain(engine: &Engine) {
    let joined =
        async |ctx: Context<()>, Double(_)| Ok(ctx.parent::<String>("a").await?.len() as u32);
    let listen = async |ctx: Context<()>, Listen| {
        Ok(ctx.wait_for_signal("go", Bound::NONE).await?.unwrap_or_default())
    };
    engine
        .worker(())
        .handle(listen)
        .handle(echo)
        .handle(story)
        .handle(joined)
        .drain(true)
        .run()
        .await
        .unwrap();
}

fn of(tenant: &str) -> Options {
    Options::new().tag("tenant", tenant).max_attempts(1)
}

#[test]
fn no_value_is_stored_as_it_was_and_each_comes_back() {
    on_each_store(async |store| {
        let engine = Invert::default().on(store).await;
        let job = engine.enqueue(Story("secret 1".into()).with(of("a"))).await.unwrap();
        let flow =
            engine.flow().tag("tenant", "a").member("a", Echo("secret 9".into())).await.unwrap();
        engine
            .saga()
            .defaults(of("a"))
            .step("a", Echo("secret".into()))
            .undo(Echo("secret".into()))
            .await
            .unwrap();
        engine
            .schedule("daily", Echo("secret".into()))
            .tag("tenant", "a")
            .every(DAY)
            .await
            .unwrap();
        engine.flow().member("b", Double(1)).after(["a"]).add_to(flow.id).await.unwrap();
        drain(&engine).await;
        let _ = engine.send_signal(job.id, "go", "secret 8").await.unwrap();
        drain(&engine).await;
        assert_eq!(job.result().await.unwrap(), "secret 2, secret 3, secret 5, secret 8");
        assert_eq!(engine.published::<String>(job.id).await.unwrap().unwrap(), "secret 6");
        assert_eq!(
            engine.read_output(ReadOutputArgs::new(job.id)).await.unwrap().frames[0].payload,
            "secret 7"
        );
        assert_eq!(
            engine.list_schedules(PageArgs::new()).await.unwrap().items[0].job.payload,
            "\"secret\""
        );
        assert!(all(&engine).await.iter().all(|job| job.state == State::Completed));

        let mut file = Vec::new();
        store.engine.export(&mut file, |_, _| ()).await.unwrap();
        assert!(
            file.windows(6).any(|it| it == b"invert") && !file.windows(6).any(|it| it == b"secret")
        );
        assert_refused(
            store.engine.result::<String>(job.id).await,
            ErrorClass::Validation,
            "codec \"invert\"",
        );
    });
}

#[test]
fn old_values_read_and_one_that_cannot_be_read_fails_only_its_job() {
    on_each_store(async |store| {
        let codec = Invert::default();
        let (engine, job) = (codec.on(store).await, |tenant| Echo("text".into()).with(of(tenant)));
        let old = store.engine.enqueue(job("a")).await.unwrap().id;
        let mut ids = Vec::new();
        for tenant in ["erased", "panics", "a"] {
            ids.push(engine.enqueue(job(tenant)).await.unwrap().id);
        }
        let refused = store.engine.enqueue(Echo("refuse".into()).with(of("a"))).await.unwrap().id;
        codec.0.push("e");
        drain(&engine).await;
        assert_error(&view(&engine, ids[0]).await, State::Failed, "the key is gone");
        assert_error(&view(&engine, ids[1]).await, State::Failed, "it panicked: oh");
        assert_eq!(view(&engine, refused).await.reason, Some(EndReason::ResultRefused));
        for id in [old, ids[2]] {
            assert_eq!(engine.result::<String>(id).await.unwrap(), "text");
        }
    });
}

#[test]
fn a_worker_with_no_codec_leaves_an_encoded_job_and_signal_for_one_that_has_it() {
    on_each_store(async |store| {
        let engine = Invert::default().on(store).await;
        let job = engine.enqueue(Echo("text".into()).with(of("a"))).await.unwrap();
        let waits = store.engine.enqueue(Listen.with(of("a"))).await.unwrap().id;
        let _ = engine.send_signal(waits, "go", "yes").await.unwrap();
        drain(&store.engine).await;
        assert_error(&view(&engine, job.id).await, State::Failed, "which this engine lacks");
        assert_error(&view(&engine, waits).await, State::Failed, "which this engine lacks");
        for id in [job.id, waits] {
            let _ = engine.replay_execution(ReplayArgs::new(id)).await.unwrap();
        }
        drain(&engine).await;
        assert!(
            engine.result::<String>(waits).await.unwrap().ends_with("yes")
                && job.result().await.is_ok()
        );
    });
}

#[tokio::test]
async fn a_repeat_is_compared_as_it_was_given_and_a_refusal_writes_nothing() {
    let kit = TestKit::with(Engine::builder().codec(Invert::default())).await.unwrap();
    let add = |text: &str| kit.engine().enqueue(Echo(text.into()).with(of("a"))).key("k");
    assert_refused(
        kit.engine().enqueue(Echo("a".into())).await,
        ErrorClass::Validation,
        "cannot encode the value: no key",
    );
    assert_eq!(all(kit.engine()).await, []);
    for (text, differs) in [("one", false), ("one", false), ("one", false), ("two", true)] {
        assert_eq!(add(text).await.unwrap().payload_differs, differs);
    }
    assert_eq!(kit.engine().claim(ClaimArgs::new("w")).await.unwrap().claims[0].payload, "\"one\"");
}

/// Stores a run of `x` as its length, and never comes back from decoding `"hang"`.
struct Squeeze;

#[async_trait]
impl Codec for Squeeze {
    fn name(&self) -> &str {
        "squeeze"
    }

    async fn encode(&self, value: Bytes, _: &Tags) -> fenceflow::Result<Option<Bytes>> {
        Ok(Some(if value[0] == b'x' { format!("x{}", value.len()).into() } else { value }))
    }

    async fn decode(&self, _: &str, encoded: Bytes) -> fenceflow::Result<Bytes> {
        match str::from_utf8(&encoded).unwrap().strip_prefix('x') {
            Some(length) => Ok("x".repeat(length.parse().unwrap()).into()),
            None if encoded == "\"hang\"" => std::future::pending().await,
            None => Ok(encoded),
        }
    }
}

async fn squeezing(store: &Store) -> Engine {
    fenceflow::connect(&store.url).namespace(store.engine.namespace()).codec(Squeeze).await.unwrap()
}

#[test]
fn a_budget_of_bytes_counts_payloads_as_they_are_decoded() {
    on_each_store(async |store| {
        let (engine, log) = (squeezing(store).await, Log::default());
        engine.enqueue_all(vec![EnqueueArgs::new("k").payload("x".repeat(10_000)); 43]).await;
        let claims =
            engine.claim(ClaimArgs::new("w").max(50).max_bytes(25_000)).await.unwrap().claims;
        assert_eq!(Vec::from_iter(claims.iter().map(|it| it.payload.len())), [10_000; 3]);
        for claim in claims {
            engine.complete(CompleteArgs::new(&claim.handle)).await.unwrap();
        }
        let hold = async |ctx: Context<Log>, _| {
            ctx.state().push("in");
            tokio::time::sleep(MOMENT.into()).await;
            ctx.state().push("out");
            Ok(Bytes::new())
        };
        let worker = engine.worker(log.clone()).handle_any(hold).concurrency(50).max_bytes(40_000);
        worker.drain(true).run().await.unwrap();
        let running = log.entries().into_iter().scan(0, |now, entry| {
            *now += if entry == "in" { 1 } else { -1 };
            Some(*now)
        });
        // Each of the four claims in flight may pass its share by one payload.
        assert!(running.max() <= Some(8) && log.count("out") == 40, "{:?}", log.entries());
    });
}

#[test]
fn a_result_is_read_without_its_payload() {
    on_each_store(async |store| {
        let (engine, hangs) = (squeezing(store).await, || Echo("hang".into()));
        let failed = engine.enqueue(hangs()).await.unwrap();
        let _ = store.engine.cancel_execution(ActArgs::new(failed.id)).await.unwrap();
        assert_refused(failed.result().await, ErrorClass::State, "ended cancelled");
        assert_eq!(engine.published::<String>(failed.id).await, Ok(None));

        let flow =
            engine.flow().member("a", hangs()).member("b", Listen).after(["a"]).await.unwrap();
        let run = store.engine.claim(ClaimArgs::new("w")).await.unwrap().claims.remove(0);
        engine.complete(CompleteArgs::new(&run.handle).result("\"done\"")).await.unwrap();
        let join = async |ctx: Context<()>, Listen| {
            Ok(ctx.parent::<String>("a").await? + &ctx.parent_results::<String>().await?[0])
        };
        engine.worker(()).handle(join).drain(true).run().await.unwrap();
        assert_eq!(flow.result::<String>("a").await.unwrap(), "done");
        assert_eq!(flow.result::<String>("b").await.unwrap(), "donedone");
    });
}
