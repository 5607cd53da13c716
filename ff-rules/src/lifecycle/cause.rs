//! When something happens, who does it, and why.

use crate::{format::Deed, input, txn::Txn};
use ff_core::{Result, Timestamp, contracts::Audit};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cause<'a> {
    /// A timer's transition is dated to its deadline, so that it does not matter who applies it when.
    pub(crate) at: Timestamp,
    pub(crate) actor: Option<&'a str>,
    pub(crate) detail: Option<&'a str>,
}

impl<'a> Cause<'a> {
    /// The engine's own doing.
    pub(crate) fn at(at: Timestamp) -> Self {
        Self { at, actor: None, detail: None }
    }

    pub(crate) fn operator(tx: &Txn, audit: &'a Audit) -> Result<Self> {
        input::audit(audit)?;
        let detail = audit.reason.as_deref().map(|reason| input::cut(reason, input::MAX_TEXT));
        Ok(Self { at: tx.now, actor: audit.actor.as_deref(), detail })
    }

    /// As it is kept in a record.
    pub(crate) fn deed(self) -> Deed {
        let reason = self.detail.map(|reason| input::cut(reason, 1024).into());
        Deed { at: self.at, actor: self.actor.map(Into::into), reason }
    }

    pub(crate) fn by(self, actor: Option<&'a str>) -> Self {
        Self { actor, ..self }
    }

    pub(crate) fn because(self, detail: &'a str) -> Self {
        Self { detail: Some(input::cut(detail, input::MAX_TEXT)), ..self }
    }
}
