//! Working by hand: `claim`, `renew`, `complete`, `fail`, `receipt`, `grant` and `reclaim`.

use super::answers::changed;
use crate::{
    app::App,
    failure::{Failure, Result},
    input,
    output::{Cell, Fields, text},
};
use clap::Args;
use fenceflow::{
    Capability, ExecutionId, Handle, Kind, LaneId, Operations, Span, WorkerId,
    contracts::{
        Claim, ClaimArgs, CompleteArgs, FailArgs, Grant, GrantArgs, GrantOutcome, ReceiptArgs,
        ReclaimArgs, ReclaimOutcome, RenewArgs, RunOutcome,
    },
};
use ff_server::shared::human;
use serde::Serialize;
use serde_json::json;
use std::ffi::OsString;

#[derive(Args)]
pub(crate) struct ClaimWork {
    /// Who claims
    #[arg(long, value_name = "W")]
    worker: WorkerId,
    /// The lane [default: default]
    #[arg(long, value_name = "L")]
    lane: Option<LaneId>,
    /// The length of the leases [default: each execution's own]
    #[arg(long, value_name = "D")]
    lease: Option<Span>,
    /// The most executions
    #[arg(long, value_name = "N", default_value_t = 1)]
    max: u32,
    /// Something that the worker has; repeat for more
    #[arg(long, value_name = "C")]
    capability: Vec<Capability>,
    /// Only this kind; repeat for more
    #[arg(long)]
    kind: Vec<Kind>,
    /// How long to wait for work if there is none
    #[arg(long, value_name = "D")]
    wait: Option<Span>,
}

impl ClaimWork {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = ClaimArgs::new(self.worker)
            .max(self.max)
            .capabilities(self.capability)
            .kinds(self.kind);
        (args.lane, args.lease) = (self.lane, self.lease);
        let engine = app.create_after(async |engine| engine.claim(args.clone()).await).await?;
        args.wait = self.wait;
        let claims = engine.claim(args).await?.claims;
        if claims.is_empty() {
            app.out.note("No work.");
        }
        for (place, claim) in claims.iter().enumerate() {
            if place > 0 {
                app.out.line(&[])?;
            }
            app.out.details(claim, fields(claim))?;
        }
        Ok(())
    }
}

fn fields(claim: &Claim) -> Fields {
    vec![
        ("id", Cell::new(claim.id)),
        ("handle", Cell::new(&claim.handle)),
        ("kind", Cell::new(&claim.kind)),
        ("attempt", Cell::new(claim.attempt)),
        ("epoch", Cell::new(claim.epoch)),
        ("lease until", Cell::new(text::when(claim.lease_until))),
        ("tags", Cell::new(text::tags(&claim.tags))),
        ("payload", Cell::new(text::preview(&claim.payload))),
    ]
}

#[derive(Args)]
pub(crate) struct Renew {
    /// The handle that the claim gave
    handle: Handle,
    /// The new length [default: the length that it was last given]
    #[arg(long, value_name = "D")]
    lease: Option<Span>,
}

impl Renew {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = RenewArgs::new(self.handle);
        args.lease = self.lease;
        let renewed = app.open().await?.renew(args).await?;
        app.out.answer(&renewed, format!("Leased until {}.", text::when(renewed.lease_until)))
    }
}

#[derive(Args)]
pub(crate) struct Complete {
    /// The handle that the claim gave
    handle: Handle,
    /// The output, stored byte for byte; `-` reads standard input
    #[arg(allow_negative_numbers = true)]
    result: Option<OsString>,
}

impl Complete {
    pub(crate) async fn run(self, app: &App) -> Result {
        let result = input::bytes(app, "result", self.result).await?;
        let args = CompleteArgs::new(self.handle).result(result);
        ended(app, &app.open().await?.complete(args).await?)
    }
}

#[derive(Args)]
pub(crate) struct Fail {
    /// The handle that the claim gave
    handle: Handle,
    /// What went wrong
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    error: Option<OsString>,
    /// Another attempt is pointless
    #[arg(long)]
    permanent: bool,
    /// It is unknown whether the effect happened; a mutating execution then needs repair
    #[arg(long, conflicts_with = "permanent")]
    in_doubt: bool,
    /// The wait before the next attempt, in place of the backoff
    #[arg(long, value_name = "D", conflicts_with = "permanent")]
    retry_after: Option<Span>,
}

impl Fail {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = FailArgs::new(self.handle).permanent(self.permanent).in_doubt(self.in_doubt);
        args.error = self.error.unwrap_or_default().to_string_lossy().into();
        args.retry_after = self.retry_after;
        ended(app, &app.open().await?.fail(args).await?)
    }
}

fn ended(app: &App, run: &RunOutcome) -> Result {
    let due = run.due_at.map(|due| format!(" for {}", text::when(due))).unwrap_or_default();
    app.out.answer(run, format!("{} is {}{due}.", run.id, run.state))
}

#[derive(Args)]
pub(crate) struct Receipt {
    /// The handle that the claim gave
    handle: Handle,
    /// The reference
    receipt: String,
}

impl Receipt {
    pub(crate) async fn run(self, app: &App) -> Result {
        let args = ReceiptArgs::new(self.handle, self.receipt);
        changed(app, &app.open().await?.record_receipt(args).await?, "Recorded.")
    }
}

#[derive(Args)]
pub(crate) struct IssueGrant {
    /// The execution
    id: ExecutionId,
    /// The worker that is to reclaim it
    #[arg(long, value_name = "W")]
    worker: WorkerId,
    /// How long the grant lasts [default: 30s]
    #[arg(long, value_name = "D")]
    ttl: Option<Span>,
    /// Something that the worker has; repeat for more
    #[arg(long, value_name = "C")]
    capability: Vec<Capability>,
}

impl IssueGrant {
    pub(crate) async fn run(self, app: &App) -> Result {
        let id = self.id;
        let mut args = GrantArgs::new(id, self.worker).capabilities(self.capability);
        args.ttl = self.ttl;
        let outcome = app.open().await?.issue_reclaim_grant(args).await?;
        let why = match &outcome {
            GrantOutcome::Granted { grant, .. } => return app.out.answer(&outcome, grant),
            GrantOutcome::NotReclaimable { granted_to: Some(holder), .. } => {
                format!("{id} is granted to {holder:?}; ask again when that grant has lapsed")
            }
            GrantOutcome::NotReclaimable { state, .. } => {
                format!("{id} is {state}; a grant needs a lease that has expired or was revoked")
            }
            _ => format!("{id} cannot be granted"),
        };
        app.out.answer(&outcome, "not_reclaimable")?;
        Err(Failure::new("not_reclaimable", why))
    }
}

#[derive(Args)]
pub(crate) struct Reclaim {
    /// What `ff grant` gave
    grant: Grant,
    /// The worker that it was issued to
    #[arg(long, value_name = "W")]
    worker: WorkerId,
    /// The length of the lease [default: the execution's own]
    #[arg(long, value_name = "D")]
    lease: Option<Span>,
    /// The cap on reclaims, in place of the execution's own
    #[arg(long, value_name = "N")]
    max_reclaims: Option<u32>,
}

#[derive(Serialize)]
struct Reclaimed<'a> {
    outcome: &'static str,
    #[serde(flatten)]
    claim: &'a Claim,
}

impl Reclaim {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = ReclaimArgs::new(self.grant, self.worker);
        (args.lease, args.max_reclaims) = (self.lease, self.max_reclaims);
        let (outcome, mut line, why) = match app.open().await?.reclaim_execution(args).await? {
            ReclaimOutcome::Claimed(claim) => {
                let line = Reclaimed { outcome: "claimed", claim: &claim };
                return app.out.details(&line, fields(&claim));
            }
            ReclaimOutcome::GrantNotFound => (
                "grant_not_found",
                json!({}),
                "the grant is unknown, used or expired; get another with `ff grant`".into(),
            ),
            ReclaimOutcome::NotReclaimable { state, .. } => (
                "not_reclaimable",
                json!({ "state": state }),
                format!("the execution has moved on, and is {state}; there is nothing to reclaim"),
            ),
            ReclaimOutcome::ReclaimCapExceeded { reclaims, .. } => (
                "reclaim_cap_exceeded",
                json!({ "reclaims": reclaims }),
                format!(
                    "the execution had {}, which is its cap, and has failed; `ff replay` runs it again",
                    human::count(reclaims.into(), "reclaim")
                ),
            ),
            _ => (
                "throttled",
                json!({}),
                "a pause, a limit or a budget lets nothing start now; use the grant again later"
                    .into(),
            ),
        };
        line["outcome"] = outcome.into();
        app.out.answer(&line, outcome)?;
        Err(Failure::new(outcome, why))
    }
}
