//! Where new work goes. All the names that one job, flow or saga uses share a hash tag, which picks its partition.
//!
//! Names that differ in it are refused even if they pick the same partition, so that no program works by luck.

use crate::{
    format::{Execution, Flow, Rates, Root, Saga, Seat, hash_tag, home_of, keys},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, FlowId, Request, Result,
    contracts::{Options, Tags},
    internal::quoted,
};
use std::fmt;

/// The limits that are divided among the partitions. A key never stops being so, and so this may be remembered.
#[derive(Debug, Default)]
pub struct Divided(pub(super) Rates);

/// Reads them.
pub fn divided(tx: &mut Txn, (): &()) -> Step<Divided> {
    Ok(Divided(tx.peek(&keys::DIVIDED)?.unwrap_or_default()))
}

/// A name, and what it is the name of.
#[derive(Debug, Clone)]
pub struct Named(&'static str, String);

impl Named {
    /// Its partition.
    pub fn home(&self, count: usize) -> usize {
        home_of(&self.1, count)
    }

    fn tag(&self) -> &str {
        hash_tag(&self.1)
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} {}", self.0, quoted(&self.1))
    }
}

/// What some new work needs of its partition.
#[derive(Debug, Default)]
pub struct Needs {
    /// The first of its names. With none it may go anywhere.
    pub name: Option<Named>,
    /// Whether it is under a divided limit, all of whose parts are used only if such work is spread evenly.
    pub is_divided: bool,
}

impl Needs {
    /// Those of one job.
    pub fn of_job(options: &Options, divided: &Divided, count: usize) -> Result<Self> {
        let mut needs = Self::default();
        needs.add_keys(options)?;
        needs.add_job(options, &Options::new(), &divided.0, count).map(|()| needs)
    }

    /// Those of all that a request makes.
    pub fn of(request: &mut Request, divided: &Divided, count: usize) -> Result<Self> {
        let (name, defaults) = match &*request {
            Request::SubmitFlow(flow) => (("flow's key", flow.key.as_ref()), Some(&flow.defaults)),
            Request::SubmitSaga(saga) => (("saga's key", saga.key.as_ref()), Some(&saga.defaults)),
            Request::SpawnFlow(args) => (("", None), Some(&args.flow.defaults)),
            Request::SpawnSaga(args) => (("", None), Some(&args.saga.defaults)),
            Request::SetSchedule(args) => (("schedule", Some(&args.name)), None),
            _ => (("", None), None),
        };
        let (mut needs, defaults) = (Self::default(), defaults.cloned().unwrap_or_default());
        needs.add_name(name.0, name.1)?;
        // Any other job is refused a key, with the reason.
        let may_have_keys = matches!(
            request,
            Request::Enqueue(_)
                | Request::EnqueueOnce(_)
                | Request::SignalOrStart(_)
                | Request::SetSchedule(_)
        );
        for job in request.new_jobs(&Tags::default()) {
            if may_have_keys {
                needs.add_keys(job.options)?;
            }
            needs.add_job(job.options, &defaults, &divided.0, count)?;
        }
        needs.add_job(&defaults, &defaults, &divided.0, count).map(|()| needs)
    }

    fn add_keys(&mut self, Options { key, unique, debounce, .. }: &Options) -> Result<()> {
        self.add_name("key", key.as_ref())?;
        // The two together are refused as such.
        match unique {
            Some(_) => self.add_name("unique", unique.as_ref()),
            None => self.add_name("debounce", debounce.as_ref()),
        }
    }

    fn add_job(
        &mut self,
        own: &Options,
        defaults: &Options,
        divided: &Rates,
        count: usize,
    ) -> Result<()> {
        self.add_name("budget", own.budget.as_ref())?;
        self.add_name(
            "limit_key",
            own.limit_key.as_ref().filter(|key| !divided.keys.contains_key(*key)),
        )?;

        let lane = own.lane.as_ref().or(defaults.lane.as_ref()).cloned().unwrap_or_default();
        let key = own.limit_key.as_ref().or(defaults.limit_key.as_ref());
        let rates = [divided.lanes.get(&lane), key.and_then(|key| divided.keys.get(key))];
        self.is_divided |= rates.iter().any(Option::is_some);
        let least = rates.into_iter().flatten().flatten().map(|starts| starts / count as u32).min();
        match own.weight.or(defaults.weight).zip(least) {
            Some((weight, least)) if weight > least => Err(EngineError::validation(format!(
                "weight is {weight}, and each of the {count} partitions has only {least} of the rate that the job is under; \
                 raise that rate, or set it on a limit key that is not split"
            ))),
            _ => Ok(()),
        }
    }

    fn add_name(&mut self, what: &'static str, name: Option<&String>) -> Result<()> {
        match (&self.name, name) {
            (None, Some(name)) => self.name = Some(Named(what, name.clone())),
            (Some(first), Some(name)) if first.tag() != hash_tag(name) => {
                return Err(apart(first, &Named(what, name.clone())));
            }
            _ => {}
        }
        Ok(())
    }
}

fn apart(first: &Named, second: &Named) -> EngineError {
    let split = [first, second].iter().any(|name| name.0 == "limit_key");
    EngineError::validation(format!(
        "{first} and {second} have different hash tags, and what is used together must live in one partition; \
         give them the same part in braces, as in \"acme\" and \"{{acme}}:order-7\"{}",
        if split { ", or set the limit with split" } else { "" }
    ))
}

/// An execution's root and all under that, which stay in one partition.
#[derive(Debug, Clone)]
pub struct Family {
    root: Root,
    /// A name of its own, or else of its root.
    name: Option<Named>,
}

impl Family {
    /// Refuses new work for it that has a name with another hash tag.
    pub fn admit(&self, new: &Named) -> Result<()> {
        match &self.name {
            Some(own) if own.tag() == new.tag() => Ok(()),
            Some(own) => Err(apart(own, new)),
            None => Err(EngineError::validation(format!(
                "{new} lives in one partition, and this work stays with a job, flow or saga that has no key and may be in any; \
                 give that a key with the hash tag {}",
                quoted(new.tag())
            ))),
        }
    }

    /// Refuses a signal that would be stored with its step, to a family that may be elsewhere.
    pub fn reach(&self, target: ExecutionId, other: &Self) -> Result<()> {
        let tags = self.name.as_ref().zip(other.name.as_ref());
        if self.root == other.root || tags.is_some_and(|(own, other)| own.tag() == other.tag()) {
            return Ok(());
        }
        Err(EngineError::validation(format!(
            "execution {target} may be in another partition, so a signal cannot be stored with its step; \
             give both executions keys with one hash tag, or send it with a key from inside a step"
        )))
    }
}

/// The family of an execution, unless that is gone.
pub fn family_of(tx: &mut Txn, id: &ExecutionId) -> Step<Option<Family>> {
    let (found, Divided(divided)) = (tx.peek_execution(*id), divided(tx, &())?);
    let found = found?;
    let Some(execution) = found.as_stored() else { return Ok(None) };
    let (root, name) = (execution.root(), at_home(tx, names_of(execution, &divided)));
    let name = if name.is_some() { name } else { name_of_root(tx, root, &divided)? };
    Ok(Some(Family { root, name }))
}

/// The family of a flow, unless that is gone.
pub fn family_of_flow(tx: &mut Txn, id: &FlowId) -> Step<Option<Family>> {
    let (found, Divided(divided)) = (tx.peek_bytes(&keys::flow(*id)), divided(tx, &())?);
    let root = Root::Flow(*id);
    found?.map(|_| Ok(Family { root, name: name_of_root(tx, root, &divided)? })).transpose()
}

fn names_of(execution: &Execution, divided: &Rates) -> Vec<Named> {
    execution.policy().names(divided).into_iter().map(|(what, name)| Named(what, name)).collect()
}

fn name_of_root(tx: &mut Txn, root: Root, divided: &Rates) -> Step<Option<Named>> {
    let names = match root {
        Root::Execution(id) => {
            let names = tx.peek_execution(id)?.as_stored().map(|root| names_of(root, divided));
            return Ok(at_home(tx, names.unwrap_or_default()));
        }
        Root::Flow(id) => tx.peek(&keys::flow(id))?.map(|Flow { summary, defaults, .. }| {
            let limit_key = defaults.limit_key.filter(|key| !divided.keys.contains_key(key));
            vec![("flow's key", summary.key), ("limit_key", limit_key), ("budget", defaults.budget)]
        }),
        Root::Saga(id) => {
            tx.peek::<Saga>(&keys::saga(id))?.map(|it| vec![("saga's key", it.summary.key)])
        }
    };
    Ok(at_home(tx, names.into_iter().flatten().filter_map(|(what, name)| Some(Named(what, name?)))))
}

/// A copy can leave a family in another partition than its names.
fn at_home(tx: &Txn, names: impl IntoIterator<Item = Named>) -> Option<Named> {
    let Seat { index, count } = tx.env.seat;
    names.into_iter().find(|name| name.home(count) == index)
}
