//! The pieces that several pages share.

use super::{filters::trimmed, format, view::View};
use crate::shared::human;
use ff_core::{
    ExecutionId, LaneId, Timestamp,
    contracts::{Cursor, Page, Recorded, Tags},
};
use maud::{Markup, html};
use std::{
    fmt::Display,
    hash::{DefaultHasher, Hash, Hasher},
};

/// The class that colours whatever is in this state.
pub(super) fn tone(state: &str) -> String {
    format!("is-{state}")
}

/// A state's name in its colour. `state` is one of the engine's stable words.
pub(super) fn badge(state: &str) -> Markup {
    html! { span.badge.(tone(state)) { (format::words(state)) } }
}

/// The random end of an id, since ids of the same hour begin alike.
pub(super) fn short_id(id: impl Display) -> Markup {
    let id = id.to_string();
    html! { span.id title=(id) { "…" (id[id.floor_char_boundary(id.len().saturating_sub(8))..]) } }
}

/// Names a flow or a saga by its key, where it has one.
pub(super) fn key_or_id(key: Option<&str>, id: impl Display) -> Markup {
    key.map_or_else(|| short_id(id), |key| html! { bdi { (key) } })
}

/// What a live page knows a row by, so that the focus stays with its thing when rows come and go.
pub(super) fn key(name: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

/// An error's headline, which opens to the end of the whole.
pub(super) fn error(text: &str) -> Markup {
    let (headline, text) = (human::shortened(ff_core::internal::headline(text), 400), text.trim());
    let from = text.ceil_char_boundary(text.len().saturating_sub(4000));
    html! {
        @if headline == text { bdi.note.error { (format::visible(text)) } } @else {
            details.error {
                summary { bdi { (format::visible(&headline)) } }
                pre { @if from > 0 { "…" } (format::visible(&text[from..])) }
            }
        }
    }
}

pub(super) fn nothing() -> Markup {
    html! { span.faint { "–" } }
}

/// A value, or a dash for none.
pub(super) fn maybe(value: Option<impl Display>) -> Markup {
    value.map_or_else(nothing, |value| html! { (value.to_string()) })
}

pub(super) fn empty(title: &str, advice: Markup) -> Markup {
    html! { div.empty { p.lead { (title) } p { (advice) } } }
}

/// A table that scrolls sideways where it must. A heading that ends in `#` stands over numbers.
pub(super) fn table(name: &str, headings: &[&str], rows: Markup) -> Markup {
    html! {
        div.scroll tabindex="0" role="region" aria-label=(name) {
            table {
                thead { tr { @for heading in headings {
                    @match heading.strip_suffix('#') {
                        Some(heading) => th.number scope="col" { (heading) },
                        None => th scope="col" { (heading) },
                    }
                } } }
                tbody { (rows) }
            }
        }
    }
}

/// The start of some bytes: laid out if they are JSON, and in hex if they are not text.
pub(super) fn content(bytes: &[u8], limit: usize) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if text.len() <= limit && is_json(text) => {
            format::visible(&format::indented(text))
        }
        Ok(text) => format::visible(&human::shortened(text, limit)),
        Err(_) if let Some(encoded) = human::encoded(bytes) => encoded,
        Err(_) => {
            let hex = bytes.iter().take(limit / 3).map(|byte| format!("{byte:02x} "));
            hex.chain((bytes.len() > limit / 3).then(|| "…".into())).collect()
        }
    }
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

/// A button that opens a small form, in which the operator confirms an act and gives a reason.
pub(super) struct Ask<'a> {
    /// Unique in the page.
    id: String,
    label: &'a str,
    explanation: &'a str,
    act: &'a str,
    class: &'a str,
    fields: Markup,
    reason: bool,
}

impl<'a> Ask<'a> {
    pub(super) fn new(act: &'a str, label: &'a str, explanation: &'a str) -> Self {
        let id = format!("ask-{act}");
        Self { id, label, explanation, act, class: "plain", fields: html! {}, reason: true }
    }

    /// `primary`, `danger` or `small`.
    pub(super) fn class(self, class: &'a str) -> Self {
        Self { class, ..self }
    }

    /// Tells it apart from the same act on other things, wherever those stand.
    pub(super) fn about(self, name: &str) -> Self {
        Self { id: format!("{}-{}", self.id, key(name)), ..self }
    }

    pub(super) fn fields(self, fields: Markup) -> Self {
        Self { fields: html! { (self.fields) (fields) }, ..self }
    }

    /// Has it carry something that the page showed, so that the act is refused if that has changed.
    pub(super) fn expects(self, name: &str, value: impl Display) -> Self {
        self.fields(html! { input type="hidden" name=(name) value=(value.to_string()); })
    }

    /// For an act that records no reason.
    pub(super) fn no_reason(self) -> Self {
        Self { reason: false, ..self }
    }

    pub(super) fn post_to(self, view: &View, path: &str) -> Markup {
        if !view.may_act() {
            return html! {};
        }
        let Self { id, label, explanation, act, class, fields, reason } = self;
        html! {
            button.(class) type="button" popovertarget=(id) { (label) }
            form.ask id=(id) popover role="dialog" aria-label=(label) method="post" action=(view.url(path)) {
                h2 { (label) }
                p { (explanation) }
                input type="hidden" name="act" value=(act);
                (fields)
                @if reason {
                    label { "Reason" input name="reason" maxlength="250" placeholder="Optional; it is recorded" autocomplete="off"; }
                }
                div.buttons {
                    button type="button" popovertarget=(id) popovertargetaction="hide" { "Back" }
                    button.primary[class != "danger"].danger[class == "danger"] { (label) }
                }
            }
        }
    }
}

impl View {
    /// A time as its distance from now, and exactly under the pointer.
    pub(super) fn time(&self, at: Timestamp) -> Markup {
        html! { time datetime=(at) title=(at) { (human::relative(at, self.now)) } }
    }

    pub(super) fn maybe_time(&self, at: Option<Timestamp>) -> Markup {
        at.map_or_else(nothing, |at| self.time(at))
    }

    pub(super) fn execution_url(&self, id: ExecutionId) -> String {
        self.url(&format!("/executions/{id}"))
    }

    pub(super) fn lane_link(&self, lane: &LaneId) -> Markup {
        html! { a href=(self.url_with("/executions", &[("lane", lane.as_str())])) { bdi { (lane) } } }
    }

    pub(super) fn tags(&self, tags: &Tags) -> Markup {
        html! { @for (key, value) in tags.iter() {
            @let pair = format!("{key}={value}");
            a.tag href=(self.url_with("/executions", &[("tag", &pair)])) title=(pair) { bdi { (pair) } }
        } }
    }

    pub(super) fn recorded(&self, deed: &Recorded) -> Markup {
        html! {
            (self.time(deed.at))
            @if let Some(actor) = &deed.actor { " by " bdi { (actor) } }
            @if let Some(reason) = &deed.reason { ": " bdi { (format::visible(reason)) } }
        }
    }

    /// A listing's table, or why it has none, and the way on. `none` is for a store that has no such thing at all.
    pub(super) fn listing<T>(&self, page: &Page<T>, table: Markup, none: Markup) -> Markup {
        let (searched, next) = (page.searched.as_ref().map(human::searched), page.next.as_ref());
        html! {
            (partial(&page.missing))
            section.card {
                @if !page.items.is_empty() { (table) }
                @else if next.is_some() { (empty("No match so far", html! {})) }
                @else if self.cursor().is_some() { (empty("No further match", html! { "The search has reached the end." })) }
                @else if self.is_filtered() { (empty("Nothing matches this filter", html! { "What has finished is pruned after its retention." })) }
                @else { (none) }
                @if let Some((searched, next)) = searched.zip(next) {
                    p.foot role="status" { (searched) " " a href=(self.here(&trimmed(&self.query).with("cursor", next))) { "Search on" } }
                }
            }
            (self.pager(next))
        }
    }

    /// Links to the first and the next page of this listing, with its filters.
    pub(super) fn pager(&self, next: Option<&Cursor>) -> Markup {
        let filters = trimmed(&self.query);
        html! { @if next.is_some() || self.cursor().is_some() {
            nav.pager aria-label="Pages" {
                @if self.cursor().is_some() { a.button href=(self.here(&filters)) { "First page" } }
                @if let Some(next) = next {
                    a.button rel="next" href=(self.here(&filters.clone().with("cursor", next))) { "Next page" }
                }
            }
        } }
    }
}

/// Says so if some partitions did not answer.
pub(super) fn partial(missing: &[u32]) -> Markup {
    html! { @if let Some(sentence) = human::missing(missing) { p.notice.bad role="alert" { (sentence) } } }
}
