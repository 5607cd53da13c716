//! The backend: each method lends a connection to one or two statements.

use crate::{
    addresses::Addresses,
    commit::{self, Owner},
    errors::Failure,
    health, lines,
    pool::{Loan, Pool},
    reads,
    schema::{self, Schema},
    session::Answers,
    settings::Settings,
    space::{Space, read_place},
    wake::Waker,
    wire::{Row, Statement, bigint, expected},
};
use async_trait::async_trait;
use ff_core::{
    EngineError, ExecutionId, Result, Timestamp,
    backend::{
        Backend, Change, Committed, FORMAT_VERSION, FeedSlice, Finding, HistoryRange, HistorySlice,
        Line, LineRange, Load, Loaded, OpenOptions, Place, Position, RecordRange, StoreInfo,
        StoredRecord, Take, Taken, WakeStream,
    },
};
use std::fmt;

type Rows = Vec<tokio_postgres::Row>;

/// One namespace in a PostgreSQL database.
pub struct PostgresBackend {
    pub(crate) space: Space,
    pub(crate) database: String,
    pub(crate) pool: Pool,
    pub(crate) waker: Waker,
    addresses: Addresses,
}

impl PostgresBackend {
    /// Connects to a `postgres://` URL, read as psql reads it, and opens a namespace.
    ///
    /// This never changes a store's format: see [`migrate`](crate::migrate). Where it may create, it
    /// replaces functions of an older revision. A namespace that exists opens on a standby too, where
    /// all but `info` and `now` are `Unavailable` until it is promoted.
    pub async fn open(url: &str, options: &OpenOptions) -> Result<Self> {
        options.namespace.check()?;
        let pool = Pool::new(Settings::from_url(url)?)?;
        // An error or a cancellation drops the pool, and with it any open transaction.
        let loan = pool.first().await?;
        let connection = loan.connection();
        let space = schema::open(&Schema::new(connection, &pool.settings().shown), options).await?;
        let waker = Waker::start(pool.clone(), &space);
        Ok(Self {
            space,
            database: connection.database.clone(),
            pool,
            waker,
            addresses: Addresses::default(),
        })
    }

    async fn run<const N: usize>(&self, loan: Loan, statements: [Statement; N]) -> Result<Answers> {
        match loan.run(statements).await {
            Ok(answers) => Ok(answers),
            Err(failure) => Err(self.explain(failure).await),
        }
    }

    async fn rows(&self, statement: Statement) -> Result<Rows> {
        expected(self.run(self.pool.primary().await?, [statement]).await?.pop())
    }

    /// Repeats a statement that does a bounded part of some work, until it says that all is done.
    async fn finish(&self, step: impl Fn() -> Statement) -> Result<()> {
        while !expected(self.rows(step()).await?.first().and_then(|row| row.flag(0)))? {}
        Ok(())
    }

    /// A missing table or function means that the schema was dropped, upgraded or restored under us.
    async fn explain(&self, failure: Failure) -> EngineError {
        let url = &self.pool.settings().shown;
        if failure.schema_differs()
            && let Ok(loan) = self.pool.any().await
        {
            let schema = Schema::new(loan.connection(), url);
            match schema.versions().await.map(|found| (found.format, schema.check(found))) {
                Ok((0, _)) => return StoreInfo::deleted(&self.space.name),
                Ok((_, Err(refusal))) => return refusal,
                _ => {}
            }
        }
        failure.explain(url)
    }

    /// Seals, unseals or, with `None`, retires the namespace. Says whether it was still there.
    async fn set_seal(&self, sealed: Option<bool>) -> Result<bool> {
        let seal = Statement::new("SELECT fenceflow.seal($1, $2, $3, $4)")
            .bind(&(FORMAT_VERSION as i32))
            .bind(&self.space.number)
            .bind(self.space.id.as_bytes())
            .bind_option(sealed.as_ref());
        match expected(self.rows(seal).await?.first())?.int(0).map(i32::cast_unsigned) {
            Some(FORMAT_VERSION) => Ok(true),
            Some(other) => Err(StoreInfo::wrong_format(other)),
            None => Ok(false),
        }
    }

    /// A server that refuses these questions can still do the work.
    async fn examine(&self) -> Result<Vec<Finding>> {
        let mut answers = match self.pool.any().await?.run(health::questions()).await {
            Ok(answers) => answers,
            Err(refusal) if refusal.is_definite() => return Ok(vec![health::unexamined(&refusal)]),
            Err(failure) => return Err(self.explain(failure).await),
        };
        if let Some(question) = health::follow_up(&answers) {
            answers.extend(self.pool.any().await?.run([question]).await.unwrap_or_default());
        }
        health::findings(&answers)
    }

    fn numbering(&self) -> Statement {
        Statement::new(include_str!("../sql/number_feed.sql"))
            .bind(&(FORMAT_VERSION as i32))
            .bind(&self.space.number)
    }

    /// Gives a position to every feed entry that is visible.
    async fn number_feed(&self) -> Result<()> {
        while !all_numbered(&self.rows(self.numbering()).await?)? {}
        Ok(())
    }
}

fn all_numbered(rows: &Rows) -> Result<bool> {
    let row = expected(rows.first())?;
    let version = expected(row.int(0))?.cast_unsigned();
    row.flag(1).ok_or_else(|| StoreInfo::wrong_format(version))
}

impl fmt::Debug for PostgresBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PostgresBackend")
            .field("url", &self.pool.settings().shown)
            .field("namespace", &self.space.name)
            .finish_non_exhaustive()
    }
}

#[async_trait]
impl Backend for PostgresBackend {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        reads::loaded(load, &self.rows(reads::load(&self.space, load)).await?)
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let mut is_told = false;
        let committed = if change.only_releases() {
            self.rows(commit::release(&self.space, change)).await?;
            Committed::Applied
        } else {
            let (guesses, followed) = self.addresses.spend(change);
            let statement = commit::statement(&self.space, change, Owner::Backend, guesses);
            let loan = self.pool.primary().await?;
            let hint = self.waker.beside_commit(change.wake);
            is_told = hint.is_some();
            match loan.run_before([statement], hint).await {
                Ok(answers) => {
                    let answer = expected(answers.iter().flatten().next())?;
                    self.addresses.keep_written(followed, answer);
                    commit::outcome(&self.space, change, answer)?
                }
                Err(failure) if failure.is_definite() => return Err(self.explain(failure).await),
                Err(failure) => return Err(self.explain(failure).await.in_doubt()),
            }
        };
        if committed == Committed::Applied {
            self.waker.wake(change.wake, is_told);
        }
        Ok(committed)
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let mut answers =
            self.run(self.pool.primary().await?, lines::take(&self.space, take)).await?;
        let rows = expected(answers.pop())?;
        self.addresses.keep_taken(rows.iter().filter_map(lines::address));
        lines::taken(take, &rows)
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        reads::scanned(ranges, &self.rows(reads::scan(&self.space, ranges)).await?)
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        lines::positioned(ranges, &self.rows(lines::positions(&self.space, ranges)).await?)
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let prefixes = self.space.keys(prefixes.iter().map(|prefix| &prefix[..]));
        let rows = self
            .rows(Statement::new("SELECT * FROM fenceflow.heads($1)").bind_array(prefixes))
            .await?;
        let mut heads: Vec<_> = rows.iter().filter_map(|row| read_place(row.bytes(0)?)).collect();
        heads.sort_unstable();
        Ok(heads)
    }

    fn reads_lines_at_once(&self) -> bool {
        true
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        let count = Statement::new("SELECT * FROM fenceflow.lengths($1, $2)")
            .bind_array(self.space.keys(lines.iter().map(|line| &line[..])))
            .bind(&bigint(cap));
        expected(self.rows(count).await?.iter().map(|row| row.count(0)).collect())
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        let ids = Statement::new("SELECT * FROM fenceflow.ids($1, $2, $3, $4)")
            .bind(&self.space.number)
            .bind_option(after.as_ref().map(ExecutionId::as_bytes))
            .bind(&bigint(limit))
            .bind(&reverse);
        let rows = self.rows(ids).await?;
        expected(rows.iter().map(|row| row.fixed(0).map(ExecutionId::from_bytes)).collect())
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        reads::histories(ranges, &self.rows(reads::history(&self.space, ranges)).await?)
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        let read = || {
            Statement::new("SELECT * FROM fenceflow.read_feed($1, $2, $3)")
                .bind(&self.space.number)
                .bind(&bigint(after))
                .bind(&bigint(limit))
        };
        let answers = self.run(self.pool.primary().await?, [self.numbering(), read()]).await?;
        let [numbered, rows] = &answers[..] else { return expected(None) };
        if all_numbered(numbered)? {
            return reads::feed(rows);
        }
        self.number_feed().await?;
        reads::feed(&self.rows(read()).await?)
    }

    async fn trim(&self, through: u64) -> Result<()> {
        self.number_feed().await?;
        let trim = "SELECT fenceflow.trim_feed($1, $2)";
        self.finish(|| Statement::new(trim).bind(&self.space.number).bind(&bigint(through))).await
    }

    async fn watch(&self) -> Result<WakeStream> {
        self.waker.watch().await
    }

    async fn now(&self) -> Result<Timestamp> {
        let answers =
            self.run(self.pool.any().await?, [Statement::new("SELECT clock_timestamp()")]).await?;
        expected(answers.iter().flatten().next().and_then(|row| row.time(0)))
    }

    async fn info(&self) -> Result<StoreInfo> {
        let loan = self.pool.any().await?;
        let pooled = loan.connection().pooled;
        let identity = expected(self.run(loan, [health::identity(&self.space)]).await?.pop())?;
        let mut info = health::info(&self.space, pooled, &identity)?;
        info.findings.extend(self.examine().await?);
        Ok(info)
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        match self.set_seal(Some(sealed)).await? {
            true => Ok(()),
            false => Err(StoreInfo::deleted(&self.space.name)),
        }
    }

    async fn destroy(&self) -> Result<()> {
        self.set_seal(None).await?;
        self.finish(|| Statement::new("SELECT fenceflow.sweep($1)").bind(&self.space.number)).await
    }

    async fn close(&self) {
        self.waker.close().await;
        self.pool.close();
    }
}
