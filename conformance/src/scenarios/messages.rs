//! What a handler sends once, and how an execution is found, signalled or started, and read from outside.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        enqueue_and_signal_of_a_step_are_made_once_over_runs_and_lost_replies,
        handler_can_signal_itself_or_one_that_is_gone_and_enqueue_its_successor,
        execution_is_found_by_its_unique_key_while_it_holds_it_and_by_its_key_after,
        signals_that_race_to_start_make_one_execution_and_all_arrive,
        signal_that_cannot_be_sent_starts_nothing,
        signal_that_a_completing_holder_left_unread_starts_the_next,
        published_state_is_the_last_one_within_its_limit_until_a_replay_from_nothing,
    ]
}

async fn enqueue_and_signal_of_a_step_are_made_once_over_runs_and_lost_replies(w: &World) {
    let other = w.add(job().lane("other").key("{ada}1")).await;
    let mut run = w.start(job().key("{ada}2").tag("customer", "ada")).await;
    let (lossy, connection) = w.faulty().await;
    let mut results = Vec::new();
    for _ in 0..2 {
        connection.lose_a_reply();
        let mail = StepJobArgs::new(&run.handle, "mail", of_kind("mail", job().lane("mail")));
        drop(lossy.operations.enqueue_once(mail.clone()).await);
        let signal = StepSignalArgs::new(&run.handle, "tell", SignalArgs::new(other, "go"));
        results.push([
            w.enqueue_once(mail).await.result.unwrap(),
            w.signal_once(signal).await.result.unwrap(),
        ]);
        w.advance(secs(30));
        run = w.take().await;
    }
    w.cancel_execution(run.id).await.took();
    let mail = w.take_from("mail").await;
    assert_eq!(
        results,
        [
            [format!("\"{}\"", mail.id), "\"buffered\"".into()],
            [format!("\"{}\"", mail.id), "\"buffered\"".into()]
        ]
    );
    assert_eq!(
        (w.listed(()).await.len(), w.news(other).await, mail.tags.len()),
        (3, "signal:sent".into(), 1)
    );
    assert_eq!(
        Vec::from_iter(w.list_steps(run.id).await.items.iter().map(|step| step.child)),
        [Some(mail.id), Some(other)]
    );
}

async fn handler_can_signal_itself_or_one_that_is_gone_and_enqueue_its_successor(w: &World) {
    let run = w.start(job().unique("u")).await;
    for (name, to, delivery) in
        [("own", run.id, "\"buffered\""), ("gone", UNKNOWN, "\"not_eligible\"")]
    {
        let args = StepSignalArgs::new(&run.handle, name, SignalArgs::new(to, "go"));
        assert_eq!(w.signal_once(args).await.result.unwrap(), delivery);
    }
    assert_eq!(
        w.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await.status,
        StepStatus::Done
    );
    w.enqueue_once(StepJobArgs::new(&run.handle, "next", of_kind("job", job().unique("u")))).await;
    w.complete(&run).await;
    assert_ne!(w.take().await.id, run.id);
}

async fn execution_is_found_by_its_unique_key_while_it_holds_it_and_by_its_key_after(w: &World) {
    let run = w.start(job().key("k").unique("{k}u")).await;
    for key in ["k", "{k}u"] {
        assert_eq!(w.find_execution(FindArgs::new("job", key)).await.id, run.id);
    }
    w.refuses()
        .find_execution(FindArgs::new("other", "k"))
        .await
        .is("not_found", &["other", "\"k\""]);
    w.complete(&run).await;
    assert_eq!(w.find_execution(FindArgs::new("job", "k")).await.state, Completed);
    w.refuses().find_execution(FindArgs::new("job", "{k}u")).await.is("not_found", &[]);
}

fn item(options: Options, payload: &'static str) -> SignalOrStartArgs {
    SignalOrStartArgs::new(of_kind("cart", options), "item").payload(payload)
}

async fn read(w: &World, run: &Claim, step: &str) -> Option<Bytes> {
    w.wait_for_signal(SignalWaitArgs::new(&run.handle, step).signal("item")).await.result
}

async fn signals_that_race_to_start_make_one_execution_and_all_arrive(w: &World) {
    let other = w.second().await;
    let (a, b) = tokio::join!(
        w.signal_or_start(item(job().unique("u"), "a")),
        other.signal_or_start(item(job().unique("u"), "b"))
    );
    assert!(a.id == b.id && a.created != b.created);
    let run = w.take().await;
    assert_eq!(
        sorted([read(w, &run, "1").await.unwrap(), read(w, &run, "2").await.unwrap()]),
        ["a", "b"]
    );
    w.complete(&run).await;
    assert_eq!(w.listed(()).await, [run.id]);
}

async fn signal_that_cannot_be_sent_starts_nothing(w: &World) {
    w.refuses().signal_or_start(item(job(), "")).await.is("validation", &["key or unique"]);
    let nameless = SignalOrStartArgs::new(of_kind("cart", job().key("k")), "");
    w.refuses().signal_or_start(nameless).await.is("validation", &["signal name"]);
    w.assert_empty().await;
    w.signal_or_start(item(job().key("k"), "")).await.took();
    w.drain().await;
    assert_eq!(w.signal_or_start(item(job().key("k"), "")).await.outcome, Delivery::NotEligible);
}

async fn signal_that_a_completing_holder_left_unread_starts_the_next(w: &World) {
    let cart = || job().unique("u").retention(Span::ZERO);
    w.signal_or_start(item(cart(), "a")).await.took();
    let first = w.take().await;
    read(w, &first, "1").await;
    for late in ["b", "c"] {
        w.signal_or_start(item(cart(), late)).await.took();
    }
    w.dying().await.complete(&first).await;
    w.tick_after(secs(20)).await;
    let second = w.take().await;
    assert_eq!(read(w, &second, "1").await.unwrap(), "b");
    w.complete(&second).await;
    assert_eq!(w.drain().await.len(), 1, "one that reads nothing ends the chain");
}

async fn published_state_is_the_last_one_within_its_limit_until_a_replay_from_nothing(w: &World) {
    let run = w.start(job()).await;
    let state = |bytes: Vec<u8>| PublishArgs::new(&run.handle).payload(bytes);
    assert_eq!(w.get_execution(run.id).await.published, None);
    w.publish_state(state("1".into())).await;
    w.publish_state(state("2".into())).await;
    assert_eq!(w.publish_state(state("2".into())).await.outcome, Effected::AlreadySatisfied);
    w.refuses().publish_state(state(vec![0; 65_537])).await.is_too_large(
        "published state",
        65_537,
        65_536,
    );
    w.complete(&run).await;
    w.refuses().publish_state(state("3".into())).await.is_lost(LeaseLostReason::Released);
    assert_eq!(w.get_execution(run.id).await.published.unwrap(), "2");
    w.replay_execution(run.id).await.took();
    assert_eq!(w.get_execution(run.id).await.published, None);
}
