//! Generated sequences of commands, whose outcomes must equal those of the reference backend.

use crate::Check;

pub(crate) fn checks() -> Vec<Check> {
    Vec::new()
}
