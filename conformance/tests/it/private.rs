//! A server for one check, behind a proxy that can break the way to it.

use ff_conformance::{BoxError, Cut, Unsupported};
use ff_testbed::Proxy;
use parking_lot::{Mutex, MutexGuard};

pub(crate) struct Private<S>(Option<(Mutex<S>, Proxy)>);

impl<S> Private<S> {
    pub(crate) fn none() -> Self {
        Self(None)
    }

    pub(crate) fn new(server: S, proxy: Proxy) -> Self {
        Self(Some((Mutex::new(server), proxy)))
    }

    fn parts(&self) -> Result<&(Mutex<S>, Proxy), BoxError> {
        Ok(self.0.as_ref().ok_or("the server is shared, since `isolate` was not called")?)
    }

    pub(crate) fn server(&self) -> Result<MutexGuard<'_, S>, BoxError> {
        Ok(self.parts()?.0.lock())
    }

    #[cfg(feature = "postgres")]
    pub(crate) fn take(&mut self) -> Option<S> {
        self.0.take().map(|(server, _)| server.into_inner())
    }

    pub(crate) fn cut(&self, cut: Cut) -> Result<(), BoxError> {
        let proxy = &self.parts()?.1;
        match cut {
            Cut::Once => {
                proxy.cut();
                proxy.restore();
            }
            Cut::Lasting => proxy.cut(),
            Cut::Replies => proxy.lose_replies(),
            _ => return Err(Unsupported.into()),
        }
        Ok(())
    }
}
