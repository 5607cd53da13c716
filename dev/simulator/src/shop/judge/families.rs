//! Which children run again: those that their parent still needs, and none that it has gone on from.

use super::{
    cancels::{Cancel, Target},
    lives::{Life, Lives, Move},
};
use crate::shop::books::Deed;
use ff_core::{State, contracts::*};

/// Once an order has turned to its invoice, only a replay by id runs its card, or what the card waited for.
pub(super) fn run_after_their_fallback(lives: &Lives) -> Vec<String> {
    let objection = |life| {
        let is_awaited = |it: &&Life| matches!(it.tag("name"), Some("card" | "invoice"));
        let line = lives
            .line(life)
            .into_iter()
            .take_while(|it| is_awaited(it) && !it.was_replayed_by_id());
        line.filter(|it| it.tag("name") == Some("card")).find_map(|card| {
            let invoice = lives.child(card.tag("parent")?, "invoice")?;
            let mut later = life.during(invoice.moves.first()?.at..usize::MAX);
            later.find(|it| it.is_replay() || it.is_lease() && card.id == life.id)?;
            Some(format!(
                "{} ran again, though {} had taken the place of {}",
                life.id, invoice.id, card.id
            ))
        })
    };
    lives.all().filter_map(objection).collect()
}

/// A parent that runs again is not told the same failure that ended it.
pub(super) fn left_dead(lives: &Lives) -> Vec<String> {
    let mut found = Vec::new();
    for life in lives.all() {
        let runs = lives.runs(life);
        for (fallen, next) in runs.iter().zip(runs.iter().skip(1)) {
            if let Some(&Deed::FellWith(name)) = fallen.deeds.last()
                && fallen.ended_in(State::Failed)
                && next.key == fallen.key
                && next.deeds.contains(&Deed::Told { child: name, cancelled: false })
                && let Some(child) = lives.child(&fallen.key.to_string(), name)
                && !child.was_held_up()
                && !child.moves.iter().any(|it| it.is_cancel() && it.call.is_some())
                && !child.during(fallen.start.at..next.ended_at()).any(Move::is_replay)
            {
                found.push(format!(
                    "{} ran again without {}, whose failure ended it",
                    life.id, child.id
                ));
            }
        }
    }
    found
}

/// A child that was only cancelled with its parent runs again with it.
pub(super) fn left_cancelled(lives: &Lives, cancels: &[Cancel]) -> Vec<String> {
    let objection = |child: &Life| {
        let (parent, name) = (lives.parent(child)?, child.tag("name")?);
        if child.was_held_up() || cancels.iter().any(|it| it.target == Target::Execution(child.id))
        {
            return None;
        }
        let mut runs = lives.runs(parent);
        runs.retain(|run| Some(&*run.key.to_string()) == child.tag("parent"));
        let is_told = runs.iter().any(|run| {
            run.deeds
                .iter()
                .any(|deed| matches!(deed, Deed::Told { child, cancelled: true } if *child == name))
        });

        let (last, line) = (child.moves.last()?, lives.line(parent));
        let replay = parent.during(last.at..usize::MAX).find(|it| it.is_replay());
        let is_forgotten = last.ends_in(State::Cancelled)
            && replay.is_some_and(|replay| {
                runs.iter().any(|run| replay.at < run.start.at)
                    && !parent.during(replay.at..usize::MAX).any(Move::is_afresh)
                    && !cancels.iter().any(|it| it.reach(&line).is_some() && replay.at < it.done)
            });
        (is_told || is_forgotten).then(|| {
            format!("{} ran on without {}, which was cancelled with it", parent.id, child.id)
        })
    };
    lives.all().filter_map(objection).collect()
}

/// The undo of a step that ran out of time between two attempts is shown the error of the last.
pub(super) fn errors_lost(lives: &Lives) -> Vec<String> {
    let deeds = lives.books.runs.values().flat_map(|(_, deeds)| deeds);
    let objection = |deed: &Deed| {
        let Deed::Read(step, error) = deed else { return None };
        let step = lives.get(*step)?;
        let run = lives.runs(step).pop().filter(|run| run.deeds == [Deed::Failed(None)])?;
        let next = step.during(run.ended_at()..usize::MAX).nth(1)?;
        let timed_out = next.event.reason.as_deref() == Some(EndReason::StepTimedOut.as_str());
        (run.was_released()
            && timed_out
            && !error.as_ref().is_some_and(|it| it.contains("the bank")))
        .then(|| format!("the undo of {} was shown {error:?} in place of its error", step.id))
    };
    deeds.filter_map(objection).collect()
}
