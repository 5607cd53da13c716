//! Concurrency and rate limits.

use crate::{EngineError, LaneId, Result, Span, text::quoted};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// What a limit applies to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LimitTarget {
    /// All executions of a lane, together.
    Lane(LaneId),
    /// All executions with this limit key, together, in any lane.
    Key(String),
    /// Each limit key by itself, for the executions of this lane whose key has no limit of its own.
    EachKey(LaneId),
}

impl LimitTarget {
    /// See [`Self::Lane`].
    pub fn lane(lane: impl Into<LaneId>) -> Self {
        Self::Lane(lane.into())
    }

    /// See [`Self::Key`].
    pub fn key(key: impl Into<String>) -> Self {
        Self::Key(key.into())
    }

    /// See [`Self::EachKey`].
    pub fn each_key(lane: impl Into<LaneId>) -> Self {
        Self::EachKey(lane.into())
    }
}

impl fmt::Display for LimitTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lane(lane) => write!(f, "lane {lane:?}"),
            Self::Key(key) => write!(f, "key {key:?}"),
            Self::EachKey(lane) => write!(f, "each key of lane {lane:?}"),
        }
    }
}

/// At most so many starts in any window of a given length. Its text is `100/1m`, or `5/s`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rate {
    /// The most starts.
    pub starts: u32,
    /// The window's length.
    pub per: Span,
}

impl Rate {
    /// At most `starts` in any window of length `per`.
    pub fn new(starts: u32, per: impl Into<Span>) -> Self {
        Self { starts, per: per.into() }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.starts, self.per)
    }
}

impl FromStr for Rate {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let (starts, per) = text.split_once('/')?;
            let per = per.parse().or_else(|_| format!("1{per}").parse()).ok()?;
            Some(Self { starts: starts.trim().parse().ok()?, per })
        };
        parse().ok_or_else(|| {
            EngineError::validation(format!(
                "{} is not a rate; write a count and a duration, such as 5/1s or 100/1m",
                quoted(text)
            ))
        })
    }
}

text_only!(Rate, "A count and a duration, such as 100/1m.");

args! {
    /// Sets the limits of a target, in place of any that it had. They hold across all workers.
    ///
    /// A key's limit counts every run with that key. A lane's counts the runs that start after it is set.
    pub struct LimitArgs {
        /// What the limits apply to.
        target: LimitTarget,
        @optional
        /// The most executions that run at once.
        concurrency: u32,
        /// The most starts in a window.
        rate: Rate,
        /// For a key: how many turns it gets to another's one, in a lane that takes turns. From 1 to 1,000. By itself
        /// it leaves the key under its lane's limit for each key.
        share: u32,
        @defaulted
        /// For each key of a lane: that the lane takes turns between its keys, as it does under any such limit.
        fair: bool,
        /// Whether a key's executions run one at a time, in the order of their enqueue, each through
        /// its retries and suspensions. One with a delay joins the line when it is due. Not for a lane.
        ordered: bool,
        /// For a key: that its limits are divided among the namespace's partitions, so that a job in any of them may use it.
        split: bool,
    }
}

args! {
    /// Names the target of a limit.
    pub struct LimitTargetArgs {
        /// The target.
        target: LimitTarget,
    }
}

contract! {
    /// A stored limit.
    pub struct LimitView {
        /// What it applies to.
        target: LimitTarget,
        /// The most executions that run at once.
        concurrency: Option<u32>,
        /// The most starts in a window.
        rate: Option<Rate>,
        /// Whether a key's executions run one at a time, in order.
        ordered: bool,
        /// Whether its lane takes turns between its keys.
        #[serde(default)]
        fair: bool,
        /// Whether the key's limits are divided among the partitions.
        #[serde(default)]
        split: bool,
        /// How many turns the key gets to another's one.
        share: Option<u32>,
        /// How many permits are held, unless the target is each key of a lane, or has only a share.
        running: Option<u32>,
    }
}
