//! Passwords from a `.pgpass` file.

use std::path::Path;

/// The password of the first line that matches a host, port, database and user.
pub(crate) fn lookup(path: &Path, wanted: [&str; 4]) -> Option<String> {
    let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    #[cfg(unix)]
    if std::os::unix::fs::PermissionsExt::mode(&metadata.permissions()) & 0o077 != 0 {
        tracing::warn!(
            "{} is ignored because others can read it; chmod it to 0600",
            path.display()
        );
        return None;
    }
    let content = std::fs::read(path).ok()?;
    let content = String::from_utf8_lossy(&content);
    content.lines().filter(|line| !line.starts_with('#')).find_map(|mut line| {
        for wanted in wanted {
            line = match line.strip_prefix("*:") {
                Some(rest) => rest,
                None => Some(field(line)).filter(|(value, _)| value == wanted)?.1?,
            };
        }
        Some(field(line).0)
    })
}

/// The first field without its escapes, and what follows its colon.
fn field(line: &str) -> (String, Option<&str>) {
    let mut value = String::new();
    let mut rest = line.chars();
    while let Some(character) = rest.next() {
        match character {
            ':' => return (value, Some(rest.as_str())),
            '\\' => value.push(rest.next().unwrap_or('\\')),
            other => value.push(other),
        }
    }
    (value, None)
}
