//! The global flags, and opening the store that they name.

use crate::{failure::Result, output::Out, schemes::Schemes};
use clap::Args;
use fenceflow::{Engine, ErrorClass, Namespace, testing::MemoryBackend};
use parking_lot::Mutex;
use std::{sync::Arc, time::Duration};

const DEFAULT_URL: &str = "sqlite:fenceflow.db";

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub(crate) struct Global {
    /// The store: sqlite:FILE, postgres://... or valkey://... [default: sqlite:fenceflow.db]
    #[arg(long, global = true, env = "FF_URL", hide_env_values = true)]
    pub(crate) url: Option<String>,
    /// The partition of the store
    #[arg(long, global = true, env = "FF_NAMESPACE", hide_env_values = true)]
    #[arg(default_value = "default")]
    pub(crate) namespace: Namespace,
    /// Whether that was given, and is not only the default.
    #[arg(skip)]
    pub(crate) names_namespace: bool,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

/// What every command works with.
pub(crate) struct App {
    pub(crate) global: Global,
    pub(crate) out: Out,
    pub(crate) schemes: Schemes,
    opened: Mutex<Vec<Engine>>,
}

impl App {
    pub(crate) fn new(global: Global, schemes: Schemes) -> Self {
        Self { out: Out::new(global.json), global, schemes, opened: Mutex::default() }
    }

    /// It may hold a password, so it is never printed.
    pub(crate) fn url(&self) -> &str {
        self.global.url.as_deref().unwrap_or(DEFAULT_URL)
    }

    /// Opens a namespace that exists.
    pub(crate) async fn open(&self) -> Result<Engine> {
        Ok(self.connect(self.url(), &self.global.namespace, false).await?)
    }

    /// Opens the namespace, and creates it if it is missing. The input must have been checked.
    pub(crate) async fn create(&self) -> Result<Engine> {
        Ok(self.connect(self.url(), &self.global.namespace, true).await?)
    }

    /// Opens the namespace. A missing one is created only if `rehearse` succeeds on a throwaway engine,
    /// so the engine's own rules keep bad input from leaving a new store behind.
    pub(crate) async fn create_after<T>(
        &self,
        rehearse: impl AsyncFnOnce(&Engine) -> fenceflow::Result<T>,
    ) -> Result<Engine> {
        match self.connect(self.url(), &self.global.namespace, false).await {
            Err(error) if error.class() == ErrorClass::NotFound => {
                let scratch = self.scratch().await?;
                let rehearsed = rehearse(&scratch).await.map(drop);
                scratch.close().await;
                rehearsed?;
                self.create().await
            }
            opened => Ok(opened?),
        }
    }

    /// Makes a call that creates the store on first use, unless the call is refused.
    pub(crate) async fn write<T>(
        &self,
        call: impl AsyncFn(&Engine) -> fenceflow::Result<T>,
    ) -> Result<T> {
        let engine = self.create_after(&call).await?;
        Ok(call(&engine).await?)
    }

    /// An engine to check input with: the namespace's, or an empty one if that is missing.
    pub(crate) async fn checker(&self) -> Result<Engine> {
        match self.connect(self.url(), &self.global.namespace, false).await {
            Err(error) if error.class() == ErrorClass::NotFound => self.scratch().await,
            opened => Ok(opened?),
        }
    }

    /// An empty engine that leaves nothing behind.
    pub(crate) async fn scratch(&self) -> Result<Engine> {
        Ok(Engine::builder().open(Arc::new(MemoryBackend::new(Namespace::default()))).await?)
    }

    pub(crate) async fn connect(
        &self,
        url: &str,
        namespace: &Namespace,
        create: bool,
    ) -> fenceflow::Result<Engine> {
        let engine = self.schemes.connect(url, namespace, create).await?;
        self.opened.lock().push(engine.clone());
        Ok(engine)
    }

    /// Every call has been answered by now, so a store that hangs is not waited for.
    pub(crate) async fn close(&self) {
        let opened = std::mem::take(&mut *self.opened.lock());
        for engine in opened {
            let _ = tokio::time::timeout(Duration::from_secs(5), engine.close()).await;
        }
    }
}
