//! Failures and reclaims that a handler has got past do not end it.

use super::lives::{Life, Lives, Move};
use crate::shop::{
    books::Deed,
    jobs::{MAX_ATTEMPTS, MAX_RECLAIMS},
};
use ff_core::{State, contracts::*};
use std::collections::BTreeSet;

pub(super) fn ended_early(lives: &Lives) -> Vec<String> {
    let mut found = Vec::new();
    for life in lives.all() {
        let fresh_starts = fresh_starts(lives, life);
        for ending in
            life.moves.iter().filter(|it| it.is(EventType::Completion, EventAction::Failed))
        {
            let needed = match ending.event.reason.as_deref().and_then(|it| it.parse().ok()) {
                Some(EndReason::AttemptsExhausted) => MAX_ATTEMPTS,
                Some(EndReason::ReclaimCapExceeded) => MAX_RECLAIMS + 1,
                _ => continue,
            };
            let attempt = ending.event.attempt.unwrap_or_default();
            let since = fresh_starts.range(..=attempt).last().unwrap_or(&1);
            if attempt + 1 - since < needed {
                found.push(format!(
                    "{} gave up in attempt {attempt}, though it got further in attempt {since}",
                    life.id
                ));
            }
        }
    }
    found
}

/// The attempts in which both counts must have started again.
fn fresh_starts(lives: &Lives, life: &Life) -> BTreeSet<u32> {
    let (mut attempts, mut sleeps, mut failed) = (BTreeSet::new(), BTreeSet::new(), None);
    for run in lives.runs(life) {
        let mut is_past = false;
        for deed in run.deeds {
            match *deed {
                Deed::Stored(month) => {
                    is_past |= failed.is_some_and(|(step, at)| {
                        step == month && !life.during(at..run.start.at).any(Move::is_replay)
                    });
                }
                Deed::Slept(month) => {
                    is_past |= sleeps.insert((run.key.to_string(), month))
                        && run.ended_in(State::Suspended);
                }
                Deed::Failed(step) if run.was_released() => {
                    failed = step.map(|step| (step, run.start.at))
                }
                _ => {}
            }
        }
        attempts.extend(run.start.event.attempt.filter(|_| is_past));
    }
    attempts
}
