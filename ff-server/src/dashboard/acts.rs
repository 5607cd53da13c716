//! What the operator's buttons do. Each is a form that posts here and leads back to a page.

use super::{parts, view::View};
use crate::{app::App, body, fields::Fields, id::Id, refusal::Refusal};
use axum::{
    extract::{FromRequest, Request},
    response::Redirect,
};
use ff_core::{
    EngineError, ErrorClass, ExecutionId, FlowId, LeaseEpoch, Result, SagaId, State, contracts::*,
};
use std::{fmt::Debug, sync::Arc};

const MAX_FORM: usize = 256 << 10;

pub(super) struct Form(pub(super) Fields);

impl FromRequest<Arc<App>> for Form {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Refusal> {
        Ok(Self(Fields::decode(&body::read(request, MAX_FORM, &app.bodies).await?.0)))
    }
}

pub(super) fn unknown_act() -> EngineError {
    EngineError::validation("the form names no act that applies here; load its page again")
}

/// Leads to a page that says what came of an act, or to the `list` if its thing is gone.
fn lead_on(
    view: &View,
    (page, list): (&str, &str),
    form: &Fields,
    outcome: Result<&str>,
) -> Result<Redirect, Refusal> {
    Ok(match outcome {
        Err(error) if error.class() == ErrorClass::NotFound => view.after_act(list, "gone"),
        Ok("applied") if form.get("act") == Some("delete") => view.after_act(list, "applied"),
        outcome => view.after_act(page, outcome?),
    })
}

/// A digest of what a page shows and an act relies on, where that can change in one state and epoch.
pub(super) fn seen(shown: impl Debug) -> String {
    parts::key(format!("{shown:?}"))
}

fn is_stale(form: &Fields, now: impl Debug) -> bool {
    form.get("seen").is_some_and(|shown| shown != seen(now))
}

fn text(form: &Fields, name: &str) -> String {
    form.get(name).unwrap_or_default().replace("\r\n", "\n")
}

pub(super) async fn execution(
    view: View,
    Id(id): Id,
    Form(form): Form,
) -> Result<Redirect, Refusal> {
    let id: ExecutionId = id.parse()?;
    lead_on(
        &view,
        (&format!("/executions/{id}"), "/executions"),
        &form,
        on_execution(&view, id, &form).await,
    )
}

async fn on_execution(view: &View, id: ExecutionId, form: &Fields) -> Result<&'static str> {
    let (ops, act) = (view.ops(), form.get("act").unwrap_or_default());
    let (state, epoch): (State, _) =
        (form.require("state")?, LeaseEpoch::new(form.require("epoch")?));
    let now = ops.get_execution(ExecutionArgs::new(id)).await?;
    if is_stale(form, (now.repeats, now.priority)) {
        return Ok("moved");
    }
    macro_rules! seen {
        ($args:expr) => {
            $args.expected_state(state).expected_epoch(epoch).audit(view.audit(form))
        };
    }
    let acted = match act {
        "cancel" => ops.cancel_execution(seen!(ActArgs::new(id))).await?,
        "delete" => ops.delete_execution(seen!(ActArgs::new(id))).await?,
        "run-now" => ops.run_now(seen!(ActArgs::new(id))).await?,
        "replay" => ops.replay_execution(seen!(ReplayArgs::new(id))).await?,
        "revoke" => ops.revoke_lease(seen!(RevokeArgs::new(id))).await?,
        "priority" => {
            ops.change_priority(seen!(PriorityArgs::new(id, form.require("priority")?))).await?
        }
        "repair" => {
            let mut args = RepairArgs::new(id, form.require::<Resolution>("resolution")?)
                .result(text(form, "result").trim().to_owned());
            args.receipt =
                form.get("receipt").map(str::trim).filter(|it| !it.is_empty()).map(Into::into);
            ops.repair_execution(seen!(args)).await?
        }
        "signal" => {
            let args = SignalArgs::new(id, form.require::<String>("name")?.trim())
                .payload(text(form, "payload"));
            let args = args.key(format!("dashboard {}", form.require::<u64>("once")?));
            return Ok(
                match ops.signal(args.expected_state(state).expected_epoch(epoch)).await?.outcome {
                    Delivery::NotEligible => "moved",
                    Delivery::Duplicate => "duplicate",
                    _ => "applied",
                },
            );
        }
        _ => return Err(unknown_act()),
    };
    Ok(match (act, acted.outcome, acted.state) {
        _ if acted.moved => "moved",
        ("cancel" | "revoke", Effected::Applied, State::NeedsRepair) => "in_doubt",
        ("cancel", Effected::Applied, state) if state != State::Cancelled => "descendants",
        ("repair", Effected::Applied, State::Cancelled) => "under_cancel",
        (_, outcome, _) => outcome.as_str(),
    })
}

pub(super) async fn lane(view: View, Form(form): Form) -> Result<Redirect, Refusal> {
    let args = LaneArgs::new(form.require::<String>("lane")?).audit(view.audit(&form));
    let changed = match form.get("act") {
        Some("pause") => view.ops().pause_lane(args).await?,
        Some("resume") => view.ops().resume_lane(args).await?,
        _ => return Err(unknown_act().into()),
    };
    Ok(view.after_act("/", changed.outcome.as_str()))
}

/// The page of a flow or a saga offers only what its state allows, so a refusal means that it has moved.
fn word(outcome: Effected) -> &'static str {
    if outcome == Effected::NotEligible { "moved" } else { outcome.as_str() }
}

pub(super) async fn flow(view: View, Id(id): Id, Form(form): Form) -> Result<Redirect, Refusal> {
    let (id, state): (FlowId, FlowState) = (id.parse()?, form.require("state")?);
    let (ops, audit) = (view.ops(), view.audit(&form));
    let outcome = match form.get("act") {
        Some("cancel") => {
            let mut args = CancelFlowArgs::new(id).expected_state(state).audit(audit);
            args.policy = form.parse("policy")?;
            ops.cancel_flow(args).await.map(|it| it.outcome)
        }
        Some("delete") => match ops.get_flow(GetFlowArgs::new(id).limit(1)).await {
            Ok(now) if is_stale(&form, now.ended_at) => Ok(Effected::NotEligible),
            _ => ops
                .delete_flow(FlowActArgs::new(id).expected_state(state).audit(audit))
                .await
                .map(|it| it.outcome),
        },
        _ => Err(unknown_act()),
    };
    lead_on(&view, (&format!("/flows/{id}"), "/flows"), &form, outcome.map(word))
}

pub(super) async fn saga(view: View, Id(id): Id, Form(form): Form) -> Result<Redirect, Refusal> {
    let (id, ops): (SagaId, _) = (id.parse()?, view.ops());
    let mut args = SagaActArgs::new(id)
        .expected_state(form.require::<SagaState>("state")?)
        .audit(view.audit(&form));
    (args.expected_undo, args.expected_epoch) =
        (form.parse("undo")?, form.parse("epoch")?.map(LeaseEpoch::new));
    let outcome = match form.get("act") {
        Some("cancel") => ops.cancel_saga(args).await.map(|it| it.outcome),
        Some("resume") => ops.resume_saga(args).await.map(|it| it.outcome),
        Some("delete") => ops.delete_saga(args).await.map(|it| it.outcome),
        _ => Err(unknown_act()),
    };
    lead_on(&view, (&format!("/sagas/{id}"), "/sagas"), &form, outcome.map(word))
}

pub(super) async fn budget(view: View, Form(form): Form) -> Result<Redirect, Refusal> {
    let Some("reset") = form.get("act") else { return Err(unknown_act().into()) };
    let args = NameArgs::new(form.require::<String>("name")?).audit(view.audit(&form));
    let reset = async {
        if view.ops().get_budget(args.clone()).await?.last_reset.map(|it| it.at)
            != form.parse("last_reset")?
        {
            return Ok("moved");
        }
        view.ops().reset_budget(args).await.map(|_| "applied")
    };
    lead_on(&view, ("/budgets", "/budgets"), &form, reset.await)
}

pub(super) async fn schedule(view: View, Form(form): Form) -> Result<Redirect, Refusal> {
    let (name, ops) = (form.require::<String>("name")?, view.ops());
    let args = ScheduleActArgs::new(&name).audit(view.audit(&form));
    let lead_on =
        |done| Ok(Redirect::to(&view.url_with("/schedule", &[("name", &name), ("done", done)])));
    if is_stale(&form, ops.get_schedule(NameArgs::new(&name)).await?.schedule.job) {
        return lead_on("moved");
    }
    let acted = match form.get("act") {
        Some("pause") => ops.pause_schedule(args).await?,
        Some("resume") => ops.resume_schedule(args).await?,
        Some("run") => ops.run_schedule(args.expected_fired(form.require("fired")?)).await?,
        _ => return Err(unknown_act().into()),
    };
    let done = if acted.outcome == Effected::NotEligible && acted.execution.is_some() {
        "overlaps"
    } else {
        word(acted.outcome)
    };
    lead_on(done)
}
