//! The small files beside the database, through which processes pass each other hints.
//!
//! They are never synced and hold nothing that matters: whatever goes wrong with one costs only speed.

use crate::database_file;
use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// The ending of the file that holds and the writers' turns share.
pub(crate) const HOLDS: &str = "-ff-holds";

/// A file that is created when it is first needed.
#[derive(Debug)]
pub(crate) struct SideFile {
    database: Option<PathBuf>,
    suffix: &'static str,
    file: OnceLock<Option<File>>,
}

impl SideFile {
    /// A database in memory has no path, and no side files.
    pub(crate) fn new(database: Option<&Path>, suffix: &'static str) -> Self {
        Self { database: database.map(Into::into), suffix, file: OnceLock::new() }
    }

    pub(crate) fn path(&self) -> Option<PathBuf> {
        self.database.as_deref().map(|database| beside(database, self.suffix))
    }

    pub(crate) fn file(&self) -> Option<&File> {
        let open = || {
            let path = self.path()?;
            let report = |error: &io::Error| {
                tracing::warn!(%error, path = %path.display(), "other processes get no hints");
            };
            open(&path, self.database.as_deref()?).inspect_err(report).ok()
        };
        self.file.get_or_init(open).as_ref()
    }

    /// Fills the buffer, with zeros beyond what can be read.
    pub(crate) fn read(&self, offset: u64, buffer: &mut [u8]) {
        let read = self.file().and_then(|file| read_at(file, buffer, offset).ok());
        buffer[read.unwrap_or(0)..].fill(0);
    }

    /// Says whether all was written.
    pub(crate) fn write(&self, offset: u64, bytes: &[u8]) -> bool {
        self.file()
            .is_some_and(|file| write_at(file, bytes, offset).is_ok_and(|n| n == bytes.len()))
    }
}

pub(crate) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// A new file gets the database's permissions and owner, as SQLite's own side files do.
fn open(path: &Path, database: &Path) -> io::Result<File> {
    let mut options = database_file::private();
    match options.clone().create_new(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::custom_flags(
                &mut options,
                rustix::fs::OFlags::NOFOLLOW.bits().cast_signed(),
            );
            options.open(path)
        }
        Err(error) => Err(error),
        Ok(file) => {
            let model = fs::metadata(database)?;
            // Not every user or file system may, and the file serves this process all the same.
            let _ = file.set_permissions(model.permissions());
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, Some(model.uid()), Some(model.gid()));
            }
            Ok(file)
        }
    }
}

fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, buffer, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, buffer, offset);
}

fn write_at(file: &File, bytes: &[u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::write_at(file, bytes, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_write(file, bytes, offset);
}
