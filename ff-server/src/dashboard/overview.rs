//! The first page: what needs attention, the charts and the lanes.

use super::{
    chart::{self, COMPLETED, DEAD, RETRIED},
    format,
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::shared::human;
use ff_core::{
    Span, State,
    contracts::{LaneStats, Stats, StatsArgs},
};
use maud::{Markup, html};

/// Each count stops here, so that the page costs no more however much is stored.
const COUNT_CAP: u64 = 10_000;
/// The lanes on one page, and how many need no search.
const MAX_LANES: usize = 100;
const FEW_LANES: usize = 20;
/// Work may wait this long for a worker or the tick before the page says so.
const PATIENCE: Span = Span::from_secs(10);

/// The states that are counted together, under a heading and in the first one's colour.
type Group = (&'static str, &'static [State]);

const READY: Group = ("Ready", &[State::Ready, State::Reclaimable]);
const RUNNING: Group = ("Running", &[State::Running]);
const SCHEDULED: Group = ("Scheduled", &[State::Scheduled]);
const HELD: Group = ("Held", &[State::Throttled, State::Blocked, State::Suspended]);
const REPAIR: Group = ("Needs repair", &[State::NeedsRepair]);
const DEAD_LETTERS: Group = ("Dead", &[State::Failed, State::Expired]);
const DONE: Group = ("Completed", &[State::Completed]);

pub(super) async fn page(view: View) -> Rendered {
    let stats = view.ops().stats(StatsArgs::new().cap(COUNT_CAP)).await?;
    if stats.missing.is_empty() {
        view.app.activity.watch(&view.app.ops, view.app.stopping(), stats.at).await?;
    }
    let series = view.app.activity.series(stats.at, None);
    let content = html! {
        h1.unseen { "Overview" }
        (parts::partial(&stats.missing))
        (attention(&view, &stats))
        div.tiles {
            @for group in [READY, RUNNING, SCHEDULED, HELD, REPAIR, DEAD_LETTERS] {
                (tile(&view, &stats.lanes, group))
            }
        }
        div.pair {
            (chart::chart("Throughput", &series, &[COMPLETED]))
            (chart::chart("Failures", &series, &[DEAD, RETRIED]))
        }
        section.card { h2 { "Lanes" } (lanes(&view, &stats)) }
    };
    Ok(view.live(Section::Overview, "Overview", content))
}

/// The sum over these lanes, and its text, which has a plus if any count met the cap.
fn count(lanes: &[LaneStats], states: &[State]) -> (u64, String) {
    let counts = || lanes.iter().flat_map(|lane| states.iter().map(|state| lane.count(*state)));
    let plus = if counts().any(|count| count >= COUNT_CAP) { "+" } else { "" };
    let sum = counts().sum();
    (sum, format!("{}{plus}", human::number(sum)))
}

/// The listing of a group: its dead letters, or its fullest state.
fn listing(view: &View, lanes: &[LaneStats], states: &[State], lane: Option<&str>) -> String {
    let mut query: Vec<_> = lane.map(|lane| ("lane", lane)).into_iter().collect();
    if states[0].is_dead_letter() {
        return view.url_with("/dead", &query);
    }
    let fullest = states.iter().rev().max_by_key(|state| count(lanes, &[**state]).0);
    query.extend(fullest.map(|state| ("state", state.as_str())));
    view.url_with("/executions", &query)
}

fn breakdown(lanes: &[LaneStats], states: &[State]) -> String {
    let each = states.iter().map(|state| (count(lanes, &[*state]), state));
    let each = each.filter(|((sum, _), _)| *sum > 0);
    let each = each.map(|((_, text), state)| format!("{text} {}", format::words(state.as_str())));
    each.collect::<Vec<_>>().join(", ")
}

fn tile(view: &View, lanes: &[LaneStats], (name, states): Group) -> Markup {
    let (sum, text) = count(lanes, states);
    html! {
        a.card.tile.(parts::tone(states[0].as_str())).zero[sum == 0]
            href=(listing(view, lanes, states, None)) title=(breakdown(lanes, states)) {
            span.key { (name) }
            b { (text) }
        }
    }
}

fn attention(view: &View, stats: &Stats) -> Markup {
    let stalled = stats.lanes.iter().filter(|lane| {
        let waited = lane.oldest_ready_ms.is_some_and(|wait| wait >= PATIENCE.as_millis());
        waited && !lane.paused && lane.workers == 0 && lane.running == 0
    });
    html! {
        div.alerts {
            @for lane in stalled.take(5) {
                p.notice.warn {
                    "Lane " (view.lane_link(&lane.lane)) " has work ready and no worker. Start one that serves it."
                }
            }
            @if stats.tick_lag >= PATIENCE {
                p.notice.warn {
                    "Timers are " (human::span(stats.tick_lag)) " late. Run a worker or " code { "ff serve" } ", which tick."
                }
            }
        }
    }
}

fn lanes(view: &View, stats: &Stats) -> Markup {
    if stats.lanes.is_empty() {
        let advice =
            html! { "Add one with " code { "ff enqueue hello" } ", and its lane appears here." };
        return parts::empty("No executions yet", advice);
    }
    let groups = [READY, RUNNING, SCHEDULED, HELD, REPAIR, DEAD_LETTERS, DONE];
    let headings = [
        "Lane",
        "Last 5m",
        "Ready#",
        "Running#",
        "Scheduled#",
        "Held#",
        "Repair#",
        "Dead#",
        "Completed#",
        "Oldest wait#",
        "Workers#",
        "Action#",
    ];
    let text = view.query.get("lane").unwrap_or_default().trim().to_lowercase();
    let matching =
        stats.lanes.iter().filter(|lane| lane.lane.as_str().to_lowercase().contains(&text));
    let mut lanes =
        Vec::from_iter(matching.filter(|lane| {
            view.query.get("cursor").is_none_or(|after| lane.lane.as_str() > after)
        }));
    lanes.sort_by_key(|lane| &lane.lane);
    let next = (lanes.len() > MAX_LANES).then(|| lanes[MAX_LANES - 1].lane.as_str().into());
    let rows = html! { @for lane in lanes.iter().take(MAX_LANES) {
        @let alone = std::slice::from_ref(*lane);
        tr data-key=(parts::key(&lane.lane)) {
            th scope="row" { (view.lane_link(&lane.lane)) @if lane.paused { " " (parts::badge("paused")) } }
            td { (chart::sparkline(&view.app.activity.series(stats.at, Some(&lane.lane)))) }
            @for (_, states) in groups {
                td.number { @match count(alone, states) {
                    (0, _) => span.faint { "0" },
                    (_, text) => a.count.(parts::tone(states[0].as_str())) title=(breakdown(alone, states))
                        href=(listing(view, alone, states, Some(lane.lane.as_str()))) { (text) },
                } }
            }
            td.number { (parts::maybe(lane.oldest_ready_ms.map(Span::from_millis).map(human::span))) }
            td.number { (lane.workers) }
            td.number { (switch(view, lane)) }
        }
    } };
    html! {
        @if stats.lanes.len() > FEW_LANES || !text.is_empty() {
            form.filters action=(view.url("/")) {
                label { "Find among " (human::number(stats.lanes.len() as u64)) " lanes" input name="lane" value=(text) autocomplete="off"; }
                button { "Find" }
            }
        }
        @if lanes.is_empty() { (parts::empty("No lane matches", html! {})) } @else { (parts::table("Lanes", &headings, rows)) }
        (view.pager(next.as_ref()))
    }
}

fn switch(view: &View, lane: &LaneStats) -> Markup {
    let ask = if lane.paused {
        Ask::new("resume", "Resume", "Workers can claim from this lane again.")
    } else {
        Ask::new("pause", "Pause", "Nothing more is claimed from this lane. Running work goes on.")
    };
    let fields = html! { label { "Lane" input name="lane" value=(lane.lane) readonly; } };
    ask.class("small").about(lane.lane.as_str()).fields(fields).post_to(view, "/lanes")
}
