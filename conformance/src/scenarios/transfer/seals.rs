//! The brief seal of an export, which writers wait out, and which does not outlast its process for long.

use super::{super::faults::Point, kit::*};
use ff_engine::check_export;
use tokio::sync::oneshot;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "transfer::":
        write_during_an_export_is_unavailable_and_lands_afterwards,
        write_that_is_refused_as_an_export_ends_is_not_told_to_unseal,
        run_that_starts_as_a_move_begins_waits_and_keeps_its_lease,
        seal_of_a_dead_export_is_lifted_by_the_first_write_after_its_term,
        seal_of_a_dead_export_is_taken_over_by_an_export_a_copy_or_an_unseal,
        export_that_dies_at_any_commit_never_lifts_the_seal_of_a_copy,
        export_whose_seal_was_lifted_fails_and_leaves_the_next_seal_alone,
        copy_waits_for_an_export_and_keeps_its_own_seal,
        namespace_that_was_only_exported_is_still_empty,
    ]
}

/// The key of the record that says who seals a source. It does not move.
pub(super) const TURNS: &[u8] = b"Ms";
const TERM: Span = secs(15);
/// An export reads it, and nothing before its sealing does.
const SETTINGS: Point = Point::Load(b"O");

impl World {
    /// Exports through another engine, which stands still under its seal until `meanwhile` is done.
    async fn export_around<T>(
        &self,
        meanwhile: impl AsyncFnOnce() -> T,
    ) -> (Result<u64>, Vec<u8>, T) {
        let ((exporter, faulty), mut file) = (self.faulty().await, Vec::new());
        let export = exporter.engine.export(&mut file, |_, _| ());
        let (exported, outcome) = faulty.interrupt_at(SETTINGS, export, meanwhile).await;
        (exported, file, outcome)
    }

    async fn kill_an_export(&self) {
        let (exporter, faulty) = self.faulty().await;
        let export = exporter.engine.export(std::io::sink(), |_, _| faulty.crash_after(0));
        export.await.unwrap_err().is("closed", &[]);
        assert!(self.is_sealed().await);
    }

    async fn assert_sealed_for_good(&self) {
        self.advance(days(1));
        self.refuses().enqueue(job()).await.is("maintenance_required", &["unseal"]);
    }
}

async fn write_during_an_export_is_unavailable_and_lands_afterwards(w: &World) {
    let id = w.add(w.together()).await;
    let before = w.export().await.unwrap();
    let (exported, file, ()) = w
        .export_around(async || {
            let refusal = w.refuses().enqueue(w.together()).await;
            refusal.is("unavailable", &["sealed", "export"]);
            assert!(refusal.is_retryable() && !refusal.may_have_committed());
            w.refuses().pause_lane("default").await.is("unavailable", &["export"]);
            assert_eq!(w.state(id).await, Ready);
        })
        .await;
    assert!(exported.is_ok() && file == before);
    let next = w.add(w.together()).await;
    assert_eq!(w.drain().await, [id, next]);
}

async fn write_that_is_refused_as_an_export_ends_is_not_told_to_unseal(w: &World) {
    let (writer, faulty) = w.faulty().await;
    // The seal refuses the write, and is gone when its engine asks what sort it was.
    w.set_sealed(true).await;
    let write = writer.refuses().enqueue(w.together());
    let lift = async || w.set_sealed(false).await;
    faulty.interrupt_at(Point::Load(TURNS), write, lift).await.0.is("unavailable", &["try again"]);
    writer.add(w.together()).await;
}

async fn run_that_starts_as_a_move_begins_waits_and_keeps_its_lease(w: &World) {
    for copies in [false, true] {
        let ((mover, faulty), target) = (w.faulty().await, w.in_memory().await);
        let ((hand, handed), (go, gone)) = (oneshot::channel(), oneshot::channel());
        let (end, ended) = oneshot::channel();
        let moving = async {
            let error = match copies {
                true => mover.copy_to(&target).await.err(),
                false => mover.export().await.err(),
            };
            end.send(error).unwrap();
        };
        // The run starts after the move's first look for leases, and meets the seal before its second.
        let first = faulty.interrupt_at(Point::Commit, moving, async || {
            hand.send(w.start(w.in_the_first()).await).unwrap();
            gone.await.unwrap();
        });
        let second = async {
            let run = handed.await.unwrap();
            let rest = async {
                go.send(()).unwrap();
                ended.await.unwrap()
            };
            let meet = async || w.refuses().complete(&run).await.is("unavailable", &["sealed"]);
            faulty
                .interrupt_at(Point::Positions, rest, meet)
                .await
                .0
                .unwrap()
                .is("state", &["lease"]);
            assert_eq!(w.complete(&run).await.state, Completed);
        };
        join(first, second).await;
    }
}

async fn seal_of_a_dead_export_is_lifted_by_the_first_write_after_its_term(w: &World) {
    let first = w.add(w.together()).await;
    w.kill_an_export().await;
    w.advance(almost(TERM));
    w.refuses().enqueue(w.together()).await.is("unavailable", &["export"]);
    w.advance(ms(1));
    let second = w.add(w.together()).await;
    // This writes to every partition.
    w.resume_lane("default").await;
    assert!(!w.is_sealed().await);
    assert_eq!(w.drain().await, [first, second]);
    w.assert_sound().await;
}

async fn seal_of_a_dead_export_is_taken_over_by_an_export_a_copy_or_an_unseal(w: &World) {
    w.add(job()).await;
    w.kill_an_export().await;
    w.engine.unseal().await.unwrap();
    w.add(job()).await;

    w.kill_an_export().await;
    w.advance(TERM);
    w.export().await.unwrap();
    assert!(!w.is_sealed().await);

    w.kill_an_export().await;
    w.advance(TERM);
    w.copy_to(&w.in_memory().await).await.unwrap();
    w.assert_sealed_for_good().await;
}

async fn export_that_dies_at_any_commit_never_lifts_the_seal_of_a_copy(w: &World) {
    w.add(job()).await;
    w.copy_to(&w.in_memory().await).await.unwrap();
    for commits in 1.. {
        let (exporter, faulty) = w.faulty().await;
        faulty.crash_after(commits);
        let exported = exporter.export().await;
        w.assert_sealed_for_good().await;
        if exported.is_ok() {
            return assert!(commits > 1);
        }
    }
}

async fn export_whose_seal_was_lifted_fails_and_leaves_the_next_seal_alone(w: &World) {
    w.add(job()).await;
    let (exported, file, ()) = w
        .export_around(async || {
            w.advance(TERM);
            w.add(job()).await;
            w.copy_to(&w.in_memory().await).await.unwrap();
        })
        .await;
    exported.unwrap_err().is("contention", &["unsealed"]);
    check_export(&file[..]).unwrap_err().is("validation", &["cut short"]);
    w.assert_sealed_for_good().await;
}

async fn copy_waits_for_an_export_and_keeps_its_own_seal(w: &World) {
    let (id, target) = (w.add(job()).await, w.in_memory().await);
    let ((copier, faulty), (begin, begun)) = (w.faulty().await, oneshot::channel());
    let copy = async {
        begun.await.unwrap();
        copier.copy_to(&target).await
    };
    let export = w.export_around(async || {
        begin.send(()).unwrap();
        // It reads the target's state elsewhere, so these are its looks at the export's turn.
        let mut looks = 0;
        while looks < 2 {
            looks += faulty.items_read();
            tokio::time::sleep(std::time::Duration::from_millis(5)).await;
        }
    });
    let (copied, (exported, ..)) = join(copy, export).await;
    assert_eq!(copied.unwrap(), exported.unwrap());
    assert_eq!(target.state(id).await, Ready);
    w.assert_sealed_for_good().await;
}

async fn namespace_that_was_only_exported_is_still_empty(w: &World) {
    assert_eq!(check_export(&w.export().await.unwrap()[..]), Ok(0));
    let source = w.in_memory().await;
    let id = source.add(job()).await;
    source.copy_to(w).await.unwrap();
    assert_eq!(w.drain().await, [id]);
}
