//! The SQL functions, which a release can replace while its neighbour's workers call them.
//!
//! A store keeps the highest revision that it has met. So a revision keeps each signature of the
//! release before it, with its meaning, and drops nothing; a function that needs other arguments
//! gets another name.

use ff_core::EngineError;

/// One revision of the functions.
#[derive(Clone, Copy)]
pub(crate) struct Functions<'a> {
    pub(crate) revision: u32,
    pub(crate) source: &'a str,
}

pub(crate) const FUNCTIONS: Functions<'static> = Functions {
    revision: 2,
    source: concat!(
        include_str!("../functions/standby.sql"),
        include_str!("../functions/namespaces.sql"),
        include_str!("../functions/reads.sql"),
        include_str!("../functions/lines.sql"),
        include_str!("../functions/feed.sql"),
        include_str!("../functions/guards.sql"),
        include_str!("../functions/commit.sql"),
        include_str!("../functions/inbox.sql"),
        include_str!("../functions/settings.sql"),
    ),
};

impl Functions<'_> {
    /// What installs them, within a transaction.
    ///
    /// The revision is itself a function, so it goes wherever the others go: into a dump, even one
    /// without comments, and not to a subscriber, which has functions of its own.
    pub(crate) fn script(&self) -> String {
        let Self { revision, source } = self;
        format!(
            "{}{source}CREATE OR REPLACE FUNCTION fenceflow.revision() RETURNS integer \
             LANGUAGE sql STABLE AS 'SELECT {revision}';\n{}",
            include_str!("../sql/note_functions.sql"),
            include_str!("../sql/share_functions.sql"),
        )
    }

    /// The error for a store whose functions are older than these.
    pub(crate) fn outdated(&self, found: u32, url: &str) -> EngineError {
        EngineError::maintenance_required(format!(
            "the functions in PostgreSQL at {url} have revision {found} and this program needs \
             revision {}; run `ff migrate` as the role that owns the schema `fenceflow`",
            self.revision
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sha2::{Digest, Sha256};

    /// A body is parsed in the caller's session, where `standard_conforming_strings` may be off.
    #[test]
    fn no_function_has_a_backslash() {
        assert!(!FUNCTIONS.script().contains('\\'));
    }

    #[test]
    fn the_functions_change_only_with_their_revision() {
        let digest = Sha256::digest(FUNCTIONS.source);
        let digest: String = digest[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(
            (FUNCTIONS.revision, &*digest),
            (2, "16c38a828ef8a3ff"),
            "stores take new functions only with a higher revision; raise it, and pin both here"
        );
    }
}
