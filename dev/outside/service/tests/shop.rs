//! The service as its own process, on a database of its own.

use sqlx::{AssertSqlSafe, PgPool};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::{Duration, SystemTime},
};

struct Service {
    process: Child,
    address: String,
}

impl Service {
    fn start(url: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_outside-service"));
        let process = command.env("DATABASE_URL", url).stdout(Stdio::piped()).spawn().unwrap();
        let mut service = Self { process, address: String::new() };
        let stdout = service.process.stdout.take().unwrap();
        BufReader::new(stdout).read_line(&mut service.address).unwrap();
        service
    }

    /// Gives the status and the body.
    fn ask(&self, request: &str) -> (u16, String) {
        let (mut stream, mut answer) =
            (TcpStream::connect(self.address.trim()).unwrap(), String::new());
        stream.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
        write!(stream, "{request} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[tokio::test]
async fn rows_and_jobs_commit_together_and_sigterm_stops_the_service_cleanly() {
    let server = std::env::var("FF_TEST_POSTGRES_URL").expect("run `scripts/outside`");
    let name = format!("shop_{}", SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos());
    let admin = PgPool::connect(&server).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&admin).await.unwrap();
    let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
    let mut service = Service::start(&url);

    let (status, job) = service.ask("POST /orders/tea");
    assert_eq!(status, 200, "{job}");
    assert_eq!(service.ask(&format!("GET /invoices/{job}")), (200, "1".into()));

    let (status, refusal) = service.ask("POST /orders/tea");
    let job = refusal.strip_suffix(" was rolled back").expect(&refusal);
    assert_eq!((status, service.ask(&format!("GET /invoices/{job}")).0), (409, 404));
    assert_eq!(service.ask("POST /orders/line%0Abreak").0, 400);

    let counts = sqlx::query_as("SELECT (SELECT count(*) FROM orders), count(*) FROM invoices");
    let counts: (i64, i64) = counts.fetch_one(&PgPool::connect(&url).await.unwrap()).await.unwrap();
    assert_eq!(counts, (1, 1));

    Command::new("sh").args(["-c", "kill $0", &service.process.id().to_string()]).status().unwrap();
    assert_eq!(service.process.wait().unwrap().code(), Some(0));
    let remove = AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)"));
    sqlx::raw_sql(remove).execute(&admin).await.unwrap();
}

#[tokio::test]
async fn a_store_whose_feature_is_off_names_the_feature() {
    for (url, feature) in [("sqlite:jobs.db", "`sqlite`"), ("rediss://127.0.0.1", "`valkey`")] {
        let refusal = fenceflow::connect(url).await.unwrap_err().to_string();
        assert!(refusal.contains(feature), "{refusal}");
    }
}
