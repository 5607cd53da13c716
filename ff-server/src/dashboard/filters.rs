//! The fields that select executions, in a query or a form.

use crate::fields::Fields;
use ff_core::{Result, contracts::Filter};

pub(super) const FILTERS: [&str; 5] = ["state", "lane", "kind", "tag", "flow"];

pub(super) fn filter(fields: &Fields, dead: bool) -> Result<Filter> {
    let mut filter = Filter::new().tags(fields.tags()?).dead(dead);
    filter.state = fields.parse("state")?;
    filter.flow = fields.parse("flow")?;
    filter.lane = fields.get("lane").map(Into::into);
    filter.kind = fields.get("kind").map(Into::into);
    Ok(filter)
}
