//! Flows and sagas of typed jobs.

use crate::support::*;

job!(Sum => u32);
job!(Say(String) => String);

async fn sum<S>(ctx: Context<S>, _: Sum) -> Result<u32, JobError> {
    Ok(ctx.parent_results::<u32>().await?.iter().sum())
}

fn says(word: &str) -> Say {
    Say(word.into())
}

/// Logs its word and the names of what it follows.
async fn say(ctx: Context<Log>, Say(word): Say) -> Result<String, JobError> {
    let parents: Vec<_> = ctx.parents().await?.into_iter().map(|parent| parent.name).collect();
    ctx.state().push(format!("{word} after [{}]", parents.join(" ")));
    if word == "fail" { Err(JobError::permanent("as told")) } else { Ok(word) }
}

#[test]
fn a_member_reads_its_parents_results() {
    job!(Pick => u32);
    on_each_store(async |store| {
        let engine = &store.engine;
        let flow = engine.flow().member("a", Double(1)).member("b", Double(10));
        let flow = flow.member("sum", Sum).after(["a", "b"]).await.unwrap();
        let added = engine.flow().member("pick", Pick).after(["b", "sum"]).add_to(flow.id);
        let pick = added.await.unwrap().members["pick"];
        let worker = engine.worker(()).handle(double).handle(sum);
        let worker = worker.handle(async |ctx: Context<()>, Pick| ctx.parent("sum").await);
        worker.drain(true).run().await.unwrap();
        let flow = engine.get_flow(GetFlowArgs::new(flow.id)).await.unwrap();
        assert_eq!((flow.state, flow.ended), (FlowState::Completed, 4));
        assert_eq!(engine.result(pick).await, Ok(22));
    });
}

#[tokio::test]
async fn an_any_join_can_cancel_the_parents_that_are_left() {
    let (kit, _) = kit(|worker| worker.handle(double).handle(sum)).await;
    let flow = kit.engine().flow().tag("team", "a").defaults(Options::new().priority(4));
    let flow = flow.member("slow", Double(1).with(Options::new().delay(DAY)));
    let flow = flow.member("quick", Double(2)).member("sum", Sum).after(["slow", "quick"]);
    let flow = flow.join(Join::Any).cancel_remaining().await.unwrap();
    kit.run().await.unwrap();
    let slow = view(kit.engine(), flow.members["slow"]).await;
    assert_eq!((slow.state, slow.priority), (State::Cancelled, 4));
    assert_eq!(slow.tags.get("team"), Some("a"));
    assert_eq!(kit.engine().result(flow.members["sum"]).await, Ok(4));
}

#[test]
fn a_failed_step_has_the_steps_before_it_undone_last_first() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let saga = engine.saga().step("a", says("a")).undo(says("un-a"));
        let saga = saga.step("b", says("b")).undo(says("un-b"));
        let saga = saga.step("c", says("fail")).undo(says("un-c")).await.unwrap();
        engine.worker(log.clone()).handle(say).drain(true).run().await.unwrap();
        let saga = engine.get_saga(GetSagaArgs::new(saga.id)).await.unwrap();
        assert_eq!(saga.state, SagaState::Compensated);
        assert_eq!(
            log.entries(),
            ["a after []", "b after [a]", "fail after [a b]", "un-b after [b]", "un-a after [a]"]
        );
    });
}

#[test]
fn another_process_can_await_the_end_of_a_flow_and_of_a_saga() {
    on_each_store(async |store| {
        let (engine, other, log) = (&store.engine, store.connect().await, Log::default());
        let flow = engine.flow().member("quick", says("fail")).member("slow", Task).await.unwrap();
        let saga = engine.saga().step("a", says("a")).step("slow", Task).await.unwrap();
        let mut flow_end = std::pin::pin!(other.flow_ended(flow.id));
        let mut saga_end = std::pin::pin!(other.saga_ended(saga.id));
        let worker = start(engine.worker(log.clone()).handle(say).handle(held));
        let halfway = async {
            log.until("started", 2).await;
            assert_refused(flow.result::<String>("quick").await, ErrorClass::State, "as told");
        };
        tokio::select! {
            biased;
            early = &mut flow_end => panic!("{early:?}"),
            early = &mut saga_end => panic!("{early:?}"),
            () = halfway => log.push("go"),
        }
        let ended = flow_end.await.unwrap();
        assert_eq!((ended.state, ended.ended), (FlowState::Failed, 2));
        assert_eq!(saga_end.await.unwrap().state, SagaState::Completed);
        assert_eq!(saga.result("a").await, Ok("a".to_owned()));
        assert_refused(flow.result::<()>("typo").await, ErrorClass::NotFound, "typo");
        worker.stop().await;
    });
}

#[tokio::test]
async fn a_cancelled_flow_ends_only_with_its_last_member() {
    let (kit, _) = kit(|worker| worker.handle(double)).await;
    let late = Double(1).with(Options::new().delay(DAY));
    let flow = kit.engine().flow().member("late", late).await.unwrap();
    let cancel = CancelFlowArgs::new(flow.id).policy(CancelPolicy::FlowOnly);
    let _ = kit.engine().cancel_flow(cancel).await.unwrap();
    let (ended, advanced) = tokio::join!(flow.ended(), kit.advance(DAY));
    let ended = advanced.and(ended).unwrap();
    assert_eq!((ended.state, ended.ended), (FlowState::Cancelled, 1));
}

#[tokio::test]
async fn a_saga_whose_undo_fails_is_not_awaited_for_ever() {
    let (kit, _) = kit(|worker| worker.handle(say)).await;
    let saga = kit.engine().saga().step("a", says("a")).undo(says("fail")).step("b", says("fail"));
    let saga = saga.await.unwrap();
    kit.run().await.unwrap();
    assert_eq!(saga.ended().await.unwrap().state, SagaState::CompensationFailed);
}

#[tokio::test]
async fn a_builder_used_out_of_order_is_refused_and_writes_nothing() {
    let kit = TestKit::new().await.unwrap();
    let (engine, class) = (kit.engine(), ErrorClass::Validation);
    assert_refused(engine.flow().after(["a"]).member("a", Task).await, class, "add one first");
    assert_refused(engine.flow().member("a", Task).after(["typo"]).await, class, "typo");
    assert_refused(engine.saga().undo(Task).step("a", Task).await, class, "add one first");
    assert_refused(engine.schedule("never", Task).await, class, "cron");
    assert_eq!(all(engine).await, []);
}
