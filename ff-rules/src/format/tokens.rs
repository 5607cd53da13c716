//! The named tokens of a namespace.

use super::tail::Tail;
use ff_core::{Timestamp, contracts::Role};
use serde::{Deserialize, Serialize};

/// All tokens, in the order of their names, so that a server has them in one read. The record stays when the last
/// is revoked, and so says that the namespace has had one.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tokens(pub(crate) Vec<StoredToken>);

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredToken {
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) hash: [u8; 32],
    pub(crate) session_hash: [u8; 32],
    pub(crate) created_at: Timestamp,
    pub(crate) created_by: Option<String>,
    pub(crate) tail: Tail,
}
