//! Writing inside the application's transaction, through each driver.
//!
//! A driver's module says how to use that driver, and `the_tests!` adds what all of them must pass.

macro_rules! the_tests {
    () => {
        use crate::support::*;

        async fn events(engine: &Engine) -> Vec<FeedEvent> {
            engine.read_feed(FeedArgs::new()).await.unwrap().events
        }

        #[test]
        fn jobs_flows_sagas_and_signals_commit_or_roll_back_with_the_applications_rows() {
            on_database(async |store| {
                let (engine, mut db) = (&store.engine, connect(&store.url).await);
                let waiting = engine.enqueue(Task).await.unwrap().id;
                for commit in [false, true] {
                    assert_eq!((all(engine).await.len(), events(engine).await), (1, vec![]));
                    let mut tx = begin(&mut db).await;
                    add_order(&mut tx).await;
                    for created in [true, false] {
                        let job = engine.enqueue(Double(1)).key("k").in_tx(&mut tx).await;
                        assert_eq!(job.unwrap().created, created);
                    }
                    let flow = engine.flow().member("a", Double(2)).member("b", Double(3));
                    flow.after(["a"]).in_tx(&mut tx).await.unwrap();
                    let saga = engine.saga().step("a", Double(4)).step("b", Double(5));
                    saga.in_tx(&mut tx).await.unwrap();
                    let sent = engine.send_signal(waiting, "go", ()).key("k").in_tx(&mut tx).await;
                    assert_eq!(sent.unwrap().outcome, Delivery::Buffered);
                    end(tx, commit).await;
                    assert_eq!(orders(&db).await, i64::from(commit));
                }
                let types: Vec<_> = events(engine).await.iter().map(|e| e.event_type).collect();
                assert_eq!(types, [EventType::Flow, EventType::Saga, EventType::Signal]);
                let wait = async |ctx: Context<()>, Task| {
                    Ok(ctx.wait_for_signal("go", Bound::NONE).await?.ok_or("no signal")?)
                };
                engine.worker(()).handle(double).handle(wait).drain(true).run().await.unwrap();
                let states: Vec<_> = all(engine).await.iter().map(|job| job.state).collect();
                assert_eq!(states, [State::Completed; 6]);
            });
        }

        #[test]
        fn a_codec_sees_what_a_transaction_writes() {
            on_database(async |store| {
                let (engine, mut db) = (crate::codecs::Invert::default().on(store).await, connect(&store.url).await);
                let mut tx = begin(&mut db).await;
                let id = engine.enqueue(Double(1)).tag("tenant", "a").in_tx(&mut tx).await.unwrap().id;
                let _ = engine.send_signal(id, "go", 1).in_tx(&mut tx).await.unwrap();
                end(tx, true).await;
                assert_eq!(view(&engine, id).await.payload, "1");
                assert_ne!(view(&store.engine, id).await.payload, "1");
            });
        }

        #[test]
        fn one_transaction_writes_to_every_partition() {
            on_database(async |store| {
                let (engine, mut db) = (store.partitioned().await.engine, connect(&store.url).await);
                for commit in [false, true] {
                    let mut tx = begin(&mut db).await;
                    for key in 0..12 {
                        engine.enqueue(Task).key(key.to_string()).in_tx(&mut tx).await.unwrap();
                    }
                    end(tx, commit).await;
                    assert_eq!(all(&engine).await.len(), if commit { 12 } else { 0 });
                }
                assert!(!engine.enqueue(Task).key("7").await.unwrap().created);
                engine.destroy().await.unwrap();
            });
        }

        #[test]
        fn a_refusal_leaves_the_transaction_usable() {
            on_database(async |store| {
                let (engine, mut db) = (&store.engine, connect(&store.url).await);
                let elsewhere = TestKit::new().await.unwrap();
                let unknown = elsewhere.engine().enqueue(Task).await.unwrap().id;
                let mut tx = begin(&mut db).await;
                let no_lane = engine.enqueue(Task).lane("").in_tx(&mut tx).await;
                assert_refused(no_lane, ErrorClass::Validation, "lane is empty");
                let cycle = engine.flow().member("a", Task).after(["a"]).in_tx(&mut tx).await;
                assert_refused(cycle, ErrorClass::Validation, "\"a\"");
                let signal = engine.send_signal(unknown, "go", ()).in_tx(&mut tx).await;
                assert_refused(signal, ErrorClass::NotFound, &unknown.to_string());
                let foreign = elsewhere.engine().enqueue(Task).in_tx(&mut tx).await;
                assert_refused(foreign, ErrorClass::Validation, "another sort of store");
                add_order(&mut tx).await;
                engine.enqueue(Task).in_tx(&mut tx).await.unwrap();
                end(tx, true).await;
                assert_eq!((orders(&db).await, all(engine).await.len()), (1, 1));
            });
        }

        #[test]
        fn a_completion_commits_or_rolls_back_with_the_handlers_rows() {
            job!(Book => u32);
            type Db = std::sync::Arc<tokio::sync::Mutex<Connection>>;
            async fn book(ctx: Context<Db>, _: Book) -> Result<u32, JobError> {
                let (completion, attempt) = (ctx.completion().await?, ctx.attempt());
                let mut db = ctx.state().clone().lock_owned().await;
                in_a_task(move || async move {
                    let mut tx = begin(&mut db).await;
                    add_order(&mut tx).await;
                    completion.in_tx(&mut tx, attempt).await.unwrap();
                    end(tx, attempt == 2).await;
                })
                .await;
                Err(JobError::retryable("after the transaction").retry_after(MOMENT))
            }
            on_database(async |store| {
                let (engine, db) = (&store.engine, Db::new(connect(&store.url).await.into()));
                let flow = engine.flow().member("book", Book).member("next", Double(1));
                let members = &flow.after(["book"]).await.unwrap().members;
                let worker = engine.worker(db.clone()).handle(book).handle(double);
                worker.drain(true).run().await.unwrap();
                assert_eq!(engine.result(members["book"]).await, Ok(2));
                assert_eq!(view(engine, members["next"]).await.state, State::Completed);
                assert_eq!(orders(&*db.lock().await).await, 1);
                let endings = FeedArgs::new().types([EventType::Completion]);
                assert_eq!(engine.read_feed(endings).await.unwrap().events.len(), 2);
            });
        }

        #[test]
        fn a_completion_is_refused_once_the_job_is_cancelled() {
            on_database(async |store| {
                let (engine, mut db) = (&store.engine, connect(&store.url).await);
                let (send, mut completions) = tokio::sync::mpsc::unbounded_channel();
                let hand_over = async |ctx: Context<tokio::sync::mpsc::UnboundedSender<_>>, Task| {
                    drop(ctx.state().send(ctx.completion().await?));
                    std::future::pending().await
                };
                let worker = start(engine.worker(send).handle(hand_over).grace(Span::ZERO));
                let id = engine.enqueue(Task).await.unwrap().id;
                let completion: fenceflow::Completion = completions.recv().await.unwrap();
                let _ = engine.cancel_execution(ActArgs::new(id)).await.unwrap();
                let mut tx = begin(&mut db).await;
                let refused = completion.in_tx(&mut tx, ()).await;
                assert_refused(refused, ErrorClass::LeaseLost, "cancelled");
                end(tx, false).await;
                worker.stop().await;
            });
        }
    };
}

/// For the drivers whose transactions are `Send`.
#[cfg(any(feature = "postgres", feature = "sqlx"))]
macro_rules! the_tests_of_send {
    () => {
        async fn in_a_task<F: Future<Output = ()>>(work: impl FnOnce() -> F) {
            work().await;
        }

        #[test]
        fn an_axum_handler_writes_in_its_transaction() {
            use axum::{
                body::Body,
                extract::{self, Request},
                handler::Handler,
            };
            async fn post(extract::State((engine, url)): extract::State<(Engine, String)>) {
                let mut db = connect(&url).await;
                let mut tx = begin(&mut db).await;
                let job = engine.enqueue(Task).in_tx(&mut tx).await.unwrap();
                let _ = engine.send_signal(job.id, "go", "now").in_tx(&mut tx).await.unwrap();
                engine.flow().member("a", Task).in_tx(&mut tx).await.unwrap();
                engine.saga().step("a", Task).in_tx(&mut tx).await.unwrap();
                end(tx, true).await;
            }
            on_database(async |store| {
                let state = (store.engine.clone(), store.url.clone());
                let answer = Handler::call(post, Request::new(Body::empty()), state).await;
                assert_eq!((answer.status().as_u16(), all(&store.engine).await.len()), (200, 3));
            });
        }
    };
}

#[cfg(feature = "sqlx")]
macro_rules! sqlx_driver {
    ($database:ty) => {
        type Connection = sqlx::Pool<$database>;
        type Transaction = sqlx::Transaction<'static, $database>;

        async fn connect(url: &str) -> Connection {
            let pool = sqlx::pool::PoolOptions::new().max_connections(1);
            let pool: Connection = pool.connect(url).await.unwrap();
            sqlx::query(super::CREATE).execute(&pool).await.unwrap();
            pool
        }

        async fn begin(db: &mut Connection) -> Transaction {
            db.begin().await.unwrap()
        }

        async fn add_order(tx: &mut Transaction) {
            sqlx::query(super::INSERT).execute(&mut **tx).await.unwrap();
        }

        async fn end(tx: Transaction, commit: bool) {
            if commit { tx.commit().await } else { tx.rollback().await }.unwrap();
        }

        async fn orders(db: &Connection) -> i64 {
            sqlx::query_scalar(super::COUNT).fetch_one(db).await.unwrap()
        }
    };
}

const CREATE: &str = "CREATE TEMPORARY TABLE orders (item text)";
const INSERT: &str = "INSERT INTO orders VALUES ('tea')";
const COUNT: &str = "SELECT count(*) FROM orders";

#[cfg(feature = "sqlite")]
mod with_rusqlite {
    use fenceflow::rusqlite::{Connection, Transaction};

    fn on_database(test: impl AsyncFnOnce(&Store)) {
        on_store(&sqlite_url(&tempfile::tempdir().unwrap()), test);
    }

    async fn connect(url: &str) -> Connection {
        let db = Connection::open(url.strip_prefix("sqlite:").unwrap()).unwrap();
        db.execute_batch(super::CREATE).unwrap();
        db
    }

    async fn begin(db: &mut Connection) -> Transaction<'_> {
        db.transaction().unwrap()
    }

    async fn add_order(tx: &mut Transaction<'_>) {
        tx.execute_batch(super::INSERT).unwrap();
    }

    async fn end(tx: Transaction<'_>, commit: bool) {
        if commit { tx.commit() } else { tx.rollback() }.unwrap();
    }

    async fn orders(db: &Connection) -> i64 {
        db.query_row(super::COUNT, [], |row| row.get(0)).unwrap()
    }

    async fn in_a_task<F: Future<Output = ()>>(work: impl FnOnce() -> F + Send + 'static) {
        let blocking = || tokio::runtime::Handle::current().block_on(work());
        tokio::task::spawn_blocking(blocking).await.unwrap();
    }

    the_tests!();
}

#[cfg(all(feature = "sqlite", feature = "sqlx"))]
mod with_sqlx_on_sqlite {
    fn on_database(test: impl AsyncFnOnce(&Store)) {
        on_store(&sqlite_url(&tempfile::tempdir().unwrap()), test);
    }

    sqlx_driver!(sqlx::Sqlite);
    the_tests!();
    the_tests_of_send!();
}

#[cfg(all(feature = "postgres", feature = "sqlx"))]
mod with_sqlx_on_postgres {
    fn on_database(test: impl AsyncFnOnce(&Store)) {
        on_store(&ff_testbed::postgres_url(), test);
    }

    sqlx_driver!(sqlx::Postgres);
    the_tests!();
    the_tests_of_send!();
}

#[cfg(feature = "postgres")]
mod with_tokio_postgres {
    use fenceflow::tokio_postgres::{self, Client as Connection, NoTls, Transaction};
    use futures_util::StreamExt;

    fn on_database(test: impl AsyncFnOnce(&Store)) {
        on_store(&ff_testbed::postgres_url(), test);
    }

    async fn connect(url: &str) -> Connection {
        let (db, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
        tokio::spawn(connection);
        db.batch_execute(super::CREATE).await.unwrap();
        db
    }

    async fn begin(db: &mut Connection) -> Transaction<'_> {
        db.transaction().await.unwrap()
    }

    async fn add_order(tx: &mut Transaction<'_>) {
        tx.batch_execute(super::INSERT).await.unwrap();
    }

    async fn end(tx: Transaction<'_>, commit: bool) {
        if commit { tx.commit().await } else { tx.rollback().await }.unwrap();
    }

    async fn orders(db: &Connection) -> i64 {
        db.query_one(super::COUNT, &[]).await.unwrap().get(0)
    }

    the_tests!();
    the_tests_of_send!();

    #[test]
    fn a_feed_reader_gets_the_event_of_a_transaction_that_commits_late() {
        on_database(async |store| {
            let (engine, mut db) = (&store.engine, connect(&store.url).await);
            let mut events = engine.events(FeedArgs::new());
            let mut next = async || events.next().await.unwrap().unwrap().flow;
            for commit in [false, true] {
                let mut tx = begin(&mut db).await;
                let slow = engine.flow().member("a", Task).in_tx(&mut tx).await.unwrap().id;
                let quick = engine.flow().member("a", Task).await.unwrap().id;
                assert_eq!(next().await, Some(quick));
                end(tx, commit).await;
                if commit {
                    assert_eq!(next().await, Some(slow));
                }
            }
        });
    }

    #[test]
    fn an_open_transaction_holds_up_no_other_renewal_or_completion() {
        job!(Book => ());
        async fn book(ctx: Context<(Log, String)>, _: Book) -> Result<(), JobError> {
            let ((log, url), completion) = (ctx.state(), ctx.completion().await?);
            let mut db = connect(url).await;
            let mut tx = begin(&mut db).await;
            completion.in_tx(&mut tx, ()).await?;
            log.push("open");
            log.until("go", 1).await;
            Ok(tx.commit().await?)
        }
        on_database(async |store| {
            let (engine, log) = (&store.engine, Log::default());
            let lease = Span::from_secs(2);
            let slow = async |_, Task| {
                tokio::time::sleep(std::time::Duration::from_secs(3)).await;
                Ok(())
            };
            let worker = engine.worker((log.clone(), store.url.clone()));
            let worker = start(worker.handle(book).handle(slow));
            let booking = engine.enqueue(Book).lease(DAY).await.unwrap();
            log.until("open", 1).await;
            let other = engine.enqueue(Task).lease(lease).await.unwrap();
            assert_eq!(ended(engine, other.id).await.attempt, 1);
            assert_eq!(view(engine, booking.id).await.state, State::Running);
            log.push("go");
            assert_eq!(booking.result().await, Ok(()));
            worker.stop().await;
        });
    }

    #[test]
    fn a_handler_goes_on_for_longer_than_a_lease_after_its_transaction_completed_the_job() {
        async fn book(ctx: Context<(Log, String)>, _: Task) -> Result<(), JobError> {
            let mut db = connect(&ctx.state().1).await;
            let completion = ctx.completion().await?;
            let mut tx = begin(&mut db).await;
            completion.in_tx(&mut tx, ()).await?;
            tx.commit().await?;
            drop(completion);
            tokio::time::sleep(std::time::Duration::from_secs(3)).await;
            ctx.state().0.step("went on").await
        }
        on_database(async |store| {
            let (engine, log) = (&store.engine, Log::default());
            engine.enqueue(Task).lease(Span::from_secs(2)).await.unwrap();
            let worker = engine.worker((log.clone(), store.url.clone())).handle(book);
            worker.drain(true).run().await.unwrap();
            assert_eq!(log.entries(), ["went on"]);
        });
    }
}
