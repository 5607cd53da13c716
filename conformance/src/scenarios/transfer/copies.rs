//! Copying from one namespace to another.

use super::{
    kit::*,
    sample::{Sample, assert_equal},
};
use crate::Damage;
use ff_engine::{Clock, Engine};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "transfer::":
        namespace_is_equal_after_three_copies_and_then_runs_to_its_end,
        copy_out_and_back_resumes_after_every_commit,
        copy_of_many_or_large_executions_is_cut_into_commits_and_reports_progress,
        copy_of_an_empty_namespace_opens_its_target,
        source_of_a_copy_is_sealed_until_it_is_unsealed,
        target_of_a_copy_refuses_old_handles_and_cursors,
        target_of_a_copy_forgets_what_it_had_found_absent,
        move_is_refused_exactly_while_a_lease_is_live,
        lease_that_shows_only_after_sealing_unseals_the_source,
        copy_to_itself_or_to_a_target_that_holds_anything_is_refused,
        part_of_a_copy_is_not_resumed_from_another_or_a_changed_source,
        damaged_execution_refuses_a_copy_until_it_is_accepted,
        target_that_lost_an_event_or_a_place_stays_sealed,
        source_that_is_written_during_a_copy_fails_it,
        long_feed_moves_in_few_commits_and_keeps_its_times_and_consumers,
    ]
}

/// Copies into a target whose process dies after its first commit.
async fn copy_a_part(source: &World, target: &World) {
    let (dying, faulty) = target.faulty().await;
    faulty.crash_after(1);
    source.copy_to(&dying).await.unwrap_err().is("closed", &[]);
}

async fn namespace_is_equal_after_three_copies_and_then_runs_to_its_end(w: &World) {
    let sample = Sample::fill(w).await;
    let homes = [w, &w.next_door().await, &w.next_door().await, &w.next_door().await];
    for (from, to) in homes.iter().zip(&homes[1..]) {
        from.copy_to(to).await.unwrap();
        assert_equal(w, to).await;
    }
    sample.finish(homes[3]).await;
}

async fn copy_out_and_back_resumes_after_every_commit(w: &World) {
    let sample = Sample::fill(w).await;
    let (memory, back) = (w.in_memory().await, w.next_door().await);
    for (from, to) in [(w, &memory), (&memory, &back)] {
        let ((dying, faulty), mut crashes) = (to.faulty().await, 0);
        faulty.crash_after(1);
        while let Err(error) = from.copy_to(&dying).await {
            error.is("closed", &[]);
            assert!(from.is_sealed().await && to.is_sealed().await);
            assert!(faulty.keys_committed() > 0, "each try gets one commit further");
            crashes += 1;
            faulty.crash_after(1);
        }
        assert!(crashes > 3, "there were only {crashes} commits");
        assert_equal(w, to).await;
    }
    sample.finish(&back).await;
}

async fn copy_of_many_or_large_executions_is_cut_into_commits_and_reports_progress(w: &World) {
    let memory = w.in_memory().await;
    memory.add_many(MANY, job().tag("user", "7")).await;
    let large = memory.add_each([1, 2, 3, 4, 5].map(|byte| carrying(vec![byte; MIB]))).await;
    let ((target, faulty), mut seen) = (w.faulty().await, Vec::new());
    let copied = memory.engine.copy_to(&target.engine, |done, total| seen.push((done, total)));
    let total = copied.await.unwrap();
    faulty.assert_bounded();
    assert!(total >= 2 * MANY as u64 + 5 && seen.len() > 3 && seen.is_sorted(), "{seen:?}");
    assert_eq!(seen.last(), Some(&(total, Some(total))));
    assert_eq!(w.listed(Filter::new().tags([("user", "7")])).await.len(), MANY);
    assert!(w.get_execution(large[4]).await.payload == vec![5; MIB]);
}

async fn copy_of_an_empty_namespace_opens_its_target(w: &World) {
    assert_eq!(w.in_memory().await.copy_to(w).await, Ok(0));
    w.assert_empty().await;
    w.finish(job()).await;
}

async fn source_of_a_copy_is_sealed_until_it_is_unsealed(w: &World) {
    let id = w.add(job()).await;
    w.copy_to(&w.in_memory().await).await.unwrap();
    w.second().await.refuses().enqueue(job()).await.is("maintenance_required", &["unseal"]);
    assert_eq!(w.state(id).await, Ready);
    w.engine.unseal().await.unwrap();
    assert_eq!(w.drain().await, [id]);
}

async fn target_of_a_copy_refuses_old_handles_and_cursors(w: &World) {
    let memory = w.in_memory().await;
    let run = memory.start(job().lease(secs(1))).await;
    memory.add(job()).await;
    let feed = memory.read_feed(()).await.cursor;
    let list = memory.list_executions(ListArgs::new().limit(1)).await.next.unwrap();
    let history = memory.read_history(HistoryArgs::new(run.id).limit(1)).await.next.unwrap();
    memory.advance(secs(1));
    memory.copy_to(w).await.unwrap();
    // On this clock the lease still runs, so only the identity refuses its handle.
    w.refuses().complete(&run).await.is("validation", &["handle"]);
    w.refuses().read_feed(FeedArgs::new().after(feed)).await.is("validation", &["cursor"]);
    w.refuses().list_executions(ListArgs::new().cursor(list)).await.is("validation", &["cursor"]);
    let history = HistoryArgs::new(run.id).cursor(history);
    w.refuses().read_history(history).await.is("validation", &["cursor"]);
}

async fn target_of_a_copy_forgets_what_it_had_found_absent(w: &World) {
    // Partitions would store that they were told so.
    if w.engine.partitions() == 1 {
        assert_eq!(w.resume_lane("default").await.outcome, Effected::AlreadySatisfied);
    }
    assert_eq!(w.claimed().await, NOTHING);
    let memory = w.in_memory().await;
    memory.pause_lane("default").await;
    let id = memory.add(job()).await;
    memory.copy_to(w).await.unwrap();
    assert_eq!(w.claimed().await, NOTHING);
    w.resume_lane("default").await;
    assert_eq!(w.claimed().await, [id]);
}

async fn move_is_refused_exactly_while_a_lease_is_live(w: &World) {
    w.start(job().lease(secs(5))).await;
    let run = w.start(job().lease(secs(10))).await;
    w.advance(almost(secs(10)));
    let target = w.in_memory().await;
    let (copy, export) = (w.copy_to(&target).await.err(), w.export().await.err());
    for refusal in [copy, export, w.engine.check_movable().await.err()] {
        refusal.unwrap().is("state", &["lease", &run.id.to_string()]);
    }
    assert!(!w.is_sealed().await && !target.is_sealed().await);
    target.assert_empty().await;
    w.advance(ms(1));
    w.engine.check_movable().await.unwrap();
    w.copy_to(&target).await.unwrap();
    target.tick_after(ms(1)).await;
    assert_eq!(target.state(run.id).await, Reclaimable);
}

/// Its first reading is a day ahead, and so hides every lease from the first look.
struct AheadOnce(AtomicBool);

impl Clock for AheadOnce {
    fn now(&self) -> Timestamp {
        if self.0.swap(false, Ordering::Relaxed) { START + days(1) } else { START }
    }
}

async fn lease_that_shows_only_after_sealing_unseals_the_source(w: &World) {
    let (run, target) = (w.start(job()).await, w.in_memory().await);
    let builder = Engine::builder().clock(Arc::new(AheadOnce(true.into()))).on_current_runtime();
    let source = w.open_with(builder).await.unwrap();
    source.copy_to(&target.engine, |_, _| ()).await.unwrap_err().is("state", &["lease"]);
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn copy_to_itself_or_to_a_target_that_holds_anything_is_refused(w: &World) {
    w.copy_to(&w.second().await).await.unwrap_err().is("validation", &["itself"]);
    let source = w.in_memory().await;
    source.add(job()).await;
    let file = source.export().await.unwrap();
    let (with_a_record, with_a_feed) = (w.next_door().await, w.next_door().await);
    w.add(job()).await;
    with_a_record.acquire_lock(LockArgs::new("lock", "holder", secs(1))).await.took();
    with_a_feed.delete_execution(with_a_feed.finish(job()).await).await.took();
    for target in [w, &with_a_record, &with_a_feed] {
        source.copy_to(target).await.unwrap_err().is("conflict", &["not empty"]);
        target.import(&file).await.unwrap_err().is("conflict", &["not empty"]);
        assert!(!source.is_sealed().await && !target.is_sealed().await);
    }
}

async fn part_of_a_copy_is_not_resumed_from_another_or_a_changed_source(w: &World) {
    let (source, empty, other) = (w.in_memory().await, w.in_memory().await, w.in_memory().await);
    let id = source.add(job()).await;
    other.add_many(3, job().priority(1)).await;
    copy_a_part(&source, w).await;
    source.engine.unseal().await.unwrap();
    source.cancel_execution(id).await.took();
    for source in [source, empty, other] {
        source.copy_to(w).await.unwrap_err().is("conflict", &["another copy", "namespace delete"]);
        assert!(!source.is_sealed().await);
    }
    w.assert_unusable().await;
}

async fn damaged_execution_refuses_a_copy_until_it_is_accepted(w: &World) {
    let (id, target) = (w.add(job()).await, w.in_memory().await);
    w.store.damage(Damage::EditRow(id)).await;
    let refusal = w.copy_to(&target).await.unwrap_err();
    refusal.is("maintenance_required", &[&id.to_string(), "verify"]);
    w.damage(VerifyArgs::new().accept(true)).await;
    w.copy_to(&target).await.unwrap();
    assert_eq!(target.read_history(id).await.coverage, Coverage::Gap);
}

async fn target_that_lost_an_event_or_a_place_stays_sealed(w: &World) {
    let source = w.in_memory().await;
    let id = source.finish(w.in_the_first()).await;
    let lines = ff_rules::admin::transfer::all_lines();
    let place = source.store.parts().await[0].heads(&lines).await.unwrap().remove(0);
    for damage in [Damage::RemoveEvent(id, 2), Damage::LosePlace(place)] {
        let target = w.next_door().await;
        copy_a_part(&source, &target).await;
        target.store.damage(damage).await;
        source.copy_to(&target).await.unwrap_err().is("maintenance_required", &["what was sent"]);
        target.assert_unusable().await;
    }
}

async fn source_that_is_written_during_a_copy_fails_it(w: &World) {
    let id = w.add(job()).await;
    let (target, faulty) = w.in_memory().await.faulty().await;
    let meddle = async || {
        w.engine.unseal().await.unwrap();
        w.cancel_execution(id).await.took();
        w.set_sealed(true).await;
    };
    faulty
        .interrupt(w.copy_to(&target), meddle)
        .await
        .0
        .unwrap_err()
        .is("contention", &["changed"]);
    target.assert_unusable().await;
}

async fn long_feed_moves_in_few_commits_and_keeps_its_times_and_consumers(w: &World) {
    let source = w.in_memory().await;
    for _ in 0..200 {
        source.advance(ms(700));
        source.finish(job()).await;
    }
    source.add_many(300, job()).await;
    source.drain().await;
    source.finish(job()).await;
    let events = source.feed(()).await;
    let everywhere = (0..events.len()).step_by(83).chain([169, 170, 399, events.len() - 1]);
    for index in everywhere {
        source.ack_consumer(AckArgs::new(index.to_string(), events[index].cursor.clone())).await;
    }
    source.copy_to(w).await.unwrap();
    w.advance_to(source.now());
    assert!(w.store.feed(0, 0).await.unwrap().newest <= 6);
    assert_equal(&source, w).await;
}
