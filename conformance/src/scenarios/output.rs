//! Progress and output frames.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        progress_shows_the_last_report,
        output_is_numbered_across_attempts_and_says_when_it_has_ended,
        client_tails_output_until_the_execution_ends,
        output_keeps_the_newest_thousand_frames_of_up_to_64_kibibytes,
    ]
}

fn frame(run: &Claim, payload: impl Into<Bytes>) -> OutputArgs {
    OutputArgs::new(&run.handle).payload(payload)
}

async fn progress_shows_the_last_report(w: &World) {
    let run = w.start(job()).await;
    let report = |percent| ProgressArgs::new(&run.handle, percent);
    assert_eq!(w.get_execution(run.id).await.progress, None);
    w.report_progress(report(0).message("語".repeat(1000))).await;
    let cut = w.get_execution(run.id).await.progress.unwrap().message.unwrap();
    assert!((1000..=1024).contains(&cut.len()), "{} bytes are left", cut.len());
    w.report_progress(report(100).message("tidying")).await;
    w.refuses().report_progress(report(101)).await.is("validation", &["percent"]);
    let progress = w.second().await.get_execution(run.id).await.progress.unwrap();
    assert_eq!((progress.percent, progress.message.as_deref()), (100, Some("tidying")));
}

async fn output_is_numbered_across_attempts_and_says_when_it_has_ended(w: &World) {
    let first = w.start(job()).await;
    w.append_output(frame(&first, "one")).await;
    w.advance(secs(30));
    let second = w.take().await;
    w.append_output(frame(&second, &b"\0\xFF"[..])).await;
    let page = w.second().await.read_output(first.id).await;
    let rows = page.frames.iter().map(|it| (it.sequence, it.attempt, it.at, &it.payload[..]));
    let expected = [(1, 1, START, &b"one"[..]), (2, 2, START + secs(30), b"\0\xFF")];
    assert_eq!((rows.collect::<Vec<_>>(), page.ended), (expected.into(), false));
    w.complete(&second).await;
    let start = w.read_output(ReadOutputArgs::new(first.id).limit(1)).await;
    assert_eq!((&start.frames[..], start.ended), (&page.frames[..1], false));
    let rest = w.read_output(ReadOutputArgs::new(first.id).after(1)).await;
    assert_eq!((&rest.frames[..], rest.ended), (&page.frames[1..], true));
}

async fn client_tails_output_until_the_execution_ends(w: &World) {
    let (run, client) = (w.start(job()).await, w.second().await);
    let tail = |after| client.read_output(ReadOutputArgs::new(run.id).after(after).wait(secs(30)));
    let (page, _) = join(tail(0), w.append_output(frame(&run, "line"))).await;
    assert_eq!(page.frames[0].payload, "line");
    let (page, _) = join(tail(1), w.complete(&run)).await;
    assert_eq!((page.frames, page.ended), (vec![], true));
}

async fn output_keeps_the_newest_thousand_frames_of_up_to_64_kibibytes(w: &World) {
    let run = w.start(job()).await;
    let error = w.refuses().append_output(frame(&run, vec![0; 65_537])).await;
    error.is_too_large("", 65_537, 65_536);
    w.append_output(frame(&run, vec![0; 65_536])).await;
    join_all((0..1002).map(|_| w.append_output(frame(&run, "line")))).await;
    let frames = w.read_output(ReadOutputArgs::new(run.id).limit(1000)).await.frames;
    assert!(frames.iter().map(|frame| frame.sequence).eq(4..=1003));
}
