//! The database's file, as the operating system sees it.

use std::{
    fs::{File, OpenOptions},
    path::Path,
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
    let identity = |file: std::fs::Metadata| (file.dev(), file.ino());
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
