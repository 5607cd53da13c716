//! Reading `null` as a field that is left out, which is how many languages write one.

use serde::{Deserialize, Deserializer};

/// A `T`, or its default for a `null`.
pub(crate) fn or_default<'de, T: Deserialize<'de> + Default, D: Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    if from.is_human_readable() {
        Option::deserialize(from).map(Option::unwrap_or_default)
    } else {
        T::deserialize(from)
    }
}
