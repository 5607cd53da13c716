//! Replaying, cancelling and deleting many executions, over as many requests as it takes.

use super::{
    acts::{Form, audit, unknown_act},
    executions::{FILTERS, filter},
    format, parts,
    view::{ROWS, Section, View},
};
use crate::{fields::Fields, refusal::Refusal};
use axum::response::{IntoResponse, Redirect, Response};
use ff_core::{
    EngineError, ExecutionId, Result,
    contracts::{BulkAction, BulkArgs, Cursor, Effected, ReplayArgs},
};
use maud::{Markup, html};
use std::time::Duration;
use tokio::time::Instant;

/// A bulk act that takes longer goes on in another request.
const BULK_TIME: Duration = Duration::from_secs(3);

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

pub(super) async fn act(view: View, Form(form): Form) -> Result<Response, Refusal> {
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
