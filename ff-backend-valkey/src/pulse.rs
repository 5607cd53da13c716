//! Telling a slow connection from a dead one. A deadline for a whole call would have to allow for
//! 64 MiB over a thin link; a limit on silence can be short.

use parking_lot::Mutex;
use std::{
    io,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// How long a server may owe an answer and show no sign of life.
pub(crate) const SILENCE: Duration = Duration::from_secs(5);

/// A server is given one more second to work through each so many bytes that it was sent.
const BYTES_A_SECOND: u64 = 8 << 20;

/// A connection's signs of life.
pub(crate) struct Pulse(Mutex<Signs>);

struct Signs {
    /// When the server last sent bytes, or made room for more of ours.
    heard: Instant,
    /// When the first byte was sent that nothing has come back after, and how many followed.
    owed: Option<(Instant, u64)>,
    ended: bool,
}

impl Pulse {
    /// How much longer to wait for the answer to a call that was made at `sent`.
    pub(crate) fn patience(&self, sent: Instant) -> Duration {
        let signs = self.0.lock();
        let bytes = signs.owed.map_or(0, |(_, bytes)| bytes);
        let limit = SILENCE + Duration::from_secs(bytes / BYTES_A_SECOND);
        limit.saturating_sub(signs.heard.max(sent).elapsed())
    }

    /// Whether the connection has ended or fallen silent, even if every caller gave up before that.
    pub(crate) fn is_dead(&self) -> bool {
        let Signs { owed, ended, .. } = *self.0.lock();
        ended || owed.is_some_and(|(since, _)| self.patience(since).is_zero())
    }
}

/// A socket that keeps a [`Pulse`].
pub(crate) struct Monitored<S> {
    socket: S,
    pulse: Arc<Pulse>,
    blocked: bool,
}

impl<S> Monitored<S> {
    pub(crate) fn new(socket: S) -> (Self, Arc<Pulse>) {
        let signs = Signs { heard: Instant::now(), owed: None, ended: false };
        let pulse = Arc::new(Pulse(Mutex::new(signs)));
        (Self { socket, pulse: pulse.clone(), blocked: false }, pulse)
    }
}

impl<S> Drop for Monitored<S> {
    fn drop(&mut self) {
        self.pulse.0.lock().ended = true;
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Monitored<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let room = buffer.remaining();
        let poll = Pin::new(&mut self.socket).poll_read(context, buffer);
        if poll.is_ready() && room > 0 {
            let ended = buffer.remaining() == room;
            *self.pulse.0.lock() = Signs { heard: Instant::now(), owed: None, ended };
        }
        poll
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Monitored<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.socket).poll_write(context, bytes);
        if let Poll::Ready(Ok(written)) = poll {
            let (mut signs, now) = (self.pulse.0.lock(), Instant::now());
            signs.owed.get_or_insert((now, 0)).1 += written as u64;
            // The kernel takes a write whether or not the server lives, until its buffer is full.
            if self.blocked {
                signs.heard = now;
            }
        }
        self.blocked = poll.is_pending();
        poll
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
