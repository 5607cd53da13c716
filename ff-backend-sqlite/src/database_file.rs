//! The database's file, as the operating system sees it.

use ff_core::{EngineError, Result};
use std::{
    fs::{File, Metadata, OpenOptions},
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Options under which a new file is its owner's alone.
pub(crate) fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

/// Creates the file if it is missing, since SQLite would let everyone read its payloads and signing
/// keys. The files beside it take its mode. If this fails, so does SQLite, which then says why.
pub(crate) fn create(path: &Path) {
    if matches!(path.try_exists(), Ok(false)) {
        keep(path, private().create(true));
    }
}

pub(crate) fn descriptor(path: &Path) -> Option<Arc<File>> {
    keep(path, File::options().read(true))
}

/// Closing a descriptor would drop all of this process's locks on the file, SQLite's included, so each
/// stays open for as long as its file has a name.
#[cfg(unix)]
fn keep(path: &Path, options: &OpenOptions) -> Option<Arc<File>> {
    use std::os::unix::fs::MetadataExt;
    static KEPT: parking_lot::Mutex<Vec<Arc<File>>> = parking_lot::Mutex::new(Vec::new());
    let identity = |file: Metadata| (file.dev(), file.ino());
    let mut files = KEPT.lock();
    files.retain(|file| !file.metadata().is_ok_and(|file| file.nlink() == 0));
    if let Ok(wanted) = path.metadata().map(identity)
        && let Some(file) =
            files.iter().find(|it| it.metadata().is_ok_and(|it| identity(it) == wanted))
    {
        return Some(file.clone());
    }
    files.push(Arc::new(options.open(path).ok()?));
    files.last().cloned()
}

/// Elsewhere a file takes its rights from its folder.
#[cfg(not(unix))]
fn keep(_: &Path, _: &OpenOptions) -> Option<Arc<File>> {
    None
}

/// Which file a path named when the store was opened. SQLite goes on writing to that one, and
/// reports success, after it has lost the name.
pub(crate) struct Opened(Option<(PathBuf, u64)>);

impl Opened {
    pub(crate) fn at(path: Option<&Path>) -> Self {
        Self(path.and_then(|path| Some((path.into(), number(&path.metadata().ok()?)))))
    }

    /// The path, if it now leads to no file or to another.
    pub(crate) fn lost(&self) -> Option<&Path> {
        let (path, opened) = self.0.as_ref()?;
        let lost = match path.metadata() {
            Ok(file) => number(&file) != *opened,
            Err(error) => error.kind() == ErrorKind::NotFound,
        };
        lost.then_some(path)
    }

    pub(crate) fn check(&self) -> Result<()> {
        let Some(path) = self.lost() else { return Ok(()) };
        Err(EngineError::maintenance_required(format!("{}; {PUT_BACK}", describe_loss(path))))
    }
}

pub(crate) const PUT_BACK: &str =
    "stop every process that uses it, and put it back with its -wal file or restore a backup";

pub(crate) fn describe_loss(path: &Path) -> String {
    format!(
        "{} was moved, deleted or replaced while it was open, so it takes no writes",
        path.display()
    )
}

#[cfg(unix)]
fn number(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Elsewhere an open file keeps its name.
#[cfg(not(unix))]
fn number(_: &Metadata) -> u64 {
    0
}
