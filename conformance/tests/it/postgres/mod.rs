//! PostgreSQL, on the server that tests share, behind a pooler, or on a server for one check.

use crate::private::Private;
use ff_backend_postgres::PostgresBackend;
use ff_conformance::{
    BoxError, Cut, Damage, Extra, Factory, Transacting, Trial, Work, async_trait,
};
use ff_core::backend::{Backend, OpenOptions};
use ff_core::{Namespace, Result};
use ff_testbed::PgBouncer;
use parking_lot::Mutex;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use tokio_postgres::{Client, NoTls, types::ToSql};

/// Private servers that no check is using. A new one takes seconds.
static SPARE: Mutex<Vec<ff_testbed::Postgres>> = Mutex::new(Vec::new());

pub(crate) struct Postgres {
    url: String,
    /// Leads to the server past any pooler or proxy.
    direct: String,
    lacks: &'static [Extra],
    private: Private<ff_testbed::Postgres>,
}

impl Postgres {
    pub(crate) fn new() -> Self {
        let url = ff_testbed::postgres_url();
        Self { direct: url.clone(), url, lacks: &[], private: Private::none() }
    }

    /// No wake-up hint passes from one connection to another in transaction mode.
    fn pooled() -> Self {
        static SERVERS: LazyLock<(ff_testbed::Postgres, PgBouncer)> = LazyLock::new(|| {
            let server = ff_testbed::Postgres::start().unwrap();
            let pooler = PgBouncer::start_with(&server, &[("max_client_conn", "2000")]).unwrap();
            (server, pooler)
        });
        let (url, direct) = (SERVERS.1.url(), SERVERS.0.url());
        Self { url, direct, lacks: &[Extra::Hints], private: Private::none() }
    }

    async fn client(&self) -> Result<Client, BoxError> {
        let (client, connection) = tokio_postgres::connect(&self.direct, NoTls).await?;
        tokio::spawn(connection);
        Ok(client)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        SPARE.lock().extend(self.private.take());
    }
}

/// The storage checks and differential runs, which send every statement that the backend has.
pub(crate) fn behind_pgbouncer() -> Vec<Trial> {
    let mut trials = crate::sharing_trials("pgbouncer", Postgres::pooled);
    trials.retain(|trial| !trial.name().contains("::scenarios::"));
    trials
}

#[async_trait]
impl Factory for Postgres {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let backend = PostgresBackend::open(&self.url, options).await;
        Ok(Arc::new(backend.map_err(crate::how_to_start)?))
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        let (sql, id, sequence) = match *damage {
            Damage::EditRow(id) => (include_str!("edit_row.sql"), id, None),
            Damage::GarbleRow(id) => (include_str!("garble_row.sql"), id, None),
            Damage::RemoveRow(id) => (include_str!("remove_row.sql"), id, None),
            Damage::RemoveEvent(id, n @ ..=4) => {
                (include_str!("remove_early_event.sql"), id, Some(n))
            }
            Damage::RemoveEvent(id, n) => (include_str!("remove_later_event.sql"), id, Some(n)),
            Damage::LosePlace(ref at) => (include_str!("lose_place.sql"), at.position.id(), None),
        };
        let mut client = self.client().await?;
        let transaction = client.transaction().await?;
        transaction.batch_execute(include_str!("allow_edits.sql")).await?;
        let all: [&(dyn ToSql + Sync); 3] =
            [&namespace.as_str(), &id.to_string(), &sequence.map(i64::from)];
        let changed = transaction.execute(sql, &all[..2 + usize::from(sequence.is_some())]).await?;
        transaction.commit().await?;
        if changed == 1 { Ok(()) } else { Err(format!("{changed} rows were changed").into()) }
    }

    fn lacks(&self) -> &[Extra] {
        self.lacks
    }

    fn isolate(&mut self) -> bool {
        let spare = SPARE.lock().pop();
        let server = spare.unwrap_or_else(|| ff_testbed::Postgres::start().unwrap());
        let proxy = ff_testbed::Proxy::start(server.address()).unwrap();
        (self.url, self.direct) = (server.url_via(proxy.address()), server.url());
        self.private = Private::new(server, proxy);
        true
    }

    async fn restart(&self) -> Result<(), BoxError> {
        Ok(self.private.server()?.restart()?)
    }

    async fn cut(&self, cut: Cut) -> Result<(), BoxError> {
        self.private.cut(cut)
    }

    async fn age(&self, namespace: &Namespace, by: Duration) -> Result<(), BoxError> {
        let client = self.client().await?;
        client.execute(include_str!("age.sql"), &[&namespace.as_str(), &by.as_secs_f64()]).await?;
        Ok(())
    }

    /// A session reports its counts when it ends.
    async fn rows_read(&self) -> Result<u64, BoxError> {
        self.private.cut(Cut::Once)?;
        let client = self.client().await?;
        while client.execute(include_str!("other_sessions.sql"), &[]).await? > 0 {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        let row = client.query_one(include_str!("rows_read.sql"), &[]).await?;
        Ok(row.try_get::<_, i64>(0)?.try_into()?)
    }

    async fn set_format(&self, _: &Namespace, version: u32) -> Result<(), BoxError> {
        let update = "UPDATE fenceflow.format SET version = $1";
        self.client().await?.execute(update, &[&i32::try_from(version)?]).await?;
        Ok(())
    }

    fn transact(&self, work: Work) -> Transacting<'_> {
        Box::pin(async {
            let mut client = self.client().await?;
            let mut transaction = client.transaction().await?;
            let keep = work.run(&mut transaction).await;
            Ok(if keep { transaction.commit().await } else { transaction.rollback().await }?)
        })
    }
}
