//! Starting `ff` again, as one of its own helpers.

use crate::failure::{Doing, Result};
use std::path::{Path, PathBuf};

pub(crate) fn path() -> Result<PathBuf> {
    std::env::current_exe().doing("find this program's own path")
}

/// Linux has a path that outlasts the removal of the program's file, as by an upgrade.
pub(crate) fn lasting_path() -> Result<PathBuf> {
    let lasting = Path::new("/proc/self/exe");
    if lasting.exists() { Ok(lasting.into()) } else { path() }
}

/// If this process is `ff internal HELPER`, the arguments that follow. A helper needs neither the parsing
/// of flags, which a variable that it inherits could fail, nor a runtime.
pub(crate) fn started_as(helper: &str) -> Option<std::env::ArgsOs> {
    let mut arguments = std::env::args_os();
    arguments.by_ref().skip(1).take(2).eq(["internal", helper]).then_some(arguments)
}
