//! Readers that follow the feed while it is written get what the histories say, once and in order.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store::{self, Servers},
    task::Act,
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, ErrorClass, ExecutionId, Operations, Span, State, contracts::*};
use std::{collections::HashMap, time::Duration};
use tokio::sync::watch;

/// What happened to an execution, and in which attempt.
type Story = Vec<(EventAction, u32)>;

pub(super) async fn run(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, jobs) = (servers.fresh()?, settings.size(60, 5000));
    let engine = store::connect(&url).await?;
    let (writing, still_writing) = watch::channel(true);
    let follower = |page| tokio::spawn(follow(url.clone(), page, still_writing.clone()));
    let readers = [follower(7), follower(1000)];
    let mut crew = Crew::start(&url, vec![Role::Write; 8])?;
    crew.until(|ledger| ledger.connected == 8).await?;
    audit::fill(&engine, 0..jobs, |_| (Act::Stumble, Options::new())).await?;
    while audit::counts(&engine).await?.completed < 2 * jobs {
        crew.pause(Duration::from_millis(200)).await?;
    }
    let ledger = crew.dismiss().await?;
    writing.send_replace(false);

    audit::expect(&engine, &[(State::Completed, 2 * jobs)]).await?;
    for id in &ledger.rolled_back {
        let found = engine.get_execution(ExecutionArgs::new(*id)).await;
        ensure!(
            found.is_err_and(|error| error.class() == ErrorClass::NotFound),
            "{id} was rolled back, and exists"
        );
    }
    let [first, second] = readers;
    let (first, second) = (first.await??, second.await??);
    ensure!(first == second, "the readers got different events");
    ensure!(first.len() as u64 == 2 * jobs, "the readers saw {} executions", first.len());
    for id in ledger.enqueued.values() {
        ensure!(first.contains_key(id), "{id} was committed, and has no event");
    }
    for (id, read) in &first {
        let lived = history(&engine, *id).await?;
        ensure!(*read == lived, "the feed of {id} is {read:?}, and its history {lived:?}");
    }
    let (events, rollbacks) =
        (first.values().map(Vec::len).sum::<usize>(), ledger.rolled_back.len());
    println!("  each reader got {events} events of {} jobs, with {rollbacks} rollbacks", 2 * jobs);
    audit::verify(&engine, 2 * jobs).await
}

async fn follow(
    url: String,
    page: u32,
    writing: watch::Receiver<bool>,
) -> Result<HashMap<ExecutionId, Story>> {
    let engine = store::connect(&url).await?;
    let mut stories = HashMap::<_, Story>::new();
    let mut args = FeedArgs::new().limit(page).wait(Span::from_millis(100));
    loop {
        writing.has_changed().context("the case has ended")?;
        let last = !*writing.borrow();
        let page = engine.read_feed(args.clone()).await?;
        if last && page.events.is_empty() {
            return Ok(stories);
        }
        for event in page.events.into_iter().filter(|it| it.action != EventAction::Configured) {
            let (id, attempt) = event.execution.zip(event.attempt).context("a stray event")?;
            stories.entry(id).or_default().push((event.action, attempt));
        }
        args.after = Some(page.cursor);
    }
}

/// The feed events that an execution's history calls for.
async fn history(engine: &Engine, id: ExecutionId) -> Result<Story> {
    let events = engine.read_history(HistoryArgs::new(id).limit(1000)).await?.events;
    let story = events.iter().filter_map(|event| {
        let action = match event.transition {
            Transition::Claimed | Transition::Resumed => EventAction::Acquired,
            Transition::Reclaimed => EventAction::Reclaimed,
            Transition::AttemptFailed | Transition::HandedBack => EventAction::Released,
            Transition::Interrupted => EventAction::Expired,
            Transition::Completed => EventAction::Completed,
            _ => return None,
        };
        Some((action, event.attempt))
    });
    Ok(story.collect())
}
