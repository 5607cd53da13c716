//! The fields that select executions, flows, sagas and budgets, in a query or a form.

use super::{format, view::View};
use crate::{fields::Fields, shared::human};
use ff_core::{
    Result, Timestamp,
    contracts::{Filter, PageArgs, Search},
};
use maud::{Markup, html};

pub(super) const FILTERS: [&str; 13] = [
    "state",
    "lane",
    "kind",
    "tag",
    "flow",
    "key",
    "id",
    "error",
    "cause",
    "since",
    "until",
    "limit_key",
    "budget",
];

/// The filters among some fields, without the blanks that pasting brings.
pub(super) fn trimmed(fields: &Fields) -> Fields {
    let tidy = |(name, value): (&str, &str)| match value.split_once('=').filter(|_| name == "tag") {
        Some((key, value)) => (name.into(), format!("{}={}", key.trim(), value.trim())),
        None => (name.into(), value.trim().into()),
    };
    fields.pick(&FILTERS).iter().map(tidy).collect()
}

fn times(fields: &Fields, now: Timestamp) -> Result<(Option<Timestamp>, Option<Timestamp>)> {
    let time = |name| {
        fields
            .get(name)
            .map(|text| human::time_or_ago(text, now).map_err(|error| error.context(name)))
            .transpose()
    };
    Ok((time("since")?, time("until")?))
}

pub(super) fn filter(view: &View, fields: &Fields, dead: bool) -> Result<Filter> {
    let fields = trimmed(fields);
    let (mut filter, text) =
        (Filter::new().tags(fields.tags()?).dead(dead), |name| fields.get(name).map(String::from));
    (filter.state, filter.flow) = (fields.parse("state")?, fields.parse("flow")?);
    (filter.lane, filter.kind) = (text("lane").map(Into::into), text("kind").map(Into::into));
    (filter.key, filter.id, filter.error, filter.cause) =
        (text("key"), text("id"), text("error"), text("cause"));
    (filter.limit_key, filter.budget) = (text("limit_key"), text("budget"));
    (filter.since, filter.until) = times(&fields, view.now)?;
    Ok(filter)
}

impl View {
    pub(super) fn is_filtered(&self) -> bool {
        trimmed(&self.query).iter().next().is_some()
    }

    /// This page of the flows, sagas or budgets that the query selects.
    pub(super) fn search_args(&self) -> Result<PageArgs> {
        let (fields, mut args) = (trimmed(&self.query), self.page_args());
        let mut search = Search::new().tags(fields.tags()?);
        (search.key, search.state) =
            (fields.get("key").map(Into::into), fields.get("state").map(Into::into));
        (search.since, search.until) = times(&fields, self.now)?;
        args.filter = Some(search).filter(|_| self.is_filtered());
        Ok(args)
    }

    /// The form with a choice of `states` and these `inputs`. Other filters show only while they are set.
    pub(super) fn filter_form<'a>(
        &self,
        states: impl Iterator<Item = &'a str>,
        inputs: &[&str],
    ) -> Markup {
        let (set, unfiltered) = (trimmed(&self.query), self.here(&Fields::default()));
        let hint = |name| match name {
            "tag" => "key=value",
            "flow" | "id" => "id",
            "error" => "some of its text",
            "since" | "until" => "2h, or a time",
            _ => "any",
        };
        let shown = FILTERS
            .into_iter()
            .skip(1)
            .filter(|name| inputs.contains(name) || set.get(name).is_some());
        html! {
            form #filters.filters action=(unfiltered) {
                label { "State" select name="state" {
                    option value="" { "any" }
                    @for state in states {
                        option value=(state) selected[set.get("state") == Some(state)] { (format::words(state)) }
                    }
                } }
                @for name in shown {
                    label { (format::capital(&format::words(name))) input name=(name) value=[set.get(name)] placeholder=(hint(name)) autocomplete="off"; }
                }
                @for more in set.all("tag").skip(1) { label { "Tag" input name="tag" value=(more); } }
                button { "Filter" }
                @if self.is_filtered() { a href=(unfiltered) { "Clear" } }
            }
        }
    }
}
