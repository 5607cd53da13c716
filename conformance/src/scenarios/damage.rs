//! Damage from outside: finding it, working round it and accepting it.

use super::kit::*;
use crate::Damage as Harm;
use ff_core::backend::{LineRange, Place};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        verify_checks_every_execution_in_bounded_steps,
        edited_execution_needs_maintenance_and_stops_no_other,
        garbled_execution_stops_neither_claims_nor_listings_nor_the_tick,
        damaged_execution_does_not_fail_its_neighbours_in_a_batch,
        removed_execution_stops_no_other,
        missing_event_is_a_gap_wherever_it_was,
        damage_after_an_accepted_gap_is_found_again,
        history_cursor_from_before_a_change_of_coverage_is_refused,
        index_out_of_step_is_found_and_rebuilt,
        edited_holder_frees_its_permit_once_accepted,
        damaged_holder_frees_its_unique_key_once_accepted_and_ended,
        edited_member_stops_no_other_and_gets_its_turn_once_accepted,
        edited_step_holds_only_its_own_saga_until_accepted,
    ]
}

async fn found(w: &World) -> Vec<(ExecutionId, Problem)> {
    w.damage(VerifyArgs::new()).await.iter().map(|damage| (damage.id, damage.problem)).collect()
}

pub(super) async fn accept(w: &World) {
    assert_ne!(w.damage(VerifyArgs::new().accept(true).audit(by("ann", "restored"))).await, []);
    w.assert_sound().await;
}

async fn coverage(w: &World, id: ExecutionId) -> Coverage {
    w.read_history(id).await.coverage
}

/// Where an execution stands, found without knowing how the engine names its lines.
async fn place(w: &World, id: ExecutionId) -> Place {
    let every_start = Vec::from_iter((1..0xFF).map(|byte| Bytes::from(vec![byte])));
    for store in w.store.parts().await {
        for Place { line, .. } in store.heads(&every_start).await.unwrap() {
            let range = LineRange { line: line.clone(), after: None, limit: 100, reverse: false };
            let positions = store.positions(&[range]).await.unwrap().concat();
            if let Some(position) = positions.into_iter().find(|position| position.id() == id) {
                return Place { line, position };
            }
        }
    }
    panic!("{id} stands in no line")
}

async fn verify_checks_every_execution_in_bounded_steps(w: &World) {
    let all = w.add_many(MANY, job()).await;
    w.store.damage(Harm::EditRow(all[MANY - 1])).await;
    let (mut args, mut steps) = (VerifyArgs::new(), Vec::new());
    loop {
        let step = w.verify(args.clone()).await;
        steps.push(step.checked as usize);
        let Some(next) = step.next else { break };
        args = args.cursor(next);
    }
    assert!(steps.iter().sum::<usize>() == MANY && !steps.contains(&MANY), "{steps:?}");
    assert_eq!(found(w).await, [(all[MANY - 1], Problem::EditedRecord)]);
    accept(w).await;
}

async fn edited_execution_needs_maintenance_and_stops_no_other(w: &World) {
    let [a, edited, b] = w.add_each([job(), job(), job()]).await;
    w.store.damage(Harm::EditRow(edited)).await;
    assert_eq!(found(w).await, [(edited, Problem::EditedRecord)]);
    assert_eq!(
        [coverage(w, edited).await, coverage(w, a).await],
        [Coverage::Gap, Coverage::Complete]
    );
    let mention = [&*edited.to_string(), "verify"];
    w.refuses().get_execution(edited).await.is("maintenance_required", &mention);
    w.refuses().cancel_execution(edited).await.is("maintenance_required", &mention);
    assert_eq!([w.take().await.id, w.take().await.id], [a, b]);
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(found(w).await, [(edited, Problem::EditedRecord)], "looking mends nothing");

    accept(w).await;
    assert_eq!(w.story(edited).await, "enqueued gap_accepted");
    assert_eq!(w.news(edited).await, "operator:gap_accepted");
    assert_eq!(w.drain().await, [edited]);
    assert_eq!(coverage(w, edited).await, Coverage::Gap, "the gap is recorded for good");
}

async fn garbled_execution_stops_neither_claims_nor_listings_nor_the_tick(w: &World) {
    let [garbled, sound] = w.add_each([job().delay(secs(1)), job().delay(secs(1))]).await;
    w.store.damage(Harm::GarbleRow(garbled)).await;
    w.tick_after(secs(1)).await;
    assert_eq!(w.listed(Filter::new().state(Ready)).await, [sound]);
    assert!(w.listed(()).await.contains(&sound));
    assert_eq!(w.drain().await, [sound]);
    w.refuses().get_execution(garbled).await.is("maintenance_required", &[]);
    assert_eq!(found(w).await, [(garbled, Problem::EditedRecord)]);
    accept(w).await;
    assert_eq!(coverage(w, garbled).await, Coverage::Gap);
}

async fn damaged_execution_does_not_fail_its_neighbours_in_a_batch(w: &World) {
    w.add_many(3, job()).await;
    let runs = w.take_all().await;
    w.store.damage(Harm::EditRow(runs[1].id)).await;
    let batch = Batch::from_iter(runs.iter().map(|run| success(run, "")));
    let items = w.second().await.complete_batch(batch).await.items;
    let codes = items.iter().map(|item| item.as_ref().map_or_else(EngineError::code, |_| "ok"));
    assert_eq!(words(codes), "ok maintenance_required ok");
    accept(w).await;
}

async fn removed_execution_stops_no_other(w: &World) {
    let [removed, sound] = w.add_each([job().tag("a", "b"), job().tag("a", "b")]).await;
    w.store.damage(Harm::RemoveRow(removed)).await;
    assert_eq!(w.listed(Filter::new().tags([("a", "b")])).await, [sound]);
    assert_eq!(w.take().await.id, sound);
    assert!(!w.exists(removed).await);
    w.damage(VerifyArgs::new().accept(true)).await;
    assert_eq!(w.count(Ready).await, 0);
}

async fn missing_event_is_a_gap_wherever_it_was(w: &World) {
    for sequence in 1..=3 {
        let id = w.finish(job()).await;
        w.store.damage(Harm::RemoveEvent(id, sequence)).await;
        let first_page = w.read_history(HistoryArgs::new(id).limit(1)).await;
        assert_eq!(first_page.coverage, Coverage::Gap, "without event {sequence}");
        assert_eq!(found(w).await, [(id, Problem::MissingEvent)]);
        accept(w).await;
        let page = w.read_history(id).await;
        let left = Vec::from_iter(page.events.iter().map(|event| event.sequence));
        assert_eq!(left, Vec::from_iter((1..=4).filter(|&n| n != sequence)));
        assert_eq!((page.coverage, w.state(id).await), (Coverage::Gap, Completed));
    }
}

async fn damage_after_an_accepted_gap_is_found_again(w: &World) {
    let id = w.finish(job()).await;
    for sequence in [1, 2] {
        w.store.damage(Harm::RemoveEvent(id, sequence)).await;
        assert_eq!(found(w).await, [(id, Problem::MissingEvent)]);
        accept(w).await;
    }
}

async fn history_cursor_from_before_a_change_of_coverage_is_refused(w: &World) {
    let id = w.finish(job()).await;
    let cursor = w.read_history(HistoryArgs::new(id).limit(1)).await.next.unwrap();
    w.store.damage(Harm::RemoveEvent(id, 2)).await;
    let args = HistoryArgs::new(id).cursor(cursor);
    w.refuses().read_history(args.clone()).await.is("validation", &["coverage"]);
    accept(w).await;
    w.refuses().read_history(args).await.is("validation", &["coverage"]);
}

async fn index_out_of_step_is_found_and_rebuilt(w: &World) {
    let [a, lost, b] = w.add_each([job(), job(), job()]).await;
    w.store.damage(Harm::LosePlace(place(w, lost).await)).await;
    // A store that moves it to another line has it both missing and misplaced.
    let mut findings = found(w).await;
    findings.dedup();
    assert_eq!(findings, [(lost, Problem::IndexOutOfStep)]);
    assert_eq!(w.listed(Filter::new().state(Ready)).await, [a, b]);
    accept(w).await;
    assert_eq!(w.claimed().await, [a, lost, b]);
}

async fn edited_holder_frees_its_permit_once_accepted(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("k")).concurrency(1)).await;
    let holder = w.start(job().limit_key("k")).await.id;
    let waiting = w.add(job().limit_key("k").priority(5)).await;
    w.store.damage(Harm::EditRow(holder)).await;
    let w = &w.second().await;
    w.tick_after(minutes(1)).await;
    accept(w).await;
    assert_eq!(w.drain().await, [waiting, holder]);
}

async fn damaged_holder_frees_its_unique_key_once_accepted_and_ended(w: &World) {
    for harm in [Harm::EditRow, Harm::GarbleRow, Harm::RemoveRow] {
        let holder = w.add(job().unique("u")).await;
        w.store.damage(harm(holder)).await;
        let w = w.second().await;
        w.damage(VerifyArgs::new().accept(true)).await;
        if w.exists(holder).await {
            w.cancel_execution(holder).await.took();
        }
    }
    assert!(w.enqueue(job().unique("u")).await.created);
}

async fn edited_member_stops_no_other_and_gets_its_turn_once_accepted(w: &World) {
    let members = [member("a", &[]), member("edited", &["a"]), member("sound", &["a"])];
    let flow = w.submit_flow(flow(members)).await;
    w.store.damage(Harm::EditRow(flow.members["edited"])).await;
    let w = &w.second().await;
    w.succeed_in("a").await;
    w.succeed_in("sound").await;
    accept(w).await;
    w.succeed_in("edited").await;
    assert_eq!(w.get_flow(flow.id).await.state, FlowState::Completed);
}

async fn edited_step_holds_only_its_own_saga_until_accepted(w: &World) {
    let held = w.submit_saga(saga([step("a"), step("b")])).await;
    let sound = w.submit_saga(saga([step("a"), step("b")])).await;
    w.store.damage(Harm::EditRow(held.members["b"])).await;
    let w = &w.second().await;
    assert_eq!(w.drain().await.len(), 3);
    w.tick_after(secs(1)).await;
    assert_eq!(w.get_saga(sound.id).await.state, SagaState::Completed);
    accept(w).await;
    assert_eq!(w.drain().await, [held.members["b"]]);
    assert_eq!(w.get_saga(held.id).await.state, SagaState::Completed);
}
