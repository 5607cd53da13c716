//! What many scenarios do with an engine, and ask of it.

use super::kit::*;
use std::panic::Location;

/// Moving executions along.
impl World {
    pub(super) async fn add(&self, job: impl Arg<EnqueueArgs>) -> ExecutionId {
        let outcome = self.enqueue(job).await;
        assert!(outcome.created, "a key led to an earlier execution");
        outcome.id
    }

    pub(super) async fn add_each<const N: usize>(
        &self,
        jobs: [impl Arg<EnqueueArgs>; N],
    ) -> [ExecutionId; N] {
        let mut ids = [UNKNOWN; N];
        for (id, job) in ids.iter_mut().zip(jobs) {
            *id = self.add(job).await;
        }
        ids
    }

    pub(super) async fn add_many(&self, count: usize, job: Options) -> Vec<ExecutionId> {
        let batch = Batch::from_iter(vec![of_kind("job", job); count]);
        let items = self.enqueue_batch(batch).await.items;
        items.into_iter().map(|item| item.expect("every item is enqueued").id).collect()
    }

    /// Claims the first execution of the default lane, which must have one.
    #[track_caller]
    pub(super) fn take(&self) -> impl Future<Output = Claim> {
        self.take_with(claim())
    }

    #[track_caller]
    pub(super) fn take_from(&self, lane: &str) -> impl Future<Output = Claim> {
        self.take_with(claim().lane(lane))
    }

    #[track_caller]
    pub(super) fn take_with(&self, args: ClaimArgs) -> impl Future<Output = Claim> {
        let (line, call) = (Location::caller(), self.claim(args));
        async move {
            let mut claims = call.await.claims;
            assert_eq!(claims.len(), 1, "the claim at {line} gives one execution");
            claims.remove(0)
        }
    }

    /// Claims all that the default lane gives.
    pub(super) async fn take_all(&self) -> Vec<Claim> {
        self.claim(claim().max(1000)).await.claims
    }

    /// The same, for the ids alone.
    pub(super) async fn claimed(&self) -> Vec<ExecutionId> {
        ids(&self.take_all().await)
    }

    pub(super) async fn claimed_from(&self, lane: &str) -> Vec<ExecutionId> {
        ids(&self.claim(claim().lane(lane).max(1000)).await.claims)
    }

    /// Enqueues an execution and claims it.
    pub(super) async fn start(&self, job: impl Arg<EnqueueArgs>) -> Claim {
        let job = job.arg();
        let mut claim = claim().capabilities(job.options.require.clone());
        claim.lane = job.options.lane.clone();
        let id = self.add(job).await;
        let run = self.take_with(claim).await;
        assert_eq!(run.id, id, "another execution stood before the new one");
        run
    }

    /// Enqueues an execution and completes it.
    pub(super) async fn finish(&self, job: impl Arg<EnqueueArgs>) -> ExecutionId {
        self.complete(&self.start(job).await).await.id
    }

    /// Enqueues an execution and fails it for good.
    pub(super) async fn kill(&self, job: impl Arg<EnqueueArgs>) -> ExecutionId {
        self.fail(fatal(&self.start(job).await)).await.id
    }

    /// Completes the first execution of a lane, with the lane's name as its result.
    pub(super) async fn succeed_in(&self, lane: &str) {
        self.complete(success(&self.take_from(lane).await, lane.to_owned())).await;
    }

    pub(super) async fn fail_in(&self, lane: &str) {
        self.fail(fatal(&self.take_from(lane).await)).await;
    }

    pub(super) async fn complete_all(&self, runs: &[Claim]) {
        let batch = Batch::from_iter(runs.iter().map(|run| success(run, "")));
        for item in self.complete_batch(batch).await.items {
            assert_eq!(item.map(|outcome| outcome.state), Ok(Completed));
        }
    }

    /// Completes what the default lane gives until it gives no more.
    pub(super) async fn drain(&self) -> Vec<ExecutionId> {
        let mut done = Vec::new();
        loop {
            let runs = self.take_all().await;
            if runs.is_empty() {
                return done;
            }
            self.complete_all(&runs).await;
            done.extend(ids(&runs));
        }
    }

    /// Makes a bulk act of one step, and says how many it changed and how many it passed over.
    pub(super) async fn sweep(&self, args: BulkArgs) -> (u64, u64) {
        let done = self.bulk(args).await;
        assert_eq!((done.refused, done.next), (vec![], None));
        (done.applied, done.passed_over)
    }

    pub(super) async fn store_step(&self, run: &Claim, name: &str) {
        self.record_step(RecordStepArgs::new(&run.handle, name)).await;
    }

    /// Suspends a run until the signal `go`.
    pub(super) async fn park(&self, run: &Claim) -> RunOutcome {
        self.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await;
        self.suspend(SuspendArgs::new(&run.handle).steps(["go"])).await
    }
}

/// Looking at what has happened.
impl World {
    pub(super) async fn state(&self, id: ExecutionId) -> State {
        self.get_execution(id).await.state
    }

    pub(super) async fn states(&self, ids: impl IntoIterator<Item = ExecutionId>) -> Vec<State> {
        join_all(ids.into_iter().map(|id| self.state(id))).await
    }

    pub(super) async fn exists(&self, id: ExecutionId) -> bool {
        let found = self.operations.get_execution(id.arg()).await;
        found.inspect_err(|error| error.is("not_found", &[])).is_ok()
    }

    /// Every page of a listing.
    pub(super) async fn listed(&self, args: impl Arg<ListArgs>) -> Vec<ExecutionId> {
        let (mut args, mut found) = (args.arg(), Vec::new());
        loop {
            let page = self.list_executions(args.clone()).await;
            found.extend(page.items.iter().map(|item| item.id));
            let Some(next) = page.next else { return found };
            args = args.cursor(next);
        }
    }

    /// How many executions are stored in a state, over all lanes.
    pub(super) async fn count(&self, state: State) -> usize {
        self.stats(()).await.lanes.iter().map(|lane| lane.count(state) as usize).sum()
    }

    pub(super) async fn history(&self, id: ExecutionId) -> Vec<HistoryEvent> {
        self.read_history(HistoryArgs::new(id).limit(1000)).await.events
    }

    /// The types of an execution's history events.
    pub(super) async fn story(&self, id: ExecutionId) -> String {
        words(self.history(id).await.iter().map(|event| event.transition))
    }

    /// Every page of the feed.
    pub(super) async fn feed(&self, args: impl Arg<FeedArgs>) -> Vec<FeedEvent> {
        let (mut args, mut events) = (args.arg(), Vec::new());
        loop {
            let page = self.read_feed(args.clone()).await;
            if page.events.is_empty() {
                return events;
            }
            events.extend(page.events);
            args = args.after(page.cursor);
        }
    }

    pub(super) async fn feed_of(&self, family: EventType) -> Vec<FeedEvent> {
        self.feed(FeedArgs::new().types([family]).limit(1000)).await
    }

    /// An execution's feed events, each as `type:action`.
    pub(super) async fn news(&self, id: ExecutionId) -> String {
        let events = self.feed(()).await.into_iter().filter(|event| event.execution == Some(id));
        words(events.map(|event| format!("{}:{}", event.event_type, event.action)))
    }

    /// A flow's state, and each member as `name=state`.
    pub(super) async fn picture(&self, id: FlowId) -> String {
        let flow = self.get_flow(id).await;
        let members = flow.members.iter().map(|one| format!("{}={}", one.name, one.state));
        format!("{}: {}", flow.state, words(members))
    }

    /// All that a whole verification finds.
    pub(super) async fn damage(&self, mut args: VerifyArgs) -> Vec<Damage> {
        let mut found = Vec::new();
        loop {
            let step = self.verify(args.clone()).await;
            found.extend(step.damage);
            let Some(next) = step.next else { return found };
            args = args.cursor(next);
        }
    }

    pub(super) async fn assert_sound(&self) {
        assert_eq!(self.damage(VerifyArgs::new()).await, [], "verify finds no damage");
    }

    pub(super) async fn assert_empty(&self) {
        assert_eq!(self.listed(()).await, NOTHING);
        assert_eq!(self.feed(()).await, []);
    }
}
