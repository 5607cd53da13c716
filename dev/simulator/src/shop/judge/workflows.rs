//! Version markers, durable enqueues, and signals that start their reader.

use super::lives::{Life, Lives, Run};
use crate::shop::books::Deed;
use ff_core::{Request, Response, State, contracts::*};
use std::collections::BTreeMap;

fn deeds<'a>(lives: &Lives<'a>) -> impl Iterator<Item = &'a Deed> {
    lives.books.runs.values().flat_map(|(_, deeds)| deeds)
}

/// Newer code never stops applying, and never applies to a month that was billed without it.
pub(super) fn markers_that_moved(lives: &Lives) -> Vec<String> {
    let contradicts = |run: &Run, later: &Run| {
        run.deeds.iter().any(|deed| {
            let Deed::Branched { month, is_new } = *deed else { return false };
            match is_new {
                true => later.deeds.iter().any(|it| matches!(it, Deed::Branched { month: next, is_new: false } if *next >= month)),
                false => run.deeds.contains(&Deed::Billed(month)) && later.deeds.contains(&Deed::Branched { month, is_new: true }),
            }
        })
    };
    let objection = |life| {
        let runs = lives.runs(life);
        let moved = runs.iter().enumerate().find(|(index, run)| {
            runs[*index..].iter().any(|later| later.key == run.key && contradicts(run, later))
        });
        Some(format!("the marker of {} moved after epoch {}", life.id, moved?.1.start.event.epoch?))
    };
    lives.all().filter_map(objection).collect()
}

pub(super) fn letters_not_posted_once(lives: &Lives) -> Vec<String> {
    let mut letters = BTreeMap::new();
    let twice = lives.all().filter_map(|life| {
        let other = letters.insert(life.tag("once")?, life.id)?;
        Some(format!("one durable enqueue made {other} and {}", life.id))
    });
    let never = deeds(lives).filter_map(|deed| match deed {
        Deed::Posted(id) if lives.get(*id).is_none() => Some(format!("{id} was never enqueued")),
        _ => None,
    });
    twice.chain(never).collect()
}

/// Some inbox reads each note that may have started one, unless one of that name has ended badly since.
pub(super) fn notes_lost(lives: &Lives) -> Vec<String> {
    let lost = lives.answers().filter_map(|(call, request, response)| {
        let (Request::SignalOrStart(args), Response::SignalOrStart(sent)) = (request, response)
        else {
            return None;
        };
        let note = String::from_utf8_lossy(&args.payload).parse().ok()?;
        let took_it_along = |inbox: &Life| {
            inbox.tag("inbox") == args.job.options.unique.as_deref()
                && inbox.during(call.window.start..usize::MAX).any(|it| {
                    it.event.event_type == EventType::Completion && !it.ends_in(State::Completed)
                })
        };
        (!deeds(lives).any(|deed| *deed == Deed::Noted(note)) && !lives.all().any(took_it_along))
            .then(|| format!("the note {note} to {} was {}, and never read", sent.id, sent.outcome))
    });
    lost.collect()
}
