//! An engine, or a test kit, and the thread that it runs on.

use crate::{
    body::Body,
    calls,
    json::{read, write},
    mailbox::{Event, Last, Mailbox, Ticket},
    process::{self, Unforked},
    worker,
};
use fenceflow::{Bytes, Connect, Engine, EngineError, Namespace, Result, Span, testing::TestKit};
use futures_util::future::{AbortHandle, Abortable};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use serde::Deserialize;
use std::sync::{Arc, OnceLock};
use tokio::{runtime::Handle, sync::Mutex};
use tokio_util::sync::{CancellationToken, DropGuard};

/// Steps within steps are polled within one another.
const STACK: usize = 32 << 20;

struct Thread {
    runtime: Handle,
    _life: DropGuard,
}

#[derive(Default)]
struct Opened {
    engine: OnceLock<Engine>,
    kit: OnceLock<Mutex<TestKit>>,
}

impl Opened {
    fn engine(&self) -> Result<&Engine> {
        self.engine.get().ok_or_else(EngineError::closed)
    }

    fn kit(&self) -> Result<&Mutex<TestKit>> {
        self.kit.get().ok_or_else(EngineError::closed)
    }

    async fn call(&self, name: &str, args: &[u8]) -> Result<Bytes> {
        #[derive(Deserialize)]
        struct Store {
            url: String,
            namespace: Namespace,
            create: bool,
            partitions: Option<u32>,
        }

        let builder = || Engine::builder().on_current_runtime();
        match name {
            "connect" => {
                let Store { url, namespace, create, partitions } = read(args)?;
                let connect = fenceflow::connect(url).namespace(namespace).create(create);
                let connect =
                    partitions.into_iter().fold(connect.engine(builder()), Connect::partitions);
                write(&self.engine.set(connect.await?).is_ok())
            }
            "open_kit" => {
                let seed: Option<u64> = read(args)?;
                let kit = TestKit::with(seed.into_iter().fold(builder(), |it, seed| it.seed(seed)))
                    .await?;
                write(
                    &(self.engine.set(kit.engine().clone()).is_ok()
                        && self.kit.set(kit.into()).is_ok()),
                )
            }
            "advance_kit" => write(&self.kit()?.lock().await.advance(read::<Span>(args)?).await?),
            "rehearse" => write(&self.kit()?.lock().await.rehearse(&read(args)?).await?.anew),
            _ => calls::call(self.engine()?, name, args).await,
        }
    }
}

/// A thread, which ends when Python has dropped all of these. Its first call is `connect` or `open_kit`.
#[pyclass(frozen)]
pub(crate) struct Connection(Unforked<(Arc<Thread>, Arc<Opened>)>);

impl Connection {
    fn spawn<F: Future<Output = Result<Bytes>> + Send + 'static>(
        &self,
        (mailbox, token): (&Mailbox, u64),
        call: impl FnOnce(Arc<Opened>) -> F,
    ) -> PyResult<AbortHandle> {
        let ((thread, opened), (abort, aborted)) = (self.0.get()?, AbortHandle::new_pair());
        let (reply, call) =
            (Last::new(mailbox.address(token)?, Event::Dropped), call(opened.clone()));
        let answer = async move {
            let answer = call.await;
            reply.replace(Some(answer.map_or_else(Event::Refused, Event::Done)));
        };
        thread.runtime.spawn(Abortable::new(answer, aborted));
        Ok(abort)
    }
}

#[pymethods]
impl Connection {
    #[new]
    fn new() -> PyResult<Self> {
        process::prepare()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let life = CancellationToken::new();
        let thread = Thread { runtime: runtime.handle().clone(), _life: life.clone().drop_guard() };
        let builder = std::thread::Builder::new().name("fenceflow".into()).stack_size(STACK);
        builder.spawn(move || runtime.block_on(life.cancelled()))?;
        Ok(Self(Unforked::new((Arc::new(thread), Arc::default()))))
    }

    fn call(&self, mailbox: &Mailbox, token: u64, name: String, args: &[u8]) -> PyResult<Ticket> {
        let args = args.to_vec();
        let call = |opened: Arc<Opened>| async move { opened.call(&name, &args).await };
        Ok(Ticket { abort: self.spawn((mailbox, token), call)?, shutdown: None })
    }

    /// Runs a worker, or adds it to the kit. Its jobs come under a token of their own.
    fn work(
        &self,
        mailbox: &Mailbox,
        token: u64,
        jobs: u64,
        settings: &[u8],
        in_kit: bool,
    ) -> PyResult<Ticket> {
        let (python, settings) = (mailbox.address(jobs)?, settings.to_vec());
        let shutdown = CancellationToken::new();
        let stopped = shutdown.clone().cancelled_owned();
        let work = |opened: Arc<Opened>| async move {
            let worker = worker::build(opened.engine()?, &settings, &python)?;
            if in_kit {
                write(&opened.kit()?.lock().await.add(worker)?)
            } else {
                write(&worker.run_until(stopped).await?)
            }
        };
        Ok(Ticket { abort: self.spawn((mailbox, token), work)?, shutdown: Some(shutdown) })
    }

    /// The same engine as a run uses it, whose enqueues may make that run's successor.
    fn within(&self, body: &Body) -> PyResult<Self> {
        let opened = Opened { engine: body.engine()?.into(), kit: OnceLock::new() };
        Ok(Self(Unforked::new((self.0.get()?.0.clone(), Arc::new(opened)))))
    }

    /// The store's time, in milliseconds.
    fn now(&self) -> PyResult<i64> {
        let (thread, opened) = self.0.get()?;
        let _runtime = thread.runtime.enter();
        let now = opened.engine().map(|engine| engine.now().as_millis());
        now.map_err(|error| PyRuntimeError::new_err(error.to_string()))
    }
}
