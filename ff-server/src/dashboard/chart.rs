//! Bar charts of the last minutes, as SVG that stretches to its box.

use super::parts::tone;
use crate::{
    activity::{Counts, SLOT, SLOTS, Series},
    shared::human,
};
use ff_core::Span;
use maud::{Markup, html};

const BAR: usize = 10;
const HEIGHT: f64 = 100.0;

/// One layer of the bars: its name, the state that colours it, and its count.
pub(super) type Layer = (&'static str, &'static str, fn(&Counts) -> u64);

pub(super) const COMPLETED: Layer = ("completed", "completed", |counts| counts.completed);
pub(super) const DEAD: Layer = ("dead letters", "failed", |counts| counts.dead);
pub(super) const RETRIED: Layer = ("retries and snoozes", "throttled", |counts| counts.retried);

pub(super) fn chart(title: &str, series: &Series, layers: &[Layer]) -> Markup {
    let total: Counts = series.iter().flatten().copied().sum();
    let per_second = |count: u64| count as f64 * 1000.0 / SLOT.as_millis() as f64;
    let top = ceiling(peak(series, layers));
    let window = Span::from_millis(SLOT.as_millis() * SLOTS as u64);
    html! {
        figure.card.chart {
            figcaption {
                h2 { (title) }
                @for (name, state, count) in layers {
                    span.key.(tone(state)) { b { (human::number(count(&total))) } " " (name) }
                }
            }
            div.plot {
                div.scale aria-hidden="true" {
                    span { (per_second(top)) "/s" } span { (per_second(top / 2)) "/s" } span { "0" }
                }
                (bars(series, layers, top, true))
                div.span aria-hidden="true" { span { (human::span(window)) " ago" } span { "now" } }
            }
        }
    }
}

/// The same bars, small enough for a table's row.
pub(super) fn sparkline(series: &Series) -> Markup {
    let layers = [COMPLETED, RETRIED, DEAD];
    bars(series, &layers, peak(series, &layers).max(1), false)
}

fn peak(series: &Series, layers: &[Layer]) -> u64 {
    let height = |counts| layers.iter().map(|(_, _, count)| count(counts)).sum();
    series.iter().flatten().map(height).max().unwrap_or(0)
}

/// The least of 10, 20, 30, 50, 100, ... that holds `peak`. These give round rates at half height too.
fn ceiling(peak: u64) -> u64 {
    let steps = (1..19).flat_map(|power| [1, 2, 3, 5].map(|step| step * 10_u64.pow(power)));
    steps.into_iter().find(|top| *top >= peak).unwrap_or(peak)
}

fn bars(series: &Series, layers: &[Layer], top: u64, detailed: bool) -> Markup {
    let width = SLOTS * BAR;
    // A lone failure stays visible beside thousands.
    let height = |count: u64| (count as f64 / top as f64 * HEIGHT).max(1.5);
    let mut paths = vec![String::new(); layers.len()];
    for (index, counts) in series.iter().enumerate() {
        let mut floor = HEIGHT;
        for (path, (_, _, count)) in paths.iter_mut().zip(layers) {
            if let Some(count) = counts.as_ref().map(count).filter(|count| *count > 0) {
                let (x, height) = (index * BAR + 1, height(count));
                *path += &format!("M{x} {floor:.1}v-{height:.1}h{}V{floor:.1}z", BAR - 2);
                floor -= height;
            }
        }
    }
    let describe = |counts: &Counts| {
        let each = layers.iter().map(|(name, _, count)| format!("{} {name}", count(counts)));
        each.collect::<Vec<_>>().join(", ")
    };
    let total = describe(&series.iter().flatten().copied().sum());
    html! {
        svg.bars.spark[!detailed] role="img" aria-label=(total) viewBox={ "0 0 " (width) " " (HEIGHT) } preserveAspectRatio="none" {
            @for y in if detailed { &[0, 50, 100][..] } else { &[100][..] } {
                line x1="0" x2=(width) y1=(y) y2=(y) {}
            }
            @for (path, (_, state, _)) in paths.iter().zip(layers) { path.(tone(state)) d=(path) {} }
            @if detailed { @for (index, counts) in series.iter().enumerate() {
                rect.slot.unknown[counts.is_none()] x=(index * BAR) width=(BAR) height=(HEIGHT) {
                    title { @match counts {
                        Some(counts) => { (describe(counts)) " in " (SLOT) },
                        None => "Not counted",
                    } }
                }
            } }
        }
    }
}
