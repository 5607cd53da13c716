//! A connection's cancel request.
//!
//! The driver would hang up as soon as it has sent one, which crashes PgBouncer 1.18. So it writes the
//! request to memory, and that is sent from here.

use crate::settings::Server;
use futures_util::future::{Ready, join_all, ok};
use std::{
    io,
    pin::Pin,
    task::{Context, Poll},
};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf},
    net::{TcpStream, lookup_host},
};
use tokio_postgres::{
    Client,
    tls::{ChannelBinding, TlsConnect, TlsStream},
};

/// Its length, its code, a process id and a secret.
pub(crate) struct Cancel([u8; 16]);

impl Cancel {
    pub(crate) async fn of(client: &Client) -> Option<Self> {
        let mut request = Vec::new();
        client.cancel_token().cancel_query_raw(Tape(&mut request), Unencrypted).await.ok()?;
        request.last_chunk().copied().map(Self)
    }

    /// The process id that the other end announced. A pooler's is of its own invention.
    pub(crate) fn pid(&self) -> i32 {
        i32::from_be_bytes(self.0.as_chunks().0[2])
    }

    /// Sends it to each address of the server, since the driver does not say which one it reached.
    pub(crate) async fn send(&self, server: &Server) -> io::Result<()> {
        #[cfg(unix)]
        if server.is_socket() {
            return self.deliver(tokio::net::UnixStream::connect(server.socket()).await?).await;
        }
        let send = async |address| self.deliver(TcpStream::connect(address).await?).await;
        let sent = join_all(lookup_host(server.endpoint()).await?.map(send)).await;
        sent.into_iter().reduce(Result::or).unwrap_or(Ok(()))
    }

    /// The other end hangs up when it has acted.
    async fn deliver(&self, mut stream: impl AsyncRead + AsyncWrite + Unpin) -> io::Result<()> {
        stream.write_all(&self.0).await?;
        stream.read(&mut [0]).await.map(drop)
    }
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
