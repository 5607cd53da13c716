//! What the operator's buttons do. Each is a form that posts here and leads back to a page.

use super::view::View;
use crate::{app::App, body, fields::Fields, id::Id, refusal::Refusal};
use axum::{
    extract::{FromRequest, Request},
    response::Redirect,
};
use ff_core::{
    EngineError, ExecutionId, FlowId, LeaseEpoch, Result, SagaId,
    contracts::{
        ActArgs, Audit, CancelFlowArgs, Delivery, Effected, FlowActArgs, LaneArgs, NameArgs,
        PriorityArgs, RepairArgs, ReplayArgs, Resolution, RevokeArgs, SagaActArgs, SignalArgs,
    },
};
use std::sync::Arc;

const MAX_FORM: usize = 256 << 10;

pub(super) struct Form(pub(super) Fields);

impl FromRequest<Arc<App>> for Form {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Refusal> {
        Ok(Self(Fields::decode(&body::read(request, MAX_FORM, &app.bodies).await?.0)))
    }
}

pub(super) fn audit(form: &Fields) -> Audit {
    let mut audit = Audit::new().actor("dashboard");
    audit.reason = form.get("reason").map(Into::into);
    audit
}

pub(super) fn unknown_act() -> Refusal {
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
            let mut args = RepairArgs::new(id, form.require::<Resolution>("resolution")?);
            args.receipt = form.get("receipt").map(Into::into);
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
