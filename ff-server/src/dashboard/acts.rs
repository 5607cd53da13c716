//! What the operator's buttons do. Each is a form that posts here and leads back to a page.

use super::{
    executions::{FILTERS, filter},
    format, parts,
    view::{ROWS, Section, View},
};
use crate::{api::Id, body, fields::Fields, refusal::Refusal};
use axum::{
    extract::{FromRequest, Request},
    response::{IntoResponse, Redirect, Response},
};
use ff_core::{
    EngineError, ExecutionId, FlowId, LeaseEpoch, Result, SagaId,
    contracts::{
        ActArgs, Audit, BulkAction, BulkArgs, CancelFlowArgs, Cursor, Delivery, Effected,
        FlowActArgs, LaneArgs, NameArgs, PriorityArgs, RepairArgs, ReplayArgs, Resolution,
        RevokeArgs, SagaActArgs, SignalArgs,
    },
};
use maud::{Markup, html};
use std::time::Duration;
use tokio::time::Instant;

const MAX_FORM: usize = 256 << 10;
/// A bulk act that takes longer goes on in another request.
const BULK_TIME: Duration = Duration::from_secs(3);

pub(super) struct Form(pub(super) Fields);

impl<S: Send + Sync> FromRequest<S> for Form {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        Ok(Self(Fields::decode(&body::read(request, MAX_FORM).await?)))
    }
}

fn audit(form: &Fields) -> Audit {
    let mut audit = Audit::new().actor("dashboard");
    audit.reason = form.get("reason").map(Into::into);
    audit
}

fn unknown_act() -> Refusal {
    EngineError::validation("the form names no act that applies here; load its page again").into()
}

pub(super) async fn execution(
    view: View,
    Id(id): Id,
    Form(form): Form,
) -> Result<Redirect, Refusal> {
    let (id, ops, audit): (ExecutionId, _, _) = (id.parse()?, view.ops(), audit(&form));
    let act = form.get("act").unwrap_or_default();
    let outcome = match act {
        "cancel" => ops.cancel_execution(ActArgs::new(id).audit(audit)).await?.outcome,
        "delete" => ops.delete_execution(ActArgs::new(id).audit(audit)).await?.outcome,
        "run-now" => ops.run_now(ActArgs::new(id).audit(audit)).await?.outcome,
        "replay" => ops.replay_execution(ReplayArgs::new(id).audit(audit)).await?.outcome,
        "revoke" => {
            // Only the lease that the operator saw: a newer one has done nothing wrong.
            let args = RevokeArgs::new(id).expected_epoch(LeaseEpoch::new(form.require("epoch")?));
            ops.revoke_lease(args.audit(audit)).await?.outcome
        }
        "priority" => {
            let args = PriorityArgs::new(id, form.require("priority")?);
            ops.change_priority(args.audit(audit)).await?.outcome
        }
        "repair" => {
            let args = RepairArgs::new(id, form.require::<Resolution>("resolution")?);
            ops.repair_execution(args.audit(audit)).await?.outcome
        }
        "signal" => {
            let payload = form.get("payload").unwrap_or_default().replace("\r\n", "\n");
            let args = SignalArgs::new(id, form.require::<String>("name")?).payload(payload);
            match ops.signal(args).await?.outcome {
                Delivery::NotEligible => Effected::NotEligible,
                _ => Effected::Applied,
            }
        }
        _ => return Err(unknown_act()),
    };
    let gone = act == "delete" && outcome != Effected::NotEligible;
    let page = if gone { "/executions".into() } else { format!("/executions/{id}") };
    Ok(view.after_act(&page, outcome))
}

pub(super) async fn lane(view: View, Form(form): Form) -> Result<Redirect, Refusal> {
    let args = LaneArgs::new(form.require::<String>("lane")?).audit(audit(&form));
    let changed = match form.get("act") {
        Some("pause") => view.ops().pause_lane(args).await?,
        Some("resume") => view.ops().resume_lane(args).await?,
        _ => return Err(unknown_act()),
    };
    Ok(view.after_act("/", changed.outcome))
}

pub(super) async fn flow(view: View, Id(id): Id, Form(form): Form) -> Result<Redirect, Refusal> {
    let id: FlowId = id.parse()?;
    let (ops, audit, page) = (view.ops(), audit(&form), format!("/flows/{id}"));
    Ok(match form.get("act") {
        Some("cancel") => {
            let mut args = CancelFlowArgs::new(id).audit(audit);
            args.policy = form.parse("policy")?;
            view.after_act(&page, ops.cancel_flow(args).await?.outcome)
        }
        Some("delete") => {
            let args = FlowActArgs::new(id).audit(audit);
            view.after_act("/flows", ops.delete_flow(args).await?.outcome)
        }
        _ => return Err(unknown_act()),
    })
}

pub(super) async fn saga(view: View, Id(id): Id, Form(form): Form) -> Result<Redirect, Refusal> {
    let id: SagaId = id.parse()?;
    let args = SagaActArgs::new(id).audit(audit(&form));
    let (ops, page) = (view.ops(), format!("/sagas/{id}"));
    Ok(match form.get("act") {
        Some("cancel") => view.after_act(&page, ops.cancel_saga(args).await?.outcome),
        Some("resume") => view.after_act(&page, ops.resume_saga(args).await?.outcome),
        Some("delete") => view.after_act("/sagas", ops.delete_saga(args).await?.outcome),
        _ => return Err(unknown_act()),
    })
}

pub(super) async fn budget(view: View, Form(form): Form) -> Result<Redirect, Refusal> {
    let Some("reset") = form.get("act") else { return Err(unknown_act()) };
    view.ops().reset_budget(NameArgs::new(form.require::<String>("name")?)).await?;
    Ok(view.after_act("/budgets", Effected::Applied))
}

/// How far a bulk act has come.
#[derive(Default)]
struct Tally {
    applied: u64,
    refused: u64,
    /// The first refusals of this request.
    examples: Vec<(ExecutionId, EngineError)>,
    next: Option<Cursor>,
}

impl Tally {
    fn refuse(&mut self, id: ExecutionId, error: EngineError) {
        self.refused += 1;
        self.examples.extend((self.examples.len() < ROWS as usize).then_some((id, error)));
    }
}

pub(super) async fn bulk(view: View, Form(form): Form) -> Result<Response, Refusal> {
    let action: BulkAction = form.require("act")?;
    let dead = form.parse("dead")?.unwrap_or(false);
    let tally = match (form.get("picked"), action) {
        (Some(_), BulkAction::Replay) => replay_picked(&view, &form).await?,
        (None, _) if dead || form.get("state").is_some() => {
            let args = BulkArgs::new(action, filter(&form, dead)?).audit(audit(&form));
            act_on_matches(&view, &form, args).await?
        }
        _ => return Err(unknown_act()),
    };
    let back = form.pick(&FILTERS).with("done", action).with("applied", tally.applied);
    let back = view.url(&back.after(if dead { "/dead" } else { "/executions" }));
    Ok(match tally {
        Tally { refused: 0, next: None, .. } => Redirect::to(&back).into_response(),
        _ => report(&view, &form, &tally, &back).into_response(),
    })
}

async fn replay_picked(view: &View, form: &Fields) -> Result<Tally> {
    let ids = form.all("id").map(str::parse).collect::<Result<Vec<ExecutionId>>>()?;
    let mut tally = Tally::default();
    for id in ids {
        match view.ops().replay_execution(ReplayArgs::new(id).audit(audit(form))).await {
            Ok(acted) => tally.applied += u64::from(acted.outcome == Effected::Applied),
            Err(error) => tally.refuse(id, error),
        }
    }
    Ok(tally)
}

async fn act_on_matches(view: &View, form: &Fields, mut args: BulkArgs) -> Result<Tally> {
    let mut tally = Tally {
        applied: form.parse::<u32>("applied")?.unwrap_or(0).into(),
        refused: form.parse::<u32>("refused")?.unwrap_or(0).into(),
        next: form.get("cursor").map(Into::into),
        ..Tally::default()
    };
    let started = Instant::now();
    loop {
        args.cursor = tally.next;
        let step = view.ops().bulk(args.clone()).await?;
        (tally.applied, tally.next) = (tally.applied + step.applied, step.next);
        step.refused.into_iter().for_each(|refusal| tally.refuse(refusal.id, refusal.error));
        if tally.next.is_none() || started.elapsed() >= BULK_TIME {
            return Ok(tally);
        }
    }
}

/// Shows what was refused, and the form that goes on with the rest. The script sends that by itself.
fn report(view: &View, form: &Fields, tally: &Tally, back: &str) -> Markup {
    let title = if tally.next.is_some() { "Working" } else { "Some were refused" };
    let refusals = html! { @for (id, error) in &tally.examples {
        tr {
            th scope="row" { a href=(view.execution_url(*id)) { (parts::short_id(id)) } }
            td.wide { (format::sentence(&error.to_string())) }
        }
    } };
    let content = html! {
        div.heading {
            div {
                h1 { (title) }
                p role="status" { (format::executions(tally.applied)) " changed, " (format::number(tally.refused)) " refused." }
            }
            div.buttons {
                a.button href=(back) { "Back to the list" }
                @if let Some(next) = &tally.next {
                    @let form = form.clone().with("cursor", next).with("applied", tally.applied).with("refused", tally.refused);
                    form #go-on method="post" action=(view.url("/bulk")) {
                        @for (name, value) in form.iter() { input type="hidden" name=(name) value=(value); }
                        button.primary { "Go on" }
                    }
                }
            }
        }
        @if !tally.examples.is_empty() {
            section.card { (parts::table("Refusals", &["Execution", "Why it was refused"], refusals)) }
        }
    };
    view.still(Section::None, title, content)
}
