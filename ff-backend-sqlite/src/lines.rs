//! Reading lines, and taking from them.

use crate::{
    fault::Outcome,
    holds::{Held, Hold, Holds},
    load::{Decoder, HIGHEST},
    query::Query,
    schema::Scope,
    sql::{
        Row, Sql,
        Value::{self, Blob, Int},
        go_on,
    },
};
use ff_core::{
    ExecutionId,
    backend::{Line, LineRange, Place, Position, Take, Taken},
};
use std::ops::ControlFlow;

/// The position in a row's first two columns. An execution whose position is damaged has none.
fn position(row: &dyn Row) -> Option<Position> {
    Some(Position::new(row.at(0).array()?, ExecutionId::from_bytes(row.at(1).array()?)))
}

/// The parameters for reading a line beyond a position, or else beyond the rank `end`.
fn beyond<'a>(
    scope: &Scope,
    line: &'a Line,
    after: Option<&'a Position>,
    end: &'a [u8],
) -> [Value<'a>; 4] {
    let (rank, id) = after.map_or((end, end), |position| position.0.split_at(12));
    [scope.key(), Blob(line), Blob(rank), Blob(id)]
}

pub(crate) async fn positions(
    sql: &mut impl Sql,
    scope: &Scope,
    range: &LineRange,
) -> Outcome<Vec<Position>> {
    let (query, end) = match range.reverse {
        false => (Query::LinesRising, &[][..]),
        true => (Query::LinesFalling, HIGHEST),
    };
    let params = beyond(scope, &range.line, range.after.as_ref(), end);
    sql.list(query, &params, range.limit, position).await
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
        let (mut start, end) = (prefix.to_vec(), [&prefix[..], &[0xFF]].concat());
        loop {
            let params = [scope.key(), Blob(&start), Blob(&end)];
            let found = sql.list(Query::LinesHead, &params, 1, |row| {
                Some(Place { position: position(row)?, line: row.at(2).bytes()? })
            });
            let Some(head) = found.await?.pop() else { break };
            start = [&head.line[..], &[0]].concat();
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
    let params = [scope.key(), Blob(line), Value::capped(cap)];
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

    let taken = fetch(sql, take, &candidates).await;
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
    let hidden = held.ranges(&take.lines[line]);
    let (mut after, mut run) = (None, 0);
    loop {
        let mut leap = None;
        let params = beyond(scope, &take.lines[line], after.as_ref(), &[]);
        sql.each(Query::LinesRising, &params, &mut |row| {
            let (Some(position), Some(number)) = (position(row), row.at(2).int()) else {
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
        if leap.is_none() {
            return Ok(());
        }
        after = leap;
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

async fn fetch(sql: &mut impl Sql, take: &Take, candidates: &[Candidate]) -> Outcome<Vec<Taken>> {
    let mut taken = Vec::with_capacity(candidates.len());
    let (mut decoder, mut bytes) = (Decoder::default(), 0);
    for &Candidate { position, number, line, .. } in candidates {
        let execution =
            sql.first(Query::ExecutionsTake, &[Int(number)], |row| decoder.execution(row)).await?;
        bytes += execution.as_ref().and_then(|it| it.payload.as_ref()).map_or(0, |it| it.len());
        taken.push(Taken { place: Place { line: take.lines[line].clone(), position }, execution });
        if bytes >= take.max_bytes {
            break;
        }
    }
    Ok(taken)
}
