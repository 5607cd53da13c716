//! Keeping a janitor, and telling it what to clear up.

use super::{
    leftover::Leftover,
    line::{self, Message},
};
use crate::{
    failure::{Doing, Result},
    own_program,
};
use parking_lot::Mutex;
use std::{
    collections::BTreeMap,
    io,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::{net::UnixStream, process::CommandExt},
    },
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
    time::Duration,
};

/// The pause before each new start, in case janitors die as fast as they come.
const RESTART_PACE: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub(crate) struct Janitor(Arc<Mutex<Books>>);

struct Books {
    line: UnixStream,
    /// What a successor must be told.
    watched: BTreeMap<u64, Leftover>,
    last_number: u64,
}

impl Janitor {
    /// Starts a janitor, and another whenever that one is killed.
    pub(crate) fn start() -> Result<Self> {
        const WHAT: &str = "start the process that clears up after this one";
        let ff = own_program::lasting_path()?;
        let (mut child, line) = spawn(&ff).doing(WHAT)?;
        let books = Arc::new(Mutex::new(Books { line, watched: BTreeMap::new(), last_number: 0 }));
        let janitor = Self(books.clone());
        let replace = move || {
            loop {
                let _ = child.wait();
                std::thread::sleep(RESTART_PACE);
                let Ok((successor, line)) = spawn(&ff) else { continue };
                let mut books = books.lock();
                for (number, leftover) in &books.watched {
                    let _ = line::send(&line, &Message::Watch(*number, leftover.clone()), None);
                }
                (child, books.line) = (successor, line);
            }
        };
        std::thread::Builder::new().name("janitor".into()).spawn(replace).doing(WHAT)?;
        Ok(janitor)
    }

    /// Clears `leftover` up when the guard is dropped, or this process dies. If the janitor cannot be
    /// told, it is cleared up now.
    pub(crate) fn watch(&self, leftover: Leftover) -> io::Result<Watched> {
        let told = self.tell(|number| Message::Watch(number, leftover.clone()), None);
        told.inspect_err(|_| leftover.clear())
    }

    /// While the guard lives, the reader of this pipe does not take our death for the end of its input.
    pub(crate) fn hold_input(&self, pipe: impl AsFd) -> io::Result<Watched> {
        self.tell(Message::HoldInput, Some(pipe.as_fd()))
    }

    /// Once the guard is dropped or this process dies, the janitor discards the rest of this pipe.
    pub(crate) fn hold_output(&self, pipe: impl AsFd) -> io::Result<Watched> {
        self.tell(Message::HoldOutput, Some(pipe.as_fd()))
    }

    fn tell(
        &self,
        message: impl FnOnce(u64) -> Message,
        pipe: Option<BorrowedFd>,
    ) -> io::Result<Watched> {
        let mut books = self.0.lock();
        books.last_number += 1;
        let (number, message) = (books.last_number, message(books.last_number));
        line::send(&books.line, &message, pipe)
            .map_err(|error| io::Error::other(format!("the janitor is not there: {error}")))?;
        if let Message::Watch(_, leftover) = message {
            books.watched.insert(number, leftover);
        }
        Ok(Watched { janitor: self.clone(), number })
    }
}

fn spawn(ff: &Path) -> io::Result<(Child, UnixStream)> {
    let (ours, theirs) = UnixStream::pair()?;
    let child = Command::new(ff)
        .arg0("ff")
        .args(["internal", "janitor"])
        .stdin(OwnedFd::from(theirs))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        // A signal to our whole group must leave it standing.
        .process_group(0)
        .spawn()?;
    Ok((child, ours))
}

pub(crate) struct Watched {
    janitor: Janitor,
    number: u64,
}

impl Watched {
    /// For what is gone already.
    pub(crate) fn forget(self) {
        self.janitor.0.lock().watched.remove(&self.number);
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        let leftover = self.janitor.0.lock().watched.get(&self.number).cloned();
        leftover.iter().for_each(Leftover::clear);
        let mut books = self.janitor.0.lock();
        books.watched.remove(&self.number);
        // The successor of a janitor that is gone is never told of it.
        let _ = line::send(&books.line, &Message::Forget(self.number), None);
    }
}
