//! Reading lines, and taking from them.

use crate::{
    fault::Outcome,
    holds::{Held, Hold, Holds},
    load::Decoder,
    place::{self, Between},
    query::Query,
    schema::Scope,
    sql::{
        Row, Sql,
        Value::{self, Blob, Int},
        go_on,
    },
};
use ff_core::backend::{Line, LineRange, Place, Position, Take, Taken};
use std::ops::ControlFlow;

fn params(range: &Between) -> [Value<'_>; 2] {
    [Blob(&range.low), Blob(&range.high)]
}

fn position(scope: &Scope, line: &[u8], row: &dyn Row) -> Option<Position> {
    place::position(scope, line, row.at(0).blob()?)
}

pub(crate) async fn positions(
    sql: &mut impl Sql,
    scope: &Scope,
    LineRange { line, after, limit, reverse }: &LineRange,
) -> Outcome<Vec<Position>> {
    let mut range = Between::line(scope, line);
    let (query, start) = match reverse {
        false => (Query::LinesRising, &mut range.low),
        true => (Query::LinesFalling, &mut range.high),
    };
    if let Some(after) = after {
        place::encode(scope, line, after, start);
    }
    sql.list(query, &params(&range), *limit, |row| position(scope, line, row)).await
}

/// Leaps from line to line, with one search for each.
pub(crate) async fn heads(
    sql: &mut impl Sql,
    scope: &Scope,
    mut prefixes: Vec<Line>,
) -> Outcome<Vec<Place>> {
    prefixes.sort();
    let mut heads = Vec::new();
    for prefix in prefixes {
        let mut range = Between::prefix(scope, &prefix);
        let read = |row: &dyn Row| place::decode(scope, row.at(0).blob()?);
        while let Some(head) = sql.list(Query::LinesRising, &params(&range), 1, read).await?.pop() {
            range.low = Between::line(scope, &head.line).high;
            heads.push(head);
        }
    }
    Ok(heads)
}

pub(crate) async fn count(
    sql: &mut impl Sql,
    scope: &Scope,
    line: &Line,
    cap: u64,
) -> Outcome<u64> {
    let range = Between::line(scope, line);
    let params = [Blob(&range.low), Blob(&range.high), Value::capped(cap)];
    let count = sql.first(Query::LinesCount, &params, |row| row.at(0).int()).await?;
    Ok(count.flatten().unwrap_or_default())
}

/// An execution that nobody holds.
struct Candidate {
    position: Position,
    number: i64,
    /// Its line's index in the take.
    line: usize,
    /// Candidates of one line and run have nobody's hold between them.
    run: usize,
}

impl Candidate {
    fn place(&self, take: &Take) -> Place {
        Place { line: take.lines[self.line].clone(), position: self.position }
    }
}

/// Takes within a transaction that has read nothing yet: the snapshot has to start after the holds
/// are read, so that it includes the commit of every hold that was released by then.
pub(crate) async fn take(
    sql: &mut impl Sql,
    scope: &Scope,
    holds: &Holds,
    take: &Take,
) -> Outcome<Vec<Taken>> {
    if take.limit == 0 {
        return Ok(Vec::new());
    }
    let mut held = holds.lock();
    let mut candidates = Vec::new();
    for line in 0..take.lines.len() {
        add_candidates(sql, scope, &held, take, line, &mut candidates).await?;
        candidates.sort_by_key(|candidate| candidate.position);
        candidates.truncate(take.limit);
    }
    hold(&mut held, take, &candidates);
    // Other takers wait for the index to be read, but not for the rows.
    drop(held);

    let taken = fetch(sql, scope, take, &candidates).await;
    let count = taken.as_ref().map_or(0, Vec::len);
    if count < candidates.len() {
        let mut held = holds.lock();
        held.release(&[take.hold]);
        hold(&mut held, take, &candidates[..count]);
    }
    taken
}

/// Adds those of a line's first free executions that can be among the first of all lines.
async fn add_candidates(
    sql: &mut impl Sql,
    scope: &Scope,
    held: &Held<'_>,
    take: &Take,
    line: usize,
    candidates: &mut Vec<Candidate>,
) -> Outcome<()> {
    let worst = candidates.get(take.limit - 1).map(|candidate| candidate.position);
    let full = candidates.len().saturating_add(take.limit);
    let name = &take.lines[line];
    let hidden = held.ranges(name);
    let (mut range, mut run) = (Between::line(scope, name), 0);
    loop {
        let mut leap = None;
        sql.each(Query::LinesRising, &params(&range), &mut |row| {
            let (Some(position), Some(number)) = (position(scope, name, row), row.at(1).int())
            else {
                return ControlFlow::Continue(());
            };
            if worst.is_some_and(|worst| position > worst) {
                return ControlFlow::Break(());
            }
            while let Some((first, last)) = hidden.get(run).filter(|range| range.0 <= position) {
                run += 1;
                if (first..=last).contains(&&position) {
                    leap = Some(*last);
                    return ControlFlow::Break(());
                }
            }
            candidates.push(Candidate { position, number, line, run });
            go_on(candidates.len() < full)
        })
        .await?;
        let Some(after) = leap else { return Ok(()) };
        place::encode(scope, name, &after, &mut range.low);
    }
}

/// Holds each run of candidates as one range.
fn hold(held: &mut Held<'_>, take: &Take, candidates: &[Candidate]) {
    let mut runs: Vec<_> = candidates.iter().collect();
    runs.sort_by_key(|candidate| candidate.line);
    for run in runs.chunk_by(|a, b| (a.line, a.run) == (b.line, b.run)) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let line = held.line_key(&take.lines[first.line]);
        held.add(Hold::new(take, line, first.position, last.position));
    }
}

/// Reads the candidates' rows, with one statement for those that follow each other in the table.
async fn fetch(
    sql: &mut impl Sql,
    scope: &Scope,
    take: &Take,
    candidates: &[Candidate],
) -> Outcome<Vec<Taken>> {
    let mut taken = Vec::with_capacity(candidates.len());
    let (mut decoder, mut bytes) = (Decoder::default(), 0);
    let is_full = |count, bytes| count > 0 && bytes >= take.max_bytes;
    for mut rows in candidates.chunk_by(|a, b| a.number.checked_add(1) == Some(b.number)) {
        while let [first, ..] = rows {
            if is_full(taken.len(), bytes) {
                return Ok(taken);
            }
            let before = taken.len();
            let params = [scope.key(), Int(first.number), Int(rows[rows.len() - 1].number)];
            sql.each(Query::ExecutionsTake, &params, &mut |row| {
                let next = rows.get(taken.len() - before);
                let Some(next) = next.filter(|it| row.at(13) == Blob(it.position.id().as_bytes()))
                else {
                    return ControlFlow::Break(());
                };
                let execution = decoder.execution(row);
                bytes += execution.payload.as_ref().map_or(0, |payload| payload.len());
                taken.push(Taken { place: next.place(take), execution: Some(execution) });
                go_on(!is_full(taken.len(), bytes))
            })
            .await?;
            // An edit by hand has given the row another id or namespace than its place has.
            if taken.len() == before {
                taken.push(Taken { place: first.place(take), execution: None });
            }
            rows = &rows[taken.len() - before..];
        }
    }
    Ok(taken)
}
