//! The socket to the janitor. A message is its length, with any pipe attached to that, and then JSON.

use super::leftover::Leftover;
use rustix::{
    io::retry_on_intr,
    net::{
        RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
        SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
    },
};
use serde::{Deserialize, Serialize};
use std::{
    io::{self, IoSlice, IoSliceMut, Read, Write},
    mem::MaybeUninit,
    os::{
        fd::{BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
};

/// Each has a number, by which it is forgotten.
#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Watch(u64, Leftover),
    /// Keep the attached end of a command's input open.
    HoldInput(u64),
    /// Keep the attached end of a command's output open, and read it once nobody else does.
    HoldOutput(u64),
    Forget(u64),
}

const ROOM: usize = rustix::cmsg_space!(ScmRights(1));

pub(super) fn send(
    mut line: &UnixStream,
    message: &Message,
    pipe: Option<BorrowedFd>,
) -> io::Result<()> {
    let json = serde_json::to_vec(message)?;
    let bytes = [&json.len().to_ne_bytes()[..], &json].concat();
    let mut room = [MaybeUninit::uninit(); ROOM];
    let mut attached = SendAncillaryBuffer::new(&mut room);
    if pipe.is_some() {
        attached.push(SendAncillaryMessage::ScmRights(pipe.as_slice()));
    }
    let sent = retry_on_intr(|| {
        sendmsg(line, &[IoSlice::new(&bytes)], &mut attached, SendFlags::empty())
    })?;
    line.write_all(&bytes[sent..])
}

/// Fails once the other end is closed.
pub(super) fn receive(mut line: &UnixStream) -> io::Result<(Message, Option<OwnedFd>)> {
    let (mut length, mut room) = (0_usize.to_ne_bytes(), [MaybeUninit::uninit(); ROOM]);
    let mut attached = RecvAncillaryBuffer::new(&mut room);
    let received = retry_on_intr(|| {
        recvmsg(line, &mut [IoSliceMut::new(&mut length)], &mut attached, RecvFlags::empty())
    })?;
    line.read_exact(&mut length[received.bytes..])?;
    let pipe = attached.drain().find_map(|attached| match attached {
        RecvAncillaryMessage::ScmRights(mut pipes) => pipes.next(),
        _ => None,
    });
    let mut json = Vec::new();
    line.take(usize::from_ne_bytes(length) as u64).read_to_end(&mut json)?;
    Ok((serde_json::from_slice(&json)?, pipe))
}
