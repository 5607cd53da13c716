//! What `ff doctor` is told about the server.

use crate::{
    errors::Failure,
    space::Space,
    wire::{Row, Statement, expected},
};
use ff_core::{
    Result, Span,
    backend::{FORMAT_VERSION, Finding, StoreInfo},
};

/// Fewer dead rows than this are no burden, whatever their share.
const MANY_DEAD_ROWS: u64 = 1_000_000;
/// Half of the age at which the server stops giving out transaction ids.
const OLD_TRANSACTION_IDS: u64 = 1_000_000_000;

/// The format's version, the seal if the namespace still exists, and the server's version.
pub(crate) fn identity(space: &Space) -> Statement {
    Statement::new(include_str!("../sql/identity.sql"))
        .bind(&space.number)
        .bind(space.id.as_bytes())
}

pub(crate) fn questions() -> [Statement; 3] {
    [
        Statement::new(include_str!("../sql/health.sql")),
        Statement::new(include_str!("../sql/old_transactions.sql")),
        Statement::new(include_str!("../sql/lagging_slots.sql")),
    ]
}

/// Asks for the size of the WAL, unless that would be refused for want of `pg_monitor`.
pub(crate) fn follow_up<R: Row>(answers: &[Vec<R>]) -> Option<Statement> {
    let allowed = answers.first()?.first()?.flag(12)?;
    allowed.then(|| Statement::new("SELECT pg_size_pretty(sum(size)) FROM pg_ls_waldir()"))
}

pub(crate) fn info(space: &Space, pooled: bool, identity: &[impl Row]) -> Result<StoreInfo> {
    let identity = expected(identity.first())?;
    let product =
        format!("PostgreSQL {}", expected(identity.text(2).and_then(|v| v.split(' ').next()))?);
    let mut info = StoreInfo::new(space.id, space.name.clone(), &product);
    info.sealed = identity.flag(1).ok_or_else(|| StoreInfo::deleted(&space.name))?;
    info.format = expected(identity.int(0))?.cast_unsigned();
    info.findings.push(Finding::ok("version", product));
    if info.format != FORMAT_VERSION {
        let message = StoreInfo::wrong_format(info.format).to_string();
        info.findings.push(Finding::error(
            "format",
            message,
            "run one version of Fenceflow on this store",
        ));
    }
    if pooled {
        let message = "the connection goes through a pooler, so workers find work by polling";
        info.findings.push(Finding::ok("wake_ups", message));
    }
    Ok(info)
}

pub(crate) fn unexamined(refusal: &Failure) -> Finding {
    let message = format!("the server's health could not be examined: {}", refusal.message());
    Finding::warning("server", message, "let this role read the pg_stat views and pg_database")
}

pub(crate) fn findings<R: Row>(answers: &[Vec<R>]) -> Result<Vec<Finding>> {
    let [server, transactions, slots, wal @ ..] = answers else { return expected(None) };
    let server = expected(server.first())?;
    let mut findings = vec![durability(server), standby(server), bloat(server)];
    if transactions.is_empty() {
        findings.push(Finding::ok("old_transactions", "no old transaction holds vacuum back"));
    }
    findings.extend(transactions.iter().map(old_transaction));
    let wal = match wal.iter().flatten().next().and_then(|row| row.text(0)) {
        Some(size) => format!("the WAL takes {size}"),
        None => "the WAL's size shows only to a member of pg_monitor".into(),
    };
    if server.flag(10) == Some(true) {
        let message = format!("archiving fails, so WAL piles up until the disk is full; {wal}");
        let mend = "see the server's log, and mend archive_command";
        findings.push(Finding::warning("wal_size", message, mend));
    } else if slots.is_empty() {
        let message = format!("{wal}, and no replication slot or archiver holds it back");
        findings.push(Finding::ok("wal_size", message));
    }
    findings.extend(slots.iter().map(lagging_slot));
    if let Some(age @ OLD_TRANSACTION_IDS..) = server.count(11) {
        findings.push(Finding::warning(
            "wraparound",
            format!("a database is {age} transactions old, and at 2.1 billion all writes stop"),
            "end old transactions, drop stale replication slots, and run `vacuumdb --all`",
        ));
    }
    if let Some(count @ 1..) = server.count(8) {
        findings.push(Finding::warning(
            "abandoned_namespaces",
            format!("the removal of {count} namespaces was interrupted, and their rows remain"),
            "delete any namespace with `ff namespace delete`, which finishes those too",
        ));
    }
    Ok(findings)
}

fn durability(server: &impl Row) -> Finding {
    if server.flag(0) == Some(false) {
        let message = "fsync is off, so a power cut can lose or corrupt the whole database";
        Finding::warning("durability", message, "set fsync = on in postgresql.conf and reload")
    } else if server.flag(1) == Some(false) {
        let message =
            "synchronous_commit is off, so a crash can lose the last acknowledged commits";
        Finding::warning(
            "durability",
            message,
            "set synchronous_commit = on for this role or database",
        )
    } else {
        Finding::ok("durability", "fsync and synchronous_commit are on")
    }
}

fn standby(server: &impl Row) -> Finding {
    if server.flag(3) == Some(true) {
        let mend = "promote it, or name the primary in the URL";
        Finding::error("standby", "the server is a read-only standby", mend)
    } else if server.flag(4) == Some(true) {
        let mend = "set default_transaction_read_only = off for this role or database";
        Finding::error("standby", "transactions are read-only by default", mend)
    } else if server.flag(9) == Some(true) {
        let mend = "start a standby that synchronous_standby_names names, or clear that setting";
        Finding::error("standby", "every commit waits for a standby that is not connected", mend)
    } else {
        Finding::ok("standby", "the server is a primary")
    }
}

fn bloat(server: &impl Row) -> Finding {
    let (live, dead) = (server.count(5).unwrap_or(0), server.count(6).unwrap_or(0));
    let size = server.text(7).unwrap_or_default();
    let message = format!("the tables take {size}, with about {live} live and {dead} dead rows");
    if server.flag(2) == Some(false) {
        let mend = "set autovacuum = on and track_counts = on in postgresql.conf and reload";
        Finding::warning("bloat", format!("autovacuum is off; {message}"), mend)
    } else if dead > MANY_DEAD_ROWS && dead / 3 > live {
        let mend = "end any old transaction, run VACUUM, and raise autovacuum_vacuum_cost_limit";
        Finding::warning("bloat", message, mend)
    } else {
        Finding::ok("bloat", message)
    }
}

fn old_transaction(row: &impl Row) -> Finding {
    let name = row.text(1).unwrap_or_default();
    let time = row.count(2).map(|seconds| format!("{} and ", Span::from_secs(seconds)));
    let age = format!("{}{} transactions", time.unwrap_or_default(), row.int(3).unwrap_or(0));
    let (who, mend) = match row.int(0) {
        Some(pid) => (
            format!("the transaction of pid {pid} (application {name:?})"),
            format!("end it, or run SELECT pg_terminate_backend({pid})"),
        ),
        None => (
            format!("the prepared transaction {name:?}"),
            "end it with COMMIT PREPARED or ROLLBACK PREPARED".to_owned(),
        ),
    };
    let message =
        format!("{who} has been open for {age}, and keeps vacuum from removing dead rows");
    Finding::warning("old_transactions", message, mend)
}

fn lagging_slot(row: &impl Row) -> Finding {
    let (name, kept) = (row.text(0).unwrap_or_default(), row.text(1).unwrap_or("none"));
    Finding::warning(
        "wal_size",
        format!("the replication slot {name:?} lags, holding back vacuum or WAL ({kept})"),
        "let its consumer catch up, or drop it with pg_drop_replication_slot",
    )
}
