//! Bulk acts and `verify`, which go through the partitions one after another. One that is away is put last, and never left out.

use super::set::Set;
use crate::space::Space;
use ff_core::{Operations, Result, contracts::*, internal::TokenKind, make};
use ff_rules::admin::bulk;
use serde::{Deserialize, Serialize};
use std::{collections::VecDeque, sync::Arc};

const CURSOR: TokenKind = TokenKind { prefix: "ffq", what: "cursor" };
/// A call goes on to the next partition until it has counted so many.
const ENOUGH: u64 = 500;

#[derive(Serialize, Deserialize)]
struct Tour {
    /// The cursor with which each partition begins.
    start: Option<Cursor>,
    counted: u64,
    left: VecDeque<Stop>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stop {
    index: usize,
    cursor: Option<Cursor>,
    counted: u64,
}

impl Tour {
    fn new(set: &Set, start: Option<Cursor>) -> Self {
        let left = (0..set.len()).map(|index| Stop { index, cursor: None, counted: 0 });
        Self { start, counted: 0, left: left.collect() }
    }

    /// Takes some steps. `step` is given a cursor and the most to count, and `progress` says what came of it.
    async fn go_on<T, F: Future<Output = Result<T>>>(
        mut self,
        (set, most): (&Set, u64),
        step: impl Fn(Arc<Space>, Option<Cursor>, u64) -> F,
        progress: impl Fn(&T) -> (u64, Option<Cursor>),
    ) -> Result<(Vec<T>, Option<Cursor>)> {
        let (mut steps, before, mut failure) = (Vec::new(), self.counted, None);
        for _ in 0..self.left.len() {
            let Some(stop) = self.left.pop_front() else { break };
            let (cursor, elsewhere) = (
                stop.cursor.clone().or(self.start.clone()),
                self.counted.saturating_sub(stop.counted),
            );
            let asked = |space| step(space, cursor, most.saturating_sub(elsewhere));
            match set.ask(stop.index % set.len(), asked).await {
                Err(error) if error.is_retryable() => {
                    self.left.push_back(stop);
                    failure = Some(error);
                }
                Err(error) => return Err(error),
                Ok(done) => {
                    let (more, cursor) = progress(&done);
                    steps.push(done);
                    self.counted = self.counted.saturating_add(more);
                    if self.counted >= most {
                        self.left.clear();
                    } else if cursor.is_some() {
                        self.left.push_front(Stop {
                            cursor,
                            counted: stop.counted.saturating_add(more),
                            ..stop
                        });
                        break;
                    } else if self.counted - before >= ENOUGH {
                        break;
                    }
                }
            }
        }
        match failure {
            Some(error) if steps.is_empty() => Err(error),
            _ => Ok((steps, (!self.left.is_empty()).then(|| CURSOR.encode(&self).into()))),
        }
    }
}

pub(super) async fn bulk(set: &Set, args: BulkArgs) -> Result<BulkOutcome> {
    let tour = match &args.cursor {
        Some(cursor) => CURSOR.decode(cursor.as_str())?,
        None => {
            let args = &args;
            let begin =
                set.any(|it| async move { it.commits.query(bulk::beginning, args.clone()).await });
            Tour::new(set, Some(begin.await?.1))
        }
    };
    let step = |space: Arc<Space>, cursor, most| {
        let mut args = args.clone().limit(most);
        args.cursor = cursor;
        async move { space.bulk(args).await }
    };
    let (most, progress) =
        (args.limit.unwrap_or(u64::MAX), |it: &BulkOutcome| (it.matched, it.next.clone()));
    let (steps, next) = tour.go_on((set, most), step, progress).await?;
    let sum = |count: fn(&BulkOutcome) -> u64| steps.iter().map(count).sum::<u64>();
    Ok(make!(BulkOutcome {
        matched: sum(|it| it.matched),
        applied: sum(|it| it.applied),
        in_doubt: sum(|it| it.in_doubt),
        passed_over: sum(|it| it.passed_over),
        refused: steps.iter().flat_map(|it| it.refused.clone()).collect(),
        next,
    }))
}

pub(super) async fn verify(set: &Set, args: VerifyArgs) -> Result<VerifyOutcome> {
    let tour = args.cursor.as_ref().map(|cursor| CURSOR.decode(cursor.as_str())).transpose()?;
    let step = |space: Arc<Space>, cursor, _| {
        let mut args = args.clone();
        args.cursor = cursor;
        async move { space.verify(args).await }
    };
    let (tour, progress) = (tour.unwrap_or_else(|| Tour::new(set, None)), |it: &VerifyOutcome| {
        (it.checked, it.next.clone())
    });
    let (steps, next) = tour.go_on((set, u64::MAX), step, progress).await?;
    let checked = steps.iter().map(|it| it.checked).sum();
    Ok(make!(VerifyOutcome {
        checked,
        damage: steps.into_iter().flat_map(|it| it.damage).collect(),
        next
    }))
}
