//! Feeding a command and reading what it writes, within bounds.

use super::launcher::GO;
use crate::janitor::{Janitor, Watched};
use bytes::{Buf, Bytes, buf::Chain};
use rustix::io::ioctl_fionread;
use std::{io, os::fd::AsFd, pin::pin, time::Instant};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt},
    process::{ChildStderr, ChildStdin, ChildStdout},
};

/// How much of the end of standard error is kept.
const TAIL: usize = 4096;

/// The janitor holds each pipe too, so that a command can clean up after its worker's death.
pub(super) struct Pipes {
    /// `None` once all of `input` is written.
    stdin: Option<(ChildStdin, Watched)>,
    input: Chain<&'static [u8], Bytes>,
    stdout: Output<ChildStdout>,
    stderr: Output<ChildStderr>,
    most_output: usize,
    /// When standard output was last written to.
    pub(super) written_at: Instant,
}

struct Output<P> {
    pipe: P,
    held: Option<Watched>,
    bytes: Vec<u8>,
    has_ended: bool,
}

impl<P: AsyncRead + AsFd + Unpin> Output<P> {
    fn new(pipe: P, janitor: &Janitor) -> io::Result<Self> {
        let held = Some(janitor.hold_output(&pipe)?);
        Ok(Self { pipe, held, bytes: Vec::with_capacity(2 * TAIL), has_ended: false })
    }

    async fn read(&mut self) -> io::Result<()> {
        self.has_ended = self.pipe.read_buf(&mut self.bytes).await? == 0;
        Ok(())
    }

    /// Reads what is in the pipe now, whoever still holds it open.
    async fn catch_up(&mut self) -> io::Result<()> {
        let waiting = ioctl_fionread(&self.pipe)?;
        (&mut self.pipe).take(waiting).read_to_end(&mut self.bytes).await.map(drop)
    }
}

impl Pipes {
    pub(super) fn new(
        (stdin, stdout, stderr): (ChildStdin, ChildStdout, ChildStderr),
        janitor: &Janitor,
        payload: Bytes,
        most_output: usize,
    ) -> io::Result<Self> {
        let held = janitor.hold_input(&stdin)?;
        Ok(Self {
            stdin: Some((stdin, held)),
            input: Buf::chain(GO, payload),
            stdout: Output::new(stdout, janitor)?,
            stderr: Output::new(stderr, janitor)?,
            most_output,
            written_at: Instant::now(),
        })
    }

    pub(super) fn stdout_has_ended(&self) -> bool {
        self.stdout.has_ended
    }

    pub(super) fn have_ended(&self) -> bool {
        self.stdout.has_ended && self.stderr.has_ended
    }

    /// Keeps the pipes moving until `wait` is over. Too much output is the error `FileTooLarge`.
    pub(super) async fn during<T>(&mut self, wait: impl Future<Output = T>) -> io::Result<T> {
        let mut wait = pin!(wait);
        loop {
            tokio::select! {
                biased;
                over = &mut wait => return Ok(over),
                moved = self.step() => moved?,
            }
        }
    }

    pub(super) async fn until_ended(&mut self) -> io::Result<()> {
        while !self.have_ended() {
            self.step().await?;
        }
        Ok(())
    }

    /// Reads all that has been written so far.
    pub(super) async fn catch_up(&mut self) -> io::Result<()> {
        let before = self.stdout.bytes.len();
        self.stdout.catch_up().await?;
        self.stderr.catch_up().await?;
        self.take_stock(before)
    }

    async fn step(&mut self) -> io::Result<()> {
        let before = self.stdout.bytes.len();
        let feed = async {
            let Some((stdin, _)) = &mut self.stdin else { return std::future::pending().await };
            // A command need not read its payload.
            if stdin.write_buf(&mut self.input).await.is_err() || !self.input.has_remaining() {
                self.stdin = None;
            }
        };
        tokio::select! {
            () = feed => {}
            read = self.stdout.read(), if !self.stdout.has_ended => read?,
            read = self.stderr.read(), if !self.stderr.has_ended => read?,
        }
        self.take_stock(before)
    }

    fn take_stock(&mut self, output_before: usize) -> io::Result<()> {
        let (output, tail) = (self.stdout.bytes.len(), &mut self.stderr.bytes);
        tail.drain(..tail.len().saturating_sub(TAIL));
        if output > output_before {
            self.written_at = Instant::now();
        }
        if output > self.most_output { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(()) }
    }

    /// Has the janitor discard whatever more is written. Nothing may be read here after this.
    pub(super) fn abandon_output(&mut self) {
        (self.stdout.held, self.stderr.held) = (None, None);
    }

    /// Standard output, and the end of standard error.
    pub(super) fn take_output(&mut self) -> (Vec<u8>, String) {
        let tail = &self.stderr.bytes;
        // The cut may have gone through a character, whose rest is dropped.
        let torn = tail.iter().take(3).take_while(|byte| **byte & 0xc0 == 0x80).count();
        let tail = String::from_utf8_lossy(&tail[torn..]).trim_end().into();
        (std::mem::take(&mut self.stdout.bytes), tail)
    }
}
