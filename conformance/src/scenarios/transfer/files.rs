//! Moving through a file.

use super::{
    kit::*,
    sample::{Sample, assert_equal},
};
use ff_engine::{Engine, check_export};
use futures_util::FutureExt;
use tokio::sync::watch;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "transfer::":
        export_is_the_same_from_every_store_and_its_import_runs_to_its_end,
        import_resumes_after_every_commit,
        export_that_is_cut_or_altered_at_any_byte_is_refused,
        import_of_a_cut_export_leaves_nothing_usable_until_the_whole_one_follows,
        export_whose_writer_fails_anywhere_unseals_its_source,
        source_is_sealed_during_an_export_and_open_once_that_is_dropped,
        export_keeps_a_seal_that_it_found,
    ]
}

async fn export_is_the_same_from_every_store_and_its_import_runs_to_its_end(w: &World) {
    let sample = Sample::fill(w).await;
    let (file, memory, back) =
        (w.export().await.unwrap(), w.in_memory().await, w.next_door().await);
    assert!(!w.is_sealed().await);
    assert_eq!(memory.import(&file).await.unwrap(), check_export(&file[..]).unwrap());
    assert!(memory.export().await.unwrap() == file);
    back.import(&file).await.unwrap();
    assert_equal(w, &back).await;
    sample.finish(&back).await;
    back.import(&file).await.unwrap_err().is("conflict", &["not empty"]);
}

async fn import_resumes_after_every_commit(w: &World) {
    let source = w.in_memory().await;
    source.finish(job()).await;
    source.add(job().key("once")).await;
    let file = source.export().await.unwrap();
    let ((dying, faulty), mut crashes) = (w.faulty().await, 0);
    faulty.crash_before_the_reply();
    while let Err(error) = dying.import(&file).await {
        error.is("closed", &[]);
        assert!(w.is_sealed().await);
        crashes += 1;
        faulty.crash_after(1);
    }
    // Two feed entries, and the mark that all was read back.
    assert!(crashes == 3 || crashes > 3 && w.engine.partitions() > 1, "{crashes}");
    assert_equal(&source, w).await;
}

async fn export_that_is_cut_or_altered_at_any_byte_is_refused(w: &World) {
    w.finish(carrying("payload")).await;
    let file = w.export().await.unwrap();
    for at in 0..file.len() {
        let mut altered = file.clone();
        altered[at] ^= 1 << (at % 8);
        for bad in [&file[..at], &altered, &[&file[..at], &file[at + 1..]].concat()] {
            check_export(bad).unwrap_err().is("validation", &["export"]);
        }
    }
    check_export(&[&file[..], b"\n"].concat()[..]).unwrap_err().is("validation", &["beyond"]);
    let target = w.next_door().await;
    target.import(b"{}").await.unwrap_err().is("validation", &["not a Fenceflow export"]);
    let version_2 = b"Fenceflow export\n\0\0\0\x02\0\0\0\x01\x9d\x98\x6d\x6b";
    target.import(version_2).await.unwrap_err().is("validation", &["version 2.1"]);
    target.assert_empty().await;
    assert!(!target.is_sealed().await);
}

async fn import_of_a_cut_export_leaves_nothing_usable_until_the_whole_one_follows(w: &World) {
    let source = w.in_memory().await;
    let id = source.add(job()).await;
    let file = source.export().await.unwrap();
    w.import(&file[..file.len() - 1]).await.unwrap_err().is("validation", &["cut short"]);
    w.assert_unusable().await;
    w.refuses().claim(claim()).await.is("maintenance_required", &["sealed"]);
    w.import(&file).await.unwrap();
    assert_eq!(w.state(id).await, Ready);
    assert!(!w.is_sealed().await);
}

async fn export_whose_writer_fails_anywhere_unseals_its_source(w: &World) {
    w.add(job()).await;
    let length = w.export().await.unwrap().len();
    for room in [0, length / 2, length - 1] {
        let failed = w.engine.export(&mut vec![0; room][..], |_, _| ()).await.unwrap_err();
        failed.is("unavailable", &["cannot be written"]);
        assert!(!w.is_sealed().await);
    }
}

async fn source_is_sealed_during_an_export_and_open_once_that_is_dropped(w: &World) {
    w.add(job()).await;
    let on_its_own_thread = w.open_with(Engine::builder()).await.unwrap();
    for (engine, at_once) in [(&on_its_own_thread, true), (&w.engine, false)] {
        // An export that gets to its end within one poll cannot be dropped midway, so another is begun.
        let export = loop {
            let (report, mut reports) = watch::channel(None);
            let progress = move |_, total| report.send_modify(|last| *last = total);
            let mut export = Box::pin(engine.export(std::io::sink(), progress));
            tokio::select! {
                biased;
                _ = reports.changed() => {
                    if reports.borrow().is_none() {
                        break export;
                    }
                    export.await.unwrap();
                }
                ended = &mut export => drop(ended.unwrap()),
            }
        };
        w.refuses().enqueue(job()).await.is("unavailable", &["sealed", "export"]);
        drop(export);
        while w.is_sealed().await {
            assert!(!at_once, "dropping waits for an engine that has its own thread");
            tokio::task::yield_now().await;
        }
    }
    drop(on_its_own_thread.export(std::io::sink(), |_, _| ()).now_or_never());
    w.add(job()).await;
}

async fn export_keeps_a_seal_that_it_found(w: &World) {
    w.add(job()).await;
    w.copy_to(&w.in_memory().await).await.unwrap();
    // The job, and the oldest release that may write.
    assert_eq!(check_export(&w.export().await.unwrap()[..]), Ok(2));
    assert!(w.is_sealed().await);
}
