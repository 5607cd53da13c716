//! Playing one case on one backend, driving it to its end, and auditing it.

use super::workload::{self, CAPABILITY, Dice, Feature, LANES, Workload};
use crate::audit::Auditor;
use async_trait::async_trait;
use ff_core::{
    EngineError, ErrorClass, Operations, Request, Response, Result, Span, Timestamp,
    backend::Backend, contracts::*,
};
use ff_engine::{Engine, testing::ManualClock};
use parking_lot::Mutex;
use std::sync::Arc;

const START: Timestamp = Timestamp::from_millis(1_800_000_000_000);
/// Each round lets at least one execution end, or a wait pass.
const MOST_ROUNDS: u32 = 1000;

/// Every call of a case with its answer, the auditor's included, so histories and the feed too.
pub(super) struct Transcript {
    lines: Vec<Line>,
    /// What the auditor found, or why the case could not go on.
    pub(super) failure: Option<String>,
}

struct Line {
    at: Timestamp,
    request: Request,
    answer: Result<Response>,
    /// Whether it is one of the case's commands.
    generated: bool,
}

impl Line {
    fn text(&self) -> String {
        let text =
            format!("at {}: {:?}\n    => {:?}", self.at.since(START), self.request, self.answer);
        // Handles, grants, tokens, cursors and the digests of events hold a store's identity or a commit's id.
        let is_part = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        let words = text.split_inclusive(|c| !is_part(c)).map(|word| match word.as_bytes() {
            [b'f', b'f', _, b'1', b'_', ..] => word.trim_start_matches(is_part),
            digest if digest.len() == 65 && digest[..64].iter().all(u8::is_ascii_hexdigit) => {
                &word[64..]
            }
            _ => word,
        });
        let mut text: String = words.collect();
        while let Some(start) = text.find("Handle { store") {
            let end = text[start..].find('}').map_or(text.len(), |end| start + end + 1);
            let handle = &text[start..end];
            let known =
                handle.find("execution").zip(handle.find(", lease")).map(|(a, b)| &handle[a..b]);
            text.replace_range(start..end, &format!("Handle({})", known.unwrap_or_default()));
        }
        text
    }
}

impl Transcript {
    /// The generated commands among the first lines.
    pub(super) fn story(&self, lines: usize) -> String {
        let commands = self.lines.iter().take(lines).filter(|line| line.generated);
        commands.map(|line| line.text() + "\n").collect()
    }

    pub(super) fn first_difference(expected: &Self, actual: &Self) -> Option<String> {
        let texts = expected.lines.iter().map(Line::text).zip(actual.lines.iter().map(Line::text));
        let (index, (ours, theirs)) =
            texts.enumerate().find(|(_, (ours, theirs))| ours != theirs)?;
        let same = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
        let near = |text: &str| -> String {
            text.chars().skip(same.saturating_sub(400)).take(800).collect()
        };
        Some(format!(
            "{} answers differently.\nreference: {}\nthis store: {}\nafter:\n{}",
            expected.lines[index].request.name(),
            near(&ours),
            near(&theirs),
            expected.story(index + 1)
        ))
    }
}

/// An engine whose calls are written down.
struct Recorder {
    engine: Engine,
    lines: Arc<Mutex<Vec<Line>>>,
}

#[async_trait]
impl Operations for Recorder {
    async fn call(&self, request: Request) -> Result<Response> {
        let answer = self.engine.call(request.clone()).await;
        let line =
            Line { at: self.engine.now(), request, answer: answer.clone(), generated: false };
        self.lines.lock().push(line);
        answer
    }
}

struct Game {
    /// Two engines take turns, so that each often has out-of-date records in its cache.
    engines: Vec<Recorder>,
    clock: Arc<ManualClock>,
    lines: Arc<Mutex<Vec<Line>>>,
    workload: Workload,
    auditor: Auditor,
}

pub(super) async fn play(
    backends: [Arc<dyn Backend>; 2],
    features: &[Feature],
    commands: &[u64],
) -> Transcript {
    let workload = Workload::new(features);
    let prunes = workload.has(Feature::Pruning);
    let auditor = Auditor::new().one_read_at_a_time();
    let mut game = Game {
        engines: Vec::new(),
        clock: Arc::new(ManualClock::new(START)),
        lines: Arc::default(),
        workload,
        auditor: if prunes { auditor.with_pruning() } else { auditor },
    };
    for (seed, backend) in (1..).zip(backends) {
        let builder = Engine::builder().clock(game.clock.clone()).seed(seed).on_current_runtime();
        let engine = builder.open(backend).await.expect("the engine opens");
        game.engines.push(Recorder { engine, lines: game.lines.clone() });
    }
    let failure = game.run(commands).await.err().map(|error| format!("a call failed: {error}"));
    let violations: Vec<_> = game.auditor.violations().iter().map(ToString::to_string).collect();
    let found =
        (!violations.is_empty()).then(|| format!("the auditor found:\n{}", violations.join("\n")));
    for recorder in &game.engines {
        recorder.engine.close().await;
    }
    Transcript { lines: std::mem::take(&mut game.lines.lock()), failure: failure.or(found) }
}

impl Game {
    async fn run(&mut self, commands: &[u64]) -> Result<()> {
        if self.workload.has(Feature::Pruning) {
            let settings = SettingsArgs::new().retention(Span::from_secs(20)).max_finished(12);
            self.command(0, Request::SetSettings(settings.into())).await?;
        }
        for request in self.workload.set_up(&mut Dice::new(commands.first().copied().unwrap_or(0)))
        {
            self.command(0, request).await?;
        }
        for command in commands {
            let mut dice = Dice::new(*command);
            if dice.percent(12) {
                let most = dice.pick([1, 1, 1, 3, 10]);
                self.clock.advance(dice.span(most));
            }
            let request = self.workload.request(&mut dice);
            self.command(usize::from(dice.percent(30)), request).await?;
        }
        self.tick().await?;
        self.auditor.check(&self.engines[0]).await?;
        self.finish().await?;

        for line in self.lines.lock().iter() {
            _ = line.answer.as_ref().inspect(|answer| self.auditor.observe(&line.request, answer));
        }
        self.auditor.check_finished(&self.engines[0]).await
    }

    async fn command(&mut self, engine: usize, request: Request) -> Result<()> {
        let engine = &self.engines[engine];
        let changes_limits = matches!(request, Request::SetLimit(_) | Request::DeleteLimit(_));
        if changes_limits {
            self.auditor.forget_limits(engine).await?;
        } else if matches!(
            request,
            Request::Tick(_)
                | Request::Bulk(_)
                | Request::DeleteExecution(_)
                | Request::StartOver(_)
        ) {
            self.auditor.follow(engine).await?;
        }
        let answer = engine.call(request.clone()).await;
        self.lines.lock().last_mut().into_iter().for_each(|line| line.generated = true);
        self.workload.learn(&request, answer.as_ref().ok());
        if changes_limits {
            self.auditor.learn_limits(engine).await?;
        }
        answer.map(drop).or_else(unless_refusal)
    }

    async fn tick(&mut self) -> Result<()> {
        self.auditor.follow(&self.engines[0]).await?;
        self.engines[0].tick(NoArgs::new()).await.map(drop)
    }

    /// Completes all that can run, and lets time pass, until everything has ended.
    async fn finish(&mut self) -> Result<()> {
        let mut dice = Dice::new(0);
        workload::open_up(&self.engines[0]).await?;
        let mut idle = 0;
        for _ in 0..MOST_ROUNDS {
            let engine = &self.engines[0];
            let mut claims = Vec::new();
            for lane in LANES {
                let claim =
                    ClaimArgs::new("finisher").lane(lane).capabilities([CAPABILITY]).max(100);
                claims.extend(engine.claim(claim).await?.claims);
            }
            if claims.is_empty() {
                self.tick().await?;
                if workload::unstick(&self.engines[0], &mut dice, true).await? || idle > 30 {
                    break;
                }
                idle += 1;
                self.clock.advance(Span::from_secs(3));
            } else {
                idle = 0;
                let results =
                    claims.iter().map(|it| CompleteArgs::new(&it.handle).result(dice.number()));
                let _ = engine.complete_batch(results.collect()).await?;
            }
        }
        self.tick().await
    }
}

/// A random command may be refused, but the store must never be what stops it.
fn unless_refusal(error: EngineError) -> Result<()> {
    use ErrorClass::{Conflict, LeaseLost, NotFound, State, Validation};
    match error.class() {
        Validation | NotFound | Conflict | State | LeaseLost => Ok(()),
        _ => Err(error),
    }
}
