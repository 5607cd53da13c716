//! Names that users choose. Any text converts; the call that is given a bad name refuses it.

use crate::{EngineError, Result, text::quoted};
use serde::{Deserialize, Serialize};
use std::{fmt, sync::Arc};

/// The most bytes in a name, a key or either half of a tag.
const MAX_NAME: usize = 255;

/// Accepts 1 to 255 bytes of UTF-8 without control characters.
pub fn check_name(field: &str, name: &str) -> Result<()> {
    if name.is_empty() {
        Err(EngineError::validation(format!("{field} is empty; give 1 to {MAX_NAME} bytes")))
    } else if name.len() > MAX_NAME {
        Err(EngineError::over_limit(field, name.len(), MAX_NAME, "shorten it"))
    } else if let Some(control) = name.chars().find(|c| c.is_control()) {
        let code = u32::from(control);
        let name = quoted(name);
        Err(EngineError::validation(format!(
            "{field} {name} has the control character U+{code:04X}; remove it"
        )))
    } else {
        Ok(())
    }
}

macro_rules! name {
    ($(#[$meta:meta])* $name:ident, $field:literal) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Arc<str>);

        impl $name {
            /// The name as text.
            pub fn as_str(&self) -> &str {
                &self.0
            }

            /// Refuses a name that is not 1 to 255 bytes without control characters.
            pub fn check(&self) -> Result<()> {
                check_name($field, &self.0)
            }
        }

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self(name.into())
            }
        }

        impl From<String> for $name {
            fn from(name: String) -> Self {
                Self(name.into())
            }
        }

        impl From<&String> for $name {
            fn from(name: &String) -> Self {
                name.as_str().into()
            }
        }

        impl From<&Self> for $name {
            fn from(name: &Self) -> Self {
                name.clone()
            }
        }

        impl PartialEq<&str> for $name {
            fn eq(&self, other: &&str) -> bool {
                self.as_str() == *other
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }

        text_schema!($name, "1 to 255 bytes without control characters.");
    };
}

name!(
    /// A part of a store that sees nothing of the others.
    Namespace,
    "namespace"
);
name!(
    /// A queue. Any name will do; lanes need no registration.
    LaneId,
    "lane"
);
name!(
    /// What sort of job an execution is. It selects the handler.
    Kind,
    "kind"
);
name!(
    /// Who holds a lease. Several processes may share one id.
    WorkerId,
    "worker"
);
name!(
    /// Something that a worker has and an execution may require, such as `gpu`.
    Capability,
    "capability"
);

impl Default for Namespace {
    fn default() -> Self {
        "default".into()
    }
}

impl Default for LaneId {
    fn default() -> Self {
        static DEFAULT: std::sync::LazyLock<LaneId> = std::sync::LazyLock::new(|| "default".into());
        DEFAULT.clone()
    }
}
