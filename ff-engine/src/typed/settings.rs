//! Reading and changing the namespace's settings.

use crate::engine::Engine;
use ff_core::{Operations, Result, contracts::*};
use futures_util::future::BoxFuture;

impl Engine {
    /// Reads the namespace's settings.
    pub async fn settings(&self) -> Result<Settings> {
        self.get_settings(NoArgs::new()).await
    }

    /// Changes some of the namespace's settings when it is awaited, and gives all of them.
    ///
    /// They are stored, so they hold for every worker, server and command, and for work that has
    /// already ended. Giving the same values again changes nothing, so an application can do so as it starts.
    ///
    /// ```
    /// # use {ff_core::*, ff_engine::*};
    /// # async fn example(engine: Engine) -> Result<()> {
    /// engine.configure().retention(Span::from_days(30)).max_payload(8 << 20).await?;
    /// assert_eq!(engine.settings().await?.retention.to_string(), "30d");
    /// # Ok(()) }
    /// ```
    pub fn configure(&self) -> Configure<'_> {
        Configure { engine: self, args: SettingsArgs::new() }
    }
}

/// A change of settings that is made when it is awaited. See [`Engine::configure`].
#[derive(Debug)]
#[must_use = "nothing is changed until this is awaited"]
pub struct Configure<'a> {
    engine: &'a Engine,
    args: SettingsArgs,
}

macro_rules! forward {
    ($($name:ident: $ty:ty,)+) => {$(
        #[doc = concat!("Sets [`", stringify!($name), "`](field@SettingsArgs::", stringify!($name), ").")]
        pub fn $name(self, $name: $ty) -> Self {
            Self { args: self.args.$name($name), ..self }
        }
    )+};
}

impl Configure<'_> {
    forward! {
        retention: impl Into<Bound>,
        max_finished: u64,
        feed_retention: impl Into<Bound>,
        max_feed: u64,
        max_payload: u64,
        audit: Audit,
    }
}

impl<'a> IntoFuture for Configure<'a> {
    type Output = Result<Settings>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { Ok(self.engine.set_settings(self.args).await?.settings) })
    }
}
