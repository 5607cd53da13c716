//! What a listing of a store's namespaces says of each.

use crate::Namespace;
use serde::Serialize;

/// One of a store's namespaces.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NamespaceEntry {
    /// Its name.
    pub namespace: Namespace,
    /// The version of its stored format.
    pub format: u32,
    /// Whether it is sealed against writes.
    pub sealed: bool,
    /// How many partitions it has. To a backend each is a namespace with 1.
    pub partitions: u32,
}

impl NamespaceEntry {
    /// Describes a namespace.
    pub fn new(namespace: impl Into<Namespace>, format: u32, sealed: bool) -> Self {
        Self { namespace: namespace.into(), format, sealed, partitions: 1 }
    }
}
