//! SQLite URLs that name the same file from any working folder.

use std::path::Path;

/// The URL of the file at an absolute path.
pub(crate) fn of(path: &Path) -> String {
    format!("sqlite:{}", path.to_string_lossy().replace('%', "%25").replace('?', "%3F"))
}

/// `url` as a process in `folder` reads it. Any but a relative SQLite URL stays as it is.
pub(crate) fn anchored(url: &str, folder: &Path) -> String {
    let name = url.strip_prefix("sqlite:").map(|rest| rest.strip_prefix("//").unwrap_or(rest));
    let is_fixed =
        |name: &&str| ["/", "%2F", "%2f", ":memory:"].iter().any(|it| name.starts_with(it));
    match name.filter(|name| !is_fixed(name) && folder.to_str().is_some()) {
        Some(name) => format!("{}/{name}", of(folder).trim_end_matches('/')),
        None => url.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_relative_file_gets_the_folder_which_is_escaped() {
        let anchored = |url| anchored(url, Path::new("/50%?"));
        assert_eq!(anchored("sqlite:a.db"), "sqlite:/50%25%3F/a.db");
        assert_eq!(
            anchored("sqlite://a%20b?synchronous=full"),
            "sqlite:/50%25%3F/a%20b?synchronous=full"
        );
        for fixed in ["sqlite:/a", "sqlite:///a", "sqlite:%2Fa", "sqlite::memory:", "valkey://a"] {
            assert_eq!(anchored(fixed), fixed);
        }
    }
}
