//! Reads request bodies, within a size and a time.

use crate::refusal::Refusal;
use axum::{
    body::BodyDataStream,
    extract::Request,
    http::{StatusCode, header},
};
use ff_core::EngineError;
use futures_util::StreamExt;
use std::time::Duration;
use tokio::time::timeout;

const READ_TIME: Duration = Duration::from_secs(60);
const DISCARD_TIME: Duration = Duration::from_secs(2);

/// The whole body, if it has at most `limit` bytes.
pub(crate) async fn read(request: Request, limit: usize) -> Result<Vec<u8>, Refusal> {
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
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| {
                EngineError::validation("the request body broke off; send the request again")
            })?;
            let size = bytes.len() + chunk.len();
            if size > limit {
                drain(chunks).await;
                return Err(too_large(size));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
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
