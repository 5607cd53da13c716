//! What `ff doctor` is told.

use crate::{
    checkpoint::LONGEST_LOG,
    database_file::{Opened, PUT_BACK, describe_loss},
    fault::Outcome,
    query::Query,
    schema::Scope,
    side_file::{self, beside},
    sql::{Direct, Sql, Value},
    url::Synchronous,
    wake,
};
use ff_core::backend::{Finding, StoreInfo};
use std::{fs, io::ErrorKind, path::Path};

/// Before 3.51.3, a checkpoint that races a commit can corrupt a file in WAL mode.
const SAFE_VERSION: i32 = 3_051_003;

pub(crate) async fn info(
    sql: &mut Direct<'_>,
    scope: &Scope,
    file: Option<&Path>,
    opened: &Opened,
    synchronous: Synchronous,
) -> Outcome<StoreInfo> {
    let store = format!("SQLite {}", rusqlite::version());
    let mut info = StoreInfo::new(scope.id, scope.name.clone(), &store);
    info.sealed = scope.check(sql).await?;
    info.findings.push(if rusqlite::version_number() >= SAFE_VERSION {
        Finding::ok("version", store)
    } else {
        Finding::error(
            "version",
            format!("{store} can corrupt a file that several connections write"),
            "build with SQLite 3.51.3 or later",
        )
    });
    info.findings.push(match opened.lost() {
        Some(path) => Finding::error("durability", describe_loss(path), PUT_BACK),
        None => durability(file, synchronous),
    });
    if let Some(file) = file {
        let mode: String = sql.connection.pragma_query_value(None, "journal_mode", |r| r.get(0))?;
        info.findings.push(log(file, &mode));
        info.findings
            .extend([side_file::HOLDS, wake::SUFFIX].iter().find_map(|it| hints(file, it)));
    }
    info.findings.push(edit_guard(sql).await?);
    if sql.first(Query::NamespacesAbandoned, &[], |_| ()).await?.is_some() {
        info.findings.push(Finding::warning(
            "deletion",
            "a deleted namespace still has rows in the file",
            "if no deletion is running, delete any other namespace, which finishes this one too",
        ));
    }
    Ok(info)
}

fn durability(file: Option<&Path>, synchronous: Synchronous) -> Finding {
    match (file, synchronous) {
        (None, _) => Finding::warning(
            "durability",
            "the store is in memory, and is lost when it is closed",
            "name a file, such as sqlite:jobs.db",
        ),
        (_, Synchronous::Normal) => Finding::warning(
            "durability",
            "synchronous=normal: a power cut can undo the latest commits; a crashed process cannot",
            "remove synchronous=normal from the URL if no commit may be lost",
        ),
        (_, Synchronous::Full) => {
            Finding::ok("durability", "synchronous=full: a commit is on disk before it returns")
        }
    }
}

fn log(file: &Path, mode: &str) -> Finding {
    if mode != "wal" {
        return Finding::warning(
            "wal",
            format!("the journal mode is {mode}, so readers and writers wait for each other"),
            "run `ff migrate`, which turns WAL on",
        );
    }
    let size = fs::metadata(beside(file, "-wal")).map_or(0, |log| log.len());
    let message = format!("the write-ahead log is {:.1} MiB", size as f64 / f64::from(1 << 20));
    if size <= 4 * LONGEST_LOG.unsigned_abs() {
        return Finding::ok("wal", message);
    }
    Finding::warning(
        "wal",
        format!(
            "{message}: a long read, such as an open transaction or a backup, keeps it growing"
        ),
        "end that read; the log then shrinks with the next commits",
    )
}

fn hints(file: &Path, suffix: &str) -> Option<Finding> {
    let path = beside(file, suffix);
    let error = fs::File::options().read(true).write(true).open(&path).err()?;
    (error.kind() != ErrorKind::NotFound).then(|| {
        Finding::warning(
            "hints",
            format!("{} cannot be opened ({error}), which slows other processes", path.display()),
            "let this user write to it, or delete it while no worker runs",
        )
    })
}

async fn edit_guard(sql: &mut Direct<'_>) -> Outcome<Finding> {
    let holds = |value: Value<'_>| value == Value::Int(1);
    let found = sql.first(Query::StoreGuarded, &[], |row| (holds(row.at(0)), holds(row.at(1))));
    Ok(match found.await? {
        Some((true, true)) => Finding::ok("edit_guard", "updates from outside are refused"),
        Some((true, false)) => Finding::warning(
            "edit_guard",
            "a row was left in ff_editing, so updates from outside are accepted",
            "run DELETE FROM ff_editing, then `ff verify`",
        ),
        _ => Finding::warning(
            "edit_guard",
            "the trigger ff_executions_guard or ff_history_guard was dropped",
            "copy its definition from a new store, then run `ff verify`",
        ),
    })
}
