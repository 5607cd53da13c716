//! The large flows.

use crate::task::{Act, Task};
use anyhow::Result;
use fenceflow::{
    Job,
    contracts::{FlowArgs, Member},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// Layers in which each member follows two of the layer before.
    Layers { members: u64, width: u64 },
    /// Each member follows the one before, and the first does `head`.
    Chain { members: u64, head: Act },
    /// One member follows all the others.
    FanIn { parents: u64 },
}

impl Shape {
    pub(super) fn flow(self) -> Result<FlowArgs> {
        let members: Result<Vec<_>> = match self {
            Self::Layers { members, width } => (0..members)
                .map(|number| {
                    let above = number.checked_sub(width);
                    let parents =
                        above.map(|above| [above, above - above % width + (above + 1) % width]);
                    member(number, Act::Finish, parents.into_iter().flatten())
                })
                .collect(),
            Self::Chain { members, head } => (0..members)
                .map(|number| {
                    member(
                        number,
                        if number == 0 { head } else { Act::Finish },
                        number.checked_sub(1),
                    )
                })
                .collect(),
            Self::FanIn { parents } => (0..parents)
                .map(|number| member(number, Act::Finish, None))
                .chain([member(parents, Act::Join, 0..parents)])
                .collect(),
        };
        Ok(FlowArgs::new().members(members?))
    }
}

fn member(number: u64, act: Act, parents: impl IntoIterator<Item = u64>) -> Result<Member> {
    Ok(Member::new(number.to_string(), Task::KIND)
        .payload(serde_json::to_vec(&Task { number, act })?)
        .after(parents.into_iter().map(|parent| parent.to_string())))
}
