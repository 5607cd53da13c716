//! The health of the store and of the feed's consumers.

use super::{
    format, parts,
    view::{Rendered, Section, View},
};
use crate::shared::human;
use ff_core::contracts::NoArgs;
use maud::{Markup, html};
use std::cmp::Reverse;

pub(super) async fn page(view: View) -> Rendered {
    let (mut diagnosis, consumers) = tokio::try_join!(
        view.ops().diagnose(NoArgs::new()),
        view.ops().list_consumers(view.page_args()),
    )?;
    diagnosis.findings.sort_by_key(|finding| Reverse(finding.severity));
    let findings = html! { @for finding in &diagnosis.findings {
        tr {
            th scope="row" { (format::capital(&format::words(&finding.check))) }
            td { (parts::badge(finding.severity.as_str())) }
            td.wide {
                (with_commands(&finding.message))
                @if let Some(mend) = &finding.mend { div { b { "Mend: " } (with_commands(mend)) } }
            }
        }
    } };
    let lags = html! { @for one in &consumers.items {
        tr {
            th scope="row" { bdi { (one.name) } @if one.expired { " " (parts::badge("expired")) } }
            td { (view.time(one.acked_at)) }
            td.number { (human::number(one.lag)) }
        }
    } };
    let content = html! {
        div.heading { div { h1 { "Health" } p.faint { (diagnosis.store.store) ", format " (diagnosis.store.format) } } }
        section.card { (parts::table("Checks", &["Check", "Result", "Finding"], findings)) }
        @if !consumers.items.is_empty() {
            section.card {
                h2 { "Feed consumers" }
                (parts::table("Feed consumers", &["Consumer", "Last moved", "Commits behind#"], lags))
            }
        }
        (view.pager(consumers.next.as_ref()))
    };
    Ok(view.still(Section::Health, "Health", content))
}

/// A finding puts its commands between backticks.
fn with_commands(text: &str) -> Markup {
    html! { @for (place, piece) in format::visible(text).split('`').enumerate() {
        @if place % 2 == 1 { code { (piece) } } @else { (piece) }
    } }
}
