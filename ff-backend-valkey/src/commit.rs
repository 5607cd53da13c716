//! A change as the arguments of `commit.lua`, grouped so that each list feeds one bulk command.

use crate::{encoding, errors::Failure, health, router::Router, watch};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Result,
    backend::{
        Blob, Change, CommitId, Committed, ExecutionAction, ExecutionPut, ExecutionWrite, Guard,
        Key, Line, RecordAction, Wake,
    },
};
use redis::{Arg, Cmd, RedisWrite};
use std::collections::BTreeMap;

/// No server can be set to refuse a command or an argument that is smaller than this.
const ALWAYS_ACCEPTED: usize = 1 << 20;

/// Where a change goes.
pub(crate) struct Target<'a> {
    pub(crate) router: &'a Router,
    /// The namespace's identity.
    pub(crate) store: &'a str,
    pub(crate) channel: &'a str,
}

impl Target<'_> {
    pub(crate) async fn apply(&self, change: &Change) -> Result<Committed> {
        if change.only_releases() {
            if change.release.is_empty() && change.wake == Wake::NONE {
                return self.router.check_open().map(|()| Committed::Applied);
            }
            let mut call = self.router.library.call("release");
            call.arg(self.channel).arg(watch::topics(change.wake));
            change.release.iter().for_each(|hold| call.write_arg(&hold.0));
            return self.router.ask::<()>(&call).await.map(|()| Committed::Applied);
        }
        let call = self.encode(if change.adds_work { "commit_work" } else { "commit" }, change)?;
        self.check_size(&call).await?;
        let mut reply = self.router.send(&call).await;
        if matches!(reply, Err(Failure::Full(_))) && change.adds_work {
            // An earlier sending may be what filled the server.
            reply = self.router.send(&self.encode("commit_full", change)?).await;
        }
        let (ids, keys): (Vec<Bytes>, Vec<Bytes>) = reply.map_err(|failure| match failure {
            Failure::Unknown(error) => error.in_doubt(),
            refused => refused.error(),
        })?;
        let ids =
            ids.iter().filter_map(|id| id.first_chunk().copied().map(ExecutionId::from_bytes));
        let mut stale: Vec<_> =
            ids.map(Key::Execution).chain(keys.into_iter().map(Key::Record)).collect();
        stale.sort();
        Ok(if stale.is_empty() { Committed::Applied } else { Committed::Stale(stale) })
    }

    /// A server hangs up on a command that is past its limits, which would look like a fault that
    /// sending it again can mend.
    async fn check_size(&self, call: &Cmd) -> Result<()> {
        let sizes =
            call.args_iter().map(|arg| if let Arg::Simple(arg) = arg { arg.len() } else { 0 });
        let (total, largest) = sizes.fold((0, 0), |(sum, max), size| (sum + size, size.max(max)));
        if total < ALWAYS_ACCEPTED {
            return Ok(());
        }
        let limits = [
            ("proto-max-bulk-len", "a value", largest),
            ("client-query-buffer-limit", "a commit", total),
        ];
        let settings = health::settings(self.router, &limits.map(|(name, ..)| name)).await?;
        for (name, what, size) in limits {
            if let Some(limit) = settings.get(name).and_then(|limit| limit.parse().ok())
                && size > limit
            {
                let mend = format!("raise the server's {name}");
                return Err(EngineError::over_limit(what, size, limit, &mend));
            }
        }
        Ok(())
    }

    fn encode(&self, function: &str, change: &Change) -> Result<Cmd> {
        let groups = Groups::of(change)?;
        let largest = groups.created.iter().map(|(_, put)| payload(put).len()).max().unwrap_or(0);
        let mut call = self.router.library.call(function);
        call.arg(self.channel)
            .arg(watch::topics(change.wake))
            .arg(&change.id.0[..])
            .arg(self.store);
        call.arg(change.through_seal).arg(largest);
        let mut to = Lists { call, joined: Vec::new() };
        to.list(change.release.iter().map(|hold| [&hold.0[..]]));
        groups.write_guarded(&mut to, change.id)?;
        write_records(&mut to, change);
        write_effects(&mut to, change);
        to.list(change.feed.iter().map(|entry| [&entry[..]]));
        Ok(to.call)
    }
}

/// Writes lists as a count and then the items.
struct Lists {
    call: Cmd,
    joined: Vec<u8>,
}

impl Lists {
    /// Each item is given as the parts to join.
    fn list<'a, const N: usize>(&mut self, items: impl Iterator<Item = [&'a [u8]; N]> + Clone) {
        self.call.arg(items.clone().count());
        for parts in items {
            if let [whole] = parts[..] {
                self.call.write_arg(whole);
            } else {
                self.joined.clear();
                parts.iter().for_each(|part| self.joined.extend_from_slice(part));
                self.call.write_arg(&self.joined);
            }
        }
    }

    /// The new fronts of executions' values: with no row, a stamp alone.
    fn fronts<'a>(
        &mut self,
        stamp: CommitId,
        puts: impl ExactSizeIterator<Item = Option<&'a ExecutionPut>>,
    ) -> Result<()> {
        self.call.arg(puts.len());
        for put in puts {
            self.joined.clear();
            match put {
                Some(put) => encoding::write_front(&mut self.joined, stamp, put)?,
                None => self.joined.extend_from_slice(&stamp.0),
            }
            self.call.write_arg(&self.joined);
        }
        Ok(())
    }
}

/// A change's executions, by their guard and by whether their value is written.
#[derive(Default)]
struct Groups<'a> {
    created: Vec<(&'a ExecutionId, &'a ExecutionPut)>,
    absent: Vec<&'a ExecutionId>,
    rewritten: Vec<(&'a ExecutionId, CommitId, Option<&'a ExecutionPut>)>,
    present: Vec<(&'a ExecutionId, CommitId)>,
}

impl<'a> Groups<'a> {
    fn of(change: &'a Change) -> Result<Self> {
        use ExecutionAction::{Delete, Keep, Move, Put};
        let mut groups = Self::default();
        for write in &change.executions {
            let id = &write.id;
            match (write.guard, &write.action) {
                (None, Put(put)) => groups.created.push((id, put)),
                (None, Keep | Delete) => groups.absent.push(id),
                (None, Move(_)) => {
                    return Err(EngineError::validation(format!(
                        "execution {id} cannot be moved without a guard; give its stamp"
                    )));
                }
                (Some(stamp), Put(put)) => groups.rewritten.push((id, stamp, Some(put))),
                (Some(stamp), Move(_)) => groups.rewritten.push((id, stamp, None)),
                (Some(stamp), Keep | Delete) => groups.present.push((id, stamp)),
            }
        }
        Ok(groups)
    }

    fn write_guarded(&self, to: &mut Lists, stamp: CommitId) -> Result<()> {
        let absent = self.created.iter().map(|(id, _)| id).chain(&self.absent);
        to.list(absent.map(|id| [&id.as_bytes()[..]]));
        to.fronts(stamp, self.created.iter().map(|(_, put)| Some(*put)))?;
        to.list(self.created.iter().map(|(_, put)| [payload(put)]));

        let rewritten = self.rewritten.iter().map(|&(id, stamp, _)| (id, stamp));
        let present = rewritten.chain(self.present.iter().copied());
        to.list(present.clone().map(|(id, _)| [&id.as_bytes()[..]]));
        let stamps: Vec<_> = present.map(|(_, stamp)| stamp.0).collect();
        to.list([[stamps.as_flattened()]].into_iter());
        to.fronts(stamp, self.rewritten.iter().map(|(.., put)| *put))
    }
}

fn payload(put: &ExecutionPut) -> &[u8] {
    put.payload.as_deref().unwrap_or_default()
}

fn write_records(to: &mut Lists, change: &Change) {
    let guarded = change.records.iter().filter_map(|write| match &write.guard {
        Guard::Any => None,
        Guard::Absent => Some((&write.key, &[][..])),
        Guard::Stamp(stamp) => Some((&write.key, &stamp.0[..])),
    });
    to.list(guarded.clone().map(|(key, _)| [&key[..]]));
    to.list(guarded.map(|(_, stamp)| [stamp]));
    let put = change.records.iter().filter_map(|write| match &write.action {
        RecordAction::Put(value) => Some((write, value)),
        _ => None,
    });
    to.list(put.clone().map(|(write, _)| [&write.key[..]]));
    to.list(put.clone().map(|(_, value)| [&change.id.0[..], value]));
    let perhaps_new = put.filter(|(write, _)| !matches!(write.guard, Guard::Stamp(_)));
    to.list(perhaps_new.map(|(write, _)| [&write.key[..]]));
    let deleted = change.records.iter().filter(|write| write.action == RecordAction::Delete);
    to.list(deleted.map(|write| [&write.key[..]]));
}

/// Joins the items in rising order, each once.
fn rising<const N: usize>(mut items: Vec<[u8; N]>) -> Vec<u8> {
    items.sort_unstable();
    items.dedup();
    items.into_flattened()
}

/// For each line: its name, the positions that it loses, and those that it then gains.
fn write_places(to: &mut Lists, change: &Change) {
    let mut lines = BTreeMap::<&Line, [Vec<_>; 2]>::new();
    for write in &change.executions {
        let enters = match &write.action {
            ExecutionAction::Keep => continue,
            ExecutionAction::Put(put) => Some(&put.place),
            ExecutionAction::Move(place) => Some(place),
            ExecutionAction::Delete => None,
        };
        for (side, place) in [write.leaves.as_ref(), enters].into_iter().enumerate() {
            if let Some(place) = place {
                lines.entry(&place.line).or_default()[side].push(place.position.0);
            }
        }
    }
    let lines: Vec<_> = lines.into_iter().map(|(line, sides)| (line, sides.map(rising))).collect();
    to.list(lines.iter().flat_map(|(line, [gone, new])| [[&line[..]], [&gone[..]], [&new[..]]]));
}

/// What the executions' writes do beside their values: deletions, results, indexes, later events.
fn write_effects(to: &mut Lists, change: &Change) {
    let writes = change.executions.iter();
    let deleted = writes.clone().filter(|write| write.action == ExecutionAction::Delete);
    let puts = writes.clone().filter_map(|write| match &write.action {
        ExecutionAction::Put(put) => Some((&write.id, &**put)),
        _ => None,
    });
    to.list(deleted.clone().map(|write| [&write.id.as_bytes()[..]]));

    let results = puts.clone().filter_map(|(id, put)| match &put.result {
        Blob::Set(result) => Some([[&id.as_bytes()[..]], [&result[..]]]),
        _ => None,
    });
    to.list(results.flatten());
    let cleared = puts.clone().filter(|(_, put)| put.result == Blob::Clear);
    to.list(cleared.map(|(id, _)| [&id.as_bytes()[..]]));

    let created = writes
        .filter(|write| write.guard.is_none() && matches!(write.action, ExecutionAction::Put(_)));
    let id = |write: &ExecutionWrite| *write.id.as_bytes();
    let ids = [rising(deleted.clone().map(id).collect()), rising(created.map(id).collect())];
    to.list(ids.iter().map(|ids| [&ids[..]]));
    write_places(to, change);

    let later: Vec<_> = puts
        .flat_map(|(id, put)| put.events.iter().map(move |event| (id, event)))
        .filter(|(_, event)| !encoding::is_early(event.sequence))
        .map(|(id, event)| (id, event.sequence.to_be_bytes(), event))
        .collect();
    // Clearing each number first replaces an event that outside damage has left there.
    let stretches = deleted
        .map(|write| (write.id, 0, u32::MAX))
        .chain(later.iter().map(|(id, _, event)| (**id, event.sequence, event.sequence)));
    let bounds: Vec<_> = stretches
        .flat_map(|(id, first, last)| encoding::event_bounds(id, first.into(), last))
        .collect();
    to.list(bounds.iter().map(|bound| [&bound[..]]));
    to.list(later.iter().map(|(id, number, event)| [&id.as_bytes()[..], number, &event.body]));
}
