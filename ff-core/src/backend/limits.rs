//! The sizes that a store must hold.

/// The most bytes in a payload, a result, a record's value or a feed entry: the highest `max_payload`,
/// and room for what a record keeps beside one.
pub const LARGEST_VALUE: usize = 65 << 20;

/// The most bytes in the body of a row or of an event.
pub const LARGEST_BODY: usize = 1 << 20;

/// The most bytes in all the values of one change.
pub const LARGEST_CHANGE: usize = 160 << 20;
