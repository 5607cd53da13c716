use std::net::TcpStream;

use anyhow::Result;
use ff_testbed::{PgBouncer, Postgres};

use crate::PASSWORD;

/// Has the `psql` of `server` log in at `url`, and gives the answer to `sql` there.
fn ask(server: &Postgres, url: &str, sql: &str) -> Result<String> {
    let programs = server.sql("SELECT setting FROM pg_config WHERE name = 'BINDIR'")?;
    let mut psql = std::process::Command::new(format!("{programs}/psql"));
    let output = psql.args(["-XAtw", "-d", url, "-c", sql]).output()?;
    anyhow::ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

#[test]
fn rows_survive_a_kill_and_reach_a_promoted_standby() -> Result<()> {
    let mut primary = Postgres::builder().setting("work_mem", "7MB").start()?;
    primary.sql("CREATE TABLE t AS SELECT 1 AS n")?;
    primary.kill()?;
    assert!(primary.sql("SELECT 1").is_err());
    primary.restart()?;
    assert!(primary.log().contains("automatic recovery"));
    assert_eq!(primary.sql("SHOW work_mem")?, "7MB");

    let standby = primary.standby()?;
    primary.sql("INSERT INTO t VALUES (2)")?;
    standby.catch_up_with(&primary)?;
    assert!(standby.sql("INSERT INTO t VALUES (4)").is_err());

    let (folder, address) = (primary.socket_folder().to_owned(), primary.address());
    drop(primary);
    assert!(!folder.exists());
    assert!(TcpStream::connect(address).is_err());

    standby.promote()?;
    standby.sql("INSERT INTO t VALUES (8)")?;
    assert_eq!(standby.sql("SELECT sum(n) FROM t")?, "11");
    Ok(())
}

#[test]
fn a_guarded_server_demands_tls_and_its_password_and_serves_a_pooler() -> Result<()> {
    let server = Postgres::builder().password(PASSWORD).tls().start()?;
    let authority = server.ca_file().unwrap().display();
    let verified = format!("{}?sslmode=verify-full&sslrootcert={authority}", server.url());
    assert_eq!(ask(&server, &verified, "SELECT 1")?, "1");
    for (url, cause) in [
        (format!("{}?sslmode=disable", server.url()), "no encryption"),
        (verified.replace("localhost", "127.0.0.1"), "does not match host name"),
        (verified.replace("%40", "x"), "password authentication failed"),
    ] {
        let error = ask(&server, &url, "SELECT 1").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }

    let pooler = PgBouncer::start(&server)?;
    assert_eq!(ask(&server, &pooler.url(), "SELECT 2")?, "2");
    Ok(())
}
