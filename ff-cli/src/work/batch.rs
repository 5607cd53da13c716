//! One command for a batch: a line in for each claim, and a line out for each answer.

use super::runner::{Exit, Runner};
use bytes::Bytes;
use fenceflow::{BatchContext, ExecutionId, JobError, contracts::Claim};
use ff_server::shared::{human::shortened, json};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::sync::Arc;

type Outcome = Result<Bytes, JobError>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `result` or an `error`")]
struct Answer {
    /// Where it is given, it guards against a line that is left out.
    id: Option<ExecutionId>,
    result: Option<Box<RawValue>>,
    error: Option<String>,
    #[serde(default)]
    permanent: bool,
    /// That it had no effect, so that even a mutating job can be tried again.
    #[serde(default)]
    retry: bool,
}

pub(super) async fn run(
    ctx: &BatchContext<Arc<Runner>>,
    payloads: Vec<Bytes>,
) -> Result<Vec<Outcome>, JobError> {
    let (runner, claims) = (ctx.state(), Vec::from_iter(ctx.jobs().iter().map(|job| &**job)));
    let Some((first, others)) = claims.split_first() else { return Ok(Vec::new()) };
    let mut input = Vec::new();
    for (claim, payload) in claims.iter().zip(payloads) {
        let mut claim = (*claim).clone();
        claim.payload = payload;
        // Blanks in a payload are no part of its JSON, and a line break in its strings is escaped.
        let line = serde_json::to_vec(&claim)?.into_iter();
        input.extend(
            line.map(|byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte }).chain(*b"\n"),
        );
    }
    let running =
        runner.execute(ctx.engine(), (first, others), runner.command(first), input.into());
    let exit = runner.in_turn(claims.iter().map(|claim| claim.id).collect(), running).await?;
    Ok(outcomes(&claims, exit))
}

/// What a command has answered stands, up to its failure or a line that is no answer. Those behind that line could be any job's.
fn outcomes(claims: &[&Claim], Exit { stdout, mut failure }: Exit) -> Vec<Outcome> {
    let text = stdout.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&stdout);
    let lines = (1..)
        .zip(text.split(|byte| *byte == b'\n'))
        .filter(|(_, line)| !line.trim_ascii().is_empty());
    let mut outcomes = Vec::new();
    for (number, line) in lines {
        match outcome(claims.get(outcomes.len()).map(|claim| claim.id), line) {
            Ok(outcome) => outcomes.push(outcome),
            Err(why) => {
                let line = shortened(&String::from_utf8_lossy(line.trim_ascii()), 200);
                let stray = format!("line {number} of the command's output, {line:?}, {why}");
                if outcomes.len() >= claims.len() {
                    tracing::warn!("{stray}");
                }
                failure.get_or_insert(JobError::in_doubt(stray));
                break;
            }
        }
    }
    if let Some(failure) = failure.filter(|_| outcomes.len() < claims.len()) {
        outcomes.resize(claims.len(), Err(failure));
    }
    outcomes
}

fn outcome(own: Option<ExecutionId>, line: &[u8]) -> Result<Outcome, String> {
    // serde would read a list as the fields in order.
    if !line.trim_ascii_start().starts_with(b"{") {
        return Err("is no JSON object; write {\"result\": ...} or {\"error\": \"...\"}, and logs to standard error".into());
    }
    let Answer { id, result, error, permanent, retry } =
        json::read(line).map_err(|error| format!("is no answer: {error}"))?;
    match (error, result) {
        _ if id.is_some_and(|id| Some(id) != own) => {
            Err("answers for another execution; keep the order of the input".into())
        }
        (Some(_), Some(_)) => Err("has both a result and an error".into()),
        (Some(_), None) if permanent && retry => Err("has both permanent and retry".into()),
        (Some(error), None) if permanent => Ok(Err(JobError::permanent(error))),
        (Some(error), None) if retry => Ok(Err(JobError::retryable(error))),
        (Some(error), None) => Ok(Err(JobError::in_doubt(error))),
        (None, _) if permanent || retry => Err("has permanent or retry, but no error".into()),
        (None, result) => {
            Ok(Ok(result.map(|result| result.get().to_owned().into()).unwrap_or_default()))
        }
    }
}
