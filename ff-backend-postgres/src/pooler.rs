//! Tells a pooler from a server: a pooler announces a process id of its own invention.

use futures_util::future::{Ready, ok};
use std::{
    io,
    pin::Pin,
    task::{Context, Poll},
};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_postgres::{
    Client,
    tls::{ChannelBinding, TlsConnect, TlsStream},
};

/// The process id that the other end announced when the client connected.
///
/// The driver shows it only in a cancel request, so this has one written to memory.
pub(crate) async fn announced_pid(client: &Client) -> Option<i32> {
    let mut request = Vec::new();
    client.cancel_token().cancel_query_raw(Tape(&mut request), Unencrypted).await.ok()?;
    let pid_and_secret = request.last_chunk::<8>()?;
    pid_and_secret.first_chunk().copied().map(i32::from_be_bytes)
}

/// Records what is written, and agrees to TLS if it is asked.
struct Tape<'a>(&'a mut Vec<u8>);

struct Unencrypted;

impl<'a> TlsConnect<Tape<'a>> for Unencrypted {
    type Stream = Tape<'a>;
    type Error = io::Error;
    type Future = Ready<io::Result<Tape<'a>>>;

    fn connect(self, tape: Tape<'a>) -> Self::Future {
        ok(tape)
    }
}

impl TlsStream for Tape<'_> {
    fn channel_binding(&self) -> ChannelBinding {
        ChannelBinding::none()
    }
}

type Done<T = ()> = Poll<io::Result<T>>;

impl AsyncRead for Tape<'_> {
    fn poll_read(self: Pin<&mut Self>, _: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Done {
        buffer.put_slice(&b"S"[..buffer.remaining().min(1)]);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Tape<'_> {
    fn poll_write(mut self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Done<usize> {
        self.0.extend_from_slice(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Done {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Done {
        Poll::Ready(Ok(()))
    }
}
