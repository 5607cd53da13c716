//! Draws a flow from left to right: each member one column after its last parent.

use super::{format, parts, view::View};
use crate::shared::human;
use ff_core::contracts::{Join, MemberView};
use maud::{Markup, html};
use std::collections::HashMap;

const NODE_WIDTH: f64 = 168.0;
const NODE_HEIGHT: f64 = 48.0;
const COLUMN: f64 = NODE_WIDTH + 60.0;
const ROW: f64 = NODE_HEIGHT + 14.0;
/// The room of an edge that passes through a column.
const TRACK: f64 = 14.0;
const MARGIN: f64 = 8.0;

/// Where everything stands. Members are numbered as they were given.
struct Layout {
    parents: Vec<Vec<usize>>,
    column: Vec<usize>,
    /// For each member, the height of its middle, and then of its track in each column that its edges
    /// pass through. All edges from one member share a track, so none runs behind another member.
    heights: Vec<Vec<f64>>,
    width: f64,
    height: f64,
}

impl Layout {
    /// `parents[member]` are indexes, and have no cycle.
    fn new(parents: Vec<Vec<usize>>) -> Self {
        let members = 0..parents.len();
        let mut column = vec![0_usize; parents.len()];
        for _ in members.clone() {
            let before = column.clone();
            for (member, parents) in parents.iter().enumerate() {
                column[member] = parents.iter().map(|p| column[*p] + 1).max().unwrap_or(0);
            }
            if column == before {
                break;
            }
        }
        let mut last = column.clone();
        for (member, parents) in parents.iter().enumerate() {
            parents.iter().for_each(|p| last[*p] = last[*p].max(column[member].saturating_sub(1)));
        }
        let columns = column.iter().max().map_or(0, |max| max + 1);
        let mut heights = vec![Vec::<f64>::new(); parents.len()];
        let mut height = 0.0_f64;
        for at in 0..columns {
            // Each stands near the mean of what leads to it, which keeps most edges from crossing.
            let before = |member: usize| heights[member].last().copied().unwrap_or(0.0);
            let here = members.clone().filter(|m| (column[*m]..=last[*m]).contains(&at));
            let mut here: Vec<(f64, usize, f64)> = here
                .map(|m| {
                    if column[m] < at {
                        return (before(m), m, TRACK);
                    }
                    let sum: f64 = parents[m].iter().map(|p| before(*p)).sum();
                    (sum / parents[m].len().max(1) as f64, m, ROW)
                })
                .collect();
            here.sort_by(|a, b| a.0.total_cmp(&b.0));
            let total: f64 = here.iter().map(|(_, _, room)| room).sum();
            let mut top = -total / 2.0;
            for (_, member, room) in here {
                heights[member].push(top + room / 2.0);
                top += room;
            }
            height = height.max(total);
        }
        heights.iter_mut().flatten().for_each(|y| *y += height / 2.0 + MARGIN);
        let width = columns.saturating_sub(1) as f64 * COLUMN + NODE_WIDTH + 2.0 * MARGIN;
        Self { parents, column, heights, width, height: height + 2.0 * MARGIN }
    }

    fn left(column: usize) -> f64 {
        MARGIN + column as f64 * COLUMN
    }

    /// The path of all edges that leave a member.
    fn edges(&self, from: usize) -> String {
        let start = self.column[from];
        let hop = |step: usize, to: f64| {
            let Some(y) = self.heights[from].get(step) else { return String::new() };
            let (x, end) = (Self::left(start + step) + NODE_WIDTH, Self::left(start + step + 1));
            let bend = f64::midpoint(x, end);
            format!("M{x} {y}C{bend} {y} {bend} {to} {end} {to}")
        };
        let track = self.heights[from].iter().skip(1).enumerate();
        let track = track.map(|(step, y)| format!("{}h{NODE_WIDTH}", hop(step, *y)));
        let children = (0..self.parents.len()).filter(|child| self.parents[*child].contains(&from));
        let arrows = children.map(|child| {
            let step = self.column[child].saturating_sub(start + 1);
            hop(step, self.heights[child][0]) + "m-6 -4l6 4l-6 4"
        });
        track.chain(arrows).collect()
    }
}

/// Edges to parents that are not among `members` are left out.
pub(super) fn graph(view: &View, members: &[MemberView]) -> Markup {
    let index: HashMap<_, _> = members.iter().enumerate().map(|(i, m)| (&m.name, i)).collect();
    let known =
        |m: &MemberView| m.after.iter().filter_map(|name| index.get(name).copied()).collect();
    let layout = Layout::new(members.iter().map(known).collect());
    html! {
        div.scroll.graph tabindex="0" role="region" aria-label="Graph of the flow" {
            svg width=(layout.width) height=(layout.height) {
                @for (i, member) in members.iter().enumerate() {
                    path.edge.(parts::tone(member.state.as_str())) d=(layout.edges(i)) {}
                }
                @for (i, member) in members.iter().enumerate() {
                    (node(view, member, Layout::left(layout.column[i]), layout.heights[i][0] - NODE_HEIGHT / 2.0))
                }
            }
        }
    }
}

fn node(view: &View, member: &MemberView, x: f64, y: f64) -> Markup {
    let state = format::words(member.state.as_str());
    html! {
        a.node.(parts::tone(member.state.as_str())) href=(view.execution_url(member.id)) {
            title { (member.name) ": " (member.kind) ", " (state) }
            rect x=(x) y=(y) width=(NODE_WIDTH) height=(NODE_HEIGHT) rx="8" {}
            // An inner viewport clips a name of wide letters.
            svg x=(x) y=(y) width=(NODE_WIDTH - 6.0) height=(NODE_HEIGHT) {
                text.name x="12" y="20" { (human::shortened(&member.name, 20)) }
                text.state x="12" y="37" {
                    (state) @if member.join != Join::All { " · " (member.join) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_follow_their_last_parent_and_long_edges_pass_beside_them() {
        // Declared child first: 0 follows 1 and 2, and 1 follows 2.
        let layout = Layout::new(vec![vec![1, 2], vec![2], vec![]]);
        assert_eq!(layout.column, [2, 1, 0]);
        let (member, track) = (layout.heights[1][0], layout.heights[2][1]);
        assert!((member - track).abs() > NODE_HEIGHT / 2.0, "{member} and {track}");
    }
}
