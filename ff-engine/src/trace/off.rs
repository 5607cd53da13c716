//! No spans.

use ff_core::{Request, Response, Result, contracts::Claim};

pub(crate) struct Trace;

impl Trace {
    pub(crate) const IS_ON: bool = false;

    pub(crate) fn send(_: &mut Request) -> Self {
        Self
    }

    pub(crate) fn pass_on(_: &mut Request) -> Self {
        Self
    }

    pub(crate) fn process(_: &Claim) -> Self {
        Self
    }

    pub(crate) fn step(_: &str) -> Self {
        Self
    }

    pub(crate) fn batch<'a>(_: &Claim, _: impl Iterator<Item = &'a Self>) -> Self {
        Self
    }

    pub(crate) fn around<F: Future>(&self, future: F) -> F {
        future
    }

    pub(crate) fn within<T>(&self, make: impl FnOnce() -> T) -> T {
        make()
    }

    pub(crate) fn traceparent(&self) -> Option<String> {
        None
    }

    pub(crate) fn sent(self, _: &Result<Response>) {}

    pub(crate) fn end(&self, _: &'static str, _: Option<&str>) {}
}
