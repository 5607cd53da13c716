//! Random jobs, flows, sagas, limits, budgets and schedules.

use super::{BUDGET, CAPABILITY, DIMENSION, Dice, Feature, KINDS, LANES, METER, NAMES, Workload};
use ff_core::{Handle, Span, contracts::*};

const LIMIT_KEYS: [&str; 2] = ["acme", "globex"];

impl Workload {
    /// Options without keys, under which all work ends within seconds.
    pub fn options(&self, dice: &mut Dice) -> Options {
        let chance = |feature, percent| if self.has(feature) { percent } else { 0 };
        let backoff = match dice.percent(50) {
            true => Backoff::fixed(dice.span(1)),
            false => Backoff::exponential(dice.span(1), Span::from_secs(3)),
        };
        let mut options =
            Options::new().max_attempts(dice.within(1..=3)).backoff(backoff).lease(dice.span(5));
        options.lane = dice.maybe(40, |dice| dice.pick(LANES).into());
        options.priority = dice.maybe(30, |dice| dice.pick([-1, 1, i32::MIN, i32::MAX]));
        options.max_reclaims = dice.maybe(30, |dice| dice.below(3));
        options.delay = dice.maybe(chance(Feature::Timers, 25), |dice| dice.span(3));
        let delay = options.delay.unwrap_or_default();
        options.expires = dice.maybe(chance(Feature::Timers, 15), |dice| {
            Span::from_millis(delay.as_millis() + dice.span(4).as_millis())
        });
        options.timeout = dice.maybe(chance(Feature::Timers, 25), |dice| dice.span(3).into());
        options.effect = dice.maybe(chance(Feature::Effects, 30), |_| Effect::Mutating);
        options.reclaim = dice.maybe(chance(Feature::Grants, 30), |_| ReclaimMode::Grant);
        options.limit_key =
            dice.maybe(chance(Feature::Limits, 70), |it| it.pick(LIMIT_KEYS).into());
        options.weight = dice.maybe(chance(Feature::Limits, 20), |dice| dice.within(2..=4));
        // One that was enqueued before a rate was divided may be heavier than its part.
        options.weight.take_if(|_| self.has_partitions);
        options.budget =
            dice.maybe(chance(Feature::Budgets, 50), |it| it.pick([BUDGET, METER]).into());
        options.retention = dice.maybe(chance(Feature::Pruning, 25), |dice| dice.span(8).into());
        options.require.extend(dice.maybe(chance(Feature::Routing, 25), |_| CAPABILITY.into()));
        if dice.percent(30) {
            options = options.tag("team", dice.pick(NAMES));
        }
        options
    }

    /// Options for a child. It has no limit key of its own but the last, since two families that each wait
    /// for a child under the other's ordered key wait for ever.
    pub fn child_options(&self, dice: &mut Dice) -> Options {
        let mut options = self.options(dice);
        options.limit_key.take_if(|key| Some(&key.as_str()) != LIMIT_KEYS.last());
        if self.has_partitions {
            (options.limit_key, options.budget) = (None, None);
        }
        options
    }

    pub(super) fn child(&self, dice: &mut Dice) -> EnqueueArgs {
        self.keyless_job(dice).options(self.child_options(dice))
    }

    /// Options for an undo, which nothing may stop from ever completing.
    pub fn undo_options(&self, dice: &mut Dice) -> Options {
        let mut options = self.child_options(dice);
        (options.expires, options.timeout) = (None, None);
        options
    }

    pub(super) fn undo(&self, dice: &mut Dice) -> EnqueueArgs {
        self.keyless_job(dice).options(self.undo_options(dice))
    }

    /// A flow for a parent to wait for. Its members have no limit key of their own.
    pub(super) fn child_flow(&self, dice: &mut Dice) -> FlowArgs {
        let count = dice.within(1..=3);
        let mut members = self.members(dice, Vec::new(), count);
        members.iter_mut().for_each(|member| member.options.limit_key = None);
        FlowArgs::new().members(members)
    }

    /// The same for a saga.
    pub(super) fn child_saga(&self, dice: &mut Dice) -> SagaArgs {
        let mut steps = self.saga(dice).steps;
        for step in &mut steps {
            step.options.limit_key = None;
            step.undo.iter_mut().for_each(|undo| undo.options.limit_key = None);
        }
        SagaArgs::new().steps(steps)
    }

    /// A job with the kind and the unique key of a running one, which names that one's lease.
    pub(super) fn successor(&self, dice: &mut Dice) -> Option<EnqueueArgs> {
        let unique = |handle: &'_ Handle| {
            self.uniques.get(&handle.execution()).map(|unique| (handle.clone(), unique))
        };
        let handles = if dice.percent(85) { &self.open } else { &self.handles };
        let (handle, (kind, unique)) =
            dice.recent(&Vec::from_iter(handles.iter().filter_map(unique)))?;
        let mut job = self.job(dice).within(handle);
        (job.kind, job.options.unique) = (kind.clone(), Some(unique.clone()));
        (job.options.debounce, job.options.max_delay) = (None, None);
        Some(job)
    }

    pub(super) fn keyless_job(&self, dice: &mut Dice) -> EnqueueArgs {
        EnqueueArgs::new(dice.pick(KINDS)).payload(dice.number()).options(self.options(dice))
    }

    pub(super) fn job(&self, dice: &mut Dice) -> EnqueueArgs {
        let mut job = self.keyless_job(dice);
        job.options.key = self.key(dice);
        if self.has(Feature::Keys) {
            job.options.unique = dice.maybe(35, |dice| dice.pick(NAMES).into());
            if job.options.unique.is_none() && dice.percent(45) {
                job.options.debounce = Some(dice.pick(NAMES).into());
                job.options.max_delay = dice.maybe(40, |dice| dice.span(6));
            }
        }
        job
    }

    fn key(&self, dice: &mut Dice) -> Option<String> {
        dice.maybe(20, |dice| format!("key-{}", dice.below(6))).filter(|_| self.has(Feature::Keys))
    }

    pub(super) fn flow(&self, dice: &mut Dice) -> FlowArgs {
        let count = dice.within(1..=6);
        let mut flow = FlowArgs::new().members(self.members(dice, Vec::new(), count));
        flow.key = self.key(dice);
        flow
    }

    /// New members, each after some of the named ones and of the new ones before it.
    pub(super) fn members(
        &self,
        dice: &mut Dice,
        mut names: Vec<String>,
        count: u32,
    ) -> Vec<Member> {
        let mut members = Vec::new();
        for _ in 0..count {
            let EnqueueArgs { kind, options, payload, .. } = self.keyless_job(dice);
            let name = format!("member-{}", dice.below(u32::MAX));
            let after: Vec<_> = names.iter().filter(|_| dice.percent(55)).cloned().collect();
            let mut member = Member::new(&name, kind).options(options).payload(payload);
            if !after.is_empty() {
                let quorum = Join::Quorum(dice.within(1..=after.len() as u32));
                member.join = dice.pick([Join::All, Join::All, Join::Any, quorum, Join::Finished]);
                let early = matches!(member.join, Join::Any | Join::Quorum(_));
                member.cancel_remaining = early && dice.percent(40);
            }
            members.insert(dice.within(0..=members.len() as u32) as usize, member.after(after));
            names.push(name);
        }
        members
    }

    pub(super) fn saga(&self, dice: &mut Dice) -> SagaArgs {
        let mut saga = SagaArgs::new();
        for index in 0..dice.within(1..=4) {
            let EnqueueArgs { kind, options, payload, .. } = self.keyless_job(dice);
            let mut step =
                SagaStep::new(format!("step-{index}"), kind).options(options).payload(payload);
            step.undo = dice.maybe(75, |dice| {
                // Neither may stop an undo from ever completing.
                let mut options = self.options(dice);
                (options.expires, options.timeout) = (None, None);
                Undo::new(dice.pick(KINDS)).options(options)
            });
            saga.steps.push(step);
        }
        saga.key = self.key(dice);
        saga
    }

    pub(super) fn schedule(&self, dice: &mut Dice) -> ScheduleArgs {
        let cadence = match dice.pick([2, 3, 5]) {
            5 => Cadence::new().cron("*/5 * * * * *").zone("Europe/Paris"),
            seconds => Cadence::new().every(Span::from_secs(seconds)),
        };
        let job = self.keyless_job(dice);
        ScheduleArgs::new(dice.pick(NAMES), cadence, job)
            .catch_up(dice.pick([CatchUp::Latest, CatchUp::Latest, CatchUp::None, CatchUp::All]))
            .overlap(dice.pick([Overlap::Allow, Overlap::Skip]))
    }
}

pub(super) fn limit_target(dice: &mut Dice) -> LimitTarget {
    match dice.below(3) {
        0 => LimitTarget::lane(dice.pick(LANES)),
        1 => LimitTarget::each_key(dice.pick(LANES)),
        _ => LimitTarget::key(dice.pick(LIMIT_KEYS)),
    }
}

pub(super) fn limit(dice: &mut Dice) -> LimitArgs {
    let limit = LimitArgs::new(limit_target(dice));
    let (most, rate) = (dice.within(1..=3), Rate::new(dice.within(1..=4), dice.span(2)));
    match dice.below(7) {
        6 if matches!(limit.target, LimitTarget::EachKey(_)) => limit.fair(true),
        6 if matches!(limit.target, LimitTarget::Key(_)) => limit.share(most),
        0 => limit.rate(rate),
        1 => limit.rate(rate).concurrency(most),
        2 | 3 if !matches!(limit.target, LimitTarget::Lane(_)) => limit.ordered(true),
        _ => limit.concurrency(most),
    }
}

pub(super) fn budget(dice: &mut Dice) -> BudgetArgs {
    let dimension = Dimension::new(DIMENSION).soft(4).hard(dice.within(5..=20).into());
    let mut budget = BudgetArgs::new(BUDGET).dimensions([dimension]);
    budget.period = dice.maybe(50, |dice| dice.span(6));
    budget
}

pub(super) fn filter(dice: &mut Dice) -> Filter {
    let mut filter = Filter::new();
    let states = ff_core::State::ALL;
    filter.state = dice.maybe(40, |dice| states[dice.below(states.len() as u32) as usize]);
    filter.lane = dice.maybe(40, |dice| dice.pick(LANES).into());
    filter.kind = dice.maybe(40, |dice| dice.pick(KINDS).into());
    filter.dead = filter.state.is_none() && dice.percent(30);
    if dice.percent(30) {
        filter.tags.insert("team", dice.pick(NAMES));
    }
    filter
}
