//! Values that JSON cannot carry, or that do not decode.

use crate::support::*;
use std::collections::BTreeMap;

#[tokio::test]
async fn finite_floats_come_back_exactly_and_others_are_refused() {
    job!(Echo(Vec<Option<f64>>) => Vec<Option<f64>>);
    async fn echo(ctx: Context<Log>, Echo(floats): Echo) -> Result<Vec<Option<f64>>, JobError> {
        ctx.step("echo", || async { Ok::<_, JobError>(floats) }).await
    }
    let (kit, _) = kit(|worker| worker.handle(echo)).await;
    let floats =
        (1..1000).map(|n| f64::from(n) / 35.0).chain([f64::MAX, f64::MIN_POSITIVE, 5e-324]);
    let floats = Vec::from_iter(floats.map(Some).chain([None]));
    let job = kit.engine().enqueue(Echo(floats.clone())).await.unwrap();
    kit.run().await.unwrap();
    assert_eq!(job.result().await, Ok(floats));

    for float in [f64::NAN, f64::INFINITY] {
        let refused = kit.engine().enqueue(Echo(vec![Some(float)])).await;
        assert_refused(refused, ErrorClass::Validation, "NaN or infinite");
        let nested = BTreeMap::from([("a", (1u128, Ok::<_, ()>(float as f32)))]);
        assert_refused(
            kit.engine().send_signal(job.id, "go", nested).await,
            ErrorClass::Validation,
            "NaN",
        );
    }
}

#[tokio::test]
async fn a_result_that_cannot_be_stored_ends_its_job_and_its_effect_is_not_repeated() {
    job!(Measure(String) => f64);
    async fn measure(ctx: Context<Log>, Measure(how): Measure) -> Result<f64, JobError> {
        let log = ctx.state();
        match how.as_str() {
            "result" => return log.step(how).await.map(|()| f64::NAN),
            "step" => {
                drop(ctx.step("s", || async { log.step(&how).await.map(|()| f64::NAN) }).await)
            }
            _ => drop(
                ctx.step("s", || async { log.step(&how).await.map(|()| "x".repeat(2 << 20)) })
                    .await,
            ),
        }
        Ok(0.0)
    }
    for how in ["result", "step", "large step"] {
        let (kit, log) = kit(|worker| worker.handle(measure)).await;
        let id = kit.engine().enqueue(Measure(how.into())).await.unwrap().id;
        kit.advance(DAY).await.unwrap();
        let view = view(kit.engine(), id).await;
        assert_eq!(
            (view.state, view.reason),
            (State::Failed, Some(EndReason::ResultRefused)),
            "{how}"
        );
        assert_eq!(log.entries(), [how]);
    }
}

#[tokio::test]
async fn a_signal_that_does_not_decode_is_set_aside_for_newer_code() {
    async fn approve(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let said = match ctx.state().count("deployed") {
            0 => ctx.wait_for_signal::<u32>("go", Bound::NONE).await?.map(|it| it.to_string()),
            _ => ctx.wait_for_signal("go", Bound::NONE).await?,
        };
        ctx.state().step(said.unwrap_or_default()).await
    }
    let (kit, log) = kit(|worker| worker.handle(approve)).await;
    let engine = kit.engine();
    let ids = [engine.enqueue(Task).await.unwrap().id, engine.enqueue(Task).await.unwrap().id];
    for id in ids {
        assert_eq!(engine.send_signal(id, "go", "yes").await.unwrap().outcome, Delivery::Buffered);
    }
    kit.advance(DAY).await.unwrap();
    let waiting = view(engine, ids[0]).await;
    assert_eq!(
        (waiting.state, waiting.failures, waiting.set_aside.len()),
        (State::Suspended, 0, 1)
    );

    assert_eq!(engine.send_signal(ids[0], "go", 7).await.unwrap().outcome, Delivery::Delivered);
    kit.run().await.unwrap();
    log.push("deployed");
    assert_eq!(engine.run_now(ActArgs::new(ids[1])).await.unwrap().outcome, Effected::Applied);
    kit.run().await.unwrap();
    assert_eq!(log.entries(), ["7", "deployed", "yes"]);
}

#[tokio::test]
async fn the_error_for_a_payload_that_does_not_decode_quotes_none_of_it() {
    #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(crate) enum Method {
        Card { cents: u8 },
        Address(std::net::Ipv4Addr),
        Wallet(ExecutionId),
    }
    job!(Pay(Method) => ());
    let (kit, _) = kit(|worker| worker.handle(async |_, _: Pay| Ok(()))).await;
    for (payload, cause) in [
        (
            r#"{"Card":{"cents":"4242, expected 4242"}}"#,
            "invalid type: string, expected u8 at line 1",
        ),
        (r#"{"Card":{"cents":4242}}"#, "invalid value: integer, expected u8"),
        (r#"{"Card":{"4242":1}}"#, "unknown field, expected `cents`"),
        (r#"{"Card":{}}"#, "missing field `cents`"),
        (r#""4242""#, "unknown variant, expected one of"),
        (r#"{"Wallet":"4242"}"#, "a value is refused"),
        (r#"{"Address":4242"#, "invalid type: integer"),
    ] {
        let id = kit.engine().enqueue(EnqueueArgs::new("Pay").payload(payload)).await.unwrap().id;
        kit.run().await.unwrap();
        let error = view(kit.engine(), id).await.summary.error.unwrap();
        assert!(error.contains(cause) && !error.contains("4242"), "{error}");
    }
}
