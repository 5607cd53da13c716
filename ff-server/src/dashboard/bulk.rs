//! Replaying, cancelling and deleting many executions: first a count, and then the act, each over as many requests as it
//! takes. The act leaves alone whatever has changed since the count began.

use super::{
    acts::Form,
    filters::{FILTERS, filter, trimmed},
    format, parts,
    view::{ROWS, Rendered, Section, View},
};
use crate::{
    fields::Fields,
    refusal::Refusal,
    shared::{
        bulk::{self, Tally, sweep},
        human,
    },
};
use axum::response::{IntoResponse, Redirect, Response};
use ff_core::{
    EngineError, ExecutionId, LeaseEpoch, Result, Timestamp, contracts::*, internal::quoted,
};
use maud::{Markup, html};
use std::{
    ops::ControlFlow::{Break, Continue},
    time::Duration,
};
use tokio::time::Instant;

/// A count or an act that takes longer goes on in another request.
const COUNT_TIME: Duration = Duration::from_millis(300);
const BULK_TIME: Duration = Duration::from_secs(3);

/// The first refusals of one request.
type Examples = Vec<(ExecutionId, String)>;

/// A bulk act as its fields name it.
struct Bulk {
    view: View,
    fields: Fields,
    args: BulkArgs,
}

impl Bulk {
    fn new(view: View, fields: Fields, seen_at: Timestamp) -> Result<Self> {
        let mut filter = filter(&view, &fields, view.path.starts_with("/dead"))?;
        if !filter.dead && filter.state.is_none() {
            return Err(EngineError::validation(
                "the filter names no state, and would reach everything; choose one",
            ));
        }
        let until = filter.until.map_or(seen_at, |until| until.min(seen_at));
        // How long ago is fixed here, so that every request has the same filter.
        let fields = filter
            .since
            .into_iter()
            .fold(fields.with("until", until), |all, since| all.with("since", since));
        filter.until = Some(until);
        Ok(Self { args: BulkArgs::new(fields.require::<BulkAction>("act")?, filter), view, fields })
    }

    /// Goes on from where the fields say.
    async fn go_on(&self, args: BulkArgs, time: Duration) -> Result<(Tally, Examples)> {
        let number =
            |name| self.fields.parse::<u32>(name).map(|number| u64::from(number.unwrap_or(0)));
        let so_far = Tally {
            matched: number("matched")?,
            applied: number("applied")?,
            in_doubt: number("in_doubt")?,
            passed_over: number("passed_over")?,
            refused: number("refused")?,
            next: self.fields.get("cursor").map(Into::into),
        };
        let (started, mut examples) = (Instant::now(), Examples::new());
        let swept: Result<_> = sweep(self.view.ops(), args, so_far, |_, refused| {
            examples
                .extend(refused.into_iter().map(|refusal| (refusal.id, refusal.error.to_string())));
            examples.truncate(ROWS as usize);
            Ok(if started.elapsed() < time { Continue(()) } else { Break(()) })
        })
        .await;
        Ok((swept?, examples))
    }

    /// The form that goes on with the rest. The script sends it by itself.
    fn rest(&self, method: &str, tally: &Tally) -> Markup {
        let Some(next) = &tally.next else { return html! {} };
        let fields = counts(self.fields.clone(), tally)
            .with("matched", tally.matched)
            .with("refused", tally.refused)
            .with("cursor", next);
        html! { form #go-on method=(method) action=(self.view.here(&Fields::default())) { (hidden(&fields)) button.primary { "Go on" } } }
    }

    fn list(&self) -> &'static str {
        if self.args.filter.dead { "/dead" } else { "/executions" }
    }
}

fn hidden(fields: &Fields) -> Markup {
    html! { @for (name, value) in fields.iter() { input type="hidden" name=(name) value=(value); } }
}

fn counts(fields: Fields, tally: &Tally) -> Fields {
    let others = [("in_doubt", tally.in_doubt), ("passed_over", tally.passed_over)]
        .into_iter()
        .filter(|(_, count)| *count > 0);
    others.fold(fields.with("applied", tally.applied), |all, (name, count)| all.with(name, count))
}

/// The filter that the operator gave, to come back to.
fn own_filter(fields: &Fields) -> Fields {
    Fields::decode(fields.get("back").unwrap_or_default().trim_start_matches('?').as_bytes())
}

/// Shows the filter and its count, and asks.
pub(super) async fn ask(view: View) -> Rendered {
    let (now, query) =
        (view.ops().stats(StatsArgs::new().lane("default").cap(1)).await?.at, view.query.clone());
    let is_unknown = |name: &&str| *name != "act" && !FILTERS.contains(name);
    let query = if query.get("cursor").is_some() {
        query
    } else if let Some(name) = query.iter().map(|(name, _)| name).find(is_unknown) {
        let message = format!("there is no filter {}; mend the address", quoted(name));
        return Err(EngineError::validation(message).into());
    } else {
        query.clone().with("back", trimmed(&query).after(""))
    };
    let bulk = Bulk::new(view, query, now)?;
    let (tally, _) = bulk.go_on(bulk.args.clone().dry_run(true), COUNT_TIME).await?;
    let (Bulk { view, fields, args }, matched) = (&bulk, human::count(tally.matched, "execution"));
    let (verb, effect) = match args.action {
        BulkAction::Cancel => {
            ("Cancel", "Each ends as cancelled. A mutating one that is running then needs repair.")
        }
        BulkAction::Replay => ("Replay", "Each runs again."),
        _ => ("Delete", "Each is removed for good, with its history."),
    };
    let (filter, label) = (trimmed(fields), format!("{verb} {matched}"));
    let sent = filter
        .clone()
        .with("act", args.action)
        .with("limit", tally.matched)
        .with("back", own_filter(fields).after(""));
    let content = html! {
        section.card.confirm {
            h1 { @if tally.next.is_some() { "Counting: " (matched) " so far" } @else if tally.matched == 0 { "Nothing to " (args.action) } @else { (label) "?" } }
            dl {
                @if args.filter.dead { dt { "Only" } dd { "dead letters" } }
                @for (name, value) in filter.iter() { dt { (format::capital(&format::words(name))) } dd { bdi { (format::visible(value)) } } }
            }
            p { (effect) " What changes from now on is left alone." (bulk::passed_over(args.action, tally.passed_over)) }
            (bulk.rest("get", &tally))
            form method="post" action=(view.here(&Fields::default())) {
                @let asks = tally.next.is_none() && tally.matched > 0 && view.may_act();
                @if asks {
                    (hidden(&sent))
                    label { "Reason" input name="reason" maxlength="250" placeholder="Optional; it is recorded" autocomplete="off"; }
                }
                div.buttons {
                    a.button href=(view.url(&own_filter(fields).after(bulk.list()))) { "Back" }
                    @if asks { button.primary[args.action == BulkAction::Replay].danger[args.action != BulkAction::Replay] { (label) } }
                }
            }
        }
    };
    Ok(view.still(Section::None, verb, content))
}

pub(super) async fn act(view: View, Form(form): Form) -> Result<Response, Refusal> {
    let (limit, seen_at, audit) =
        (form.require("limit")?, form.require("until")?, view.audit(&form));
    let bulk = Bulk::new(view, form, seen_at)?;
    let (tally, examples) =
        bulk.go_on(bulk.args.clone().limit(limit).audit(audit), BULK_TIME).await?;
    let back = own_filter(&bulk.fields);
    Ok(report(
        &bulk.view,
        (bulk.args.action, &tally, &examples),
        (bulk.list(), back),
        bulk.rest("post", &tally),
    ))
}

/// Replays those that were picked, each only if it is still as the page showed it.
pub(super) async fn replay_picked(view: View, Form(form): Form) -> Result<Response, Refusal> {
    let read = |pick: &str| {
        let [id, state, epoch] = Vec::from_iter(pick.split(' '))[..] else { return None };
        Some(
            ReplayArgs::new(id.parse::<ExecutionId>().ok()?)
                .expected_state(state.parse::<ff_core::State>().ok()?)
                .expected_epoch(LeaseEpoch::new(epoch.parse().ok()?)),
        )
    };
    let picks = form
        .all("pick")
        .map(read)
        .collect::<Option<Vec<_>>>()
        .ok_or_else(super::acts::unknown_act)?;
    let (mut tally, mut examples) = (Tally::default(), Examples::new());
    for args in picks {
        let id = args.id;
        let why = match view.ops().replay_execution(args.audit(view.audit(&form))).await {
            Ok(acted) if acted.outcome == Effected::Applied => None,
            Ok(acted) if acted.moved => {
                Some(format!("it has changed since the page showed it, and is {} now", acted.state))
            }
            Ok(_) => Some("it can no longer be replayed".into()),
            Err(error) => Some(error.to_string()),
        };
        *(if why.is_some() { &mut tally.refused } else { &mut tally.applied }) += 1;
        examples.extend(why.filter(|_| examples.len() < ROWS as usize).map(|why| (id, why)));
    }
    Ok(report(&view, (BulkAction::Replay, &tally, &examples), ("/dead", trimmed(&form)), html! {}))
}

/// Leads back to the list, unless some were refused or more are left.
fn report(
    view: &View,
    (action, tally, examples): (BulkAction, &Tally, &Examples),
    (list, filter): (&str, Fields),
    rest: Markup,
) -> Response {
    let back = view.url(&counts(filter.with("done", action), tally).after(list));
    if tally.refused == 0 && tally.next.is_none() {
        return Redirect::to(&back).into_response();
    }
    let title = if tally.next.is_some() { "Working" } else { "Some were refused" };
    let refusals = html! { @for (id, why) in examples {
        tr {
            th scope="row" { a href=(view.execution_url(*id)) { (parts::short_id(id)) } }
            td.wide { (format::sentence(why)) }
        }
    } };
    let content = html! {
        div.heading {
            div {
                h1 { (title) }
                p role="status" { (human::count(tally.applied, "execution")) " changed, " (human::number(tally.refused)) " refused." }
            }
            div.buttons { a.button href=(back) { "Back to the list" } (rest) }
        }
        @if !examples.is_empty() {
            section.card { (parts::table("Refusals", &["Execution", "Why it was refused"], refusals)) }
        }
    };
    view.still(Section::None, title, content).into_response()
}
