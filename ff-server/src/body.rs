//! Reads request bodies, within a size, a time and one budget for all.

use crate::refusal::Refusal;
use axum::{
    body::BodyDataStream,
    extract::Request,
    http::{StatusCode, header},
};
use ff_core::EngineError;
use futures_util::StreamExt;
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

const READ_TIME: Duration = Duration::from_secs(60);
const DISCARD_TIME: Duration = Duration::from_secs(2);

/// The bytes of all requests that are being read or answered. A larger body needs them all.
const BUDGET: usize = 96 << 20;
/// The first bytes of each body do not count, so that large ones shut out no claim or completion.
const FREE: usize = 16 << 10;

pub(crate) struct Budget(Arc<Semaphore>);

/// One request's part of the [`Budget`], to keep for as long as its bytes are.
#[derive(Default)]
pub(crate) struct Charge(Option<OwnedSemaphorePermit>);

impl Default for Budget {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BUDGET)))
    }
}

impl Budget {
    /// Makes a charge cover `size` bytes, and says whether there was room.
    fn cover(&self, charge: &mut Charge, size: usize) -> bool {
        let has = charge.0.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let lacks = size.saturating_sub(FREE).min(BUDGET) - has;
        let Ok(more) = self.0.clone().try_acquire_many_owned(lacks as u32) else { return false };
        match &mut charge.0 {
            Some(held) => held.merge(more),
            None => charge.0 = Some(more),
        }
        true
    }
}

/// The whole body, if it has at most `limit` bytes. They are charged as they arrive.
pub(crate) async fn read(
    request: Request,
    limit: usize,
    budget: &Budget,
) -> Result<(Vec<u8>, Charge), Refusal> {
    let too_large = |size| {
        let mend = "send less in one request, or raise max_payload";
        Refusal::from(EngineError::over_limit("the request body", size, limit, mend))
    };
    let length = request.headers().get(header::CONTENT_LENGTH);
    let length = length.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if let Some(length) = length.filter(|length| *length > limit) {
        discard(request).await;
        return Err(too_large(length));
    }
    let mut chunks = request.into_body().into_data_stream();
    let whole = async {
        let (mut bytes, mut charge) = (Vec::new(), Charge::default());
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| {
                EngineError::validation("the request body broke off; send the request again")
            })?;
            let size = bytes.len() + chunk.len();
            if size > limit || !budget.cover(&mut charge, size) {
                drop((bytes, charge));
                drain(chunks).await;
                let full = format!(
                    "this server holds {} MiB of requests, its limit; try again",
                    BUDGET >> 20
                );
                return Err(if size > limit {
                    too_large(size)
                } else {
                    EngineError::unavailable(full).into()
                });
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok((bytes, charge))
    };
    timeout(READ_TIME, whole).await.unwrap_or_else(|_| {
        let message = format!(
            "the request body did not arrive within {} s; send the request again",
            READ_TIME.as_secs()
        );
        Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, message))
    })
}

/// Lets the sender of a refused request finish, since many clients read no answer before that.
pub(crate) async fn discard(request: Request) {
    // A client that sent `Expect` holds its body back until that is read.
    if !request.headers().contains_key(header::EXPECT) {
        drain(request.into_body().into_data_stream()).await;
    }
}

async fn drain(mut chunks: BodyDataStream) {
    let all = async { while let Some(Ok(_)) = chunks.next().await {} };
    timeout(DISCARD_TIME, all).await.ok();
}
