//! Python code that the worker waits for: a handler, a step, or the reading of a signal.
//!
//! A future stands in for it. That makes the code's calls, and so the worker sees them as it does a Rust handler's.

use crate::{
    asks::{Answer, Ask},
    json,
    mailbox::{Address, Event, Failure, Last, Mailbox, Ticket},
    process::Unforked,
};
use fenceflow::{Bytes, Context, Engine, JobError};
use ff_engine::worker::Scope;
use futures_util::{
    FutureExt, StreamExt,
    future::{AbortHandle, AbortRegistration, Abortable, BoxFuture},
    stream::FuturesUnordered,
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyBytes};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tokio::sync::mpsc;

enum Order {
    Call(Box<(fenceflow::Result<Ask>, Last, AbortRegistration)>),
    /// The code does nothing but wait for this many calls.
    Idle(usize),
    End(Result<Bytes, Box<JobError>>),
}

/// Python's end of one such piece of code.
#[pyclass(frozen)]
pub(crate) struct Body {
    #[pyo3(get)]
    number: u64,
    link: Unforked<(Context<()>, mpsc::UnboundedSender<Order>)>,
}

impl Body {
    /// An order that comes too late is dropped.
    fn order(&self, order: Order) -> PyResult<()> {
        drop(self.link.get()?.1.send(order));
        Ok(())
    }

    pub(crate) fn engine(&self) -> PyResult<Engine> {
        Ok(self.link.get()?.0.engine().clone())
    }
}

#[pymethods]
impl Body {
    fn call(&self, mailbox: &Mailbox, token: u64, ask: &[u8]) -> PyResult<Ticket> {
        let (abort, aborted) = AbortHandle::new_pair();
        let reply = Last::new(mailbox.address(token)?, Event::Dropped);
        self.order(Order::Call(Box::new((json::read(ask), reply, aborted))))?;
        Ok(Ticket { abort, shutdown: None })
    }

    fn idle(&self, calls: usize) -> PyResult<()> {
        self.order(Order::Idle(calls))
    }

    /// Ends it with its result's bytes, or with a failure.
    fn end(&self, ending: &Bound<'_, PyAny>) -> PyResult<()> {
        self.order(Order::End(match ending.cast::<PyBytes>() {
            Ok(result) => Ok(Bytes::copy_from_slice(result.as_bytes())),
            Err(_) => Err(Box::new(ending.cast::<Failure>()?.get().0.clone())),
        }))
    }

    fn hand_back(&self) -> PyResult<()> {
        self.link.get().map(|(ctx, _)| ctx.untyped().hand_back())
    }

    fn is_stopped(&self) -> PyResult<bool> {
        self.link.get().map(|(ctx, orders)| orders.is_closed() || ctx.untyped().is_stopped())
    }

    fn claim(&self) -> PyResult<Vec<u8>> {
        Ok(json::write(self.link.get()?.0.claim()).unwrap_or_default().into())
    }
}

/// Ends many bodies, so close together that the engine's thread is woken once.
#[pyfunction]
pub(crate) fn end_all(endings: Vec<(Bound<'_, Body>, Bound<'_, PyAny>)>) -> PyResult<()> {
    endings.iter().try_for_each(|(body, ending)| body.get().end(ending))
}

/// Has Python run its code with this index, and makes that code's calls until it ends.
pub(crate) fn enter(
    ctx: Context<()>,
    scope: Scope,
    (python, index): (Address, usize),
    input: Bytes,
) -> BoxFuture<'static, Answer> {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    Box::pin(async move {
        let (number, (orders, ordered)) = (NEXT.fetch_add(1, Relaxed), mpsc::unbounded_channel());
        let body = Body { number, link: Unforked::new((ctx.clone(), orders)) };
        python.post(Event::Enter(index, input, Box::new(|py| body.into_py_any(py))));
        let (run, mut calls, mut idle) = (ctx.untyped(), FuturesUnordered::new(), None);
        // These are dropped from the last up, so Python finds the body stopped once it hears of that or of a call's end.
        let left = Last::new(python, Event::Left(number));
        let mut ordered = ordered;
        loop {
            // Between two calls Python may be on its way to the next, which a suspension must not cut off.
            let _turn = (idle != Some(calls.len())).then(|| run.busy());
            let order = tokio::select! {
                biased;
                Some(_) = calls.next() => continue,
                order = ordered.recv() => order,
            };
            match order {
                Some(Order::Call(call)) => {
                    let ((ask, reply, aborted), unbegun) = (*call, run.busy());
                    let answered = answer(&ctx, scope.clone(), ask, reply);
                    let answered = async move {
                        drop(unbegun);
                        answered.await;
                    };
                    calls.push(Abortable::new(answered, aborted));
                    idle = None;
                }
                Some(Order::Idle(count)) => idle = Some(count),
                Some(Order::End(ending)) => {
                    left.replace(None);
                    return ending.map_err(|error| *error);
                }
                // The stop may have come during this very poll.
                None if run.is_stopped() => std::future::pending().await,
                None => {
                    return Err(JobError::in_doubt("Python dropped the handler before its end"));
                }
            }
        }
    })
}

async fn answer(ctx: &Context<()>, scope: Scope, ask: fenceflow::Result<Ask>, reply: Last) {
    let python = reply.to.clone();
    let code =
        |index, scope, input| enter(ctx.clone(), scope, (python.clone(), index), input).boxed();
    let answer = match ask {
        Ok(ask) => ask.answer(ctx, scope, (&code, 0)).await,
        Err(error) => Err(ctx.untyped().permanent(error)),
    };
    reply.replace(Some(answer.map_or_else(Event::Failed, Event::Done)));
}
