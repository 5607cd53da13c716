//! Selecting flows, sagas, budgets and workers.

use super::limits;
use ff_core::{
    EngineError, Result, Timestamp,
    contracts::{PageArgs, Search, Tags},
    internal::check_name,
};
use std::str::FromStr;

/// A search at work, among things with states of type `S`.
pub(crate) struct Searching<S> {
    search: Search,
    state: Option<S>,
}

impl<S: FromStr<Err = EngineError> + PartialEq> Searching<S> {
    pub(crate) fn new(args: &PageArgs) -> Result<Self> {
        let mut search = args.filter.clone().unwrap_or_default();
        search.key.iter().try_for_each(|key| check_name("key", key))?;
        limits::tags(&search.tags)?;
        search.key = search.key.map(|key| key.to_lowercase());
        Ok(Self { state: search.state.as_deref().map(str::parse).transpose()?, search })
    }

    /// One among things that have neither tags nor a time.
    pub(crate) fn by_name(args: &PageArgs) -> Result<Self> {
        let searching = Self::new(args)?;
        let Search { since, until, tags, .. } = &searching.search;
        if since.or(*until).is_some() || !tags.is_empty() {
            return Err(EngineError::validation(
                "only flows and sagas have tags and a time to search by; remove those",
            ));
        }
        Ok(searching)
    }

    pub(crate) fn has_name(&self, name: Option<&str>) -> bool {
        self.search
            .key
            .as_ref()
            .is_none_or(|text| name.is_some_and(|name| name.to_lowercase().contains(text)))
    }

    pub(crate) fn state(&self) -> Option<&S> {
        self.state.as_ref()
    }

    pub(crate) fn has(&self, name: Option<&str>, state: S) -> bool {
        self.has_name(name) && self.state().is_none_or(|wanted| *wanted == state)
    }

    pub(crate) fn covers(&self, at: Timestamp, tags: &Tags) -> bool {
        is_within(at, self.search.since, self.search.until) && tags.includes(&self.search.tags)
    }
}

pub(crate) fn is_within(at: Timestamp, since: Option<Timestamp>, until: Option<Timestamp>) -> bool {
    since.is_none_or(|since| since <= at) && until.is_none_or(|until| at <= until)
}
