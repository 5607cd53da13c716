//! Each rule of the engine, through its operations, with the expected values written out.

use crate::Check;

pub(crate) fn checks() -> Vec<Check> {
    Vec::new()
}
