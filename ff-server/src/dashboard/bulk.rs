//! Replaying, cancelling and deleting many executions, over as many requests as it takes.

use super::{
    acts::{Form, audit, unknown_act},
    filters::{FILTERS, filter},
    format, parts,
    view::{ROWS, Section, View},
};
use crate::{
    fields::Fields,
    refusal::Refusal,
    shared::{
        bulk::{Tally, sweep},
        human,
    },
};
use axum::response::{IntoResponse, Redirect, Response};
use ff_core::{
    EngineError, ExecutionId, Result,
    contracts::{BulkAction, BulkArgs, Effected, ReplayArgs},
};
use maud::{Markup, html};
use std::{
    ops::ControlFlow::{Break, Continue},
    time::Duration,
};
use tokio::time::Instant;

/// A bulk act that takes longer goes on in another request.
const BULK_TIME: Duration = Duration::from_secs(3);

/// The first refusals of one request.
type Examples = Vec<(ExecutionId, EngineError)>;

pub(super) async fn act(view: View, Form(form): Form) -> Result<Response, Refusal> {
    let action: BulkAction = form.require("act")?;
    let dead = form.parse("dead")?.unwrap_or(false);
    let (tally, examples) = match (form.get("picked"), action) {
        (Some(_), BulkAction::Replay) => replay_picked(&view, &form).await?,
        (None, _) if dead || form.get("state").is_some() => {
            let args = BulkArgs::new(action, filter(&form, dead)?).audit(audit(&form));
            act_on_matches(&view, &form, args).await?
        }
        _ => return Err(unknown_act()),
    };
    let back = form.pick(&FILTERS).with("done", action).with("applied", tally.applied);
    let back =
        if tally.passed_over > 0 { back.with("passed_over", tally.passed_over) } else { back };
    let back = view.url(&back.after(if dead { "/dead" } else { "/executions" }));
    Ok(match tally {
        Tally { refused: 0, next: None, .. } => Redirect::to(&back).into_response(),
        _ => report(&view, &form, &tally, &examples, &back).into_response(),
    })
}

async fn replay_picked(view: &View, form: &Fields) -> Result<(Tally, Examples)> {
    let ids = form.all("id").map(str::parse).collect::<Result<Vec<ExecutionId>>>()?;
    let (mut tally, mut examples) = (Tally::default(), Examples::new());
    for id in ids {
        match view.ops().replay_execution(ReplayArgs::new(id).audit(audit(form))).await {
            Ok(acted) => tally.applied += u64::from(acted.outcome == Effected::Applied),
            Err(error) => {
                tally.refused += 1;
                examples.extend((examples.len() < ROWS as usize).then_some((id, error)));
            }
        }
    }
    Ok((tally, examples))
}

async fn act_on_matches(view: &View, form: &Fields, args: BulkArgs) -> Result<(Tally, Examples)> {
    let so_far = Tally {
        applied: form.parse::<u32>("applied")?.unwrap_or(0).into(),
        passed_over: form.parse::<u32>("passed_over")?.unwrap_or(0).into(),
        refused: form.parse::<u32>("refused")?.unwrap_or(0).into(),
        next: form.get("cursor").map(Into::into),
        ..Tally::default()
    };
    let (started, mut examples) = (Instant::now(), Examples::new());
    let swept: Result<_> = sweep(view.ops(), args, so_far, |_, refused| {
        examples.extend(refused.into_iter().map(|refusal| (refusal.id, refusal.error)));
        examples.truncate(ROWS as usize);
        Ok(if started.elapsed() < BULK_TIME { Continue(()) } else { Break(()) })
    })
    .await;
    Ok((swept?, examples))
}

/// Shows what was refused, and the form that goes on with the rest. The script sends that by itself.
fn report(view: &View, form: &Fields, tally: &Tally, examples: &Examples, back: &str) -> Markup {
    let title = if tally.next.is_some() { "Working" } else { "Some were refused" };
    let refusals = html! { @for (id, error) in examples {
        tr {
            th scope="row" { a href=(view.execution_url(*id)) { (parts::short_id(id)) } }
            td.wide { (format::sentence(&error.to_string())) }
        }
    } };
    let content = html! {
        div.heading {
            div {
                h1 { (title) }
                p role="status" { (human::count(tally.applied, "execution")) " changed, " (human::number(tally.refused)) " refused." }
            }
            div.buttons {
                a.button href=(back) { "Back to the list" }
                @if let Some(next) = &tally.next {
                    @let form = form.clone().with("cursor", next).with("applied", tally.applied).with("passed_over", tally.passed_over).with("refused", tally.refused);
                    form #go-on method="post" action=(view.url("/bulk")) {
                        @for (name, value) in form.iter() { input type="hidden" name=(name) value=(value); }
                        button.primary { "Go on" }
                    }
                }
            }
        }
        @if !examples.is_empty() {
            section.card { (parts::table("Refusals", &["Execution", "Why it was refused"], refusals)) }
        }
    };
    view.still(Section::None, title, content)
}
