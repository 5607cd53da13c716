//! Opening what a command is to read.

use crate::failure::{Doing, Result};
use std::{
    fs::File,
    io::{self, Seek},
    os::fd::AsFd,
    path::Path,
};

/// A file, or standard input for `-`.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(super) file: File,
}

impl Source {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let (name, file) = if path.as_os_str() == "-" {
            ("standard input".into(), io::stdin().as_fd().try_clone_to_owned().map(File::from))
        } else {
            (path.display().to_string(), File::open(path))
        };
        Ok(Self { file: file.doing(format_args!("read {name}"))?, name })
    }

    /// Opens it to be read more than once. A pipe is kept in a temporary file.
    pub(crate) fn rereadable(path: &Path) -> Result<Self> {
        let Self { name, mut file } = Self::open(path)?;
        let regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        if regular && file.stream_position().is_ok_and(|position| position == 0) {
            return Ok(Self { name, file });
        }
        let mut copy =
            tempfile::tempfile().doing(format_args!("make a temporary copy of {name}"))?;
        io::copy(&mut file, &mut copy).doing(format_args!("read {name}"))?;
        Ok(Self { name, file: copy })
    }

    /// The file from its start.
    pub(crate) fn rewound(&self) -> Result<File> {
        let rewound = self.file.try_clone().and_then(|mut file| file.rewind().map(|()| file));
        rewound.doing(format_args!("read {}", self.name))
    }
}
