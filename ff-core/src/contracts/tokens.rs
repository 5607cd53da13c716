//! Named tokens, which let their holders use a server.

use super::Audit;
use crate::Timestamp;
use std::fmt;

words! {
    /// What a caller of a server may do. Each role may do all that those before it may.
    pub enum Role ("a role") {
        /// Sees everything, payloads and results too, and changes nothing.
        Read = "read",
        /// Also adds work and sends signals.
        Produce = "produce",
        /// Also claims work and runs it.
        Work = "work",
        /// Does everything.
        Admin = "admin",
    }
}

args! {
    /// Makes a named token.
    pub struct TokenArgs {
        /// Its name, which is the actor of all that is done with it.
        name: String,
        /// What it allows.
        role: Role,
        @flat
        /// Who makes it, and why.
        audit: Audit,
    }
}

args! {
    /// Revokes a named token.
    pub struct RevokeTokenArgs {
        /// The token's name.
        name: String,
        @flat
        /// Who revokes it, and why.
        audit: Audit,
    }
}

/// The text of a token. `Debug` does not show it.
#[derive(Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct BearerToken(String);

text_schema!(BearerToken, "What follows `Authorization: Bearer`.");

impl BearerToken {
    /// The text to send as `Authorization: Bearer`.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for BearerToken {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl fmt::Debug for BearerToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("BearerToken(..)")
    }
}

contract! {
    /// A token that was just made.
    #[must_use = "the token is given only this once"]
    pub struct TokenOutcome {
        /// Its name.
        name: String,
        /// What it allows.
        role: Role,
        /// The token. Only hashes of it are stored, so it cannot be read again.
        token: BearerToken,
    }
}

contract! {
    /// A named token, without its text.
    pub struct TokenView {
        /// Its name.
        name: String,
        /// What it allows.
        role: Role,
        /// When it was made.
        created_at: Timestamp,
        /// Who made it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        created_by: Option<String>,
    }
}

contract! {
    /// What a server checks requests against.
    pub struct TokenHashes {
        /// Whether the namespace has ever had a token. A server then needs one, though all be revoked.
        required: bool,
        /// The tokens that are not revoked.
        tokens: Vec<TokenHash>,
    }
}

contract! {
    /// What is stored of a token. Neither it nor a session can be made from this.
    pub struct TokenHash {
        /// Its name.
        name: String,
        /// What it allows.
        role: Role,
        /// The SHA-256 of its text, in hex.
        hash: String,
        /// The same of the secret that a browser's session holds in its place.
        session_hash: String,
    }
}
