//! Sending new work to its partition. The rules say where its names put it, and this chooses for work that has none.

use super::{
    partition::Health,
    set::{Set, is_unsent},
};
use crate::{
    commit::Rule,
    runtime::{POLL, until},
    space::Space,
};
use ff_core::{
    EngineError, ExecutionId, Handle, Operations, Request, Response, Result, contracts::*,
};
use ff_rules::partitions::{
    partition_of,
    placement::{self, Divided, Family, Needs},
};
use futures_util::future::join_all;
use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::time::Instant;

/// How many jobs in a row go to one partition, so that they share their commits there. A large batch has longer rows.
const ROW: usize = 32;
const LONGEST_ROW: usize = 1000;
/// How many partitions are tried for one job.
const TRIES: usize = 4;
/// A partition that has answered none of these calls for so long is slow.
const SILENCE: Duration = Duration::from_secs(1);

pub(super) struct Placer {
    set: Arc<Set>,
    /// With when it was read, and when it was last asked for.
    divided: Mutex<Option<(Arc<Divided>, Instant, Instant)>>,
    rota: Mutex<Rota>,
}

struct Rota {
    /// The partition of the row, and how many it has had.
    row: (usize, usize),
    /// The last partition of work that must be spread evenly.
    even: usize,
    /// For each, how many calls are under way, and since when it has owed an answer.
    owed: Vec<(usize, Instant)>,
}

/// A call that a partition has still to answer.
struct Owed<'a>(&'a Placer, usize);

impl Drop for Owed<'_> {
    fn drop(&mut self) {
        let owed = &mut self.0.rota.lock().owed[self.1];
        *owed = (owed.0 - 1, Instant::now());
    }
}

impl Placer {
    pub(super) fn new(set: Arc<Set>) -> Self {
        let (first, owed) = (set.root.source.pick(set.len()), vec![(0, Instant::now()); set.len()]);
        let rota = Mutex::new(Rota { row: (first, 0), even: first, owed });
        Self { set, divided: Mutex::default(), rota }
    }

    /// Has the next call read the divided limits again.
    pub(super) fn forget(&self) {
        *self.divided.lock() = None;
    }

    async fn read_divided(self: Arc<Self>) -> Result<Arc<Divided>> {
        let read = self.set.any(|it| async move { it.commits.query(placement::divided, ()).await });
        let divided = Arc::new(read.await?.1);
        *self.divided.lock() = Some((divided.clone(), Instant::now(), Instant::now()));
        Ok(divided)
    }

    /// Judges by the divided limits that it has lately read, and by the stored ones before it refuses.
    async fn judged<T>(
        self: &Arc<Self>,
        mut judge: impl FnMut(&Divided) -> T,
        is_final: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let root = &self.set.root;
        let is_fresh = |(_, read_at, _): &&mut (_, Instant, _)| read_at.elapsed() < 2 * POLL;
        let known = self.divided.lock().as_mut().filter(is_fresh).map(|(divided, _, asked_at)| {
            if asked_at.elapsed() >= POLL {
                *asked_at = Instant::now();
                root.thread.spawn(until(root.closed.clone(), self.clone().read_divided()));
            }
            divided.clone()
        });
        match known.map(|divided| judge(&divided)).filter(is_final) {
            Some(judged) => Ok(judged),
            None => Ok(judge(&*root.on_own_thread(self.clone().read_divided()).await?)),
        }
    }

    async fn needs(self: &Arc<Self>, request: &mut Request) -> Result<Needs> {
        let count = self.set.len();
        self.judged(|divided| Needs::of(request, divided, count), Result::is_ok).await?
    }

    pub(super) async fn check(self: &Arc<Self>, job: &EnqueueArgs) -> Result<()> {
        let judge =
            |divided: &Divided| Needs::of_job(&job.options, divided, self.set.len()).map(drop);
        self.judged(judge, Result::is_ok).await?
    }

    /// Finds the state of a key's holder that a copy has left in another partition.
    async fn complete(&self, index: usize, outcome: &mut EnqueueOutcome) {
        let (id, own) = (outcome.id, partition_of(outcome.id.as_bytes(), self.set.len()));
        if own != index {
            let read = self
                .set
                .ask(own, |it| async move { it.get_execution(ExecutionArgs::new(id)).await });
            outcome.state = Box::pin(read).await.ok().map(|view| view.state);
        }
    }

    /// The partition for work with no name: a healthy one, and none that was `tried`.
    fn choose(&self, row: Option<usize>, tried: &[usize]) -> usize {
        let (count, mut rota) = (self.set.len(), self.rota.lock());
        let Rota { row: (current, had), even, owed } = &mut *rota;
        let health = |index: usize| {
            let (calls, since) = owed[index];
            if calls > 0
                && since.elapsed() >= SILENCE
                && self.set.all[index].health() == Health::Well
            {
                self.set.suspect(index, Health::Slow);
            }
            (tried.contains(&index), self.set.all[index].health())
        };
        let after = |index: usize| {
            // Neighbours share a shard, so a second try begins far from the first.
            let first = index + 1 + tried.len() * count / TRIES;
            let mut others = (first..first + count).map(|index| index % count);
            let well = others.clone().find(|index| health(*index) == (false, Health::Well));
            well.or_else(|| others.by_ref().min_by_key(|index| health(*index))).unwrap_or(index)
        };
        let Some(row) = row else {
            *even = after(*even);
            return *even;
        };
        if *had >= row || health(*current) != (false, Health::Well) {
            (*current, *had) = (after(*current), 0);
        }
        *had += 1;
        *current
    }

    fn pick(&self, needs: &Needs, row: usize, tried: &[usize]) -> usize {
        match &needs.name {
            Some(name) => name.home(self.set.len()),
            None => self.choose(Some(row).filter(|_| !needs.is_divided), tried),
        }
    }

    fn owe(&self, index: usize) -> Owed<'_> {
        let owed = &mut self.rota.lock().owed[index];
        *owed = (owed.0 + 1, if owed.0 == 0 { Instant::now() } else { owed.1 });
        Owed(self, index)
    }

    /// The partition of a request that makes work, and that is sent only once.
    pub(super) async fn place(self: &Arc<Self>, request: &mut Request) -> Result<usize> {
        Ok(self.pick(&self.needs(request).await?, ROW, &[]))
    }

    /// Makes work. If it has no name, and cannot have landed in a partition that is away, it goes to another.
    pub(super) async fn submit(self: &Arc<Self>, mut request: Request) -> Result<Response> {
        let (needs, mut tried) = (self.needs(&mut request).await?, Vec::new());
        // A flow or a saga is work enough for a row.
        let row = if matches!(request, Request::Enqueue(_)) { ROW } else { 1 };
        loop {
            let index = self.pick(&needs, row, &tried);
            tried.push(index);
            let may_move = needs.name.is_none() && tried.len() < TRIES.min(self.set.len());
            let (spare, _owed) = (may_move.then(|| request.clone()), self.owe(index));
            let mut answer =
                self.set.ask(index, |it| async move { it.answer(request).await }).await;
            if let Ok(Response::Enqueue(outcome)) = &mut answer {
                self.complete(index, outcome).await;
            }
            match spare.filter(|_| answer.as_ref().is_err_and(is_unsent)) {
                Some(spare) => request = spare,
                None => return answer,
            }
        }
    }

    /// The same for each job of a batch.
    pub(super) async fn submit_all(
        self: &Arc<Self>,
        jobs: Vec<EnqueueArgs>,
    ) -> Result<BatchOutcome<EnqueueOutcome>> {
        let (count, row) =
            (self.set.len(), jobs.len().div_ceil(self.set.len()).clamp(ROW, LONGEST_ROW));
        let judge = |divided: &Divided| {
            Vec::from_iter(jobs.iter().map(|job| Needs::of_job(&job.options, divided, count)))
        };
        let needs = self.judged(judge, |all| all.iter().all(Result::is_ok)).await?;
        let refusal = |needs: &Result<Needs>| needs.as_ref().err().cloned().map(Err);
        let mut answers = Vec::from_iter(needs.iter().map(refusal));
        if jobs.len() > ROW {
            self.rota.lock().row.1 = usize::MAX;
        }
        let mut tried = Vec::new();
        for round in 0..TRIES.min(count) {
            let mut groups = BTreeMap::<usize, Vec<usize>>::new();
            for (at, needs) in needs.iter().enumerate() {
                let (Ok(needs), answer) = (needs, &answers[at]) else { continue };
                if round == 0
                    || needs.name.is_none() && matches!(answer, Some(Err(it)) if is_unsent(it))
                {
                    groups.entry(self.pick(needs, row, &tried)).or_default().push(at);
                }
            }
            // So that the ids of rows rise as their jobs do.
            let mut groups = Vec::from_iter(groups);
            groups.sort_by_key(|(_, places)| places[0]);
            let send = async |(index, places): (usize, Vec<usize>)| {
                let (batch, _owed) =
                    (places.iter().map(|at| jobs[*at].clone()).collect(), self.owe(index));
                let sent =
                    self.set.ask(index, |it| async move { it.enqueue_batch(batch).await }).await;
                let mut items =
                    sent.map_or_else(|error| vec![Err(error); places.len()], |it| it.items);
                for outcome in items.iter_mut().flatten() {
                    self.complete(index, outcome).await;
                }
                (index, places, items)
            };
            for (index, places, items) in
                join_all(Vec::from_iter(groups.into_iter().map(send))).await
            {
                if let Some(Err(error)) = items.iter().find(|it| it.as_ref().is_err_and(is_unsent))
                {
                    self.set.hear(index, error.clone());
                    tried.push(index);
                }
                places.into_iter().zip(items).for_each(|(at, item)| answers[at] = Some(item));
            }
        }
        Ok(answers.into_iter().map(|it| it.unwrap_or_else(|| Err(EngineError::closed()))).collect())
    }

    /// Refuses a call that would add to a family what cannot stay in its partition.
    pub(super) async fn check_family(self: &Arc<Self>, request: &mut Request) -> Result<()> {
        let (handle, flow) = match &*request {
            Request::SignalOnce(args) => {
                let own = self.family_of(args.handle.execution()).await?;
                let families = own.zip(self.family_of(args.signal.id).await?);
                return families.map_or(Ok(()), |(own, other)| own.reach(args.signal.id, &other));
            }
            Request::SpawnChild(args) => (Some(&args.handle), None),
            Request::SpawnFlow(args) => (Some(&args.handle), None),
            Request::SpawnSaga(args) => (Some(&args.handle), None),
            Request::EnqueueOnce(args) | Request::RegisterUndo(args) => (Some(&args.handle), None),
            Request::ExtendFlow(args) => (None, Some(args.id)),
            _ => return Ok(()),
        };
        let parent = handle.map(Handle::execution);
        let family = match (self.needs(request).await?.name, parent, flow) {
            (Some(_), Some(parent), _) => self.family_of(parent).await?,
            (Some(_), _, Some(id)) => {
                self.read(id.as_bytes(), placement::family_of_flow, id).await?
            }
            _ => None,
        };
        // What is gone is refused by the call itself.
        let Some(family) = family else { return Ok(()) };
        let count = self.set.len();
        let judge = |divided: &Divided| {
            Needs::of(request, divided, count)?.name.map_or(Ok(()), |name| family.admit(&name))
        };
        self.judged(judge, Result::is_ok).await?
    }

    async fn family_of(&self, id: ExecutionId) -> Result<Option<Family>> {
        self.read(id.as_bytes(), placement::family_of, id).await
    }

    async fn read<A: Clone + Send + 'static>(
        &self,
        id: &[u8; 16],
        rule: Rule<A, Option<Family>>,
        args: A,
    ) -> Result<Option<Family>> {
        let read = |space: Arc<Space>| async move {
            space.commits.on_own_thread(|it| async move { it.query(rule, args).await }).await
        };
        self.set.ask(partition_of(id, self.set.len()), read).await
    }
}
