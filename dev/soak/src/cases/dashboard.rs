//! The dashboard, and readers of the feed, over a large store that is at work.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store::{self, Servers},
    task::Act,
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, Span, State, contracts::*, rusqlite};
use ff_server::Server;
use std::{
    cell::Cell,
    collections::{BTreeMap, HashSet},
    ops::Range,
    time::{Duration, Instant},
};
use tokio::{task::JoinSet, time::sleep};

const PAGES: [&str; 20] = [
    "/",
    "/executions",
    "/executions?state=completed",
    "/executions?state=ready",
    "/executions?kind=absent",
    "/executions?state=completed&tag=absent=1",
    "/executions?key=absent",
    "/executions?id=00000000",
    "/executions?state=completed&error=absent",
    "/executions?until=2020-01-01T00:00:00Z",
    "/executions/bulk?state=completed&act=delete",
    "/dead",
    "/flows?key=absent",
    "/budgets",
    "/flows",
    "/sagas",
    "/schedules",
    "/limits",
    "/workers",
    "/health",
];
/// The overview counts no further.
const COUNT_CAP: u64 = 10_000;
const WAL_BOUND: u64 = 96 << 20;
const WORKER: Role = Role::Work { concurrency: 100, lease: Span::from_secs(30) };

pub(super) async fn over_many(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, finished) =
        (servers.fresh()?, settings.jobs.unwrap_or(settings.size(200, 3_000_000)));
    let (engine, began) = (store::connect(&url).await?, Instant::now());
    for first in (0..finished).step_by(250_000) {
        audit::fill(&engine, first..finished.min(first + 250_000), plain).await?;
        Crew::measure(&url, Role::Drain).await?;
    }
    audit::expect(&engine, &[(State::Completed, finished)]).await?;
    println!("  {finished} jobs finished in {:.0?}", began.elapsed());

    let mut crew = Crew::start(&url, [WORKER; 2])?;
    crew.until(|ledger| ledger.connected == 2).await?;
    let (site, looking) = (Site::open(&url).await?, Cell::new(true));
    let work = async {
        let (batch, mut jobs) = (settings.size(50, 2000), 0);
        while looking.get() {
            keep_busy(&engine, &mut crew, jobs..jobs + batch).await?;
            jobs += batch;
        }
        Ok(jobs)
    };
    let look = async {
        let mut times = Times::default();
        for _ in 0..settings.size(1, 9) {
            site.visit(&mut times).await?;
            sleep(Duration::from_millis(settings.size(0, 1000))).await;
        }
        let (metrics, scrape) = site.get("/metrics").await?;
        let up = metrics.lines().any(|line| line.starts_with("ff_up{") && line.ends_with(" 1"));
        ensure!(up, "the scrape could not read the store in {scrape:.0?}");
        looking.set(false);
        Ok((times, scrape))
    };
    let (jobs, (times, scrape)) = tokio::try_join!(work, look)?;
    println!("  {jobs} more ran meanwhile; a scrape of /metrics took {scrape:.0?}");
    let slowest = times.print();
    ensure!(settings.short || slowest < Duration::from_secs(1), "a page took {slowest:.1?}");
    let capped = site.get("/").await?.0.contains("10,000+");
    ensure!(capped || finished < COUNT_CAP, "the overview's counts are not capped");
    crew.dismiss().await.map(drop)
}

pub(super) async fn wal(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, jobs) = (servers.fresh()?, settings.jobs.unwrap_or(settings.size(400, 200_000)));
    let file = store::file_of(&url).context("this store is no file")?;
    let (engine, site) = (store::connect(&url).await?, Site::open(&url).await?);
    let (reader, _stalled) = (site.feed().await?, site.feed().await?);
    let mut crew = Crew::start(&url, [WORKER; 2])?;
    let working = Cell::new(true);
    let work = async {
        let batch = jobs.div_ceil(100).max(200);
        for first in (0..jobs).step_by(batch as usize) {
            keep_busy(&engine, &mut crew, first..jobs.min(first + batch)).await?;
        }
        crew.until(|ledger| ledger.completed.len() as u64 == jobs).await?;
        working.set(false);
        Ok(())
    };
    let look = async {
        let mut times = Times::default();
        while working.get() {
            site.visit(&mut times).await?;
            sleep(Duration::from_millis(200)).await;
        }
        Ok(times)
    };
    let measure = async {
        let mut largest = 0;
        while working.get() {
            largest = largest.max(std::fs::metadata(format!("{file}-wal"))?.len());
            sleep(Duration::from_millis(10)).await;
        }
        Ok(largest)
    };
    let ((), (), times, largest) = tokio::try_join!(work, read(reader, jobs), look, measure)?;
    println!("  {jobs} jobs and their events; the WAL reached {} MiB", largest >> 20);
    times.print();
    ensure!(largest <= WAL_BOUND, "the WAL passed {} MiB", WAL_BOUND >> 20);
    crew.dismiss().await?;
    let check = rusqlite::Connection::open(file)?;
    let found: String = check.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
    ensure!(found == "ok", "integrity_check found: {found}");
    audit::verify(&engine, jobs).await
}

fn plain(_: u64) -> (Act, Options) {
    (Act::Finish, Options::new())
}

/// Adds a batch of jobs, and waits until the crew has finished those before it.
async fn keep_busy(engine: &Engine, crew: &mut Crew, batch: Range<u64>) -> Result<()> {
    audit::fill(engine, batch.clone(), plain).await?;
    crew.until(|ledger| ledger.completed.len() as u64 >= batch.start).await
}

/// Reads a stream of server-sent events until this many have come.
async fn read(mut stream: reqwest::Response, mut events: u64) -> Result<()> {
    let mut unread = String::new();
    while events > 0 {
        unread += str::from_utf8(&stream.chunk().await?.context("the feed's stream ended")?)?;
        let whole = unread.rfind('\n').map_or(0, |end| end + 1);
        let came =
            unread.drain(..whole).as_str().lines().filter(|it| it.starts_with("data:")).count();
        events = events.checked_sub(came as u64).context("the feed has too many endings")?;
    }
    Ok(())
}

/// A server with an engine of its own. Dropping it stops the server.
struct Site {
    origin: String,
    browser: reqwest::Client,
    _serving: JoinSet<()>,
}

impl Site {
    async fn open(url: &str) -> Result<Self> {
        let server =
            Server::bind(store::connect(url).await?, ([127, 0, 0, 1], 0).into(), None).await?;
        let (origin, mut serving) = (format!("http://{}", server.local_addr()), JoinSet::new());
        serving.spawn(server.run_until(std::future::pending()));
        Ok(Self {
            origin,
            browser: reqwest::Client::builder().no_proxy().build()?,
            _serving: serving,
        })
    }

    async fn ask(&self, path: &str) -> Result<reqwest::Response> {
        Ok(self.browser.get(format!("{}{path}", self.origin)).send().await?.error_for_status()?)
    }

    async fn get(&self, path: &str) -> Result<(String, Duration)> {
        let began = Instant::now();
        Ok((self.ask(path).await?.text().await?, began.elapsed()))
    }

    async fn feed(&self) -> Result<reqwest::Response> {
        self.ask("/v1/feed?type=completion").await
    }

    /// Loads every page, and follows the completed executions' links to one of them and to their next page.
    async fn visit(&self, times: &mut Times) -> Result<()> {
        let mut load = async |name, path: &str| {
            let (text, took) = self.get(path).await?;
            times.0.entry(name).or_default().push(took);
            anyhow::Ok(text)
        };
        for path in PAGES {
            let page = load(path, path).await?;
            if path != "/executions?state=completed" {
                continue;
            }
            let shown: HashSet<_> = links(&page, r#"href="/executions/"#).collect();
            if let Some(id) = shown.iter().next() {
                load("one execution", &format!("/executions/{id}")).await?;
            }
            if let Some(next) = links(&page, r#"rel="next" href=""#).next() {
                let next = load("the next page of completed", &next.replace("&amp;", "&")).await?;
                let mut later = links(&next, r#"href="/executions/"#);
                ensure!(later.all(|id| !shown.contains(id)), "new endings shifted a later page");
            }
        }
        Ok(())
    }
}

/// What stands between each `start` and the end of its attribute.
fn links<'a>(page: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

/// How long each load of each page took.
#[derive(Default)]
struct Times(BTreeMap<&'static str, Vec<Duration>>);

impl Times {
    /// Prints a line for each page, and gives the slowest load of all.
    fn print(self) -> Duration {
        let mut slowest = Duration::ZERO;
        for (page, mut times) in self.0 {
            times.sort();
            let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
            println!(
                "    {page:<42} median {median:>6.0?}, slowest {most:>6.0?} of {}",
                times.len()
            );
            slowest = slowest.max(most);
        }
        slowest
    }
}
