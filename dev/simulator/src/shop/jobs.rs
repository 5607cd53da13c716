//! The shop's kinds of job, and their options.

use ff_conformance::workload::{BUDGET, Dice};
use ff_core::{Span, contracts::*};
use ff_engine::{Job, Signal, WithOptions};
use serde::{Deserialize, Serialize};

/// Each is a tag, and a limit key.
pub(super) const CUSTOMERS: [&str; 4] = ["acme", "globex", "initech", "umbrella"];
pub(super) const MONTH: Span = Span::from_days(30);
pub(super) const MAX_ATTEMPTS: u32 = 3;
pub(super) const MAX_RECLAIMS: u32 = 2;
/// How often a membership starts over.
pub(super) const RESTARTS: u32 = 4;
pub(super) const INBOXES: [&str; 2] = ["sales", "support"];

/// Every job's payload.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Plan {
    /// Decides what its handler does, the same in every run.
    pub(super) seed: u64,
    pub(super) reference: u64,
    /// How many generations may still descend from it, or successors follow it.
    pub(super) left: u32,
    amount: f64,
}

impl Plan {
    pub(super) fn new(dice: &mut Dice, left: u32) -> Self {
        let seed = dice.seed();
        Self { seed, reference: seed, left, amount: Self::amount(seed) }
    }

    /// The plan of a child or a successor.
    pub(super) fn next(&self, dice: &mut Dice) -> Self {
        Self { reference: self.reference, ..Self::new(dice, self.left.saturating_sub(1)) }
    }

    fn amount(seed: u64) -> f64 {
        (seed % 10_000) as f64 / 35.0
    }

    pub(super) fn is_intact(&self) -> bool {
        self.amount.to_bits() == Self::amount(self.seed).to_bits()
    }

    fn options(&self) -> Options {
        let backoff = Backoff::fixed(Dice::new(!self.seed).span(1));
        Options::new().max_attempts(MAX_ATTEMPTS).max_reclaims(MAX_RECLAIMS).backoff(backoff)
    }
}

macro_rules! jobs {
    ($($(#[$doc:meta])* $name:ident $kind:literal;)+) => {$(
        $(#[$doc])*
        #[derive(Serialize, Deserialize)]
        pub(super) struct $name(pub(super) Plan);

        impl Job for $name {
            const KIND: &'static str = $kind;
            /// A receipt, if it has one.
            type Output = Option<usize>;

            fn options(&self) -> Options {
                self.0.options()
            }
        }
    )+};
}

jobs! {
    /// Makes one charge.
    Charge "charge";
    /// Has the child `card` pay, and perhaps `invoice` if that fails. Nobody waits for its child `gift`.
    Order "order";
    /// Makes a charge each month, through passing errors.
    Subscription "subscription";
    /// Makes one month's charge, and enqueues the next month's under the same unique key.
    Rent "rent";
    /// Waits for two signals.
    Approval "approval";
    /// Undoes a saga's step or a trip's leg, itself or through a child.
    Refund "refund";
    /// Registers a refund of each leg, and pays for that in a step, a child, a race, a flow or a saga.
    Trip "trip";
    /// Bills a few months through a change of its code, and starts over.
    Membership "membership";
    /// Reads some notes, and starts over or completes. A note starts one if there is none.
    Inbox "inbox";
    /// Does nothing.
    Letter "letter";
}

/// A number that no other signal has.
#[derive(Serialize, Deserialize)]
pub(super) struct Note(pub(super) u64);

impl Signal for Note {
    const NAME: &'static str = "note";
}

/// What a job, a flow or a saga hands down to all that descends from it.
pub(super) fn account(dice: &mut Dice) -> Options {
    let customer = dice.pick(CUSTOMERS);
    let mut options = Options::new().tag("customer", customer);
    options.limit_key = dice.maybe(40, |_| customer.into());
    options.budget = dice.maybe(40, |_| BUDGET.into());
    options
}

/// A month's rent. Its chain has a unique key of its own.
pub(super) fn rent(plan: Plan, dice: &mut Dice) -> WithOptions<Rent> {
    let chain = plan.reference.to_string();
    Rent(plan).with(account(dice).unique(&chain).tag("chain", chain))
}

/// Makes some charges mutating, and some heavy.
pub(super) fn charging(dice: &mut Dice) -> Options {
    let mut options = Options::new();
    options.effect = dice.maybe(30, |_| Effect::Mutating);
    options.weight = dice.maybe(15, |_| 3);
    options
}
