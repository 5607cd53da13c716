//! What the shop's customers and operators ask for.

use super::{books::Books, jobs::*};
use ff_conformance::workload::{Dice, SIGNALS};
use ff_core::{ExecutionId, Request, State, contracts::*};
use ff_engine::{IntoJob, Job, Signal};

/// The next call, about what the feed has shown.
pub(crate) fn request(books: &Books, dice: &mut Dice) -> Request {
    loop {
        let request = match dice.below(120) {
            0..22 => Some(Request::Enqueue(job(dice).into())),
            22..29 => Some(Request::SubmitSaga(saga(dice).into())),
            29..32 => Some(Request::SubmitFlow(flow(dice).into())),
            32..44 => signal(books, dice).map(|signal| Request::Signal(signal.into())),
            44..52 => Some(Request::Enqueue(repeated(books, dice).into())),
            52..66 => cancel(books, dice),
            66..76 => replay(books, dice),
            76..92 => bulk_replay(books, dice).map(|bulk| Request::Bulk(bulk.into())),
            92..94 => Some(bulk_cancel(dice)),
            94..102 => Some(Request::Enqueue(workflow(dice).into())),
            102..114 => Some(Request::SignalOrStart(note(dice).into())),
            _ => Some(Request::Stats(StatsArgs::new().into())),
        };
        if let Some(request) = request {
            return request;
        }
    }
}

fn args(job: impl IntoJob) -> EnqueueArgs {
    job.into_args().expect("a plan can be written as JSON")
}

fn job(dice: &mut Dice) -> EnqueueArgs {
    let (plan, account) = (Plan::new(dice, 2), account(dice));
    match dice.below(10) {
        0 => args(Charge(plan).with(charging(dice).or(&account))),
        1 | 2 => args(Subscription(plan).with(account)),
        3 | 4 => args(rent(plan, dice)),
        5 => args(Approval(plan).with(account)),
        _ => args(Order(plan).with(account)),
    }
}

fn workflow(dice: &mut Dice) -> EnqueueArgs {
    match dice.percent(65) {
        true => args(Trip(Plan::new(dice, 2)).with(account(dice))),
        false => args(Membership(Plan::new(dice, RESTARTS)).with(account(dice))),
    }
}

fn note(dice: &mut Dice) -> SignalOrStartArgs {
    let name = dice.pick(INBOXES);
    let inbox = Inbox(Plan::new(dice, 2)).with(Options::new().unique(name).tag("inbox", name));
    SignalOrStartArgs::new(args(inbox), Note::NAME).payload(dice.number())
}

/// A job with both sorts of key. Its idempotency key is of today, since one lasts only for a day.
fn repeated(books: &Books, dice: &mut Dice) -> EnqueueArgs {
    let key = format!("{}/{}", books.leaps, dice.below(2));
    args(Charge(Plan::new(dice, 0)).with(Options::new().key(key).unique("statement")))
}

/// A charge, an order or a trip, as a step or a member.
fn payer(plan: Plan, dice: &mut Dice) -> EnqueueArgs {
    match dice.below(10) {
        0..6 => args(Charge(plan).with(charging(dice))),
        6 => args(Trip(plan)),
        _ => args(Order(plan)),
    }
}

fn saga(dice: &mut Dice) -> SagaArgs {
    let mut saga = SagaArgs::new().defaults(account(dice));
    for index in 0..dice.within(2..=3) {
        let mut plan = Plan::new(dice, 2);
        let EnqueueArgs { kind, options, payload, .. } = payer(plan, dice);
        plan.left = dice.percent(30).into();
        let refund = args(Refund(plan).with(Options::new().tag("undoes", kind.as_str())));
        let undo = Undo::new(refund.kind).options(refund.options).payload(refund.payload);
        let step = SagaStep::new(format!("step-{index}"), kind).options(options).payload(payload);
        saga.steps.push(step.undo(undo));
    }
    saga
}

/// Members in stages, each after all of the stage before.
fn flow(dice: &mut Dice) -> FlowArgs {
    let (mut flow, mut before) = (FlowArgs::new().defaults(account(dice)), Vec::new());
    for stage in 0..dice.within(2..=3) {
        let names =
            Vec::from_iter((0..dice.pick([1, 1, 2])).map(|index| format!("{stage}-{index}")));
        for name in &names {
            let EnqueueArgs { kind, options, payload, .. } = payer(Plan::new(dice, 1), dice);
            let member = Member::new(name, kind).options(options.tag("stage", stage.to_string()));
            flow.members.insert(
                dice.within(0..=flow.members.len() as u32) as usize,
                member.payload(payload).after(&before),
            );
        }
        before = names;
    }
    flow
}

/// What `pick` finds in one of the events, and most often in a late one.
fn seen<T: Clone>(
    books: &Books,
    dice: &mut Dice,
    pick: impl Fn(&FeedEvent) -> Option<T>,
) -> Option<T> {
    dice.recent(&Vec::from_iter(books.events.iter().filter_map(pick)))
}

fn execution(
    books: &Books,
    dice: &mut Dice,
    wanted: impl Fn(&FeedEvent) -> bool,
) -> Option<ExecutionId> {
    seen(books, dice, |event| event.execution.filter(|_| wanted(event)))
}

fn is_of(event: &FeedEvent, kind: &str) -> bool {
    event.kind.as_ref().is_some_and(|it| it.as_str() == kind)
}

/// Its payload is a new number, which is sometimes written as text.
fn signal(books: &Books, dice: &mut Dice) -> Option<SignalArgs> {
    let id = execution(books, dice, |event| is_of(event, Approval::KIND))?;
    let number = dice.seed() >> 16;
    let payload = if dice.percent(30) { format!("\"{number}\"") } else { number.to_string() };
    let mut signal = SignalArgs::new(id, SIGNALS[0]).payload(payload);
    signal.key = dice.maybe(30, |_| "click".into());
    Some(signal)
}

fn cancel(books: &Books, dice: &mut Dice) -> Option<Request> {
    let id = match dice.below(10) {
        0 => {
            let flow = CancelFlowArgs::new(seen(books, dice, |event| event.flow)?);
            return Some(Request::CancelFlow(flow.policy(dice.recent(CancelPolicy::ALL)?).into()));
        }
        1 | 2 => {
            let saga = SagaActArgs::new(seen(books, dice, |event| event.saga)?).into();
            return Some(if dice.percent(50) {
                Request::CancelSaga(saga)
            } else {
                Request::ResumeSaga(saga)
            });
        }
        3 | 4 => execution(books, dice, |event| event.event_type == EventType::Completion)?,
        5 | 6 => execution(books, dice, |event| is_of(event, Order::KIND))?,
        7 => execution(books, dice, |event| is_of(event, Trip::KIND))?,
        _ => execution(books, dice, |_| true)?,
    };
    Some(Request::CancelExecution(ActArgs::new(id).into()))
}

fn replay(books: &Books, dice: &mut Dice) -> Option<Request> {
    let state = dice.pick([State::Failed, State::Cancelled, State::Cancelled, State::Completed]);
    let kinds =
        [Order::KIND, Order::KIND, Trip::KIND, Membership::KIND, Rent::KIND, Approval::KIND];
    let kind = dice.maybe(75, |dice| dice.pick(kinds));
    let wanted = |event: &FeedEvent| {
        event.state == Some(state) && kind.is_none_or(|kind| is_of(event, kind))
    };
    let replay = ReplayArgs::new(execution(books, dice, wanted)?).forget_steps(dice.percent(10));
    Some(Request::ReplayExecution(replay.into()))
}

fn filter(dice: &mut Dice, narrows: u32) -> Filter {
    let mut filter = Filter::new();
    filter.kind = dice.maybe(20, |dice| dice.pick([Order::KIND, Charge::KIND]).into());
    if dice.percent(narrows) {
        filter.tags.insert("customer", dice.pick(CUSTOMERS));
    }
    filter
}

fn bulk_replay(books: &Books, dice: &mut Dice) -> Option<BulkArgs> {
    let filter = match dice.below(10) {
        0..3 => filter(dice, 50).dead(true),
        3..5 => filter(dice, 50).lane("default"),
        5 => filter(dice, 90).state(State::Cancelled),
        6 => filter(dice, 100).state(State::Completed),
        7 => Filter::new().flow(seen(books, dice, |event| event.flow)?),
        _ => Filter::new().flow(seen(books, dice, |event| event.flow)?).state(State::Completed),
    };
    Some(BulkArgs::new(BulkAction::Replay, filter))
}

pub(super) fn bulk_cancel(dice: &mut Dice) -> Request {
    let mut filter = filter(dice, 90).lane("default");
    filter.dead = dice.percent(15);
    Request::Bulk(BulkArgs::new(BulkAction::Cancel, filter).into())
}
