//! The words that scenarios are written in.

pub(super) use super::world::World;
pub(super) use crate::Check;
pub(super) use bytes::Bytes;
pub(super) use ff_core::{State::*, contracts::*, *};
pub(super) use futures_util::future::{join, join_all};

/// When every scenario begins: 2026-10-01T00:00:00Z, a Thursday.
pub(super) const START: Timestamp = Timestamp::from_millis(1_790_812_800_000);
pub(super) const NOTHING: [ExecutionId; 0] = [];
pub(super) const UNKNOWN: ExecutionId = ExecutionId::from_bytes([7; 16]);
/// More than fits into one commit.
pub(super) const MANY: usize = 1500;
pub(super) const MIB: usize = 1 << 20;

pub(super) const fn ms(count: u64) -> Span {
    Span::from_millis(count)
}

pub(super) const fn secs(count: u64) -> Span {
    Span::from_secs(count)
}

pub(super) const fn minutes(count: u64) -> Span {
    secs(count * 60)
}

pub(super) const fn hours(count: u64) -> Span {
    minutes(count * 60)
}

pub(super) const fn days(count: u64) -> Span {
    Span::from_days(count)
}

/// The last millisecond before a span is over.
pub(super) const fn almost(span: Span) -> Span {
    ms(span.as_millis() - 1)
}

/// No option set. As the arguments of an enqueue, it is of the kind `job`.
pub(super) fn job() -> Options {
    Options::new()
}

pub(super) fn of_kind(kind: &str, options: Options) -> EnqueueArgs {
    EnqueueArgs::new(kind).options(options)
}

pub(super) fn carrying(payload: impl Into<Bytes>) -> EnqueueArgs {
    EnqueueArgs::new("job").payload(payload)
}

pub(super) fn settings() -> SettingsArgs {
    SettingsArgs::new()
}

/// A claim by the worker `w`.
pub(super) fn claim() -> ClaimArgs {
    ClaimArgs::new("w")
}

pub(super) fn success(run: &Claim, result: impl Into<Bytes>) -> CompleteArgs {
    CompleteArgs::new(&run.handle).result(result)
}

pub(super) fn failure(run: &Claim, error: &str) -> FailArgs {
    FailArgs::new(&run.handle).error(error)
}

pub(super) fn fatal(run: &Claim) -> FailArgs {
    failure(run, "fatal").permanent(true)
}

pub(super) fn replay_of(filter: Filter) -> BulkArgs {
    BulkArgs::new(BulkAction::Replay, filter)
}

pub(super) fn cancel_of(filter: Filter) -> BulkArgs {
    BulkArgs::new(BulkAction::Cancel, filter)
}

pub(super) fn by(actor: &str, reason: &str) -> Audit {
    Audit::new().actor(actor).reason(reason)
}

/// A flow's member whose lane is its name, so that a scenario can claim just that one.
pub(super) fn member(name: &str, after: &[&str]) -> Member {
    Member::new(name, "job").after(after.iter().copied()).options(job().lane(name))
}

pub(super) fn flow(members: impl IntoIterator<Item = Member>) -> FlowArgs {
    FlowArgs::new().members(members)
}

/// `count` members in the default lane, and `last`, which follows them all.
pub(super) fn fan_in(count: usize) -> FlowArgs {
    let names = || (0..count).map(|n| format!("m{n}"));
    let last = member("last", &[]).after(names());
    flow(names().map(|name| Member::new(name, "job")).chain([last]))
}

/// A saga's step whose kind is its name, with the undo `undo-NAME`.
pub(super) fn step(name: &str) -> SagaStep {
    SagaStep::new(name, name).undo(Undo::new(format!("undo-{name}")))
}

pub(super) fn saga(steps: impl IntoIterator<Item = SagaStep>) -> SagaArgs {
    SagaArgs::new().steps(steps)
}

pub(super) fn ids<'a>(runs: impl IntoIterator<Item = &'a Claim>) -> Vec<ExecutionId> {
    runs.into_iter().map(|run| run.id).collect()
}

pub(super) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

pub(super) fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The text with one character in its middle changed.
pub(super) fn altered(text: impl ToString) -> String {
    let mut text = text.to_string();
    let middle = text.len() / 2;
    let other = if text[middle..].starts_with('A') { "B" } else { "A" };
    text.replace_range(middle..=middle, other);
    text
}

#[track_caller]
pub(super) fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{text:?} does not mention {part:?}");
    }
}

/// An answer that may be a refusal, although its call succeeded.
pub(super) trait Took {
    /// Asserts that it is none.
    fn took(self);
}

macro_rules! taken {
    ($($($outcome:ty),+ => |$it:ident| $took:expr;)+) => {$($(
        impl Took for $outcome {
            #[track_caller]
            fn took(self) {
                let $it = &self;
                assert!($took, "{self:?}");
            }
        }
    )+)+};
}

taken! {
    ActOutcome, CancelFlowOutcome, SagaActOutcome, ScheduleActOutcome, DeleteOutcome => |it| it.outcome == Effected::Applied;
    SignalOutcome, SignalOrStartOutcome => |it| matches!(it.outcome, Delivery::Delivered | Delivery::Buffered);
    BulkOutcome => |it| it.refused.is_empty();
    LockOutcome => |it| it.acquired;
    GrantOutcome => |it| matches!(it, GrantOutcome::Granted { .. });
}

/// What scenarios assert of a refusal.
pub(super) trait Expect {
    /// It has this code, and its text holds these parts.
    fn is(&self, code: &str, mentions: &[&str]);
    fn is_lost(&self, reason: LeaseLostReason);
    fn is_too_large(&self, field: &str, size: usize, limit: usize);
}

impl Expect for EngineError {
    #[track_caller]
    fn is(&self, code: &str, mentions: &[&str]) {
        assert_eq!(self.code(), code, "{self}");
        assert_mentions(&self.to_string(), mentions);
    }

    #[track_caller]
    fn is_lost(&self, reason: LeaseLostReason) {
        assert_eq!((self.code(), self.lease_lost_reason()), ("lease_lost", Some(reason)), "{self}");
    }

    #[track_caller]
    fn is_too_large(&self, field: &str, size: usize, limit: usize) {
        self.is("validation", &[field, &size.to_string(), &limit.to_string()]);
        let found = self.too_large().unwrap_or_else(|| panic!("{self:?} gives no size"));
        assert_mentions(&found.field, &[field]);
        assert_eq!((found.size, found.limit), (size as u64, limit as u64), "{self}");
    }
}

/// The arguments of a call, or the one value from which their plainest form follows.
pub(super) trait Arg<T> {
    fn arg(self) -> T;
}

impl<T> Arg<T> for T {
    fn arg(self) -> T {
        self
    }
}

macro_rules! shorthands {
    ($($from:ty, |$it:pat_param| $made:expr => $($args:ty),+;)+) => {
        $($(impl Arg<$args> for $from {
            fn arg(self) -> $args {
                type Args = $args;
                match self {
                    $it => $made,
                }
            }
        })+)+
    };
}

shorthands! {
    (), |_| Args::new() => NoArgs, PageArgs, StatsArgs, FeedArgs, ListArgs;
    &str, |name| Args::new(name) => NameArgs, LaneArgs;
    &Claim, |run| Args::new(&run.handle) => RenewArgs, CompleteArgs, FailArgs, HandleArgs, StartOverArgs;
    ExecutionId, |id| Args::new(id) => ExecutionArgs, ActArgs, RevokeArgs, ReplayArgs, HistoryArgs,
        AwaitArgs, ParentsArgs, ListStepsArgs, ReadOutputArgs, ReadStepsArgs;
    FlowId, |id| Args::new(id) => GetFlowArgs, CancelFlowArgs, FlowActArgs;
    SagaId, |id| Args::new(id) => GetSagaArgs, SagaActArgs;
    Options, |options| Args::new("job").options(options) => EnqueueArgs;
    Filter, |filter| Args::new().filter(filter) => ListArgs;
}
