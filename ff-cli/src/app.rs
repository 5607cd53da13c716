//! The global flags, and opening the store that they name.

use crate::{failure::Result, output::Out, schemes::Schemes};
use clap::Args;
use fenceflow::{Builder, Engine, EngineError, ErrorClass, Namespace, testing::MemoryBackend};
use ff_server::Client;
use parking_lot::Mutex;
use std::{sync::Arc, time::Duration};

const DEFAULT_URL: &str = "sqlite:fenceflow.db";

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub(crate) struct Global {
    /// The store: sqlite:FILE, postgres://... or valkey://...; or a server, http(s)://... [default: sqlite:fenceflow.db]
    #[arg(long, global = true, env = "FF_URL", hide_env_values = true)]
    pub(crate) url: Option<String>,
    /// The part of the store to work in
    #[arg(long, global = true, env = "FF_NAMESPACE", hide_env_values = true)]
    #[arg(default_value = "default")]
    pub(crate) namespace: Namespace,
    /// Whether that was given, and is not only the default.
    #[arg(skip)]
    pub(crate) names_namespace: bool,
    /// The bearer token to send to a server. For `serve`: an admin's to accept, beside those of `ff token`
    #[arg(long, global = true, value_name = "T", env = "FF_TOKEN", hide_env_values = true)]
    pub(crate) token: Option<String>,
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

    /// Whether the URL names a server, and not a store.
    pub(crate) fn is_remote(&self) -> bool {
        self.schemes.is_server(self.url())
    }

    /// Opens a namespace that exists.
    pub(crate) async fn open(&self) -> Result<Engine> {
        Ok(self.reach(false).await?)
    }

    /// Opens the namespace, and creates it if it is missing. The input must have been checked.
    pub(crate) async fn create(&self) -> Result<Engine> {
        Ok(self.reach(true).await?)
    }

    /// Opens the namespace. A missing one is created only if `rehearse` succeeds on a throwaway engine,
    /// so the engine's own rules keep bad input from leaving a new store behind.
    pub(crate) async fn create_after<T>(
        &self,
        rehearse: impl AsyncFnOnce(&Engine) -> fenceflow::Result<T>,
    ) -> Result<Engine> {
        match self.reach(false).await {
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
        match self.reach(false).await {
            Err(error) if error.class() == ErrorClass::NotFound => self.scratch().await,
            opened => Ok(opened?),
        }
    }

    /// An empty engine that leaves nothing behind.
    pub(crate) async fn scratch(&self) -> Result<Engine> {
        Ok(Engine::builder().open(Arc::new(MemoryBackend::new(Namespace::default()))).await?)
    }

    async fn reach(&self, create: bool) -> fenceflow::Result<Engine> {
        let Global { namespace, names_namespace, token, .. } = &self.global;
        if !self.is_remote() {
            return self.connect(self.url(), namespace, create).await;
        }
        if !cfg!(feature = "https") && self.url().starts_with("https:") {
            return Err(EngineError::validation(
                "this program was built without https; turn on the feature `https` of ff-cli",
            ));
        }
        let mut client = Client::new(self.url())?;
        if let Some(token) = token {
            client = client.token(token)?;
        }
        if *names_namespace {
            client = client.namespace(namespace)?;
        }
        let engine = Engine::builder().over(Arc::new(client), namespace).await?;
        self.opened.lock().push(engine.clone());
        Ok(engine)
    }

    /// Opens a store itself.
    pub(crate) async fn connect(
        &self,
        url: &str,
        namespace: &Namespace,
        create: bool,
    ) -> fenceflow::Result<Engine> {
        self.connect_with(url, namespace, create, None).await
    }

    /// The same for a namespace that must have so many partitions.
    pub(crate) async fn connect_with(
        &self,
        url: &str,
        namespace: &Namespace,
        create: bool,
        partitions: Option<u32>,
    ) -> fenceflow::Result<Engine> {
        let builder = partitions.into_iter().fold(Engine::builder(), Builder::partitions);
        let engine = self.schemes.connect(builder, url, namespace, create).await?;
        self.opened.lock().push(engine.clone());
        Ok(engine)
    }

    /// Opens the target of a move, and says whether it was made now. It must have the `wanted` number of partitions, and
    /// is otherwise made with the `usual` one.
    pub(crate) async fn target(
        &self,
        url: &str,
        namespace: &Namespace,
        wanted: Option<u32>,
        usual: u32,
    ) -> fenceflow::Result<(Engine, bool)> {
        match self.connect_with(url, namespace, false, wanted).await {
            // One with another number may be empty, as after a creation that was cut short, and then takes this one.
            Err(error) if matches!(error.class(), ErrorClass::NotFound | ErrorClass::Conflict) => {
                let made = self.connect_with(url, namespace, true, wanted.or(Some(usual))).await?;
                Ok((made, error.class() == ErrorClass::NotFound))
            }
            opened => Ok((opened?, false)),
        }
    }

    /// Every call has been answered by now, so a store that hangs is not waited for.
    pub(crate) async fn close(&self) {
        let opened = std::mem::take(&mut *self.opened.lock());
        for engine in opened {
            let _ = tokio::time::timeout(Duration::from_secs(5), engine.close()).await;
        }
    }
}
